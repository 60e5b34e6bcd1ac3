// measure afresh → compare with the records → say which side moved → append a record

import { applicationOf, seriesOf } from '../base/identity.js';
import { isUnable } from '../base/record.js';
import { RecordFolder } from '../base/record-folder.js';
import { MOST_RECORDED_CASES, modelsOf, recordOf, runsOf } from '../base/runs.js';
import { scoredReport } from '../compare/score-suite.js';
import { unsuppliedEvidence } from '../compare/unsupplied-evidence.js';
import { count, list } from '../core/text.js';
import { firstTemperature } from '../judge/request.js';
import { estimateJudging } from '../measure/estimate.js';
import { type Measurement, measure } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import { type Task, taskOf } from '../measure/task.js';
import type { Commit, Drift } from '../model/history.js';
import type { Report, SuiteReport } from '../model/report.js';
import { blankSuiteReport, groupErrors, outcomeHash } from '../model/report-parts.js';
import { commitsSince, headCommit } from '../monitor/commits.js';
import { fillAnswers, fillCases, fillRows, rowsOf } from '../monitor/compared.js';
import { type Alarm, findDrift, isJudgeKinder, type Night, trialsToRecord } from '../monitor/drift.js';
import { findingOf } from '../monitor/explain.js';
import { answersToKeep, areAnswersDue } from '../monitor/kept-answers.js';
import { waiversSince } from '../monitor/merged-waivers.js';
import { modelChanges } from '../monitor/models.js';
import { type Past, pastOf, referenceOf } from '../monitor/past.js';
import { recordWithAnswers } from '../monitor/source.js';
import { FreshDraws, Outage, requireAnswers, SuiteSampler } from '../monitor/suite-sampler.js';
import { isSelected, requireSelected } from '../plan/match.js';
import { DEFAULT_ALPHA, strictestPolicy } from '../plan/policy.js';
import type { Options } from './options.js';
import { type Workspace, withWorkspace } from './workspace.js';

export interface MonitorOptions extends Options {
  /** Make these results the new normal, and renew the stored results that pull requests are compared with. */
  accept?: boolean;
}

const KINDER_JUDGE =
  'The judge has turned kinder: recorded outputs now score higher, which could hide a fall. Check it with "rubric-gate calibrate".';

const WAIVER_MERGED = 'A waiver was added since the last record, and nothing has fallen but what it accepts.';

/** A push with no verdict for these reasons was itself measured well, and its record is what mends them. */
const OF_BASE_ALONE = ['the base branch has no record', 'base cannot run'];

/** Measures the working tree afresh, and compares it with the suites' records. */
export async function monitor(options: MonitorOptions = {}): Promise<Report> {
  const finished = await withWorkspace('monitor', { ...options, fresh: options.accept }, async (workspace, report) => {
    requireSelected(workspace.suites, options);
    await options.restoreStore?.();
    report.commits = { head: workspace.source.commit() };
    const unrecorded = whyUnrecorded(workspace, options);
    if (unrecorded) report.notes.push(unrecorded);
    const runs = suiteRuns(workspace, options);
    return Promise.all(runs.map((run) => run.monitor(DEFAULT_ALPHA / runs.length, !unrecorded)));
  });
  // Where no answer was kept, nothing is known to differ from it.
  for (const item of finished.suites.flatMap(({ cases }) => cases)) {
    if ((item.base?.output ?? item.base?.tool_calls) === undefined) item.differs = undefined;
  }
  return finished;
}

/** Records what the gate has just measured on the default branch. It calls nothing, and returns any warnings. */
export async function recordPush(checked: Report, options: Options): Promise<string[]> {
  const measured = checked.suites.filter(({ kind }) => kind !== 'removed');
  if (measured.length === 0) return [];
  const stored = { ...options, fresh: false };
  const { errors } = await withWorkspace('monitor', stored, async (workspace) => {
    for (const run of suiteRuns(workspace, stored)) {
      const suite = measured.find(({ file }) => file === run.ready.suite.file);
      if (suite) await run.recordPush(suite);
    }
    return [];
  });
  return errors;
}

function whyUnrecorded({ env }: Workspace, { cases = [] }: Options): string | undefined {
  if (/^(pull_request|merge_group)/.test(env.GITHUB_EVENT_NAME ?? '')) return 'A pull request writes no record.';
  return cases.length > 0 ? 'A run of single cases writes no record.' : undefined;
}

function suiteRuns(workspace: Workspace, options: MonitorOptions): SuiteRun[] {
  const commit = headCommit(workspace.source.root);
  const runs = workspace.suites.map((ready) => new SuiteRun(ready, workspace, options, commit));
  return runs.filter(({ tasks }) => tasks.length > 0);
}

