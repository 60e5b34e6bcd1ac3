import { setTimeout as sleep } from 'node:timers/promises';
import { encode } from 'gpt-tokenizer';
import { describe, expect, test, vi } from 'vitest';
import { openRun, refusal, verdict } from '../judge/support.js';
import { serve, startJudge } from '../support/servers.js';

const price = { input: 1e6, cached_input: 1e5, output: 0 };
const policy = (rules) => [
  {
    path: 'policy.md',
    text: Array.from({ length: rules }, (_, index) => `Rule ${index}: goods go back within thirty days.`).join('\n'),
  },
];
const longPolicy = policy(364);

/**
 * Bills as both vendors document: a marked prefix of 1,024 tokens or more is written at 1.25 times the price, and read
 * at a tenth once its writer has been answered. Unless told not to, OpenAI also writes the rest of the prompt.
 */
async function startBiller() {
  const cached = new Set();
  const bill = { tokens: 0, billed: 0 };
  const origin = await serve(async ({ url }, body) => {
    const contents = [body.system ?? [], ...(body.input ?? body.messages).map(({ content }) => content)];
    const parts = contents.flatMap((content) => (typeof content === 'string' ? { text: content } : content));
    const sizes = parts.map(({ text }) => encode(text).length);
    const total = sizes.reduce((sum, size) => sum + size);
    const prefix = (parts[0].cache_control || parts[0].prompt_cache_breakpoint) && sizes[0] >= 1024 ? sizes[0] : 0;
    const read = cached.has(parts[0].text) ? prefix : 0;
    const implicit = !body.system && body.prompt_cache_options?.mode !== 'explicit' && total >= 1024;
    const written = (implicit ? total : prefix) - read;
    await sleep(150);
    if (prefix) cached.add(parts[0].text);
    bill.tokens += total;
    bill.billed += total + 0.25 * written - 0.9 * read;
    const details = { cached_tokens: read, cache_write_tokens: written };
    const text = verdict(4);
    const replies = {
      '/v1/chat/completions': {
        choices: [{ message: { content: text } }],
        usage: { prompt_tokens: total, prompt_tokens_details: details },
      },
      '/v1/responses': {
        output: [{ type: 'message', content: [{ type: 'output_text', text }] }],
        usage: { input_tokens: total, input_tokens_details: details },
      },
      '/v1/messages': {
        content: [{ type: 'text', text }],
        usage: {
          input_tokens: total - read - written,
          cache_read_input_tokens: read,
          cache_creation_input_tokens: written,
        },
      },
    };
    return { body: replies[url] };
  });
  return { bill, ...openRun({ JUDGE_BASE_URL: `${origin}/v1`, TARGET_BASE_URL: `${origin}/v1` }) };
}

describe('prompt caching', () => {
  test.each(['chat', 'responses', 'anthropic'])(
    '%s: 40 cases that share 4,000 tokens cost under a quarter, retries included',
    async (api) => {
      const { bill, judgeMany, llm } = await startBiller();
      const task = { context: longPolicy, settings: { api, price } };
      await judgeMany(40, task);
      expect(bill.tokens / 40).toBeGreaterThan(4000);
      expect(bill.billed / bill.tokens).toBeLessThan(0.15);
      await judgeMany(40, { ...task, sample: 'retry' });
      expect(bill.billed / bill.tokens).toBeLessThan(0.13);
      expect(llm.usage().cost_usd).toBeCloseTo(bill.billed);
    },
  );

  test('cases that arrive one by one, as a target answers them, are cached too', async () => {
    const { bill, judge } = await startBiller();
    const later = async (_, index) =>
      sleep(5 * index).then(() => judge({ output: `Answer ${index}.` }, { context: longPolicy }));
    await Promise.all(Array.from({ length: 40 }, later));
    expect(bill.billed / bill.tokens).toBeLessThan(0.25);
  });

  test('a prompt that nothing shares is not written to the cache', async () => {
    const { bill, judge } = await startBiller();
    await judge({}, { context: longPolicy });
    await judge({ output: 'word '.repeat(2000) });
    expect(bill.billed).toBe(bill.tokens);
  });

  test.each([
    ['a short prefix', policy(40), 40],
    ['too few cases to repay the wait', longPolicy, 2],
  ])('with %s, no request waits for another', async (_, context, cases) => {
    const judge = await startJudge(() => vi.waitUntil(() => judge.requests.length === cases && 4, { timeout: 20_000 }));
    expect((await openRun(judge.env).judgeMany(cases, { context })).filter(({ value }) => !value)).toEqual([]);
  });

  test('a target’s own mark is warmed', async () => {
    const { bill, target } = await startBiller();
    const system = {
      role: 'system',
      content: [{ type: 'text', text: longPolicy[0].text, cache_control: { type: 'ephemeral' } }],
    };
    const ask = (_, index) =>
      target({ api: 'anthropic', messages: [system, { role: 'user', content: `Case ${index}.` }] });
    await Promise.all(Array.from({ length: 20 }, ask));
    expect(bill.billed / bill.tokens).toBeLessThan(0.2);
  });

  test.each([
    ['by name', "Unknown parameter: 'prompt_cache_options'."],
    ['with no reason', 'Bad request.'],
  ])('an endpoint that refuses the mark %s costs one call', async (_, message) => {
    const judge = await startJudge(({ body }) =>
      JSON.stringify(body).includes('prompt_cache') ? refusal(400, { message }) : 4,
    );
    const outcomes = await openRun(judge.env).judgeMany(10, { context: longPolicy });
    expect([outcomes.filter(({ value }) => value).length, judge.requests.length]).toEqual([10, 11]);
  });
});

