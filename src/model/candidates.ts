import type { Position } from '../core/problem.js';
import type { Metric } from './metric.js';

/** A mean over cases. Candidates' means of one measure are over the same cases. */
export interface Average {
  mean: number;
  /** 95%. Null when there are too few cases for one. */
  interval: [number, number] | null;
  cases: number;
}

export interface MetricAverage extends Average, Pick<Metric, 'unit' | 'label'> {
  /** It was timed in another run than the others, so it cannot be compared with theirs. */
  other_run?: true;
}

/**
 * - `winner`: every other candidate is proven worse.
 * - `ahead`: the same, over the results that there are. Some are missing, so it is not named.
 * - `close`: it is within noise of the best.
 * - `behind`: it is proven worse than another.
 * - `not_compared`: it has too few results.
 */
export type Standing = 'winner' | 'ahead' | 'close' | 'behind' | 'not_compared';

export interface CandidateReport {
  /** Its key under `candidates`, or `target` for the suite's own. */
  name: string;
  model?: string;
  standing: Standing;
  /** The candidate that it is proven worse than. */
  behind?: { name: string; p_value: number };
  /** How many times it answered each case. */
  trials: number;
  /** The cases on which it, or the judge of its answer, failed. A failure is never a score. */
  errors: number;
  score: Average | null;
  pass_rate: Average | null;
  criteria: Record<string, Average>;
  /** Scoring checks, then cost, latency and other figures of one answer. */
  metrics: Record<string, MetricAverage>;
}

/** What one candidate made of one case. Reports hold the fuller `CandidateAnswer`. */
export interface CandidateResult {
  name: string;
  /** Of the `ranked_by` measure, over the trials. */
  mean: number;
  trials: number;
  passes: number;
  /** The rest is from the trial that is nearest to the mean. */
  output?: string;
  tool_calls?: string;
  /** Why it failed, if it did. */
  reason: string;
  criteria: Record<string, { raw: number; score: number; reason: string }>;
}

export interface DifferingCase {
  id: string;
  at: Position;
  input: string;
  expected?: string;
  /** In the order of `candidates`. */
  results: CandidateResult[];
}

/** What `compare` adds to a suite's report. */
export interface Ranking {
  /** A candidate's name, or null when none is better than all the others beyond noise. */
  winner: string | null;
  /** `score`, `pass_rate` or a scoring check's id. */
  ranked_by: string;
  /** Best first. */
  candidates: CandidateReport[];
  compared_cases: number;
  differing_cases: number;
  /** The widest gaps first. At most 1,000. */
  differences: DifferingCase[];
}
