import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { keysAt, moving, renaming, setting } from '../../src/builder/changes.js';
import { converted, edited, readDraft, rubricPath } from '../../src/builder/draft.js';
import { rescaling } from '../../src/builder/rescale.js';
import { validateDraft } from '../../src/builder/validate.js';
import { balanced } from '../../src/builder/weights.js';
import { fileName, startWork } from '../../src/builder/work.js';
import { parseScale } from '../../src/model/scale.js';

const after = (text, ...changes) => changes.reduce(edited, readDraft(text)).text;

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
  const draft = edited(readDraft('criteria:\n  - id: 007\n'), setting(['name'], 'x'));
  expect(parse(draft.text).criteria[0].id).toBe('007');
  expect(JSON.parse(converted(draft, 'json').text).criteria[0].id).toBe('007');
});

test('anchors keep their place when renamed, and the last one takes its key with it', () => {
  const path = ['criteria', 0, 'anchors'];
  const draft = edited(
    readDraft('criteria:\n  - id: a\n    anchors: { 5: Top., 1: Low. }\n'),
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
    'rubric:\n  criteria:\n    - id: a\ncases: a.csv\n',
    '{"cases": "a.csv"}',
  ];
  const typed = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: fc.constantFrom(...' \n\t#:-"\'[{1a') }));
  fc.assert(
    fc.property(fc.constantFrom(...starts), typed, (start, text) => {
      const draft = readDraft(after(start, setting(['criteria', 0, 'description'], text)));
      expect(draft.tree.toJS().criteria[0].description).toBe(text);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each(['criteria: [', '- a list', 'a: 1\na: 2'])('the form is off for %j, and the text is kept', (text) => {
  expect(readDraft(text)).toEqual({ format: 'yaml', text });
});

test('an edit to a suite leaves all but its rubric exactly as it was', () => {
  const text = `# Top
name:    007
rubric:
  # inline
  pass_threshold: 0.7 # why

# A note at the margin
  criteria:
    - id: a
  # The end of the rubric

# About the cases
cases:
- &first {id: 12345678901234567890, input: 'Hi', tags: [a]}
- <<: *first
  output: >
    Folded
    text.`;
  expect(after(text, setting(['pass_threshold'], 0.8))).toBe(
    `${text.replace('0.7', '0.8').replace('# A note', '  # A note')}\n`,
  );
  const json = '{\n\t"cases": [{"id": 12345678901234567890}],\n\t"rubric": {\n\t\t"pass_threshold": 0.7\n\t}\n}';
  expect(after(json, setting(['pass_threshold'], 0.8))).toBe(json.replace('0.7', '0.8'));
});

test.each([
  'name: &n refunds\nrubric:\n  name: *n\ncases: a.csv # kept',
  'rubric: &r\n  name: a\ncases: # kept\n  - rubric: *r\n',
  'cases: # kept\n  - rubric: &r { name: a }\nrubric: *r\n',
  '# kept\n{ cases: a.csv, rubric: { name: a } }',
  '---\n  cases: a.csv # kept\n  rubric:\n    name: a\n...\n',
  'rubric: {\n  name: a\n}\ncases: a.csv # kept\n',
  'cases: a.csv # kept',
  'cases: [&c { name: a }]\nrubric:\n  <<: *c\n  criteria: [] # kept\n',
  'rubric:\ncases: a.csv # kept\n',
])('however a suite is written, an edit changes its rubric alone: %j', (text) => {
  const [before, result] = [parse(text, { merge: true }), after(text, setting(['pass_threshold'], 0.8))];
  expect(parse(result)).toEqual({ ...before, rubric: { ...before.rubric, pass_threshold: 0.8 } });
  expect(result).toContain('# kept');
});

test('a suite that names its rubric has no form', () => {
  const draft = readDraft('rubric: ../r.yml');
  expect([rubricPath(draft), draft.tree, validateDraft(draft).problems]).toEqual(['../r.yml', undefined, []]);
});

test.each([
  ['shared.yaml', 'name: a', 'name: b', 'shared.yaml'],
  ['shared.yaml', 'name: a', '{"name": "b"}', 'shared.json'],
  ['shared.yaml', '{"name": "a"}', '{"name": "b"}', 'shared.yaml'],
  ['v1.2.JSON', '{"name": "a"}', 'name: b', 'v1.2.yml'],
  ['a.eval.yaml', 'cases: [', 'cases: a.csv', 'a.eval.yaml'],
  ['a.eval.yaml', 'cases: a.csv', 'cases: [', 'a.eval.yaml'],
  ['a.eval.yaml', 'cases: a.csv', 'criteria: []', 'a.rubric.yaml'],
  ['rubric.yml', 'name: a', 'cases: a.csv', 'rubric.eval.yml'],
])('%s, opened as %j and now %j, downloads as %s', (name, text, now, wanted) => {
  expect(fileName({ ...startWork({ name, text }), draft: readDraft(now) })).toBe(wanted);
});

test.each([
  ['likert_1_5', 'anchors: { 1: A, 3: B, 5: C }', 'pass_fail', 'anchors: { fail: "A Or: B", pass: C }'],
  [
    'likert_1_5',
    'anchors: { 1: A, 3: B, 5: C }, min: 3',
    'pass_fail',
    'anchors: { fail: A, pass: "B Or: C" }, min: pass',
  ],
  ['likert_1_5', 'anchors: { 1: A, 3: B, 5: C }, min: 4', 'percentage', 'anchors: { 0: A, 50: B, 100: C }, min: 75'],
  ['likert_1_5', 'anchors: { 1: A, 2: B, 4: C, 5: D }', 'likert_1_3', 'anchors: { 1: A, 2: "B Or: C", 3: D }'],
  ['likert_1_5', 'anchors: { 1-2: A, 3: B, 4-5: C }', 'percentage', 'anchors: { 0-49: A, 50: B, 51-100: C }'],
  ['likert_0_10', 'anchors: { 0-3: A, 4-7: B, 8-10: C }', 'likert_1_5', 'anchors: { 1-2: A, 3-4: B, 5: C }'],
  ['pass_fail', 'anchors: { pass: A, fail: B }, min: pass', 'likert_1_5', 'anchors: { 5: A, 1: B }, min: 5'],
  ['likert_1_5', 'tree: { ask: Q, yes: 5, no: 1 }, min: 1', 'pass_fail', 'tree: { ask: Q, yes: pass, no: fail }'],
  ['likert_1_5', 'anchors: { 1: A, 3: B, 5: C }, min: 4', 'likert_1_3', 'anchors: { 1: A, 2: B, 3: C }, min: 3'],
  ['likert_1_10', 'anchors: { 1: A, 3: B, 10: C }', 'likert_1_3', 'anchors: { 1: A, 2: B, 3: C }'],
  ['1-5', 'anchors: { 1: A }', 'pass_fail', 'anchors: { fail: A }'],
  ['likert_1_5', 'anchors: { 1: A, 5: B, 10: C }', 'likert_1_10', 'anchors: { 1: A, 5: B, 10: C }'],
])('%s with %s becomes %s with %s', (from, written, to, wanted) => {
  const text = after(`criteria: [{ scale: ${from}, ${written} }]`, rescaling(0, to));
  expect(parse(text)).toEqual(parse(`criteria: [{ scale: ${to}, ${wanted} }]`));
});

test.each([
  ['anchors: { 1: A, 2: A, 5: B }', ['Anchors 1 and 2 were joined at fail, so check the wording.']],
  ['anchors: { 1: "A Or: B", 5: B }', []],
  ['min: 1', ['The minimum of 1 was removed, since every score meets it.']],
])('pass_fail says what it did to %s', (written, notes) => {
  const { tree } = readDraft(`criteria: [{ scale: likert_1_5, ${written} }]`);
  expect(rescaling(0, 'pass_fail')(tree)).toEqual(notes);
});

test('a comment stays beside a list that is replaced', () => {
  const text = 'criteria:\n  - evidence: [ output ] # why\n';
  const change = setting(['criteria', 0, 'evidence'], ['input', 'output']);
  expect(after(text, change)).toBe(text.replace('output', 'input, output'));
});

test('joined anchors keep their comments', () => {
  const text = 'criteria:\n  - scale: likert_1_5\n    anchors:\n      1: A # one\n      # two\n      3: B # three\n';
  expect(after(text, rescaling(0, 'pass_fail')).match(/# \w+/g).sort()).toEqual(['# one', '# three', '# two']);
});

test('on any new scale a valid rubric stays valid, with every anchor in its order and its ends at the ends', () => {
  const scale = fc.constantFrom('pass_fail', 'likert_0_1', 'likert_1_3', 'likert_1_5', 'likert_0_10', 'percentage');
  const shares = fc.array(fc.nat(100), { maxLength: 6 });
  fc.assert(
    fc.property(scale, scale, shares, fc.boolean(), fc.option(fc.nat(100)), (from, to, cuts, isBanded, min) => {
      const { low, high } = parseScale(from);
      const level = (share) => low + Math.round(((high - low) * share) / 100);
      const levels = [...new Set([0, ...cuts, 100].map(level))].sort((a, b) => a - b);
      const keyAt = (at, next) => (isBanded && next - 1 > at ? `${at}-${next - 1}` : at);
      const anchors = levels.map((at, index) => `${keyAt(at, levels[index + 1])}: T${index}`);
      const least = min === null ? '' : `, min: ${level(min)}`;
      const text = `pass_threshold: 1\ncriteria: [{ id: a, weight: 1, scale: ${from}, anchors: { ${anchors} }${least} }]`;
      const draft = edited(readDraft(text), rescaling(0, to));
      expect(validateDraft(draft).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(draft.text.match(/T\d/g)).toEqual(text.match(/T\d/g));
      const keys = keysAt(draft.tree, ['criteria', 0, 'anchors']).join('-').split('-');
      const ends = to === 'pass_fail' ? ['fail', 'pass'] : [parseScale(to).low, parseScale(to).high].map(String);
      expect([keys[0], keys.at(-1)]).toEqual(ends);
    }),
    { seed: 1, numRuns: 400 },
  );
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
