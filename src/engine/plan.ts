import { posix } from 'node:path';
import { SCHEMAS } from '../checks/check-schema.js';
import { matchCases, sameJudging, sameRuler } from '../compare/match.js';
import { mayPay, type Plan } from '../compare/plan.js';
import { DEFAULT_ALPHA, strictestPolicy } from '../compare/policy.js';
import { decide } from '../compare/verdict.js';
import { Waivers } from '../compare/waivers.js';
import { hasErrors, type Problem } from '../core/problem.js';
import { loadSuite } from '../load/load.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { SuiteReport } from '../model/report.js';
import { blankSuiteReport } from '../model/report-parts.js';
import type { Suite } from '../model/suite.js';
import type { Source } from '../repo/source.js';
import { allSuiteFiles, isWanted, stemOf } from '../repo/suite-files.js';
import type { CheckOptions } from './options.js';
import type { Workspace } from './workspace.js';

export interface Plans {
  plans: Plan[];
  /** Suites whose report needs no measuring: removed ones, and those whose base cannot be read. */
  settled: SuiteReport[];
}

/** Finds each suite on base: at its own path or, if it moved, by its name. */
export async function planComparisons(
  workspace: Workspace,
  base: Source | undefined,
  options: CheckOptions,
): Promise<Plans> {
  const { source } = workspace;
  const headFiles = new Set(allSuiteFiles(source));
  const goneFiles = (base ? allSuiteFiles(base) : []).filter((file) => !headFiles.has(file) && !source.isSparse(file));
  const gone = new Map<string, Suite | undefined>();
  for (const file of goneFiles) gone.set(file, (await loadSuite(base as Source, file, SCHEMAS)).suite);

  const counterpart = async (head: Suite): Promise<{ suite?: Suite; problems: Problem[] } | undefined> => {
    if (base?.read(head.file)) return loadSuite(base, head.file, SCHEMAS);
    const namesakes = [...gone].filter(([, suite]) => suite?.name === head.name);
    const moved = namesakes.find(([file]) => posix.dirname(file) === head.folder) ?? namesakes[0];
    if (moved) gone.delete(moved[0]);
    return moved && { suite: moved[1], problems: [] };
  };

  const result: Plans = { plans: [], settled: [] };
  for (const head of workspace.suites) {
    const loaded = await counterpart(head.suite);
    const waivers = new Waivers(loaded?.suite?.accept ?? [], head.suite.accept);
    if (!loaded || waivers.covers({ change: 'base' })) {
      result.plans.push(planFor(undefined, head, waivers, options));
      continue;
    }
    const prepared = loaded.suite && (await workspace.prepare(loaded.suite, 'base', head.suite));
    if (prepared && !hasErrors(prepared.problems)) result.plans.push(planFor(prepared.ready, head, waivers, options));
    else result.settled.push(unreadableBase(head.suite, prepared?.problems ?? loaded.problems));
  }
  if (gone.size === 0) return result;

  // A suite that this run was not asked about may still be where one moved to, or may waive its removal.
  const waivers = result.plans.map((plan) => plan.waivers);
  for (const file of headFiles) {
    const other = workspace.suites.some(({ suite }) => suite.file === file)
      ? undefined
      : await loadSuite(source, file, SCHEMAS);
    if (other?.suite)
      waivers.push(new Waivers((await counterpart(other.suite))?.suite?.accept ?? [], other.suite.accept));
  }
  for (const [file, suite] of gone) {
    const name = suite?.name ?? stemOf(file);
    if (isWanted({ file, name }, workspace.wanted)) result.settled.push(removedSuite({ file, name }, suite, waivers));
  }
  return result;
}

/** The alpha for each suite that sets none: those that run a statistical test share the default. */
export function sharedAlpha(plans: readonly Plan[]): number {
  const tests = ({ base, head, matching, recalibrates }: Plan): boolean =>
    recalibrates || (mayPay({ base, head }) && matching.matches.some(({ identical }) => !identical));
  const sharing = plans.filter(
    (plan) => tests(plan) && [plan.base, plan.head].some((side) => side?.suite.gate.alpha === undefined),
  );
  return DEFAULT_ALPHA / Math.max(1, sharing.length);
}

function planFor(base: PreparedSuite | undefined, head: PreparedSuite, waivers: Waivers, options: CheckOptions): Plan {
  const matching = matchCases(base, head, options);
  const plan = { base, head, matching, waivers };
  if (!base) return { ...plan, untouched: false, recalibrates: false };
  const [before, after] = [base.suite, head.suite];
  const [floorBefore = 0, floorAfter = 0] = [before, after].map(({ gate }) => gate.min_pass_rate);
  const floorAtStake = floorAfter > floorBefore || (floorAfter > 0 && matching.removed.length > 0);
  const untouched =
    matching.added.length === 0 &&
    matching.matches.every(({ identical }) => identical) &&
    sameRuler(base, head, matching.matches) &&
    !floorAtStake;
  const labelled = Boolean(before.calibration ?? after.calibration);
  return {
    ...plan,
    untouched,
    recalibrates: labelled && Boolean(before.judge && after.judge) && !sameJudging(before, after),
  };
}

function unreadableBase(head: Suite, problems: readonly Problem[]): SuiteReport {
  const problem = problems.find(({ severity }) => severity === 'error');
  const cause = problem ? ` (${problem.file}:${problem.line}: ${problem.message})` : '';
  const message = `Base's version of this suite cannot be loaded${cause}, so there is nothing to compare with. To treat it as a first run, add "accept: [{ change: base, reason: … }]" to the suite.`;
  return {
    ...blankSuiteReport(head, 'compared'),
    status: 'error',
    errors: [{ message, cases: [] }],
    waivers: [{ change: 'base' }],
  };
}

function removedSuite(
  identity: { file: string; name: string },
  suite: Suite | undefined,
  all: readonly Waivers[],
): SuiteReport {
  const report = blankSuiteReport(identity, 'removed');
  const change = `suite:${identity.name}`;
  const reason = all.map((waivers) => waivers.reasonFor('change', change)).find(Boolean);
  if (reason || !suite) return { ...report, notes: reason ? [`Waived change ${change}: ${reason}`] : [] };
  const message = `${identity.file} was removed, or no longer ends in .eval.yml. If that is intended, any other suite may waive it; if it was the last, remove the workflow too.`;
  const loosenings = [{ title: 'the suite was removed', message, waiver: { change } }];
  const policy = strictestPolicy([suite.gate], DEFAULT_ALPHA);
  return { ...report, ...decide({ ...report, policy, loosenings, untouched: true }) };
}
