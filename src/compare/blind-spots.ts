// Comparisons that ran without a failure, and still could not have shown a regression.
import { list } from '../core/text.js';
import type { Result } from '../model/report.js';
import type { Plan } from '../plan/plan.js';
import type { Policy } from '../plan/policy.js';
import type { CasePair } from '../trials/measured.js';
import { sameOutput } from '../trials/pair.js';
import { FIRST_RUN_REMEDY, type NoVerdict } from './no-verdict.js';
import type { Rows } from './summary.js';

/** Fewer cases than this may well have one answer. */
const LEAST_ALIKE = 3;

/** `leftOut` are the cases with no result on either side. */
export function blindSpots(plan: Plan, pairs: readonly CasePair[], leftOut: readonly CasePair[]): NoVerdict[] {
  if (plan.untouched) return [];
  const inEveryCase = (title: NoVerdict['title'], message: string): NoVerdict[] => [
    { title, message, cases: pairs.map(({ id }) => id), waiver: { change: 'base' } },
  ];
  if (allScoreZero(plan, pairs)) {
    const advice = 'Look for a mistyped check or schema, or for something that the application lacks in this job.';
    const message = `Every case scores 0 on both sides, so the comparison shows nothing. ${advice} ${FIRST_RUN_REMEDY} The first reason: ${pairs[0]?.first.base.reason}`;
    return inEveryCase('every case scores 0 on both sides', message);
  }
  if (haveOneAnswer(pairs)) {
    const message = `Both sides give every case the same failing output, so the comparison shows nothing. Look for a key or a service that the application lacks in this job. ${FIRST_RUN_REMEDY}`;
    return inEveryCase('every case gets the same failing output', message);
  }
  const filtered = leftOut.filter(
    ({ identical, measured }) => !identical && measured.head.failure?.failure === 'filtered',
  );
  if (filtered.length <= pairs.length) return [];
  const message = `A content filter refuses most cases on both sides, so too few are compared. Check its settings, or remove those cases. ${filtered[0]?.measured.head.failure?.message}`;
  return [{ title: 'a content filter refuses most cases', message, cases: filtered.map(({ id }) => id) }];
}

/** An application that catches its own errors gives every case the same apology, which a judge may score above 0. */
function haveOneAnswer(pairs: readonly CasePair[]): boolean {
  const apology = pairs[0]?.first.base;
  if (!apology || pairs.length < LEAST_ALIKE) return false;
  const repeats = (result: Result): boolean => result.verdict === 'fail' && sameOutput({ base: apology, head: result });
  return pairs.every(({ live, identical, first }) => live && !identical && repeats(first.base) && repeats(first.head));
}

/** Where both sides are as low as can be, head cannot be shown to be worse. */
function allScoreZero({ changed, edited }: Plan, pairs: readonly CasePair[]): boolean {
  // With no output changed, only an edit can be at fault, and one case is too few to blame it.
  const atStake = changed.size > 0 ? pairs.length > 0 : edited.size > 1 && pairs.length > 1;
  return atStake && pairs.every(({ first }) => first.base.score === 0 && first.head.score === 0);
}

/** A limit on something that nothing measures would hold for ever. */
export function unmeasuredLimits(
  { suites, untouched }: Plan,
  { minMean, maxRise }: Policy,
  { criteria, totals, metrics }: Rows,
): NoVerdict[] {
  const { gate } = suites.head.suite;
  const limits = [
    ['min_mean', minMean, [...criteria, ...totals, ...metrics]],
    ['max_rise', maxRise, metrics],
  ] as const;
  return limits.flatMap(([key, limit, rows]) => {
    const known = rows.map(({ id }) => id);
    const unknown = [...limit.keys()].filter((id) => !known.includes(id) && Object.hasOwn(gate[key], id));
    if (untouched || unknown.length === 0 || totals.length === 0) return [];
    const measured = known.length > 0 ? `This suite measures ${list(known, 12)}.` : 'The answers carry no metrics.';
    return {
      title: 'a limit cannot be checked',
      message: `gate.${key} names ${list(unknown)}, which no case has a value for. ${measured} Correct the name, or report the figure.`,
      cases: [],
    };
  });
}
