// The servers here take and give the fields that the vendors' SDKs declare, and refuse any other.
import { describe, expect, test } from 'vitest';
import { doubting, openRun, refusal, verdict } from '../judge/support.js';
import { cli } from '../support/cli.js';
import { repo } from '../support/repo.js';
import { serve } from '../support/servers.js';

const FIELDS = {
  '/v1/responses': 'model input include max_output_tokens reasoning store temperature text tools top_logprobs user',
  '/v1/messages': 'model messages system max_tokens metadata output_config temperature thinking tools',
};

async function start(answer) {
  const requests = [];
  const headers = [];
  const origin = await serve((request, body) => {
    requests.push(body);
    headers.push(request.headers);
    const unknown = Object.keys(body).find((name) => !FIELDS[request.url]?.split(' ').includes(name));
    return unknown ? refusal(400, { message: `${unknown}: Extra inputs are not permitted` }) : answer(body);
  });
  const env = { JUDGE_BASE_URL: `${origin}/v1`, TARGET_BASE_URL: `${origin}/v1`, JUDGE_API_KEY: 'test-judge-key' };
  return { ...openRun(env), env, requests, headers };
}

const response = (output, more = {}) => ({
  body: {
    object: 'response',
    model: 'gpt-6-luna',
    status: 'completed',
    error: null,
    output,
    usage: { input_tokens: 100, output_tokens: 20 },
    ...more,
  },
});
const said = (text, more = {}) => ({
  type: 'message',
  role: 'assistant',
  content: [{ type: 'output_text', text, ...more }],
});
const message = (content, more = {}) => ({
  body: {
    type: 'message',
    role: 'assistant',
    model: 'claude-sonnet-4-5',
    content,
    stop_reason: 'end_turn',
    usage: { input_tokens: 100, output_tokens: 20, cache_read_input_tokens: null },
    ...more,
  },
});
const text = (text) => ({ type: 'text', text });

const call = (id) => ({ id, type: 'function', function: { name: 'lookup', arguments: '{"order":7}' } });
const parameters = { type: 'object', properties: { order: { type: 'integer' } } };
const agent = {
  params: { tools: [{ type: 'function', function: { name: 'lookup', parameters } }] },
  messages: [
    { role: 'system', content: 'Be brief.' },
    {
      role: 'user',
      content: [text('Where is it?'), { type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } }],
    },
    { role: 'assistant', content: null, tool_calls: [call('a'), call('b')] },
    { role: 'tool', tool_call_id: 'a', content: 'Sent.' },
    { role: 'tool', tool_call_id: 'b', content: 'Late.' },
  ],
};

describe('the Responses API', () => {
  const api = 'responses';

  test('judges with a strict schema and weighted scores', async () => {
    const { content, logprobs } = doubting(['4', { 4: 0.6, 5: 0.4 }]);
    const run = await start(() =>
      response([{ type: 'reasoning', summary: [] }, said(content, { logprobs: logprobs.content })]),
    );
    const { value } = await run.judge({}, { settings: { api, reasoning_effort: 'none' } });
    expect([value.criteria.quality.raw, run.llm.usage().cost_usd]).toEqual([4.4, 0.00002]);
    expect(run.requests).toMatchObject([
      {
        input: [{ role: 'system' }, { role: 'user' }],
        text: { format: { type: 'json_schema', strict: true, schema: { required: ['quality'] } } },
        reasoning: { effort: 'none' },
        include: ['message.output_text.logprobs'],
        max_output_tokens: 2048,
        store: false,
      },
    ]);
  });

  test('gives up what a reasoning model refuses, and raises a cap that it used up', async () => {
    const run = await start((body) => {
      if (body.include)
        return refusal(400, { param: 'include', message: 'logprobs are not supported with reasoning models.' });
      if ('temperature' in body) return refusal(400, { param: 'temperature' });
      const incomplete = { status: 'incomplete', incomplete_details: { reason: 'max_output_tokens' } };
      return body.max_output_tokens < 8000 ? response([], incomplete) : response([said(verdict(4))]);
    });
    expect((await run.judge({}, { settings: { api } })).value.criteria.quality.raw).toBe(4);
  });

  test('runs a target with tools, images and earlier calls', async () => {
    const made = { type: 'function_call', id: 'fc_1', call_id: 'c', name: 'lookup', arguments: '{"order":7}' };
    const run = await start(() => response([{ ...said('Looking.'), phase: 'commentary' }, made, said('Late.')]));
    expect((await run.target({ api, ...agent })).value).toMatchObject({ content: 'Late.', toolCalls: [call('c')] });
    expect(run.requests[0].tools).toEqual([{ type: 'function', name: 'lookup', parameters }]);
    expect(run.requests[0].input).toEqual([
      { role: 'system', content: 'Be brief.' },
      {
        role: 'user',
        content: [
          { type: 'input_text', text: 'Where is it?' },
          { type: 'input_image', image_url: 'data:image/png;base64,AAAA', detail: 'auto' },
        ],
      },
      ...['a', 'b'].map((call_id) => ({ type: 'function_call', call_id, ...call('').function })),
      { type: 'function_call_output', call_id: 'a', output: 'Sent.' },
      { type: 'function_call_output', call_id: 'b', output: 'Late.' },
    ]);
  });

  test('a failed response is retried, and is never an empty answer', async () => {
    const failed = response([], { status: 'failed', error: { code: 'server_error', message: 'Oops.' } });
    const run = await start(() => (run.requests.length === 1 ? failed : response([said('Hello.')])));
    expect((await run.target({ api })).value.content).toBe('Hello.');
  });
});

