import { mean, reaches, sum } from '../stats/numbers.js';
import { signFlipTest } from '../stats/sign-flip.js';

/** The test is taken after these many rounds, each look with an equal share of alpha. */
const LOOKS = [1, 2, 4, 8];
/** A smaller net fall never blocks: any edit moves a borderline case or two, and labels have mistakes of their own. */
const LEAST_CASES = 3;
const LEAST_SHARE = 0.02;
/** With very few labels, a quarter of them is enough. */
const AMPLE_SHARE = 0.25;
/** Cases lost must outnumber cases gained by this p-value too, or the edit has only traded some mistakes for others. */
const TRADE_LEVEL = 0.25;
/** Noise can mask a fall, so in the first rounds these shares of the least one are enough to buy another. */
const NEAR_MISS = [2 / 3, 2 / 3, 3 / 4, 3 / 4];

/** For each case: −1 if only base's ruler agreed with its label, 1 if only head's did, else 0. */
export type Round = readonly number[];

export interface Weighing {
  outcome: 'proven' | 'unsettled' | 'no_fall';
  p_value?: number;
}

export function leastFall(cases: number): number {
  return Math.max(LEAST_SHARE * cases, Math.min(LEAST_CASES, Math.ceil(AMPLE_SHARE * cases)));
}

export function meanChanges(rounds: readonly Round[]): number[] {
  return (rounds[0] ?? []).map((_, index) => mean(rounds.map((round) => round[index] as number)));
}

/**
 * Whether the `fresh` rounds prove a fall. If every case is judged as well as it was, each sign is a coin toss.
 * The `first` round only helps to decide whether another is worth buying.
 */
export function weighFall(first: Round, fresh: readonly Round[], alpha: number): Weighing {
  const least = leastFall(first.length);
  const fallen = (rounds: readonly Round[]): number => -sum(meanChanges(rounds));
  if (LOOKS.includes(fresh.length) && reaches(fallen(fresh), least)) {
    const level = alpha / LOOKS.length;
    const [p_value = 1] = signFlipTest([fresh.flat()], level);
    const [trade = 1] = signFlipTest([meanChanges(fresh)], level);
    if (p_value <= level && trade <= TRADE_LEVEL) return { outcome: 'proven', p_value };
  }
  const bar = least * (NEAR_MISS[fresh.length] ?? 1);
  const worthMore = fresh.length !== LOOKS.at(-1) && reaches(fallen([first, ...fresh]), bar);
  return { outcome: worthMore ? 'unsettled' : 'no_fall' };
}
