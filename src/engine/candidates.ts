import {
  caseMeans,
  casesToRank,
  decidingGauge,
  MOST_TRIALS,
  onSharedCases,
  present,
  rankCandidates,
  type TriedCandidate,
} from '../candidates/ranking.js';
import { candidateRows, differingCases } from '../candidates/table.js';
import { familyNotes } from '../compare/notes.js';
import { judgeSummary } from '../compare/summary.js';
import { batched } from '../core/batch.js';
import { UsageError } from '../core/errors.js';
import { count, list } from '../core/text.js';
import type { Llm } from '../llm/llm.js';
import { estimateJudging } from '../measure/estimate.js';
import { type Measurement, type MeasureRequest, measure } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import { taskOf } from '../measure/task.js';
import type { Ranking } from '../model/candidates.js';
import type { Report, SuiteReport } from '../model/report.js';
import { blankSuiteReport, groupErrors } from '../model/report-parts.js';
import type { Case } from '../model/suite.js';
import { isSelected, requireSelected } from '../plan/match.js';
import { usesJudge } from '../plan/plan.js';
import { startOf } from '../store/store.js';
import type { Target } from '../targets/target.js';
import { shownDifferences } from './differing-cases.js';
import type { Options } from './options.js';
import { type Workspace, withWorkspace } from './workspace.js';

const MOST_DIFFERENCES = 1000;

interface LiveCandidate extends TriedCandidate {
  /** The suite, with this candidate as its target. */
  ready: PreparedSuite;
  cases: Measurement[][];
}

/** A trial to make, and its place among a candidate's trials of its case. */
interface Wanted extends MeasureRequest {
  trials: Measurement[];
  trial: number;
}

const ONE_AGE_MS = 24 * 60 * 60 * 1000;
const RUNS = ['outputEpoch', 'judgeEpoch'] as const;
type RunOf = (typeof RUNS)[number];

/** Runs each suite's target and its candidates on the same cases, and ranks them. */
export function compare(options: Options = {}): Promise<Report> {
  return withWorkspace('compare', options, async (workspace, report) => {
    const suites = workspace.suites.filter((ready) => workspace.candidates.has(ready));
    const others = list(workspace.suites.filter((ready) => !suites.includes(ready)).map(({ suite }) => suite.file));
    if (suites.length === 0) {
      throw new UsageError(
        `There are no candidates in ${others}, so there is nothing to compare. Add some beside "target", each with the keys that differ, such as "candidates: { cheaper: { model: NAME } }". To compare with the main branch, use "rubric-gate check".`,
      );
    }
    requireSelected(suites, options);
    if (others) report.notes.push(`Left out, with no candidates: ${others}.`);
    await options.restoreStore?.();
    const jobs = suites.flatMap((ready) => {
      const cases = ready.suite.cases.filter((testCase) => isSelected(testCase, options));
      return cases.length > 0 ? compareSuite(ready, cases, workspace, options) : [];
    });
    const reports = await Promise.all(jobs);
    if (options.dryRun) {
      const gaps = reports.flatMap(({ errors }) => errors.splice(0).map(({ message }) => message));
      report.notes.push(
        `That is for one trial of each case. Close candidates get up to ${MOST_TRIALS}, and stored results are made again where others are over a day newer.`,
        ...gaps,
      );
    }
    return reports;
  });
}

/** The suite's own target comes first. */
function candidatesOf(ready: PreparedSuite, cases: readonly Case[], workspace: Workspace): LiveCandidate[] {
  const targets = workspace.candidates.get(ready) ?? new Map<string, Target>();
  let ownName = ready.target ? 'target' : 'saved';
  while (targets.has(ownName)) ownName = `(${ownName})`;
  return [[ownName, ready.target] as const, ...targets].map(([name, target]) => ({
    name,
    model: target?.model,
    fingerprint: target?.fingerprint,
    ready: { ...ready, target },
    cases: cases.map(() => []),
  }));
}

/** The first trial is the gate's own. Later ones are named alike for all, so equal outputs share a judgement. */
async function extend(candidates: LiveCandidate[], cases: readonly Case[], upTo: number, llm: Llm): Promise<void> {
  const wanted = candidates.flatMap(({ ready, cases: made }) =>
    made.flatMap((trials, index) =>
      Array.from({ length: upTo - trials.length }, (_, step) => {
        const trial = trials.length + step;
        const draw = { sample: trial === 0 ? '' : `candidates:${trial}` };
        return { task: taskOf(ready, cases[index] as Case), draw, trials, trial };
      }),
    ),
  );
  await make(wanted, llm);
}

async function make(wanted: readonly Wanted[], llm: Llm): Promise<void> {
  const made = await measure(wanted, llm);
  for (const [index, { trials, trial }] of wanted.entries()) trials[trial] = made[index] as Measurement;
}

/**
 * A provider or a judge may move over time, so all of a case's outputs must be made within a day, and all of its
 * judgements too. Older trials are made again under the newest run's name, where a re-run finds them in the store.
 */
