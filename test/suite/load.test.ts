import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { SCHEMAS } from '../../src/checks/check-schema.js';
import { ProblemList } from '../../src/load/lint/scope.js';
import { loadSuite } from '../../src/load/load.js';
import { parseDocument } from '../../src/load/syntax/document.js';
import { loadWaiverFiles } from '../../src/load/waiver-files.js';
import { DiskSource } from '../../src/repo/disk.js';
import { RevisionSource } from '../../src/repo/revision.js';
import { git, jsonl, repo, scratch, write } from '../support/repo.js';
import { brief, judged, load, rubric, rules } from './support.js';

const one = { id: 'a', input: 'q', output: 'x' };
const checks = [{ type: 'is_json' }];
const inline = (settings, files) => load({ 's.eval.yml': { cases: [one], checks, ...settings }, ...files });

test('a suite is read with all its files, alike from disk and from git', async () => {
  const folder = repo({
    '[en]/refunds.eval.yml':
      'cases: [cases/*.jsonl, "!cases/old*", { id: c, input: r }]\noutputs: out.csv\ncontext: ../docs/*.md\njudge: m\nrubric: ../r.yml\nschema: s.json\naccept:\n',
    '[en]/cases/1.jsonl': jsonl([{ id: 7, input: 'q', topic: 't' }]),
    '[en]/cases/old.jsonl': 'not read',
    '[en]/out.csv': 'id,output,error\n7,x,\nc,,timed out\n',
    '[en]/s.json': { type: 'object' },
    'docs/policy.md': 'Thirty\r\ndays',
    'r.yml': rubric,
  });
  for (const source of [new DiskSource(folder), new RevisionSource(folder, git(folder, 'rev-parse', 'HEAD'))]) {
    const { suite, problems } = await loadSuite(source, '[en]/refunds.eval.yml', SCHEMAS);
    expect(problems).toEqual([]);
    expect(suite).toMatchObject({
      name: 'refunds',
      judge: { model: 'm' },
      rubric,
      context: [{ path: 'docs/policy.md', text: 'Thirty\ndays' }],
      schema: { path: '[en]/s.json', document: { type: 'object' } },
      gate: { max_flips: 0 },
      accept: [],
    });
    expect(suite.cases).toEqual([
      { id: 'c', input: 'r', error: 'timed out', at: { file: '[en]/refunds.eval.yml', line: 1, column: 39 } },
      {
        id: '7',
        input: 'q',
        output: 'x',
        vars: { topic: 't' },
        at: { file: '[en]/cases/1.jsonl', line: 1, column: 1 },
      },
    ]);
    expect(suite.locate(['rubric', 'pass_threshold'])).toMatchObject({ file: 'r.yml', line: 2, column: 21 });
  }
});