describe('the flex tier', () => {
  const served = (service_tier) => ({
    status: 200,
    body: {
      service_tier,
      model: 'gpt-6-luna',
      choices: [{ message: { content: verdict(4) } }],
      usage: { prompt_tokens: 200 },
    },
  });

  test.each([
    ['is half the price', ({ body }) => served(body.service_tier), 0.00001],
    ['is the full price where it is ignored', () => served(), 0.00002],
    [
      'is given up where it is refused',
      ({ body }) => (body.service_tier ? refusal(400, { param: 'service_tier' }) : served('default')),
      0.00002,
    ],
    [
      'is given up while it is full',
      ({ body }) => (body.service_tier ? refusal(429, { code: 'resource_unavailable' }) : served('default')),
      0.00002,
    ],
  ])('%s, and serves a later run on the standard tier', async (_, answer, cost) => {
    const judge = await startJudge(answer);
    const push = openRun(judge.env, { serviceTier: 'flex' });
    await push.judge();
    expect([judge.requests[0].service_tier, push.llm.usage().cost_usd]).toEqual(['flex', cost]);
    expect(await openRun(judge.env, push).judge({}, { storedOnly: true })).toHaveProperty('value');
  });

  test('is a target’s only if it asks, and leaves its answers’ cost comparable', async () => {
    const server = await startJudge(({ body }) => served(body.service_tier));
    const run = openRun({ TARGET_BASE_URL: server.url }, { serviceTier: 'flex' });
    expect((await run.target({ serviceTier: 'flex' })).value.costUsd).toBeCloseTo(0.00002, 10);
    expect(run.llm.usage().target).toEqual({ calls: 1, cost_usd: 0.00001 });
    await run.target({ model: 'unasked' });
    expect(server.requests[1]).not.toHaveProperty('service_tier');
  });
});

describe('a target that pays for its own calls', () => {
  async function answer(llm, wanted, cost) {
    const batches = [];
    for (let left = wanted; left > 0; left -= batches.at(-1)) {
      const grants = await llm.reserve('app', left);
      if ('failure' in grants) return { batches, ...grants };
      for (const settle of grants) settle(cost);
      batches.push(grants.length);
    }
    return { batches };
  }

  test('is counted, and a later dry run goes by what it cost', async () => {
    const run = openRun({});
    expect(await answer(run.llm, 10, 0.25)).toEqual({ batches: [10] });
    expect(run.llm.usage()).toMatchObject({ calls: 0, cost_usd: 2.5, target: { calls: 10, cost_usd: 2.5 } });
    const dry = openRun({}, { folder: run.folder, dryRun: true });
    expect((await answer(dry.llm, 4)).failure).toBe('not_stored');
    expect(dry.llm.estimate()).toMatchObject({ cost_usd: 1, target: { calls: 4, cost_usd: 1 } });
  });

  test('stops at the budget', async () => {
    const { llm } = openRun({}, { budget: 1 });
    expect(await answer(llm, 10, 0.25)).toMatchObject({ batches: [1, 3], message: expect.stringContaining('budget') });
  });

  test('is not held back if it reports no cost, and leaves the total known', async () => {
    const { llm } = openRun({}, { budget: 1 });
    expect(await answer(llm, 10)).toEqual({ batches: [1, 9] });
    expect(llm.usage()).toMatchObject({ cost_usd: 0, target: { calls: 10, cost_usd: null } });
  });
});
