import { SCHEMAS } from '../checks/check-schema.js';
import { hasErrors } from '../core/problem.js';
import { readRubricFile } from '../load/rubric-file.js';
import type { Report } from '../model/report.js';
import { blankReport, blankSuiteReport } from '../model/report-parts.js';
import { maskReport } from './mask.js';
import type { Options } from './options.js';
import { withWorkspace } from './workspace.js';

/** Lints the suites, and any rubric files that are named, with no key and no network. */
export async function validate(options: Options = {}): Promise<Report> {
  const { suites: named = [], cwd = '.', env = process.env } = options;
  const rubrics = named.flatMap((file) => {
    const read = readRubricFile(file, cwd, SCHEMAS);
    return read ? [{ file, problems: read.problems }] : [];
  });
  const others = named.filter((name) => !rubrics.some(({ file }) => file === name));
  const report =
    rubrics.length > 0 && others.length === 0
      ? blankReport('validate')
      : await withWorkspace('validate', { ...options, suites: others }, async ({ suites }) =>
          suites.map(({ suite }) => blankSuiteReport(suite, 'validated')),
        );
  for (const { file, problems } of rubrics) {
    report.problems.push(...maskReport({ ...blankReport('validate'), problems }, [], env).problems);
    report.notes.push(`${file} is a rubric, and was checked alone. To use it, name it as "rubric" in a suite.`);
    if (hasErrors(problems)) report.status = 'invalid';
  }
  return rubrics.length > 0 ? { ...report, rubrics: rubrics.map(({ file }) => file) } : report;
}
