// One suite's way to its report: plan → first trials → contrasts → decide → report.

import { movedPackages } from '../base/differences.js';
import { BaseRecords } from '../base/records.js';
import { saveContradiction, saveRun } from '../base/runs.js';
import { Outlines } from '../calls/outlines.js';
import { comparesAdded, onAddedCases, tryOnBase, withBaseOfAdded } from '../compare/added-cases.js';
import { underBaseVersion } from '../compare/base-version.js';
import { blindSpots, unmeasuredLimits } from '../compare/blind-spots.js';
import { describeCalls } from '../compare/calls.js';
import { caseReports } from '../compare/case-report.js';
import { type Comparison, compare, measurementsIn } from '../compare/comparison.js';
import { type FirstTrials, firstTrials, observedChange } from '../compare/first-trials.js';
import { missableFall } from '../compare/missable-fall.js';
import { addedErrors, baseCannotRun, errorsOf, type NoVerdict } from '../compare/no-verdict.js';
import { comparisonNotes } from '../compare/notes.js';
import type { Setting } from '../compare/setting.js';
import { judgeSummary, loneRows, tagRows } from '../compare/summary.js';
import { toolUse } from '../compare/tool-use.js';
import { unsuppliedEvidence } from '../compare/unsupplied-evidence.js';
import { decide } from '../compare/verdict.js';
import { digest } from '../core/hash.js';
import type { Draw } from '../core/outcome.js';
import { beforeEdit, looseningsOf } from '../edits/edits.js';
import { estimateJudging } from '../measure/estimate.js';
import { type Measurement, measure } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import { taskOf } from '../measure/task.js';
import type { SuiteReport } from '../model/report.js';
import { blankSuiteReport, outcomeHash } from '../model/report-parts.js';
import type { Case } from '../model/suite.js';
import { mayPay, type Plan, withObservedChange } from '../plan/plan.js';
import { type Policy, strictestPolicy } from '../plan/policy.js';
import { touchedBy } from '../plan/touched-by.js';
import { SCHEDULES } from '../trials/suite-test.js';
import { withLastAbleBase } from './base-first.js';
import type { CheckOptions } from './options.js';
import { inShard } from './shard.js';
import type { Workspace } from './workspace.js';

interface Measured {
  paired: FirstTrials;
  added: Measurement[];
  removed: Measurement[];
}

/** Every contrast that a verdict needs. */
interface Contrasts {
  underHead: Comparison;
  /** Head's version first, then added cases, then base's version of the suite. */
  comparisons: Comparison[];
  calibration?: Pick<SuiteReport, 'agreement' | 'errors'>;
}

export async function gateSuite(
  planned: Plan,
  sharedAlpha: number,
  workspace: Workspace,
  options: CheckOptions,
): Promise<SuiteReport> {
  const { llm, store, storeFolder, source } = workspace;
  const records = new BaseRecords(planned.suites.base, store, storeFolder, options.warm);
  const settingOf = (plan: Plan): Setting => ({ plan, policy: policyFor(plan, sharedAlpha), llm, records });
  const measured = await measureFirst(settingOf(planned), options);
  const { paired, added } = measured;
  if (options.dryRun || options.shard) return unconcluded(settingOf(planned), measured, options);

  const fallback =
    !planned.baseNote && baseCannotRun(paired.pairs) && (await withLastAbleBase(planned, records, workspace));
  if (fallback) return gateSuite(fallback, sharedAlpha, workspace, options);

  const plan = withObservedChange(planned, observedChange(paired));
  const setting = settingOf(plan);
  const [contrasts, before] = await Promise.all([makeContrasts(measured, setting, options), beforeEdit(plan, llm)]);
  const report = await conclude(measured, contrasts, before, setting);

  // On the default branch head is the real thing, and its record is what the next pull request needs.
  const { disbelief, tested, unmeasured } = contrasts.underHead;
  const isSpoilt =
    disbelief?.contradicted || (disbelief && !options.warm) || blindSpots(plan, tested, unmeasured).length > 0;
  if (disbelief?.contradicted && options.warm) saveContradiction(plan.suites.head, store);
  if (isSpoilt) discardOutputs(plan, paired, store.epoch);
  else if (!plan.untouched || options.warm) saveRun(plan.suites.head, [...paired.heads, ...added], source, store);
  if (report.errors.length === 0 && !plan.untouched) {
    [report.cases, report.tool_use] = await Promise.all([
      withBaseOfAdded(setting, added, report.cases),
      toolUse(plan, paired.pairs),
    ]);
  }
  const calls = await describeCalls(plan, paired.pairs, report.cases, new Outlines(store, workspace.runtime.relay));
  return calls ? { ...report, calls } : report;
}

