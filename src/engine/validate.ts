import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { SCHEMAS } from '../checks/check-schema.js';
import { decode } from '../core/decode.js';
import { hasErrors, type Problem } from '../core/problem.js';
import { isFields } from '../core/values.js';
import { readRubric } from '../load/lint/rubric.js';
import { ProblemList, Scope } from '../load/lint/scope.js';
import { parseDocument } from '../load/syntax/document.js';
import type { Report } from '../model/report.js';
import { blankReport, blankSuiteReport } from '../model/report-parts.js';
import { stemOf } from '../repo/suite-files.js';
import { maskReport } from './mask.js';
import type { Options } from './options.js';
import { validate as validateSuites } from './pipeline.js';

/** The problems of a file that holds a rubric alone, as the builder downloads it. Undefined for any other file. */
function rubricProblems(file: string, cwd: string): Problem[] | undefined {
  const path = resolve(cwd, file);
  if (!/(?<!\.eval)\.(ya?ml|json)$/i.test(file) || !statSync(path, { throwIfNoEntry: false })?.isFile())
    return undefined;
  const problems = new ProblemList();
  const document = parseDocument(decode(readFileSync(path)), file, problems);
  const value = document?.value;
  if (!document || !isFields(value) || 'cases' in value || !('criteria' in value || 'pass_threshold' in value))
    return undefined;
  readRubric(value, new Scope(problems, document.locate), SCHEMAS);
  return problems.sorted();
}

/** Lints the suites, and any rubric files that are named, with no key and no network. */
export async function validate(options: Options = {}): Promise<Report> {
  const { suites: named = [], cwd = '.', env = process.env } = options;
  const rubrics = named.flatMap((file) => {
    const problems = rubricProblems(file, cwd);
    return problems ? [{ file, problems }] : [];
  });
  const others = named.filter((name) => !rubrics.some(({ file }) => file === name));
  const report =
    rubrics.length > 0 && others.length === 0
      ? blankReport('validate')
      : await validateSuites({ ...options, suites: others });
  for (const { file, problems } of rubrics) {
    report.problems.push(...maskReport({ ...blankReport('validate'), problems }, [], env).problems);
    report.notes.push(`${file} is a rubric, and was checked alone. To use it, name it as "rubric" in a suite.`);
    if (hasErrors(problems)) report.status = 'invalid';
    else report.suites.push(blankSuiteReport({ name: stemOf(file), file }, 'validated'));
  }
  return report;
}
