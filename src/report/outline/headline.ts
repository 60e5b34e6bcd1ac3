import { hasErrors } from '../../core/problem.js';
import { clip, count, grouped, list } from '../../core/text.js';
import type { Report, SuiteReport } from '../../model/report.js';
import type { Tone } from './blocks.js';
import { calibrationTitle, hasWeakness } from './calibration.js';
import { usageText } from './figures.js';
import { isSureFix, type Selection } from './selection.js';

export interface Headline {
  tone: Tone;
  text: string;
}

const NAME_LENGTH = 80;
const NO_VERDICT = 'no verdict (not a regression)';

export function nameOf(suite: SuiteReport): string {
  return clip(suite.name, NAME_LENGTH);
}

function findingTitles({ findings }: SuiteReport): string {
  return list([...new Set(findings.map(({ title }) => clip(title, 2 * NAME_LENGTH)))], 3);
}

function outOf(some: number, suite: SuiteReport): string {
  return `${grouped(some)} of ${count(suite.cases.length, 'case')}`;
}

function passingText(suite: SuiteReport, { broke, fixed, failing, waived }: Selection): string {
  const passed = suite.cases.reduce((sum, { head }) => sum + Number(head?.verdict === 'pass'), 0);
  if (suite.kind === 'removed') return 'the suite was removed';
  if (suite.kind === 'shard') return 'this shard is done, and the verdict comes from merge';
  if (suite.kind === 'first_run') return `first run, ${outOf(passed, suite)} passed`;
  if (suite.kind === 'scored' && failing.length === 0) return `${outOf(passed, suite)} passed`;
  const gains = fixed.length && fixed.every(isSureFix) ? `, ${count(fixed.length, 'case')} fixed` : '';
  if (broke.length) return `passes, with ${count(broke.length, 'broken case')} that its gate allows${gains}`;
  const criteria = suite.criteria.filter((row) => row.waived !== undefined).length;
  const excused = [waived.length && count(waived.length, 'case'), criteria && count(criteria, 'criterion', 'criteria')];
  const waivers = excused.filter(Boolean).join(' and ');
  return waivers ? `no regression, with ${waivers} waived${gains}` : `no regression${gains}`;
}

function suiteVerdict(suite: SuiteReport, selection: Selection): Headline {
  const { status, findings, calibration } = suite;
  if (status === 'invalid') return { tone: 'bad', text: 'the suite is invalid' };
  if (status === 'error') return { tone: 'warning', text: NO_VERDICT };
  if (status === 'fail') return { tone: 'bad', text: `${outOf(selection.failing.length, suite)} failed` };
  if (status === 'regression') return { tone: 'bad', text: findingTitles(suite) || 'blocked' };
  if (findings.length) return { tone: 'warning', text: `${findingTitles(suite)} (would have blocked)` };
  if (calibration) return { tone: hasWeakness(calibration) ? 'warning' : 'good', text: calibrationTitle(calibration) };
  return { tone: 'good', text: passingText(suite, selection) };
}

export function suiteHeadline(suite: SuiteReport, selection: Selection): Headline {
  const { tone, text } = suiteVerdict(suite, selection);
  return { tone, text: `${nameOf(suite)}: ${text}` };
}

export function problemCounts({ problems }: Report): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  return [errors && count(errors, 'error'), warnings && count(warnings, 'warning')].filter(Boolean).join(' and ');
}

/** The verdict on the run as a whole. */
export function reportHeadline(report: Report): Headline {
  const { status, suites, problems, estimate } = report;
  const among = (found: SuiteReport[], what: string): string =>
    `${found.length} of ${count(suites.length, 'suite')} ${what}: ${list(found.map(nameOf), 3)}`;
  const alike = suites.filter((suite) => suite.status === status);
  if (status === 'invalid') {
    const what = hasErrors(problems) ? `Invalid suite: ${problemCounts(report)}` : 'Invalid usage';
    return { tone: 'bad', text: report.command === 'validate' ? what : `${what}, so nothing was run` };
  }
  if (status === 'regression') return { tone: 'bad', text: among(alike, 'blocked') };
  if (status === 'fail') return { tone: 'bad', text: among(alike, 'failed') };
  if (status === 'error') return { tone: 'warning', text: `The run gave ${NO_VERDICT}` };
  if (estimate) return { tone: 'warning', text: `Dry run, with no verdict: it would take ${usageText(estimate)}` };
  const reporting = suites.filter(({ findings }) => findings.length > 0);
  if (reporting.length) return { tone: 'warning', text: among(reporting, 'would have blocked') };
  const all = count(suites.length, 'suite');
  if (report.command === 'validate') {
    const valid = `${all} ${suites.length === 1 ? 'is' : 'are'} valid`;
    return { tone: 'good', text: problems.length ? `${valid}, with ${problemCounts(report)}` : valid };
  }
  if (report.command === 'calibrate') return { tone: 'good', text: `Measured the judge on ${all}` };
  if (report.command === 'run') return { tone: 'good', text: `Every case passed in ${all}` };
  if (report.shard)
    return {
      tone: 'good',
      text: `Shard ${report.shard.index}/${report.shard.count} is done, and the verdict comes from merge`,
    };
  const touched = suites.filter(({ kind }) => kind !== 'untouched').length;
  return {
    tone: 'good',
    text: touched ? `No regression in ${count(touched, 'suite')}` : 'No regression: this change touches no suite',
  };
}
