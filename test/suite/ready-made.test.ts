import { expect, test } from 'vitest';
import { buildCalls } from '../../src/judge/prompt.js';
import { READY_MADE_NAMES } from '../../src/model/rubric-schema.js';
import { load } from './support.js';

const bare = { id: 'a', input: 'q', output: 'x' };
const full = { ...bare, expected: 'y', context: ['c'] };
const using = (criteria, settings = {}) =>
  load({ 's.eval.yml': { judge: 'm', cases: [full], rubric: { pass_threshold: 0.7, criteria }, ...settings } });

test.each(['likert_1_5', 'likert_0_10', 'likert_0_1', 'pass_fail', 'percentage'])(
  'each is free of problems on %s',
  async (scale) => {
    for (const use of READY_MADE_NAMES) expect((await using([{ use, weight: 1, scale }])).problems).toEqual([]);
  },
);

test("they share one call with each other and with the suite's own", async () => {
  const own = { id: 'tone', weight: 0.2, scale: 'pass_fail', description: 'Is it polite?' };
  const { suite, problems } = await using([...READY_MADE_NAMES.map((use) => ({ use, weight: 0.1 })), own]);
  expect(problems.map(({ rule }) => rule)).toEqual(['many-criteria']);
  const calls = buildCalls(suite.rubric, suite.cases[0], []);
  expect(calls.map(({ items }) => items.map(({ id }) => id))).toEqual([[...READY_MADE_NAMES, 'tone']]);
});

test('any other key overrides', async () => {
  const own = { id: 'grounded', weight: 1, steps: ['Read.'], evidence: ['context', 'output'], min: 4 };
  const { suite } = await using([{ use: 'faithfulness', ...own }]);
  expect(suite.rubric.criteria).toMatchObject([{ ...own, scale: 'likert_1_5', anchors: { 5: expect.any(String) } }]);
});

test('an unknown name is one problem', async () => {
  const { problems } = await using([{ use: 'answer_relevancy', weight: 1 }]);
  expect(problems).toMatchObject([{ rule: 'invalid-value', fix: 'Change it to "answer_relevance".' }]);
});

test.each([
  [{ use: 'faithfulness' }, {}, ['"context"']],
  [{ use: 'correctness' }, { target: { command: 'x' } }, ['"expected"']],
  [{ use: 'safety', evidence: ['output', 'tool_calls'] }, {}, ['"tool_calls"']],
  [{ use: 'faithfulness' }, { target: { command: 'x' } }, []],
  [{ use: 'faithfulness' }, { cases: [bare, { ...full, id: 'b' }] }, []],
])('evidence that no case has is an error: %j with %j', async (criterion, settings, words) => {
  const { problems } = await using([{ ...criterion, weight: 1 }], { cases: [bare], ...settings });
  expect(problems).toMatchObject(
    words.map((word) => ({ rule: 'missing-evidence', message: expect.stringContaining(word) })),
  );
});
