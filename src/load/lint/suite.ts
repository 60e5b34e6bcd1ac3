import { list } from '../../core/text.js';
import { asList, isFields, valueAt } from '../../core/values.js';
import { closest, didYouMean, quote } from '../../core/wording.js';
import { WAIVER_KEYS, waiverSchema } from '../../model/gate-schema.js';
import { CASE_CRITERIA } from '../../model/report.js';
import type { Suite } from '../../model/suite.js';
import { tagName } from '../column-names.js';
import type { SuiteFile } from '../suite-file.js';
import { lintProgramInput } from '../unclear-input.js';
import { lintEvidence } from './evidence.js';
import type { Scope } from './scope.js';
import { lintIds, mentions } from './shape.js';

const MEASURES = ['default', 'score', 'pass_rate', CASE_CRITERIA];

/** What the loader could read: rules that need the rest stay silent, so that one mistake gives one problem. */
export interface Readable {
  cases: boolean;
  rubrics: boolean;
}

/** The rules that look across a suite's parts. */
export function lintSuite(suite: Suite, file: SuiteFile, readable: Readable): void {
  const { scope, has } = file;
  const judged = [...suite.cases, ...(suite.calibration ?? [])].find(
    (testCase) => testCase.rubric ?? testCase.criteria,
  );
  if (!has('judge') && (has('rubric') || judged)) {
    const subject = has('rubric') ? 'the suite has a rubric' : `case ${quote(judged?.id)} has criteria of its own`;
    const fix = 'Add "judge: { model: NAME }". There is no default, because models retire.';
    scope
      .at(has('rubric') ? 'rubric' : 'cases')
      .report('missing-judge', `${subject}, but no "judge" is named`, fix, 'key');
  }
  if (has('user') && !has('target')) {
    const fix = 'Add a "target". For saved conversations, write "grade: conversation" in place of "user".';
    scope.at('user').report('missing-key', 'the user has no "target" to talk with', fix, 'key');
  }
  if (has('user') && file.settings.grade === 'answer')
    scope.at('grade').report('invalid-value', 'with a "user", the whole conversation is graded', 'Remove "grade".');
  if (readable.cases && readable.rubrics) {
    lintMeasures(suite, file);
    lintEvidence(suite, scope);
    lintMinDrop(suite, scope.at('gate', 'min_drop'));
  }
  lintIds('check', asList(valueAt(file.document.value, ['checks'])), scope.at('checks'));
  if (readable.cases) lintProgramInput(suite.cases, suite.file, file);
  if (readable.cases) lintCriticalTags(suite, scope.at('gate', 'critical_tags'));
  for (const [index, waiver] of asList(valueAt(file.document.value, ['accept'])).entries()) {
    lintWaiver(waiver, scope.at('accept', index).about(`waiver ${index + 1}`));
  }
}

function lintMeasures(suite: Suite, { scope, has, document }: SuiteFile): void {
  const checks = valueAt(document.value, ['checks']);
  const noChecks = !has('checks') || checks === null || (Array.isArray(checks) && checks.length === 0);
  if (has('rubric') || has('schema') || !noChecks) return;
  const unmeasured = suite.cases.filter((testCase) => !(testCase.rubric ?? testCase.criteria ?? testCase.checks));
  if (unmeasured.length > 0 && unmeasured.length === suite.cases.length) {
    const fix = 'Add a "rubric", a "schema" or "checks", or give the cases "criteria" of their own.';
    scope.report('nothing-to-measure', 'the suite has nothing to measure its cases with, so it could never fail', fix);
    return;
  }
  for (const { id, at } of unmeasured) {
    const message = `case ${quote(id)}: nothing measures it, so any output passes`;
    scope.problems.add('unmeasured-case', message, 'Give it "criteria" or "checks".', at);
  }
}

function lintMinDrop({ gate, rubric, cases, checks }: Suite, scope: Scope): void {
  if (typeof gate.min_drop === 'number') return;
  // A check with no id is named in a higher layer, so only a likely typo for a criterion is certain to be wrong.
  const everyCheck = [...checks, ...cases.flatMap((testCase) => testCase.checks ?? [])];
  const rubrics = new Set([rubric, ...cases.map((testCase) => testCase.rubric)]);
  const ids = [...rubrics].flatMap((each) => each?.criteria.map(({ id }) => id) ?? []);
  const known = [...new Set([...ids, ...everyCheck.flatMap(({ id }) => id ?? []), ...MEASURES])];
  for (const key of Object.keys(gate.min_drop).filter((key) => !known.includes(key))) {
    const meant = closest(key, known);
    if (!meant && everyCheck.some(({ id }) => id === undefined)) continue;
    const fix = `Remove it. The names here are ${list(known, 12)}.`;
    scope
      .at(key)
      .suggest('unknown-criterion', `min_drop names ${quote(key)}, which is no criterion`, meant, fix, 'key');
  }
}

function lintCriticalTags({ gate, cases }: Suite, scope: Scope): void {
  if (gate.critical_tags.length === 0) return;
  const tags = new Set(cases.flatMap((testCase) => testCase.tags ?? []));
  const names = new Set([...tags].map(tagName));
  for (const [index, tag] of gate.critical_tags.entries()) {
    if (names.has(tagName(tag))) continue;
    const message = `no case has the critical tag ${quote(tag)}${didYouMean(closest(tag, [...tags]))}`;
    scope.at(index).report('unknown-tag', message, 'Correct it, or tag the cases that may never flip.');
  }
}

/** What a waiver names is not looked up: an old one may name a case that is long gone. */
export function lintWaiver(waiver: unknown, scope: Scope): void {
  if (!isFields(waiver) || WAIVER_KEYS.some((key) => mentions(waiver, key, Object.keys(waiverSchema.shape)))) return;
  scope.report('waiver-subject', 'it does not say what it waives', 'Add "case", "criterion" or "change".');
}
