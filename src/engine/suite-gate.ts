// One suite's way from its plan to its report.

import { movedPackages } from '../base/differences.js';
import { BaseRecords } from '../base/records.js';
import { saveRun } from '../base/runs.js';
import { comparesAdded, withAddedBreaks } from '../compare/added-cases.js';
import { underBaseVersion } from '../compare/base-version.js';
import { blindSpots, unmeasuredLimits } from '../compare/blind-spots.js';
import { loneCase } from '../compare/case-report.js';
import { blocks, Comparison, type Findings, type Resources } from '../compare/comparison.js';
import { unmetExpectations } from '../compare/edit-effect.js';
import { laxerScoring } from '../compare/laxer-scoring.js';
import { lenientJudging } from '../compare/lenient-judging.js';
import type { Loosening } from '../compare/loosening.js';
import { narrowerView } from '../compare/narrower-view.js';
import { baseCannotRun } from '../compare/no-verdict.js';
import { comparisonNotes } from '../compare/notes.js';
import { mayPay, type Plan } from '../compare/plan.js';
import { type Policy, strictestPolicy } from '../compare/policy.js';
import { judgeSummary, loneRows, tagRows } from '../compare/summary.js';
import { touchedBy } from '../compare/touched-by.js';
import { unsuppliedEvidence } from '../compare/unsupplied-evidence.js';
import { decide } from '../compare/verdict.js';
import { tasksUnder } from '../compare/version.js';
import { digest } from '../core/hash.js';
import type { Draw } from '../core/outcome.js';
import { remember } from '../core/remember.js';
import type { Llm } from '../llm/llm.js';
import { estimateJudging } from '../measure/estimate.js';
import { type Measurement, measure } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import { taskOf } from '../measure/task.js';
import type { CaseReport, SuiteReport } from '../model/report.js';
import { blankSuiteReport, groupErrors, outcomeHash } from '../model/report-parts.js';
import type { Case } from '../model/suite.js';
import { withLastAbleBase } from './base-first.js';
import type { CheckOptions } from './options.js';
import { inShard } from './shard.js';
import type { Workspace } from './workspace.js';

/** An edit's effect is only a note, so no more cases than this are paid for to show it. */
const MOST_FOR_EFFECT = 200;
const NO_OUTPUT = 'A new case has a recorded error in place of an output. Record its output, or waive the case.';

interface Measured {
  comparison: Comparison;
  added: Measurement[];
  removed: Measurement[];
}

export async function gateSuite(
  plan: Plan,
  sharedAlpha: number,
  workspace: Workspace,
  options: CheckOptions,
): Promise<SuiteReport> {
  const { suite } = plan.suites.head;
  const policy = policyFor(plan, sharedAlpha);
  const { llm, store, storeFolder } = workspace;
  const resources = { llm, records: new BaseRecords(plan.suites.base, store, storeFolder) };
  const measured = await measureFirst(plan, policy, resources, options);
  const { comparison, added } = measured;
  if (options.dryRun) {
    if (!plan.untouched)
      await estimateJudging(
        [...comparison.pairs, ...comparison.unmeasured].flatMap(({ first }) => [first.base, first.head]).concat(added),
        llm,
      );
    return blankSuiteReport(suite, 'validated');
  }
  if (options.shard) {
    // A crash may be a regression or a fix, which only the merge can tell by trying it again.
    const crashed = new Set(
      comparison
        .measurements()
        .filter(({ failure }) => failure?.failure === 'crashed')
        .map(({ answered }) => answered.id),
    );
    const errors = [
      ...comparison.errors().filter(({ cases }) => !cases.every((id) => crashed.has(id))),
      ...addedErrors(plan, added),
    ];
    return { ...blankSuiteReport(suite, 'shard'), errors, status: errors.length > 0 ? 'error' : 'pass' };
  }
  const fallback =
    !plan.baseNote && baseCannotRun(comparison.pairs) && (await withLastAbleBase(plan, resources.records, workspace));
  if (fallback) return gateSuite(fallback, sharedAlpha, workspace, options);
  const { report, isSpoilt } = await conclude(plan, policy, measured, resources, options);
  if (isSpoilt) comparison.discardOutputs();
  else if (!plan.untouched || options.warm)
    saveRun(plan.suites.head, [...comparison.headsFirstTrials(), ...added], workspace.source, store);
  return report;
}