test.each([
  [{ cases: undefined }, 'missing-key', '"cases" is missing'],
  [{ cases: [] }, 'no-cases', 'no cases'],
  [{ cases: 'none/*.csv' }, 'missing-file', 'no file matches "none/*.csv"'],
  [{ cases: '../c.jsonl' }, 'outside-repository', '"../c.jsonl"'],
  [{ context: ['.git/config'] }, 'outside-repository', '".git/config"'],
  [{ context: '../*' }, 'outside-repository', '"../*"'],
  [{ context: '!../*' }, 'outside-repository', '../*'],
  [{ ...judged, rubric: 'gone.yml' }, 'missing-file', '"gone.yml"'],
  [{ schema: 'gone.json' }, 'missing-file', '"gone.json"'],
  [{ checks: [] }, 'nothing-to-measure', 'nothing to measure'],
  [{ checks: undefined, cheks: checks }, 'unknown-key', 'did you mean "checks"?'],
  [{ checks: [{ type: 'field_equal' }] }, 'unknown-check', '"field_equal"; did you mean "fields_equal"?'],
  [
    { checks: [{ type: 'contains', vaule: 'a' }] },
    'unknown-key',
    'check 1: unknown key "vaule"; did you mean "value"?',
  ],
  [{ checks: [{ type: 'regex' }] }, 'missing-key', 'check 1: "pattern" is missing'],
  [{ checks: [{ value: 'a' }] }, 'missing-key', '"type" is missing'],
  [{ checks: [{ type: 'length' }] }, 'invalid-value', 'needs "min" or "max"'],
  [
    {
      checks: [
        { id: 'x', type: 'is_json' },
        { id: 'x', type: 'no_pii' },
      ],
    },
    'duplicate-id',
    'check id "x"',
  ],
  [{ rubric }, 'missing-judge', 'has a rubric'],
  [{ rubric, jugde: { model: 'm' } }, 'unknown-key', 'did you mean "judge"?'],
  [{ rubric, judge: {} }, 'missing-key', '"judge.model" is missing'],
  [{ cases: [{ ...one, criteria: 'Is polite.' }] }, 'missing-judge', 'case "a"'],
  [{ ...judged, cases: [{ ...one, criteria: [{ id: 'b' }] }] }, 'invalid-value', 'case "a", criterion "b"'],
  [{ ...judged, cases: [{ ...one, rubric: { ...rubric, pass_threshold: 7 } }] }, 'threshold-range', 'case "a"'],
  [{ ...judged, cases: [{ ...one, labels: { accuracy: 6 } }] }, 'score-off-scale', '"accuracy" is 6'],
  [{ ...judged, cases: [{ ...one, labels: { acuracy: 4 } }] }, 'unknown-label', 'did you mean "accuracy"?'],
  [{ ...judged, gate: { min_drop: { tones: 0.1, score: 0.1 } } }, 'unknown-criterion', 'did you mean "tone"?'],
  [{ gate: { min_drop: 5 } }, 'invalid-value', '"gate.min_drop" must be at most 1, but is 5'],
  [{ gate: { max_flips: 1.5 } }, 'invalid-value', 'whole number'],
  [{ gate: { mode: 'reprot' } }, 'invalid-value', 'did you mean "report"?'],
  [{ gate: { critical_tags: ['legal'] } }, 'unknown-tag', '"legal"'],
  [{ accept: [{ reason: 'r' }] }, 'waiver-subject', 'waiver 1'],
  [{ accept: [{ cases: ['a'], reason: 'r' }] }, 'unknown-key', 'did you mean "case"?'],
  [{ accept: [{ case: 'a', reason: ' ' }] }, 'invalid-value', '"reason" is empty'],
  [{ cases: [{ id: 'a', input: 'q' }], target: { comand: 'x' } }, 'unknown-key', 'did you mean "command"?'],
  [{ cases: [one, one] }, 'duplicate-id', 'duplicate case id "a", first used on line 3'],
  [{ cases: [{ id: 'a', input: 'q' }] }, 'missing-output', 'case "a"'],
  [{ cases: [{ id: 'a', input: 'q' }], outputs: 'gone.jsonl' }, 'missing-file', '"gone.jsonl"'],
  [{ outputs: [{ id: 'b', output: 'y' }] }, 'unmatched-output', 'case "b"'],
  [{ outputs: [{ id: 'a', output: 'y' }] }, 'conflicting-output', 'case "a"'],
  [{ outputs: [one, one] }, 'duplicate-id', 'output id "a"'],
  [
    { cases: [{ id: 'a', input: 'q', answer: 'x' }], columns: { output: 'anser' } },
    'unknown-column',
    'did you mean "answer"?',
  ],
  [{ checks: [], cases: [one, { ...one, id: 'b', checks }] }, 'unmeasured-case', 'case "a"'],
])('%j gives only %s', async (settings, rule, words) => {
  const { problems } = await inline(settings);
  expect(problems).toMatchObject([{ rule, message: expect.stringContaining(words), fix: expect.stringMatching(/\w/) }]);
});

test('an old waiver may name a case that is gone, and its id stays as typed', async () => {
  const text =
    'cases: [{ id: 1.10, input: q, output: x }]\nchecks: [is_json]\naccept: [{ case: [007, 1.10], reason: r }]';
  const { suite, problems } = await load({ 's.eval.yml': text });
  expect([problems, suite.cases[0].id, suite.accept[0].case]).toEqual([[], '1.10', ['007', '1.10']]);
});

