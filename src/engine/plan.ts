// Finds each suite on base, and works out what the pull request does to it.
import { isDeepStrictEqual as same } from 'node:util';
import { SCHEMAS } from '../checks/check-schema.js';
import { FIRST_RUN_REMEDY } from '../compare/no-verdict.js';
import { decide } from '../compare/verdict.js';
import { hasErrors, type Problem } from '../core/problem.js';
import { loadSuite } from '../load/load.js';
import { type FiledWaiver, loadWaiverFiles, waiversFor } from '../load/waiver-files.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { Waiver } from '../model/gate-schema.js';
import type { NoVerdictTitle } from '../model/red.js';
import type { SuiteReport } from '../model/report.js';
import { blankSuiteReport } from '../model/report-parts.js';
import type { Case, Suite } from '../model/suite.js';
import { questionOf } from '../plan/match.js';
import { makePlan, type Plan } from '../plan/plan.js';
import { DEFAULT_ALPHA, strictestPolicy } from '../plan/policy.js';
import { sameTarget } from '../plan/version.js';
import { Waivers } from '../plan/waivers.js';
import type { Source } from '../repo/source.js';
import { allSuiteFiles, isWanted, stemOf } from '../repo/suite-files.js';
import type { Sides } from '../trials/pair.js';
import type { CheckOptions } from './options.js';
import { regroup } from './regroup.js';
import type { Workspace } from './workspace.js';

export interface Plans {
  plans: Plan[];
  /** Suites whose report needs no measuring: removed ones, and those with no base to compare with. */
  settled: SuiteReport[];
}

interface Loaded {
  suite?: Suite;
  problems: Problem[];
}

/** A suite that shares this much of its questions with one that is gone has moved. */
const MOVED = 0.5;

export async function planComparisons(
  workspace: Workspace,
  base: Source | undefined,
  options: CheckOptions,
): Promise<Plans> {
  const { source } = workspace;
  const headFiles = new Set([...allSuiteFiles(source), ...workspace.suites.map(({ suite }) => suite.file)]);
  const gone = new Map<string, Loaded>();
  for (const file of base ? allSuiteFiles(base) : []) {
    if (!headFiles.has(file)) gone.set(file, await loadSuite(base as Source, file, SCHEMAS));
  }
  // A suite that this run was not asked about may still be where one moved to, or may waive its removal.
  const heads = workspace.suites.map(({ suite }) => suite);
  for (const file of gone.size > 0 ? headFiles : []) {
    const other = heads.some((suite) => suite.file === file) ? undefined : await loadSuite(source, file, SCHEMAS);
    if (other?.suite) heads.push(other.suite);
  }
  const bases = new Map<Suite, Loaded>();
  for (const head of heads) if (base?.read(head.file)) bases.set(head, await loadSuite(base, head.file, SCHEMAS));
  const movedAway = new Map<string, string>();
  for (const { head, file } of moves(
    heads.filter((head) => !bases.has(head)),
    gone,
  )) {
    if (bases.has(head) || !gone.has(file) || movedAway.has(file)) continue;
    bases.set(head, gone.get(file) as Loaded);
    // For a job that ran it and no longer does, it is as good as removed.
    if (workspace.suites.some(({ suite }) => suite === head)) gone.delete(file);
    else movedAway.set(file, head.file);
  }

  const valid = (loaded?: Loaded): Suite | undefined =>
    loaded && !hasErrors(loaded.problems) ? loaded.suite : undefined;
  // Only among the suites of this run, so that a case that has moved is compared here too.
  const running = workspace.suites
    .map(({ suite }) => suite)
    .filter((head) => !bases.has(head) || valid(bases.get(head)));
  const regrouped = regroup(
    new Map(running.map((head) => [head, valid(bases.get(head))])),
    [...gone].flatMap(([file, loaded]) => (!movedAway.has(file) && valid(loaded)) || []),
  );
  for (const [head, suite] of regrouped.bases) bases.set(head, { suite, problems: [] });

  const filed: Sides<FiledWaiver[]> = { base: base ? loadWaiverFiles(base).waivers : [], head: workspace.waivers };
  // A waiver that has left its place counts as old everywhere, so that moving or renaming cannot bring it back.
  const displaced = filed.base.filter((old) => !filed.head.some((waiver) => same(old, waiver)));
  const inPlace = filed.base.filter((old) => !displaced.includes(old));
  const ownerless = [...gone.values()].flatMap(({ suite }) => suite?.accept ?? []);
  const waiversOf = (head: Suite): Sides<Waiver[]> => ({
    base: [...(bases.get(head)?.suite?.accept ?? []), ...waiversFor(head, inPlace), ...displaced, ...ownerless],
    head: [...head.accept, ...waiversFor(head, filed.head)],
  });
  const result: Plans = { plans: [], settled: [] };
  for (const head of workspace.suites) {
    const planned = await planSuite(workspace, head, bases.get(head.suite), waiversOf(head.suite), options);
    if ('status' in planned) result.settled.push(planned);
    else result.plans.push({ ...planned, strayNote: regrouped.notes.get(head.suite) });
  }
  for (const [file, { suite }] of gone) {
    if (suite && regrouped.emptied.includes(suite)) continue;
    const identity = { file, name: suite?.name ?? stemOf(file) };
    const everywhere = [...heads.map(waiversOf), filed].map(({ base, head }) => new Waivers(base, head));
    if (isWanted(identity, workspace.wanted))
      result.settled.push(removedSuite(identity, suite, everywhere, movedAway.get(file)));
  }
  return result;
}

