import { type Disbelief, disbelieve } from '../base/belief.js';
import type { BaseRecords } from '../base/records.js';
import { isCritical as isCriticalCheck } from '../checks/check-schema.js';
import type { Draw } from '../core/outcome.js';
import { failed } from '../core/outcome.js';
import type { Llm } from '../llm/llm.js';
import type { Gauge } from '../measure/gauges.js';
import { type Measurement, measure } from '../measure/measure.js';
import { CASE_CRITERIA, type CaseReport } from '../model/report.js';
import type { Case, Suite } from '../model/suite.js';
import { seededOrder } from '../stats/random.js';
import { failedToMeasure, type Side, type Sides } from '../trials/pair.js';
import { newCriticalViolation } from '../trials/violations.js';
import { loneCase, pairedCase } from './case-report.js';
import { confirm } from './confirm.js';
import { DROP_SHARE, type Evidence, gatherEvidence } from './evidence.js';
import { hasTag } from './match.js';
import { compareMetrics } from './metrics.js';
import { cannotHide, errorsOf, type NoVerdict } from './no-verdict.js';
import { sameOutput } from './offset.js';
import type { Plan } from './plan.js';
import type { Policy } from './policy.js';
import { hasBaseRisen, hasJudgeMoved, judgedEarlier, renewFailures, startSpotChecks } from './stored-base.js';
import { SuiteDropTest } from './suite-drop.js';
import { gaugesOf, markWaived, pairedRows, type Rows } from './summary.js';
import { findSuspects, isOpen, isProven, shareAlpha } from './suspects.js';
import { type CasePair, type Match, Trials } from './trials.js';
import { sameAnswer, tasksUnder } from './version.js';

/** A large suite is taken in batches that grow by this much, while at least twice as many cases would remain. */
const BATCHES = { first: 100, growth: 4 };
/** The part of the suite-wide test's alpha that goes to stopping early. Each batch gets half of what is left. */
const EARLY_SHARE = 0.1;

/** More suspects than this may well be a drop, which needs no retries. */
const MOST_AHEAD = 5;

export interface Resources {
  llm: Llm;
  records: BaseRecords;
}

/** What comparing the two sides found. */
export interface Findings extends Rows {
  errors: NoVerdict[];
  version: Side;
  evidence: Evidence;
  /** The pairs that were tested: all but the waived and the unmeasured. */
  tested: CasePair[];
  cases: CaseReport[];
  judgeMoved: boolean;
  baseRose: boolean;
  /** Set when base cannot be believed. */
  disbelief?: Disbelief;
}

/** Base against head, under one side's version of the suite. */
export class Comparison {
  readonly pairs: CasePair[] = [];
  /** Cases with no result that cannot have got worse, such as unchanged ones when there is no key. */
  readonly unmeasured: CasePair[] = [];
  private notRun: Match[] = [];
  private settledBy?: SuiteDropTest;
  private spent = 0;
  private ahead?: Promise<void>;
  private readonly trials: Trials;
  private readonly suite: Suite;
  private readonly llm: Llm;
  /** Head's first trials, when it answered none of them. */
  private unanswered?: Measurement[];

  constructor(
    private readonly plan: Plan,
    private readonly version: Side,
    private readonly policy: Policy,
    private readonly resources: Resources,
  ) {
    const { llm } = resources;
    this.llm = llm;
    const { suite } = plan.suites[version];
    const waived = (id: string): boolean => plan.waivers.reasonFor('criterion', id) !== undefined;
    const pooled = (id: string): boolean => !suite.rubric?.criteria.some((criterion) => criterion.id === id);
    this.suite = suite;
    this.trials = new Trials(llm, (id) => waived(id) || (waived(CASE_CRITERIA) && pooled(id)));
  }

