import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import {
  converted,
  detectDraft,
  edited,
  keysAt,
  moving,
  renaming,
  rubricOfSuite,
  setting,
} from '../../src/builder/draft.js';
import { balanced } from '../../src/builder/weights.js';

const after = (text, ...changes) => changes.reduce(edited, detectDraft(text)).text;

test('an edit keeps comments, order and keys that the form does not know', () => {
  const text =
    '# Top\n$schema: rubric.json\npass_threshold: 0.7 # why\ncriteria:\n  # First\n  - id: a\n    tree: { ask: Polite?, yes: pass, no: fail }\n    typo: 1\n';
  expect(after(text, setting(['pass_threshold'], 0.85))).toBe(text.replace('0.7', '0.85'));
});

test('editing what an alias or a merge shares changes one criterion only', () => {
  const text =
    'criteria:\n  - &a { id: a, scale: pass_fail, anchors: &n { pass: Yes. } }\n  - { <<: *a, id: b }\n  - { id: c, anchors: *n }\n';
  const { criteria } = parse(
    after(text, setting(['criteria', 1, 'anchors', 'pass'], 'B.'), setting(['criteria', 0], undefined)),
  );
  expect(criteria).toEqual([
    { id: 'b', scale: 'pass_fail', anchors: { pass: 'B.' } },
    { id: 'c', anchors: { pass: 'Yes.' } },
  ]);
});

test('an id such as 007 survives an edit and a conversion', () => {
  const draft = edited(detectDraft('criteria:\n  - id: 007\n'), setting(['name'], 'x'));
  expect(parse(draft.text).criteria[0].id).toBe('007');
  expect(JSON.parse(converted(draft, 'json').text).criteria[0].id).toBe('007');
});

test('anchors keep their place when renamed, and the last one takes its key with it', () => {
  const path = ['criteria', 0, 'anchors'];
  const draft = edited(
    detectDraft('criteria:\n  - id: a\n    anchors: { 5: Top., 1: Low. }\n'),
    renaming(path, 0, '4-5'),
  );
  expect(keysAt(draft.tree, path)).toEqual(['4-5', 1]);
  expect(after(draft.text, setting([...path, '4-5'], undefined), setting([...path, 1], undefined))).toBe(
    'criteria:\n  - id: a\n',
  );
});

test('the first anchor makes a mapping, even at level 0, and the first step a list', () => {
  const text = after(
    'criteria: [{ id: a }]',
    setting(['criteria', 0, 'anchors', 0], 'Low.'),
    setting(['criteria', 0, 'steps', 0], 'Read.'),
  );
  expect(parse(text).criteria).toEqual([{ id: 'a', anchors: { 0: 'Low.' }, steps: ['Read.'] }]);
});

test('a new key goes in its usual place, and a removed one leaves the heading above it', () => {
  expect(after('criteria: []', setting(['name'], 'a'))).toBe('name: a\ncriteria: []\n');
  expect(after('# Top\nname: a\ncriteria: []', setting(['name'], undefined))).toBe('# Top\ncriteria: []\n');
});

test('a comment moves with its criterion', () => {
  expect(after('criteria:\n  - id: a\n  # About b\n  - id: b\n', moving(['criteria'], 1, 0))).toBe(
    'criteria:\n  # About b\n  - id: b\n  - id: a\n',
  );
});

test('any text that is typed is the text that the file holds', () => {
  const starts = [
    'criteria:\n  - description: >\n      Old.\n',
    'criteria: [{ description: Old. }]',
    '{"criteria":[{}]}',
    '',
  ];
  const typed = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: fc.constantFrom(...' \n\t#:-"\'[{1a') }));
  fc.assert(
    fc.property(fc.constantFrom(...starts), typed, (start, text) => {
      const draft = detectDraft(after(start, setting(['criteria', 0, 'description'], text)));
      expect(draft.tree.toJS().criteria[0].description).toBe(text);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each(['criteria: [', '- a list', 'a: 1\na: 2'])('the form is off for %j, and the text is kept', (text) => {
  expect(detectDraft(text)).toEqual({ format: 'yaml', text });
});

test("a suite gives its inline rubric, with what it borrows from the rest of the file, or the rubric's path", () => {
  const inline = rubricOfSuite(
    detectDraft('name: &n refunds\nrubric:\n  name: *n\n  pass_threshold: 0.7 # why\n'),
  ).inline;
  expect(inline.text).toBe('name: refunds\npass_threshold: 0.7 # why\n');
  expect(rubricOfSuite(detectDraft('rubric: ../r.yml'))).toEqual({ path: '../r.yml' });
  expect(rubricOfSuite(detectDraft('criteria: []'))).toBeUndefined();
});

test('balanced weights sum to 1 and keep their proportions', () => {
  expect(balanced([1, 1, 1])).toEqual([0.333, 0.334, 0.333]);
  expect(balanced([0, 0])).toEqual([0.5, 0.5]);
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 100 }), { minLength: 1, maxLength: 30 }), (weights) => {
      const [result, sum] = [balanced(weights), (list) => list.reduce((a, b) => a + b)];
      expect(sum(result)).toBeCloseTo(1, 9);
      for (const [index, weight] of result.entries())
        expect(Math.abs(weight - weights[index] / sum(weights))).toBeLessThan(0.0011);
    }),
    { seed: 1 },
  );
});
