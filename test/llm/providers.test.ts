// Each server here behaves as its provider is documented or reported to.
import { describe, expect, test } from 'vitest';
import { doubting, openRun, quality, refusal, rubricOf, verdict } from '../judge/support.js';
import { serve, startJudge } from '../support/servers.js';

const doubt = doubting(['4', { 4: 0.6, 5: 0.4 }]);
const unsupported = (param, message = `Unsupported parameter: '${param}' is not supported with this model.`) =>
  refusal(400, { message, param, code: null, type: 'invalid_request_error' });
const geminiError = (code, message, more = {}) => ({ status: code, body: [{ error: { code, message, ...more } }] });

function openaiReasoning({ body }) {
  if ('n' in body) return unsupported('n');
  if (body.max_tokens) return unsupported('max_tokens', "Use 'max_completion_tokens' instead.");
  if (body.top_logprobs > 5) return unsupported('top_logprobs', 'must be less than or equal to 5');
  if (body.reasoning_effort === 'none') return doubt;
  return 'temperature' in body ? unsupported('temperature') : body.logprobs ? unsupported('logprobs') : 4;
}

function anthropic({ body }) {
  const format = JSON.stringify(body.response_format);
  if (/json_object|"strict":false|minimum|maximum|maxItems/.test(format))
    return refusal(400, { message: 'Bad schema.' });
  return 'temperature' in body ? refusal(400, { message: '`temperature` is deprecated for this model.' }) : 4;
}

function gemini({ body }) {
  if ('seed' in body) return geminiError(400, 'Invalid JSON payload received. Unknown name "seed": Cannot find field.');
  return body.logprobs ? geminiError(400, 'Logprobs is not enabled for models/gemini') : 4;
}

const openRouter = ({ body }) =>
  body.provider.require_parameters && body.logprobs
    ? refusal(404, { code: 404, message: 'No endpoints found that can handle the requested parameters.' })
    : 4;

const tightVllm = ({ body }) =>
  body.max_tokens || body.max_completion_tokens
    ? {
        status: 400,
        body: {
          code: 400,
          message:
            "'max_tokens' or 'max_completion_tokens' is too large: 2048. This model's maximum context length is 2048 tokens",
        },
      }
    : doubt;

const noSchemas = ({ body }) =>
  body.response_format
    ? refusal(400, { message: 'This response_format type is unavailable now' })
    : { content: verdict(4) };

