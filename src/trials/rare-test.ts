// A critical failure need not be usual. It blocks once head is shown to have it more often than base (McNemar's test).
import type { Result } from '../model/report.js';
import { sum } from '../stats/numbers.js';
import { signTest } from '../stats/sign-test.js';
import {
  canVary,
  extendAll,
  failedToMeasure,
  forFlips,
  hasError,
  mirrored,
  type Pair,
  type Sides,
  type Trial,
} from './pair.js';
import { isOpen, isProven, type Suspect } from './suspects.js';
import { newCriticalViolation } from './violations.js';

/** Cases with a critical tag share this many first trials, which show a failure of one in eight 96 times in 100. */
const FIRST_TRIALS = { shared: 24, least: 3, most: 10 };
/** Retries of each case at each look, and the look's share of alpha. */
const LOOKS = [
  { retries: 10, share: 0.2 },
  { retries: 30, share: 0.4 },
  { retries: 80, share: 0.4 },
] as const;
/** The cases are tested together, so more would add cost and little proof. */
const MOST_PURSUED = 8;
/** A p-value up to this buys the next look. */
const NEAR_MISS = 0.25;

/** In how many trials only head failed critically, and in how many only base did. */
export function criticalCounts(pair: Pair, made: readonly Trial[]): Sides<number> {
  const trials = made.map(forFlips);
  const count = (turned: readonly Sides<Result>[]): number => turned.filter((trial) => isSighting(pair, trial)).length;
  return { head: count(trials), base: count(trials.map(mirrored)) };
}

function isSighting({ critical }: Pair, trial: Sides<Result>): boolean {
  if (failedToMeasure(trial)) return false;
  const flipped = critical && trial.base.verdict === 'pass' && trial.head.verdict === 'fail';
  return flipped || newCriticalViolation(trial) !== undefined;
}

/** One trial would miss most rare failures. A saved output has none, and needs only to outlast a lucky judgement. */
export function tryCriticalCases(pairs: readonly Pair[]): Promise<void> {
  const tagged = pairs.filter((pair) => pair.critical && canVary(pair) && !hasError(pair));
  const { shared, least, most } = FIRST_TRIALS;
  const trials = tagged.some(({ live }) => live) ? Math.ceil(shared / tagged.length) : least;
  return extendAll(tagged, Math.min(most, Math.max(least, trials)));
}

/** The cases, besides the `known`, in which head has failed critically more often than base so far. Most often first. */
export function findSightings(pairs: readonly Pair[], known: readonly Suspect[]): Suspect[] {
  const skipped = new Set(known.map(({ pair }) => pair));
  const sighted = pairs.flatMap((pair) => {
    if (pair.identical || skipped.has(pair)) return [];
    const sighting = pair.trials.find((trial) => isSighting(pair, forFlips(trial)));
    if (!sighting) return [];
    const { base, head } = criticalCounts(pair, pair.trials);
    return head > base ? [{ pair, sighting, excess: (head - base) / pair.trials.length }] : [];
  });
  return sighted
    .sort((a, b) => b.excess - a.excess || (a.pair.id < b.pair.id ? -1 : 1))
    .map(({ pair, sighting }) => ({
      pair,
      sighting,
      direction: 'worse',
      violations: [],
      firstFall: (sighting.base.score ?? 0) - (sighting.head.score ?? 0),
      critical: true,
      rare: true,
      outcome: canVary(pair) ? 'not_retried' : 'deterministic',
      retries: [],
    }));
}

/** Counts sightings in the trials made after the cases were chosen. Each case, and all together, get half of alpha. */
export async function testSightings(sightings: readonly Suspect[], alpha: number): Promise<Suspect[]> {
  const pursued = sightings.filter(isOpen).slice(0, MOST_PURSUED);
  if (pursued.length === 0) return [...sightings];
  const pairs = pursued.map(({ pair }) => pair);
  const from = Math.max(...pairs.map(({ trials }) => trials.length));
  let tested: Suspect[] = [];
  for (const look of LOOKS) {
    await extendAll(pairs, from + look.retries);
    const cases = pursued.map((suspect) => {
      const retries = suspect.pair.trials.slice(from, from + look.retries);
      const { base, head } = criticalCounts(suspect.pair, retries);
      return { suspect, retries, base, head, own: signTest(head, base) * pursued.length };
    });
    const total = { base: sum(cases.map(({ base }) => base)), head: sum(cases.map(({ head }) => head)) };
    const pooled = signTest(total.head, total.base);
    const level = (alpha / Math.min(2, pursued.length)) * look.share;
    tested = cases.map(({ suspect, retries, base, head, own }) => {
      const p = Math.min(1, own, head > base ? pooled : 1);
      return { ...suspect, retries, p, outcome: p <= level ? 'confirmed' : head > base ? 'inconclusive' : 'faded' };
    });
    const isOneWay = total.base === 0 && (total.head > 0 || look === LOOKS[0]);
    const isPromising = isOneWay || Math.min(pooled, ...cases.map(({ own }) => own)) <= NEAR_MISS;
    const lacksResult = cases.some(({ retries }) => retries.map(forFlips).some(failedToMeasure));
    if (tested.some(isProven) || lacksResult || !isPromising) break;
  }
  return [...tested, ...sightings.filter((suspect) => !pursued.includes(suspect))];
}