function olderTrials(candidates: readonly LiveCandidate[], index: number): Wanted[] {
  const all = candidates.map(({ cases }) => cases[index] as Measurement[]);
  const runsOf = (part: RunOf): string[] => all.flat().flatMap((made) => made[part] ?? []);
  const isOld = (epoch: string, part: RunOf): boolean =>
    runsOf(part).some((other) => startOf(other) - startOf(epoch) > ONE_AGE_MS);
  const newest = RUNS.flatMap(runsOf).sort().at(-1);
  return all.flatMap((trials) =>
    trials.flatMap((made, trial) => {
      const draw = { sample: `candidates:${trial}:${newest}` };
      const isOlder = RUNS.some((part) => made[part] !== undefined && isOld(made[part], part));
      return isOlder && made.draw.sample !== draw.sample ? { task: made.task, draw, trials, trial } : [];
    }),
  );
}

/** What is made again may be the newest in turn, so this repeats. */
async function renewOlder(candidates: readonly LiveCandidate[], cases: readonly Case[], llm: Llm): Promise<void> {
  const older = cases.flatMap((_, index) => olderTrials(candidates, index));
  if (older.length === 0) return;
  await make(older, llm);
  await renewOlder(candidates, cases, llm);
}

async function compareSuite(
  ready: PreparedSuite,
  cases: Case[],
  workspace: Workspace,
  { dryRun }: Options,
): Promise<SuiteReport> {
  const { suite } = ready;
  const { llm } = workspace;
  const candidates = candidatesOf(ready, cases, workspace);
  const measured = (): Measurement[] => candidates.flatMap((candidate) => candidate.cases.flat());
  await extend(candidates, cases, 1, llm);
  if (dryRun) {
    await estimateJudging(measured(), llm);
    return { ...blankSuiteReport(suite, 'validated'), errors: errorsOf(candidates) };
  }

  await renewOlder(candidates, cases, llm);
  const gauge = decidingGauge(candidates, usesJudge(suite));
  // Trials that are wanted at once are made together, so that their ages can be compared.
  const extendTogether = batched(async (wanted: { candidate: LiveCandidate; trials: number }[]) => {
    const close = new Set(wanted.map(({ candidate }) => candidate));
    await extend([...close], cases, Math.max(...wanted.map(({ trials }) => trials)), llm);
    await renewOlder(candidates, cases, llm);
    return wanted;
  });
  await rankCandidates(candidates, gauge, async (candidate, trials) => {
    await extendTogether({ candidate, trials });
  });
  const deciding = onSharedCases(caseMeans(candidates, gauge.read));
  const rows = candidateRows(suite, candidates, deciding);
  const differing = differingCases(deciding, gauge, suite.gate.min_case_drop);
  const ranking: Ranking = {
    winner: rows.find(({ standing }) => standing === 'winner')?.name ?? null,
    ranked_by: gauge.id,
    candidates: rows,
    compared_cases: present([...deciding.values()][0]).length,
    differing_cases: differing.length,
    differences: shownDifferences(
      differing.slice(0, MOST_DIFFERENCES).map(({ index, results }) => {
        const testCase = cases[index] as Case;
        const inOrder = rows.flatMap((row) => results.filter(({ name }) => name === row.name));
        return { testCase, results: inOrder, mask: workspace.maskOf(ready, [testCase]) };
      }),
    ),
  };
  const errors = errorsOf(candidates);
  return {
    ...blankSuiteReport(suite, 'ranked'),
    status: errors.length > 0 ? 'error' : 'pass',
    errors,
    notes: [
      ...rankingNotes(ranking, cases.length),
      ...ageNotes(measured(), llm),
      ...new Set(candidates.flatMap((candidate) => familyNotes(candidate.ready))),
    ],
    judge: judgeSummary(suite, measured()),
    ...ranking,
  };
}

/** Each cause once, under the names of the candidates that it hit. What a dry run did not call is no error. */
function errorsOf(candidates: readonly LiveCandidate[]): SuiteReport['errors'] {
  const failures = candidates.flatMap(({ name, cases }) =>
    cases
      .flat()
      .flatMap(({ task, failure }) =>
        failure && failure.failure !== 'not_stored' ? { name, id: task.testCase.id, failure } : [],
      ),
  );
  const hit = new Map<string, Set<string>>();
  for (const { name, failure } of failures) hit.set(failure.message, (hit.get(failure.message) ?? new Set()).add(name));
  return groupErrors(failures).map(({ message, cases }) => ({
    message: `No result for ${list([...(hit.get(message) ?? [])])}: ${message}`,
    cases,
  }));
}

function ageNotes(measurements: readonly Measurement[], { epoch: now }: Llm): string[] {
  const [oldest = now] = measurements.flatMap((made) => RUNS.flatMap((part) => made[part] ?? [])).sort();
  const day = new Date(startOf(oldest)).toISOString().slice(0, 10);
  return oldest === now ? [] : [`Stored results were used, the oldest from ${day}. --fresh measures them again.`];
}

function rankingNotes({ candidates, compared_cases: compared }: Ranking, cases: number): string[] {
  const needed = casesToRank(candidates.length);
  const timedApart = candidates.filter(({ metrics }) => Object.values(metrics).some(({ other_run }) => other_run));
  const notes = [
    compared > 0 &&
      compared < cases &&
      `A missing result is never a score, so every figure leaves out the ${count(cases - compared, 'case')} that a candidate has none for.`,
    cases < needed &&
      `With ${count(candidates.length, 'candidate')}, it takes at least ${needed} cases to prove a winner. Add more cases.`,
    timedApart.length > 0 &&
      `The latency of ${list(timedApart.map(({ name }) => name))} is from another run, so it is not comparable. --fresh measures all of them together.`,
  ];
  return notes.filter((note) => note !== false);
}
