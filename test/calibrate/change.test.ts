import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { git, jsonl, repo, scratch } from '../support/repo.js';
import { startJudge } from '../support/servers.js';
import { fair, quality, row, rubric, suite, times, told } from './support.js';

const verdictOf = (i) => ({ verdict: i % 2 ? 'pass' : 'fail' });
const labelled = (labels = verdictOf, cases = 40) => times(cases, (i) => row(i, i % 2 ? 5 : 1, labels(i)));
const newJudge = { ...suite, judge: { model: 'second' } };

/** A judge whose models each get the listed outputs backwards. */
const mistaken =
  (mistakes) =>
  ({ prompt, body }) => {
    const { number, worth } = told(prompt);
    return mistakes[body.model]?.includes(number) ? 6 - worth : worth;
  };

function pullRequest({ base = suite, head = newJudge, rows = labelled(), headRows = rows }) {
  return repo(
    { 'a.eval.yml': base, 'labelled.jsonl': jsonl(rows) },
    { 'a.eval.yml': head, 'labelled.jsonl': jsonl(headRows) },
  );
}

async function check(edit, answer) {
  const [folder, judge, store] = [pullRequest(edit), await startJudge(answer), scratch()];
  const again = () => cli(folder, ['check', '--base', 'main'], { judge, store });
  const result = await again();
  return { ...result, agreement: result.suite.agreement, judge, again };
}

const FIVE = [0, 1, 2, 3, 4];

test('a rise is shown, for one call a label on each side', async () => {
  const { code, markdown, agreement, judge } = await check({}, mistaken({ first: [...FIVE, 5], second: [0, 1, 2] }));
  expect(code).toBe(0);
  expect(markdown).toContain('agreement 34/40 → 37/40');
  expect(agreement.gained).toEqual(['case-3', 'case-4', 'case-5']);
  expect(judge.requests.filter((body) => !JSON.stringify(body).includes('Reply 900'))).toHaveLength(80);
});

test('five of forty that go wrong every time block, and a re-run says the same for free', async () => {
  const { code, agreement, judge, again, markdown } = await check({}, mistaken({ second: FIVE }));
  expect(code).toBe(1);
  expect(agreement).toMatchObject({ base: 40, head: 35, regressed: true });
  expect(agreement.lost.map(({ id }) => id)).toEqual(FIVE.map((i) => `case-${i}`));
  expect(markdown).toContain('change: agreement');
  const paid = judge.requests.length;
  expect((await again()).suite.agreement).toEqual(agreement);
  expect(judge.requests).toHaveLength(paid);
});

test('a reworded rubric is measured too', async () => {
  const head = { ...suite, rubric: { ...rubric, criteria: [{ ...quality, description: 'Is there a reply?' }] } };
  const { code, agreement } = await check({ head }, (request) => (/Is there/.test(request.prompt) ? 5 : fair(request)));
  expect([code, agreement.head]).toEqual([1, 20]);
});

test('one case lost does not block', async () => {
  const { code, agreement } = await check({}, mistaken({ second: [7] }));
  expect([code, agreement.base, agreement.head]).toEqual([0, 40, 39]);
});

test('a fall that fresh samples do not bear out passes', async () => {
  const seen = new Set();
  const { code, agreement } = await check({}, (request) => {
    const key = request.body.model + request.prompt;
    const unlucky = !seen.has(key);
    seen.add(key);
    return unlucky ? mistaken({ second: times(12, (i) => i) })(request) : fair(request);
  });
  expect([code, agreement.head]).toEqual([0, 40]);
});

test("a judge that has turned worse since base's judgements were stored blocks nothing", async () => {
  let mistakes = {};
  const [folder, judge, store] = [
    pullRequest({}),
    await startJudge((request) => mistaken(mistakes)(request)),
    scratch(),
  ];
  git(folder, 'switch', 'main');
  expect((await cli(folder, ['calibrate', '--probe-cases', '0'], { judge, store })).code).toBe(0);
  git(folder, 'switch', 'change');
  mistakes = { first: times(15, (i) => i), second: times(15, (i) => i) };
  const { code, suite: found } = await cli(folder, ['check', '--base', 'main'], { judge, store });
  expect([code, found.agreement.base, found.agreement.head]).toEqual([0, 25, 25]);
});