/** Where new suites may have come from, likeliest first: by their questions, and then by their outputs and names. */
function moves(heads: readonly Suite[], gone: ReadonlyMap<string, Loaded>): { head: Suite; file: string }[] {
  const shared = (a: readonly Case[], b: readonly Case[], keyOf: (testCase: Case) => unknown): number => {
    const keys = new Set(b.map(keyOf));
    return a.filter((testCase) => keys.has(keyOf(testCase))).length / Math.max(1, a.length);
  };
  const candidates = heads.flatMap((head) =>
    [...gone].flatMap(([file, { suite }]) => {
      const questions = shared(suite?.cases ?? [], head.cases, questionOf);
      const namesake = (suite?.name ?? stemOf(file)) === head.name;
      if (questions < MOVED && !namesake) return [];
      const likenesses = [
        questions,
        Number(same([suite?.rubric, suite?.checks], [head.rubric, head.checks])),
        Number(namesake),
        shared(suite?.cases ?? [], head.cases, ({ id }) => id),
        Number(file.split('/').at(-2) === head.file.split('/').at(-2)),
        shared(suite?.cases ?? [], head.cases, ({ input, output, expected }) =>
          JSON.stringify([input, output, expected]),
        ),
      ];
      return { head, file, likenesses };
    }),
  );
  return candidates.sort((a, b) =>
    a.likenesses.reduce((gap, own, index) => gap || (b.likenesses[index] ?? 0) - own, 0),
  );
}

async function planSuite(
  workspace: Workspace,
  head: PreparedSuite,
  loaded: Loaded | undefined,
  waivers: Sides<Waiver[]>,
  options: CheckOptions,
): Promise<Plan | SuiteReport> {
  if (new Waivers(waivers.base, waivers.head).covers({ change: 'base' })) return makePlan({ head, waivers }, options);
  // At a desk such a file is just not committed yet. In a job, its cases would be new on every pull request.
  const { file, source, cases } = head.suite;
  const made =
    workspace.env.GITHUB_ACTIONS && [file, ...cases.map(({ at }) => at.file)].find((path) => source.isUntracked(path));
  if (made) {
    const message = `A step of the workflow made ${made}, so base has no version of it to compare with. Commit it.`;
    return { ...noBase(head.suite, 'the cases are not committed', message), waivers: [] };
  }
  if (!loaded) return makePlan({ head, waivers }, options);
  const base =
    loaded.suite && !hasErrors(loaded.problems) ? await workspace.prepare(loaded.suite, 'base', head.suite) : undefined;
  const problem = (base ?? loaded).problems.find(({ severity }) => severity === 'error');
  if (!base || problem) {
    const cause = problem ? ` (${problem.file}:${problem.line}: ${problem.message})` : '';
    const hint =
      problem?.rule === 'missing-file'
        ? ' If a step of the workflow makes that file, commit it or let a "target" make it.'
        : '';
    return noBase(
      head.suite,
      'base cannot be loaded',
      `Base's version of this suite cannot be loaded${cause}, so there is nothing to compare with.${hint} ${FIRST_RUN_REMEDY}`,
    );
  }
  const isHead = !sameTarget({ base: base.ready, head }) && base.ready.target?.isHead;
  // No waiver is offered, since one would turn off the comparison that the remedy keeps.
  if (isHead) return { ...noBase(head.suite, 'both sides have one address', isHead), waivers: [] };
  return makePlan({ head, base: base.ready, waivers, asBase: await readAsBase(base.ready.suite, head.suite) }, options);
}

/** Head's files as base's suite reads them. Where they can no longer be read that way, they were only renamed. */
async function readAsBase(base: Suite, head: Suite): Promise<Case[] | undefined> {
  if (same(base.reading, head.reading) || head.target) return undefined;
  const { suite, problems } = await loadSuite(head.source, head.file, SCHEMAS, base.reading);
  return hasErrors(problems) ? undefined : suite?.cases;
}

function noBase(head: Suite, title: NoVerdictTitle, message: string): SuiteReport {
  const errors = [{ title, message, cases: [] }];
  return { ...blankSuiteReport(head, 'compared'), status: 'error', errors, waivers: [{ change: 'base' }] };
}

function removedSuite(
  identity: { file: string; name: string },
  suite: Suite | undefined,
  all: readonly Waivers[],
  movedTo?: string,
): SuiteReport {
  const report = blankSuiteReport(identity, 'removed');
  const change = `suite:${identity.name}`;
  const reason = all.map((waivers) => waivers.reasonFor('change', change)).find(Boolean);
  if (reason || !suite) return { ...report, notes: reason ? [`Waived change ${change}: ${reason}`] : [] };
  const message = movedTo
    ? `${identity.file} moved to ${movedTo}, which this run does not select. Select it, or accept this if another job does.`
    : `${identity.file} was removed, or no longer ends in .eval.yml. If it was the last suite, remove the workflow too.`;
  const loosenings = [{ title: 'the suite was removed', message, waiver: { change } }];
  const policy = strictestPolicy([suite.gate], DEFAULT_ALPHA);
  return { ...report, ...decide({ ...report, metrics: [], waivers: undefined, policy, loosenings, untouched: true }) };
}
