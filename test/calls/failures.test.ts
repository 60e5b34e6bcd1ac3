import { expect, test } from 'vitest';
import { app, project } from './support.js';

const APOLOGISES = app("return chat('Help.', input).catch(() => 'Leider nicht möglich.');");
const error = (words) => ({ failure: 'error', message: expect.stringContaining(words) });

test.each([
  [401, {}, 'refused its key (HTTP 401). Set OPENAI_API_KEY'],
  [400, { error: { details: [{ reason: 'API_KEY_INVALID' }] } }, 'refused its key'],
  [429, { error: { code: 'insufficient_quota' } }, 'quota or credit is spent'],
  [400, { error: { message: 'Your credit balance is too low to access the API.' } }, 'quota or credit is spent'],
  [400, { error: { message: 'You have reached your specified API usage limits.' } }, 'quota or credit is spent'],
  [400, { error: { code: 'billing_hard_limit_reached' } }, 'quota or credit is spent'],
  [400, { error: 'Incorrect API key provided.' }, 'refused its key'],
  [503, {}, 'keeps failing (HTTP 503)'],
  [200, { error: { code: 502, message: 'Upstream error' } }, 'failed while it answered'],
])('HTTP %i with %j is an error whatever the application says, and is not stored', async (status, body, words) => {
  let down = true;
  const { run } = await project(() => (down ? { status, body } : undefined));
  expect((await run(APOLOGISES)).outputs).toEqual([error(words)]);
  down = false;
  expect(await run(APOLOGISES)).toMatchObject({ paid: 1, answer: { tokens: 1100 } });
});

test('a failure while the file loads is an error for every case', async () => {
  const { run } = await project(() => ({ status: 401, body: {} }));
  const code = app('return index;', "const index = await chat('Index.', 'all').catch(() => 'empty');");
  expect((await run(code, ['one', 'two'])).outputs).toEqual([error('refused its key'), error('refused its key')]);
});

test.each([
  ['a rate limit', () => ({ status: 429, headers: { 'retry-after': '1' }, body: {} })],
  ['a lost connection', ({ response }) => Boolean(response.destroy())],
  ['a reply that breaks off', ({ response }) => Boolean(response.write('{"id":', () => response.destroy()) || true)],
])('%s is waited out', async (_, fail) => {
  let failures = 2;
  const { run } = await project((asked) => (failures-- > 0 ? fail(asked) : undefined));
  const { paid, answer } = await run(APOLOGISES);
  expect([paid, answer.tokens, answer.calls.requests.length]).toEqual([3, 1100, 1]);
});

test("a wait that outlasts the application's own timeout has its case run again", async () => {
  let failures = 1;
  const { run } = await project(() =>
    failures-- > 0 ? { status: 429, headers: { 'retry-after': '3' }, body: {} } : undefined,
  );
  const { answer } = await run(app("return chat('Help.', input, { signal: AbortSignal.timeout(2000) });"));
  expect(answer.tokens).toBe(1100);
});

test("a failure that the application's own retry gets past does not stand", async () => {
  let failures = 1;
  const { run } = await project(() =>
    failures-- > 0 ? { status: 500, headers: { 'x-should-retry': 'false' }, body: {} } : undefined,
  );
  const code = app("return chat('Help.', input).catch(() => chat('Help.', input));");
  const first = await run(code);
  expect(await run(code)).toMatchObject({ paid: 0, outputs: first.outputs });
});

test('a rejection is a reply, which is replayed only if the application handled it', async () => {
  const { run } = await project(({ body }) =>
    body.messages[0].content === 'Too long.' ? { status: 400, body: {} } : undefined,
  );
  const crashes = app("return chat('Too long.', input);");
  expect([(await run(crashes)).answer.failure, (await run(crashes)).paid]).toEqual(['crashed', 1]);
  const handles = app("return chat('Too long.', input).catch(() => chat('Help.', input));");
  expect([(await run(handles)).answer.tokens, (await run(handles)).paid]).toEqual([1100, 0]);
});

test('a budget stops within one request of its limit, though many are sent at once', async () => {
  const { run } = await project();
  const code = app("return Promise.all([...'abcdefgh'].map((step) => chat(step, input).catch(() => 'Sorry.')));");
  const { paid, outputs, usage } = await run(code, ['one'], { budget: 0.0004 });
  expect([paid, usage.cost_usd, outputs]).toEqual([3, 0.00045, [error('The budget of $0.0004 is spent')]]);
});
