import type { CheckOptions } from '../commands/options.js';
import type { Llm } from '../llm/llm.js';
import type { Failure } from '../llm/outcome.js';
import { blankSuiteReport, groupErrors, outcomeHash } from '../report/build.js';
import type { CaseReport, SuiteReport } from '../report/model.js';
import { count, list } from '../text.js';
import { estimateJudging } from '../trial/estimate.js';
import { type Measurement, measure, subjectOf } from '../trial/measure.js';
import type { ReadySuite } from '../workspace.js';
import { loneCase, pairedCase } from './case-report.js';
import { isProven, type Suspect } from './confirm.js';
import { type Evidence, gatherEvidence } from './evidence.js';
import { letThrough } from './let-through.js';
import { findLoosenings, type Loosening } from './loosened.js';
import { hasError } from './pair.js';
import type { Plan } from './plan.js';
import { type Policy, strictestPolicy } from './policy.js';
import { familyNotes, rulerNotes } from './ruler-notes.js';
import { inShard } from './shard.js';
import { gaugesOf, judgeSummary, loneRows, pairedRows, tagRows, usesJudge } from './summary.js';
import { type CasePair, measurementsOf, sidesIn, Trials } from './trials.js';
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
    const { plan, head } = this;
    const { suite } = head;
    const policy = strictestPolicy([this.base.suite.gate, suite.gate], sharedAlpha);
    const outputsChanged = this.pairs.some(({ identical }) => !identical);
    const alpha = plan.recalibrates && outputsChanged ? policy.alpha / 2 : policy.alpha;

    const tested = this.pairs.filter(({ id }) => !this.waiverOf(id));
    const { extraPairs, loosenings, doubtful } = this.viewsUnderEditedRuler(tested);
    const gauges = gaugesOf(suite);
    const [evidence, calibration] = await Promise.all([
      gatherEvidence({ pairs: tested, extraPairs, gauges, policy: { ...policy, alpha }, sampler: this.trials }),
      plan.recalibrates
        ? import('../calibrate/change.js').then(({ compareAgreement }) =>
            compareAgreement(this.base, head, this.llm, alpha),
          )
        : undefined,
    ]);
    for (const suspect of evidence.suspects.filter(isProven))
      loosenings.push(...(doubtful.get(suspect.pair as CasePair) ?? []));
    evidence.blockingFlips = evidence.blockingFlips.filter(({ pair }) => !doubtful.has(pair as CasePair));

    const cases = this.caseReports(evidence);
    const rows = plan.base
      ? pairedRows(
          suite,
          gauges,
          tested.filter((pair) => !hasError(pair)),
          evidence.drop,
        )
      : loneRows(
          suite,
          this.added.map(({ result }) => result),
        );
    for (const row of rows.criteria) row.waived = plan.waivers.reasonFor('criterion', row.id);
    const agreementWaived = plan.waivers.covers({ change: 'agreement' });
    const errors = [...this.errors(), ...(agreementWaived ? [] : (calibration?.errors ?? []))];
    const verdict = decide({
      ...rows,
      cases,
      errors,
      policy,
      evidence,
      untouched: plan.untouched,
      agreement: agreementWaived ? undefined : calibration?.agreement,
      loosenings: [...(plan.base ? findLoosenings(plan.base.suite, suite, plan.matching) : []), ...loosenings].filter(
        ({ waiver }) => !plan.waivers.covers(waiver),
      ),
    });
    const judge = judgeSummary(suite, this.measurements());
    const edited = !plan.untouched || verdict.findings.length > 0 || plan.matching.removed.length > 0;
    return {
      ...blankSuiteReport(suite, !plan.base ? 'first_run' : edited ? 'compared' : 'untouched'),
      ...verdict,
      ...rows,
      outcome_hash: outcomeHash(cases),
      errors,
      notes: this.notes(evidence, policy, judge),
      tags: tagRows(cases),
      cases,
      judge,
      agreement: calibration?.agreement,
    };
  }

  private waiverOf(id: string): string | undefined {
    return this.plan.waivers.reasonFor('case', id);
  }

  /** Where the ruler was edited, a case can also flip under the new one alone, or be let through by the edit. */
  private viewsUnderEditedRuler(pairs: readonly CasePair[]): {
    extraPairs: CasePair[];
    loosenings: Loosening[];
    doubtful: Map<CasePair, Loosening[]>;
  } {
    const views = {
      extraPairs: [] as CasePair[],
      loosenings: [] as Loosening[],
      doubtful: new Map<CasePair, Loosening[]>(),
    };
    for (const pair of pairs) {
      const { match, first } = pair;
      if (!first.old || pair.identical) continue;
      if (sidesIn(first, 'lenient').head !== first.head) views.extraPairs.push(this.trials.pair(match, first, 'new'));
      const loosening = letThrough(pair, this.base, this.head);
      if (!loosening || this.plan.waivers.covers(loosening.waiver)) continue;
      if (loosening.certain) views.loosenings.push(loosening);
      else views.doubtful.set(this.trials.pair(match, first, 'old'), [loosening]);
    }
    views.extraPairs.push(...views.doubtful.keys());
    return views;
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

  private notes({ drop }: Evidence, policy: Policy, judge: SuiteReport['judge']): string[] {
    const { plan, head, unmeasured } = this;
    const notes = [...plan.notes];
    for (const reason of new Set(plan.waivers.items.map((item) => item.reason))) {
      const names = plan.waivers.items
        .filter((item) => item.reason === reason)
        .map(({ kind, name }) => `${kind} ${name}`);
      notes.push(`Waived ${list(names)}: ${reason}`);
    }
    const failure = unmeasured[0]?.first.head.failure;
    if (failure && failure.failure !== 'not_stored') {
      notes.push(
        `${count(unmeasured.length, 'unchanged case')} could not be measured, which cannot hide a regression. ${failure.message}`,
      );
    }
    if (plan.untouched) return notes;
    if (!policy.blocks) notes.push('gate.mode is report, so this suite blocks nothing.');
    if (plan.base) notes.push(...rulerNotes(plan.base, head));
    const noisy = usesJudge(head.suite) || head.target !== undefined;
    if (noisy && this.pairs.some(({ identical }) => !identical) && plan.matching.matches.length < drop.casesNeeded) {
      const size = count(plan.matching.matches.length, 'case');
      notes.push(
        `With ${size}, this suite is too small to detect a suite-wide drop: that takes at least ${drop.casesNeeded} cases. Single cases that break are still caught.`,
      );
    }
    if (judge && judge.answered_by.length > 1) {
      notes.push(
        `The model behind ${judge.model} changed: ${list(judge.answered_by)} answered. Only results made together can block.`,
      );
    }
    return [...notes, ...familyNotes(head)];
  }
}
