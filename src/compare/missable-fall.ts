// How large a fall a green check could have missed.
import { PASS_RATE, readGauge, SCORE } from '../measure/gauges.js';
import type { SuiteReport } from '../model/report.js';
import type { Policy } from '../plan/policy.js';
import { changeInterval, marginOfError, Z } from '../stats/interval.js';
import { mean } from '../stats/numbers.js';
import { canVary, hasError } from '../trials/pair.js';
import type { Comparison } from './comparison.js';

/**
 * A fall of this many standard errors is caught about nine times in ten. A target's near misses are followed up with
 * new outputs, so they need fewer.
 */
const STANDARD_ERRORS = { live: 2.8, saved: 3.8 };

/** Undefined where nothing that changed is subject to noise. */
export function missableFall({ tested, totals, contrast }: Comparison, { minDrop }: Policy): SuiteReport['missable'] {
  const pairs = tested.filter((pair) => !hasError(pair));
  const varying = pairs.filter(canVary);
  if (varying.length === 0) return undefined;
  const gauge = totals.some(({ id }) => id === SCORE.id) ? SCORE : PASS_RATE;
  if (varying.length < contrast.casesNeeded) return { measure: gauge.id, fall: null, cases: contrast.casesNeeded };

  const { base, head, changes } = readGauge(gauge, pairs, contrast.trials);
  const isPassOrFail = gauge === PASS_RATE || [...base, ...head].every((value) => value === 0 || value === 1);
  const errors = STANDARD_ERRORS[pairs.some(({ live }) => live) ? 'live' : 'saved'];
  const fallOver = (values: number[]): number => {
    if (!isPassOrFail) return Math.min(1, (errors * marginOfError(values, Z[0.975])) / Z[0.975]);
    // Passes and failures can all agree by luck, which this interval allows for.
    const [low, high] = changeInterval(values);
    const variance = ((high - low) / 2 / Z[0.975]) ** 2;
    // A pass rate near the top is steady, and the fall itself would make it noisy.
    const rate = mean(base);
    const added = (fall: number): number => Math.max(0, fall * (2 * rate - 1 - fall)) / values.length;
    const widened = (fall: number): number => Math.min(1, errors * Math.sqrt(variance + added(fall) / 2));
    return widened(widened(widened(0)));
  };
  const fall = fallOver(changes);
  // No drop below `min_drop` blocks, however many cases there are.
  const least = minDrop(gauge.id);
  const times = [2, 3].find((count) => fallOver(Array(count).fill(changes).flat()) <= 0.55 * fall) ?? 4;
  return {
    measure: gauge.id,
    fall: Math.max(fall, least),
    cases: fall >= 2 * least ? times * pairs.length : undefined,
  };
}
