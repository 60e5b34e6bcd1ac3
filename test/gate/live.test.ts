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

test('a fix counts once retries confirm it, and a lucky pass is noise', async () => {
  const failing = project(12, scratch(), "n < 2 ? 'oops' : { n }");
  const head = project(12, scratch(), "n === 1 && run > 0 ? 'oops' : { n }");
  const { suite, markdown, log } = await cli(repo(failing, head), CHECK);
  expect(changes(suite, 'fixed')).toEqual(['case-0']);
  for (const view of [markdown, log]) expect(view).toMatch(/1 fixed · 1 within noise \(1 up\) · 10 the same/);
  expect(markdown).toMatch(
    /could have missed a fall of up to \d+ points in the pass rate\. About \d+ cases would halve/,
  );
});

test('a flip that head repeats in some retries is unproven, and not acquitted', async () => {
  const head = project(3, scratch(), "n === 1 && [0, 1, 5].includes(run) ? 'oops' : { n }");
  const { code, suite, markdown } = await cli(repo(project(3, scratch()), head), CHECK);
  expect([code, suite.cases[1].confirmation.outcome]).toEqual([0, 'inconclusive']);
  expect(markdown).toContain('1 unproven');
  expect(markdown.split('<details>')[0]).toMatch(/\*\*Unproven\*\*.*failed \d+ of \d+ retries/s);
});

test('the offered command selects what the run did', async () => {
  const folder = repo(project(3, scratch()), project(3, scratch(), "n === 1 ? 'oops' : { n }"));
  const { markdown } = await cli(folder, [...CHECK, 'app.eval.yml', '--case', 'case-1']);
  expect(markdown).toContain('rubric-gate accept app.eval.yml --base main --case case-1 --reason');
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

test('a head that crashes on every case, where base answers, is a regression', async () => {
  const { code, suite } = await cli(repo(project(3, scratch()), { 'app.cjs': 'process.exit(1)' }), CHECK);
  expect([code, suite.cases[0].head.score, suite.errors]).toEqual([1, null, []]);
  expect(suite.cases[0].confirmation.summary).toBe('');
});

test('a crash that does not recur is no regression, and not green either', async () => {
  const head = project(3, scratch(), 'n === 1 && run === 0 ? null : { n }');
  expect((await cli(repo(project(3, scratch()), head), CHECK)).code).toBe(3);
});

test('mending a case that crashes on base is a fix', async () => {
  const { code, suite } = await cli(
    repo(project(3, scratch(), 'n === 1 ? null : { n }'), project(3, scratch())),
    CHECK,
  );
  expect([code, changes(suite, 'fixed')]).toEqual([0, ['case-1']]);
});

test.each([1, 6])('a setting of the job that breaks %i cases on both sides is no verdict', async (broken) => {
  const output = `process.env.SMALL && n < ${broken} ? 'oops' : { n }`;
  const [folder, store] = [repo(project(12, scratch(), output)), scratch()];
  await cli(folder, ['run'], { store });
  commit(folder, project(12, scratch(), output));
  const { code, suite } = await cli(folder, CHECK, { store, env: { SMALL: '1' } });
  expect([code, suite.cases[0].flaky]).toEqual([3, undefined]);
  expect(suite.errors[0].message).toContain(`passed 12 of 12 cases when it was recorded, and passes ${12 - broken}`);
});

test('both applications answer both versions of an edited question', async () => {
  const base = project(2, scratch(), "n < 5 ? { n } : 'oops'");
  const asking = (...inputs) => ({ 'cases.jsonl': jsonl(inputs.map((input, n) => ({ id: `case-${n}`, input }))) });
  expect((await cli(repo(base, asking(9, 1)), CHECK)).code).toBe(0);
  const hiding = { ...project(2, scratch(), "n > 0 ? { n } : 'oops'"), ...asking(2, 1) };
  expect((await cli(repo(base, hiding), CHECK)).code).toBe(1);
});

test.each([
  ['fewer inputs', { target: { ...suite.target, inputs: ['app.cjs'] } }, 'inputs'],
  ['saved outputs in its place', { target: undefined, cases: [{ id: 'case-0', input: 0, output: {} }] }, 'target'],
])('a target with %s needs a waiver', async (_, edit, change) => {
  const wide = { ...suite, target: { ...suite.target, inputs: ['app.cjs', 'prompt.txt'] } };
  const base = { ...project(1, scratch()), 'app.eval.yml': wide, 'prompt.txt': 'Be kind.' };
  const result = await cli(repo(base, { 'app.eval.yml': { ...suite, ...edit } }), CHECK);
  expect([result.code, result.suite.waivers]).toEqual([1, [{ change }]]);
});

test('a rare critical failure blocks, unless base has it as often', async () => {
  const guarded = {
    ...suite,
    schema: undefined,
    checks: [{ type: 'forbidden_phrases', phrases: 'refund' }],
    gate: { critical_tags: ['safety'] },
  };
  // Every fourth start, so that no count depends on chance.
  const side = (output) => ({
    ...project(1, scratch(), output),
    'app.eval.yml': guarded,
    'cases.jsonl': jsonl([{ id: 'risky', input: 0, tags: ['safety'] }]),
  });
  const sometimes = (turn) => side(`run % 4 === ${turn} ? 'refund' : 'no'`);
  const rare = await cli(repo(side("'no'"), sometimes(3)), CHECK);
  expect([rare.code, rare.suite.direction, rare.suite.cases[0].critical]).toEqual([1, 'worse', true]);
  expect((await cli(repo(sometimes(1), sometimes(3)), CHECK)).code).toBe(0);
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
  expect(findings.map((finding) => finding.rule)).toContain(rule);
  const accept = waivers.map((waiver) => ({ ...waiver, reason: 'Intended.' }));
  write(folder, { 'app.eval.yml': { ...suite, ...after, accept } });
  expect((await cli(folder, CHECK, { store })).code).toBe(0);
});

test('when only base crashes, the error says how to go on', async () => {
  const fixed = project(2, scratch());
  const { code, log } = await cli(repo({ ...fixed, 'app.cjs': 'process.exit(1)' }, fixed), CHECK);
  expect([code, log]).toEqual([3, expect.stringContaining('change: base')]);
});

test('failures that base stored during an outage do not pass for fixes', async () => {
  const [folder, store] = [repo(project(4, scratch(), "process.env.DOWN ? 'oops' : { n }")), scratch()];
  await cli(folder, ['run'], { store, env: { DOWN: '1' } });
  commit(folder, project(4, scratch(), "n === 0 ? 'oops' : { n }"));
  expect(changes((await cli(folder, CHECK, { store })).suite, 'regressed')).toEqual(['case-0']);
});