class SuiteRun {
  readonly tasks: Task[];
  private readonly folder: RecordFolder;
  private readonly draws: FreshDraws;
  private readonly tags?: string[];

  constructor(
    readonly ready: PreparedSuite,
    private readonly workspace: Workspace,
    private readonly options: MonitorOptions,
    private readonly commit?: Commit,
  ) {
    const cases = ready.suite.cases.filter((testCase) => isSelected(testCase, options));
    this.tasks = cases.map((testCase) => taskOf(ready, testCase));
    this.folder = RecordFolder.of(workspace.storeFolder, ready.suite.file);
    this.draws = new FreshDraws(workspace.llm);
    this.tags = options.tags?.length ? options.tags.toSorted() : undefined;
  }

  async monitor(sharedAlpha: number, records: boolean): Promise<SuiteReport> {
    const { ready, options, workspace } = this;
    const first = await this.draws.of(this.tasks);
    if (options.dryRun) {
      await estimateJudging(first, workspace.llm);
      return blankSuiteReport(ready.suite, 'validated');
    }
    const report: SuiteReport = { ...scoredReport(ready, first), kind: 'monitored', status: 'pass', errors: [] };
    const unsupplied = unsuppliedEvidence(ready.suite, first);
    if (unsupplied.length > 0) return { ...report, status: 'error', errors: unsupplied };
    try {
      requireAnswers(first);
      const sampler = this.samplerOf(first, sharedAlpha);
      const past = this.readPast();
      const changed = past.recent.some(({ application }) => application !== applicationOf(ready));
      const isNew = past.recent.at(-1)?.application !== applicationOf(ready);
      const noPast = pastOf([], this.series());
      const waivers = waiversSince(past, ready.suite, workspace.source, workspace.waivers);
      const night = await findDrift(sampler, options.accept ? noPast : past, changed, waivers);
      const { alarm } = night;
      const accepted = options.accept || (waivers.items.length > 0 && !alarm) || undefined;
      const normal = accepted ? noPast : past;
      if (options.accept) requireAnswers(await this.firstSamples(false));
      else if (!alarm && (await isJudgeKinder(sampler, past))) report.notes.push(KINDER_JUDGE);
      const header = { trigger: 'monitor', drift: alarm?.source, accepted } as const;
      if (records) this.write(sampler, alarm ? [] : await trialsToRecord(sampler, normal, isNew), past, header);
      await this.describe(report, sampler, past, night, accepted);
      if (accepted && !options.accept) report.notes.push(WAIVER_MERGED);
      report.errors = newCrashes(report, first);
      if (report.errors.length > 0 && report.status === 'pass') report.status = 'error';
    } catch (error) {
      if (!(error instanceof Outage)) throw error;
      const failures = error.failed.flatMap(({ task, failure }) => (failure ? { id: task.testCase.id, failure } : []));
      Object.assign(report, { status: 'error', errors: groupErrors(failures) });
      report.notes.push('No record was written. A failure to answer is never taken for drift.');
    }
    report.notes.push(...this.folder.notes());
    return report;
  }

  /** If the push merged a waiver, its results become the new normal, unless the suite is drifting. */
  async recordPush({ accepted: findings = [], cases, status, errors }: SuiteReport): Promise<void> {
    const { store, llm } = this.workspace;
    const runs = [...runsOf(store, this.ready.suite.file)].filter(
      (run) => run.application === applicationOf(this.ready),
    );
    // The pull request that repairs main needs to know that main could not run, on whatever machine it is checked.
    if (runs[0] && isUnable(runs[0])) return this.folder.append({ ...runs[0], name: `${llm.epoch}-push` });
    const isSound = status !== 'error' || errors.every(({ title }) => OF_BASE_ALONE.includes(title ?? ''));
    if (!isSound || this.tasks.length > MOST_RECORDED_CASES) return;
    const first = await this.firstSamples(true);
    // A crash is not stored. The gate has just seen it, and it is recorded as a trial with no values.
    const crashed = new Set(cases.flatMap(({ id, head }) => (head?.verdict === 'error' ? id : [])));
    if (first.some(({ answered, failure }) => failure && !crashed.has(answered.id))) return;
    const [sampler, past] = [this.samplerOf(first, DEFAULT_ALPHA), this.readPast()];
    const waived = findings.length > 0 || cases.some(({ waived }) => waived);
    const accepted = (waived && past.drifting.length === 0) || undefined;
    const { packages } = runs.find((run) => run.packages) ?? {};
    this.write(sampler, [], past, { trigger: 'push', accepted, packages });
  }

