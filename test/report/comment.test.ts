import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.js';
import { reading } from '../../src/report/outline/figures.js';
import { blocked, flipped, judged, many, measure, metric, report, same, suite, suspect } from './reports.js';
import { SCENARIOS } from './scenarios.js';

const heading = (...suites) => renderMarkdown(report(suites)).split('\n')[0];
const inOpen = (markdown) => markdown.replace(/<details>[\s\S]*?<\/details>/g, '');
const failing = judged(1, 'Wrong.', 'No.');

describe('no green tick', () => {
  const ruined = { totals: [measure('pass_rate', 1, 0, 0.8)], cases: [same('a', { head: failing })] };
  const calibrated = (verdict) => {
    const [{ calibration, ...rest }] = SCENARIOS.calibration.suites;
    return {
      ...rest,
      calibration: { ...calibration, style_probes: [], verdict: { ...calibration.verdict, ...verdict } },
    };
  };
  const allPass = (agreed) => ({
    agreed,
    cases: 30,
    rate: agreed / 30,
    kappa: 0,
    confusion: { both_pass: agreed, false_fail: 30 - agreed, both_fail: 0, false_pass: 0 },
  });

  it.each([
    ['no case passes', suite({ kind: 'first_run', totals: [], cases: [same('a', { base: null, head: failing })] })],
    ['fell from 100% to 0%', suite(ruined)],
    ['a critical failure was seen', SCENARIOS.sighting.suites[0]],
    ['too poorly', calibrated(allPass(0))],
    ['too poorly', calibrated({ kappa: 0.1 })],
  ])('stands above "%s", whatever other suites there are', (words, doubtful) => {
    expect(heading(doubtful)).toMatch(new RegExp(`⚠️.*${words}`));
    expect(heading(suite(), doubtful)).toMatch(new RegExp(`⚠️.*${words}`));
    expect(heading(doubtful, suite(), doubtful)).toContain('⚠️');
  });

  it('is withheld from a judge that agrees with labels of one kind', () => {
    expect(heading(calibrated(allPass(29)))).toContain('✅');
  });
});

it('never calls a large change noise', () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(share, share, share, (base, head, margin) => {
      fc.pre(Math.abs(head - base) >= 0.05);
      expect(reading(measure('pass_rate', base, head, margin))).toMatch(head < base ? 'Lower, not proven' : 'Higher');
    }),
    { seed: 7 },
  );
});

it('gives no pass rate when cases have no result', () => {
  const errors = [{ message: 'The judge timed out.', cases: ['b'] }];
  for (const partial of [suite({ status: 'error', errors }), blocked([flipped('a')], { errors })]) {
    expect(renderMarkdown(report([partial]))).not.toMatch(/pass rate/i);
  }
});

it('shows a crash as a break, with its trace once, and no pass rate that leaves it out', () => {
  const head = {
    ...failing,
    verdict: 'error',
    score: null,
    reason: 'It exited with code 1.\nError: boom\n  at app.js:1',
  };
  const markdown = renderMarkdown(report([blocked([flipped('a', { head }), flipped('b', { head })])]));
  expect(markdown).toContain('2 broke');
  expect(markdown.match(/^Error: boom$/gm)).toHaveLength(1);
  expect(markdown).not.toMatch(/pass rate/i);
});

it('says when a total covers only some of the cases', () => {
  const totals = [{ ...measure('pass_rate', 1, 0, 0), cases: 1 }];
  expect(renderMarkdown(report([blocked([flipped('a'), same('b')], { totals })]))).toContain('100% → 0% over 1 case');
});

it('names every offset break and untried flip in the open', () => {
  const cases = [
    ...many(40, (index) => flipped(`broken-${index}`, { offset: true })),
    suspect('untried', 'not_retried'),
  ];
  const open = inOpen(renderMarkdown(report([suite({ direction: 'better', cases })])));
  for (const { id } of cases) expect(open).toContain(`\`${id}\``);
});

it('passes in a few lines and one fold', () => {
  const markdown = renderMarkdown(SCENARIOS.pass);
  expect(inOpen(markdown).split('\n').filter(Boolean).length).toBeLessThanOrEqual(4);
  expect(markdown.match(/<details>/g)).toHaveLength(1);
});

it('reproduces a drop, a trade or a rise in cost with the whole suite', () => {
  for (const name of ['drop', 'drop-without-flips', 'trade', 'cost-rise']) {
    expect(renderMarkdown(SCENARIOS[name], { baseRef: 'main' })).toMatch(/^rubric-gate check \S+ --base main$/m);
  }
});

it('offers the command alone when the link would be too long', () => {
  const editor = { repositoryUrl: 'https://github.com/acme/app', branch: 'fix' };
  const accept = { file: 'a.accept.yml', text: 'case: a\n'.repeat(1000) };
  const markdown = renderMarkdown(report([blocked([flipped('a')])], { accept }), { editor, baseRef: 'origin/main' });
  expect(markdown).not.toContain('github.com');
  expect(markdown).toContain('rubric-gate accept --base origin/main --reason "…"');
});

describe('the counts', () => {
  const untried = (amount) => many(amount, (index) => suspect(`untried-${index}`, 'not_retried'));

  it('head a comment with the failures that were not retried too', () => {
    const cases = [flipped('a'), flipped('b'), ...untried(484)];
    expect(heading(blocked(cases))).toContain('2 cases broke, and 484 more failed without a retry');
  });

  it('leave no doubt about the cases of a proven drop', () => {
    const lower = { ...suspect('lower', 'not_retried'), head: judged(4, 'Vague.', 'Soon.') };
    const findings = [{ rule: 'drop', title: 'accuracy dropped', message: 'It fell.' }];
    const markdown = renderMarkdown(report([blocked([...untried(3), lower], { findings })]));
    expect(markdown).toContain('3 newly failing · 1 scored lower');
    expect(markdown).not.toContain('looked worse');
  });

  it('say that a pass rate leaves out waived cases', () => {
    const cases = [same('a'), same('b'), same('c', { head: failing, waived: 'Intended.' })];
    const totals = [{ ...measure('pass_rate', 1, 1, 0), cases: 2 }];
    expect(renderMarkdown(report([suite({ cases, totals })]))).toContain('pass rate 100% over 2 unwaived cases');
  });

  it('keep both sides of an accepted trade', () => {
    const [trade] = SCENARIOS.trade.suites;
    const accepted = trade.findings.map((finding) => ({ ...finding, waived: 'Cheaper.' }));
    expect(heading({ ...trade, status: 'pass', findings: [], accepted })).toMatch(/fixed for \d+ broken \(accepted\)/);
  });
});

it('warns of an added case with a critical failure, and names it in the open', () => {
  const checks = [{ id: 'no_pii', status: 'fail', reason: 'An email address.', critical: true }];
  const leak = same('leak', { change: 'added', base: null, head: { ...failing, checks } });
  for (const kind of ['compared', 'first_run']) {
    const markdown = renderMarkdown(report([suite({ kind, cases: [same('a'), leak] })]));
    expect(markdown).toMatch(/^### ⚠️.*1 added case has a critical failure/);
    expect(inOpen(markdown)).toContain('`leak`');
  }
  expect(heading(suite({ cases: [same('a'), { ...leak, head: failing }] }))).toContain('✅');
});

it('does not call a slight change of a metric unproven', () => {
  expect(reading(metric('tokens', 'tokens', 68.7, 68, { interval: [-0.9, -0.5] }))).toBe('About the same');
});
