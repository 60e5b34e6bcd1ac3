import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { app, CLIENT, completion, KEY, startProvider } from '../calls/support.js';
import { cli } from '../support/cli.js';
import { repo, scratch, write } from '../support/repo.js';

const cases = ['a', 'b', 'c'].map((id) => ({ id, input: `question ${id}`, expected: 'ok', tags: [`Tag-${id}`] }));
const suite = (target, more = {}) => ({
  's.eval.yml': { target: { replay: true, ...target }, checks: ['equals'], cases, ...more },
});
const command = `${CLIENT}
import readline from 'node:readline';
console.log('> app@1.0.0 answer'); // As "npm run" does.
for await (const line of readline.createInterface({ input: process.stdin })) {
  const { id, input } = JSON.parse(line);
  console.error('looking up ann@example.com with', process.env.OPENAI_API_KEY);
  console.log(JSON.stringify({ id, output: await chat('Private passage on ann@example.com', input) }));
}`;
const PROGRAMS = {
  function: {
    target: { function: 'app.mjs' },
    code: app(
      "console.log('looking up ann@example.com with', process.env.OPENAI_API_KEY); return chat('Private passage on ann@example.com', input);",
    ),
  },
  command: { target: { command: 'node app.mjs' }, code: command },
};
const saying = (content) => startProvider(() => ({ body: completion({ content: content() }) }));
const ids = ({ suite }) => suite.cases.map(({ id }) => id);

describe.each(Object.entries(PROGRAMS))('a %s', (_kind, { target, code }) => {
  test('--repeat makes new trials each time, and one failure fails the case', async () => {
    let calls = 0;
    const { env, requests } = await saying(() => (calls++ % 4 === 0 ? 'wrong' : 'ok'));
    const [folder, store] = [repo({ ...suite(target), 'app.mjs': code }), scratch()];
    for (const paid of [4, 8]) {
      const result = await cli(folder, ['run', '--case', 'a', '--repeat', '4'], { env, store });
      expect([result.code, requests.length]).toEqual([1, paid]);
      expect(result.stdout).toContain('3 of 4 passed');
      expect(result.suite.cases).toMatchObject([{ head: { output: 'wrong' }, repeats: { trials: 4, passed: 3 } }]);
    }
  });

  test("--verbose gives a conversation every turn's log and calls", async () => {
    const { env } = await saying(() => 'ok');
    const talk = { user: 'scripted', cases: [{ id: 'a', user_turns: ['Hello', 'Goodbye'], expected: 'ok' }] };
    const result = await cli(repo({ ...suite(target, talk), 'app.mjs': code }), ['run', '--verbose'], { env });
    const [{ id, transcript, calls, log }] = result.suite.traces;
    expect([id, calls.length]).toEqual(['a', 2]);
    expect(transcript).toBe('user: Hello\nassistant: ok\nuser: Goodbye\nassistant: ok');
    expect(log.match(/looking up/g)).toHaveLength(2);
  });

  test('--verbose shows a stored trial for nothing, masks it, and stores no log or request', async () => {
    const { env, requests } = await saying(() => 'ok');
    const folder = repo({ ...suite(target, { checks: ['equals', 'no_pii'] }), 'app.mjs': code });
    const store = scratch();
    const plain = await cli(folder, ['run'], { env, store });
    const { stdout, report, markdown } = await cli(folder, ['run', '--verbose'], { env, store });
    expect(requests).toHaveLength(3);
    for (const text of [
      'input: question a',
      'output: ok',
      'looking up',
      'Private passage',
      '- role: system',
      'Reply 1, replayed',
    ])
      expect(stdout).toContain(text);
    for (const secret of [KEY, 'ann@example.com']) expect(stdout + JSON.stringify(report)).not.toContain(secret);
    const stored = fs.readdirSync(store).map((name) => fs.readFileSync(path.join(store, name), 'utf8'));
    expect([...stored, markdown, JSON.stringify(plain.report)].join()).not.toMatch(/looking up|Private passage/);
  });
});

describe('--failed', () => {
  const failingOn = (bad) => ({ 'app.mjs': `export default ({ id }) => '${bad}'.includes(id) ? 'no' : 'ok';` });

  test('takes what failed in a check or a run, until nothing is left', async () => {
    const [folder, store] = [repo({ ...suite({ function: 'app.mjs' }), ...failingOn('') }, failingOn('bc')), scratch()];
    const run = (...flags) => cli(folder, ['run', ...flags], { store });
    expect(await run('--failed')).toMatchObject({ code: 2, log: expect.stringContaining('no earlier run of s') });
    await cli(folder, ['check'], { store });
    expect(fs.readFileSync(path.join(store, fs.readdirSync(store).sort()[0]), 'utf8')).toBe('["b","c"]');
    await run('--case', 'a');
    write(folder, failingOn('c'));
    expect(ids(await run('--failed'))).toEqual(['b', 'c']);
    write(folder, failingOn(''));
    expect(ids(await run('--failed'))).toEqual(['c']);
    expect(await run('--failed')).toMatchObject({ code: 0, log: expect.stringContaining('no case failed last time') });
  });
});

test('--tag ignores capitals, and --repeat has a limit', async () => {
  const folder = repo({ ...suite({ function: 'app.mjs' }), 'app.mjs': "export default () => 'ok';" });
  expect(ids(await cli(folder, ['run', '--tag', 'TAG-B']))).toEqual(['b']);
  expect((await cli(folder, ['run', '--repeat', '101'])).code).toBe(2);
});
