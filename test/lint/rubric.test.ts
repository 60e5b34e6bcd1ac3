import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SCHEMAS } from '../../src/checks/check-schema.js';
import { brief, rubric, rules } from '../suite/support.js';
import { validateRubricText } from '../support/rubric-text.js';

const lint = (value) => validateRubricText(JSON.stringify(value, null, 1), 'r.json', SCHEMAS).problems;
const [accuracy, tone] = rubric.criteria;
const withCriterion = (changes) => lint({ pass_threshold: 0.7, criteria: [{ ...accuracy, weight: 1, ...changes }] });
const anchored = (...keys) => Object.fromEntries(keys.map((key) => [key, `Names ${key} of the facts.`]));
const weighted = (...weights) =>
  lint({ ...rubric, criteria: weights.map((weight, index) => ({ ...accuracy, id: `c${index}`, weight })) });

test('a good rubric has no problems, and the least rubric has no errors', () => {
  expect(lint(rubric)).toEqual([]);
  const least = { name: 'n', pass_threshold: 1, criteria: [{ id: 'a', weight: 1, scale: 'percentage' }] };
  expect(validateRubricText(JSON.stringify(least), 'r.yml', SCHEMAS)).toMatchObject({
    rubric: least,
    problems: [{ rule: 'no-anchors', severity: 'warning' }],
  });
});

test('every problem is found in one sorted pass, with none that follows from another', () => {
  const text = `treshold: 0.7
criteria:
  - id: tone
    weight: 0.6
    scale: likert_5
    anchors: { 9: Shouts. }
  - id: tone
    weight: 0.5
    scale: pass_fail
    descripton: Is it polite?
`;
  const { problems } = validateRubricText(text, 'r.yml', SCHEMAS);
  expect(brief(problems)).toEqual([
    'r.yml:1:1 unknown-key',
    'r.yml:2:1 weights-sum',
    'r.yml:5:12 unknown-scale',
    'r.yml:7:9 duplicate-id',
    'r.yml:10:5 unknown-key',
  ]);
  expect(problems.map(({ message }) => message)).toEqual([
    'unknown key "treshold"; did you mean "pass_threshold"?',
    'the weights sum to 1.1, not 1 (tone 0.6, tone 0.5)',
    'criterion "tone": unknown scale "likert_5"; did you mean "likert_1_5"?',
    'duplicate criterion id "tone", first used on line 3',
    'criterion "tone": unknown key "descripton"; did you mean "description"?',
  ]);
  expect(problems[4]).toMatchObject({
    fix: 'Rename it to "description".',
    excerpt: { text: '    descripton: Is it polite?', length: 10 },
  });
});

test('a misspelt weight is one problem', () => {
  const { weight, ...rest } = tone;
  expect(rules(lint({ ...rubric, criteria: [accuracy, { ...rest, wieght: weight }] }))).toEqual(['unknown-key']);
});

test.each([
  [[0.1, 0.2, 0.7], []],
  [[0.333, 0.333, 0.333], []],
  [[1, 0], []],
  [[0.33, 0.33, 0.33], ['weights-sum']],
  [[0, 0], ['weights-sum']],
  [[1.2, -0.2], ['negative-weight']],
  [[0.5, -0.5], ['negative-weight']],
  [['0.5', 0.5], ['invalid-value']],
  [[0.5, 0.1, 0.1, 0.1, 0.1, 0.1], ['many-criteria']],
])('the weights %j give %j', (weights, expected) => expect(rules(weighted(...weights))).toEqual(expected));

test.each([-0.1, 1.01, 70])('a threshold of %d is an error', (pass_threshold) => {
  const problems = lint({ ...rubric, pass_threshold });
  expect(problems).toMatchObject([{ rule: 'threshold-range', message: expect.stringContaining(`${pass_threshold}`) }]);
});

test.each([
  ['likert', 'likert_1_5'],
  ['likret_1_7', 'likert_1_7'],
  ['1-10', 'likert_1_10'],
  ['likert_5_1', 'likert_1_5'],
  ['Pass/Fail', 'pass_fail'],
  ['binary', 'pass_fail'],
  ['percent', 'percentage'],
  ['0-100', 'percentage'],
])('the scale %s suggests %s', (scale, meant) => {
  expect(withCriterion({ scale })).toMatchObject([{ rule: 'unknown-scale', fix: `Change it to "${meant}".` }]);
});

