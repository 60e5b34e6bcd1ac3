// The servers here take and give the fields that the vendors' SDKs declare, and refuse any other.
import { describe, expect, test } from 'vitest';
import { doubting, openRun, refusal, verdict } from '../judge/support.js';
import { cli } from '../support/cli.js';
import { repo } from '../support/repo.js';
import { serve } from '../support/servers.js';

const FIELDS = {
  '/v1/responses': 'model input include max_output_tokens reasoning store temperature text tools top_logprobs user',
  '/v1/messages': 'container model messages system max_tokens metadata output_config temperature thinking tools',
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
    expect(run.requests[0].tools).toEqual([{ type: 'function', name: 'lookup', parameters, strict: false }]);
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

describe('a prompt target', () => {
  async function answered(target, answer, fields = {}) {
    const run = await start((body) => answer(body, run.requests.length));
    const suite = {
      cases: [{ id: 'a', input: 'Hi.', ...fields }],
      target: { prompt: 'prompt.txt', model: 'claude-sonnet-4-5', ...target },
      checks: [{ type: 'not_contains', value: 'zebra' }],
    };
    const result = await cli(repo({ 's.eval.yml': suite, 'prompt.txt': 'Be brief.' }), ['run'], { env: run.env });
    return { ...result, requests: run.requests, head: result.suite.cases[0].head };
  }
  const api = 'anthropic';
  const stopped = (stop_reason) => () => message([text('Half')], { stop_reason });

  test.each([
    ['max_tokens', /4096 was sent.*params: \{ max_tokens/s],
    ['pause_turn', /still paused/],
    ['schema_enforcement_failed', /failed its schema/],
    ['something_new', /unknown reason/],
  ])('has no output when its reply stops with %s', async (reason, words) => {
    const { code, head, suite } = await answered({ api }, stopped(reason));
    expect([code === 0, head?.output]).toEqual([false, undefined]);
    expect(JSON.stringify(suite)).toMatch(words);
  });

  test('is measured on a reply that its own cap cut off', async () => {
    expect((await answered({ api, params: { max_tokens: 5 } }, stopped('max_tokens'))).head.output).toBe('Half');
  });

  test('leaves room for its thinking in the cap that is added', async () => {
    const params = { thinking: { type: 'enabled', budget_tokens: 8000 } };
    expect((await answered({ api, params }, stopped('end_turn'))).requests[0].max_tokens).toBe(12_096);
  });

  test('continues a paused reply, and counts both calls', async () => {
    const first = [text('Looking. '), { type: 'server_tool_use', id: 's', name: 'web_search', input: {} }];
    const paused = message(first, { stop_reason: 'pause_turn', container: { id: 'box' } });
    const { head, requests } = await answered({ api }, (_, nth) => (nth === 1 ? paused : message([text('Late.')])));
    expect(requests[1]).toMatchObject({ container: 'box', messages: [{}, { role: 'assistant', content: first }] });
    expect(head).toMatchObject({ output: 'Looking. Late.', metrics: { tokens: 240, cost_usd: 0.0012 } });
    expect(head.tool_calls).toContain('web_search');
  });

  test('counts a request to approve an MCP call as that call', async () => {
    const asked = { type: 'mcp_approval_request', id: 'm', server_label: 'db', name: 'wipe', arguments: '{"all":1}' };
    const { head } = await answered({ api: 'responses' }, () => response([asked]));
    expect(JSON.parse(head.tool_calls)).toEqual([{ name: 'wipe', arguments: { all: 1 } }]);
  });

  test.each([
    [api, message([{ type: 'thinking', thinking: 'Hm.' }, text('<think>So.</think>Yes.')])],
    ['responses', response([{ type: 'reasoning', summary: [] }, said('<think>So.</think>Yes.')])],
  ])('with reply: content gives text through the %s API', async (api, reply) => {
    expect((await answered({ api, reply: 'content' }, () => reply)).head.output).toBe('<think>So.</think>Yes.');
  });

  test('sends logged calls with ids that their results share', async () => {
    const messages = [
      { role: 'user', content: [{ type: 'input_text', text: 'Where?' }] },
      { role: 'assistant', tool_calls: [{ name: 'lookup', args: { order: 7 } }] },
      { role: 'tool', content: { status: 'late' } },
    ];
    const { requests } = await answered({ api }, stopped('end_turn'), { messages });
    expect(requests[0].messages.map(({ content }) => content)).toEqual([
      [text('Where?')],
      [{ type: 'tool_use', id: 'call00000', name: 'lookup', input: { order: 7 } }],
      [{ type: 'tool_result', tool_use_id: 'call00000', content: '{"status":"late"}' }],
    ]);
  });
});

test.each([
  [{}, (400 * 3.75 + 600 * 6) / 1e6],
  [{ price: { input: 1, output: 0 } }, (400 * 1.25 + 600 * 2) / 1e6],
])('a cache write that lasts an hour costs twice the input price, with %j', async (settings, cost) => {
  const usage = {
    input_tokens: 0,
    cache_creation_input_tokens: 1000,
    cache_creation: { ephemeral_1h_input_tokens: 600 },
  };
  const run = await start(() => message([text('Hi.')], { usage }));
  expect((await run.target({ api: 'anthropic', ...settings })).value.costUsd).toBeCloseTo(cost, 10);
});

test.each([
  ['priority', 2],
  ['fast', 2],
  ['default', 1],
])('a call that is served on the %s tier costs %d times the standard price', async (service_tier, factor) => {
  const run = await start(() => response([said('Hi.')], { service_tier }));
  expect((await run.target({ api: 'responses' })).value.costUsd).toBeCloseTo(0.00002 * factor, 10);
});

test.each([{ code: 1008, msg: 'No seats left.' }, { base_resp: { status_msg: 'No seats left.' } }])(
  'an error that comes with HTTP 200 as %j is quoted',
  async (body) => {
    const run = await start(() => ({ body }));
    expect(await run.target({ api: 'responses' })).toEqual({
      failure: 'error',
      message: expect.stringContaining('No seats left.'),
    });
  },
);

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
