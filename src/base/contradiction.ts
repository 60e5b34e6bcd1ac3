// The record against base.
import type { Gauge } from '../measure/gauges.js';
import type { Result } from '../model/report.js';
import { contrast } from '../trials/contrast.js';
import { extendAll, forFlips, Pair } from '../trials/pair.js';
import { type Look, SequentialTest } from '../trials/sequential.js';
import { SCHEDULES } from '../trials/suite-test.js';
import { looksWorse } from '../trials/suspects.js';

/** A case, and what base is known to have done with it. */
export interface Recorded {
  pair: Pair;
  result: Result;
}

/** The chance of taking noise for a base that has changed. */
const ALPHA = 0.002;
/**
 * One recorded result is too few for a p-value. A lone case may have passed once by luck, so it must fail 30 retries.
 * The more cases are lost, the fewer retries it takes.
 */
const LOOKS = [
  { trials: 3, cases: Number.POSITIVE_INFINITY },
  { trials: 7, cases: 3 },
  { trials: 9, cases: 2 },
  { trials: 15, cases: Number.POSITIVE_INFINITY },
  { trials: 31, cases: 1 },
].map((look) => ({ ...look, level: 0 }));

/** Whether cases in which head fell short of the record are worse on both sides, every time. */
class LostCases<Case extends Recorded> extends SequentialTest<(typeof LOOKS)[number]> {
  private readonly fallen: Case[];

  constructor(
    cases: readonly Case[],
    private readonly minCaseDrop: number,
  ) {
    super([{ trials: 1, cases: Number.POSITIVE_INFINITY, level: 0 }, ...LOOKS]);
    this.fallen = cases.filter(({ pair, result }) =>
      looksWorse({ base: result, head: forFlips(pair.first).head }, minCaseDrop),
    );
  }

  get lost(): Case[] {
    return this.fallen.filter(({ pair, result }) => {
      const isWorse = (now: Result): boolean => looksWorse({ base: result, head: now }, this.minCaseDrop);
      const trials = pair.trials.map(forFlips);
      // Base's first trial may be the record itself, or have come before head's work reached it.
      const bases = trials.map(({ base }) => base).filter((base, index) => index > 0 || isWorse(base));
      return bases.length > 0 && [...bases, ...trials.map(({ head }) => head)].every(isWorse);
    });
  }

  protected buy({ trials }: Look): Promise<void> {
    return extendAll(
      this.lost.map(({ pair }) => pair),
      trials,
    );
  }

  protected proves({ cases }: (typeof LOOKS)[number]): boolean {
    return this.isPromising() && this.lost.length >= cases;
  }

  /** Where most of the cases that fell pass now and then, the others probably do too. */
  protected isPromising(): boolean {
    return 2 * this.lost.length > this.fallen.length;
  }
}

/** The cases in which base does worse than its record, beyond noise. */
export async function shortOfRecord<Case extends Recorded>(
  cases: readonly Case[],
  gauges: readonly Gauge[],
  minCaseDrop: number,
): Promise<Case[]> {
  // Unless every case has a new trial of base, those that have were picked for how they did.
  if (!cases.some(({ pair }) => pair.first.apart)) {
    const pairs = cases.map(({ pair, result }) => new Pair(pair, { base: result, head: forFlips(pair.first).base }));
    const [fall] = (await contrast(pairs, { gauges, alpha: ALPHA, schedule: SCHEDULES.once })).dropped;
    const fell = ({ first }: Pair): boolean =>
      (fall?.gauge.read(first.head) ?? 0) < (fall?.gauge.read(first.base) ?? 0);
    if (fall) return cases.filter((_, index) => fell(pairs[index] as Pair));
  }
  const test = new LostCases(cases, minCaseDrop);
  await test.finish();
  return test.outcome === 'proven' ? test.lost : [];
}
