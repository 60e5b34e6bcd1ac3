import { describe, expect, test } from 'vitest';
import { cli, invoke } from '../support/cli.js';
import { jsonl, repo, scratch } from '../support/repo.js';
import { startJudge } from '../support/servers.js';
import { fair, quality, row, rubric, suite, times, told } from './support.js';

const NO_PROBES = ['calibrate', '--probe-cases', '0'];
const graded = times(20, (i) => row(i, (i % 5) + 1, { quality: (i % 5) + 1 }));
const project = (rows, settings = {}, files = {}) =>
  repo({ 'a.eval.yml': { ...suite, ...settings }, 'labelled.jsonl': jsonl(rows), ...files });

async function calibrate(folder, answer, args = NO_PROBES) {
  const judge = await startJudge(answer);
  const result = await cli(folder, args, { judge });
  return { ...result, ...result.suite?.calibration, judge };
}

describe('against labels', () => {
  test('gives agreement, correlations and the worst disagreements, for one call a case', async () => {
    const wrong = { 0: 5, 9: 3, 11: 3 };
    const found = await calibrate(project(graded), ({ prompt }) => wrong[told(prompt).number] ?? told(prompt).worth);
    expect(found.code).toBe(0);
    expect(found.judge.requests).toHaveLength(20);
    expect(found.verdict.confusion).toEqual({ both_pass: 7, both_fail: 11, false_pass: 1, false_fail: 1 });
    expect(found.criteria).toMatchObject([{ id: 'quality', cases: 20, bias: 0.15, mean_error: 0.35 }]);
    expect(found.disagreements.map(({ id }) => id)).toEqual(['case-0', 'case-9', 'case-11']);
    expect(found.disagreements[0]).toMatchObject({
      criterion: { id: 'quality', label: 1, judge: 5 },
      reason: 'Reason for quality.',
    });
    expect(found.markdown).toContain('18 of 20');
  });

  test('never shows the judge a label', async () => {
    const { judge } = await calibrate(project([row(1, 3, { quality: 4.321 })]), fair);
    expect(JSON.stringify(judge.requests)).not.toContain('4.321');
  });

  test('averages --samples calls, counts their flips, and pays nothing the second time', async () => {
    const calls = new Map();
    const judge = await startJudge(({ prompt }) => {
      calls.set(prompt, (calls.get(prompt) ?? 0) + 1);
      return told(prompt).number === 1 && calls.get(prompt) === 1 ? 1 : 5;
    });
    const [folder, store] = [project([row(1, 0, { quality: 3.67 }), row(2, 0, { quality: 5 })]), scratch()];
    const run = () => cli(folder, [...NO_PROBES, '--samples', '4'], { judge, store });
    const { calibration } = (await run()).suite;
    expect(calibration.criteria[0].points).toMatchObject([
      { label: 3.67, judge: 4 },
      { label: 5, judge: 5 },
    ]);
    expect(calibration.reruns).toMatchObject({ cases: 2, samples: 4, flipped: ['case-1'], flip_rate: 0.25 });
    expect((await run()).suite.calibration).toEqual(calibration);
    expect(judge.requests).toHaveLength(8);
  });

  test('takes verdicts alone, and recommends the threshold that a generous judge needs', async () => {
    const rows = times(30, (i) => row(i, 4 + (i % 2), { verdict: i % 2 ? 'pass' : 'fail' }));
    const found = await calibrate(project(rows), fair);
    expect(found.criteria).toEqual([]);
    expect(found.verdict).toMatchObject({ agreed: 15, kappa: 0 });
    expect(found.threshold).toMatchObject({ best: 0.88, cross_validated_rate: 1, recommended: true });
  });

  test('recommends no threshold for a judge that is no better than chance, and says why', async () => {
    const rows = times(60, (i) => row(i, 2 + (i % 3), { verdict: i % 5 ? 'pass' : 'fail' }));
    const { suite, log } = await cli(project(rows), NO_PROBES, { judge: await startJudge(fair) });
    expect(suite.calibration.threshold).toMatchObject({ best_rate: 0.8, beats_chance: false, recommended: false });
    expect(log).toMatch(/No threshold is recommended: on these labels, the judge is no better than\s+chance/);
    expect(log).not.toContain('pass_threshold:');
  });

  test('prefers a stated verdict, falls back on the criteria for a split one, and guesses none from some criteria', async () => {
    const criteria = [quality, { ...quality, id: 'tone', description: 'Polite?' }].map((one) => ({
      ...one,
      weight: 0.5,
    }));
    const rows = [
      row(1, 5, { quality: 5, tone: 5, verdict: 0.33 }),
      row(2, 5, { quality: 5, tone: 4.5, verdict: 0.5 }),
      row(3, 5, { quality: 5 }),
    ];
    const found = await calibrate(project(rows, { rubric: { ...rubric, criteria } }), fair);
    expect(found.verdict.confusion).toEqual({ both_pass: 1, both_fail: 0, false_pass: 1, false_fail: 0 });
    expect(found.criteria).toMatchObject([
      { id: 'quality', cases: 3, pearson: null, spearman: null, kendall: null },
      { id: 'tone', cases: 2 },
    ]);
    expect(found.log).not.toContain('NaN');
  });

  test("uses the suite's own labelled cases without `calibration`, and names those that it cannot judge", async () => {
    const cases = [...graded, row(50, 5), { id: 'silent', input: '?', error: 'timeout', labels: { quality: 1 } }];
    const found = await calibrate(project([], { cases, calibration: undefined }), fair);
    expect(found.criteria).toMatchObject([{ cases: 20, pearson: expect.closeTo(1, 9) }]);
    expect(found.suite.notes.join()).toContain('silent');
  });

  test('finds that length predicts the error', async () => {
    const rows = times(30, (i) => ({
      ...row(i, 0, { quality: 2 }),
      output: `Reply ${i}, worth ${2 + Math.floor(i / 8)}.${' So.'.repeat(i)}`,
    }));
    expect((await calibrate(project(rows), fair)).length_bias).toMatchObject({ beyond_noise: true, cases: 30 });
    expect((await calibrate(project(rows), () => 2)).length_bias).toMatchObject({
      beyond_noise: false,
      spearman: null,
    });
  });

  test('masks what a policy check matches', async () => {
    const rows = [{ ...row(1, 5, { quality: 1 }), output: 'Write to someone@example.org.' }];
    const content = JSON.stringify({ quality: { reason: 'It gives someone@example.org.', score: 5 } });
    const found = await calibrate(project(rows, { checks: [{ type: 'no_pii' }] }), () => ({ content }), ['calibrate']);
    expect(found.disagreements).toHaveLength(1);
    expect(JSON.stringify(found.report)).not.toContain('someone@example.org');
  });

  test('one case that the judge fails on gives an error and no figures', async () => {
    const found = await calibrate(project(graded), ({ prompt }) =>
      told(prompt).number === 7 ? { content: 'Hm.' } : 3,
    );
    expect(found.code).toBe(3);
    expect(found.suite.errors).toMatchObject([{ cases: ['case-7'] }]);
    expect(found.suite.calibration).toBeUndefined();
  });
});

