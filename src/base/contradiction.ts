// The record against base.
import { type Gauge, readGauge } from '../measure/gauges.js';
import type { Result } from '../model/report.js';
import { reaches, TOLERANCE } from '../stats/numbers.js';
import { signFlipTest } from '../stats/sign-flip.js';
import { forFlips, type Pair, type Sampler } from '../trials/pair.js';
import { newViolations } from '../trials/violations.js';

/** A case, and what base is known to have done with it. */
export interface Recorded {
  pair: Pair;
  result: Result;
}

interface Setting {
  gauges: readonly Gauge[];
  policy: { minCaseDrop: number };
  sampler: Sampler;
}

/** The chance of taking noise for a base that has changed. */
const ALPHA = 0.002;
/**
 * A lone case may have passed once by luck, so it must fail this many retries. Several need fewer: this, divided by the
 * square of their number, and at least `LEAST_RETRIES`.
 */
const LONE_RETRIES = 30;
const LEAST_RETRIES = 6;

/** The cases that fell, where every case has a new trial of base and base as a whole is lower. */
function fellThroughout<Case extends Recorded>(cases: readonly Case[], { gauges }: Setting): Case[] | undefined {
  if (cases.some(({ pair }) => pair.trials[0].apart)) return undefined;
  const tried = cases.map(({ pair, result }) => ({ trials: [{ base: result, head: forFlips(pair.trials[0]).base }] }));
  const changes = gauges.map((gauge) => readGauge(gauge, tried, 1).changes);
  if (Math.min(...signFlipTest(changes, ALPHA)) > ALPHA) return undefined;
  return cases.filter((_, index) => changes.some((measure) => (measure[index] ?? 0) < 0));
}

/** The cases in which both sides now do worse than the record, every time. */
async function lostCases<Case extends Recorded>(cases: readonly Case[], { sampler, policy }: Setting): Promise<Case[]> {
  const isWorse = (base: Result, head: Result): boolean => {
    const fall = (base.score ?? 0) - (head.score ?? 0);
    const isLower = fall > TOLERANCE && reaches(fall, policy.minCaseDrop);
    return head.verdict === 'fail' && (base.verdict === 'pass' || isLower || newViolations({ base, head }).length > 0);
  };
  const fallen = cases.filter(({ pair, result }) => isWorse(result, forFlips(pair.trials[0]).head));
  for (;;) {
    const lost = fallen.filter(({ pair, result }) => {
      const trials = pair.trials.map(forFlips);
      const bases = trials.map(({ base }) => base).filter((base, index) => index > 0 || isWorse(result, base));
      return bases.length > 0 && [...bases, ...trials.map(({ head }) => head)].every((one) => isWorse(result, one));
    });
    // Where most of the cases that fell pass now and then, the others probably do too.
    if (2 * lost.length <= fallen.length) return [];
    const needed = 1 + Math.max(LEAST_RETRIES, Math.ceil(LONE_RETRIES / lost.length ** 2));
    const pairs = lost.map(({ pair }) => pair);
    const made = Math.min(...pairs.map(({ trials }) => trials.length));
    if (made >= needed) return lost;
    await Promise.all(sampler.extend(pairs, Math.min(needed, 2 * made + 1)));
  }
}

/** The cases in which base does worse than its record, beyond noise. */
export async function shortOfRecord<Case extends Recorded>(cases: readonly Case[], setting: Setting): Promise<Case[]> {
  return fellThroughout(cases, setting) ?? lostCases(cases, setting);
}
