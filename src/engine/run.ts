import { join, resolve } from 'node:path';
import { saveRun } from '../base/runs.js';
import { repeatedReport, scoredReport } from '../compare/score-suite.js';
import { groupBy } from '../core/batch.js';
import { UsageError } from '../core/errors.js';
import { list } from '../core/text.js';
import { estimateJudging } from '../measure/estimate.js';
import { measure } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import { taskOf } from '../measure/task.js';
import type { Report, SuiteReport } from '../model/report.js';
import { blankSuiteReport } from '../model/report-parts.js';
import type { Case } from '../model/suite.js';
import { isSelected, requireSelected } from '../plan/match.js';
import { stemOf } from '../repo/suite-files.js';
import { lastFailures, rememberFailures } from './last-failures.js';
import type { RunOptions } from './options.js';
import { readSavedOutputs, saveOutputs } from './save-outputs.js';
import { type Workspace, withWorkspace } from './workspace.js';

const MOST_REPEATS = 100;

function requireUsable(suites: readonly PreparedSuite[], { saveOutputs: destination, repeat }: RunOptions): void {
  const live = suites.filter(({ target }) => target).length;
  if (destination && live === 0)
    throw new UsageError('--save-outputs needs a suite with a target. Leave the flag out.');
  if (typeof destination === 'string' && live > 1) {
    throw new UsageError('One file cannot hold the outputs of several suites. Name one suite, or leave the file out.');
  }
  if (repeat === undefined) return;
  if (destination) throw new UsageError('--save-outputs keeps one output for each case. Leave it or --repeat out.');
  if (!Number.isInteger(repeat) || repeat < 1 || repeat > MOST_REPEATS)
    throw new UsageError(`Give --repeat a whole number from 1 to ${MOST_REPEATS}.`);
}

/** The cases of each suite that the options ask for. */
function chosenCases({ suites, storeFolder }: Workspace, options: RunOptions, notes: string[]): Case[][] {
  const selected = suites.map(({ suite }) => suite.cases.filter((testCase) => isSelected(testCase, options)));
  if (!options.failed) return selected;
  const failures = suites.map(({ suite }) => lastFailures(storeFolder, suite.file));
  const neverRun = suites.flatMap(({ suite }, index) => (failures[index] ? [] : suite.name));
  const unknown = `There is no earlier run of ${list(neverRun)} for --failed to go by. Run once without --failed.`;
  if (neverRun.length === suites.length) throw new UsageError(unknown);
  if (neverRun.length > 0) notes.push(unknown);
  const chosen = selected.map((cases, index) => cases.filter(({ id }) => failures[index]?.has(id)));
  if (chosen.flat().length > 0) notes.push('Only the cases that failed last time were run.');
  return chosen;
}

/** Scores the working tree. */
export function run(options: RunOptions = {}): Promise<Report> {
  return withWorkspace('run', options, async (workspace, { notes }) => {
    const { suites, source, llm, cwd, store, storeFolder, runtime } = workspace;
    const { saveOutputs: destination, repeat, verbose } = options;
    requireSelected(suites, options);
    requireUsable(suites, options);
    await options.restoreStore?.();
    const chosen = chosenCases(workspace, options, notes);
    const jobs = suites.map((ready, index) => {
      const { suite, target } = ready;
      const beside = join(source.root, suite.folder, `${stemOf(suite.file)}.outputs.jsonl`);
      const file = target && destination && (destination === true ? beside : resolve(cwd, destination));
      return { ready, cases: chosen[index] ?? [], saving: file ? { file, saved: readSavedOutputs(file) } : undefined };
    });
    if (verbose) runtime.traces = new (await import('../targets/traces.js')).Traces();
    // Repeats are named by this run, so that none shares a reply with another, or with an earlier run's.
    const samples = repeat ? Array.from({ length: repeat }, (_, trial) => `${store.epoch}:${trial}`) : [''];

    const score = async ({ ready, cases, saving }: (typeof jobs)[number]): Promise<SuiteReport> => {
      const { command, function: file } = ready.suite.target ?? {};
      const rerun = Boolean(verbose && (command ?? file));
      const draws = samples.map((sample) => ({ sample, rerun }));
      const measurements = await measure(
        cases.flatMap((testCase) => draws.map((draw) => ({ task: taskOf(ready, testCase), draw }))),
        llm,
      );
      if (options.dryRun)
        return estimateJudging(measurements, llm).then(() => blankSuiteReport(ready.suite, 'validated'));
      // A record describes the stored first trials, which these may not be.
      if (!repeat && !rerun) saveRun(ready, measurements, source, store);
      const byCase = repeat || verbose ? [...groupBy(measurements, ({ task }) => task.testCase).values()] : [];
      const report = repeat ? repeatedReport(ready, byCase) : scoredReport(ready, measurements);
      rememberFailures(storeFolder, report);
      if (runtime.traces)
        report.traces = (await import('./traces.js')).tracesOf(ready, byCase, runtime.traces, workspace);
      if (saving) {
        saveOutputs(saving.file, saving.saved, measurements);
        report.notes.push(
          `Outputs saved to ${source.relativePath(saving.file)}. To replay them, name that file as "outputs" in a suite with no target.`,
        );
      }
      return report;
    };
    return Promise.all(jobs.filter(({ cases }) => cases.length > 0).map(score));
  });
}
