import { clip, count, grouped } from '../../core/text.js';
import type { CaseReport, SuiteReport } from '../../model/report.js';
import { type Block, bullets, code, codeList, type Detail, fold, type Line, limited, paragraph } from './blocks.js';
import { calibrationBlocks, lostAgreement } from './calibration.js';
import { callsBlocks, foldedCallsBlocks } from './calls.js';
import { isRanked, rankingBlocks } from './candidates.js';
import { caseFold, caseTable, failureGroups, idsOf, knownFailures, spelledOut } from './cases.js';
import { causeBlocks } from './causes.js';
import { driftBlocks } from './drift.js';
import { measuresTable, metricCases, tagsTable } from './measures.js';
import { addedBlocks, toolUseBlocks } from './news.js';
import { reproduceCommand } from './paste.js';
import { repeatsTable } from './repeats.js';
import { hasBase, hasFinding, isNewlyFailing, type Selection, type SuiteView } from './selection.js';
import { missableLine, tallyLine, trendLine } from './tally.js';

const MOST_ERRORS = 10;

/** A message, and what follows its first line (the end of a command's stderr, say) as it was laid out. */
export function messageBlocks(message: string, detail: Detail): Block[] {
  const [first = '', ...rest] = message.trim().split('\n');
  const listing: Block = { kind: 'listing', language: 'text', text: clip(rest.join('\n'), 2 * detail.text) };
  return [paragraph(first), ...(rest.length ? [listing] : [])];
}

export function errorBlocks({ errors }: SuiteReport, detail: Detail): Block[] {
  return limited(errors, MOST_ERRORS, ({ message, cases }) => [
    ...messageBlocks(message, detail),
    ...(cases.length ? [paragraph(`${count(cases.length, 'case')} without a result: `, ...codeList(cases))] : []),
  ]);
}

/** The findings that say more than the heading did, and every one that was accepted. */
export function findingBlocks({ findings, accepted = [], agreement }: SuiteReport, detail: Detail): Block[] {
  const lines: Line[] = [
    ...findings.filter(({ title, message }) => message !== `${title}.`).map(({ message }) => [message]),
    ...accepted.map(({ message, waived = '' }) => [{ strong: 'Accepted' }, `: ${message} `, `Reason: ${waived}`]),
  ];
  if (agreement && !lines.flat().join().includes(agreement.summary)) lines.push([agreement.summary]);
  return lines.length === 1 ? [paragraph(...lines.flat())] : bullets(lines, detail.rows);
}

function touchLine({ touched_by = [] }: SuiteReport): Line {
  const files = touched_by.filter((name) => name !== 'target');
  if (files.length === 0) return touched_by.length ? ['The target ran because its settings changed.'] : [];
  const advice = ' changed. A file that cannot affect its outputs can be left out of ';
  return ['The target ran because ', ...codeList(files), advice, code('target.inputs'), '.'];
}

/** The target could not run, or it ran to no effect: either way the reader will ask why it ran. */
function isRunInQuestion({ errors, cases, metrics = [] }: SuiteReport): boolean {
  const hadEffect =
    metrics.some(({ moved }) => moved) || cases.some(({ change, differs }) => change !== 'same' || differs);
  return errors.length > 0 || !hadEffect;
}

export function caveats({ suite, selection: { notRun } }: SuiteView, detail: Detail): Block[] {
  const early = `The verdict was settled early, so ${count(notRun.length, 'case was', 'cases were')} not run. `;
  const lines = [
    notRun.length ? [early, code('--all-cases'), ' runs them all.'] : [],
    ...suite.notes.map((note) => [note]),
    missableLine(suite),
    isRunInQuestion(suite) ? touchLine(suite) : [],
    trendLine(suite),
  ].filter(({ length }) => length > 0);
  return bullets(lines, detail.rows);
}

