import { hasErrors } from '../../core/problem.js';
import { clip, count, grouped, list } from '../../core/text.js';
import type { Report, SuiteReport } from '../../model/report.js';
import type { Tone } from './blocks.js';
import { calibrationVerdict } from './calibration.js';
import { isRanked, rankingVerdict } from './candidates.js';
import { DRIFT_STATES } from './drift.js';
import { estimateText, percent } from './figures.js';
import { isNewlyFailing, type Selection, selectCases } from './selection.js';

export interface Headline {
  tone: Tone;
  text: string;
}

const NAME_LENGTH = 80;
/** Cases that slip just under the threshold do not block. A pass rate that they lower by this much gets no tick. */
const NOTABLE_FALL = 0.1;

export function nameOf(suite: SuiteReport): string {
  return clip(suite.name, NAME_LENGTH);
}

function titlesOf(items: readonly { title?: string }[]): string {
  return list([...new Set(items.flatMap(({ title }) => (title ? clip(title, 2 * NAME_LENGTH) : [])))], 3);
}

function outOf(some: number, suite: SuiteReport): string {
  return `${grouped(some)} of ${count(suite.cases.length, 'case')}`;
}

function tradeText({ broke, offset, fixed }: Selection): string {
  return `${count(fixed.length, 'case')} fixed for ${grouped(broke.length + offset.length)} broken`;
}

/** Retries stop once the suite is blocked, so the proven breaks may be few of those that there are. */
function untriedText({ broke, notRetried }: Selection): string {
  const untried = broke.length && notRetried.filter(isNewlyFailing).length;
  return untried ? `, and ${grouped(untried)} more failed without a retry` : '';
}

function blockingText({ findings, direction, drift }: SuiteReport, selection: Selection): string {
  const titles = titlesOf(findings) || 'blocked';
  if (drift?.source) return `the ${drift.source} drifted (${titles})`;
  if (direction !== 'trade') return titles + untriedText(selection);
  const others = titlesOf(findings.filter(({ rule }) => rule !== 'flips'));
  return `a trade to decide on, ${tradeText(selection)}${untriedText(selection)}${others && `, and ${others}`}`;
}

function passingText(suite: SuiteReport, selection: Selection): string {
  const { broke, offset, notRetried, fixed, waived } = selection;
  const { kind, direction, drift, accepted = [] } = suite;
  if (kind === 'removed') return 'the suite was removed';
  if (kind === 'shard') return 'this shard is done, and the verdict comes from merge';
  if (kind === 'first_run' || kind === 'scored') {
    const passed = suite.cases.reduce((sum, { head }) => sum + Number(head?.verdict === 'pass'), 0);
    return `${kind === 'first_run' ? 'first run, ' : ''}${outOf(passed, suite)} passed`;
  }
  if (direction === 'trade' && accepted.length === 1) return `a trade, ${tradeText(selection)} (accepted)`;
  if (accepted.length) return `${titlesOf(accepted)} (accepted)`;
  if (drift) return DRIFT_STATES[drift.state];
  const breaks = broke.length + offset.length;
  const losses = breaks
    ? `${count(breaks, 'case')} broke`
    : notRetried.length && `${count(notRetried.length, 'case')} looked worse`;
  if (direction === 'better') return losses ? `proven better on balance, though ${losses}` : 'proven better';
  if (losses && direction === 'level' && fixed.length > 1) return `level on balance, though ${losses}`;
  if (breaks) return `passes, with ${count(breaks, 'broken case')} that its gate allows`;
  const gains = fixed.length ? `, ${count(fixed.length, 'case')} fixed` : '';
  const criteria = suite.criteria.filter((row) => row.waived !== undefined).length;
  const excused = [waived.length && count(waived.length, 'case'), criteria && count(criteria, 'criterion', 'criteria')];
  const waivers = excused.filter(Boolean).join(' and ');
  return waivers ? `no regression, with ${waivers} waived${gains}` : `no regression${gains}`;
}

/** Why a suite that passes has not earned a green tick. */
function doubt(
  { kind, cases, totals }: SuiteReport,
  { sighted, addedCritical, slipped }: Selection,
): string | undefined {
  if (kind === 'untouched') return undefined;
  if (sighted.length) return `a critical failure was seen in ${count(sighted.length, 'case')}`;
  if (addedCritical.length)
    return `${count(addedCritical.length, 'added case has', 'added cases have')} a critical failure`;
  const { base, head } = totals.find(({ id }) => id === 'pass_rate') ?? {};
  const slips = slipped.filter(({ change }) => change === 'unconfirmed').length;
  if (base && head !== undefined && (head <= base / 2 || (slips > 1 && base - head >= NOTABLE_FALL))) {
    return `the pass rate fell from ${percent(base)} to ${percent(head)}`;
  }
  const measured = cases.filter((item) => item.head);
  return measured.length && measured.every((item) => item.head?.verdict !== 'pass') ? 'no case passes' : undefined;
}

