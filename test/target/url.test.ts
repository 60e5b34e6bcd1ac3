import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { repo, scratch, write } from '../support/repo.js';
import { serve } from '../support/servers.js';
import { open, suiteWith } from './support.js';

const url_env = { base: 'MAIN_URL', head: 'PREVIEW_URL' };
const cases = [{ id: 'a', input: 'hi', expected: 'x' }];

async function answerFrom(handle, target = {}) {
  const folder = write(scratch(), { 'a.eval.yml': suiteWith({ url_env, ...target }, cases) });
  const PREVIEW_URL = typeof handle === 'function' ? await serve(handle) : handle;
  return (await (await open(folder, 'head', { env: { PREVIEW_URL } })).run())[0];
}

test('each side posts to its own deployment, once', async () => {
  const seen = [];
  const origin = await serve(({ url, headers }, body) => {
    seen.push([url, headers.authorization, body]);
    return { body: { output: url } };
  });
  const env = {
    MAIN_URL: `${origin.replace('//', '//me:p%40ss@')}/main`,
    PREVIEW_URL: `${origin}/pr`,
    PREVIEW_URL_HEADERS: 'Authorization: Bearer abc\n',
    TARGET_API_KEY: 'for-models-only',
  };
  const folder = repo({ 'a.eval.yml': suiteWith({ url_env }, cases) });
  const base = await open(folder, 'base', { env });
  const head = await open(folder, 'head', { env, store: base.store });
  expect(head.target.fingerprint).not.toBe(base.target.fingerprint);
  for (const _ of [1, 2]) {
    expect(await base.run()).toEqual([{ output: '/main', latency_ms: expect.any(Number) }]);
    expect(await head.run()).toMatchObject([{ output: '/pr' }]);
  }
  const sent = { id: 'a', input: 'hi' };
  expect(seen).toEqual([
    ['/main', `Basic ${btoa('me:p@ss')}`, sent],
    ['/pr', 'Bearer abc', sent],
  ]);
});

test.each([
  ['README.md', true],
  ['src/a.js', false],
])('with inputs, a change to %s is untouched: %s', async (file, same) => {
  const folder = repo({ 'a.eval.yml': suiteWith({ url_env, inputs: ['src'] }), 'src/a.js': '' }, { [file]: 'x' });
  const [base, head] = await Promise.all(['base', 'head'].map((side) => open(folder, side)));
  expect(base.target.fingerprint === head.target.fingerprint).toBe(same);
});

test('a body that is no reply is the output', async () => {
  expect(await answerFrom(() => ({ body: { category: 'billing' } }))).toMatchObject({
    output: { category: 'billing' },
  });
});

test('a passing failure is retried', async () => {
  const statuses = [503, 200];
  expect(await answerFrom(() => ({ status: statuses.shift(), body: { output: 'ok' } }))).toMatchObject({
    output: 'ok',
  });
});

test.each([
  [() => ({ status: 401, body: 'no' }), 'answered HTTP 401: "no"', 'error'],
  [() => ({ status: 500, body: 'oops' }), 'answered HTTP 500', 'crashed'],
  [() => ({ status: 302, headers: { location: '/login' }, body: '' }), 'Redirects are not followed', 'error'],
  [() => ({ body: { error: 'overloaded' } }), 'reported an error: overloaded', 'crashed'],
  [() => ({ body: { output: null } }), 'gave no output', 'crashed'],
  [({ socket }) => new Promise(() => socket.destroy()), 'could not be reached', 'error'],
  [undefined, 'PREVIEW_URL is not set', 'error'],
  ['preview.test/secret', 'PREVIEW_URL does not hold an address', 'error'],
])('failure %# names the variable, never the address', async (handle, text, kind) => {
  const { failure, message } = await answerFrom(handle);
  expect({ failure, message }).toEqual({ failure: kind, message: expect.stringContaining(text) });
  expect(message).not.toMatch(/127\.0|secret/);
});

test('a silent deployment times out', async () => {
  expect((await answerFrom(() => new Promise(() => {}), { timeout: '100ms' })).message).toContain(
    'timed out after 0.1 s',
  );
});

