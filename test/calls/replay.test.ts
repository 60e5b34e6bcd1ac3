import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { replayLimit } from '../../src/calls/providers.js';
import { app, completion, KEY, project } from './support.js';

const withOptions = (options) => app(`return chat('Help.', input, ${JSON.stringify(options)});`);

describe('the same request gets the same reply', () => {
  test('in a later run, with the same figures and no charge', async () => {
    const { run } = await project();
    const first = await run(app(), ['one', 'two']);
    const second = await run(app("const system = 'Help.'; return await chat(system, input);"), ['one', 'two']);
    expect([first.paid, first.usage.calls, second.paid, second.usage.calls]).toEqual([2, 2, 0, 0]);
    expect(second.outputs).toEqual(first.outputs);
    expect(first.answer).toMatchObject({ tokens: 1100, cost_usd: expect.closeTo(0.00015, 8), model: 'gpt-6-luna' });
    expect(second.answer).toMatchObject({ cost_usd: first.answer.cost_usd, calls: { sent: first.answer.calls.sent } });
    expect([first.answer.calls.replayed, second.answer.calls.replayed]).toEqual([undefined, expect.any(String)]);
    expect(first.answer.calls.sent).not.toBe(first.answers[1].calls.sent);
  });

  test('up to the first step that differs', async () => {
    const { run, provider } = await project();
    await run(app("return chat('Help.', await chat('Plan.', input));"));
    const { paid, answer } = await run(app("return chat('Please help.', await chat('Plan.', input));"));
    expect([paid, provider.requests.at(-1).body.messages[0].content]).toEqual([1, 'Please help.']);
    expect(answer.calls.replayed).toBeUndefined();
  });

  test('but each trial, each case and each repeat within a trial gets its own', async () => {
    const { run } = await project();
    const code = app(
      "return [await chat('Help.', 'me'), ...(await Promise.all([1, 2].map(() => chat('Help.', 'me'))))];",
    );
    const cases = ['one', 'two', { input: 'one', sample: 'retry' }];
    const first = await run(code, cases);
    expect(new Set(first.outputs.flat()).size).toBe(9);
    const second = await run(code, cases);
    expect([second.paid, second.outputs.flat().sort()]).toEqual([0, first.outputs.flat().sort()]);
  });

  test('when two ask at the same moment, even if one of them hangs up', async () => {
    const { run } = await project(() => sleep(2500));
    // The two calls meet through files, since a busy machine may give each a process of its own.
    const code = app(
      `const hangsUp = mkdirSync('first', { recursive: true }) !== undefined;
      if (!hangsUp) mkdirSync('second');
      while (!existsSync('second')) await new Promise((resolve) => setTimeout(resolve, 10));
      return chat('Help.', input, hangsUp ? { signal: AbortSignal.timeout(1200) } : {});`,
      "import { existsSync, mkdirSync } from 'node:fs';",
    );
    const { paid, answers } = await run(code, ['one', 'one']);
    expect(paid).toBe(1);
    expect(answers.map(({ failure, output }) => failure ?? typeof output).sort()).toEqual(['crashed', 'string']);
  });

  test('whatever an SDK changes by itself, the order of fields, or the value of the key', async () => {
    const { run } = await project();
    await run();
    const headers = { 'user-agent': 'OpenAI/JS 9', 'x-stainless-retry-count': '1', traceparent: '00-ab' };
    const messages = [
      { content: 'Help.', role: 'system' },
      { content: 'one', role: 'user' },
    ];
    const { paid } = await run(withOptions({ headers, body: { messages } }), ['one'], {
      env: { OPENAI_API_KEY: 'new' },
    });
    expect(paid).toBe(0);
  });

  test('with no key, until a request is new', async () => {
    const { run } = await project();
    const code = app(undefined, "if (!process.env.OPENAI_API_KEY) throw new Error('no key');");
    const first = await run(code, ['one'], { env: { LLM_KEY: KEY } });
    const { outputs, paid } = await run(code, ['one', 'two'], { env: { OPENAI_API_KEY: '', LLM_KEY: '' } });
    expect([paid, ...outputs]).toEqual([
      0,
      first.outputs[0],
      { failure: 'no_key', message: expect.stringContaining('is empty') },
    ]);
  });
});

