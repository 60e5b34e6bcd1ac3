import { expect, test } from 'vitest';
import { startJudge } from '../support/servers.js';
import { DETERMINISTIC_TESTS, RIGHT_VERDICTS } from './deterministic.js';
import { echoing, imported, verdicts } from './support.js';

const rubric = (value, more) => ({ type: 'llm-rubric', value, ...more });
const one = (assert, rest) => echoing([{ vars: { text: 'Hello' }, assert, ...rest }]);

test('deterministic assertions give the verdicts that they give in promptfoo, with no judge', async () => {
  const { folder } = await imported(echoing(DETERMINISTIC_TESTS));
  expect(await verdicts(folder)).toEqual(RIGHT_VERDICTS);
});

test("defaultTest's assertions become the suite's, and a test's own stay with its case", async () => {
  const defaultTest = {
    options: { provider: 'openai:chat:grader' },
    assert: [
      { type: 'not-contains', value: 'AI' },
      rubric('Is polite.', { weight: 3, metric: 'tone' }),
      rubric('Is brief.'),
    ],
  };
  const tests = [
    { description: 'a', vars: { text: 'One' }, assert: [rubric('Names the {{fruit}}.')] },
    { description: 'b', vars: { text: 'Two' } },
  ];
  const { suite, cases, folder } = await imported(
    echoing(tests, { defaultTest: { ...defaultTest, vars: { fruit: 'pear' } } }),
  );
  expect(suite.judge).toEqual({ model: 'grader' });
  expect(suite.checks).toEqual([{ type: 'contains', value: 'AI', not: true }]);
  expect(suite.rubric.criteria).toMatchObject([{ id: 'tone', weight: 0.75 }, { weight: 0.25 }]);
  expect(cases.map(({ criteria }) => criteria)).toEqual([['Names the pear.'], undefined]);

  const judge = await startJudge(({ criteria }) => ({
    scores: Object.fromEntries(criteria.map((id) => [id, +!/pear/.test(id)])),
  }));
  expect(await verdicts(folder, { judge })).toEqual({ a: 'fail', b: 'pass' });
});

test.each([
  ['without a threshold, a light assertion still fails the test', undefined, 'fail'],
  ['with one, only the weighted score counts', 0.8, 'pass'],
  ['and it must reach the threshold', 0.95, 'fail'],
])('%s', async (_, threshold, verdict) => {
  const assert = [rubric('Is right.', { weight: 9, metric: 'right' }), rubric('Rhymes.', { metric: 'rhymes' })];
  const { folder } = await imported(one(assert, { threshold, description: 'only' }));
  const judge = await startJudge(() => ({ scores: { right: 1, rhymes: 0 } }));
  expect(await verdicts(folder, { judge })).toEqual({ only: verdict });
});

test.each([
  [
    { type: 'g-eval', value: ['Is clear.', 'Is short.'] },
    { scale: 'likert_0_10', min: 7, description: '- Is clear.\n- Is short.' },
  ],
  [rubric('Is clear.', { threshold: 0.8 }), { scale: 'percentage', min: 80 }],
  [rubric('Rate the humour from 1 to 10.', { threshold: 7 }), { scale: 'likert_1_10', min: 7 }],
  [
    rubric('Clarity.\n1: Muddled.\n3: Readable.\n5: Lucid.\nReport the score as (level - 1) / 4.', { threshold: 0.5 }),
    { scale: 'likert_1_5', min: 3, description: 'Clarity.', anchors: { 1: 'Muddled.', 3: 'Readable.', 5: 'Lucid.' } },
  ],
  [
    rubric('0.0: Wrong.\n0.5: Half.\n1.0: Right.', { threshold: 0.5 }),
    { scale: 'percentage', min: 50, anchors: { 50: 'Half.' } },
  ],
  [rubric('Assign 0.9 if it is nearly right.', { threshold: 0.5 }), { scale: 'pass_fail', tree: { yes: 'pass' } }],
  [rubric('1: Awful\n2: Poor\n3: Fair\n4: Good\n5: Excellent'), { scale: 'pass_fail', tree: { yes: 'pass' } }],
])('%j becomes a valid criterion', async (assertion, criterion) => {
  const { cases } = await imported(one([assertion]));
  expect(cases[0].rubric.criteria).toMatchObject([criterion]);
});

test('a block that defaultTest pastes in is pointed at, so that cases share one rubric', async () => {
  const defaultTest = {
    vars: { policy: 'file://policy.txt' },
    assert: [rubric('Follows:\n{{policy}}\nAsked:\n{{question}}')],
  };
  const tests = ['Why?', 'When?'].map((question) => ({ vars: { question, text: 'Soon.' } }));
  const { suite, cases, folder } = await imported(echoing(tests, { defaultTest }), { 'policy.txt': 'Thirty days.' });
  expect(suite.context).toEqual(['../policy.txt']);
  expect(cases[0]).toEqual({ id: expect.any(String), input: { question: 'Why?' }, output: 'Soon.' });
  const judge = await startJudge(() => 1);
  await verdicts(folder, { judge });
  expect(JSON.stringify(judge.requests)).toMatch(/Thirty days.*Why\?/);
});

test('an assertion in a file of code is run when the suite runs', async () => {
  const assert = [{ type: 'javascript', value: 'file://asserts.cjs:short', config: { most: 3 } }];
  const tests = ['ab', 'abcd'].map((text) => ({ description: text, vars: { text }, assert }));
  const code = 'exports.short = (output, { config }) => ({ pass: output.length < config.most, reason: "length" });';
  const { folder } = await imported(echoing(tests), { 'asserts.cjs': code });
  expect(await verdicts(folder)).toEqual({ ab: 'pass', abcd: 'fail' });
});

test('all that is left out is listed with its line, in the terminal and in the note', async () => {
  const config = `prompts: ['{{text}}']
providers: [echo]
extensions: [file://hooks.js:hook]
tests:
  - vars: { text: Hello }
    options: { storeOutputAs: greeting }
    assert:
      - { type: similar, value: Hi }
      - { type: contains, value: '{{ text | upper }}' }
      - { type: contains, value: Hello, transform: output.trim() }
      - { type: regex, value: '(' }
      - { type: contains }
      - { type: toString }
`;
  const { report, log, read, suite } = await imported(config);
  const left = report.problems.filter(({ rule }) => rule === 'not-imported');
  expect(left.map(({ line }) => line).sort((a, b) => a - b)).toEqual([3, 6, 8, 9, 10, 11, 12, 13]);
  for (const { line } of left) {
    expect(log).toContain(`promptfooconfig.yaml:${line}:`);
    expect(read('promptfoo.import.md')).toContain(`promptfooconfig.yaml:${line}\``);
  }
  expect(log).toMatch(/"similar" has no counterpart/);
  expect(log).toMatch(/all that is checked is that an output arrives/);
  expect(suite.checks).toHaveLength(1);
});