/** Each contrast that is made takes an equal share of the chance of a false block. */
function policyFor(plan: Plan, sharedAlpha: number): Policy {
  const { suites, changed, edited, recalibrates, waivers } = plan;
  const policy = strictestPolicy([suites.base.suite.gate, suites.head.suite.gate], sharedAlpha);
  const tests =
    changed.size === 0 ? 1 : 1 + Number(edited.size > 0) + Number(recalibrates) + Number(comparesAdded(plan));
  return { ...policy, alpha: policy.alpha / tests, allowedDrop: (id) => waivers.allowedDrop(id) };
}

/** The first trial of every case, or of this shard's. */
async function measureFirst(setting: Setting, options: CheckOptions): Promise<Measured> {
  const { plan, llm } = setting;
  const { suites, matching, untouched } = plan;
  const { shard, warm, allCases, dryRun } = options;
  const mine = ({ id }: Case): boolean => !shard || inShard(id, shard);
  const alone = (side: PreparedSuite, cases: readonly Case[], draw: Draw): Promise<Measurement[]> =>
    measure(
      cases.filter(mine).map((testCase) => ({ task: taskOf(side, testCase), draw })),
      llm,
    );
  const draw = { sample: '', storedOnly: untouched && !warm };
  const concludes = !shard && !dryRun;
  const stopEarly = concludes && mayPay(plan) && !allCases && !warm;
  const cases = matching.matches.filter(({ head }) => mine(head));
  const [added, removed, paired] = await Promise.all([
    alone(suites.head, matching.added, draw),
    alone(suites.base, matching.removed, { sample: '', storedOnly: true }),
    firstTrials(setting, { version: 'head', cases, draw, stopEarly, concludes }),
  ]);
  return { paired, added, removed };
}

/** The report of a dry run or a shard, which end after the first trials. */
async function unconcluded(
  setting: Setting,
  { paired, added }: Measured,
  { dryRun }: CheckOptions,
): Promise<SuiteReport> {
  const { plan, llm } = setting;
  const { suite } = plan.suites.head;
  if (dryRun) {
    const all = [...paired.pairs, ...paired.unmeasured].flatMap(({ measured }) => [measured.base, measured.head]);
    const onBase = comparesAdded(plan) ? await tryOnBase(setting, added) : undefined;
    all.push(...(onBase?.pairs ?? []).map(({ measured }) => measured.base));
    if (!plan.untouched) await estimateJudging([...all, ...added], llm);
    llm.allowForRetries(2 * (SCHEDULES.live.at(-1)?.[0] ?? 1));
    return blankSuiteReport(suite, 'validated');
  }
  // A crash may be a regression or a fix, which only the merge can tell by trying it again.
  const outages = errorsOf(paired.pairs, plan.waivers).filter(
    ({ title }) => title !== 'the target crashed' && title !== 'base cannot run',
  );
  const errors = [...outages, ...addedErrors(plan, added)];
  return { ...blankSuiteReport(suite, 'shard'), errors, status: errors.length > 0 ? 'error' : 'pass' };
}

async function makeContrasts({ paired, added }: Measured, setting: Setting, options: CheckOptions): Promise<Contrasts> {
  const { plan, policy, llm } = setting;
  const recalibrate = async (): Promise<Contrasts['calibration']> =>
    (await import('../calibrate/change.js')).compareAgreement(plan.suites.base, plan.suites.head, llm, policy.alpha);
  const [underHead, calibration] = await Promise.all([
    compare(setting, paired),
    plan.recalibrates ? recalibrate() : undefined,
  ]);
  const { isWorse, dropped } = underHead.contrast;
  const onAdded = isWorse ? undefined : await onAddedCases(setting, added);
  // A waiver accepts all that there is to find, so base's version is tried even where single cases already block.
  const underBase = dropped.length > 0 ? undefined : await underBaseVersion(setting, underHead, options.allCases);
  return { underHead, calibration, comparisons: [underHead, onAdded ?? [], underBase ?? []].flat() };
}

