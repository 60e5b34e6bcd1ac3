import http from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openRun, refusal, verdict } from '../judge/support.js';
import { serve, startJudge } from '../support/servers.js';

const failures = (outcomes) => [...new Set(outcomes.flatMap((outcome) => outcome.message ?? []))];
const completion = { body: { choices: [{ message: { content: verdict(4) } }] } };
const limited = (headers?) => refusal(429, { code: 'rate_limit_exceeded', message: 'Slow down.' }, headers);

/** A judge that takes `ms` a request, and counts how many it holds. */
async function startBusyJudge(ms, answer = () => 4) {
  const load = { now: 0, peak: 0 };
  const judge = await startJudge(async () => {
    load.peak = Math.max(load.peak, ++load.now);
    const reply = answer(load.now);
    if (!reply.status) await sleep(ms);
    load.now--;
    return reply;
  });
  return { ...judge, load };
}

describe('keys and endpoints', () => {
  async function startListener() {
    const seen = [];
    const origin = await serve((request) => {
      seen.push(request);
      return completion;
    });
    return { url: `${origin}/v1`, seen };
  }
  const openai = { OPENAI_API_KEY: 'sk-openai', OPENAI_ORG_ID: 'org-1', OPENAI_CUSTOM_HEADERS: 'X-Private: hush' };

  test('nothing meant for OpenAI reaches the endpoint that JUDGE_BASE_URL names, which needs no key', async () => {
    for (const [name, value] of Object.entries(openai)) vi.stubEnv(name, value);
    onTestFinished(() => vi.unstubAllEnvs());
    const { url, seen } = await startListener();
    expect(await openRun({ ...openai, JUDGE_BASE_URL: url }).judge()).toHaveProperty('value');
    expect(JSON.stringify(seen[0].headers)).not.toMatch(/authorization|sk-openai|org-1|hush/);
  });

  test('the OPENAI_ variables serve when the judge’s own are unset or blank', async () => {
    const { url, seen } = await startListener();
    await openRun({ ...openai, OPENAI_BASE_URL: url, JUDGE_API_KEY: '', JUDGE_BASE_URL: ' ' }).judge();
    expect(seen[0].headers).toMatchObject({
      authorization: 'Bearer sk-openai',
      'openai-organization': 'org-1',
      'x-private': 'hush',
    });
  });

  test.each(['/', '/chat/completions', '\n'])(
    'an address ending in %j is the same endpoint, and another is a miss',
    async (ending) => {
      const [judge, other] = [await startJudge(() => 4), await startJudge(() => 4)];
      const first = openRun({ JUDGE_BASE_URL: judge.url + ending, JUDGE_API_KEY: 'another-key\n' });
      await first.judge();
      await openRun(judge.env, first).judge();
      await openRun(other.env, first).judge();
      expect([judge.requests.length, other.requests.length]).toEqual([1, 1]);
    },
  );

  test('an endpoint that wants a key, when none is set, gives the advice', async () => {
    const judge = await startJudge(() => refusal(401, { message: 'No key.' }));
    const outcome = await openRun({ JUDGE_BASE_URL: judge.url }, { noKeyAdvice: 'Ask a maintainer.' }).judge();
    expect(outcome).toEqual({ failure: 'no_key', message: expect.stringContaining('Ask a maintainer.') });
  });

  test.each([
    ['localhost:11434', /^JUDGE_BASE_URL does not start with http/],
    ['http://me:hunter2@127.0.0.1/v1', /^JUDGE_BASE_URL is not/],
  ])('the address %s is refused by name', async (url, expected) => {
    const { message } = await openRun({ JUDGE_BASE_URL: url }).judge();
    expect(message).toMatch(expected);
    expect(message).not.toContain('hunter2');
  });

  test('a redirect is not followed', async () => {
    const { url, seen } = await startListener();
    const judge = await startJudge(() => ({ status: 307, headers: { location: `${url}/chat/completions` }, body: {} }));
    expect((await openRun(judge.env).judge()).message).toContain('redirects');
    expect(seen).toEqual([]);
  });

  const key = 'sk-proj-Zq81mVx04TTkd93LwpY7';
  test.each([key, 'sk-proj-********wpY7', 'sk-...pY7', 'ending in wpY7.', `key=${key.slice(6, 20)}&`])(
    'the key echoed as %s is hidden',
    async (echo) => {
      const judge = await startJudge(() => refusal(401, { message: `Wrong key: ${echo} See the docs.` }));
      const { message } = await openRun({ ...judge.env, JUDGE_API_KEY: key }).judge();
      expect(message).toContain('[hidden] See the docs');
      expect(message).not.toMatch(/sk-|pY7|Zq81/);
    },
  );

  test('a key in a reply is not stored', async () => {
    const judge = await startJudge(() => ({ content: verdict(4, `Sent ${key}`) }));
    expect((await openRun({ ...judge.env, JUDGE_API_KEY: key }).judge()).value.criteria.quality.reason).toBe(
      'Sent [secret:JUDGE_API_KEY]',
    );
  });

  test('HTTPS_PROXY is used for an https endpoint', async () => {
    const tunnels = [];
    const proxy = http.createServer().on('connect', (request, socket) => {
      tunnels.push(request.url);
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    });
    await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => proxy.close());
    const { host } = new URL((await startListener()).url);
    await openRun({
      JUDGE_BASE_URL: `https://${host}/v1`,
      HTTPS_PROXY: `http://127.0.0.1:${proxy.address().port}`,
    }).judge();
    expect(tunnels).toContain(host);
  });
});

