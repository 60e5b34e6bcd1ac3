import { reached } from '../measure/gauges.js';
import type { Confirmation, Result } from '../model/report.js';
import { LEAST_FLIP } from '../model/report.js';
import { mean, reaches, TOLERANCE } from '../stats/numbers.js';
import { canVary, failedToMeasure, forFlips, mirrored, type Pair, type Sides, type Trial } from './pair.js';
import { newCriticalViolation, newViolations, suffers, type Violation } from './violations.js';

/** A record shows a verdict to be usual if it has that verdict this often. */
const USUALLY = 0.75;

/** A case that looked worse or better in one trial, and what retries have made of that. */
export interface Suspect {
  pair: Pair;
  direction: 'worse' | 'better';
  /** The trial that raised the suspicion. */
  sighting: Trial;
  violations: Violation[];
  firstFall: number;
  /** What it did may never happen. */
  critical: boolean;
  outcome: Confirmation['outcome'];
  /** The fresh trials that the outcome rests on. */
  retries: readonly Trial[];
  /** It was tested for how often it happens, and not for whether it is usual. */
  rare?: true;
  p?: number;
}

/** Whether head fails, and base either passes, fails in fewer ways, or scores much higher. */
export function looksWorse(trial: Sides<Result>, minCaseDrop: number): boolean {
  const { base, head } = trial;
  if (head.verdict !== 'fail') return false;
  const fall = (base.score ?? 0) - (head.score ?? 0);
  return base.verdict !== 'fail' || (fall > TOLERANCE && reaches(fall, minCaseDrop)) || newViolations(trial).length > 0;
}

/** No number of retries could prove a change from a short record that itself goes both ways. */
function isFlakyOnRecord({ recorded }: Pair): boolean {
  const passed = recorded ? mean(recorded.map(({ verdict }) => Number(verdict === 'pass'))) : 1;
  return passed > 1 - USUALLY && passed < USUALLY;
}

/** The cases that look worse, or better, in their first trial. The largest change comes first. */
export function findSuspects(pairs: readonly Pair[], direction: Suspect['direction'], minCaseDrop: number): Suspect[] {
  const suspects: Suspect[] = [];
  for (const pair of pairs) {
    const sighting = pair.first;
    const first = facing(direction, sighting);
    if (pair.identical || !looksWorse(first, minCaseDrop) || isFlakyOnRecord(pair)) continue;
    const violations = newViolations(first);
    const needsNoRetry = !pair.live && violations.some((violation) => isRepeatable(violation, first.head));
    // A saved output that newly fails a check has flipped, even if the judge could not score its base.
    if (failedToMeasure(first) && !(needsNoRetry && reached(first.base, 'judge'))) continue;
    // A missing output on base is no measurement, so mending it cannot offset a break.
    if (direction === 'better' && (failedToMeasure(sighting) || sighting.base.stopped_at === 'output')) continue;
    const firstFall = standing(first.base, violations) - standing(first.head, violations);
    const tooSlight = firstFall <= TOLERANCE || !reaches(firstFall, Math.min(minCaseDrop, LEAST_FLIP));
    const outcome = needsNoRetry || !canVary(pair) ? 'deterministic' : tooSlight ? 'faded' : 'not_retried';
    const critical = pair.critical || newCriticalViolation(first) !== undefined;
    suspects.push({ pair, direction, sighting, violations, firstFall, critical, outcome, retries: [] });
  }
  return suspects.sort((a, b) => b.firstFall - a.firstFall || (a.pair.id < b.pair.id ? -1 : 1));
}

export function isOpen({ outcome }: Suspect): boolean {
  return outcome === 'not_retried';
}

export function isProven({ outcome }: Suspect): boolean {
  return outcome === 'deterministic' || outcome === 'confirmed';
}

/** No fix and no allowance makes up for a critical break or a lost output. */
export function mayNeverFlip({ critical, violations }: Suspect): boolean {
  return critical || violations.some(({ layer }) => layer === 'output');
}

/** `max_flips` and `flips: net` may excuse a broken schema, but fixes cannot offset it. */
export function canBeOffset(suspect: Suspect): boolean {
  return !mayNeverFlip(suspect) && !suspect.violations.some(({ layer }) => layer === 'schema');
}

/** A trial turned so that the side under suspicion is `head`. */
export function facing(direction: Suspect['direction'], trial: Trial): Sides<Result> {
  return direction === 'worse' ? forFlips(trial) : mirrored(forFlips(trial));
}

/** The score, less a whole point for any of the violations under suspicion. */
export function standing(result: Result, violations: readonly Violation[]): number {
  return (result.score ?? 0) - Number(violations.some((violation) => suffers(result, violation)));
}

/** Whether the same output would always have it. A check that gives a score may be asking a model. */
function isRepeatable({ layer, id }: Violation, { checks }: Result): boolean {
  return layer !== 'judge' && !checks.some((check) => check.id === id && check.score !== undefined);
}
