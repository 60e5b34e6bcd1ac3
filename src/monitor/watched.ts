import { meanAt, type Sample, type SuiteRecord } from '../base/record.js';
import { type Column, sampleOf } from '../base/samples.js';
import type { Measurement } from '../measure/measure.js';
import type { Result } from '../model/report.js';
import type { Policy } from '../plan/policy.js';
import type { Reference } from './past.js';

export type NightlyTrial = Pick<Measurement, 'result' | 'failure'>;

export interface WatchedFacts {
  id: string;
  key: string;
  critical: boolean;
  live: boolean;
  /** It is a saved output that no judge has a say in, so every trial is the same. */
  certain: boolean;
  /** The hash of its saved output, if it has one and no target. */
  saved?: string;
}

/** A case, with the trials that this run has made of it. Every contrast with a record shares them. */
export class Watched<T extends NightlyTrial = NightlyTrial> {
  readonly trials: [T, ...T[]];
  private readonly pending: Promise<T>[];

  /** An outage makes `draw` reject, since it is never evidence. */
  constructor(
    readonly facts: WatchedFacts,
    first: T,
    private readonly columns: readonly Column[],
    private readonly draw: () => Promise<T>,
  ) {
    this.trials = [first];
    this.pending = [Promise.resolve(first)];
  }

  /** Its trials, as a record would keep them. */
  get samples(): Sample[] {
    return this.trials.map(({ result }) => sampleOf(result, this.columns));
  }

  async extend(trials: number): Promise<void> {
    while (this.pending.length < trials)
      this.pending.push(this.facts.certain ? Promise.resolve(this.trials[0]) : this.draw());
    const made = await Promise.all(this.pending.slice(0, trials));
    this.trials.push(...made.slice(this.trials.length));
  }
}

export interface Watch {
  cases: readonly Watched[];
  columns: readonly Column[];
  policy: Policy;
  /** What these samples of a case were like. */
  resultOf(samples: readonly Sample[]): Result;
  /** Measures the answer that a record kept, several times. Gives nothing for a case whose answer is not kept. */
  replay(record: SuiteRecord, cases: Watched[], times: number): Promise<Sample[][]>;
}

export function samplesIn(reference: Reference, { facts }: Watched): Sample[] {
  return reference.samples.get(facts.key) ?? [];
}

/** How far a case's mean is below the reference's. NaN where either has no value. */
export function fallOf(watched: Watched, reference: Reference, column: number): number {
  return meanAt(samplesIn(reference, watched), column) - meanAt(watched.samples, column);
}