describe('concurrency', () => {
  test('starts wide, and is bounded by the option', async () => {
    const wide = await startJudge(() => vi.waitUntil(() => wide.requests.length === 80 && 4, { timeout: 20_000 }));
    expect(failures(await openRun(wide.env).judgeMany(80))).toEqual([]);

    const narrow = await startBusyJudge(30);
    await openRun(narrow.env, { concurrency: 3 }).judgeMany(12);
    expect(narrow.load.peak).toBe(3);
  });

  test('identical requests share one call, and progress counts it once', async () => {
    const judge = await startJudge(() => 4);
    const progress = [];
    const run = openRun(judge.env, { onProgress: (...counts) => progress.push(counts) });
    await Promise.all([run.judge({ id: 'a' }), run.judge({ id: 'b' })]);
    expect([judge.requests.length, progress.at(-1)]).toEqual([1, [1, 1]]);
  });

  test('falls to what a rate limit allows', async () => {
    const judge = await startBusyJudge(20, (held) => (held > 4 ? limited() : 4));
    expect(failures(await openRun(judge.env).judgeMany(60))).toEqual([]);
    expect(judge.requests.length).toBeLessThan(250);
  });

  test.each([
    { 'retry-after': '1' },
    { 'retry-after-ms': '1000' },
    { 'x-ratelimit-remaining-tokens': '0', 'x-ratelimit-reset-tokens': '1s' },
  ])('every request obeys %j', async (headers) => {
    const times = [];
    const judge = await startJudge(() => (times.push(performance.now()) === 2 ? limited(headers) : 4));
    const run = openRun(judge.env, { concurrency: 1 });
    expect(failures(await run.judgeMany(3))).toEqual([]);
    expect(times[2] - times[1]).toBeGreaterThanOrEqual(1000);
  });

  test('a wait of hours ends the run instead', async () => {
    const judge = await startJudge(() => limited({ 'retry-after': '7200' }));
    expect(failures(await openRun(judge.env).judgeMany(3))).toEqual([expect.stringContaining('120 minutes')]);
  });

  test('requests that wait in a slow server’s queue do not time out', async () => {
    let queue = Promise.resolve();
    const judge = await startJudge(() => (queue = queue.then(() => sleep(100, 4))));
    expect(failures(await openRun(judge.env).judgeMany(40, { settings: { timeout: 3 } }))).toEqual([]);
    expect(judge.requests).toHaveLength(40);
  });
});

