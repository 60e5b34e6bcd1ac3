import type { Position, Problem } from '../core/problem.js';
import type { StoreEntries } from '../store/store.js';
import type { Ranking } from './candidates.js';
import type { Blame } from './cause.js';
import type { Metric } from './metric.js';
import type { BlockingRule, NoVerdictTitle } from './red.js';

/** `fail` is for `run`; `check` says `regression`. */
export type Status = 'pass' | 'regression' | 'fail' | 'invalid' | 'error';
export type Layer = 'output' | 'schema' | 'checks' | 'judge';
export type Verdict = 'pass' | 'fail' | 'error';

export const EXIT_CODES: Record<Status, number> = { pass: 0, regression: 1, fail: 1, invalid: 2, error: 3 };

/** The row that pools the criteria which belong to single cases. */
export const CASE_CRITERIA = 'case_criteria';

/** A flip from pass to fail that every retry repeats counts from this fall. Below it, 0.71 to 0.69 would block. */
export const LEAST_FLIP = 0.05;

/** The most added cases of a suite that base is paid to answer, besides those that fail critically. */
export const MOST_ADDED_TRIED = 50;

/** The reason in a suggested waiver, which its author is meant to replace. */
export const PLACEHOLDER_REASON = 'Say why this change is intended.';

export interface CriterionResult {
  /** On the criterion's own scale; fractional when weighted or averaged. */
  raw: number;
  score: number;
  reason: string;
  /** The case fails on this criterion's `min`, whatever its total. */
  missed_min?: true;
  /** It is a critical criterion, and this score fails it. */
  critical?: true;
  /** In a conversation that is graded whole: the turn that cost the points. */
  turn?: number;
}

export interface CheckResult {
  id: string;
  status: 'pass' | 'fail' | 'not_run';
  reason: string;
  /** A scorer's figure, where higher is better. It is compared under `metrics`, by the check's id. */
  score?: number;
  /** Set on a failure of a check that may never newly fail. */
  critical?: true;
  /** Where a failed check forbids several things: for each that it found, the place in its list. */
  forbidden?: number[];
  /** In a conversation that is graded whole: the turn in which it first failed. */
  turn?: number;
}

/** One message of a conversation, as text. */
export interface Turn {
  role: string;
  /** Who spoke, where several agents or tools share a role. */
  name?: string;
  text: string;
  /** The tools that it calls, each with its arguments as JSON. */
  tool_calls?: { name: string; arguments: string }[];
  /** The turn that it is part of. Set in a conversation that is graded whole, or from which messages are left out. */
  turn?: number;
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
  messages?: Turn[];
  /** The passages that belong to the case, such as retrieved ones. */
  context?: string[];
  /** The answer's latency, cost, tokens and figures of its own, by id. */
  metrics?: Record<string, number>;
}

/** What was done about a case that looked worse or better. */
export interface Confirmation {
  /**
   * - `deterministic`: a saved output newly fails a layer that needs no judge.
   * - `confirmed`, `faded`: fresh trials bore it out, or did not.
   * - `inconclusive`: head failed more retries than base, short of proof.
   * - `not_retried`: the verdict was settled before its retries began, or ended.
   */
  outcome: 'deterministic' | 'confirmed' | 'faded' | 'inconclusive' | 'not_retried';
  /** In plain words: "failed 6 of 6 retries; base passed 6 of 6". Empty when nothing was retried. */
  summary: string;
  p_value?: number;
  trials: { base: Result; head: Result }[];
}

/**
 * `regressed` and `fixed` are confirmed. A case that looked worse and is not is `unconfirmed`, and one that looked better
 * is `same`. `not_run` was left out because the verdict was already settled.
 */
export type Change = 'same' | 'regressed' | 'fixed' | 'unconfirmed' | 'added' | 'removed' | 'not_run';

/** The parts of a case that a report shows for each side. */
export type Part = 'input' | 'expected' | 'output' | 'tool_calls' | 'messages' | 'context';

