// How large a fall a green check could have missed.
import { PASS_RATE, readGauge, SCORE } from '../measure/gauges.js';
import type { SuiteReport } from '../model/report.js';
import type { Policy } from '../plan/policy.js';
import { changeInterval, marginOfError, Z } from '../stats/interval.js';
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

  const changes = readGauge(gauge, pairs, contrast.trials).changes;
  const fallOver = (values: number[]): number => {
    const [low, high] = changeInterval(values);
    // Passes and failures can all agree by luck, which that interval allows for.
    const margin = gauge === PASS_RATE ? (high - low) / 2 : marginOfError(values, Z[0.975]);
    return Math.min(1, (margin / Z[0.975]) * STANDARD_ERRORS[pairs.some(({ live }) => live) ? 'live' : 'saved']);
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