/** Each test that is run takes an equal share of the chance of a false block. */
function policyFor(plan: Plan, sharedAlpha: number): Policy {
  const { suites, changed, edited, recalibrates, waivers } = plan;
  const policy = strictestPolicy([suites.base.suite.gate, suites.head.suite.gate], sharedAlpha);
  const tests =
    changed.size === 0 ? 1 : 1 + Number(edited.size > 0) + Number(recalibrates) + Number(comparesAdded(plan));
  return { ...policy, alpha: policy.alpha / tests, allowedDrop: (id) => waivers.allowedDrop(id) };
}

/** The first trial of every case, or of this shard's. */
async function measureFirst(
  plan: Plan,
  policy: Policy,
  resources: Resources,
  options: CheckOptions,
): Promise<Measured> {
  const { llm } = resources;
  const { suites, matching, untouched } = plan;
  const { shard, warm, allCases, dryRun } = options;
  const mine = ({ id }: Case): boolean => !shard || inShard(id, shard);
  const alone = (side: PreparedSuite, cases: readonly Case[], draw: Draw): Promise<Measurement[]> =>
    measure(
      cases.filter(mine).map((testCase) => ({ task: taskOf(side, testCase), draw })),
      llm,
    );
  const draw = { sample: '', storedOnly: untouched && !warm };
  const comparison = new Comparison(plan, 'head', policy, resources);
  const stopEarly = mayPay(plan) && !(allCases || warm || shard || dryRun);
  const [added, removed] = await Promise.all([
    alone(suites.head, matching.added, draw),
    alone(suites.base, matching.removed, { sample: '', storedOnly: true }),
    comparison.measure(
      matching.matches.filter(({ head }) => mine(head)),
      draw,
      { stopEarly, concludes: !shard && !dryRun },
    ),
  ]);
  return { comparison, added, removed };
}

/** compare → confirm → verdict. */
async function conclude(
  plan: Plan,
  policy: Policy,
  measured: Measured,
  resources: Resources,
  options: CheckOptions,
): Promise<{ report: SuiteReport; isSpoilt: boolean }> {
  const { llm, records } = resources;
  const { suites, waivers, firstRun, untouched } = plan;
  const { suite } = suites.head;
  const { comparison, added } = measured;
  const [underHead, calibration, before] = await Promise.all([
    comparison
      .weigh()
      .then((own) => (blocks(own.evidence) ? own : withAddedBreaks(own, { plan, added }, policy, resources))),
    plan.recalibrates ? recalibrate(plan, llm, policy.alpha) : undefined,
    beforeEdit(plan, llm),
  ]);
  const dropped = underHead.evidence.drop.dropped.length > 0;
  const underBase = dropped ? undefined : await underBaseVersion(plan, comparison, policy, resources, options);
  const [findings = underHead, alsoCompared] = [underHead, underBase].filter((one) => one && blocks(one.evidence));

  const cases = caseReports(
    plan,
    measured,
    [...new Set([underHead, findings])].flatMap((one) => one.cases),
    alsoCompared,
  );
  const { criteria, totals, metrics } = firstRun
    ? loneRows(
        suite,
        added.map(({ result }) => result),
      )
    : findings;
  const rows = { criteria, totals, metrics };
  const binding = waivers.covers({ change: 'agreement' }) ? undefined : calibration;
  const errors = [...underHead.errors, ...addedErrors(plan, added), ...(binding?.errors ?? [])];
  if (errors.length === 0) errors.push(...(underBase?.errors ?? []));
  const { disbelief } = underHead;
  const foundNothing = errors.length === 0 && !blocks(findings.evidence);
  const blind = foundNothing ? blindSpots(plan, underHead.tested, comparison.unmeasured) : [];
  if (foundNothing) errors.push(...blind, ...unmeasuredLimits(plan, policy, rows));
  if (errors.length === 0 && !untouched)
    errors.push(...unsuppliedEvidence(suite, [...comparison.pairs.map(({ first }) => first.head), ...added]));
  // With no true result for base, a case is not known to be fixed.
  const unmeasured = new Set(errors.flatMap((error) => error.cases));
  for (const report of cases) if (report.change === 'fixed' && unmeasured.has(report.id)) report.change = 'same';
  const mayPass = !firstRun && !untouched && errors.length === 0 && !blocks(findings.evidence);
  const hidden = [
    ...(mayPass ? await lenientJudging(plan, underHead.tested, before, llm) : []),
    ...unmetExpectations(plan, underHead.tested, before),
  ];
  const verdict = decide({
    ...rows,
    cases,
    errors,
    policy,
    compared: firstRun ? undefined : findings,
    alsoCompared,
    loosenings: firstRun ? [] : await looseningsOf(plan, before, hidden, options),
    agreement: binding?.agreement,
    untouched,
    waivers,
    state: plan.state,
  });

  const judge = suite.judge && judgeSummary(suite, [...comparison.measurements(), ...added]);
  const red = verdict.findings.length + errors.length > 0;
  const compared = !untouched || red || verdict.accepted || plan.matching.removed.length > 0;
  const moved = errors.length > 0 && !disbelief && movedPackages(suites, records);
  const report: SuiteReport = {
    ...blankSuiteReport(suite, firstRun ? 'first_run' : compared ? 'compared' : 'untouched'),
    ...verdict,
    ...rows,
    // What is known of an untouched suite's results depends on the store, so its hash leaves them out.
    outcome_hash: untouched && mayPay(plan) ? digest(cases.map(({ id }) => id).sort()) : outcomeHash(cases),
    notes: [
      ...(moved ? [moved] : []),
      ...comparisonNotes({ plan, policy, comparison, findings: underHead, before, judge, red }),
    ],
    touched_by: touchedBy(suites),
    tags: tagRows(cases),
    cases,
    judge,
    agreement: calibration?.agreement,
  };
  // On the default branch head is the real thing, and its record is what the next pull request needs.
  const isSpoilt = blind.length > 0 || (disbelief !== undefined && (disbelief.contradicted || !options.warm));
  return { report, isSpoilt };
}

