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
import { type Look, SequentialTest } from './sequential.js';
import { isOpen, type Suspect } from './suspects.js';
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

/** The cases in which head has failed critically more often than base so far, most often first. */
export function findSightings(pairs: readonly Pair[]): Suspect[] {
  const sighted = pairs.flatMap((pair) => {
    const sighting = pair.identical ? undefined : pair.trials.find((trial) => isSighting(pair, forFlips(trial)));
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
export class RareTest extends SequentialTest {
  private readonly pursued: Suspect[];
  /** How many trials the cases had when they were chosen. */
  private readonly from: number;

  constructor(
    private readonly sightings: readonly Suspect[],
    alpha: number,
  ) {
    const pursued = sightings.filter(isOpen).slice(0, MOST_PURSUED);
    const from = Math.max(0, ...pursued.map(({ pair }) => pair.trials.length));
    const level = alpha / Math.min(2, pursued.length);
    super(
      pursued.length > 0 ? LOOKS.map(({ retries, share }) => ({ trials: from + retries, level: level * share })) : [],
    );
    this.pursued = pursued;
    this.from = from;
  }

  /** The sightings, as the trials so far leave them. */
  get suspects(): Suspect[] {
    const { look } = this;
    if (!look) return [...this.sightings];
    const { cases, pooled } = this.count(look);
    const tested = cases.map(({ suspect, retries, base, head, own }): Suspect => {
      const p = Math.min(1, own, head > base ? pooled : 1);
      return {
        ...suspect,
        retries,
        p,
        outcome: p <= look.level ? 'confirmed' : head > base ? 'inconclusive' : 'faded',
      };
    });
    return [...tested, ...this.sightings.filter((suspect) => !this.pursued.includes(suspect))];
  }

  protected buy({ trials }: Look): Promise<void> {
    return extendAll(
      this.pursued.map(({ pair }) => pair),
      trials,
    );
  }

  protected proves(): boolean {
    return this.suspects.some(({ outcome }) => outcome === 'confirmed');
  }

  protected isPromising(look: Look): boolean {
    const { cases, total, pooled } = this.count(look);
    const isOneWay = total.base === 0 && (total.head > 0 || look === this.looks[0]);
    const lacksResult = cases.some(({ retries }) => retries.map(forFlips).some(failedToMeasure));
    return !lacksResult && (isOneWay || Math.min(pooled, ...cases.map(({ own }) => own)) <= NEAR_MISS);
  }

  private count({ trials }: Look): { cases: Counted[]; total: Sides<number>; pooled: number } {
    const cases = this.pursued.map((suspect) => {
      const retries = suspect.pair.trials.slice(this.from, trials);
      const { base, head } = criticalCounts(suspect.pair, retries);
      return { suspect, retries, base, head, own: signTest(head, base) * this.pursued.length };
    });
    const total = { base: sum(cases.map(({ base }) => base)), head: sum(cases.map(({ head }) => head)) };
    return { cases, total, pooled: signTest(total.head, total.base) };
  }
}

/** `own` is the case's p-value, corrected for the number of cases. */
type Counted = Sides<number> & { suspect: Suspect; retries: Trial[]; own: number };
