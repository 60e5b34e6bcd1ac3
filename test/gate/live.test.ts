import fs from 'node:fs';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { commit, git, jsonl, repo, scratch, write } from '../support/repo.js';
import { changes } from '../support/suites.js';

const CHECK = ['check', '--base', 'main'];

/** An application whose answer to case `n` on its `run`th start is the expression `output`. Runs are counted in `log`. */
const app = (log, output) => `
const fs = require('node:fs');
let run = 0;
for (;;) try { fs.mkdirSync(${JSON.stringify(log)} + '/' + run); break; } catch { run++; }
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, input: n } = JSON.parse(line);
  console.log(JSON.stringify({ id, output: ${output} }));
});`;

const suite = {
  cases: 'cases.jsonl',
  schema: { type: 'object' },
  target: { command: 'node app.cjs', inputs: ['app.cjs'] },
};
const project = (size, log, output = '{ n }') => ({
  'app.eval.yml': suite,
  'cases.jsonl': jsonl(Array.from({ length: size }, (_, n) => ({ id: `case-${n}`, input: n }))),
  'app.cjs': app(log, output),
});

test('a case that the target now always breaks is confirmed with new outputs, and free on a re-run', async () => {
  const [log, store] = [scratch(), scratch()];
  const folder = repo(project(3, scratch()), project(3, log, "n === 1 ? 'oops' : { n }"));
  const { code, suite } = await cli(folder, CHECK, { store });
  expect([code, changes(suite, 'regressed')]).toEqual([1, ['case-1']]);
  expect(suite.cases[1].confirmation.summary).toBe('failed 6 of 6 retries; base passed 6 of 6');
  expect(git(folder, 'worktree', 'list').split('\n')).toHaveLength(1);
  expect((await cli(folder, CHECK, { store })).code).toBe(1);
  expect(fs.readdirSync(log)).toHaveLength(7);
});

test('one unlucky output does not block', async () => {
  const head = project(3, scratch(), "n === 1 && run === 0 ? 'oops' : { n }");
  const { code, suite } = await cli(repo(project(3, scratch()), head), CHECK);
  expect([code, changes(suite, 'unconfirmed')]).toEqual([0, ['case-1']]);
});

test('a target that breaks the schema one time in ten, in no case reliably, is caught by the pass rate', async () => {
  const head = project(40, scratch(), "(n + run) % 10 === 0 ? 'oops' : { n }");
  const { suite } = await cli(repo(project(40, scratch()), head), CHECK);
  expect(suite.findings).toMatchObject([{ rule: 'drop', title: 'the pass rate dropped' }]);
});

test("a change outside the target's inputs runs nothing", async () => {
  const log = scratch();
  const { suite } = await cli(repo(project(3, log), { 'notes.txt': 'unrelated' }), CHECK);
  expect([suite.kind, fs.readdirSync(log)]).toEqual(['untouched', []]);
});

test('a target that crashes is an error, not a regression', async () => {
  const { code } = await cli(repo(project(3, scratch()), { 'app.cjs': 'process.exit(1)' }), CHECK);
  expect(code).toBe(3);
});

test('saved outputs replay, and a filtered run keeps the other rows', async () => {
  const folder = repo(project(3, scratch()));
  const live = await cli(folder, ['run', '--save-outputs']);
  commit(folder, { 'app.cjs': app(scratch(), '{ n, again: true }') });
  await cli(folder, ['run', '--case', 'case-2', '--save-outputs', 'app.outputs.jsonl']);
  write(folder, { 'app.eval.yml': { ...suite, target: undefined, outputs: 'app.outputs.jsonl' } });
  const replayed = await cli(folder, ['run']);
  expect(replayed.suite.outcome_hash).toBe(live.suite.outcome_hash);
  expect(replayed.suite.cases.map(({ head }) => head.output)).toEqual(['{"n":0}', '{"n":1}', '{"n":2,"again":true}']);
});

test.each([
  ['a check that head adds', 'drop', {}, { checks: [{ type: 'json_path', path: 'n' }] }],
  ['a rule that head drops', 'loosened', { schema: { type: 'object', required: ['n'] } }, {}],
])('rare failures of %s are still caught, and can be waived', async (_, rule, before, after) => {
  const base = { ...project(40, scratch()), 'app.eval.yml': { ...suite, ...before } };
  const head = {
    ...project(40, scratch(), '(n + run) % 10 === 0 ? {} : { n }'),
    'app.eval.yml': { ...suite, ...after },
  };
  const [folder, store] = [repo(base, head), scratch()];
  const { findings, waivers } = (await cli(folder, CHECK, { store })).suite;
  expect(findings.map((finding) => finding.rule)).toEqual([rule]);
  const accept = waivers.map((waiver) => ({ ...waiver, reason: 'Intended.' }));
  write(folder, { 'app.eval.yml': { ...suite, ...after, accept } });
  expect((await cli(folder, CHECK, { store })).code).toBe(0);
});

test('when only base crashes, the error says how to go on', async () => {
  const fixed = project(2, scratch());
  const { code, log } = await cli(repo({ ...fixed, 'app.cjs': 'process.exit(1)' }, fixed), CHECK);
  expect([code, log]).toEqual([3, expect.stringContaining('change: base')]);
});