/** The cases that are why the suite is red, with words to introduce them where the heading does not. */
export function culprits({ suite, selection }: SuiteView): { cases: CaseReport[]; title?: string } {
  const { broke, notRetried, fell, added, failing } = selection;
  if (broke.length) return { cases: broke };
  if (hasFinding(suite, 'drop', 'drift')) return { cases: notRetried.length ? notRetried : fell, title: 'Fell most' };
  const failsFloor = hasFinding(suite, 'floor');
  const newFailures = added.filter(({ head }) => head?.verdict === 'fail');
  if (failsFloor && newFailures.length) return { cases: newFailures, title: 'Added, and failing' };
  const failsAll = !hasBase(suite) && failing.length === suite.cases.length;
  return { cases: failsFloor || failsAll || suite.kind === 'scored' ? failing : [] };
}

/** Cases that block nothing are spelled out only this far, so that a passing comment stays short. */
const OPEN_ASIDES = 3;
const UNPROVEN = 'worse in the retries too, but not beyond chance';

/** The cases that a reviewer must see, whatever the verdict. None of their ids is behind a fold. */
function openCases({ suite, selection }: SuiteView, detail: Detail): Block[] {
  const { sighted, addedCritical, offset, notRetried, inconclusive, fixed, waived } = selection;
  const blamed = new Set(culprits({ suite, selection }).cases);
  const unblamed = addedCritical.filter((item) => !blamed.has(item));
  const section = (title: string, words: string, cases: CaseReport[], inFull = OPEN_ASIDES): Block[] => {
    if (cases.length === 0) return [];
    const full = Math.min(inFull, detail.openCases);
    return [
      paragraph({ strong: title }, words),
      ...spelledOut(cases.slice(0, full), suite, detail),
      ...caseTable(cases.slice(full), suite, Math.max(detail.rows, detail.failureRows)),
    ];
  };
  return [
    ...section('Seen, but not proven', ': a critical failure on head, too rare in the retries to prove', sighted),
    ...section('Added', ', with a critical failure', unblamed),
    ...section('Broke', ', without blocking', offset),
    ...section('Unproven', `: ${UNPROVEN}`, suite.findings.length ? [] : inconclusive, 0),
    ...section('Looked worse', ', and not retried', suite.findings.length ? [] : notRetried, 0),
    ...section('Waived', ', and now failing', waived.filter(isNewlyFailing), 0),
    // A trade is decided by weighing one side against the other.
    ...section('Fixed', '', suite.direction === 'trade' ? fixed : [], 0),
  ];
}

/** The table goes above the cases only when one of its rows is the verdict. */
function isTableOpen(suite: SuiteReport): boolean {
  const { criteria, totals, metrics = [] } = suite;
  if (suite.kind === 'scored') return criteria.length + metrics.length > 0 && suite.status !== 'error';
  return [...criteria, ...totals, ...metrics].some(({ regressed }) => regressed);
}

/** What is in plain sight under a suite's heading: the tally, what decided the verdict, and the caveats. */
export function openBlocks(view: SuiteView, detail: Detail): Block[] {
  const { suite } = view;
  const { cases, title } = culprits(view);
  const errors = errorBlocks(suite, detail);
  const isError = suite.status === 'error';
  if (isRanked(suite)) return [...errors, ...rankingBlocks(suite, detail), ...caveats(view, detail)];
  if (suite.calibration)
    return [...errors, ...calibrationBlocks(suite.calibration, detail, suite.labelled), ...caveats(view, detail)];
  return [
    ...causeBlocks(suite, detail),
    ...(isError ? errors : suite.cases.length ? [paragraph(...tallyLine(view))] : []),
    ...repeatsTable(suite, detail),
    ...findingBlocks(suite, detail),
    ...callsBlocks(suite.calls, suite.findings.length > 0, detail),
    ...(suite.drift ? driftBlocks(suite.drift, detail) : []),
    ...(isTableOpen(suite) ? measuresTable(suite, detail) : []),
    ...metricCases(suite, detail),
    ...(title && cases.length ? [paragraph({ strong: title })] : []),
    ...failureGroups(cases, suite, title ? { ...detail, foldedCases: 0, failureRows: detail.rows } : detail),
    ...openCases(view, detail),
    ...toolUseBlocks(suite, detail),
    ...addedBlocks(view, detail),
    ...(isError ? [] : errors),
    ...caveats(view, detail),
  ];
}

