import type { Metric } from './metric.js';

export type Side = 'target' | 'judge';

export interface Commit {
  sha: string;
  subject?: string;
  /** Tracked files had edits on top of it when they were measured. */
  uncommitted?: true;
}

/** The model names that a provider's replies carried, on the two sides of a change. */
export interface ModelChange {
  role: Side;
  before: string[];
  after: string[];
}

/** How a suite has moved since its last good record, with no pull request to blame. */
export interface Drift {
  /** Which side moved. Null when nothing did. */
  source: Side | null;
  /**
   * - `first`: there was no record to compare with.
   * - `new_series`: the rubric, the judge or the checks were edited, so earlier records do not compare.
   * - `steady`, `drifted`: no drift is proven, or it is.
   * - `recovered`: steady, after a run that had drifted.
   * - `accepted`: these results are the new normal.
   */
  state: 'first' | 'new_series' | 'steady' | 'drifted' | 'recovered' | 'accepted';
  /** The record that the report's `base` comes from. Of several, the latest. */
  since?: { date: string; commit?: string };
  /** When the drift was first seen, if that was in an earlier run. */
  first_seen?: string;
  /** Set on drift: the commits made after the record that `since` names, oldest first. */
  commits?: Commit[];
  /** Set on drift: the working tree has edits that are in no commit. */
  uncommitted?: true;
  /** Set when another model answered than in the records, whether or not anything drifted. */
  models?: ModelChange[];
}

/** One record of the default branch. Scores are 0 to 1. */
export interface TrendPoint {
  /** ISO 8601. */
  date: string;
  commit?: string;
  score: number;
  pass_rate: number;
  /** Set when `monitor` found drift in this record. */
  drift?: Side;
}

/** Something that records hold a figure of for each case: a total, a criterion, a check's score or a metric. */
export interface HistoryMeasure extends Pick<Metric, 'unit' | 'label'> {
  id: string;
  kind: 'total' | 'criterion' | 'check' | 'metric';
}

/** A case whose result differs from that in an earlier record. */
export interface MovedCase {
  id: string;
  /** The label of the criterion or check that moved, where the case's score did not. */
  measure?: string;
  before: number;
  after: number;
  /** Set when its verdict changed. */
  change?: 'broke' | 'fixed';
}

export interface HistoryPoint {
  date: string;
  commit?: Commit;
  trigger: 'monitor' | 'push';
  cases: number;
  drift?: Side;
  accepted?: true;
  /** The rubric, the judge or the checks differ from the record before. */
  new_series?: true;
  models?: ModelChange[];
  /** For each of the suite's `measures`: the mean over cases, then the ends of its 95% interval. */
  values: ([mean: number, low: number, high: number] | null)[];
  /** The record that this one is compared with: the one before or, in a drift, the last good one. */
  since?: { date: string; commit?: Commit };
  /** The latest commits after that record, oldest first, and how many there are. Missing if the clone cannot tell. */
  commits?: Commit[];
  commit_count?: number;
  /** The cases that moved most since that record, and how many moved in all. */
  moved: MovedCase[];
  moved_count: number;
}

export interface FlakyCase {
  id: string;
  /** How often its verdict changed from one `monitor` record to the next, out of `runs`. */
  flips: number;
  runs: number;
  pass_rate: number;
}

export interface SuiteHistory {
  name: string;
  file: string;
  measures: HistoryMeasure[];
  /** Oldest first. */
  points: HistoryPoint[];
  flaky: FlakyCase[];
}

export interface History {
  version: 1;
  /** A commit's page is this followed by its id. */
  commit_url?: string;
  notes: string[];
  suites: SuiteHistory[];
}
