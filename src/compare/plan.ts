import { posix } from 'node:path';
import type { CheckOptions } from '../commands/options.js';
import { hasErrors, type Problem } from '../lint/problem.js';
import { blankSuiteReport } from '../report/build.js';
import type { SuiteReport } from '../report/model.js';
import type { Source } from '../source/source.js';
import { loadSuite } from '../suite/load.js';
import type { Suite } from '../suite/model.js';
import { allSuiteFiles, isWanted, stemOf } from '../suite-files.js';
import type { ReadySuite, Workspace } from '../workspace.js';
import { type Matching, matchCases, sameJudging, sameRuler } from './match.js';
import { DEFAULT_ALPHA, strictestPolicy } from './policy.js';
import { usesJudge } from './summary.js';
import { decide } from './verdict.js';
import { Waivers } from './waivers.js';

/** What the pull request does to one suite, known before anything is paid for. */
export interface Plan {
  head: ReadySuite;
  /** Missing on a first run. */
  base?: ReadySuite;
  matching: Matching;
  waivers: Waivers;
  /** Nothing that is measured has changed, so no call is needed. */
  untouched: boolean;
  /** The rubric or judge is edited, and there are labels to measure both versions against. */
  recalibrates: boolean;
}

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
  for (const file of goneFiles) gone.set(file, (await loadSuite(base as Source, file)).suite);

  const counterpart = async (head: Suite): Promise<{ suite?: Suite; problems: Problem[] } | undefined> => {
    if (base?.read(head.file)) return loadSuite(base, head.file);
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
    const prepared = loaded.suite && (await workspace.prepare(loaded.suite, 'base'));
    if (prepared && !hasErrors(prepared.problems)) result.plans.push(planFor(prepared.ready, head, waivers, options));
    else result.settled.push(unreadableBase(head.suite, prepared?.problems ?? loaded.problems));
  }
  if (gone.size === 0) return result;

  // A suite that this run was not asked about may still be where one moved to, or may waive its removal.
  const waivers = result.plans.map((plan) => plan.waivers);
  for (const file of headFiles) {
    const other = workspace.suites.some(({ suite }) => suite.file === file) ? undefined : await loadSuite(source, file);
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

export function mayPay({ base, head }: Pick<Plan, 'base' | 'head'>): boolean {
  return usesJudge(head.suite) || head.target !== undefined || base?.target !== undefined;
}

function planFor(base: ReadySuite | undefined, head: ReadySuite, waivers: Waivers, options: CheckOptions): Plan {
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
