import { count, grouped } from '../../core/text.js';
import type { MetricMeasure, SuiteReport } from '../../model/report.js';
import { code, joined, type Line } from './blocks.js';
import { movement, signed, UNITS, wholePercent } from './figures.js';
import { totalMovements, totalsText } from './measures.js';
import { hasBase, isNewlyFailing, type SuiteView } from './selection.js';

function caseCounts({ suite, selection }: SuiteView): string[] {
  const { broke, offset, fixed, notRetried, inconclusive, sighted, slipped, fell, faded, rose } = selection;
  const { waived, added, removed, unanswered, notRun } = selection;
  const newlyFailing = notRetried.filter(isNewlyFailing).length;
  const untriedFalls = notRetried.length - newlyFailing;
  // Under a proven drop, a case that scored lower is neither "the same" nor in doubt, whatever its verdict.
  const dropped = [...suite.findings, ...(suite.accepted ?? [])].some(
    ({ rule }) => rule === 'drop' || rule === 'drift',
  );
  const lower = dropped
    ? fell.filter(({ change, base, head }) => change === 'same' && base?.verdict === head?.verdict)
    : [];
  // Under a proven rise, the cases that were not retried are more than noise.
  const isGain = suite.direction === 'better';
  const up = isGain ? 0 : rose.length;
  const noise = [up && `${grouped(up)} up`, faded.length && `${grouped(faded.length)} down`].filter(Boolean);
  const changed = {
    broke: broke.length + offset.length,
    'newly failing': newlyFailing + slipped.length,
    'looked worse': sighted.length + (dropped ? 0 : untriedFalls),
    unproven: inconclusive.length,
    'scored lower': lower.length + (dropped ? untriedFalls : 0),
    fixed: fixed.length,
    'newly passing': isGain ? rose.length : 0,
    [`within noise (${noise.join(', ')})`]: up + faded.length,
  };
  const apart = {
    waived: waived.length,
    added: added.length,
    removed: removed.length,
    'without a result': unanswered.length,
    'not run': notRun.length,
  };
  const same = Object.values({ ...changed, ...apart }).reduce((rest, amount) => rest - amount, suite.cases.length);
  return Object.entries({ ...changed, 'the same': same, ...apart }).flatMap(([words, amount]) =>
    amount ? `${grouped(amount)} ${words}` : [],
  );
}

/** "cost +210% ($0.0010 → $0.0031)". */
function metricMovement({ label, unit, base, head, delta, relative }: MetricMeasure): Line {
  const isShare = relative !== undefined && unit !== 'score';
  const change = isShare ? signed(relative, wholePercent) : signed(delta ?? 0, UNITS[unit]);
  return [`${label} ${change} (${movement(base, head, UNITS[unit])})`];
}

/** "2 broke · 1 fixed · 37 the same · pass rate 95% → 92.5%", then each real rise or saving. */
export function tallyLine(view: SuiteView): Line {
  const { suite } = view;
  if (!hasBase(suite)) return [totalsText(suite)];
  const gains = suite.criteria.filter(({ improved }) => improved).slice(0, 3);
  return joined(
    [
      ...[...caseCounts(view), ...totalMovements(suite)].map((text) => [text]),
      ...gains.map(({ id, base, head }): Line => [code(id), ` ${movement(base, head)}`]),
      ...(suite.metrics ?? []).filter(({ moved }) => moved).map(metricMovement),
    ],
    ' · ',
  );
}

/** "This check could have missed a fall of up to 18 points in the pass rate. About 200 cases would halve that." */
export function missableLine({ missable }: SuiteReport): Line {
  if (!missable) return [];
  const { measure, fall, cases } = missable;
  if (fall === null) {
    return [
      `So few cases changed that this check could have missed a fall of any size across the suite. Proving one takes at least ${cases} cases. A single case that breaks is still caught.`,
    ];
  }
  const size =
    measure === 'pass_rate'
      ? `${count(Math.ceil(100 * fall - 1e-9), 'point')} in the pass rate`
      : `${(Math.ceil(100 * fall - 1e-9) / 100).toFixed(2)} in the score`;
  return [
    `This check could have missed a fall of up to ${size}.${cases ? ` About ${grouped(cases)} cases would halve that.` : ''}`,
  ];
}

const BARS = '▁▂▃▄▅▆▇█';
/** The least range of scores that the bars span, so that noise does not look like a slide. */
const LEAST_RANGE = 0.2;

/** "Trend on the default branch: ███▇▆ score 0.91 → 0.86 over 5 records since 2027-01-02". */
export function trendLine({ trend: points = [] }: SuiteReport): Line {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || first === last) return [];
  const scores = points.map(({ score }) => score);
  const top = Math.max(...scores);
  const range = Math.max(LEAST_RANGE, top - Math.min(...scores));
  const bars = scores.map((score) => BARS[Math.round((BARS.length - 1) * (1 - (top - score) / range))]).join('');
  const span = `${count(points.length, 'record')} since ${first.date.slice(0, 10)}`;
  const drifting = last.drift ? `, and the ${last.drift} has drifted` : '';
  return [`Trend on the default branch: ${bars} score ${movement(first.score, last.score)} over ${span}${drifting}`];
}
