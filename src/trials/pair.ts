import type { Result } from '../model/report.js';

export type Side = 'base' | 'head';
export type Sides<T> = Record<Side, T>;

/** One trial of a case: a result for each side. */
export interface Trial extends Sides<Result> {
  /** Head's result as it really was, where `head` has had waived criteria put back to base's. */
  unwaived?: Result;
  /**
   * What the tests of single cases read, where that differs. A crash counts there as a failure, though it is never a
   * score in a mean, and two outputs that both fail a check are compared by the judge's verdicts.
   */
  forFlips?: Sides<Result>;
  /** The two outputs were made by different runs. */
  apart?: boolean;
}

/** A case that both sides have, and the trials made of it so far. */
export interface Pair {
  id: string;
  /** It has a critical tag. */
  critical: boolean;
  /** Both sides bring the same output or the same target, so they share every result. */
  identical: boolean;
  /** A target makes its outputs, so that even a check's result may vary between trials. */
  live: boolean;
  /** Its first results were made by different runs, and a model may have changed in between. */
  stale: boolean;
  /** What base's target scored in an earlier run, if the first trial came from the store. */
  storedBase?: Result;
  trials: [Trial, ...Trial[]];
}

/** Where further trials come from: a judge, a target, or a simulation. */
export interface Sampler {
  /** Remakes the first trial of those pairs that are stale, so that both sides are of one age. */
  renew(pairs: readonly Pair[]): Promise<void>;
  /** Adds fresh trials until each pair has `trials` of them. It returns a promise for each pair. */
  extend(pairs: readonly Pair[], trials: number): Promise<void>[];
}

export function failedToMeasure({ base, head }: Sides<Result>): boolean {
  return base.verdict === 'error' || head.verdict === 'error';
}

export function hasError({ trials }: Pair): boolean {
  return trials.some(failedToMeasure);
}

export function forFlips(trial: Trial): Sides<Result> {
  return trial.forFlips ?? trial;
}

export function wasJudged(result: Result): boolean {
  for (const _ in result.criteria) return true;
  return false;
}

/** Whether another trial could come out differently. A check that gives a score may itself ask a model. */
export function canVary({ identical, live, trials: [{ base, head }] }: Pair): boolean {
  return (
    !identical && (live || wasJudged(base) || wasJudged(head) || head.checks.some(({ score }) => score !== undefined))
  );
}

export function mirrored({ base, head }: Sides<Result>): Sides<Result> {
  return { base: head, head: base };
}
