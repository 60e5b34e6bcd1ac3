import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.js';
import { reading } from '../../src/report/outline/figures.js';
import { blocked, flipped, judged, many, measure, report, same, suite, suspect } from './reports.js';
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