test('a request template keeps types and text, and response paths find the answer', async () => {
  const sent = [];
  const target = {
    url_env,
    request: { query: 'Q: {{input}}', top: '{{top}}', history: '{{messages}}', stream: false },
    response: { output: 'data.answer', context: 'sources[*].text', tokens: 'usage.total', metrics: { hits: 'hits' } },
  };
  const body = { data: { answer: 'yes' }, sources: [{ text: 'a' }, { text: 'b' }], usage: { total: 7 }, hits: 2 };
  const PREVIEW_URL = await serve((_, request) => sent.push(request) && { body });
  const input = 'say "{{top}}"\n';
  const folder = write(scratch(), { 'a.eval.yml': suiteWith(target, [{ id: 'a', input, top: 3 }]) });
  expect(await (await open(folder, 'head', { env: { PREVIEW_URL } })).run()).toEqual([
    { output: 'yes', context: ['a', 'b'], tokens: 7, metrics: { hits: 2 }, latency_ms: expect.any(Number) },
  ]);
  expect(sent).toEqual([{ query: `Q: ${input}`, top: 3, history: [{ role: 'user', content: input }], stream: false }]);
});

test('a path that finds nothing is a failure that shows the reply', async () => {
  expect(await answerFrom(() => ({ body: { text: 'hi' } }), { response: { output: 'answer' } })).toEqual({
    failure: 'crashed',
    message: expect.stringMatching(/no output at answer.*\{"text":"hi"\}/),
  });
});

test.each([
  [{ request: { q: '{{expected}}' } }, 'unknown-variable'],
  [{ response: { output: 'a[?(@.b)]' } }, 'invalid-json-path'],
])('%j is a problem of the suite', async (target, rule) => {
  const folder = write(scratch(), { 'a.eval.yml': suiteWith({ url_env, ...target }, cases) });
  expect((await open(folder)).problems).toMatchObject([{ rule }]);
});

const sse = (...events) => [
  'text/event-stream',
  events.map((data) => `data: ${typeof data === 'string' ? data : JSON.stringify(data)}\r\n\r\n`).join(''),
];
const delta = (fields) => ({ choices: [{ delta: fields }] });
const piece = (fields) => delta({ tool_calls: [{ index: 0, function: fields }] });

test.each([
  [sse('It is', ' ', '42', '[DONE]'), undefined, { output: 'It is 42' }],
  [
    sse(delta({ role: 'assistant' }), delta({ content: 'a' }), delta({ content: 'b' }), '[DONE]'),
    undefined,
    { output: 'ab' },
  ],
  [
    sse(piece({ name: 'wipe', arguments: '{"a"' }), piece({ arguments: ':1}' })),
    undefined,
    { tool_calls: [{ function: { name: 'wipe', arguments: '{"a":1}' } }] },
  ],
  [
    sse({ docs: ['x'] }, { t: 'a' }, { t: 'b' }, { docs: ['y'] }),
    { output: 't', context: 'docs' },
    { output: 'ab', context: ['x', 'y'] },
  ],
  [sse({ sofar: 'a' }, { sofar: 'ab' }), { output: '[-1].sofar' }, { output: 'ab' }],
  [
    ['application/x-ndjson', '{"message":{"content":"a"}}\n{"message":{"content":"b"},"done":true}\n'],
    undefined,
    { output: 'ab' },
  ],
  [['text/plain', '{"a":1}\n{"a":2}'], undefined, { output: '{"a":1}\n{"a":2}' }],
  [sse({ token: 'a' }, { error: 'overloaded' }), undefined, { failure: 'crashed' }],
  [['text/event-stream', 'data: a\n\nevent: error\ndata: overloaded'], undefined, { failure: 'crashed' }],
  [sse({ unusual: 'a' }), undefined, { failure: 'crashed' }],
])('the stream %j with paths %j', async ([type, text], response, answer) => {
  const server = createServer((_, reply) => {
    reply.writeHead(200, { 'content-type': type }).write(text.slice(0, 9));
    setImmediate(() => reply.end(text.slice(9)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  expect(await answerFrom(`http://127.0.0.1:${server.address().port}`, { response })).toMatchObject(answer);
});
