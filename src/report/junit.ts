import type { Problem } from '../core/problem.js';
import { count } from '../core/text.js';
import type { CaseReport, Report, Result, SuiteReport } from '../model/report.js';
import { plainText } from './outline/blocks.js';
import { averageText, isRanked, type RankedSuite, rankedMeasure, rankingVerdict } from './outline/candidates.js';
import { caseOutcome, caseReason } from './outline/cases.js';
import { layerOf } from './outline/selection.js';
import { renderProblems } from './problems.js';
import { harmless } from './safe-text.js';

interface Test {
  name: string;
  file?: string;
  line?: number;
  /** Absent for a pass. */
  result?: { element: 'failure' | 'error' | 'skipped'; message: string; type?: string; text?: string };
}

interface Group {
  name: string;
  file?: string;
  tests: Test[];
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** An attribute's line breaks and tabs are escaped too, or a parser would read them as spaces. */
function xmlText(text: string, special = /[&<>]/g): string {
  return harmless(text).replace(special, (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`);
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${xmlText(String(value), /[&<>"\n\t]/g)}"`))
    .join('');
}

function isError(result: Result | null): boolean {
  return result?.verdict === 'error';
}

/** Why a case that fails, or was not measured, does not fail the build. */
function excuse({ waived, change, base, head, confirmation }: CaseReport, suite: SuiteReport): string {
  if (waived !== undefined) return `Waived (${waived})`;
  if (change === 'removed') return 'Removed';
  if (change === 'not_run') return 'Not run, since a drop was already proven';
  if (change === 'added' && base) return `New, and it ${base.verdict === 'pass' ? 'passed' : 'failed'} on base`;
  if (!head || (change !== 'regressed' && [base, head].some(isError))) return 'Not measured';
  if (change === 'regressed') return "Got worse, which the suite's gate allows";
  if (change === 'unconfirmed') return `Not confirmed${confirmation?.summary ? ` (${confirmation.summary})` : ''}`;
  if (suite.kind === 'first_run' || change === 'added') return 'New, with no base to compare with';
  return base?.verdict === 'pass' ? 'Not counted as a flip' : 'Already failed on base';
}

function caseResult(item: CaseReport, suite: SuiteReport): Test['result'] {
  const { base, head, change, confirmation } = item;
  // A crash on one side alone is a break or a fix, and no error of the run.
  const broken =
    change === 'regressed' || change === 'fixed' ? undefined : [head, change === 'added' ? null : base].find(isError);
  if (head?.verdict === 'pass' && !broken && change !== 'regressed') return undefined;
  if (broken && suite.status !== 'pass' && item.waived === undefined) {
    return { element: 'error', message: broken.reason, type: broken.stopped_at ?? undefined };
  }
  const reason = head ? plainText(caseReason(item, suite)) : '';
  const isEvidence = (change === 'regressed' && !item.offset) || confirmation?.outcome === 'not_retried';
  const blocks = suite.status === 'regression' && isEvidence && item.waived === undefined;
  if (!blocks && suite.kind !== 'scored') {
    return { element: 'skipped', message: [excuse(item, suite), reason].filter(Boolean).join(': ') };
  }
  const text = [
    caseOutcome(item),
    confirmation?.summary,
    reason,
    `Input: ${item.input}`,
    base?.output !== undefined && `Base output: ${base.output}`,
    head?.output !== undefined && `Output: ${head.output}`,
  ];
  return { element: 'failure', message: reason, type: layerOf(item), text: text.filter(Boolean).join('\n') };
}

function suiteGroup(suite: SuiteReport): Group {
  const cases = suite.cases.map(
    (item): Test => ({ name: item.id, file: item.at.file, line: item.at.line, result: caseResult(item, suite) }),
  );
  const has = (element: string): boolean => cases.some(({ result }) => result?.element === element);
  // What no case accounts for becomes a test of its own, so that a red run never gives a green file.
  const findings = suite.findings
    .filter(({ rule }) => rule !== 'flips' || !has('failure'))
    .map(({ rule, title, message }): Test => {
      const element = suite.status === 'regression' ? 'failure' : 'skipped';
      return { name: `gate: ${title}`, result: { element, message, type: rule } };
    });
  const errors = has('error') ? [] : suite.errors.map(({ message }) => message);
  return { name: suite.name, file: suite.file, tests: [...findings, ...errorTests(errors), ...cases] };
}

/** Losing is no failure, so a candidate that is behind is skipped. */
function rankingGroup(suite: RankedSuite): Group {
  const { label, format, of } = rankedMeasure(suite);
  const candidates = suite.candidates.map((candidate): Test => {
    const { name, errors, behind } = candidate;
    if (errors > 0) return { name, result: { element: 'error', message: `No result for ${count(errors, 'case')}` } };
    const message = `Behind ${behind?.name}: ${label} ${averageText(of(candidate), format)}`;
    return { name, result: behind && { element: 'skipped', message } };
  });
  const verdict = { name: `compare: ${rankingVerdict(suite).text}` };
  const errors = errorTests(suite.errors.map(({ message }) => message));
  return { name: suite.name, file: suite.file, tests: [verdict, ...errors, ...candidates] };
}

function errorTests(messages: string[]): Test[] {
  return messages.map((message, index) => ({ name: `error ${index + 1}`, result: { element: 'error', message } }));
}

function problemTest(problem: Problem): Test {
  const { file, line, column, rule, message } = problem;
  const result = { element: 'error', message, type: rule, text: renderProblems([problem], { colour: false }) } as const;
  return { name: `${file}:${line}:${column} ${rule}`, file, line, result };
}

function runGroup({ problems, errors }: Report): Group[] {
  const invalid = problems.filter(({ severity }) => severity === 'error').map(problemTest);
  const tests = [...invalid, ...errorTests(errors)];
  return tests.length ? [{ name: 'rubric-gate', tests }] : [];
}

function tallies(tests: Test[]): Record<string, number> {
  const tally = (element: string): number => tests.filter(({ result }) => result?.element === element).length;
  return { tests: tests.length, failures: tally('failure'), errors: tally('error'), skipped: tally('skipped') };
}

function testXml({ name, file, line, result }: Test, classname: string): string {
  const opening = `    <testcase${attributes({ name, classname, file, line })}`;
  if (!result) return `${opening}/>\n`;
  const { element, message, type, text = '' } = result;
  return `${opening}>\n      <${element}${attributes({ message, type })}>${xmlText(text)}</${element}>\n    </testcase>\n`;
}

/** JUnit XML in pieces. Only what turns the check red is a failure or an error. */
export function* junitPieces(report: Report): Generator<string> {
  const groups = [
    ...runGroup(report),
    ...report.suites.map((suite) => (isRanked(suite) ? rankingGroup(suite) : suiteGroup(suite))),
  ];
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites${attributes({ name: 'rubric-gate', ...tallies(groups.flatMap(({ tests }) => tests)) })}>\n`;
  for (const { name, file, tests } of groups) {
    yield `  <testsuite${attributes({ name, file, ...tallies(tests) })}>\n`;
    for (const test of tests) yield testXml(test, name);
    yield '  </testsuite>\n';
  }
  yield '</testsuites>\n';
}
