import { sortedBy } from '../core/batch.js';
import { digest } from '../core/hash.js';
import type { ThresholdAdvice } from '../model/calibration.js';
import { correlate } from '../stats/correlation.js';
import { mean, reaches } from '../stats/numbers.js';
import { signFlipTest } from '../stats/sign-flip.js';

/** A threshold is chosen on all but one of this many parts of the cases, and tested on that one. */
const FOLDS = 10;
/** A new threshold is recommended only when its gain is significant at this level. */
const LEVEL = 0.05;
const Z_AT_LEVEL = 1.645;
const CANDIDATES = Array.from({ length: 101 }, (_, step) => step / 100);

export interface Rated {
  id: string;
  /** The highest threshold that the judge's scores pass; below 0 when a missed `min` fails them at any. */
  reach: number;
  labelledPass: boolean;
}

function agrees({ reach, labelledPass }: Rated, threshold: number): number {
  return Number(reaches(reach, threshold) === labelledPass);
}

function rateAt(threshold: number, cases: readonly Rated[]): number {
  return cases.reduce((agreed, one) => agreed + agrees(one, threshold), 0) / cases.length;
}

/** The current threshold unless another does better, and then the middle one of those that do best. */
function choose(cases: readonly Rated[], current: number): number {
  const rates = CANDIDATES.map((threshold) => rateAt(threshold, cases));
  const top = Math.max(...rates);
  const best = CANDIDATES.filter((_, index) => rates[index] === top);
  return rateAt(current, cases) >= top ? current : (best[Math.floor(best.length / 2)] as number);
}

/** Whether outputs that are labelled pass get higher scores than those labelled fail: a one-sided Mann-Whitney test. */
function beatsChance(cases: readonly Rated[]): boolean {
  const pairs = cases.map(({ reach, labelledPass }) => [reach, Number(labelledPass)] as const);
  const { value } = correlate(pairs, ['spearman']).spearman;
  return (value ?? 0) * Math.sqrt(cases.length - 1) >= Z_AT_LEVEL;
}

/** Null without a case for each fold, or when the labels never differ: any threshold at one end would then be right. */
export function adviseThreshold(cases: readonly Rated[], current: number): ThresholdAdvice | null {
  if (cases.length < FOLDS || new Set(cases.map(({ labelledPass }) => labelledPass)).size < 2) return null;
  // Passes and fails are dealt evenly over the folds, in an order that the files' own cannot change.
  const dealt = sortedBy(cases, ({ labelledPass, id }) => `${labelledPass} ${digest(id)}`);
  const chosen = Array.from({ length: FOLDS }, (_, fold) =>
    choose(
      dealt.filter((_, index) => index % FOLDS !== fold),
      current,
    ),
  );
  const heldOut = dealt.map((one, index) => agrees(one, chosen[index % FOLDS] as number));
  const [p = 1] = signFlipTest([dealt.map((one, index) => agrees(one, current) - (heldOut[index] as number))], LEVEL);
  const best = choose(cases, current);
  const beats_chance = beatsChance(cases);
  const passes = cases.filter(({ labelledPass }) => labelledPass).length;
  const majority_rate = Math.max(passes, cases.length - passes) / cases.length;
  const cross_validated_rate = mean(heldOut);
  return {
    current,
    current_rate: rateAt(current, cases),
    best,
    best_rate: rateAt(best, cases),
    cross_validated_rate,
    majority_rate,
    beats_chance,
    recommended: beats_chance && cross_validated_rate > majority_rate && best !== current && p <= LEVEL,
    curve: CANDIDATES.map((threshold) => ({ threshold, rate: rateAt(threshold, cases) })),
  };
}