export interface CaseReport {
  id: string;
  change: Change;
  /** Null where the side lacks the case, or was not measured. An added case has a `base` if base's target was tried on it. */
  base: Result | null;
  head: Result | null;
  at: Position;
  input: string;
  expected?: string;
  /** Base's, each only where it is not head's. */
  base_id?: string;
  base_input?: string;
  base_expected?: string;
  /** What differs between the sides, decided before any text was masked or cut. Missing when nothing does. */
  differs?: Part[];
  tags?: string[];
  /** It regressed, but does not block: fixes offset it, or `max_flips` allows it. */
  offset?: true;
  /** What went wrong on head may never happen. On an `unconfirmed` case, this is a sighting to show in the open. */
  critical?: true;
  /** The suite was edited, and both results are under base's version of it, where the case got worse. */
  scored_by?: 'base';
  /** The one thing that got worse (or better): a criterion, a check's id, `schema` or `output`, with its reason. */
  cause?: { layer: Layer; id: string; reason: string; turn?: number };
  confirmation?: Confirmation;
  /** Under `run --repeat`: how its trials went. `head` is then the worst of them. */
  repeats?: { trials: number; passed: number; errors: number };
  /** Its verdict varied between trials of one side. */
  flaky?: true;
  /** The report does not hold all that the judge was given: text is masked or cut, or the case has criteria of its own. */
  abridged?: true;
  /** The reason of the waiver that took it out of the tests. */
  waived?: string;
}

/** A case that `calibrate` judged. `head` is the judge's result. */
export interface LabelledCase extends CaseReport {
  labels: Record<string, number>;
  /** Null when the labels do not settle a verdict. */
  label_verdict: 'pass' | 'fail' | null;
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
  /** It is proven to be better. */
  improved?: true;
  p_value?: number;
  waived?: string;
  /** The criterion's scale, for showing raw scores. */
  scale?: string;
}

/** A mean over cases, in the metric's own unit. `regressed` says that it blocks. */
export interface MetricMeasure extends Measure, Pick<Metric, 'unit' | 'better' | 'label'> {
  /** Set when the change is beyond noise, and large enough to mention. */
  moved?: 'up' | 'down';
  /** `delta` as a share of `base`, where that is above 0. */
  relative?: number;
}

/**
 * - `better`: the score is proven higher, and any breaks are offset.
 * - `level`: nothing broke, or the breaks are offset.
 * - `trade`: cases broke and others were fixed, and head is not shown to be as good. It blocks until accepted.
 * - `worse`: a proven drop, a break with no fix, or a critical break.
 */
export type Direction = 'better' | 'level' | 'trade' | 'worse';

export interface TagReport {
  tag: string;
  cases: number;
  pass_rate: { base: number | null; head: number };
  score: { base: number | null; head: number };
  regressed: number;
}

/** In how many cases each side called a tool. */
export interface ToolUse {
  tool: string;
  base: number;
  head: number;
}

/** One reason to block. */
export interface Finding {
  rule: BlockingRule | 'drift';
  /** A few words for the headline: "2 cases broke", "policy_accuracy dropped". */
  title: string;
  /** A sentence with the figures. */
  message: string;
  /** The reason of the waiver that accepts it. Only findings under `accepted` have one. */
  waived?: string;
}

/** An `accept` entry, less its reason, that would waive a finding. */
export interface SuggestedWaiver {
  case?: string | string[];
  criterion?: string | string[];
  change?: string | string[];
  /** The drops that are accepted, by measure. */
  drop?: Record<string, number>;
  /** Names the very change that was reviewed, and the cases that it broke. */
  outcome?: string;
}