async function conclude(
  measured: Measured,
  contrasts: Contrasts,
  before: Measurement[],
  setting: Setting,
): Promise<SuiteReport> {
  const { plan, policy, llm, records } = setting;
  const { suites, waivers, firstRun, untouched } = plan;
  const { suite } = suites.head;
  const { added } = measured;
  const { underHead, comparisons, calibration } = contrasts;
  const [compared = underHead, alsoCompared] = comparisons.filter(({ contrast }) => contrast.isWorse);
  const figures = compared.version === 'base' ? compared : underHead;
  const { criteria, totals, metrics } = firstRun ? loneRows(suite, added) : figures;
  const rows = { criteria, totals, metrics };
  const binding = waivers.covers({ change: 'agreement' }) ? undefined : calibration;

  // Each list is shown only if those before it are empty, since it would mostly repeat their cause.
  const causes: NoVerdict[][] = [
    [
      ...comparisons.flatMap(({ version, errors }) => (version === 'head' ? errors : [])),
      ...addedErrors(plan, added),
      ...(binding?.errors ?? []),
    ],
    comparisons.flatMap(({ errors }) => errors),
    compared.contrast.isWorse
      ? []
      : [...blindSpots(plan, underHead.tested, underHead.unmeasured), ...unmeasuredLimits(plan, policy, rows)],
    untouched ? [] : unsuppliedEvidence(suite, [...underHead.pairs.map(({ measured }) => measured.head), ...added]),
  ];
  const errors = causes.find(({ length }) => length > 0) ?? [];
  const cases = caseReports(plan, measured, [underHead.cases, compared.cases], alsoCompared?.cases, errors);
  const mayPass = !untouched && errors.length === 0 && !compared.contrast.isWorse;
  const verdict = decide({
    ...rows,
    cases,
    errors,
    policy,
    compared: firstRun ? undefined : compared,
    alsoCompared,
    loosenings: firstRun ? [] : await looseningsOf(plan, underHead.tested, before, mayPass ? llm : undefined),
    agreement: binding?.agreement,
    untouched,
    waivers,
    state: plan.state,
  });

  const judge = suite.judge && judgeSummary(suite, [...measurementsIn(underHead), ...added]);
  const isClean = verdict.findings.length + errors.length === 0 && !verdict.accepted;
  const moved = errors.length > 0 && !underHead.disbelief && movedPackages(suites, records);
  const isUntouched = untouched && isClean && plan.matching.removed.length === 0;
  return {
    ...blankSuiteReport(suite, firstRun ? 'first_run' : isUntouched ? 'untouched' : 'compared'),
    ...verdict,
    ...rows,
    // What is known of an untouched suite's results depends on the store, so its hash leaves them out.
    outcome_hash: untouched && mayPay(plan) ? digest(cases.map(({ id }) => id).sort()) : outcomeHash(cases),
    notes: [...(moved ? [moved] : []), ...comparisonNotes(setting, underHead, before, judge)],
    missable: isClean ? missableFall(underHead, policy) : undefined,
    touched_by: touchedBy(suites),
    tags: tagRows(cases),
    cases,
    judge,
    agreement: calibration?.agreement,
  };
}

/** Outputs that an outage or a missing key may have spoilt would otherwise be replayed after it is mended. */
function discardOutputs({ suites }: Plan, { pairs }: FirstTrials, now: string): void {
  // A replayed answer is dated by its replies, which may be those of main's own record.
  const madeIn = ({ answered, outputEpoch }: Measurement): string | string[] =>
    answered.calls?.replayed ? now : (outputEpoch ?? []);
  const epochs = new Set(pairs.flatMap(({ log }) => log.flatMap(({ measured }) => madeIn(measured.head))));
  const later = pairs.flatMap(({ log }) => log.slice(1).flatMap(({ measured }) => madeIn(measured.base)));
  suites.head.target?.discard?.(epochs);
  suites.base.target?.discard?.(new Set([...epochs, ...later]));
}
