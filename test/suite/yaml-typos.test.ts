import { expect, test } from 'vitest';
import { ProblemList } from '../../src/load/lint/scope.js';
import { parseDocument } from '../../src/load/syntax/document.js';

const LINES = `name: replies
judge:
  model: small
  temperature: 0
checks: [is_json, no_pii]
cases:
  - id: first
    input: "Where is my order?"
    output: It ships today
    metadata: { team: sales }
  # The second case
  - id: second
    input: 'Can I return it?'
    output: |
      Yes, within 30 days.
      Keep the receipt.
    tags:
      - returns
      - hard
  - id: third
    input: "Thanks"
    output: You are welcome
description: The end
`.split('\n');

function read(text) {
  const problems = new ProblemList();
  return { document: parseDocument(text, 'a.yml', problems), problems: problems.sorted() };
}

test.each([
  ['an unclosed quote', 8, '    input: "Where is my order?', 'never closed'],
  ['an unclosed single quote', 13, "    input: 'Can I return it?", 'never closed'],
  ['the last quote unclosed', 21, '    input: "Thanks', 'never closed'],
  ['an unclosed bracket', 5, 'checks: [is_json, no_pii', 'never closed'],
  ['an unclosed brace', 10, '    metadata: { team: sales', 'never closed'],
  ['a quote inside quotes', 13, "    input: 'It's late'", 'more text follows'],
  ['a comma after a value', 8, '    input: "Where is my order?",', 'more text follows'],
  ['a missing colon', 9, '    output It ships today', '"key: value"'],
  ['a missing colon before a block', 2, 'judge', '"key: value"'],
  ['a missing colon on the last line', 23, 'description The end', '"key: value"'],
  ['an equals sign for a colon', 4, '  temperature = 0', '"key: value"'],
  ['a missing space after a colon', 3, '  model:small', '"key: value"'],
  ['a missing space after a dash', 12, '  -id: second', 'line up'],
  ['a missing dash', 7, '  id: first', 'already has|line up'],
  ['a missing dash in a list of words', 19, '      hard', 'line up'],
  ['a tab', 4, '\ttemperature: 0', 'tab'],
  ['a tab before an item', 18, '\t- returns', 'tab'],
  ['a key indented too far', 4, '    temperature: 0', 'already has its value'],
  ['a key indented too little', 9, '   output: It ships today', 'line up'],
  ['a first key indented too far', 3, '    model: small', 'line up'],
  ['a first key not indented', 3, 'model: small', 'line up'],
  ['an indented first line', 1, ' name: replies', 'line up'],
  ['an item indented too far', 12, '    - id: second', 'line up'],
  ['a first item indented too far', 18, '        - returns', 'line up'],
  ['text indented too little', 16, '    Keep the receipt.', '"key: value"'],
  ['": " in plain text', 9, '    output: Note: it ships today', 'second key'],
  ['a stray dash', 9, '    - output: It ships today', 'line up|"key: value"'],
  ['a stray dash on a first key', 3, '  - model: small', 'line up'],
  ['a dash after a key', 9, '    output: - It ships today', 'list starts'],
  ['text that starts with @', 9, '    output: @sam it ships', 'reserved character'],
  ['a backslash in double quotes', 8, '    input: "C:\\data"', 'escape'],
])('%s is reported on its own line', (_, line, written, words) => {
  expect(read(LINES.with(line - 1, written).join('\n')).problems).toMatchObject([
    { line, message: expect.stringMatching(words) },
  ]);
});

test('the file without a typo has no problem', () => {
  expect(read(LINES.join('\n')).problems).toEqual([]);
});

test('a typo on every line is reported at the first', () => {
  expect(read(`a: 1\n${'b: c: d\n'.repeat(500)}`).problems).toMatchObject([{ line: 2, rule: 'syntax' }]);
});

test('nested brackets may close level with their key, and later places stay exact', () => {
  const { document } = read('a: [{\n  b: 1\n}, { # two\n  b: 2\n}]\nc: |\n  x\n  }\nd: 12e4567\n');
  expect(document.value).toEqual({ a: [{ b: 1 }, { b: 2 }], c: 'x\n}\n', d: '12e4567' });
  expect(document.locate(['d'])).toMatchObject({ line: 9, column: 4 });
});

test.each([
  ['long', `a: ${'x'.repeat(10_000_000)}`],
  ['dense', `a: [${'1,'.repeat(800_000)}]`],
])('a file that is too %s is refused with the remedy', (_, text) => {
  expect(read(text).problems).toMatchObject([{ rule: 'too-large', fix: expect.stringContaining('JSONL') }]);
});
