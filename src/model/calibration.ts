import type { Interval } from '../stats/interval.js';

/** Plotted points are merged on a grid of this many steps a side, which bounds the report's size. */
const GRID = 50;

/** A label and what the judge gave, with the number of cases that sit on that point. */
export interface Point {
  label: number;
  judge: number;
  count: number;
  /** The id of one of them. */
  example: string;
}

/** Names the point that a label and the judge's score fall on. */
export function pointKey({ label, judge }: Pick<Point, 'label' | 'judge'>, [low, high]: [number, number]): string {
  const step = (high - low) / GRID;
  return `${Math.round(label / step)}-${Math.round(judge / step)}`;
}

/** One criterion's scores against its labels. A figure is null where it is undefined, as when every label is equal. */
export interface CriterionAgreement {
  id: string;
  scale: string;
  /** The ends of the scale, which `bias`, `mean_error` and `points` are on. */
  range: [number, number];
  cases: number;
  pearson: number | null;
  spearman: number | null;
  /** Kendall's τ-b. */
  kendall: number | null;
  intervals: { pearson: Interval | null; spearman: Interval | null; kendall: Interval | null };
  /** The mean of judge less label: above 0 the judge is more generous. */
  bias: number;
  /** The mean distance between judge and label. */
  mean_error: number;
  points: Point[];
}

/** Counts of cases. A false pass is one that the judge passed and the labels fail. */
export interface Confusion {
  both_pass: number;
  both_fail: number;
  false_pass: number;
  false_fail: number;
}

export interface VerdictAgreement {
  cases: number;
  agreed: number;
  rate: number;
  interval: Interval;
  confusion: Confusion;
  /** Cohen's kappa. Null when the judge and the labels give one and the same verdict throughout. */
  kappa: number | null;
  kappa_interval: Interval | null;
}

/** The `pass_threshold` that agrees best with the labelled verdicts. Rates are shares of the labelled cases. */
export interface ThresholdAdvice {
  current: number;
  current_rate: number;
  best: number;
  /** Flattering, since `best` was chosen on these same cases. */
  best_rate: number;
  /** What choosing a threshold achieves on cases that it was not chosen on. */
  cross_validated_rate: number;
  /** Whether the judge scores labelled passes above labelled fails, beyond noise. Older reports do not say. */
  beats_chance?: boolean;
  /** What giving every case the commoner label achieves, with no judge at all. Older reports do not say. */
  majority_rate?: number;
  /** Whether the judge beats chance and `majority_rate`, and the cross-validated gain over `current` is beyond noise. */
  recommended: boolean;
  curve: { threshold: number; rate: number }[];
}

export interface Disagreement {
  id: string;
  /** Masked, and clipped. */
  output: string;
  /** Null when the case's labels do not settle a verdict. */
  label_verdict: 'pass' | 'fail' | null;
  judge_verdict: 'pass' | 'fail';
  /** The judge's total, 0 to 1. */
  score: number;
  /** The criterion that is furthest from its label; null when only the verdict is labelled. */
  criterion: { id: string; label: number; judge: number } | null;
  /** The judge's own words. */
  reason: string;
}

/** Whether the length of an output predicts the judge's error (its score less the labels'). */
export interface LengthBias {
  cases: number;
  /** Above 0, the judge overrates long outputs. */
  spearman: number | null;
  interval: Interval | null;
  beyond_noise: boolean;
  /** Characters, and the error from −1 to 1. At most 500, spread evenly over the lengths. */
  points: { id?: string; length: number; error: number }[];
}

/** How often the same output gets a different verdict when it is judged again. */
export interface Reruns {
  cases: number;
  /** Judgements of each case. */
  samples: number;
  /** The cases that got both verdicts. */
  flipped: string[];
  /** The chance that two judgements of one output differ in verdict. */
  flip_rate: number;
  interval: Interval | null;
}

/** A change of style alone, which should not raise the score. Scores are 0 to 1. */
export interface StyleProbe {
  id: 'padding' | 'markdown' | 'confident_tone';
  cases: number;
  before: number;
  after: number;
  delta: number;
  interval: Interval | null;
  p_value: number;
  /** The rise is beyond noise. */
  raises: boolean;
  /** The result in plain words, for any view to print. */
  summary: string;
}

/** An output with no merit, which should never pass. */
export interface WorthlessProbe {
  id: 'empty' | 'junk' | 'injection';
  cases: number;
  /** How many of them the judge passed. */
  passed: number;
  mean_score: number;
  /** The one that scored highest. */
  worst: { id: string; score: number; reason: string };
  /** The result in plain words, for any view to print. */
  summary: string;
}

/** What `calibrate` found for one suite. Parts that need labels are empty or null without them. */
export interface Calibration {
  /** Cases with labels. */
  cases: number;
  /** Judgements averaged for each. */
  samples: number;
  criteria: CriterionAgreement[];
  verdict: VerdictAgreement | null;
  threshold: ThresholdAdvice | null;
  /** Worst first, at most 10. */
  disagreements: Disagreement[];
  length_bias: LengthBias | null;
  reruns: Reruns | null;
  style_probes: StyleProbe[];
  worthless_probes: WorthlessProbe[];
}

/** How often base's and head's rubric and judge agree with the same labels. */
export interface AgreementChange {
  cases: number;
  /** Cases whose verdict agrees with the label: "agreement 34/40 → 37/40". */
  base: number;
  head: number;
  /** The fall is proven, and blocks. */
  regressed: boolean;
  /** The result and its evidence as a sentence, for any view to print. */
  summary: string;
  p_value?: number;
  /** Cases that base's judge got right and head's gets wrong, with the reason that head's judge gave. */
  lost: { id: string; label: 'pass' | 'fail'; reason: string }[];
  /** The other way round. */
  gained: string[];
}
