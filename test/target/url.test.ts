import { expect, test } from 'vitest';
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

test('a passing fault is retried', async () => {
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