describe('what an endpoint refuses is learned once and remembered', () => {
  test.each([
    ['OpenAI, reasoning', openaiReasoning, {}, 4, 3],
    ['OpenAI, reasoning off', openaiReasoning, { reasoning_effort: 'none' }, 4.4, 1],
    [
      'OpenAI, logprobs forbidden',
      ({ body }) =>
        body.logprobs ? refusal(403, { message: 'You are not allowed to request logprobs from this model' }) : 4,
      {},
      4,
      1,
    ],
    ['Anthropic', anthropic, {}, 4, 1],
    ['Gemini', gemini, { params: { seed: 1 } }, 4, 2],
    ['OpenRouter', openRouter, { params: { provider: { require_parameters: true } } }, 4, 1],
    ['Ollama', ({ body }) => (body.max_tokens ? doubt : { content: '' }), {}, 4.4, 0],
    ['vLLM with a small window', tightVllm, {}, 4.4, 2],
    ['a server with no reply formats', noSchemas, {}, 4, 2],
  ])('%s', async (_, provider, settings, raw, refusals) => {
    const judge = await startJudge(provider);
    const first = openRun(judge.env, { concurrency: 1 });
    const outcomes = await first.judgeMany(3, { settings });
    expect(outcomes.map((outcome) => outcome.value?.criteria.quality.raw ?? outcome)).toEqual([raw, raw, raw]);
    expect(judge.requests).toHaveLength(3 + refusals);
    await openRun(judge.env, { folder: first.folder }).judgeMany(4, { settings });
    expect(judge.requests).toHaveLength(4 + refusals);
  });

  test('by requests that were refused together, with a note', async () => {
    const run = openRun((await startJudge(openaiReasoning)).env);
    expect((await run.judgeMany(40)).every((outcome) => outcome.value)).toBe(true);
    expect(run.llm.notes()).toEqual([expect.stringMatching(/test-model refuses logprobs.*temperature/)]);
  });

  test('an endpoint that cannot follow a reference gets the schema spelt out', async () => {
    const judge = await startJudge(({ body }) =>
      JSON.stringify(body).includes('$ref') ? refusal(400, { message: 'Invalid schema for response_format.' }) : 4,
    );
    const rubric = rubricOf(quality, { ...quality, id: 'tone' });
    expect(await openRun(judge.env).judge({}, { rubric })).toHaveProperty('value');
    expect(judge.requests.map((body) => body.response_format.type)).toEqual(['json_schema', 'json_schema']);
  });

  test('a refused pair costs top_p, and never temperature', async () => {
    const judge = await startJudge(({ body }) =>
      'temperature' in body && 'top_p' in body
        ? refusal(400, { message: '`temperature` and `top_p` cannot both be specified for this model.' })
        : 4,
    );
    const first = openRun(judge.env);
    await first.judge({}, { settings: { temperature: 0, params: { top_p: 0.5 } } });
    await openRun(judge.env, first).judge({}, { settings: { temperature: 0 } });
    expect(judge.requests.map(({ temperature, top_p }) => [temperature, top_p])).toEqual([
      [0, 0.5],
      [0, undefined],
      [0, undefined],
    ]);
  });

  test('a lesson holds only for the settings that it was learned with', async () => {
    const judge = await startJudge(({ body }) =>
      body.thinking && 'temperature' in body ? unsupported('temperature') : 4,
    );
    const first = openRun(judge.env);
    await first.judge({}, { settings: { temperature: 0, params: { thinking: { type: 'enabled' } } } });
    await openRun(judge.env, first).judge({}, { settings: { temperature: 0 } });
    expect(judge.requests.at(-1).temperature).toBe(0);
  });
});

describe('a target', () => {
  const open = async (answer) => {
    const server = await startJudge(answer);
    return { ...openRun({ TARGET_BASE_URL: server.url }), requests: server.requests };
  };

  test.each(['temperature', 'top_p', 'seed', 'max_tokens', 'logprobs', 'response_format'])(
    'crashes on a refused %s, as it would in production',
    async (name) => {
      const { target, requests } = await open(({ body }) => (name in body ? unsupported(name) : { content: 'Hello.' }));
      for (const sample of ['', 'retry']) {
        expect(await target({ params: { [name]: 1 } }, sample)).toEqual({
          failure: 'crashed',
          message: expect.stringContaining(name),
        });
      }
      expect(requests.map((body) => body[name])).toEqual(requests.map(() => 1));
    },
  );

  test('that crashes on every case does not stop the other side’s', async () => {
    const { target } = await open(({ body }) =>
      body.temperature ? unsupported('temperature') : { content: 'Hello.' },
    );
    await Promise.all(Array.from({ length: 110 }, (_, index) => target({ params: { temperature: 1 + index } })));
    expect((await target()).value.content).toBe('Hello.');
  });

  test.each([
    ['a prompt that is too long', refusal(400, { code: 'context_length_exceeded' }), 'crashed'],
    ['a blocked prompt', refusal(400, { code: 'content_filter' }), 'filtered'],
    ['a withheld reply', { content: '', finish_reason: 'content_filter' }, 'filtered'],
    ['a bad key', refusal(400, { message: 'API key not valid.' }), 'no_key'],
    ['a spent quota', refusal(400, { message: 'Your credit balance is too low.' }), 'error'],
    ['a proxy’s refusal', refusal(407, { message: 'Who are you?' }), 'error'],
  ])('with %s fails as its kind', async (_, response, failure) => {
    expect(await (await open(() => response)).target()).toMatchObject({ failure });
  });

  test('answers without its thinking', async () => {
    const { value } = await (await open(() => ({ content: '<think>Say hello.</think>\n\nHello.' }))).target();
    expect([value.content, value.message.content]).toEqual(['Hello.', '<think>Say hello.</think>\n\nHello.']);
  });
});

