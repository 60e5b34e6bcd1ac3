// The record against base.
import type { Gauge } from '../measure/gauges.js';
import type { Result } from '../model/report.js';
import { contrast } from '../trials/contrast.js';
import { forFlips, Pair } from '../trials/pair.js';
import { SCHEDULES } from '../trials/suite-test.js';
import { looksWorse } from '../trials/suspects.js';

/** A case, and what base is known to have done with it. */
export interface Recorded {
  pair: Pair;
  result: Result;
}

/** The chance of taking noise for a base that has changed. */
const ALPHA = 0.002;
/**
 * One recorded result is too few for a p-value. A lone case may have passed once by luck, so it must fail 30 retries.
 * The more cases are lost, the fewer retries it takes.
 */
const LOOKS = [
  { trials: 1, enough: Number.POSITIVE_INFINITY },
  { trials: 3, enough: Number.POSITIVE_INFINITY },
  { trials: 7, enough: 3 },
  { trials: 9, enough: 2 },
  { trials: 15, enough: Number.POSITIVE_INFINITY },
  { trials: 31, enough: 1 },
];

/** The cases in which head fell short of the record, and which are worse on both sides every time. */
async function lostCases<Case extends Recorded>(cases: readonly Case[], minCaseDrop: number): Promise<Case[]> {
  const isWorse = ({ result }: Case, now: Result): boolean => looksWorse({ base: result, head: now }, minCaseDrop);
  const isLost = (one: Case): boolean => {
    const trials = one.pair.trials.map(forFlips);
    // Base's first trial may be the record itself, or have come before head's work reached it.
    const bases = trials.map(({ base }) => base).filter((base, index) => index > 0 || isWorse(one, base));
    return bases.length > 0 && [...bases, ...trials.map(({ head }) => head)].every((now) => isWorse(one, now));
  };
  const fallen = cases.filter((one) => isWorse(one, forFlips(one.pair.first).head));
  for (const { trials, enough } of LOOKS) {
    await Promise.all(fallen.filter(isLost).map(({ pair }) => pair.extend(trials)));
    const lost = fallen.filter(isLost);
    // Where most of the cases that fell pass now and then, the others probably do too.
    if (2 * lost.length <= fallen.length) return [];
    if (lost.length >= enough) return lost;
  }
  return [];
}

/** The cases in which base does worse than its record, beyond noise. */
export async function shortOfRecord<Case extends Recorded>(
  cases: readonly Case[],
  gauges: readonly Gauge[],
  minCaseDrop: number,
): Promise<Case[]> {
  // Unless every case has a new trial of base, those that have were picked for how they did.
  if (!cases.some(({ pair }) => pair.first.apart)) {
    const pairs = cases.map(({ pair, result }) => new Pair(pair, { base: result, head: forFlips(pair.first).base }));
    const [fall] = (await contrast(pairs, { gauges, alpha: ALPHA, schedule: SCHEDULES.once })).dropped;
    const fell = ({ first }: Pair): boolean =>
      (fall?.gauge.read(first.head) ?? 0) < (fall?.gauge.read(first.base) ?? 0);
    if (fall) return cases.filter((_, index) => fell(pairs[index] as Pair));
  }
  return lostCases(cases, minCaseDrop);
}