describe('a failing endpoint', () => {
  test('is retried after one 500', async () => {
    const judge = await startJudge(() => (judge.requests.length === 1 ? refusal(500, { message: 'Oops.' }) : 4));
    expect(await openRun(judge.env).judge()).toHaveProperty('value');
  });

  test('that is down fails every case with one message, without trying each', async () => {
    const judge = await startJudge(() => refusal(500, { message: `Request ${judge.requests.length} failed.` }));
    const outcomes = await openRun(judge.env, { concurrency: 8 }).judgeMany(500);
    expect(outcomes.every((outcome) => outcome.failure === 'error')).toBe(true);
    expect(failures(outcomes)).toEqual([expect.stringContaining('HTTP 500')]);
    expect(judge.requests.length).toBeLessThan(60);
  });

  test('that drops connections names the variable to check', async () => {
    const url = await serve((request) => new Promise(() => request.socket.destroy()));
    const outcomes = await openRun({ JUDGE_BASE_URL: url }, { concurrency: 4 }).judgeMany(200);
    expect(failures(outcomes)).toEqual([expect.stringMatching(/could not be reached.*JUDGE_BASE_URL/)]);
  });

  test('that never answers times out', async () => {
    const judge = await startJudge(() => new Promise(() => {}));
    const outcomes = await openRun(judge.env, { concurrency: 4 }).judgeMany(50, { settings: { timeout: '300ms' } });
    expect(failures(outcomes)).toEqual([expect.stringContaining('timed out')]);
    expect(judge.requests.length).toBeLessThan(12);
  });

  test('that fails one case still judges the others, then and later', async () => {
    const judge = await startJudge(({ prompt }) =>
      prompt.includes('Answer 0.') ? refusal(400, { message: 'No.' }) : 4,
    );
    const run = openRun(judge.env);
    expect((await run.judgeMany(3)).map((outcome) => outcome.failure)).toEqual(['error', undefined, undefined]);
    expect(await run.judge()).toHaveProperty('value');
  });
});

describe('cost', () => {
  const usage = { prompt_tokens: 1000, completion_tokens: 200 };
  const price = { input: 800, output: 1000 };

  test.each([
    ['from the table', { model: 'gpt-6-luna' }, usage, 0.0002],
    ['unknown', { model: 'home-made' }, usage, null],
    ['from an override', { price }, usage, 1],
    [
      'with cached tokens',
      { price: { ...price, cached_input: 0 } },
      { ...usage, prompt_tokens_details: { cached_tokens: 500 } },
      0.6,
    ],
  ])('is %s', async (_, settings, usage, cost_usd) => {
    const run = openRun((await startJudge(() => ({ content: verdict(4), usage }))).env);
    await run.judge({}, { settings });
    expect(run.llm.usage()).toEqual({ calls: 1, input_tokens: 1000, output_tokens: 200, cost_usd });
  });

  test('a dry run counts what the store lacks, and calls nothing', async () => {
    const judge = await startJudge(() => 4);
    const first = openRun(judge.env);
    await first.judgeMany(2);
    const dry = openRun(judge.env, { folder: first.folder, dryRun: true });
    const outcomes = [...(await dry.judgeMany(5, { settings: { price } })), await dry.judge({}, { storedOnly: true })];
    await dry.judgeMany(5, { settings: { price } });
    expect(outcomes.filter((outcome) => outcome.failure === 'not_stored')).toHaveLength(4);
    expect([judge.requests.length, dry.llm.usage().calls, dry.llm.estimate().calls]).toEqual([2, 0, 3]);
    expect(dry.llm.estimate().cost_usd).toBeGreaterThan(0);
  });

  test('a budget is overshot by at most one call, and a second run goes on from there', async () => {
    const judge = await startJudge(() => sleep(20, { content: verdict(4), usage }));
    const first = openRun(judge.env, { budget: 10.5 });
    expect(failures(await first.judgeMany(100, { settings: { price } }))).toEqual([
      expect.stringContaining('budget of $10.5'),
    ]);
    expect(first.llm.usage().cost_usd).toBe(11);
    await openRun(judge.env, { folder: first.folder }).judgeMany(100);
    expect(judge.requests).toHaveLength(100);
  });

  test('a budget with no price to go by spends nothing', async () => {
    const judge = await startJudge(() => 4);
    expect((await openRun(judge.env, { budget: 1 }).judge()).message).toContain('price of test-model is unknown');
    expect(judge.requests).toEqual([]);
  });
});