describe('replay hides nothing', () => {
  const schema = (...names) => ({
    body: { response_format: { properties: Object.fromEntries(names.map((name) => [name, {}])) } },
  });

  test.each([
    ['an unknown header', {}, { headers: { 'x-route': 'small' } }],
    ['a parameter', {}, { body: { temperature: 0 } }],
    ['the query', {}, { path: '/chat/completions?api-version=2' }],
    ['another variable for the key', {}, { headers: { authorization: 'Bearer undefined' } }],
    ["the order of a schema's fields", schema('reason', 'score'), schema('score', 'reason')],
  ])('%s makes a new request', async (_, before, after) => {
    const { run } = await project();
    await run(withOptions(before));
    expect((await run(withOptions(after))).paid).toBe(1);
  });

  test.each([
    ['an address that is no known provider', { replay: undefined }, {}, 'address'],
    ['replay: false', { replay: false }, {}, undefined],
    ['a hosted tool', {}, { tools: [{ type: 'web_search' }] }, 'state'],
  ])('%s is seen and not replayed', async (_, options, body, cause) => {
    const { run } = await project(undefined, options);
    await run(withOptions({ body }));
    const { paid, answer } = await run(withOptions({ body }));
    expect([paid, answer.tokens, answer.calls.sent, answer.calls.limit?.cause]).toEqual([1, 1100, undefined, cause]);
  });

  test.each([
    ['https://api.openai.com/v1/responses', { tools: [{ type: 'function', name: 'f' }] }, undefined],
    ['https://api.anthropic.com/v1/messages', { tools: [{ name: 'f', input_schema: {} }] }, undefined],
    ['https://generativelanguage.googleapis.com/v1beta', { tools: [{ functionDeclarations: [] }] }, undefined],
    ['https://generativelanguage.googleapis.com/v1beta', { tools: [{ googleSearch: {} }] }, 'state'],
    ['https://api.openai.com/v1/responses', { prompt: { id: 'pmpt_1' } }, 'state'],
    ['https://api.openai.com/v1/responses', { conversation: 'conv_1' }, 'state'],
    ['https://api.openai.com.example.test/v1', {}, 'address'],
    ['https://api.openai.com:8443/v1', {}, 'address'],
    ['https://shop.openai.azure.com/openai/v1', {}, 'address'],
  ])('%s with %j is limited by: %s', (address, body, cause) => {
    expect(replayLimit(new URL(address), body, false)?.cause).toBe(cause);
  });

  test('a fresh run replays nothing', async () => {
    const { run } = await project();
    await run();
    expect((await run(app(), ['one'], { fresh: true })).paid).toBe(1);
  });

  test('a call that is tied to no case is replayed in first trials only', async () => {
    const { run } = await project();
    const code = app('return loaded;', "const loaded = await chat('Index.', 'all');");
    const first = await run(code);
    const second = await run(code);
    expect([second.paid, second.answer.calls.sent, second.answer.cost_usd]).toEqual([
      0,
      first.answer.calls.sent,
      undefined,
    ]);
    const retry = await run(code, [{ input: 'one', sample: 'retry' }]);
    expect([retry.paid, retry.answer.calls.sent]).toEqual([1, undefined]);
  });

  test('a timeout that is now too short shows, for a call and for a whole case', async () => {
    const { run } = await project(({ body }) => sleep(body.messages[1].content === 'slow' ? 900 : 400));
    const steps = (init) =>
      app(
        `const init = ${init}; await chat('Plan.', input, init); if (input === 'long') for (const step of 'abc') await chat(step, input, init); return 'done';`,
      );
    await run(steps('{}'), ['slow', 'long']);
    expect((await run(steps('{ signal: AbortSignal.timeout(700) }'), ['slow'])).answer.failure).toBe('crashed');
    expect((await run(steps('{ signal: AbortSignal.timeout(1300) }'), ['long'])).answer.failure).toBe('crashed');
  });

  test('latency is never lower for it', async () => {
    const { run } = await project(() => sleep(400));
    const cases = ['one', 'two', 'three'];
    const code = app("return chat('Help.', await chat('Plan.', input));");
    await run(code, cases);
    for (const answer of (await run(code, cases)).answers) expect(answer.latency_ms).toBeGreaterThanOrEqual(800);
  });

  test('a call that is rejected after replayed ones has its case run again, with no replay', async () => {
    let known = new Set();
    const { run } = await project(({ body }) => {
      if (body.previous_response_id && !known.has(body.previous_response_id)) return { status: 400, body: {} };
      const id = `resp_${Math.random()}`;
      known.add(id);
      return { body: completion({ content: id }) };
    });
    const chained = (system) =>
      app(`return chat('${system}', input, { body: { previous_response_id: await chat('Plan.', input) } });`);
    await run(chained('Help.'));
    known = new Set();
    const { paid, answer } = await run(chained('Please help.'));
    expect([paid, answer.output]).toEqual([3, expect.stringMatching(/^resp_/)]);
  });
});

test('the store holds no key and no request, even where the reply repeats them', async () => {
  const passage = 'A private passage, “quoted”.';
  const { run, store } = await project(({ body }) => ({
    headers: { 'set-cookie': 'session=1' },
    body: { ...completion({ content: 'Done.' }), instructions: body.messages[0].content, echo: KEY },
  }));
  const code = app(
    `return (await (await post({ model: 'm', messages: [{ content: '${passage}' }] })).json()).instructions;`,
  );
  await run(code);
  const files = fs
    .readdirSync(store)
    .map((name) => fs.readFileSync(`${store}/${name}`, 'utf8'))
    .join();
  const bodies = [...files.matchAll(/"body":"([^"]+)"/g)].map(([, body]) => inflateSync(Buffer.from(body, 'base64')));
  expect(bodies.join()).toContain('Done.');
  expect(files + bodies).not.toMatch(new RegExp(`private passage|${KEY}|session`));
  expect(await run(code)).toMatchObject({ paid: 0, outputs: [passage] });
});