test('files can be read as another version of the suite reads them', async () => {
  const folder = write(scratch(), {
    's.eval.yml': { cases: ['new.jsonl', one], checks, columns: { output: 'good' } },
    'new.jsonl': jsonl([{ id: 'b', good: 'y' }]),
    'old.jsonl': jsonl([{ id: 'c', good: 'y', output: 'z' }]),
  });
  const read = async (reading) => (await loadSuite(new DiskSource(folder), 's.eval.yml', SCHEMAS, reading)).suite;
  expect((await read()).reading).toEqual({ cases: ['new.jsonl'], columns: { output: 'good' } });
  expect((await read({ cases: ['old.jsonl'] })).cases).toMatchObject([one, { id: 'c', output: 'z' }]);
});

test('a missing file suggests the one that is there', async () => {
  const { problems, suite } = await inline({ cases: 'Cases.json' }, { 'cases.jsonl': jsonl([one]) });
  expect([problems[0].fix, suite]).toEqual(['Change it to "cases.jsonl".', undefined]);
});

test('a file of 1.5 GB is refused by its size', async () => {
  const folder = write(scratch(), { 's.eval.yml': { cases: 'c.jsonl', checks }, 'c.jsonl': '' });
  fs.truncateSync(path.join(folder, 'c.jsonl'), 1.5e9);
  const { problems } = await loadSuite(new DiskSource(folder), 's.eval.yml', SCHEMAS);
  expect(problems).toMatchObject([{ rule: 'too-large', message: expect.stringContaining('500 MB') }]);
});

test('a link cannot lead out of the repository', async () => {
  const outside = write(scratch(), { 'notes.txt': 'private' });
  const folder = write(scratch(), { 's.eval.yml': { cases: [one], checks, context: ['a.txt', '*.txt'] } });
  fs.symlinkSync(path.join(outside, 'notes.txt'), path.join(folder, 'a.txt'));
  const { suite, problems } = await loadSuite(new DiskSource(folder), 's.eval.yml', SCHEMAS);
  expect([suite.context, rules(problems)]).toEqual([[], ['outside-repository', 'outside-repository']]);
});

test('a key that is pasted into a suite is not quoted back', async () => {
  const { problems } = await load({
    's.eval.yml':
      'judge: { api_key: sk-made-up, model: m, samples: x }\ncases: [{ id: a, output: x }]\nchecks: [is_json]',
  });
  expect(problems[0].fix).toContain('JUDGE_API_KEY');
  expect(JSON.stringify(problems)).not.toContain('sk-made-up');
});

test('a broken suite keeps all that can be parsed, for when it is the base', async () => {
  const { suite, problems } = await inline({
    judge: { modle: 'm' },
    rubric: { ...rubric, criteria: rubric.criteria.map((criterion) => ({ ...criterion, weight: 0.6 })) },
    checks: [{ type: 'nonsense' }, ...checks],
    gate: { min_case_drop: 0.1, mode: 'loud' },
  });
  expect(problems).toHaveLength(4);
  expect(suite).toMatchObject({ cases: [one], judge: undefined, checks, gate: { min_case_drop: 0.1, mode: 'block' } });
  expect(suite.rubric.criteria).toHaveLength(2);
});

test("a case's rubric is found from the case's file, and linted once", async () => {
  const rows = ['a', 'b'].map((id) => ({ ...one, id, rubric: 'r.yml' }));
  const files = { 'data/c.jsonl': jsonl(rows), 'data/r.yml': { ...rubric, pass_threshold: 2 } };
  const { suite, problems } = await inline({ cases: 'data/c.jsonl', judge: 'm' }, files);
  expect(brief(problems)).toEqual(['data/r.yml:2:21 threshold-range']);
  expect(suite.cases[0].rubric).toBe(suite.cases[1].rubric);
});

test('a problem in every row is capped, with the true count', async () => {
  const rows = Array.from({ length: 5000 }, (_, id) => ({ id, input: 'q' }));
  const { problems } = await inline({ cases: 'c.jsonl' }, { 'c.jsonl': jsonl(rows) });
  expect(problems).toHaveLength(101);
  expect(problems[100]).toMatchObject({ line: 101, message: '4,900 more problems of this kind, 5,000 in all' });
});