test('a judgement that the filter keeps stopping is filtered, and never stored', async () => {
  const run = openRun((await startJudge(() => ({ content: verdict(4), finish_reason: 'content_filter' }))).env);
  expect([(await run.judge()).failure, run.store.used()]).toEqual(['filtered', {}]);
});

test.each([
  ['its own key', { cost: 0.5, cost_details: { upstream_inference_cost: 0.5 } }, 0.5],
  ['the user’s key', { cost: 0, cost_details: { upstream_inference_cost: 0.5 } }, 0.5],
  ['the user’s key and a fee', { cost: 0.025, is_byok: true, cost_details: { upstream_inference_cost: 0.5 } }, 0.525],
])('OpenRouter’s charge with %s counts against the budget', async (_, charge, cost) => {
  const judge = await startJudge(() => ({ content: verdict(4), usage: { prompt_tokens: 200, ...charge } }));
  const run = openRun(judge.env, { budget: 0.4 });
  const outcomes = await run.judgeMany(3, { settings: { model: 'gpt-6-luna' } });
  expect([run.llm.usage().cost_usd, outcomes[2].message]).toEqual([cost, expect.stringContaining('budget')]);
});

test.each([
  ['cut to half the window', 4200, true],
  ['whole, at the count of a cut', 2051, false],
  ['whole, at 2,048 tokens', 2048, false],
  ['whole, and filling the window', 4096, false],
])('a dense prompt on Ollama that is %s', async (_, size, cut) => {
  // A digit is a token here, so the prompt's length says little about its count.
  const judge = await startJudge(({ prompt }) => {
    const tokens = prompt.split('<output>')[1].match(/[\d.]/g).length;
    const usage = { prompt_tokens: tokens > 4096 ? 2051 : tokens };
    return {
      status: 200,
      body: { system_fingerprint: 'fp_ollama', choices: [{ message: { content: verdict(4) } }], usage },
    };
  });
  const outcome = await openRun(judge.env).judge({ output: '7'.repeat(size) });
  expect(outcome).toMatchObject(cut ? { message: expect.stringContaining('silently truncated') } : { value: {} });
});

test.each([
  ['OpenAI quota', refusal(429, { type: 'insufficient_quota', message: 'Check your plan.' }), 'quota'],
  ['OpenAI spend limit', refusal(429, { code: 'project_spend_limit_exceeded' }), 'quota'],
  ['OpenAI key', refusal(401, { code: 'invalid_api_key' }), 'JUDGE_API_KEY'],
  ['OpenAI retired model', refusal(404, { code: 'model_not_found' }), 'retired'],
  ['Azure deployment', refusal(404, { code: 'DeploymentNotFound' }), 'retired or misspelt'],
  [
    'Anthropic spend cap',
    refusal(429, { type: 'rate_limit_error', message: 'You have reached your API usage limits.' }),
    'quota',
  ],
  ['a 429 that says not to retry', refusal(429, { message: 'No more.' }, { 'x-should-retry': 'false' }), 'quota'],
  ['Gemini key', geminiError(400, 'API key not valid. Please pass a valid API key.'), 'JUDGE_API_KEY'],
  [
    'Gemini daily quota',
    geminiError(429, 'Exceeded.', { details: [{ quotaId: 'GenerateRequestsPerDayPerProject' }] }),
    'quota',
  ],
  ['OpenRouter credit', refusal(402, { code: 402, message: 'Pay.' }), 'credit'],
  ['OpenRouter credit inside a 200', refusal(200, { code: 402, message: 'Pay.' }), 'credit'],
  ['Ollama model', { status: 404, body: { error: "model 'x' not found" } }, "model 'x' not found"],
])('%s stops the run at once, with the remedy', async (_, response, words) => {
  const judge = await startJudge(() => response);
  const outcomes = await openRun(judge.env, { concurrency: 1 }).judgeMany(20);
  expect(outcomes).toEqual(Array(20).fill({ failure: 'error', message: expect.stringContaining(words) }));
  expect(judge.requests).toHaveLength(1);
});