function otherCases({ suite, selection }: SuiteView, detail: Detail): Block[] {
  const shown = new Set([...culprits({ suite, selection }).cases, ...selection.waived.filter(isNewlyFailing)]);
  const rest = (group: keyof Selection): CaseReport[] =>
    selection[group].filter((item) => !shown.has(item) && (group !== 'flaky' || item.change === 'same'));
  const section = (group: keyof Selection, noun: string, words: string, blocks = caseTable): Block[] => {
    const cases = rest(group);
    return caseFold(`${count(cases.length, noun)} ${words}`, cases, blocks(cases, suite, detail.rows));
  };
  const ids = (cases: readonly CaseReport[]): Block[] => [paragraph(...idsOf(cases, detail.rows))];
  const newFailures = rest('added').filter(({ head }) => head?.verdict === 'fail').length;
  const failed = hasBase(suite) ? 'already failed' : 'failed, with nothing to compare with';
  return [
    ...(suite.findings.length ? section('notRetried', 'more case', 'did worse (not retried)') : []),
    ...(suite.findings.length ? section('inconclusive', 'case', `unproven: ${UNPROVEN}`) : []),
    ...section('faded', 'case', 'down, within noise'),
    ...section('slipped', 'case', 'newly failing, but not counted as a flip'),
    ...section('flaky', 'flaky case', '(the verdict varied between retries)', ids),
    ...(suite.direction === 'trade' ? [] : section('fixed', 'case', 'fixed')),
    ...section('rose', 'case', suite.direction === 'better' ? 'newly passing (not confirmed)' : 'up, within noise'),
    ...section('added', 'case', newFailures ? `added, ${grouped(newFailures)} failing` : 'added'),
    ...section('removed', 'case', 'removed', ids),
    ...section('waived', 'case', 'waived'),
    ...section('failing', 'case', failed, (cases) => knownFailures(cases, suite, detail)),
  ];
}

/** The least length at which a command is left out, however short the report must be. */
const COMMAND_LENGTH = 300;

function reproduceBlocks(view: SuiteView, detail: Detail, base: string | undefined): Block[] {
  const { suite } = view;
  const [first] = culprits(view).cases;
  if (!first && !(base && suite.findings.length)) return [];
  const text = reproduceCommand(suite, first?.id, base);
  if (text.length > Math.max(detail.text, COMMAND_LENGTH)) return [];
  return fold('Reproduce it locally', [{ kind: 'listing', language: 'sh', text }]);
}

/** What blocks nothing and can wait behind a fold, as sections with titles. */
export function foldedBlocks(view: SuiteView, detail: Detail, base: string | undefined): Block[] {
  const { suite } = view;
  if (suite.calibration || isRanked(suite)) return [];
  const hasFigures = suite.status !== 'error';
  const hasTable =
    hasFigures &&
    !isTableOpen(suite) &&
    (suite.criteria.length + (suite.metrics?.length ?? 0) > 0 || suite.direction === 'better');
  const touch = isRunInQuestion(suite) ? [] : touchLine(suite);
  // A terminal shows these tables only where nothing else needs the reader's eye.
  const gist = suite.findings.length ? [] : undefined;
  return [
    ...(suite.agreement ? lostAgreement(suite.agreement, detail) : []),
    ...otherCases(view, detail),
    ...fold('Scores', hasTable ? measuresTable(suite, detail) : [], gist),
    ...fold('Results by tag', hasFigures ? tagsTable(suite, detail) : [], hasBase(suite) ? [] : gist),
    ...fold('What the model was sent', foldedCallsBlocks(suite.calls, suite.findings.length > 0, detail), []),
    ...fold('Why it ran', touch.length ? [paragraph(...touch)] : [], []),
    ...reproduceBlocks(view, detail, base),
  ];
}
