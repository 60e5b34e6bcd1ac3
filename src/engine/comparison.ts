import { loneCase, pairedCase } from '../compare/case-report.js';
import { isProven, type Suspect } from '../compare/confirm.js';
import { type EditedRuler, examineEdits } from '../compare/edited-ruler.js';
import { type Evidence, gatherEvidence } from '../compare/evidence.js';
import { findLoosenings, type Loosening } from '../compare/loosened.js';
import { comparisonNotes } from '../compare/notes.js';
import { mayPay, type Plan } from '../compare/plan.js';
import { strictestPolicy } from '../compare/policy.js';
import { gaugesOf, judgeSummary, loneRows, markWaived, pairedRows, tagRows } from '../compare/summary.js';
import { type CasePair, measurementsOf, Trials } from '../compare/trials.js';
import { decide } from '../compare/verdict.js';
import { digest } from '../core/hash.js';
import type { Draw, Failure } from '../core/outcome.js';
import type { Llm } from '../llm/llm.js';
import { estimateJudging } from '../measure/estimate.js';
import { DETERMINISTIC_PASS_RATE as PASS_RATE_BEFORE_EDIT } from '../measure/gauges.js';
import { type Measurement, measure, taskOf } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { CaseReport, SuiteReport } from '../model/report.js';
import { blankSuiteReport, groupErrors, outcomeHash } from '../model/report-parts.js';
import type { Case } from '../model/suite.js';
import type { CheckOptions } from './options.js';
import { inShard } from './shard.js';

const NEW_CASE_WITHOUT_OUTPUT: Failure = {
  failure: 'error',
  message: 'A new case has a recorded error in place of an output. Record its output, or waive the case.',
};

const BASE_CANNOT_RUN =
  "Only base's target failed. If it can no longer run, add `{ change: base, reason: … }` under `accept`.";

/** One suite's way from its plan to its report. */
export class Comparison {
  private readonly base: PreparedSuite;
  private readonly head: PreparedSuite;
  private readonly trials: Trials;
  private pairs: CasePair[] = [];
  /** Unchanged cases that the store lacks and that nobody can or need pay for. They cannot have got worse. */
  private unmeasured: CasePair[] = [];
  private added: Measurement[] = [];
  private removed: Measurement[] = [];

  constructor(
    private readonly plan: Plan,
    private readonly llm: Llm,
    private readonly options: CheckOptions,
  ) {
    this.head = plan.head;
    this.base = plan.base ?? plan.head;
    this.trials = new Trials(this.base, this.head, llm, plan.waivers.names('criterion'));
  }

  /** The first trial of every case, or of this shard's. */
  async measure(): Promise<void> {
    const { matching, untouched } = this.plan;
    const { shard, warm, dryRun } = this.options;
    const mine = (id: string): boolean => !shard || inShard(id, shard);
    const draw = { sample: '', storedOnly: untouched && !warm };
    const matches = matching.matches.filter(({ head }) => mine(head.id));
    const alone = (side: PreparedSuite, cases: readonly Case[], draw: Draw): Promise<Measurement[]> =>
      measure(
        cases.filter(({ id }) => mine(id)).map((testCase) => ({ task: taskOf(side, testCase), draw })),
        this.llm,
      );
    const [pairs, added, removed] = await Promise.all([
      this.trials.first(matches, draw),
      alone(this.head, matching.added, draw),
      alone(this.base, matching.removed, { sample: '', storedOnly: true }),
    ]);
    // A floor on the pass rate needs every case's verdict.
    const hasFloor = [this.base, this.head].some(({ suite }) => suite.gate.min_pass_rate);
    const canSkip = ({ identical, first: { head } }: CasePair): boolean =>
      identical && head.failure !== undefined && (untouched || (head.failure.failure !== 'error' && !hasFloor));
    this.pairs = pairs.filter((pair) => !canSkip(pair));
    this.unmeasured = pairs.filter(canSkip);
    this.added = added;
    this.removed = removed;
    if (dryRun && !untouched)
      await estimateJudging([...pairs.flatMap(({ first }) => measurementsOf(first)), ...added], this.llm);
  }

  /** A shard has no verdict: it reports only what it could not measure. */
  shardReport(): SuiteReport {
    const errors = this.errors();
    return { ...blankSuiteReport(this.head.suite, 'shard'), errors, status: errors.length > 0 ? 'error' : 'pass' };
  }

