import type { Position, Problem } from '../lint/problem.js';
import type { StoreEntries } from '../llm/store.js';

/** `fail` is for `run`; `check` says `regression`. */
export type Status = 'pass' | 'regression' | 'fail' | 'invalid' | 'error';
export type Layer = 'output' | 'schema' | 'checks' | 'judge';
export type Verdict = 'pass' | 'fail' | 'error';

export const EXIT_CODES: Record<Status, number> = { pass: 0, regression: 1, fail: 1, invalid: 2, error: 3 };

/** The row that pools the criteria which belong to single cases. */
export const CASE_CRITERIA = 'case_criteria';

/** The reason in a suggested waiver, which its author is meant to replace. */
export const PLACEHOLDER_REASON = 'Say why this change is intended.';

export interface CriterionResult {
  /** On the criterion's own scale; fractional when weighted or averaged. */
  raw: number;
  score: number;
  reason: string;
  /** The case fails on this criterion's `min`, whatever its total. */
  missed_min?: true;
}

export interface CheckResult {
  id: string;
  status: 'pass' | 'fail' | 'not_run';
  reason: string;
}

/** One side of one case. */
export interface Result {
  verdict: Verdict;
  /** Null for a pass. */
  stopped_at: Layer | null;
  /** Null for an error, which is never a score. */
  score: number | null;
  reason: string;
  criteria: Record<string, CriterionResult>;
  checks: CheckResult[];
  /** As text, masked, and clipped when very long. */
  output?: string;
  tool_calls?: string;
}

/** What was done about a case that looked worse (or, with `flips: net`, better). */
export interface Confirmation {
  /**
   * - `deterministic`: a saved output newly fails a layer that needs no judge.
   * - `confirmed`, `faded`: fresh trials bore it out, or did not.
   * - `inconclusive`: it still looked real after the last trial, short of proof.
   * - `not_retried`: the suite was already blocked.
   */
  outcome: 'deterministic' | 'confirmed' | 'faded' | 'inconclusive' | 'not_retried';
  /** In plain words: "failed 6 of 6 retries; base passed 6 of 6". Empty when nothing was retried. */
  summary: string;
  p_value?: number;
  trials: { base: Result; head: Result }[];
}

export type Change = 'same' | 'regressed' | 'fixed' | 'unconfirmed' | 'added' | 'removed';

export interface CaseReport {
  id: string;
  change: Change;
  /** Null where the side lacks the case, or it was not measured: an untouched case that is not in the store. */
  base: Result | null;
  head: Result | null;
  at: Position;
  input: string;
  tags?: string[];
  /** The one thing that got worse (or better): a criterion, a check's id, `schema` or `output`, with its reason. */
  cause?: { layer: Layer; id: string; reason: string };
  confirmation?: Confirmation;
  /** Its verdict varied between trials of one side. */
  flaky?: true;
  /** The reason of the waiver that took it out of the tests. */
  waived?: string;
}

/** A mean over cases, 0 to 1. `base`, `delta` and `interval` are null where there is no base. */
export interface Measure {
  id: string;
  cases: number;
  base: number | null;
  head: number;
  delta: number | null;
  /** 95%, for `delta`. */
  interval: [number, number] | null;
  regressed: boolean;
  p_value?: number;
  waived?: string;
  /** The criterion's scale, for showing raw scores. */
  scale?: string;
}

export interface TagReport {
  tag: string;
  cases: number;
  pass_rate: { base: number | null; head: number };
  score: { base: number | null; head: number };
  regressed: number;
}

/** One reason to block. */
export interface Finding {
  rule: 'flips' | 'drop' | 'loosened' | 'agreement' | 'floor';
  /** A few words for the headline: "2 cases broke", "policy_accuracy dropped". */
  title: string;
  /** A sentence with the figures. */
  message: string;
}

/** An `accept` entry, less its reason, that would waive a finding. */
export type SuggestedWaiver = { case: string | string[] } | { criterion: string } | { change: string };

export interface SuiteReport {
  name: string;
  file: string;
  status: Status;
  /** `scored` is a `run`; `shard` is one part of a comparison, with no verdict yet. */
  kind: 'compared' | 'first_run' | 'untouched' | 'removed' | 'scored' | 'calibrated' | 'validated' | 'shard';
  outcome_hash: string;
  /** Why it blocks. Under `gate.mode: report` they are here while the status is `pass`. */
  findings: Finding[];
  waivers: SuggestedWaiver[];
  /** Why there is no verdict: each cause once, with the cases that it hit. */
  errors: { message: string; cases: string[] }[];
  /** Caveats to keep in sight: an edited rubric, a waiver in use, a suite too small for a suite-wide test. */
  notes: string[];
  criteria: Measure[];
  /** `pass_rate`, and `score` when the suite has a judge. */
  totals: Measure[];
  tags: TagReport[];
  /** In the order of head's files, then the removed ones. */
  cases: CaseReport[];
  judge?: { model: string; answered_by: string[]; methods: string[] };
  calibration?: import('../calibrate/model.js').Calibration;
  /** Set by `check` when the pull request edits the rubric or the judge. */
  agreement?: import('../calibrate/model.js').AgreementChange;
}

export interface Usage {
  calls: number;
  input_tokens: number;
  output_tokens: number;
  /** Null when a model's price is unknown. */
  cost_usd: number | null;
}

export function noUsage(): Usage {
  return { calls: 0, input_tokens: 0, output_tokens: 0, cost_usd: 0 };
}

export interface Shard {
  index: number;
  count: number;
  /** Names the commits, suites and filters, so that `merge` can refuse a shard of another run. */
  run: string;
  suites: string[];
  tags: string[];
  cases: string[];
  entries: StoreEntries;
}

/** Every view renders this one object. */
export interface Report {
  version: 1;
  command: 'validate' | 'run' | 'check' | 'calibrate';
  status: Status;
  problems: Problem[];
  /** Failures and caveats of the whole run rather than of one suite. */
  errors: string[];
  notes: string[];
  usage: Usage;
  /** For `--dry-run`: what the first samples would use. */
  estimate?: Usage;
  commits?: { base?: string; head?: string };
  suites: SuiteReport[];
  shard?: Shard;
}