  private samplerOf(first: readonly Measurement[], sharedAlpha: number): SuiteSampler {
    const policy = strictestPolicy([this.ready.suite.gate], sharedAlpha);
    return new SuiteSampler(this.ready, first, policy, this.draws, this.folder);
  }

  /** The samples that the gate uses. Under `accept` they are measured afresh, and replace the stored ones. */
  private firstSamples(storedOnly: boolean): Promise<Measurement[]> {
    const requests = this.tasks.map((task) => ({ task, draw: { sample: '', storedOnly } }));
    return measure(requests, this.workspace.llm);
  }

  private series(): Parameters<typeof pastOf>[1] {
    const temperature = firstTemperature(this.ready.suite.judge);
    return { series: seriesOf(this.ready), tags: this.tags, comparesPushes: temperature >= 1 };
  }

  private readPast(): Past {
    return pastOf(this.folder.newestFirst(), this.series());
  }

  /** Appends a record of this run. `trials` says how many to keep of each case, where that is more than one. */
  private write(sampler: SuiteSampler, trials: number[], past: Past, header: Parameters<typeof recordOf>[3]): void {
    const { ready, tags, commit, workspace } = this;
    const kept = sampler.cases.map((watched, index) => watched.trials.slice(0, trials[index] ?? 1) as [Measurement]);
    const startsBaseline = trials.some((count) => count > 1);
    const isDrifting = header.trigger === 'push' ? past.drifting.length > 0 : header.drift;
    const answers =
      (startsBaseline || areAnswersDue(past)) && !isDrifting
        ? answersToKeep(sampler.first, (testCase) => workspace.maskOf(ready, [testCase]))
        : undefined;
    this.folder.append(recordOf(ready, kept, workspace.llm.epoch, { ...header, tags, commit }), answers);
  }

  private async describe(
    report: SuiteReport,
    sampler: SuiteSampler,
    past: Past,
    night: Night,
    accepted = false,
  ): Promise<void> {
    const { alarm } = night;
    const drift: Drift = { source: alarm?.source ?? null, state: accepted ? 'accepted' : stateOf(past, alarm) };
    report.drift = drift;
    const filtered = sampler.first.flatMap(({ task, failure }) =>
      failure?.failure === 'filtered' ? task.testCase.id : [],
    );
    if (filtered.length > 0) {
      report.notes.push(
        `A content filter refused ${count(filtered.length, 'case')}, left out here: ${list(filtered)}.`,
      );
    }
    const reference = alarm?.reference ?? referenceOf(past.recent, sampler.columns);
    const [earliest, latest] = [reference.records[0], reference.records.at(-1)];
    if (!earliest || !latest || accepted) return;

    const rows = rowsOf(sampler, reference, alarm);
    fillRows(report, sampler, rows);
    fillCases(report, sampler, reference, night);
    report.outcome_hash = outcomeHash(report.cases);
    drift.since = { date: latest.date, commit: latest.commit?.sha };
    drift.first_seen = past.drifting[0]?.date;
    const models = (alarm ? reference.records : [latest]).map((record) => record.models);
    drift.models = modelChanges(models, modelsOf(sampler.first));
    if (!alarm) return;

    const kept = recordWithAnswers(past.records, reference);
    if (kept) await fillAnswers(report, sampler, kept, alarm.worse);
    drift.commits = commitsSince(this.workspace.source.root, latest, past.records);
    drift.uncommitted = this.commit?.uncommitted;
    const commits = latest.application === applicationOf(this.ready) ? [] : drift.commits;
    report.findings = [findingOf(alarm, sampler.columns, { rowOf: (column) => rows[column], commits })];
    if (this.ready.suite.gate.mode === 'block') report.status = 'regression';
  }
}

/** The crashes that are neither proven to be drift, nor already on record. */
function newCrashes({ cases }: SuiteReport, first: readonly Measurement[]): SuiteReport['errors'] {
  const known = new Set(
    cases.flatMap(({ id, change, base }) => (change === 'regressed' || base?.stopped_at === 'output' ? id : [])),
  );
  return groupErrors(
    first.flatMap(({ answered: { id }, failure }) =>
      failure?.failure === 'crashed' && !known.has(id) ? { id, failure } : [],
    ),
  );
}

function stateOf(past: Past, alarm: Alarm | undefined): Drift['state'] {
  if (alarm) return 'drifted';
  if (past.recent.length === 0) return past.exists && past.records.length === 0 ? 'new_series' : 'first';
  return past.drifting.length > 0 ? 'recovered' : 'steady';
}
