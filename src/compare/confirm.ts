import type { Confirmation, Result } from '../model/report.js';
import { mean, reaches, sum, TOLERANCE } from '../stats/numbers.js';
import { trialsNeeded, twoSampleTest } from '../stats/two-sample.js';
import { type Fault, newFaults, reached, suffers } from './faults.js';
import { canVary, hasError, mirrored, type Pair, type Sampler, type Trial } from './pair.js';

/** When to test, in multiples of the fewest trials that could prove anything, and the share of alpha for each look. */
const LOOKS = [
  { length: 1, share: 0.55 },
  { length: 1.5, share: 0.25 },
  { length: 2, share: 0.1 },
  { length: 3, share: 0.1 },
] as const;
/** Most suspects are noise, so the first retries come in small steps. */
const EARLY_STEPS = [1, 2, 3, 4];
/** The most that the retries' falls may lag behind `min_case_drop`, in total, before the suspicion fades. */
const MOST_PATIENCE = 0.3;

/** A case whose first trial looked worse on head or, for a fix, better. */
export interface Suspect {
  pair: Pair;
  direction: 'worse' | 'better';
  /** The faults that raised the suspicion. */
  faults: Fault[];
  firstFall: number;
  /** Its share of alpha. */
  level: number;
  /** Less for a slight first fall, and for one suspect among many, which is then likelier to be noise. */
  patience: number;
  outcome: Confirmation['outcome'];
  /** How many fresh trials the outcome rests on. */
  retries: number;
  p?: number;
}

/**
 * The cases that flipped, or that fail and are much lower, worst first. They share `alpha`, the worst getting most:
 * that is sound because the first trial, which sets the shares, is no part of the test.
 */
export function findSuspects(
  pairs: readonly Pair[],
  direction: Suspect['direction'],
  { alpha, minCaseDrop }: { alpha: number; minCaseDrop: number },
): Suspect[] {
  const suspects: Suspect[] = [];
  for (const pair of pairs) {
    const first = facing(direction, pair.trials[0]);
    if (pair.identical || first.head.verdict !== 'fail') continue;
    const faults = newFaults(first);
    const needsNoJudge = !pair.live && faults.some(({ layer }) => layer !== 'judge');
    // A saved output that newly fails a check has flipped, even if the judge could not score its base.
    if (hasError(pair) && !(needsNoJudge && reached(first.base, 'judge'))) continue;
    const firstFall = standing(first.base, faults) - standing(first.head, faults);
    const muchLower = firstFall > TOLERANCE && reaches(firstFall, minCaseDrop);
    if (first.base.verdict === 'fail' && faults.length === 0 && !muchLower) continue;
    const certain = needsNoJudge || !canVary(pair);
    const outcome = certain ? 'deterministic' : 'not_retried';
    suspects.push({ pair, direction, faults, firstFall, level: 0, patience: 0, outcome, retries: 0 });
  }
  const open = suspects.filter(({ outcome }) => outcome === 'not_retried');
  const weight = ({ firstFall }: Suspect): number => Math.min(1, Math.max(0.1, firstFall)) ** 2;
  const totalWeight = sum(open.map(weight));
  for (const suspect of open) {
    const share = weight(suspect) / totalWeight;
    suspect.level = alpha * share;
    suspect.patience = Math.min(MOST_PATIENCE, suspect.firstFall - minCaseDrop / 2) * Math.min(1, 0.15 + 2 * share);
  }
  return suspects.sort((a, b) => b.firstFall - a.firstFall || (a.pair.id < b.pair.id ? -1 : 1));
}

/** Retries the suspects on both sides, all in step, until each is proven or has faded. */
export async function confirm(suspects: readonly Suspect[], sampler: Sampler, minCaseDrop: number): Promise<void> {
  let open = suspects.filter((suspect) => !settle(suspect, minCaseDrop));
  while (open.length > 0) {
    for (const suspect of open) suspect.retries = nextStep(suspect);
    await sampler.extend(open.map(({ pair, retries }) => ({ pair, trials: 1 + retries })));
    open = open.filter((suspect) => !settle(suspect, minCaseDrop));
  }
}

export function isProven({ outcome }: Suspect): boolean {
  return outcome === 'deterministic' || outcome === 'confirmed';
}

export function retriesOf({ pair, retries }: Suspect): Trial[] {
  return pair.trials.slice(1, 1 + retries);
}

function facing(direction: Suspect['direction'], trial: Trial): Trial {
  return direction === 'worse' ? trial : mirrored(trial);
}

/** The score, less a whole point for any of the faults under suspicion. */
function standing(result: Result, faults: readonly Fault[]): number {
  return (result.score ?? 0) - Number(faults.some((fault) => suffers(result, fault)));
}

function looksOf({ level }: Suspect): { retries: number; level: number }[] {
  const fewest = trialsNeeded(level * LOOKS[0].share);
  return LOOKS.map(({ length, share }) => ({ retries: Math.ceil(fewest * length), level: level * share }));
}

function nextStep(suspect: Suspect): number {
  const steps = [...EARLY_STEPS, ...looksOf(suspect).map(({ retries }) => retries)];
  return Math.min(...steps.filter((retries) => retries > suspect.retries));
}

/** Records the outcome if the trials so far decide it. Giving up early costs no alpha; only a look can confirm. */
function settle(suspect: Suspect, minCaseDrop: number): boolean {
  suspect.outcome = outcomeSoFar(suspect, minCaseDrop) ?? 'not_retried';
  return suspect.outcome !== 'not_retried';
}

function outcomeSoFar(suspect: Suspect, minCaseDrop: number): Confirmation['outcome'] | undefined {
  if (hasError(suspect.pair)) return 'inconclusive';
  const trials = retriesOf(suspect).map((trial) => facing(suspect.direction, trial));
  const base = trials.map((trial) => standing(trial.base, suspect.faults));
  const head = trials.map((trial) => standing(trial.head, suspect.faults));
  const totalFall = sum(base) - sum(head);
  const passes = trials.filter((trial) => trial.head.verdict === 'pass').length;

  const looks = looksOf(suspect);
  const look = looks.find(({ retries }) => retries === trials.length);
  if (look) {
    suspect.p = twoSampleTest(base, head);
    const matters = reaches(mean(base) - mean(head), minCaseDrop) && passes <= trials.length / 2;
    if (suspect.p <= look.level && matters) return 'confirmed';
    if (look === looks.at(-1)) return matters ? 'inconclusive' : 'faded';
  }

  const lagging = !reaches(totalFall + suspect.patience, trials.length * minCaseDrop);
  const recovered = trials.length >= 2 && (passes > 0.75 * trials.length || totalFall <= TOLERANCE);
  return lagging || recovered ? 'faded' : undefined;
}
