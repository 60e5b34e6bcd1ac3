import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { cli, invoke } from '../support/cli.js';
import { repo } from '../support/repo.js';
import { FILES, RUBRIC } from './fixture.js';

test.each([[[]], [['replies']], [['replies.eval.yml']], [['rubric.yml']]])(
  'JSON from %j is the rubric',
  async (named) => {
    const { code, stdout } = await invoke(repo(FILES), ['export', ...named]);
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toEqual(RUBRIC);
  },
);

test('promptfoo gets an assertion for each criterion, and we say what it cannot express', async () => {
  const { stdout, stderr } = await invoke(repo(FILES), ['export', '--format', 'promptfoo']);
  const { threshold, options, assert } = parse(stdout);
  expect([threshold, options.provider]).toEqual([0.7, 'openai:chat:gpt-4.1-mini']);
  expect(assert).toMatchObject(RUBRIC.criteria.map(({ id, weight }) => ({ type: 'llm-rubric', metric: id, weight })));
  expect(assert[0].value).toMatch(
    /Find the rule[\s\S]*thirty days[\s\S]*3: Omits a condition[\s\S]*\(level - 1\) \/ 4/,
  );
  expect(assert[2].value).not.toMatch(/thirty days|input/);
  expect(stderr).toMatch(/rubric.yml:\d+:\d+: warning: criterion "accuracy": min \(3\) is left out/);
  expect(stderr).toMatch(/without 1 check/);
});

test("DeepEval's bands fit 0 to 10, stay apart and cover both ends", async () => {
  const { stdout, stderr } = await invoke(repo(FILES), ['export', 'rubric.yml', '--format', 'deepeval']);
  const bands = stdout
    .split('GEval(')
    .slice(1)
    .map((metric) => metric.match(/(?<=score_range=\().+?(?=\))/g));
  expect(bands).toEqual([
    ['1, 1', '3, 3', '5, 5'],
    ['0, 0', '1, 7', '8, 10'],
    ['0, 0', '1, 1'],
  ]);
  expect(stdout).toContain('None of it. Or: A word of it.');
  expect(stderr).toMatch(/has no weights[\s\S]*percentage became 0 to 10/);
});

test('a decision tree becomes instructions, and that is said', async () => {
  const tree = { ask: 'Is a date given?', yes: 'pass', no: 'fail' };
  const folder = repo({
    'r.yml': { pass_threshold: 1, criteria: [{ id: 'dated', weight: 1, scale: 'pass_fail', tree }] },
  });
  const { stdout, stderr } = await invoke(folder, ['export', 'r.yml', '--format', 'promptfoo']);
  expect(parse(stdout).assert[0].value).toContain('Is a date given?\n- If yes: The level is pass.');
  expect(stderr).toContain('decision tree became instructions');
});

test('--out picks the format by its extension, and replaces a file only when forced', async () => {
  const folder = repo({ ...FILES, 'metrics.py': 'mine' });
  const read = () => fs.readFileSync(path.join(folder, 'metrics.py'), 'utf8');
  expect([(await invoke(folder, ['export', '--out', 'metrics.py'])).code, read()]).toEqual([2, 'mine']);
  expect((await cli(folder, ['export', '--out', 'metrics.py', '--force'])).report.files).toEqual(['metrics.py']);
  expect(read()).toContain('GEval(');
});

test.each([
  [{ ...FILES, 'rubric.yml': { ...RUBRIC, pass_threshold: 7 } }, ['rubric.yml'], /threshold-range/],
  [{ ...FILES, 'rubric.yml': { ...RUBRIC, pass_threshold: 7 } }, [], /threshold-range/],
  [{ ...FILES, 'other.eval.yml': FILES['replies.eval.yml'] }, [], /Name the suite/],
  [
    { 'a.eval.yml': { ...FILES['replies.eval.yml'], rubric: undefined, context: undefined } },
    [],
    /no rubric to export/,
  ],
  [FILES, ['nothing'], /No suite matches/],
])('what cannot be exported is refused: %#', async (files, named, message) => {
  const { code, log } = await invoke(repo(files), ['export', ...named]);
  expect(log).toMatch(message);
  expect(code).toBe(2);
});

test.each([
  ['retrieval_context', { context: null, retrieval_context: ['A passage.'] }, ['RETRIEVAL_CONTEXT']],
  ['context', { context: ['A passage.'] }, ['CONTEXT']],
  ['both', { context: ['A passage.'], retrieval_context: ['Another.'] }, ['CONTEXT', 'RETRIEVAL_CONTEXT']],
])('DeepEval is asked for the passages that the cases have: %s', async (_, passages, params) => {
  const cases = [{ input: 'Why?', actual_output: 'Because.', ...passages }];
  const suite = { judge: 'm', rubric: { pass_threshold: 0.5, criteria: [{ use: 'faithfulness', weight: 1 }] } };
  for (const files of [
    { 's.eval.yml': { ...suite, cases } },
    { 's.eval.yml': { ...suite, cases: 'c.json' }, 'c.json': cases },
  ]) {
    const { stdout } = await invoke(repo(files), ['export', '--format', 'deepeval']);
    expect(stdout.match(/(?<=SingleTurnParams\.)\w+/g)).toEqual(['INPUT', 'ACTUAL_OUTPUT', ...params]);
  }
});

test('a ready-made criterion is exported whole, with the evidence that it needs', async () => {
  const folder = repo({ 'r.yml': { pass_threshold: 0.5, criteria: [{ use: 'context_recall', weight: 1 }] } });
  const exported = async (format) => (await invoke(folder, ['export', 'r.yml', '--format', format])).stdout;
  expect(await exported('deepeval')).toMatch(/Does the context hold[\s\S]*EXPECTED_OUTPUT, SingleTurnParams.CONTEXT/);
  expect(parse(await exported('promptfoo')).assert[0].value).toMatch(/Does the context hold[\s\S]*\n5: /);
});
