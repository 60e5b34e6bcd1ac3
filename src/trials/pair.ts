// The log of trials. It is kept a case at a time, and only grows.
import type { Measurement } from '../measure/measure.js';
import type { Result } from '../model/report.js';

/** In a contrast, `base` is the side that is compared with, and `head` the side that may be worse. */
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
  /** Different runs made the two results, and a model may have changed in between. */
  stale?: boolean;
  /** That is so of the outputs themselves, and not only of their judgements. */
  apart?: boolean;
}

export type CaseFacts = Pick<Pair, 'id'> & Partial<Pick<Pair, 'critical' | 'identical' | 'live' | 'recorded'>>;

/** Where further trials come from: a judge, a target, or a simulation. */
export interface Sampler<T extends Trial> {
  /** Retries count from 1. */
  retry(number: number): Promise<T>;
  /** A first trial whose two results are of one age. */
  renew?(stale: T): Promise<T>;
}

/** A case that both sides have, and every trial made of it. Tests that want the same trial share it. */
export class Pair<T extends Trial = Trial> {
  readonly id: string;
  /** It has a critical tag. */
  readonly critical: boolean;
  /** The two sides are known to be the same here, so the case cannot have got worse. */
  readonly identical: boolean;
  /** A target makes its outputs, so that even a check's result may vary between trials. */
  readonly live: boolean;
  /** Where base is a record, which cannot be tried again: all of its results. Each trial's `base` is then the usual one. */
  readonly recorded?: readonly Result[];
  readonly retries: T[] = [];
  private readonly renewals: T[] = [];
  private pending?: Promise<T>[];

  /** `original` is the first trial as the store gave it. */
  constructor(
    { id, critical = false, identical = false, live = false, recorded }: CaseFacts,
    readonly original: T,
    private readonly sampler?: Sampler<T>,
  ) {
    this.id = id;
    this.critical = critical;
    this.identical = identical;
    this.live = live;
    this.recorded = recorded;
  }

  /** The first trial that the tests read: the original, or its latest renewal. */
  get first(): T {
    return this.renewals.at(-1) ?? this.original;
  }

  get trials(): T[] {
    return [this.first, ...this.retries];
  }

  /** With the first trials that were renewed since. */
  get log(): T[] {
    return [this.original, ...this.renewals, ...this.retries];
  }

  /** Retries the case until it has this many trials. */
  async extend(trials: number): Promise<void> {
    if (!this.sampler) return;
    this.pending ??= [];
    while (this.pending.length < trials - 1) this.pending.push(this.sampler.retry(this.pending.length + 1));
    const made = await Promise.all(this.pending.slice(0, trials - 1));
    this.retries.push(...made.slice(this.retries.length));
  }

  /** Adds a newer first trial: this one or else, if the present one is stale, one from the sampler. */
  async renew(trial?: T): Promise<void> {
    const renewal = trial ?? (this.first.stale ? await this.sampler?.renew?.(this.first) : undefined);
    if (renewal) this.renewals.push(renewal);
  }
}

export async function extendAll(pairs: readonly Pair[], trials: number): Promise<void> {
  await Promise.all(pairs.map((pair) => pair.extend(trials)));
}

export async function renewAll(pairs: readonly Pair[]): Promise<void> {
  await Promise.all(pairs.filter(({ first }) => first.stale).map((pair) => pair.renew()));
}

export function failedToMeasure({ base, head }: Sides<Result>): boolean {
  return base.verdict === 'error' || head.verdict === 'error';
}

export function hasError({ first, retries }: Pair): boolean {
  return failedToMeasure(first) || retries.some(failedToMeasure);
}

export function forFlips(trial: Trial): Sides<Result> {
  return trial.forFlips ?? trial;
}

export function crashAsFailure({ result, failure }: Pick<Measurement, 'result' | 'failure'>): Result {
  return failure?.failure === 'crashed' ? { ...result, verdict: 'fail', score: 0 } : result;
}

export function wasJudged(result: Result): boolean {
  for (const _ in result.criteria) return true;
  return false;
}

/** Whether another trial could come out differently. A check that gives a score may itself ask a model. */
export function canVary({ identical, live, first: { base, head } }: Pair): boolean {
  return (
    !identical && (live || wasJudged(base) || wasJudged(head) || head.checks.some(({ score }) => score !== undefined))
  );
}

export function sameOutput({ base, head }: Sides<Result>): boolean {
  const parts = ({ output, tool_calls, messages, context }: Result): string =>
    JSON.stringify([tool_calls, messages, context, output]);
  return base.output === head.output && parts(base) === parts(head);
}

export function mirrored({ base, head }: Sides<Result>): Sides<Result> {
  return { base: head, head: base };
}
