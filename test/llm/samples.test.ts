import { expect, test } from 'vitest';
import { openRun, refusal, verdict } from '../judge/support.js';
import { startJudge } from '../support/servers.js';

const STANDARD = ['model', 'messages', 'temperature', 'max_tokens', 'logprobs', 'top_logprobs', 'response_format'];
const SAMPLES = ['', 'a', 'b', 'c'];

/** A gateway whose model never says the same thing twice, and whose cache goes by `keyOf`. */
async function startGateway(keyOf, refuse = () => undefined) {
  const cache = new Map();
  const server = await startJudge(({ body }) => {
    const refused = refuse(Object.keys(body).find((name) => !STANDARD.includes(name)));
    if (refused) return refused;
    const key = JSON.stringify(keyOf(body));
    const choices = [{ message: { content: verdict(4, `Sample ${cache.size}`) } }];
    if (!cache.has(key)) cache.set(key, { id: `reply-${cache.size}`, choices });
    return { status: 200, body: cache.get(key) };
  });
  return { ...server, env: { ...server.env, TARGET_BASE_URL: server.url } };
}

async function distinctSamples(gateway) {
  const run = openRun(gateway.env);
  await run.judge({ output: 'Another case.' });
  await run.target({ messages: [{ role: 'user', content: 'Another case.' }] });
  gateway.requests.length = 0;
  const [judged, answered] = [new Set(), new Set()];
  for (const sample of SAMPLES) {
    judged.add((await run.judge({}, { sample })).value.criteria.quality.reason);
    answered.add((await run.target({}, sample)).value.content);
  }
  return [judged.size, answered.size];
}

const askedIn = ({ requests }, tidy = (text) => text) =>
  new Set(requests.map(({ messages }) => tidy(messages.at(-1).content))).size;

test.each([
  ['the whole body', (body) => body],
  ['the sampling settings', ({ messages, temperature, seed }) => [messages, temperature, seed]],
])('behind a cache that goes by %s, every retry is fresh and asks the very same', async (_, keyOf) => {
  const gateway = await startGateway(keyOf);
  expect(await distinctSamples(gateway)).toEqual([4, 4]);
  expect([gateway.requests.length, askedIn(gateway)]).toEqual([8, 2]);
});

test.each([
  ['goes by the messages alone', ({ messages }) => messages, undefined],
  ['refuses a seed', (body) => body, (name) => name === 'seed' && refusal(400, { message: 'Unknown name "seed".' })],
  [
    'refuses unknown fields by name',
    (body) => body,
    (name) => name && refusal(422, { message: `Unknown field '${name}'.` }),
  ],
  ['refuses them and does not say which', (body) => body, (name) => name && refusal(400, { message: 'Bad request.' })],
])('behind one that %s, they are fresh and differ at most in trailing whitespace', async (_, keyOf, refuse) => {
  const gateway = await startGateway(keyOf, refuse);
  expect(await distinctSamples(gateway)).toEqual([4, 4]);
  expect(askedIn(gateway, (text) => text.trimEnd())).toBe(2);
});

test('a target keeps its own seed, and two sides never share one of ours', async () => {
  const gateway = await startGateway((body) => body);
  const run = openRun(gateway.env);
  await run.target({ params: { seed: 7 } }, 'a');
  await run.judge({ output: 'Base.' }, { sample: 'a' });
  await run.judge({ output: 'Head.' }, { sample: 'a' });
  const [own, base, head] = gateway.requests;
  expect(own).toMatchObject({ seed: 7, user: expect.any(String) });
  expect(base.seed).not.toBe(head.seed);
});

test('an unusable reply that the gateway has cached is not fetched again', async () => {
  const judge = await startJudge(({ body }) =>
    JSON.stringify(body) === JSON.stringify(judge.requests[0]) ? { content: '{' } : 4,
  );
  expect(await openRun(judge.env).judge()).toHaveProperty('value');
});

test('a fresh run gets fresh first samples', async () => {
  const gateway = await startGateway((body) => body);
  const reasons = new Set();
  for (const fresh of [false, true, true])
    reasons.add((await openRun(gateway.env, { fresh }).judge()).value.criteria.quality.reason);
  expect(reasons.size).toBe(3);
});
