/** How a suite has moved since its last good record, with no pull request to blame. */
export interface Drift {
  /** Which side moved. Null when nothing did. */
  source: 'target' | 'judge' | null;
}

/** One record of the default branch. Scores are 0 to 1. */
export interface TrendPoint {
  /** ISO 8601. */
  date: string;
  commit?: string;
  score: number;
  pass_rate: number;
}