  /**
   * The first trial of each case. With `stopEarly`, it stops once a drop is proven. A shard or a dry run `concludes`
   * nothing, so it starts no later trial ahead of time.
   */
  async measure(
    cases: readonly Sides<Case>[],
    draw: Draw,
    { stopEarly = false, concludes = true } = {},
  ): Promise<void> {
    const matches = cases.map((sides) => this.match(sides));
    const large = stopEarly && matches.filter(({ identical }) => !identical).length >= 3 * BATCHES.first;
    this.notRun = large ? seededOrder(matches, ({ cases }) => cases.head.id) : matches;
    if (concludes && (await this.stopsAtHead(this.notRun.slice(0, large ? BATCHES.first : undefined), draw))) return;
    const spotChecks = concludes ? await startSpotChecks(matches, this.trials) : undefined;
    const onStraggling = concludes ? this.retryAhead.bind(this) : undefined;
    let share = EARLY_SHARE / 2;
    for (let size = BATCHES.first; this.notRun.length > 0 && !this.settledBy; size *= BATCHES.growth) {
      const last = !large || matches.length < 3 * size;
      const batch = last ? this.notRun.splice(0) : this.notRun.splice(0, size - (matches.length - this.notRun.length));
      for (const pair of await this.trials.first(batch, draw, onStraggling)) {
        (cannotHide(pair, this.plan.untouched, this.policy) ? this.unmeasured : this.pairs).push(pair);
      }
      await spotChecks?.done;
      if (last) return;
      await this.lookEarly(share);
      share /= 2;
    }
  }

  /** Cases that cannot have got worse, for the means alone. Nothing is paid for them. */
  async addUnchanged(cases: readonly Sides<Case>[]): Promise<void> {
    const matches = cases.map((sides) => ({ ...this.match(sides), identical: true }));
    for (const pair of await this.trials.first(matches, { sample: '', storedOnly: true })) {
      if (!pair.first.head.failure) this.pairs.push(pair);
    }
  }

  /** compare → confirm. */
  async weigh(): Promise<Findings> {
    const { plan, trials, policy } = this;
    const tested = this.tested();
    const gauges = gaugesOf(this.suite, tested);
    const stale = judgedEarlier(tested);
    // Where head gives the very answers that base is on record for, base need not run at all.
    const repeatsRecord = tested.every(
      ({ live, trials: [trial] }) => live && (sameOutput(trial) || failedToMeasure(trial)),
    );
    if (!this.settledBy && !repeatsRecord) await renewFailures(tested, trials);
    // A target's spot checks go out beside the first retries. Those of saved outputs are already here.
    const checked = stale.length > 0 && !this.settledBy && hasJudgeMoved(stale, trials);
    const waits = !stale.some(({ live }) => live) && (await checked);
    const [risen, first, moved] = await Promise.all([
      !this.settledBy && hasBaseRisen(tested, trials),
      waits ? undefined : this.gather(tested, gauges),
      checked,
    ]);
    const blocked = first !== undefined && blocks(first);
    const [judgeMoved, baseRose] = [moved && !blocked, risen && !blocked];
    if (judgeMoved) await trials.replaceJudgements(stale);
    if (baseRose) await trials.renew(tested);
    const evidence = first && !judgeMoved && !baseRose ? first : await this.gather(tested, gauges);
    await this.ahead;
    const disbelief =
      blocks(evidence) || this.errors(evidence).some(({ title }) => title !== 'the target crashed')
        ? undefined
        : await this.disbelieve(tested, gauges);

    const rows = pairedRows(this.suite, gauges, tested, evidence.drop);
    rows.metrics.push(...(await compareMetrics(tested, policy, plan.untouched ? undefined : trials)));
    markWaived(rows, plan.waivers);
    const cases = this.caseReports(evidence, new Set(disbelief?.error.cases));
    const errors = [...(disbelief ? [disbelief.error] : []), ...this.errors(evidence)];
    return {
      ...rows,
      version: this.version,
      evidence,
      tested,
      cases,
      errors,
      judgeMoved,
      baseRose,
      disbelief,
    };
  }