test.each([
  ['OpenAI rate limit', refusal(429, { code: 'slow_down' })],
  ['OpenAI output limit', refusal(400, { message: 'Could not finish: max_tokens or model output limit was reached.' })],
  ['Anthropic overload', refusal(529, { type: 'overloaded_error' })],
  [
    'Gemini rate limit',
    geminiError(429, 'You exceeded your current quota, check your billing details. Please retry in 0.1s.'),
  ],
  ['OpenRouter failure inside a 200', refusal(200, { code: 502, message: 'Upstream died.' })],
  [
    'OpenRouter failure inside a choice',
    { status: 200, body: { choices: [{ message: { content: verdict(1) }, error: { code: 502 } }] } },
  ],
  [
    'Groq’s own check of the reply',
    refusal(400, { code: 'json_validate_failed', message: 'Failed to generate JSON.' }),
  ],
  ['llama.cpp loading', refusal(503, { message: 'Loading model', type: 'unavailable_error' })],
])('%s is retried', async (_, response) => {
  const judge = await startJudge(() => (judge.requests.length === 1 ? response : 4));
  expect((await openRun(judge.env).judge()).value.criteria.quality.raw).toBe(4);
});

test.each([
  ['OpenAI overflow', refusal(400, { param: 'messages', code: 'context_length_exceeded' }), 'too long'],
  ['OpenAI request over the limit a minute', refusal(429, { message: 'Request too large for gpt' }), 'too long'],
  ['Anthropic overflow', refusal(400, { message: 'prompt is too long: 300000 tokens' }), 'too long'],
  [
    'vLLM overflow',
    { status: 400, body: { code: 400, message: "This model's maximum context length is 4096" } },
    'too long',
  ],
  ['llama.cpp overflow', refusal(500, { code: 500, type: 'exceed_context_size_error' }), 'too long'],
  [
    'Azure filter',
    refusal(400, { code: 'content_filter', innererror: { code: 'ResponsibleAIPolicyViolation' } }),
    'content filter',
  ],
  ['OpenRouter moderation', refusal(403, { code: 403, message: 'Your input was flagged.' }), 'content filter'],
])('%s is an error for that case alone, with no retry', async (_, response, words) => {
  const judge = await startJudge(({ prompt }) => (prompt.includes('Answer 0.') ? response : 4));
  const [first, second] = await openRun(judge.env, { concurrency: 1 }).judgeMany(2);
  expect(first.failure).toBe(words === 'too long' ? 'error' : 'filtered');
  expect([first.message, second.failure, judge.requests.length]).toEqual([
    expect.stringContaining(words),
    undefined,
    2,
  ]);
});

test.each([
  ['far fewer tokens than words', 10_000, 2051, undefined, true],
  ['a full Ollama window', 3500, 4096, 'fp_ollama', true],
  ['a full window and more words than that', 4500, 4096, undefined, true],
  ['a prompt that happens to be 4096 tokens', 3500, 4096, undefined, false],
  ['a long prompt read whole', 10_000, 10_100, 'fp_ollama', false],
  ['a server that does not count', 10_000, 0, undefined, false],
])('silent truncation: %s', async (_, words, prompt_tokens, system_fingerprint, cut) => {
  const body = { system_fingerprint, choices: [{ message: { content: verdict(4) } }], usage: { prompt_tokens } };
  const outcome = await openRun((await startJudge(() => ({ status: 200, body }))).env).judge({
    output: 'word '.repeat(words),
  });
  expect(outcome).toMatchObject(cut ? { message: expect.stringContaining('silently truncated') } : { value: {} });
});

test('Azure: the path, query and extra headers are kept, and the model behind the deployment is named and priced', async () => {
  const origin = await serve(({ url, headers }) => {
    if (url !== '/openai/v1/chat/completions?api-version=preview' || headers['x-workspace'] !== 'w1')
      return refusal(404, {});
    const usage = { prompt_tokens: 100, completion_tokens: 20 };
    return { body: { model: 'gpt-6-luna', choices: [{ message: { content: verdict(4) } }], usage } };
  });
  const run = openRun({ JUDGE_BASE_URL: `${origin}/openai/v1/?api-version=preview`, JUDGE_HEADERS: 'X-Workspace: w1' });
  expect((await run.judge()).value.model).toBe('gpt-6-luna');
  expect(run.llm.usage().cost_usd).toBe(0.00002);
});
