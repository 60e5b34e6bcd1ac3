import type { Position } from '../core/problem.js';
import { clip } from '../core/text.js';
import type { Report, SuiteReport } from '../model/report.js';
import { reportHeadline, suiteHeadline } from '../report/outline/headline.js';
import { selectCases } from '../report/outline/selection.js';
import type { Inputs } from './inputs.js';

export interface Annotation {
  level: 'error' | 'warning';
  title: string;
  message: string;
  at?: Position;
}

/** GitHub keeps ten of each level from a step, and cuts each at 4,096 characters. The log has the full list. */
const MOST_PER_LEVEL = 10;
const LONGEST_MESSAGE = 4000;
const LONGEST_TITLE = 200;

export function failsStep({ status }: Report, onError: Inputs['on-error']): boolean {
  return status === 'error' ? onError === 'fail' : status !== 'pass';
}

/** The verdict first, then each problem and each regressed case at its own line. */
export function annotationsFor(report: Report, onError: Inputs['on-error']): Annotation[] {
  const verdict: Annotation = {
    level: failsStep(report, onError) ? 'error' : 'warning',
    title: `Rubric Gate: ${report.status}`,
    message: headline(report),
  };
  const problems = report.problems.map(
    (at): Annotation => ({ level: at.severity, title: at.rule, message: `${at.message}\n${at.fix}`, at }),
  );
  const all = [...(report.status === 'pass' ? [] : [verdict]), ...problems, ...report.suites.flatMap(regressedCases)];
  return (['error', 'warning'] as const)
    .flatMap((level) => all.filter((annotation) => annotation.level === level).slice(0, MOST_PER_LEVEL))
    .map((annotation) => ({ ...annotation, message: clip(annotation.message, LONGEST_MESSAGE) }));
}

function headline(report: Report): string {
  const failing = report.suites.filter(({ status }) => status === 'regression');
  const verdicts = failing.map((suite) => suiteHeadline(suite, selectCases(suite)).text);
  const causes = [...report.errors, ...report.suites.flatMap(({ errors }) => errors.map(({ message }) => message))];
  return [...(verdicts.length > 0 ? verdicts : [reportHeadline(report).text]), ...new Set(causes)].join('\n');
}

/** Once a whole suite has dropped, its cases are not confirmed one by one, and those that flipped are the evidence. */
function regressedCases(suite: SuiteReport): Annotation[] {
  const { broke, notRetried } = selectCases(suite);
  return [...broke, ...notRetried].slice(0, MOST_PER_LEVEL).map(({ id, at, cause, head }) => ({
    level: suite.status === 'regression' ? 'error' : 'warning',
    title: clip(`${suite.name}: ${id} got worse`, LONGEST_TITLE),
    message: `${id}: ${cause ? `${cause.id}: ${cause.reason}` : head?.reason}`,
    at,
  }));
}