  errors(evidence?: Evidence): NoVerdict[] {
    const broke = new Set(evidence?.suspects.filter(isProven).map(({ pair }) => pair.id));
    const excused = (id: string): boolean => this.isWaived(id) || this.plan.waivers.exact?.covers(id) === true;
    return errorsOf({ pairs: this.pairs, later: this.trials.later, broke, excused });
  }

  headsFirstTrials(): Measurement[] {
    return this.unanswered ?? [...this.pairs, ...this.unmeasured].map(({ first }) => first.head);
  }

  /** Base is not paid for until head has answered a case. If head answers none, one case shows whether base can. */
  private async stopsAtHead(batch: readonly Match[], draw: Draw): Promise<boolean> {
    const changed = batch.filter(({ identical }) => !identical);
    const [one, another] = changed;
    const target = one?.tasks.head.target;
    if (!one || !another || !target) return false;
    const answers = target.generate(changed.map(({ tasks }) => ({ testCase: tasks.head.testCase, draw })));
    const answered = answers.map(async (answer) => (failed(await answer) ? Promise.reject() : true));
    if (await Promise.any(answered).catch(() => false)) return false;
    const heads = await measure(
      changed.map(({ tasks }) => ({ task: tasks.head, draw })),
      this.llm,
    );
    this.unanswered = heads;
    if (heads.some(({ failure }) => failure?.failure !== 'crashed')) {
      this.pairs.push(...(await this.trials.first(this.notRun.splice(0), { ...draw, storedOnly: true })));
      return true;
    }
    const [pair] = await this.trials.first([one], { sample: `start ${target.fingerprint}` });
    if (!pair?.first.head.failure) return false;
    this.pairs.push({ ...pair, live: false });
    this.notRun = this.notRun.filter((match) => match !== one);
    return true;
  }

  private disbelieve(tested: readonly CasePair[], gauges: readonly Gauge[]): Promise<Disbelief | undefined> {
    const { suites, edited } = this.plan;
    const cases = tested
      .filter(({ live, identical }) => live && !identical)
      .map((pair) => ({
        pair,
        first: pair.stored ?? pair.first.base,
        isStored: pair.storedBase !== undefined,
        isEdited:
          this.version === 'head' && (edited.has(pair.match.cases) || pair.match.cases.base === pair.match.cases.head),
      }));
    const exposure = (): string | undefined => this.everyTrial().find(({ base }) => base.exposure)?.base.exposure;
    const { policy, trials: sampler } = this;
    return disbelieve({ suites, cases, gauges, policy, sampler, exposure, records: this.resources.records });
  }

  measurements(): Measurement[] {
    return this.everyTrial().flatMap(({ base, head }) => (base === head ? head : [base, head]));
  }

  /** Outputs that an outage or a missing key may have spoilt would otherwise be replayed after it is mended. */
  discardOutputs(): void {
    const epochs = new Set(this.everyTrial().flatMap(({ head }) => head.outputEpoch ?? []));
    const renewals = this.trials.later.flatMap(({ measured }) => measured.base.outputEpoch ?? []);
    this.plan.suites.head.target?.discard?.(epochs);
    this.plan.suites.base.target?.discard?.(new Set([...epochs, ...renewals]));
  }

  private everyTrial(): Sides<Measurement>[] {
    return [...this.pairs.map(({ first }) => first), ...this.trials.later.map(({ measured }) => measured)];
  }

  private caseReports(evidence: Evidence, contradicted: ReadonlySet<string>): CaseReport[] {
    const suspects = new Map([...evidence.fixes, ...evidence.suspects].map((suspect) => [suspect.pair, suspect]));
    const blocking = new Set(evidence.blockingFlips);
    return [
      ...this.pairs.map((pair) => {
        const suspect = suspects.get(pair);
        const report = pairedCase(pair, suspect);
        if (suspect && report.change === 'regressed' && !blocking.has(suspect) && !blocks(evidence))
          report.offset = true;
        if (contradicted.has(pair.id)) report.flaky = undefined;
        if (this.version === 'base') report.scored_by = 'base';
        return report;
      }),
      ...this.unmeasured.map(({ match }) => loneCase(match.cases.head, 'same', null)),
      ...this.notRun.map((match) => loneCase(match.cases.head, 'not_run', null)),
    ];
  }

