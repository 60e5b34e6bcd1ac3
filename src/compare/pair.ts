import type { Result } from '../model/report.js';

/** One trial of a case: a result for each side, made together. */
export interface Trial {
  base: Result;
  head: Result;
  /** Head's result as it really was, where `head` has had waived criteria put back to base's. */
  unwaived?: Result;
  /** Where the schema or checks were edited: both sides under head's version alone, and under base's alone. */
  rulers?: Record<'new' | 'old', Trial>;
}

/** A case that both sides have, and the trials made of it so far. */
export interface Pair {
  id: string;
  tags: readonly string[];
  /** Both sides bring the same data, so they share every result. */
  identical: boolean;
  /** A target makes its outputs, so that even a check's result may vary between trials. */
  live: boolean;
  /** Its first results were made by different runs, and the model may have changed in between. */
  stale: boolean;
  trials: [Trial, ...Trial[]];
}

/** Where further trials come from: a judge, a target, or a simulation. */
export interface Sampler {
  /** Remakes the first trial of stale pairs, so that both sides are of one age. */
  renew(pairs: readonly Pair[]): Promise<void>;
  /** Adds fresh trials until each pair has the number asked for. */
  extend(requests: readonly { pair: Pair; trials: number }[]): Promise<void>;
}

export function hasError({ trials }: Pair): boolean {
  return trials.some(({ base, head }) => base.verdict === 'error' || head.verdict === 'error');
}

export function wasJudged(result: Result): boolean {
  for (const _ in result.criteria) return true;
  return false;
}

/** Whether another trial could come out differently. */
export function canVary({ identical, live, trials: [first] }: Pair): boolean {
  return !identical && (live || wasJudged(first.base) || wasJudged(first.head));
}

export function mirrored({ base, head }: Trial): Trial {
  return { base: head, head: base };
}
