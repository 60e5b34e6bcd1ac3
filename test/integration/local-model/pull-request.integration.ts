// A real model, served by llama.cpp on loopback. LOCAL_MODEL names a GGUF file; `llama-server` is on the PATH.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { cli } from '../../support/cli.js';
import { jsonl, repo, scratch } from '../../support/repo.js';

const { LOCAL_MODEL = '', LLAMA_SERVER = 'llama-server', LLAMA_THREADS = '1' } = process.env;
const env = { JUDGE_BASE_URL: '', TARGET_BASE_URL: '' };
let stop = () => {};

beforeAll(async () => {
  if (!fs.existsSync(LOCAL_MODEL)) throw new Error('Set LOCAL_MODEL to a GGUF file. See bench/local-judge.md.');
  const probe = net.createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');

  const flags = [
    '--host',
    '127.0.0.1',
    '--port',
    port,
    '--ctx-size',
    1024,
    '--parallel',
    1,
    '--threads',
    LLAMA_THREADS,
  ];
  const server = spawn(LLAMA_SERVER, ['--model', LOCAL_MODEL, ...flags].map(String), { stdio: 'ignore' });
  await once(server, 'spawn');
  stop = () => server.kill();
  await vi.waitFor(async () => expect((await fetch(`http://127.0.0.1:${port}/health`)).ok).toBe(true), {
    timeout: 120_000,
    interval: 500,
  });
  env.JUDGE_BASE_URL = `http://127.0.0.1:${port}/v1`;
  env.TARGET_BASE_URL = env.JUDGE_BASE_URL;
});
afterAll(() => stop());

const suite = {
  cases: 'cases.jsonl',
  judge: { model: 'local', temperature: 0, max_tokens: 150, timeout: 300 },
  checks: [{ type: 'contains', value: 'Sorry', not: true }],
  rubric: {
    pass_threshold: 0,
    criteria: [
      { id: 'correct', weight: 1, scale: 'likert_1_5', description: 'Does the output answer the question correctly?' },
    ],
  },
};
const cases = (france, japan) =>
  jsonl([
    { id: 'france', input: 'What is the capital of France?', output: france },
    { id: 'japan', input: 'What is the capital of Japan?', output: japan },
  ]);

// A model this small judges poorly, so the tests assert nothing about which score it gives.
test('judges a pull request with no key, weights its scores, and repeats the verdict for free', async () => {
  const folder = repo(
    { 'capitals.eval.yml': suite, 'cases.jsonl': cases('Paris.', 'Tokyo.') },
    { 'cases.jsonl': cases('Sorry, no idea.', 'It is Tokyo (東京).') },
  );
  const store = scratch();
  const first = await cli(folder, ['check', '--base', 'main'], { env, store });
  expect([first.report.status, first.suite.errors]).toEqual(['regression', []]);
  expect(first.markdown).toContain('france');
  expect(first.suite.judge).toMatchObject({
    answered_by: [expect.stringContaining(path.basename(LOCAL_MODEL))],
    methods: ['weighted'],
  });

  const { base, head } = first.suite.cases.find(({ id }) => id === 'japan');
  for (const { raw, reason } of [base.criteria.correct, head.criteria.correct]) {
    expect(raw).toSatisfy((score) => score > 1 && score < 5 && !Number.isInteger(score));
    expect(reason).not.toBe('');
  }
  expect(first.report.usage).toMatchObject({
    cost_usd: null,
    input_tokens: expect.toSatisfy((tokens) => tokens > 300),
  });

  const again = await cli(folder, ['check', '--base', 'main'], { env, store });
  expect([again.report.usage.calls, again.suite.cases]).toEqual([0, first.suite.cases]);
});

test('a prompt that overflows the context window is an error, not a score', async () => {
  const folder = repo({ 'capitals.eval.yml': suite, 'cases.jsonl': cases('Paris. '.repeat(1500), 'Tokyo.') });
  const { report, suite: result } = await cli(folder, ['run', '--case', 'france'], { env });
  expect([report.status, result.errors]).toEqual([
    'error',
    [{ message: expect.stringContaining('too long'), cases: ['france'] }],
  ]);
});

describe.each(['chat', 'responses', 'anthropic'])('with api: %s', (api) => {
  const cap = api === 'responses' ? 'max_output_tokens' : 'max_tokens';
  const run = (input) => {
    const target = { prompt: 'prompt.txt', model: 'local', api, params: { temperature: 0, [cap]: 16 } };
    const files = {
      'capitals.eval.yml': { cases: [{ id: 'france', input }], target, checks: [{ type: 'contains', value: 'Paris' }] },
      'prompt.txt': 'Answer in one sentence.',
    };
    return cli(repo(files), ['run'], { env });
  };

  test('a prompt target is answered', async () => {
    const { report } = await run('What is the capital of France?');
    expect(report).toMatchObject({ status: 'pass', usage: { calls: 1, target: { calls: 1 } } });
    expect(report.usage.input_tokens).toBeGreaterThan(10);
  });

  test('a prompt target that overflows the window is told so', async () => {
    const { report, markdown } = await run('Paris. '.repeat(1500));
    expect([report.status === 'pass', markdown]).toEqual([false, expect.stringContaining('too long')]);
  });
});
