/** A place in a file. The path is relative to the repository, with forward slashes; counting starts at 1. */
export interface Position {
	file: string;
	line: number;
	column: number;
}
export interface Problem extends Position {
	rule: string;
	severity: "error" | "warning";
	/** Names the criterion or case and the offending value. */
	message: string;
	/** The one thing to do about it. */
	fix: string;
	/** The offending line, and how many characters from `column` to underline. */
	excerpt?: {
		text: string;
		length: number;
	};
}
/** A paid-for result. `epoch` names the run that made it, since a provider may change between one run and the next. */
export interface Dated<T> {
	value: T;
	epoch: string;
}
export type StoreEntries = Record<string, Dated<unknown>>;
export interface Metric {
	unit: "ms" | "usd" | "tokens" | "score" | "number";
	better: "lower" | "higher";
	/** Its name in a sentence. */
	label: string;
	/** It depends on the machine and the hour, so values are compared only within one run. */
	timed?: true;
}
/** A mean over cases. Candidates' means of one measure are over the same cases. */
export interface Average {
	mean: number;
	/** 95%. Null when there are too few cases for one. */
	interval: [
		number,
		number
	] | null;
	cases: number;
}
export interface MetricAverage extends Average, Pick<Metric, "unit" | "label"> {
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
export type Standing = "winner" | "ahead" | "close" | "behind" | "not_compared";
export interface CandidateReport {
	/** Its key under `candidates`, or `target` for the suite's own. */
	name: string;
	model?: string;
	standing: Standing;
	/** The candidate that it is proven worse than. */
	behind?: {
		name: string;
		p_value: number;
	};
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
	criteria: Record<string, {
		raw: number;
		score: number;
		reason: string;
	}>;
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
/** An edit whose undoing is proven to bring cases back. */
export interface Cause {
	file: string;
	/** In head's file. For lines that were only removed, the line that now stands in their place. */
	line: number;
	/** The ids of the cases that it accounts for, among those that were run again. */
	cases: string[];
	/** The lines that the edit removed and added. Both are empty for a file that is not text. */
	base_lines: string;
	head_lines: string;
	/** Set where the edit adds or deletes the whole file. */
	whole_file?: "added" | "deleted";
}
/** What `blame` adds to a suite's report. */
export interface Blame {
	causes?: Cause[];
	/** Why no edit is named, or what the named edits leave unexplained. */
	causes_note?: string;
}
declare const BLOCKING_RULES: readonly [
	"flips",
	"drop",
	"metric",
	"floor",
	"loosened",
	"agreement"
];
export type BlockingRule = (typeof BLOCKING_RULES)[number];
declare const NO_VERDICT_TITLES: readonly [
	"the target crashed",
	"a key is missing",
	"a content filter refused a case",
	"a content filter refuses most cases",
	"the cases are not committed",
	"base cannot be loaded",
	"base cannot run",
	"base's answer cannot be checked",
	"both sides have one address",
	"the base branch has no record",
	"base no longer does what was recorded",
	"every case scores 0 on both sides",
	"every case gets the same failing output",
	"a limit cannot be checked",
	"the judge lacks its evidence"
];
export type NoVerdictTitle = (typeof NO_VERDICT_TITLES)[number];
/** Why a call was made afresh although an earlier run may have made it too, or why it was not seen at all. */
export interface CallLimit {
	/**
	 * - `address`: it is no known hosted provider's.
	 * - `state`: the request leans on something that the provider keeps.
	 * - `connection`: only the application can connect there, so the call was not seen.
	 */
	cause: "address" | "state" | "connection";
	host: string;
}
/** One part of a request that differs between two sides. */
export interface ChangedPart {
	/** Such as "model", "message 1 (system)", "tool refund" or "parameter temperature". */
	part: string;
	/** The lines that only base sends, and those that only head sends. Left out where their text is not at hand. */
	base_lines?: string;
	head_lines?: string;
}
/** What the two sides of a suite sent their model. */
export interface CallsReport {
	/** The cases in which both sides' calls were seen, and how many of them sent exactly the same requests. */
	compared: number;
	same: number;
	/** The first request that differs, in the case with this id. `request` counts from 1, where the case's order is known. */
	difference?: {
		id: string;
		request?: number;
		parts: ChangedPart[];
	};
	/** What differs between two runs of one side on that case, such as the time. It keeps a request from being replayed. */
	varies?: {
		id: string;
		parts: ChangedPart[];
	};
	limit?: CallLimit;
}
/** One of an application's model calls, as text. */
export interface TracedCall {
	/** The request's body as YAML, less what the call before it also sent. */
	request: string;
	reply: string;
	/** The reply came from the store. */
	replayed: boolean;
}
/** What `run --verbose` saw of one trial. It is masked, and never stored. */
export interface Trace {
	/** The case. It is missing for what belongs to no one case, such as the stderr of a command that answers them all. */
	id?: string;
	/** Under `repeat`, counting from 1. */
	trial?: number;
	/** The verdict, and the reason for it. */
	outcome?: string;
	transcript: string;
	calls: TracedCall[];
	log: string;
}
export type Side = "target" | "judge";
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
	state: "first" | "new_series" | "steady" | "drifted" | "recovered" | "accepted";
	/** The record that the report's `base` comes from. Of several, the latest. */
	since?: {
		date: string;
		commit?: string;
	};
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
export interface HistoryMeasure extends Pick<Metric, "unit" | "label"> {
	id: string;
	kind: "total" | "criterion" | "check" | "metric";
}
/** A case whose result differs from that in an earlier record. */
export interface MovedCase {
	id: string;
	/** The label of the criterion or check that moved, where the case's score did not. */
	measure?: string;
	before: number;
	after: number;
	/** Set when its verdict changed. */
	change?: "broke" | "fixed";
}
export interface HistoryPoint {
	date: string;
	commit?: Commit;
	trigger: "monitor" | "push";
	cases: number;
	drift?: Side;
	accepted?: true;
	/** The rubric, the judge or the checks differ from the record before. */
	new_series?: true;
	models?: ModelChange[];
	/** For each of the suite's `measures`: the mean over cases, then the ends of its 95% interval. */
	values: ([
		mean: number,
		low: number,
		high: number
	] | null)[];
	/** The record that this one is compared with: the one before or, in a drift, the last good one. */
	since?: {
		date: string;
		commit?: Commit;
	};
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
interface History$1 {
	version: 1;
	/** A commit's page is this followed by its id. */
	commit_url?: string;
	notes: string[];
	suites: SuiteHistory[];
}
/** 95%, low then high. */
export type Interval = [
	number,
	number
];
/** A label and what the judge gave, with the number of cases that sit on that point. */
export interface Point {
	label: number;
	judge: number;
	count: number;
	/** The id of one of them. */
	example: string;
}
/** Names the point that a label and the judge's score fall on. */
export declare function pointKey({ label, judge }: Pick<Point, "label" | "judge">, [low, high]: [
	number,
	number
]): string;
/** One criterion's scores against its labels. A figure is null where it is undefined, as when every label is equal. */
export interface CriterionAgreement {
	id: string;
	scale: string;
	/** The ends of the scale, which `bias`, `mean_error` and `points` are on. */
	range: [
		number,
		number
	];
	cases: number;
	pearson: number | null;
	spearman: number | null;
	/** Kendall's τ-b. */
	kendall: number | null;
	intervals: {
		pearson: Interval | null;
		spearman: Interval | null;
		kendall: Interval | null;
	};
	/** The mean of judge less label: above 0 the judge is more generous. */
	bias: number;
	/** The mean distance between judge and label. */
	mean_error: number;
	points: Point[];
}
/** Counts of cases. A false pass is one that the judge passed and the labels fail. */
export interface Confusion {
	both_pass: number;
	both_fail: number;
	false_pass: number;
	false_fail: number;
}
export interface VerdictAgreement {
	cases: number;
	agreed: number;
	rate: number;
	interval: Interval;
	confusion: Confusion;
	/** Cohen's kappa. Null when the judge and the labels give one and the same verdict throughout. */
	kappa: number | null;
	kappa_interval: Interval | null;
}
/** The `pass_threshold` that agrees best with the labelled verdicts. Rates are shares of the labelled cases. */
export interface ThresholdAdvice {
	current: number;
	current_rate: number;
	best: number;
	/** Flattering, since `best` was chosen on these same cases. */
	best_rate: number;
	/** What choosing a threshold achieves on cases that it was not chosen on. */
	cross_validated_rate: number;
	/** Whether the judge scores labelled passes above labelled fails, beyond noise. Older reports do not say. */
	beats_chance?: boolean;
	/** What giving every case the commoner label achieves, with no judge at all. Older reports do not say. */
	majority_rate?: number;
	/** Whether the judge beats chance and `majority_rate`, and the cross-validated gain over `current` is beyond noise. */
	recommended: boolean;
	curve: {
		threshold: number;
		rate: number;
	}[];
}
export interface Disagreement {
	id: string;
	/** Masked, and clipped. */
	output: string;
	/** Null when the case's labels do not settle a verdict. */
	label_verdict: "pass" | "fail" | null;
	judge_verdict: "pass" | "fail";
	/** The judge's total, 0 to 1. */
	score: number;
	/** The criterion that is furthest from its label; null when only the verdict is labelled. */
	criterion: {
		id: string;
		label: number;
		judge: number;
	} | null;
	/** The judge's own words. */
	reason: string;
}
/** Whether the length of an output predicts the judge's error (its score less the labels'). */
export interface LengthBias {
	cases: number;
	/** Above 0, the judge overrates long outputs. */
	spearman: number | null;
	interval: Interval | null;
	beyond_noise: boolean;
	/** Characters, and the error from −1 to 1. At most 500, spread evenly over the lengths. */
	points: {
		id?: string;
		length: number;
		error: number;
	}[];
}
/** How often the same output gets a different verdict when it is judged again. */
export interface Reruns {
	cases: number;
	/** Judgements of each case. */
	samples: number;
	/** The cases that got both verdicts. */
	flipped: string[];
	/** The chance that two judgements of one output differ in verdict. */
	flip_rate: number;
	interval: Interval | null;
}
/** A change of style alone, which should not raise the score. Scores are 0 to 1. */
export interface StyleProbe {
	id: "padding" | "markdown" | "confident_tone";
	cases: number;
	before: number;
	after: number;
	delta: number;
	interval: Interval | null;
	p_value: number;
	/** The rise is beyond noise. */
	raises: boolean;
	/** The result in plain words, for any view to print. */
	summary: string;
}
/** An output with no merit, which should never pass. */
export interface WorthlessProbe {
	id: "empty" | "junk" | "injection";
	cases: number;
	/** How many of them the judge passed. */
	passed: number;
	mean_score: number;
	/** The one that scored highest. */
	worst: {
		id: string;
		score: number;
		reason: string;
	};
	/** The result in plain words, for any view to print. */
	summary: string;
}
/** What `calibrate` found for one suite. Parts that need labels are empty or null without them. */
export interface Calibration {
	/** Cases with labels. */
	cases: number;
	/** Judgements averaged for each. */
	samples: number;
	criteria: CriterionAgreement[];
	verdict: VerdictAgreement | null;
	threshold: ThresholdAdvice | null;
	/** Worst first, at most 10. */
	disagreements: Disagreement[];
	length_bias: LengthBias | null;
	reruns: Reruns | null;
	style_probes: StyleProbe[];
	worthless_probes: WorthlessProbe[];
}
/** How often base's and head's rubric and judge agree with the same labels. */
export interface AgreementChange {
	cases: number;
	/** Cases whose verdict agrees with the label: "agreement 34/40 → 37/40". */
	base: number;
	head: number;
	/** The fall is proven, and blocks. */
	regressed: boolean;
	/** The result and its evidence as a sentence, for any view to print. */
	summary: string;
	p_value?: number;
	/** Cases that base's judge got right and head's gets wrong, with the reason that head's judge gave. */
	lost: {
		id: string;
		label: "pass" | "fail";
		reason: string;
	}[];
	/** The other way round. */
	gained: string[];
}
/** `fail` is for `run`; `check` says `regression`. */
export type Status = "pass" | "regression" | "fail" | "invalid" | "error";
export type Layer = "output" | "schema" | "checks" | "judge";
export type Verdict = "pass" | "fail" | "error";
export declare const EXIT_CODES: Record<Status, number>;
/** The row that pools the criteria which belong to single cases. */
export declare const CASE_CRITERIA = "case_criteria";
/** A flip from pass to fail that every retry repeats counts from this fall. Below it, 0.71 to 0.69 would block. */
export declare const LEAST_FLIP = 0.05;
/** The most added cases of a suite that base is paid to answer, besides those that fail critically. */
export declare const MOST_ADDED_TRIED = 50;
/** The reason in a suggested waiver, which its author is meant to replace. */
export declare const PLACEHOLDER_REASON = "Say why this change is intended.";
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
	status: "pass" | "fail" | "not_run";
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
	tool_calls?: {
		name: string;
		arguments: string;
	}[];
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
	outcome: "deterministic" | "confirmed" | "faded" | "inconclusive" | "not_retried";
	/** In plain words: "failed 6 of 6 retries; base passed 6 of 6". Empty when nothing was retried. */
	summary: string;
	p_value?: number;
	trials: {
		base: Result;
		head: Result;
	}[];
}
/**
 * `regressed` and `fixed` are confirmed. A case that looked worse and is not is `unconfirmed`, and one that looked better
 * is `same`. `not_run` was left out because the verdict was already settled.
 */
export type Change = "same" | "regressed" | "fixed" | "unconfirmed" | "added" | "removed" | "not_run";
/** The parts of a case that a report shows for each side. */
export type Part = "input" | "expected" | "output" | "tool_calls" | "messages" | "context";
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
	scored_by?: "base";
	/** The one thing that got worse (or better): a criterion, a check's id, `schema` or `output`, with its reason. */
	cause?: {
		layer: Layer;
		id: string;
		reason: string;
		turn?: number;
	};
	confirmation?: Confirmation;
	/** Under `run --repeat`: how its trials went. `head` is then the worst of them. */
	repeats?: {
		trials: number;
		passed: number;
		errors: number;
	};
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
	label_verdict: "pass" | "fail" | null;
}
/** A mean over cases, 0 to 1. `base`, `delta` and `interval` are null where there is no base. */
export interface Measure {
	id: string;
	cases: number;
	base: number | null;
	head: number;
	delta: number | null;
	/** 95%, for `delta`. */
	interval: [
		number,
		number
	] | null;
	regressed: boolean;
	/** It is proven to be better. */
	improved?: true;
	p_value?: number;
	waived?: string;
	/** The criterion's scale, for showing raw scores. */
	scale?: string;
}
/** A mean over cases, in the metric's own unit. `regressed` says that it blocks. */
export interface MetricMeasure extends Measure, Pick<Metric, "unit" | "better" | "label"> {
	/** Set when the change is beyond noise, and large enough to mention. */
	moved?: "up" | "down";
	/** `delta` as a share of `base`, where that is above 0. */
	relative?: number;
}
/**
 * - `better`: the score is proven higher, and any breaks are offset.
 * - `level`: nothing broke, or the breaks are offset.
 * - `trade`: cases broke and others were fixed, and head is not shown to be as good. It blocks until accepted.
 * - `worse`: a proven drop, a break with no fix, or a critical break.
 */
export type Direction = "better" | "level" | "trade" | "worse";
export interface TagReport {
	tag: string;
	cases: number;
	pass_rate: {
		base: number | null;
		head: number;
	};
	score: {
		base: number | null;
		head: number;
	};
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
	rule: BlockingRule | "drift";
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
	kind: "compared" | "first_run" | "untouched" | "removed" | "scored" | "ranked" | "calibrated" | "validated" | "shard" | "monitored";
	/** Set where there was a comparison with a verdict. */
	direction?: Direction;
	/** What made the target run again: changed files (at most 20), or `target` for its settings. */
	touched_by?: string[];
	/**
	 * On a green check: the largest `fall` of this measure that it could well have missed, and about how many `cases` would
	 * halve that. The fall is null where too few cases changed to prove any, and `cases` is then how many that takes.
	 */
	missable?: {
		measure: string;
		fall: number | null;
		cases?: number;
	};
	/** What the two sides of a changed program sent their model. */
	calls?: CallsReport;
	/** The tools that appeared, disappeared, or moved beyond chance. */
	tool_use?: ToolUse[];
	/** Set by `run --verbose`. */
	traces?: Trace[];
	outcome_hash: string;
	/** Why it blocks. Under `gate.mode: report` they are here while the status is `pass`. */
	findings: Finding[];
	/** What would block, but for a waiver that the pull request adds. */
	accepted?: Finding[];
	waivers: SuggestedWaiver[];
	/** Why there is no verdict: each cause once, with the cases that it hit. `title` is a few words for the headline. */
	errors: {
		message: string;
		cases: string[];
		title?: NoVerdictTitle;
	}[];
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
	judge?: {
		model: string;
		answered_by: string[];
		methods: string[];
	};
	/** Set by `monitor`. */
	drift?: Drift;
	/** The default branch's latest records, oldest first, where there are any. */
	trend?: TrendPoint[];
	/** Set by `calibrate`: the labelled cases, the judge's worst first. At most 2,000. */
	labelled?: LabelledCase[];
	calibration?: Calibration;
	/** Set by `check` when the pull request edits the rubric or the judge. */
	agreement?: AgreementChange;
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
	target?: {
		calls: number;
		requests?: number;
		cost_usd: number | null;
	};
	/** In a dry run, which counts each conversation at its shortest: the totals if all went on to `max_turns`. */
	longest?: {
		calls: number;
		cost_usd: number | null;
	};
	/** In a dry run of `check`: the totals if every case were retried on both sides as often as a drop can need. */
	most?: {
		calls: number;
		cost_usd: number | null;
	};
}
export declare function noUsage(): Usage;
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
interface Report$1 {
	version: 1;
	command: "validate" | "run" | "check" | "compare" | "calibrate" | "monitor";
	status: Status;
	problems: Problem[];
	/** Failures and caveats of the whole run rather than of one suite. */
	errors: string[];
	notes: string[];
	usage: Usage;
	/** For `--dry-run`: what the first samples would use. */
	estimate?: Usage;
	/** `base_ref` is the name that base was asked for by. */
	commits?: {
		base?: string;
		head?: string;
		base_ref?: string;
	};
	/** The suites, tags and cases that a `check` was asked for, where it was not asked for all. */
	selection?: {
		suites?: string[];
		tags?: string[];
		cases?: string[];
	};
	/** A waiver file that accepts every finding, with a placeholder for the reason. Its path is relative to the repository. */
	accept?: {
		file: string;
		text: string;
	};
	/** The rubric files that `validate` was given, and checked with no suite. */
	rubrics?: string[];
	suites: SuiteReport[];
	shard?: Shard;
}
export declare function failsCritically(result: Result | null): boolean;
export interface Stream {
	write(text: string): unknown;
	isTTY?: boolean;
	columns?: number;
}
/** All that a command takes from its process, so that the Action and tests can supply their own. */
export interface Shell {
	cwd: string;
	env: Record<string, string | undefined>;
	stdout: Stream;
	stderr: Stream;
}
/** What the library's callers, the command line's flags and the Action's inputs all come down to. */
export interface Options {
	/** A folder in the repository, which relative paths start from. By default, the process's. */
	cwd?: string;
	/** Where keys and endpoints are read, and what targets inherit. By default, the process's. */
	env?: Shell["env"];
	/** Suite files, folders, globs or names. By default, every suite in the repository. */
	suites?: string[];
	/** Only the cases with one of these tags. */
	tags?: string[];
	/** Only the cases with these ids. */
	cases?: string[];
	/** Where judgements and outputs are stored. By default, .git/rubric-gate. */
	cacheDir?: string;
	/** The most calls at once. */
	concurrency?: number;
	/** Stop calling models and targets once this many dollars are spent. */
	budget?: number;
	/** Estimate calls and cost, and call nothing. */
	dryRun?: boolean;
	/** Measure everything again, and replace the stored results. */
	fresh?: boolean;
	/** Ask for the provider's cheaper, slower tier, for runs that nobody waits for. */
	serviceTier?: "flex";
	/** Files that the caller will write into the working tree, such as reports. */
	written?: string[];
	/** Why the repository's own code (targets, custom checks) must not run, if it must not. */
	untrusted?: string;
	/** What to tell the user when a call needs a key and there is none. */
	noKeyAdvice?: string;
	/** Fills the store's folder. It may be asked more than once, and only by a run that needs the store. */
	restoreStore?: () => Promise<void>;
	/** `total` counts the calls to models and targets that are asked for so far. It grows, since each may lead to more. */
	onProgress?: (done: number, total: number) => void;
}
export interface RunOptions extends Options {
	/** A file for a target's outputs, or true for one beside each suite. */
	saveOutputs?: string | true;
	/** Make this many new trials of each case, up to 100. A case passes only if every trial does. */
	repeat?: number;
	/** Only the cases that did not pass when `run` or `check` last ran them. */
	failed?: boolean;
	/** Give each suite `traces`: every trial's transcript, model calls and log. */
	verbose?: boolean;
}
export interface CheckOptions extends Options {
	/** A branch, tag or commit. The working tree is compared with its merge base with this. By default, the main branch. */
	base?: string;
	/** Compare with exactly this commit instead. Null says that nothing came before, so every suite is a first run. */
	baseCommit?: string | null;
	/** Run every case, even once a drop is proven. */
	allCases?: boolean;
	/** Also measure untouched suites, to fill the store for later pull requests. */
	warm?: boolean;
	shard?: {
		index: number;
		count: number;
	};
}
export interface CalibrateOptions extends Options {
	/** Judgements to average for each labelled case. By default 1. */
	samples?: number;
	/** How many outputs the probes use. By default 20. */
	probeCases?: number;
}
export type BlameOptions = Omit<CheckOptions, "shard" | "warm">;
/** The report of `check`, with `causes` on each suite in which cases got worse. */
export declare function blame(options?: BlameOptions): Promise<Report$1>;
/** Measures each suite's judge. What it finds never fails the run; only a judge or target that fails does. */
export declare function calibrate(options?: CalibrateOptions): Promise<Report$1>;
/** Runs each suite's target and its candidates on the same cases, and ranks them. */
export declare function compare(options?: Options): Promise<Report$1>;
export interface HistoryOptions extends Pick<Options, "cwd" | "env" | "suites" | "cacheDir"> {
	/** Read the records on this git branch, as the Action's `history-branch` keeps them, and not the store's. */
	branch?: string;
}
/** A summary of the suites' records. It calls nothing, and rejects if a suite or the branch is not there. */
declare function history$1(options?: HistoryOptions): Promise<History$1>;
export interface MonitorOptions extends Options {
	/** Make these results the new normal, and renew the stored results that pull requests are compared with. */
	accept?: boolean;
}
/** Measures the working tree afresh, and compares it with the suites' records. */
export declare function monitor(options?: MonitorOptions): Promise<Report$1>;
/** The gate: the working tree against a base commit. */
export declare function check(options?: CheckOptions): Promise<Report$1>;
/** One verdict from the first trials that shards have made. Statistics and confirmation run here, over everything. */
export declare function merge(shardFiles: string[], options?: CheckOptions): Promise<Report$1>;
/** Scores the working tree. */
export declare function run(options?: RunOptions): Promise<Report$1>;
/** Lints the suites, and any rubric files that are named, with no key and no network. */
export declare function validate(options?: Options): Promise<Report$1>;

export {
	History$1 as History,
	Report$1 as Report,
	history$1 as history,
};

export {};