  private match(cases: Sides<Case>): Match {
    const { suites, changed } = this.plan;
    const { criticalTags } = this.policy;
    const identical = this.version === 'head' ? !changed.has(cases) : sameAnswer(suites, cases);
    const critical = hasTag(cases.base, criticalTags) || hasTag(cases.head, criticalTags);
    return { cases, identical, critical, tasks: tasksUnder(this.version, suites, cases, identical) };
  }

  private isWaived(caseId: string): boolean {
    return this.plan.waivers.reasonFor('case', caseId) !== undefined;
  }

  private tested(): CasePair[] {
    const { waivers } = this.plan;
    // The gate's own waivers name the critical failures that they accept. Any other is new.
    const offered = waivers.items.some(({ kind }) => kind === 'outcome');
    const failsAnew = ({ trials }: CasePair): boolean => {
      const violation = offered ? newCriticalViolation(trials[0]) : undefined;
      return violation !== undefined && !waivers.covers({ change: `critical:${violation.id}` });
    };
    return this.pairs.filter((pair) => !this.isWaived(pair.id) || failsAnew(pair));
  }

  /** The cases so far are a random sample, so what must be proven of them is a drop beyond `min_drop`. */
  private async lookEarly(share: number): Promise<void> {
    const { policy } = this;
    const tested = this.tested();
    const early = {
      alpha: policy.alpha * DROP_SHARE * share,
      minDrop: () => 0,
      allowedDrop: (id: string) => policy.allowedDrop(id) + policy.minDrop(id),
    };
    const test = new SuiteDropTest(tested, gaugesOf(this.suite, tested), early, this.trials);
    await test.firstLook();
    this.spent += share;
    if (test.dropped.length > 0) this.settledBy = test;
  }

  /** While a slow case holds up the round, the others' retries go into the store, where the real tests will find them. */
  private retryAhead(arrived: readonly CasePair[]): void {
    const { alpha, minCaseDrop } = this.policy;
    const suspects = findSuspects(
      arrived.filter(({ id }) => !this.isWaived(id)),
      'worse',
      minCaseDrop,
    ).filter(isOpen);
    if (suspects.length > MOST_AHEAD) return;
    shareAlpha(suspects, alpha * (1 - DROP_SHARE));
    this.ahead ??= confirm(suspects, { sampler: new Trials(this.llm, () => false), minCaseDrop });
  }

  private gather(pairs: readonly CasePair[], gauges: readonly Gauge[]): Promise<Evidence> {
    const { plan, settledBy, spent } = this;
    const guarded = pairs.some(
      ({ critical, live, match: { tasks }, trials: [{ head }] }) =>
        critical ||
        tasks.head.rubric?.criteria.some((criterion) => criterion.critical) ||
        (live && head.checks.length > 0 && this.hasCriticalCheck(tasks.head.testCase)),
    );
    // With the accepted breaks out of the tests, the fixes would offset any further one.
    const accepted = this.pairs.some(
      ({ id, trials: [{ base, head }] }) => this.isWaived(id) && (head.score ?? 0) < (base.score ?? 0),
    );
    const policy: Policy = accepted && this.policy.flips === 'offset' ? { ...this.policy, flips: 'each' } : this.policy;
    const size = plan.matching.matches.length;
    return gatherEvidence({ pairs, gauges, size, policy, sampler: this.trials, guarded, spent, settledBy });
  }

  private hasCriticalCheck({ checks = [] }: Case): boolean {
    return this.suite.checks.some(isCriticalCheck) || checks.some(isCriticalCheck);
  }
}

export function blocks({ drop, blockingFlips }: Evidence): boolean {
  return drop.dropped.length > 0 || blockingFlips.length > 0;
}