async function recalibrate(
  { suites }: Plan,
  llm: Llm,
  alpha: number,
): Promise<Pick<SuiteReport, 'agreement' | 'errors'>> {
  const { compareAgreement } = await import('../calibrate/change.js');
  return compareAgreement(suites.base, suites.head, llm, alpha);
}

/** Base's outputs as base's version of the suite scores them, for the cases that are edited. */
function beforeEdit({ suites, edited }: Plan, llm: Llm): Promise<Measurement[]> {
  const draw = { sample: '', storedOnly: edited.size > MOST_FOR_EFFECT };
  return measure(
    [...edited].map((cases) => ({ task: tasksUnder('base', suites, cases).base, draw })),
    llm,
  );
}

async function looseningsOf(
  plan: Plan,
  before: readonly Measurement[],
  hidden: readonly Loosening[],
  options: CheckOptions,
): Promise<Loosening[]> {
  const { waivers } = plan;
  const found = [
    ...(plan.edited.size > 0 ? await laxerScoring(plan, before) : []),
    ...narrowerView(plan, options),
    ...hidden,
  ];
  return found.filter(({ waiver, wider = waiver }) => !waivers.covers(waiver) && !waivers.covers(wider));
}

function addedErrors({ firstRun, waivers }: Plan, added: readonly Measurement[]): SuiteReport['errors'] {
  const failures = added.flatMap(({ answered: { id }, result, failure }) => {
    if (waivers.reasonFor('case', id)) return [];
    if (failure) return { id, failure };
    return !firstRun && result.stopped_at === 'output'
      ? { id, failure: { failure: 'error' as const, message: NO_OUTPUT } }
      : [];
  });
  return groupErrors(failures);
}

/** In the order of head's files, then the removed ones. A later report of a case replaces an earlier one. */
function caseReports(
  { suites, waivers }: Plan,
  { added, removed }: Measured,
  compared: readonly CaseReport[],
  also?: Findings,
): CaseReport[] {
  const reports = new Map(compared.map((report) => [report.id, report]));
  for (const report of also?.cases ?? []) {
    if (report.change === 'regressed' && reports.get(report.id)?.change !== 'regressed') reports.set(report.id, report);
  }
  for (const { task, result } of added)
    remember(reports, task.testCase.id, () => loneCase(task.testCase, 'added', result));
  const cases = [
    ...suites.head.suite.cases.flatMap(({ id }) => reports.get(id) ?? []),
    ...removed.map(({ task, result, failure }) => ({
      ...loneCase(task.testCase, 'removed', null),
      base: failure ? null : result,
    })),
  ];
  if (waivers.items.length > 0)
    for (const report of cases) {
      if (report.change !== 'regressed') report.waived = waivers.reasonFor('case', report.id);
    }
  return cases;
}
