import { reached } from '../measure/gauges.js';
import type { Confirmation, Result } from '../model/report.js';
import { LEAST_FLIP } from '../model/report.js';
import { reaches, sum, TOLERANCE } from '../stats/numbers.js';
import { canVary, failedToMeasure, forFlips, mirrored, type Pair, type Sides, type Trial } from '../trials/pair.js';
import { newCriticalViolation, newViolations, suffers, type Violation } from '../trials/violations.js';

/** Suspects share alpha by the square of their first fall. A smaller fall counts as this, so that none gets too little. */
const LEAST_WEIGHED_FALL = 0.1;

/** A case that looked worse on head or, for a fix, better. */
export interface Suspect {
  pair: Pair;
  direction: 'worse' | 'better';
  /** The trial that raised the suspicion, and the violations that are new in it. */
  sighting: Trial;
  violations: Violation[];
  firstFall: number;
  /** What it did may never happen. */
  critical: boolean;
  /** Its share of alpha, and that as a fraction of what all the suspects have. */
  level: number;
  share: number;
  outcome: Confirmation['outcome'];
  /** The fresh trials that the outcome rests on. */
  retries: Trial[];
  /** It was tested for how often it happens, and not for whether it is usual. */
  rare?: true;
  p?: number;
}

/** The cases that flipped, or that fail and are much lower, worst first. */
export function findSuspects(pairs: readonly Pair[], direction: Suspect['direction'], minCaseDrop: number): Suspect[] {
  const suspects: Suspect[] = [];
  for (const pair of pairs) {
    const [sighting] = pair.trials;
    const first = facing(direction, sighting);
    if (pair.identical || first.head.verdict !== 'fail') continue;
    const violations = newViolations(first);
    const needsNoRetry = !pair.live && violations.some((violation) => isRepeatable(violation, first.head));
    // A saved output that newly fails a check has flipped, even if the judge could not score its base.
    if (failedToMeasure(first) && !(needsNoRetry && reached(first.base, 'judge'))) continue;
    // A missing output on base is no measurement, so mending it cannot offset a break.
    if (direction === 'better' && (failedToMeasure(sighting) || sighting.base.stopped_at === 'output')) continue;
    const firstFall = standing(first.base, violations) - standing(first.head, violations);
    const muchLower = firstFall > TOLERANCE && reaches(firstFall, minCaseDrop);
    if (first.base.verdict === 'fail' && violations.length === 0 && !muchLower) continue;
    const tooSlight = !muchLower && !reaches(firstFall, LEAST_FLIP);
    const outcome = needsNoRetry || !canVary(pair) ? 'deterministic' : tooSlight ? 'faded' : 'not_retried';
    const critical = pair.critical || newCriticalViolation(first) !== undefined;
    suspects.push({
      pair,
      direction,
      sighting,
      violations,
      firstFall,
      critical,
      level: 0,
      share: 0,
      outcome,
      retries: [],
    });
  }
  return suspects.sort((a, b) => b.firstFall - a.firstFall || (a.pair.id < b.pair.id ? -1 : 1));
}

/** The worst get most. That is sound because the first trial, which sets the shares, is no part of any test. */
export function shareAlpha(suspects: readonly Suspect[], alpha: number): void {
  const weight = ({ firstFall }: Suspect): number => Math.min(1, Math.max(LEAST_WEIGHED_FALL, firstFall)) ** 2;
  const total = sum(suspects.map(weight));
  for (const suspect of suspects) {
    suspect.share = weight(suspect) / total;
    suspect.level = alpha * suspect.share;
  }
}

export function isOpen({ outcome }: Suspect): boolean {
  return outcome === 'not_retried';
}

export function isProven({ outcome }: Suspect): boolean {
  return outcome === 'deterministic' || outcome === 'confirmed';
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
