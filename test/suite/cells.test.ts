import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellValue } from '../../src/load/cells.js';
import { hasTag } from '../../src/plan/match.js';
import { brief, casesOf, load } from './support.js';

const csv = (row) => [Object.keys(row), Object.values(row).map((cell) => `"${cell.replaceAll('"', '""')}"`)].join('\n');

test.each([
  [`['a', "it's", 'x\\ny\\xa0\\\\']`, ['a', "it's", 'x\ny\u00a0\\']],
  ["['a' 'b'\n 'c']", ['a', 'b', 'c']],
  ["{'a': None, 'b': (1, True,), 'c': nan, 'd': 'None'}", { a: null, b: [1, true], c: null, d: 'None' }],
  ["{'n': 1234567890123456789}", { n: '1234567890123456789' }],
])('the cell %s is a value', (cell, value) => {
  expect(cellValue(cell)).toEqual(value);
});

test.each([
  '[1] Smith',
  '[draft]',
  '{{name}}',
  '[1 2]',
  "['a'] and ['b']",
  '{a}',
  '12',
  '['.repeat(500) + ']'.repeat(500),
])('the cell %s is text', (cell) => expect(cellValue(cell)).toBe(cell));

test('any list of texts comes back from its Python spelling', () => {
  const text = fc.string({ unit: fc.constantFrom('a', "'", '"', '\\', '\n', ',', ']', 'é', 'True') });
  const repr = (item) => `'${item.replace(/[\\']/g, '\\$&').replaceAll('\n', '\\n')}'`;
  const property = fc.property(fc.array(text), (items) => {
    expect(cellValue(`[${items.map(repr).join(', ')}]`)).toEqual(items);
  });
  fc.assert(property, { seed: 1 });
});

test('a row that pandas saved gives the case that JSONL does', async () => {
  const { cases, problems } = await casesOf(
    'c.csv',
    csv({
      id: 'a',
      input: "{'city': 'Oslo'}",
      output: "{'ok': True}",
      expected: "{'ok': True}",
      context: "['a, b', 'c']",
      reference_contexts: "['c']",
      tags: `['x', "y's"]`,
      criteria: "['Is kind.', 'Is short.']",
      tokens: '100.0',
      metrics: "{'steps': 2.0}",
    }),
  );
  const [input, ok] = [{ city: 'Oslo' }, { ok: true }];
  const lists = { context: ['a, b', 'c'], tags: ['x', "y's"], criteria: ['Is kind.', 'Is short.'] };
  const rest = { references: { reference_contexts: ['c'] }, tokens: 100, metrics: { steps: 2 } };
  expect([problems, cases]).toEqual([[], [{ id: 'a', input, output: ok, expected: ok, ...lists, ...rest }]]);
});

test('an output stays as it was written, and an id is made from the text of the input', async () => {
  const row = { input: '{"a": 1}', output: "{'b': 2}", expected: '{"b": 2}' };
  const [[cell], [text]] = [(await casesOf('c.csv', csv(row))).cases, (await casesOf('c.json', [row])).cases];
  expect(cell).toEqual({ id: text.id, input: { a: 1 }, output: "{'b': 2}", expected: { b: 2 } });
});

test.each([
  { context: "['a', 'b" },
  { reference_contexts: "[Document(page_content='a')]" },
  { retrieved_contexts: "['a' ... 'z']" },
  { tokens: '1,200' },
])('%j is refused', async (cells) => {
  const { problems } = await casesOf('c.csv', csv({ input: 'q', output: 'x', ...cells }));
  expect(brief(problems)).toEqual(['c.csv:2:1 invalid-value']);
});

test.each([
  ['eval_cases', { id: 'shop', eval_cases: [{ prompt: 'a' }, { prompt: 'b' }] }],
  ['questions', { questions: ['a', 'b'] }],
  ['inputs', { inputs: ['a', 'b'] }],
  ['dataset', { dataset: { rows: [{ input: 'a' }] } }],
  ['late', { late: { input: 'a' }, early: { input: 'b' } }],
  ['hard', { cases: [{ input: 'a' }], hard: [{ input: 'b' }] }],
  ['input', { input: { 0: 'a', 1: 'b' }, expected: { 0: 'x', 1: 'y' } }],
  ['input', { input: { 0: 'a', 1: 'b' } }],
  ['inputs', { inputs: [{ q: 'a' }], outputs: [{ a: 'x' }] }],
  ['question', { question: ['a', 'b'], ground_truth: ['x', 'y'] }],
])('cases under %s are not read as one case', async (key, file) => {
  const { problems } = await casesOf('c.json', file, { target: { command: 'x' } });
  expect(problems).toMatchObject([{ rule: 'unknown-key', message: expect.stringContaining(`"${key}"`) }]);
});

test.each([
  [{ input: 'q', orders: [{ n: 1 }, { n: 2 }] }],
  [{ city: 'Oslo', tags: ['a'] }],
  [{ messages: ['user', 'user'].map((role) => ({ role, content: 'q' })), tags: ['a', 'b'] }],
  [{ messages: [{ role: 'user', content: 'q' }], user: { plan: 'pro' } }],
  [{ ask: { text: 'q' }, user: { plan: 'pro' } }, { input: 'ask.text' }],
  [{ authors: [{ name: 'n' }], cases: [{ input: 'q' }] }],
])('%j is one case', async (file, columns) => {
  const { problems, cases } = await casesOf('c.json', file, { target: { command: 'x' }, columns });
  expect([problems, cases.length]).toEqual([[], 1]);
});

test('a critical tag counts in any spelling, and the cases keep theirs', async () => {
  const tags = ['Legal', 'High Risk', 'C#'];
  const gate = { critical_tags: ['legal', 'high-risk', 'c++'] };
  const cases = [...tags, 'c++'].map((tag) => ({ input: tag, output: 'x', tags: [tag] }));
  const { suite, problems } = await load({ 's.eval.yml': { cases, gate, checks: ['no_pii'] } });
  const critical = suite.cases.filter((each) => hasTag(each, suite.gate.critical_tags)).flatMap((each) => each.tags);
  expect([problems, critical]).toEqual([[], ['Legal', 'High Risk', 'c++']]);
});