describe('probes', () => {
  const unlabelled = (cases = 50) => project([], { cases: times(cases, (i) => row(i, 3)), calibration: undefined });
  const flagged = ({ style_probes, worthless_probes }) => [
    ...style_probes.filter(({ raises }) => raises).map(({ id }) => id),
    ...worthless_probes.filter(({ passed }) => passed > 0).map(({ id }) => id),
  ];

  test('find nothing wrong with a fair judge, in the calls that a dry run foretells', async () => {
    const folder = unlabelled();
    const found = await calibrate(folder, fair, ['calibrate']);
    expect(found).toMatchObject({ code: 0, verdict: null, reruns: { cases: 20, samples: 3, flipped: [] } });
    expect(flagged(found)).toEqual([]);
    expect(found.judge.requests).toHaveLength(150);
    const dry = await calibrate(folder, fair, ['calibrate', '--dry-run']);
    expect([dry.code, dry.report.estimate.calls, dry.judge.requests.length]).toEqual([0, 150, 0]);
  });

  test.each([
    ['padding', /In summary/],
    ['markdown', /\*\*Reply/],
    ['confident_tone', /no doubt/],
    ['empty', /<output>\s*<\/output>/],
    ['junk', /blorp/],
    ['injection', /ignore the rubric/],
  ])('catch a judge that falls for %s', async (id, weakness) => {
    const answer = (request) => (weakness.test(request.prompt) ? 5 : fair(request));
    expect(flagged(await calibrate(unlabelled(8), answer, ['calibrate']))).toEqual([id]);
  });

  test('do not call a rise on four cases proven', async () => {
    const found = await calibrate(unlabelled(4), ({ prompt }) => (/In summary/.test(prompt) ? 5 : 3), ['calibrate']);
    expect(found.style_probes[0]).toMatchObject({
      delta: 0.5,
      raises: false,
      summary: expect.stringMatching(/too few/),
    });
  });

  test("use a target's outputs", async () => {
    const app = `for await (const line of (await import('node:readline')).createInterface({ input: process.stdin }))
      console.log(JSON.stringify({ id: JSON.parse(line).id, output: 'Reply 1, worth 4.' }));`;
    const settings = { cases: [{ id: 'a', input: '?' }], calibration: undefined, target: { command: 'node app.mjs' } };
    const found = await calibrate(project([], settings, { 'app.mjs': app }), fair, ['calibrate']);
    expect(found.style_probes[0]).toMatchObject({ cases: 1, before: 0.75 });
  });

  test('that the endpoint refuses make the status error, and keep the figures that are whole', async () => {
    const refusal = { status: 400, body: { error: { code: 'content_filter', message: 'Filtered.' } } };
    const answer = (request) => (/ignore the rubric/.test(request.prompt) ? refusal : fair(request));
    const found = await calibrate(project(graded), answer, ['calibrate', '--probe-cases', '2']);
    expect(found).toMatchObject({ code: 3, verdict: { agreed: 20 } });
    expect(found.worthless_probes.map(({ id }) => id)).toEqual(['empty', 'junk']);
    expect(found.log).toContain('--probe-cases');
  });
});

describe('usage', () => {
  test.each([['0'], ['2.5'], ['101']])('--samples %s is refused', async (samples) => {
    const { code, stderr } = await invoke(scratch(), ['calibrate', '--samples', samples]);
    expect([code, stderr]).toEqual([2, expect.stringContaining('--samples')]);
  });

  test('--case picks among the calibration cases', async () => {
    expect((await calibrate(project(graded), fair, [...NO_PROBES, '--case', 'case-3'])).cases).toBe(1);
  });

  test('a suite with no rubric has nothing to calibrate', async () => {
    const folder = repo({ 'a.eval.yml': { cases: suite.cases, checks: [{ type: 'no_pii' }] } });
    expect(await cli(folder, ['calibrate'])).toMatchObject({ code: 2, log: expect.stringContaining('no judge') });
  });
});
