// Each server here behaves as its provider is documented or reported to.
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { doubting, openRun, refusal, verdict } from '../judge/support.js';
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

  test('but a target keeps its reply format, which its application needs', async () => {
    const target = await startJudge(noSchemas);
    const request = { role: 'target', model: 'm', messages: [], params: { response_format: { type: 'json_object' } } };
    const { llm } = openRun({ TARGET_BASE_URL: target.url });
    const outcome = await llm.ask({ ...request, shape: z.string(), read: (reply) => reply.content }, { sample: '' });
    expect(outcome.message).toContain('response_format');
  });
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