  /** compare → confirm → verdict. */
  async report(sharedAlpha: number): Promise<SuiteReport> {
    const { plan, trials } = this;
    const { suite } = this.head;
    const policy = strictestPolicy([this.base.suite.gate, suite.gate], sharedAlpha);
    // The outputs and the labels are then both tested, and share the chance of a false block.
    if (plan.recalibrates && this.pairs.some(({ identical }) => !identical)) policy.alpha /= 2;

    const pairs = this.pairs.filter(({ id }) => !this.waiverOf(id));
    const edits = examineEdits(pairs, plan, trials);
    const gauges = gaugesOf(
      suite,
      pairs.some(({ first }) => first.old),
    );
    const tested = gauges;
    const size = plan.matching.matches.length;
    const [evidence, calibration] = await Promise.all([
      gatherEvidence({ pairs, extraPairs: edits.extraPairs, size, gauges: tested, policy, sampler: trials }),
      this.recalibrate(policy.alpha),
    ]);

    const cases = this.caseReports(evidence);
    const rows = plan.base ? pairedRows(suite, gauges, pairs, evidence.drop) : loneRows(suite, this.added);
    markWaived(rows, plan.waivers);
    const binding = plan.waivers.covers({ change: 'agreement' }) ? undefined : calibration;
    const errors = [...this.errors(), ...(binding?.errors ?? [])];
    const verdict = decide({
      ...rows,
      cases,
      errors,
      policy,
      evidence: { ...evidence, blockingFlips: evidence.blockingFlips.filter(({ pair }) => !edits.doubtful.has(pair)) },
      loosenings: this.loosenings(edits, evidence),
      agreement: binding?.agreement,
      untouched: plan.untouched,
    });

    const judge = judgeSummary(suite, this.measurements());
    const edited = !plan.untouched || verdict.findings.length > 0 || plan.matching.removed.length > 0;
    const { unmeasured } = this;
    const { casesNeeded } = evidence.drop;
    return {
      ...blankSuiteReport(suite, !plan.base ? 'first_run' : edited ? 'compared' : 'untouched'),
      ...verdict,
      ...rows,
      // What is known of an untouched suite's results depends on the store, so its hash leaves them out.
      outcome_hash: plan.untouched && mayPay(plan) ? digest(cases.map(({ id }) => id).sort()) : outcomeHash(cases),
      errors,
      notes: comparisonNotes({ plan, policy, pairs, unmeasured, judge, casesNeeded, hasErrors: errors.length > 0 }),
      tags: tagRows(cases),
      cases,
      judge,
      agreement: calibration?.agreement,
    };
  }

  private waiverOf(id: string): string | undefined {
    return this.plan.waivers.reasonFor('case', id);
  }

  private async recalibrate(alpha: number): Promise<Pick<SuiteReport, 'agreement' | 'errors'> | undefined> {
    if (!this.plan.recalibrates) return undefined;
    const { compareAgreement } = await import('../calibrate/change.js');
    return compareAgreement(this.base, this.head, this.llm, alpha);
  }

  private loosenings({ certain, doubtful }: EditedRuler, { suspects, drop }: Evidence): Loosening[] {
    const { base, head, matching, waivers } = this.plan;
    const written = base ? findLoosenings(base.suite, head.suite, matching) : [];
    const confirmed = drop.dropped.includes(PASS_RATE_BEFORE_EDIT)
      ? doubtful.values()
      : suspects.filter(isProven).flatMap(({ pair }) => doubtful.get(pair) ?? []);
    const isWaived = ({ waiver, wider = waiver }: Loosening): boolean =>
      waivers.covers(waiver) || waivers.covers(wider);
    return [...written, ...certain, ...confirmed].filter((loosening) => !isWaived(loosening));
  }

  private caseReports({ suspects, fixes }: Evidence): CaseReport[] {
    const retried = new Map<string, Suspect>([...fixes, ...suspects].map((suspect) => [suspect.pair.id, suspect]));
    const reports = new Map<string, CaseReport>();
    for (const pair of this.pairs) reports.set(pair.id, pairedCase(pair, retried.get(pair.id)));
    for (const { id, match } of this.unmeasured) reports.set(id, loneCase(match.head, 'same', null));
    for (const { task, result } of this.added) reports.set(task.testCase.id, loneCase(task.testCase, 'added', result));
    const cases = [
      ...this.head.suite.cases.flatMap(({ id }) => reports.get(id) ?? []),
      ...this.removed.map(({ task, result, failure }) => ({
        ...loneCase(task.testCase, 'removed', null),
        base: failure ? null : result,
      })),
    ];
    for (const report of cases) report.waived = this.waiverOf(report.id);
    return cases;
  }

  private measurements(): Measurement[] {
    return [...this.pairs.flatMap(({ first }) => measurementsOf(first)), ...this.added, ...this.trials.later];
  }

  private errors(): SuiteReport['errors'] {
    const { target } = this.head;
    const headRuns = this.pairs.every(({ first }) => first.head.failure === undefined);
    const failures = this.measurements().flatMap(({ task, result, failure }) => {
      if (!failure) return [];
      const onlyBaseFails = headRuns && task.target !== target && result.stopped_at === 'output';
      const message = onlyBaseFails ? `${BASE_CANNOT_RUN} ${failure.message}` : failure.message;
      return { id: task.testCase.id, failure: { ...failure, message } };
    });
    for (const { task, result } of this.plan.base ? this.added : []) {
      if (result.verdict === 'fail' && result.stopped_at === 'output')
        failures.push({ id: task.testCase.id, failure: NEW_CASE_WITHOUT_OUTPUT });
    }
    return groupErrors(failures.filter(({ id }) => !this.waiverOf(id)));
  }
}