export interface SuiteReport extends Partial<Ranking>, Blame {
  name: string;
  file: string;
  status: Status;
  /** `scored` is a `run`; `ranked` is a `compare`; `shard` is one part of a comparison, with no verdict yet. */
  kind:
    | 'compared'
    | 'first_run'
    | 'untouched'
    | 'removed'
    | 'scored'
    | 'ranked'
    | 'calibrated'
    | 'validated'
    | 'shard'
    | 'monitored';
  /** Set where there was a comparison with a verdict. */
  direction?: Direction;
  /** What made the target run again: changed files (at most 20), or `target` for its settings. */
  touched_by?: string[];
  /**
   * On a green check: the largest `fall` of this measure that it could well have missed, and about how many `cases` would
   * halve that. The fall is null where too few cases changed to prove any, and `cases` is then how many that takes.
   */
  missable?: { measure: string; fall: number | null; cases?: number };
  /** What the two sides of a changed program sent their model. */
  calls?: import('./calls.js').CallsReport;
  /** The tools that appeared, disappeared, or moved beyond chance. */
  tool_use?: ToolUse[];
  /** Set by `run --verbose`. */
  traces?: import('./trace.js').Trace[];
  outcome_hash: string;
  /** Why it blocks. Under `gate.mode: report` they are here while the status is `pass`. */
  findings: Finding[];
  /** What would block, but for a waiver that the pull request adds. */
  accepted?: Finding[];
  waivers: SuggestedWaiver[];
  /** Why there is no verdict: each cause once, with the cases that it hit. `title` is a few words for the headline. */
  errors: { message: string; cases: string[]; title?: NoVerdictTitle }[];
  /** Caveats to keep in sight: an edited rubric, a waiver in use, a suite too small for a suite-wide test. */
  notes: string[];
  criteria: Measure[];
  /** `pass_rate`, and `score` when the suite has a judge. */
  totals: Measure[];
  /** Missing from reports of the first release. */
  metrics?: MetricMeasure[];
  tags: TagReport[];
  /** In the order of head's files, then the removed ones. */
  cases: CaseReport[];
  judge?: { model: string; answered_by: string[]; methods: string[] };
  /** Set by `monitor`. */
  drift?: import('./history.js').Drift;
  /** The default branch's latest records, oldest first, where there are any. */
  trend?: import('./history.js').TrendPoint[];
  /** Set by `calibrate`: the labelled cases, the judge's worst first. At most 2,000. */
  labelled?: LabelledCase[];
  calibration?: import('./calibration.js').Calibration;
  /** Set by `check` when the pull request edits the rubric or the judge. */
  agreement?: import('./calibration.js').AgreementChange;
}

export interface Usage {
  /** Model requests. */
  calls: number;
  input_tokens: number;
  output_tokens: number;
  /** Null when a model's price is unknown. */
  cost_usd: number | null;
  /**
   * The targets' part. Its `calls` are runs of a case, and `requests` are the model calls that programs were seen to
   * pay for in those. The cost is null if none is known.
   */
  target?: { calls: number; requests?: number; cost_usd: number | null };
  /** In a dry run, which counts each conversation at its shortest: the totals if all went on to `max_turns`. */
  longest?: { calls: number; cost_usd: number | null };
  /** In a dry run of `check`: the totals if every case were retried on both sides as often as a drop can need. */
  most?: { calls: number; cost_usd: number | null };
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
  command: 'validate' | 'run' | 'check' | 'compare' | 'calibrate' | 'monitor';
  status: Status;
  problems: Problem[];
  /** Failures and caveats of the whole run rather than of one suite. */
  errors: string[];
  notes: string[];
  usage: Usage;
  /** For `--dry-run`: what the first samples would use. */
  estimate?: Usage;
  /** `base_ref` is the name that base was asked for by. */
  commits?: { base?: string; head?: string; base_ref?: string };
  /** The suites, tags and cases that a `check` was asked for, where it was not asked for all. */
  selection?: { suites?: string[]; tags?: string[]; cases?: string[] };
  /** A waiver file that accepts every finding, with a placeholder for the reason. Its path is relative to the repository. */
  accept?: { file: string; text: string };
  /** The rubric files that `validate` was given, and checked with no suite. */
  rubrics?: string[];
  suites: SuiteReport[];
  shard?: Shard;
}

export function failsCritically(result: Result | null): boolean {
  return result !== null && [...result.checks, ...Object.values(result.criteria)].some(({ critical }) => critical);
}