describe('YAML', () => {
  const bomb = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &k${n + 1} [${Array(9).fill(`*k${n}`)}]`).join('\n');

  test.each([
    ['', '1:1 invalid-value', 'empty'],
    ['cases: a: b\n', '1:8 syntax', 'not valid YAML'],
    ['judge:\n\tmodel: m\n', '2:1 syntax', 'a tab'],
    ['cases:\n- id: a\n\tinput: b\n', '3:1 syntax', 'a tab'],
    ['judge:\n  model:\u00a0m\ncases: [{ id: a, output: x }]\nchecks: [is_json]', '2:3 invalid-value', 'plain space'],
    ['```yaml\ncases: c.jsonl\n```\n', '1:3 syntax', 'code fence'],
    ['name: n\n<<<<<<< HEAD\ncases: a\n=======\ncases: b\n>>>>>>> main\n', '2:7 syntax', 'merge conflict'],
    ['cases:\u00a0c.jsonl\nname: n\n', '1:7 syntax', 'no-break space'],
    ['name: n\ncases:\u00a0c.jsonl\n', '2:7 syntax', 'no-break space'],
    ['cases: *.jsonl\n', '1:8 syntax', 'alias'],
    ['cases: &a [*a]\n', '1:12 syntax', 'alias'],
    ['cases:\n  - input: {{name}}\n', '2:13 syntax', '{{'],
    [`k0: &k0 x\n${bomb}`, '8:10 too-large', 'aliases'],
    [`cases: ${'['.repeat(300)}${']'.repeat(300)}`, '1:207 too-large', 'nested'],
    [`a: &a ${'['.repeat(150)}${']'.repeat(150)}\nb: ${'['.repeat(60)}*a${']'.repeat(60)}`, '2:64 too-large', 'nested'],
    [`cases: ${'['.repeat(20_000)}`, '1:407 too-large', 'nested'],
    ['checks: [is_json]\ncases: []\ncases: [{ input: q, output: x }]\n', '3:1 duplicate-key', 'first on line 2'],
  ])('mistake %# is one problem', async (text, where, words) => {
    const { problems } = await load({ 's.eval.yml': text });
    expect(brief(problems)).toEqual([`s.eval.yml:${where}`]);
    expect(problems[0].message).toContain(words);
  });

  test('any value comes back as it was written, in any style', () => {
    const text = fc.string({ unit: fc.constantFrom('a', ' ', '\n', '}', ']', '"', '#', ': ', '|', '1', '\u001b') });
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        text,
        fc.integer(),
        fc.constant(null),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.record({ a: tie('value'), b: tie('value') }),
      ),
    }));
    const style = fc.record({ collectionStyle: fc.constantFrom('block', 'flow'), lineWidth: fc.constantFrom(20, 80) });
    const property = fc.property(value, style, (key, options) => {
      const written = `# A file\n${stringify({ key }, options)}`;
      expect(parseDocument(written, 'a.yml', new ProblemList())?.value).toEqual(parse(written));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('a closing bracket may be level with its key', async () => {
    const output = '{\n  "a": 1\n}\n';
    const text = `checks: [\n  is_json, # first\n]\ncases:\n  - output: |\n      {\n        "a": 1\n      }\n    id: a\nnmae: n`;
    const { suite, problems } = await load({ 's.eval.yml': text });
    expect([brief(problems), suite.cases[0].output]).toEqual([['s.eval.yml:10:1 unknown-key'], output]);
  });

  test('a thousand cases may share an anchor', async () => {
    const rest = Array.from({ length: 1000 }, (_, id) => `  - { <<: *first, id: ${id} }\n`).join('');
    const { suite, problems } = await load({
      's.eval.yml': `cases:\n  - &first { id: a, input: q, output: x, checks: [is_json] }\n${rest}`,
    });
    expect([problems, suite.cases[1000].checks]).toEqual([[], checks]);
  });
});

test('a waiver that names nothing breaks the same rule in a file of its own', () => {
  const folder = repo({ 'a.accept.yml': '- reason: Intended.\n' });
  expect(brief(loadWaiverFiles(new DiskSource(folder)).problems)).toEqual(['a.accept.yml:1:3 waiver-subject']);
});