describe('Anthropic’s Messages API', () => {
  const api = 'anthropic';

  test('judges with structured output, past its thinking', async () => {
    const run = await start(() => message([{ type: 'thinking', thinking: verdict(1) }, text(verdict(4))]));
    const { value } = await run.judge({}, { settings: { api, reasoning_effort: 'low', service_tier: 'flex' } });
    expect([value.criteria.quality.raw, run.llm.usage().cost_usd]).toEqual([4, 0.0006]);
    expect(run.requests).toMatchObject([
      {
        system: expect.stringContaining('## quality'),
        messages: [{ role: 'user' }],
        output_config: { effort: 'low', format: { type: 'json_schema', schema: { required: ['quality'] } } },
      },
    ]);
    expect(run.headers[0]).toMatchObject({ 'x-api-key': 'test-judge-key', 'anthropic-version': '2023-06-01' });
  });

  test('runs a target with tools, images and earlier calls', async () => {
    const run = await start(() =>
      message([text('Late.'), { type: 'tool_use', id: 'c', name: 'lookup', input: { order: 7 } }]),
    );
    expect((await run.target({ api, ...agent })).value).toMatchObject({ content: 'Late.', toolCalls: [call('c')] });
    expect(run.requests[0]).toEqual({
      model: 'm',
      max_tokens: 4096,
      system: 'Be brief.',
      tools: [{ name: 'lookup', input_schema: parameters }],
      messages: [
        {
          role: 'user',
          content: [
            text('Where is it?'),
            { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AAAA' } },
          ],
        },
        {
          role: 'assistant',
          content: ['a', 'b'].map((id) => ({ type: 'tool_use', id, name: 'lookup', input: { order: 7 } })),
        },
        {
          role: 'user',
          content: [
            { type: 'tool_result', tool_use_id: 'a', content: 'Sent.' },
            { type: 'tool_result', tool_use_id: 'b', content: 'Late.' },
          ],
        },
      ],
    });
  });

  test.each([
    [message([], { stop_reason: 'refusal' }), 'filtered', 'content filter'],
    [
      { status: 401, body: { type: 'error', error: { type: 'authentication_error', message: 'invalid x-api-key' } } },
      'error',
      'JUDGE_API_KEY',
    ],
    [
      { status: 404, body: { type: 'error', error: { type: 'not_found_error', message: 'model: test-model' } } },
      'error',
      'misspelt',
    ],
  ])('%j is no score', async (answer, failure, words) => {
    const run = await start(() => answer);
    expect(await run.judge({}, { settings: { api } })).toEqual({ failure, message: expect.stringContaining(words) });
  });
});

test('each protocol has its own stored results, and tells its retries apart', async () => {
  const run = await start((body) => (body.input ? response([said('One.')]) : message([text('Two.')])));
  for (const sample of ['', 'a', 'b']) for (const api of ['responses', 'anthropic']) await run.target({ api }, sample);
  expect(new Set(run.requests.map((body) => JSON.stringify(body))).size).toBe(6);
  expect(run.requests.map((body) => (body.input ?? body.messages)[0].content)).toEqual(Array(6).fill('Hi.'));
});

test('a suite may use one protocol for its target and another for its judge', async () => {
  const { env } = await start((body) => (body.input ? response([said('Hello.')]) : message([text(verdict(5))])));
  const suite = {
    cases: [{ id: 'a', input: 'Hi.' }],
    target: { prompt: 'prompt.txt', model: 'gpt-6-luna', api: 'responses' },
    judge: { model: 'claude-sonnet-4-5', api: 'anthropic' },
    rubric: {
      pass_threshold: 0.7,
      criteria: [{ id: 'quality', weight: 1, scale: 'likert_1_5', description: 'Is it polite?' }],
    },
  };
  const { report } = await cli(repo({ 's.eval.yml': suite, 'prompt.txt': 'Be brief.' }), ['run'], { env });
  expect(report).toMatchObject({
    status: 'pass',
    usage: { calls: 2, cost_usd: 0.00062, target: { calls: 1, cost_usd: 0.00002 } },
  });
});