test.each([
  [{ anchors: anchored(1, 3, 6) }, ['anchor-off-scale']],
  [{ anchors: anchored(1, 2.5, 5) }, ['anchor-off-scale']],
  [{ anchors: anchored('pass', 1, 5) }, ['anchor-off-scale']],
  [{ anchors: anchored('1-3', '3-5') }, ['overlapping-bands']],
  [{ anchors: anchored('1-5', 3) }, ['overlapping-bands']],
  [{ anchors: anchored('1-2', '4-5') }, ['band-gap']],
  [{ anchors: anchored('1–2', 3, '4 - 5') }, []],
  [{ anchors: anchored(1, 5) }, ['sparse-anchors']],
  [{ anchors: anchored(2, 3, 4) }, ['sparse-anchors']],
  [{ anchors: { ...anchored(1, 3), 5: 'Very good.' } }, ['vague-anchor']],
  [{ anchors: {} }, ['no-anchors']],
  [{ scale: 'percentage', anchors: anchored(0, 50, 100) }, []],
  [{ scale: 'likert_1_4', anchors: anchored(1, 2, 4) }, []],
  [{ scale: 'pass_fail', anchors: anchored('pass', 'fail') }, []],
  [{ scale: 'pass_fail', anchors: anchored(0, 1) }, []],
  [{ scale: 'pass_fail', anchors: anchored('pass', 5) }, ['anchor-off-scale']],
  [{ min: 6 }, ['score-off-scale']],
  [{ min: 'pass' }, ['score-off-scale']],
  [{ steps: ['Read it.', 'Score 0 if it is empty.'] }, ['score-in-text']],
  [{ evidence: ['input'] }, ['blind-criterion']],
  [{ evidence: ['outptu'] }, ['invalid-value']],
  [{ tree: { ask: 'Right?', yes: 5, no: { check: { type: 'is_json' }, yes: 2, no: 1 } } }, []],
  [{ tree: { ask: 'Right?', yes: 5, no: { ask: 'Close?', yes: 2, no: 0 } } }, ['score-off-scale']],
  [{ tree: { ask: 'Right?', yes: 5 } }, ['missing-key']],
  [{ tree: { aks: 'Right?', yes: 5, no: 1 } }, ['unknown-key']],
  [{ tree: { check: { type: 'contians', value: 'a' }, yes: 5, no: 1 } }, ['unknown-check']],
])('%j gives %j', (changes, expected) => {
  const problems = withCriterion(changes);
  expect(rules(problems)).toEqual(expected);
  for (const { message } of problems) expect(message).toContain('criterion "accuracy"');
});

test('near-duplicate criteria are a warning', () => {
  const described = (...texts) =>
    lint({ ...rubric, criteria: texts.map((description, index) => ({ ...tone, id: `c${index}`, description })) });
  expect(rules(described('Is the reply polite to the customer?', 'Is the reply polite to customers?'))).toEqual([
    'similar-criteria',
  ]);
  expect(rules(described('Is it polite and friendly?', 'Is it friendly and polite?'))).toEqual(['similar-criteria']);
  expect(described('Is the reply polite?', 'Is the reply accurate?')).toEqual([]);
});

test('a criterion that cannot be scored is left out, and the rest is kept', () => {
  const broken = {
    ...rubric,
    extra: 1,
    criteria: [
      { ...accuracy, scale: 'stars' },
      { ...tone, isolate: 'yes' },
    ],
  };
  expect(validateRubricText(JSON.stringify(broken), 'r.json', SCHEMAS).rubric).toEqual({ ...rubric, criteria: [tone] });
});

test('any value in any place gives worded problems, never a crash', () => {
  const key = fc.constantFrom(
    'id',
    'weight',
    'scale',
    'anchors',
    'steps',
    'min',
    'evidence',
    'tree',
    '__proto__',
    'constructor',
  );
  const property = fc.property(key, fc.jsonValue({ maxDepth: 2 }), (name, value) => {
    for (const problems of [withCriterion({ [name]: value }), lint(value), lint({ ...rubric, criteria: [value] })]) {
      for (const { message, fix } of problems)
        expect(`${message} ${fix}`).not.toMatch(/Invalid|undefined|\[object|Use \./);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('any text gives a rubric or an error', () => {
  const unit = fc.constantFrom(
    'a',
    ': ',
    '\n',
    ' ',
    '- ',
    '[',
    ']',
    '{',
    '}',
    '"',
    '&a ',
    '*a',
    '<<',
    '!',
    '|',
    '? ',
    ',',
  );
  const property = fc.property(fc.string({ unit, maxLength: 14 }), fc.constantFrom('r.yml', 'r.json'), (text, file) =>
    validateRubricText(text, file, SCHEMAS).problems.some(
      ({ severity, line, column }) => severity === 'error' && line > 0 && column > 0,
    ),
  );
  fc.assert(property, { seed: 1, numRuns: 1500 });
});
