import type { CheckOptions } from '../commands/options.js';
import type { Llm } from '../llm/llm.js';
import type { Failure } from '../llm/outcome.js';
import { blankSuiteReport, groupErrors, outcomeHash } from '../report/build.js';
import type { CaseReport, SuiteReport } from '../report/model.js';
import { estimateJudging } from '../trial/estimate.js';
import { type Measurement, measure, subjectOf } from '../trial/measure.js';
import type { ReadySuite } from '../workspace.js';
import { loneCase, pairedCase } from './case-report.js';
import { isProven, type Suspect } from './confirm.js';
import { type EditedRuler, examineEdits } from './edited-ruler.js';
import { type Evidence, gatherEvidence } from './evidence.js';
import { findLoosenings, type Loosening } from './loosened.js';
import { comparisonNotes } from './notes.js';
import type { Plan } from './plan.js';
import { strictestPolicy } from './policy.js';
import { inShard } from './shard.js';
import { gaugesOf, judgeSummary, loneRows, markWaived, pairedRows, tagRows } from './summary.js';
import { type CasePair, measurementsOf, Trials } from './trials.js';
import { decide } from './verdict.js';

const NEW_CASE_WITHOUT_OUTPUT: Failure = {
  failure: 'fault',
  message: 'A new case has a recorded error in place of an output. Record its output, or waive the case.',
};

/** One suite's way from its plan to its report. */
export class Comparison {
  private readonly base: ReadySuite;
  private readonly head: ReadySuite;
  private readonly trials: Trials;
  private pairs: CasePair[] = [];
  /** Unchanged cases that the store lacks and that nobody can or need pay for. They cannot have got worse. */
  private unmeasured: CasePair[] = [];
  private added: Measurement[] = [];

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
    const added = matching.added.filter(({ id }) => mine(id));
    const [pairs, measured] = await Promise.all([
      this.trials.first(
        matching.matches.filter(({ head }) => mine(head.id)),
        draw,
      ),
      measure(
        added.map((testCase) => ({ subject: subjectOf(this.head, testCase), draw })),
        this.llm,
      ),
    ]);
    const canSkip = ({ identical, first }: CasePair): boolean =>
      identical && measurementsOf(first).some(({ failure }) => failure && (untouched || failure.failure !== 'fault'));
    this.pairs = pairs.filter((pair) => !canSkip(pair));
    this.unmeasured = pairs.filter(canSkip);
    this.added = measured;
    if (dryRun && !untouched)
      await estimateJudging([...pairs.flatMap(({ first }) => measurementsOf(first)), ...measured], this.llm);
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
    const gauges = gaugesOf(suite);
    const [evidence, calibration] = await Promise.all([
      gatherEvidence({ pairs, extraPairs: edits.extraPairs, gauges, policy, sampler: trials }),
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
    const [{ unmeasured }, { casesNeeded }] = [this, evidence.drop];
    return {
      ...blankSuiteReport(suite, !plan.base ? 'first_run' : edited ? 'compared' : 'untouched'),
      ...verdict,
      ...rows,
      outcome_hash: outcomeHash(cases),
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

  private loosenings({ certain, doubtful }: EditedRuler, { suspects }: Evidence): Loosening[] {
    const { base, head, matching, waivers } = this.plan;
    const written = base ? findLoosenings(base.suite, head.suite, matching) : [];
    const confirmed = suspects.filter(isProven).flatMap(({ pair }) => doubtful.get(pair) ?? []);
    return [...written, ...certain, ...confirmed].filter(({ waiver }) => !waivers.covers(waiver));
  }

  private caseReports({ suspects, fixes }: Evidence): CaseReport[] {
    const retried = new Map<string, Suspect>([...fixes, ...suspects].map((suspect) => [suspect.pair.id, suspect]));
    const reports = new Map<string, CaseReport>();
    for (const pair of this.pairs) reports.set(pair.id, pairedCase(pair, retried.get(pair.id)));
    for (const { id, match } of this.unmeasured) reports.set(id, loneCase(match.head, 'same', null));
    for (const { subject, result } of this.added)
      reports.set(subject.testCase.id, loneCase(subject.testCase, 'added', result));
    const cases = [
      ...this.head.suite.cases.flatMap(({ id }) => reports.get(id) ?? []),
      ...this.plan.matching.removed.map((testCase) => loneCase(testCase, 'removed', null)),
    ];
    for (const report of cases) report.waived = this.waiverOf(report.id);
    return cases;
  }

  private measurements(): Measurement[] {
    return [...this.pairs.flatMap(({ first }) => measurementsOf(first)), ...this.added, ...this.trials.later];
  }

  private errors(): SuiteReport['errors'] {
    const failures = this.measurements().flatMap(({ subject, failure }) =>
      failure ? { id: subject.testCase.id, failure } : [],
    );
    for (const { subject, result } of this.plan.base ? this.added : []) {
      if (result.verdict === 'fail' && result.stopped_at === 'output')
        failures.push({ id: subject.testCase.id, failure: NEW_CASE_WITHOUT_OUTPUT });
    }
    return groupErrors(failures.filter(({ id }) => !this.waiverOf(id)));
  }
}