test.each([
  ['deleting the labels', { headRows: labelled().slice(5) }],
  ['editing the labels', { headRows: labelled((i) => verdictOf(i < 5 ? i + 1 : i)) }],
  ['dropping `calibration`', { head: { ...newJudge, calibration: undefined } }],
  ['adding labels that suit the new judge', { headRows: labelled(verdictOf, 50) }],
])('a fall cannot be hidden by %s', async (_, edit) => {
  const { agreement } = await check(edit, mistaken({ first: times(10, (i) => 40 + i), second: FIVE }));
  expect(agreement).toMatchObject({ cases: 40, base: 40, head: 35, regressed: true });
});

test('labels that the pull request brings count, and renamed ones count once', async () => {
  const headRows = labelled(verdictOf, 44).map((one) => ({ ...one, id: `new-${one.id}` }));
  const { agreement } = await check({ headRows }, mistaken({ first: [40, 41] }));
  expect(agreement).toMatchObject({ cases: 44, base: 42, head: 44 });
  const firstLabels = await check({ base: { ...suite, calibration: undefined } }, mistaken({ second: FIVE }));
  expect(firstLabels.agreement).toMatchObject({ cases: 40, regressed: true });
});

test('with criterion labels, a stricter threshold is no fall for a judge that matches them', async () => {
  const rows = times(40, (i) => row(i, (i % 5) + 1, { quality: (i % 5) + 1 }));
  const { code, agreement } = await check(
    { rows, head: { ...suite, rubric: { ...rubric, pass_threshold: 0.9 } } },
    fair,
  );
  expect(code).toBe(0);
  expect(agreement).toMatchObject({
    cases: 32,
    base: 32,
    head: 32,
    summary: expect.stringContaining('Left out: 8 cases'),
  });
});

test.each([
  ['renamed', { id: 'correctness' }, () => 5, 20],
  ['given a new scale', { scale: 'percentage' }, ({ prompt }) => (told(prompt).worth - 1) * 25, 40],
])('criterion labels still count when their criterion is %s', async (_, edit, answer, agreed) => {
  const rows = labelled((i) => ({ quality: i % 2 ? 5 : 1 }));
  const head = { ...newJudge, rubric: { ...rubric, criteria: [{ ...quality, ...edit }] } };
  const headRows = labelled();
  const { agreement } = await check({ rows, head, headRows }, (request) =>
    (request.body.model === 'first' ? fair : answer)(request),
  );
  expect(agreement).toMatchObject({ cases: 40, base: 40, head: agreed });
});

test('labels for only some criteria are compared on those', async () => {
  const criteria = [quality, { ...quality, id: 'tone', description: 'Polite?' }].map((one) => ({
    ...one,
    weight: 0.5,
  }));
  const [base, head] = [suite, newJudge].map((one) => ({ ...one, rubric: { ...rubric, criteria } }));
  const rows = labelled((i) => ({ quality: i % 2 ? 5 : 1 }));
  expect((await check({ base, head, rows }, mistaken({ second: FIVE }))).agreement).toMatchObject({
    head: 35,
    regressed: true,
  });
});

test('a label that could not be judged gives an error, not a smaller sample', async () => {
  const answer = (request) =>
    told(request.prompt).number === 3 && request.body.model === 'second' ? { content: 'Hm.' } : fair(request);
  const { code, agreement, suite: found } = await check({}, answer);
  expect([code, agreement]).toEqual([3, undefined]);
  expect(found.errors).toMatchObject([{ cases: ['case-3'] }]);
});

test("when base's model is retired, the error names the waiver, and the waiver works", async () => {
  const retired = { status: 404, body: { error: { code: 'model_not_found', message: 'The model does not exist.' } } };
  const answer = (request) => (request.body.model === 'first' ? retired : fair(request));
  expect(await check({}, answer)).toMatchObject({ code: 3, markdown: expect.stringContaining('change: agreement') });
  const head = { ...newJudge, accept: [{ change: 'agreement', reason: 'The old judge is retired.' }] };
  expect((await check({ head }, answer)).code).toBe(0);
});
