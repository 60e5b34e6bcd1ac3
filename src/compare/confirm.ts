// Retries a suspect on both sides until it is proven or has faded. Only a test at a look can prove it. Giving up early
// cannot cause a false block, so the rules for that are free to save calls.
import { groupBy } from '../core/batch.js';
import type { Confirmation } from '../model/report.js';
import { LEAST_FLIP } from '../model/report.js';
import { mean, reaches, sum, TOLERANCE } from '../stats/numbers.js';
import { trialsNeeded, twoSampleTest } from '../stats/two-sample.js';
import { failedToMeasure, type Sampler } from '../trials/pair.js';
import { facing, isOpen, type Suspect, standing } from './suspects.js';

/** When to test, in multiples of the fewest retries that could prove anything, and the share of alpha for each look. */
const LOOKS = [
  { length: 1, share: 0.55 },
  { length: 1.5, share: 0.25 },
  { length: 2, share: 0.1 },
  { length: 3, share: 0.1 },
] as const;
/** Most suspects are noise, which shows within a few retries. These are the steps before the first look. */
const SCREENING = { usual: [2, 4], crowded: [1, 3] } as const;
/** One of many suspects, with a small share, is nearly always noise. Cheaper steps save more than a round is worth. */
const CROWDED = { suspects: 6, share: 0.25 };
/** A suspect goes straight to its first look when every retry repeats the flip, and they fall by this much. */
const CLEAR_FALL = 0.3;
/** A suspect is given up when its retries' falls add up to this much less than `min_case_drop` each. */
const MOST_SHORTFALL = 0.3;
/** A suspect is allowed this part of that shortfall, plus twice its share of alpha. */
const LEAST_PATIENCE = 0.15;
/** Head has recovered when it passes more than this share of the retries. */
const RECOVERED = 0.75;

export interface Pursuit {
  sampler: Sampler;
  minCaseDrop: number;
  /** Called when a suspect looks certain, a round before it can be proven. */
  onLikely?(): void;
}

/** Takes each suspect as far as its first look. None waits for another. */
export async function confirm(suspects: readonly Suspect[], pursuit: Pursuit): Promise<void> {
  const crowd = suspects.length >= CROWDED.suspects;
  const groups = groupBy(suspects, ({ share }) => SCREENING[crowd && share < CROWDED.share ? 'crowded' : 'usual']);
  const pursuits = [...groups].flatMap(([[first, second], group]) => {
    // Asked for together, so that a command target starts once for them all.
    const screened = pursuit.sampler.extend(
      group.map(({ pair }) => pair),
      1 + first,
    );
    return group.map(async (suspect, index) => {
      await screened[index];
      await retry(suspect, first, pursuit);
      const [firstLook = 0] = looksOf(suspect).map(({ retries }) => retries);
      const { unanimous, fall } = tally(suspect);
      if (first > 1 && unanimous && reaches(fall, CLEAR_FALL)) pursuit.onLikely?.();
      else await retry(suspect, Math.min(second, firstLook), pursuit);
      await retry(suspect, firstLook, pursuit);
    });
  });
  await Promise.all(pursuits);
}

/** Takes the suspects that the first look left open through the later ones. */
export async function confirmFurther(suspects: readonly Suspect[], pursuit: Pursuit): Promise<void> {
  await Promise.all(
    suspects.map(async (suspect) => {
      for (const { retries } of looksOf(suspect)) await retry(suspect, retries, pursuit);
    }),
  );
}

async function retry(suspect: Suspect, retries: number, { sampler, minCaseDrop }: Pursuit): Promise<void> {
  if (!isOpen(suspect) || retries <= suspect.retries.length) return;
  await Promise.all(sampler.extend([suspect.pair], 1 + retries));
  suspect.retries = suspect.pair.trials.slice(1, 1 + retries);
  suspect.outcome = outcomeSoFar(suspect, minCaseDrop) ?? 'not_retried';
}

function looksOf({ level }: Suspect): { retries: number; level: number }[] {
  const fewest = Math.max(SCREENING.usual[0], trialsNeeded(level * LOOKS[0].share));
  return LOOKS.map(({ length, share }) => ({ retries: Math.ceil(fewest * length), level: level * share }));
}

interface Tally {
  base: number[];
  head: number[];
  fall: number;
  passes: number;
  /** Every retry goes from pass to fail. */
  unanimous: boolean;
}

function tally({ retries, direction, violations }: Suspect): Tally {
  const trials = retries.map((trial) => facing(direction, trial));
  const base = trials.map((trial) => standing(trial.base, violations));
  const head = trials.map((trial) => standing(trial.head, violations));
  const passes = sum(trials.map((trial) => Number(trial.head.verdict === 'pass')));
  const unanimous = trials.every((trial) => trial.base.verdict === 'pass' && trial.head.verdict === 'fail');
  return { base, head, fall: mean(base) - mean(head), passes, unanimous };
}

function outcomeSoFar(suspect: Suspect, minCaseDrop: number): Confirmation['outcome'] | undefined {
  if (suspect.retries.some((trial) => failedToMeasure(facing(suspect.direction, trial)))) return 'inconclusive';
  const { length } = suspect.retries;
  const { base, head, fall, passes, unanimous } = tally(suspect);
  const repeated = unanimous && reaches(fall, LEAST_FLIP);

  const looks = looksOf(suspect);
  const look = looks.find(({ retries }) => retries === length);
  if (look) {
    suspect.p = twoSampleTest(base, head);
    const matters = repeated || (reaches(fall, minCaseDrop) && passes <= length / 2);
    if (suspect.p <= look.level && matters) return 'confirmed';
    if (look === looks.at(-1)) return matters ? 'inconclusive' : 'faded';
  }
  if (repeated) return undefined;

  const patience = Math.min(1, LEAST_PATIENCE + 2 * suspect.share);
  const shortfall = Math.min(MOST_SHORTFALL, suspect.firstFall - minCaseDrop / 2) * patience;
  const slight = !reaches(suspect.firstFall, minCaseDrop);
  const lagging = !reaches(length * fall + shortfall, length * minCaseDrop);
  const recovered = length > 1 && (passes > RECOVERED * length || fall <= TOLERANCE);
  return slight || lagging || recovered ? 'faded' : undefined;
}