function suiteVerdict(suite: SuiteReport, selection: Selection): Headline {
  const { status, kind, findings, errors, calibration } = suite;
  if (status === 'invalid') return { tone: 'bad', text: 'the suite is invalid' };
  if (isRanked(suite)) return rankingVerdict(suite);
  if (status === 'error') return { tone: 'warning', text: noVerdict(errors) };
  if (status === 'fail') return { tone: 'bad', text: `${outOf(selection.failing.length, suite)} failed` };
  if (status === 'regression') return { tone: 'bad', text: blockingText(suite, selection) };
  if (findings.length) return { tone: 'warning', text: `${blockingText(suite, selection)} (would have blocked)` };
  if (calibration) return calibrationVerdict(calibration);
  const text = passingText(suite, selection);
  const but = doubt(suite, selection);
  if (!but) return { tone: 'good', text };
  if (kind === 'first_run') return { tone: 'warning', text: `first run, and ${but}` };
  return { tone: 'warning', text: `${text.replace('no regression', 'no regression proven')}, but ${but}` };
}

function noVerdict(errors: SuiteReport['errors']): string {
  const causes = titlesOf(errors);
  return causes ? `no verdict (${causes})` : 'no verdict';
}

export function suiteHeadline(suite: SuiteReport, selection = selectCases(suite)): Headline {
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
  const { command, status, suites, rubrics = [], problems, estimate } = report;
  const among = (found: SuiteReport[], what: string): string =>
    `${found.length} of ${count(suites.length, 'suite')} ${what}: ${list(found.map(nameOf), 3)}`;
  const alike = suites.filter((suite) => suite.status === status);
  if (status === 'invalid') {
    const kind = hasErrors(problems.filter(({ file }) => !rubrics.includes(file))) ? 'suite' : 'rubric';
    const what = hasErrors(problems) ? `Invalid ${kind}: ${problemCounts(report)}` : 'Invalid usage';
    return { tone: 'bad', text: command === 'validate' ? what : `${what}, so nothing was run` };
  }
  if (status === 'regression')
    return { tone: 'bad', text: among(alike, command === 'monitor' ? 'drifted' : 'blocked') };
  if (status === 'fail') return { tone: 'bad', text: among(alike, 'failed') };
  if (status === 'error') {
    return { tone: 'warning', text: `The run gave ${noVerdict(suites.flatMap(({ errors }) => errors))}` };
  }
  if (command === 'run' && suites.length === 0)
    return { tone: 'good', text: 'Nothing was run, since no case failed last time' };
  if (estimate) return { tone: 'warning', text: `Dry run, with no verdict: ${estimateText(estimate)}` };
  const reporting = suites.filter(({ findings }) => findings.length > 0);
  if (reporting.length) return { tone: 'warning', text: among(reporting, 'would have blocked') };
  const all = count(suites.length, 'suite');
  if (command === 'validate') {
    const checked = [suites.length > 0 && all, rubrics.length > 0 && count(rubrics.length, 'rubric')].filter(Boolean);
    const valid = `${checked.join(' and ') || all} ${suites.length + rubrics.length === 1 ? 'is' : 'are'} valid`;
    return { tone: 'good', text: problems.length ? `${valid}, with ${problemCounts(report)}` : valid };
  }
  if (report.shard) {
    const { index, count: shards } = report.shard;
    return { tone: 'good', text: `Shard ${index}/${shards} is done, and the verdict comes from merge` };
  }
  if (command === 'compare') {
    const won = suites.filter(({ winner }) => winner !== null).length;
    return { tone: won === suites.length ? 'good' : 'warning', text: `A winner in ${won} of ${all}` };
  }
  const doubtful = suites.filter((suite) => suiteHeadline(suite).tone !== 'good');
  if (doubtful.length) return { tone: 'warning', text: among(doubtful, 'to look at') };
  if (command === 'calibrate') return { tone: 'good', text: `Measured the judge on ${all}` };
  if (command === 'run') return { tone: 'good', text: `Every case passed in ${all}` };
  if (command === 'monitor') return { tone: 'good', text: `No drift in ${all}` };
  const accepted = suites.filter((suite) => suite.accepted?.length);
  if (accepted.length) return { tone: 'good', text: among(accepted, 'passed with accepted changes') };
  const touched = suites.filter(({ kind }) => kind !== 'untouched').length;
  if (touched === 0) return { tone: 'good', text: 'No regression: this change touches no suite' };
  const better = suites.filter(({ direction }) => direction === 'better').map(nameOf);
  const gains = better.length ? `, and ${list(better, 3)} proven better` : '';
  return { tone: 'good', text: `No regression in ${count(touched, 'suite')}${gains}` };
}
