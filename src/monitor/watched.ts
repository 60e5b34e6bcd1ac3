import { meanAt, type Sample, type SuiteRecord } from '../base/record.js';
import type { HistoryMeasure } from '../model/history.js';
import type { Reference } from './past.js';

/** A case, with the samples that this run has drawn so far. */
export interface Watched {
  id: string;
  key: string;
  critical: boolean;
  /** It is a saved output that no judge has a say in, so every sample is the same. */
  certain: boolean;
  /** The hash of its saved output, if it has one and no target. */
  saved?: string;
  samples: Sample[];
}

/** How the drift tests get their samples. A failure rejects: an outage is never evidence. */
export interface Sampler {
  /** Brings each case up to this many fresh samples. */
  extend(requests: { watched: Watched; samples: number }[]): Promise<void>;
  /** Measures the answer that a record kept, several times. Gives nothing for a case whose answer is not kept. */
  replay(record: SuiteRecord, cases: Watched[], times: number): Promise<Sample[][]>;
}

/** The suite's `gate`, as far as it bears on drift. */
interface DriftPolicy {
  alpha: number;
  minDrop(measureId: string): number;
  minCaseDrop: number;
  allowedFlips(cases: number): number;
}

export interface Watch {
  cases: Watched[];
  measures: HistoryMeasure[];
  policy: DriftPolicy;
  sampler: Sampler;
}

/** How far a case's mean is below the reference's. NaN where either has no value. */
export function fallOf({ key, samples }: Watched, reference: Reference, column: number): number {
  return meanAt(reference.samples.get(key) ?? [], column) - meanAt(samples, column);
}
