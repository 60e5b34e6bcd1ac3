import { SCORED, valuesAt } from '../base/record.js';
import { mean, reaches, TOLERANCE } from '../stats/numbers.js';
import { fallTest, roughFallTest, type Samples } from './fall-test.js';
import type { Reference } from './past.js';
import type { Watch } from './watched.js';

/**
 * The test is repeated with more samples of each case, and each such look has a share of alpha. The next look is taken
 * only if this one's corrected p-value is at most `nearMiss`.
 */
const LOOKS = [
  { samples: 1, share: 0.1, nearMiss: 0.15 },
  { samples: 2, share: 0.2, nearMiss: 0.04 },
  { samples: 4, share: 0.3, nearMiss: 0.02 },
  { samples: 8, share: 0.4, nearMiss: 0 },
];
/** Every look's share once the alarm is raised. It then needs a little less proof, so that it does not flicker. */
const DRIFTING_SHARE = 0.5;
/** One lucky sample must not end an alarm, so recovery is believed only after this many. */
const SAMPLES_TO_RECOVER = 4;
/** The recent runs' share of alpha. Earlier stretches divide the rest, since the best of many may have been lucky. */
const RECENT_SHARE = 0.6;

/** A measure that is proven to have moved since a reference. */
export interface Shift {
  reference: Reference;
  column: number;
  p: number;
}

/** The median of the falls from each of the reference's samples. One unusually good night cannot move it. */
function medianFall(cases: readonly Samples[]): number {
  const falls: number[][] = [];
  for (const { before, after } of cases) {
    const now = mean(after);
    for (const [age, value] of before.toReversed().entries()) {
      falls[age] ??= [];
      falls[age].push(value - now);
    }
  }
  return falls.map(mean).sort((a, b) => b - a)[Math.floor(falls.length / 2)] ?? 0;
}

/** Every measure that moved by its `min_drop`, with a p-value that is corrected for the number of tests. */
function shiftsSince(watch: Watch, reference: Reference, share: number, look: Look): Shift[] {
  const { samples, level, sign } = look;
  const tested = [...watch.measures.entries()].filter(([, { kind }]) => kind !== 'metric');
  return tested.flatMap(([column, { id }]) => {
    const cases = watch.cases.flatMap((watched): Samples[] => {
      const before = valuesAt(reference.samples.get(watched.key) ?? [], column).map((value) => sign * value);
      const after = valuesAt(watched.samples.slice(0, samples), column).map((value) => sign * value);
      return before.length > 0 && after.length > 0 ? [{ before, after }] : [];
    });
    const fall = mean(cases.map(({ before, after }) => mean(before) - mean(after)));
    const least = Math.min(fall, medianFall(cases));
    if (!(least > TOLERANCE && reaches(least, watch.policy.minDrop(id)))) return [];
    // The score sums up the other measures, so it gets half of the alpha and they divide the rest.
    const weight = share / 2 / (column === SCORED ? 1 : tested.length - 1);
    const rough = roughFallTest(cases) / weight;
    const exact = rough <= level ? fallTest(cases) / weight : 1;
    return { reference, column, p: exact <= level ? exact : Math.max(rough, level + TOLERANCE) };
  });
}

interface Look {
  samples: number;
  level: number;
  /** 1 looks for a fall, and −1 for a rise. */
  sign: 1 | -1;
}

/**
 * The measures that have fallen across the suite, the surest first, all against one reference. A quiet run ends at
 * the first look. Stopping early cannot cause a false alarm, so a rough test decides whether to go on.
 */
export async function findFalls(
  watch: Watch,
  [recent, ...earlier]: [Reference, ...Reference[]],
  { alpha, drifting }: { alpha: number; drifting: boolean },
): Promise<Shift[]> {
  const shareOf = (reference: Reference): number =>
    earlier.length === 0 ? 1 : reference === recent ? RECENT_SHARE : (1 - RECENT_SHARE) / earlier.length;
  for (const { samples, share, nearMiss } of LOOKS) {
    await watch.sampler.extend(watch.cases.map((watched) => ({ watched, samples })));
    const level = alpha * (drifting ? DRIFTING_SHARE : share);
    const shifts = [recent, ...earlier]
      .flatMap((reference) => shiftsSince(watch, reference, shareOf(reference), { samples, level, sign: 1 }))
      .sort((a, b) => a.p - b.p);
    const proven = shifts.filter(({ p }) => p <= level);
    if (proven.length > 0) return proven.filter(({ reference }) => reference === proven[0]?.reference);
    if (!shifts.some(({ p }) => p <= nearMiss) && !(drifting && samples < SAMPLES_TO_RECOVER)) break;
  }
  return [];
}

/** The measures that have plainly risen, by the first samples alone. */
export function findRises(watch: Watch, recent: Reference, alpha: number): Shift[] {
  const shifts = shiftsSince(watch, recent, 1, { samples: 1, level: alpha, sign: -1 });
  return shifts.filter(({ p }) => p <= alpha).sort((a, b) => a.p - b.p);
}
