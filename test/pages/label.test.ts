import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { labelFileText, parseLabelFile } from '../../src/report/label/label-file.js';
import { invoke } from '../support/cli.js';
import { write } from '../support/repo.js';
import { serve } from '../support/servers.js';
import { judgedSuite, marked, rows, rubric } from '../support/suites.js';
import { CASES, project } from './label-project.js';
import { readPage } from './read-page.js';

const itemsOf = ({ html }) => readPage(html).data.items;
const idsOf = (result) => itemsOf(result).map(({ caseId }) => caseId);

/** Saves the page's rows as its download would, each with a pass. */
function adopt(folder, result, suite = {}) {
  const labelled = itemsOf(result).map(({ row }) => ({ ...row, labels: { verdict: 'pass' } }));
  const files = { 'app.labels.jsonl': labelFileText(labelled) };
  write(folder, { ...files, 'app.eval.yml': { ...judgedSuite, ...suite, calibration: 'app.labels.jsonl' } });
}

test('it picks failures and near misses as well as passes, in no telling order', async () => {
  const scores = { 0: 1, 1: 1, 2: 1, 3: '4,3', 4: '4,3', 5: '4,3' };
  const { label } = await project(rows(36, scores));
  const picked = itemsOf(await label('--count', '9')).map(({ judged }) => judged.score);
  expect(picked.toSorted()).toEqual(expect.arrayContaining([0, 0.65, 1]));
  expect(picked.filter((score) => score < 1).length).toBeGreaterThanOrEqual(5);
  expect(picked).toHaveLength(9);
  expect(picked).not.toEqual(picked.toSorted());
});

test('a row gives the judge just what the case gave it', async () => {
  const own = [
    { id: 'sentences', input: 'Hi', output: marked(1), criteria: ['It greets the user.'] },
    { id: 'own-rubric', input: 'Hey', output: marked(3), rubric: { ...rubric, pass_threshold: 0.4 } },
    { id: 'calls', input: 'Go', output: marked(5), tool_calls: [{ name: 'go', arguments: { to: 'Oslo' } }] },
  ];
  const { folder, judge, label, calibrate } = await project([...CASES, ...own]);
  adopt(folder, await label());
  const asked = judge.requests.length;
  const { code, suite } = await calibrate();
  expect([code, suite.calibration.cases, judge.requests.length]).toEqual([0, 6, asked]);
});

test("a row is read by its own names, whatever the suite's columns", async () => {
  const columns = { input: 'question', expected: 'output', output: 'prediction' };
  const cases = [{ id: 'a', question: 'Hi', output: 'A greeting.', prediction: marked(5) }];
  const { folder, label, calibrate } = await project(cases, { columns });
  adopt(folder, await label(), { columns });
  const [item] = (await calibrate()).suite.labelled;
  expect([item.expected, item.head.output]).toEqual(['A greeting.', marked(5)]);
});

test("outputs come from the suite's target", async () => {
  const origin = await serve((_, { input }) => ({ body: { output: `Live ${input} [[5]]` } }));
  const { label } = await project(
    [{ id: 'a', input: 'Hi' }],
    { target: { url_env: { base: 'APP_URL', head: 'APP_URL' } } },
    {},
    { APP_URL: origin },
  );
  const result = await label();
  expect(itemsOf(result)[0].row.output).toBe('Live Hi [[5]]');
});

test('nothing masked reaches the page, and no answer is altered', async () => {
  const cases = [
    { id: 'in-input', input: 'I am ann@corp.io', context: ['Ask bob@corp.io'], output: marked(5) },
    { id: 'in-output', input: 'Who?', output: `cat@corp.io ${marked(5)}` },
    { id: 'key', input: 'Key?', output: `test-judge-key ${marked(5)}` },
  ];
  const result = await (await project(cases, { checks: [{ type: 'no_pii' }] })).label();
  expect(result.html).not.toMatch(/corp\.io|test-judge-key/);
  expect(itemsOf(result).map(({ row }) => [row.input, row.output])).toEqual([['I am [masked]', marked(5)]]);
  expect(result.stdout.match(/Left out 1 case/g)).toHaveLength(2);
});

test('a second round offers only new outputs, and carries the earlier labels', async () => {
  const { folder, label } = await project(rows(5));
  const first = await label('--count', '3');
  adopt(folder, first);
  const second = await label();
  expect([...idsOf(first), ...idsOf(second)].sort()).toEqual(rows(5).map(({ id }) => id));
  expect(readPage(second.html).data.earlier).toHaveLength(3);
  expect(idsOf(await label('--case', idsOf(first)[0]))).toEqual([idsOf(first)[0]]);
});

test('an output that the judge fails on can still be labelled', async () => {
  const result = await (await project(rows(1, { 0: 'down' }))).label();
  expect(result.stdout).toContain('The judge gave no answer for 1 output');
  expect(itemsOf(result)[0].judged).toBeUndefined();
});

test('it refuses to replace another file, to guess among suites, or to label without a rubric', async () => {
  const { folder, run, label } = await project(rows(1), {}, { 'other.eval.yml': judgedSuite });
  expect(await run('label', 'app', '--out', 'cases.jsonl')).toMatchObject({ code: 2, stderr: /left alone/ });
  expect((await label()).stderr).toContain('Name one suite to label: app.eval.yml and other.eval.yml');
  write(folder, { 'app.eval.yml': { cases: 'cases.jsonl', checks: [{ type: 'contains', value: 'a' }] } });
  expect((await label('app')).stderr).toContain('none of these cases has a rubric');
});

test('a dry run calls and writes nothing', async () => {
  const { folder, judge } = await project(rows(4));
  const { code, stdout } = await invoke(folder, ['label', '--dry-run'], judge.env);
  expect([code, judge.requests.length, fs.existsSync(path.join(folder, 'rubric-label.html'))]).toEqual([0, 0, false]);
  expect(stdout).toContain('it would take 4 calls');
});

test('a file is merged whole or not at all', () => {
  const row = '{"id":"a","labels":{"verdict":"pass"},"note":"kept"}';
  expect(parseLabelFile(`\ufeff${row}\r\n\r\n`)).toEqual({ rows: [JSON.parse(row)] });
  expect(parseLabelFile(`${row}\n{"id":"b"}`).error).toContain('line 2');
  expect(parseLabelFile('{"id":"a","labels":{},"output":[12345678901234567891]}').rows[0].output).toBe(
    '[12345678901234567891]',
  );
  expect(parseLabelFile(`${row}\n${row}`).error).toContain('repeats an id');
});
