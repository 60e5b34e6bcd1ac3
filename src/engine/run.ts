import { join, resolve } from 'node:path';
import { saveRun } from '../base/runs.js';
import { scoredReport } from '../compare/score-suite.js';
import { UsageError } from '../core/errors.js';
import { estimateJudging } from '../measure/estimate.js';
import { measure } from '../measure/measure.js';
import { taskOf } from '../measure/task.js';
import type { Report, SuiteReport } from '../model/report.js';
import { blankSuiteReport } from '../model/report-parts.js';
import { isSelected, requireSelected } from '../plan/match.js';
import { stemOf } from '../repo/suite-files.js';
import type { RunOptions } from './options.js';
import { readSavedOutputs, saveOutputs } from './save-outputs.js';
import { withWorkspace } from './workspace.js';

/** Scores the working tree. */
export function run(options: RunOptions = {}): Promise<Report> {
  return withWorkspace('run', options, async ({ suites, source, llm, cwd, store }) => {
    requireSelected(suites, options);
    const { saveOutputs: destination } = options;
    const live = suites.filter(({ target }) => target).length;
    if (destination && live === 0)
      throw new UsageError('--save-outputs needs a suite with a target. Leave the flag out.');
    if (typeof destination === 'string' && live > 1) {
      throw new UsageError(
        'One file cannot hold the outputs of several suites. Name one suite, or leave the file out.',
      );
    }
    const jobs = suites.map((ready) => {
      const { suite, target } = ready;
      const beside = join(source.root, suite.folder, `${stemOf(suite.file)}.outputs.jsonl`);
      const file = target && destination && (destination === true ? beside : resolve(cwd, destination));
      const cases = suite.cases.filter((testCase) => isSelected(testCase, options));
      return { ready, cases, saving: file ? { file, saved: readSavedOutputs(file) } : undefined };
    });
    await options.restoreStore?.();
    const score = async ({ ready, cases, saving }: (typeof jobs)[number]): Promise<SuiteReport> => {
      const draw = { sample: '' };
      const measurements = await measure(
        cases.map((testCase) => ({ task: taskOf(ready, testCase), draw })),
        llm,
      );
      if (options.dryRun)
        return estimateJudging(measurements, llm).then(() => blankSuiteReport(ready.suite, 'validated'));
      saveRun(ready, measurements, source, store);
      const report = scoredReport(ready, measurements);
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
