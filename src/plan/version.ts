// A pull request can edit the suite as well as the application. Each side's version of the suite is then a measure of
// its own: both applications are asked its questions, and scored in its way.

import { isDeepStrictEqual as same } from 'node:util';
import { isFields } from '../core/values.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import { type Task, taskOf } from '../measure/task.js';
import { ANSWER_FIELDS, type Case, type Suite } from '../model/suite.js';
import type { Side, Sides } from '../trials/pair.js';

/** The fields of a case that neither ask nor score anything. Any other field counts, those of the future too. */
const NEUTRAL = new Set(['id', 'at', 'labels']);
const SAVED_ANSWER = new Set<string>(ANSWER_FIELDS);

/** The same for a suite. Its cases, target and checks are compared by their content, and the rest by its own rules. */
const NOT_SCORING = new Set<string>([
  ...(['name', 'file', 'folder', 'source', 'locate', 'columns', 'reading', 'candidates'] satisfies (keyof Suite)[]),
  ...(['cases', 'target', 'context', 'schema', 'checks', 'calibration', 'gate', 'accept'] satisfies (keyof Suite)[]),
]);

export function sameTarget({ base, head }: Sides<PreparedSuite>): boolean {
  return base.target?.fingerprint === head.target?.fingerprint || base.target?.onlyVersionDiffers === true;
}

/** Both sides bring the same saved answer or the same target, so the case cannot have got worse. */
export function sameAnswer(suites: Sides<PreparedSuite>, { base, head }: Sides<Case>): boolean {
  if (suites.base.target || suites.head.target) return sameTarget(suites);
  return ANSWER_FIELDS.every((field) => base[field] === head[field] || same(base[field], head[field]));
}

/** Whether the case is asked or scored differently. */
export function isCaseEdited({ head: { target } }: Sides<PreparedSuite>, { base, head }: Sides<Case>): boolean {
  // A target is given a case's messages and context. Without one, they are part of the saved answer.
  const isAnswer = (key: string): boolean =>
    SAVED_ANSWER.has(key) && !(target && (key === 'messages' || key === 'context'));
  return differs(base, head, (key) => NEUTRAL.has(key) || isAnswer(key));
}

export function sameContext(base: Suite, head: Suite): boolean {
  const texts = ({ context }: Suite): string[] => context.map(({ text }) => text);
  return same(texts(base), texts(head));
}

export function isScoringEdited({ base, head }: Sides<PreparedSuite>): boolean {
  return (
    differs(base.suite, head.suite, (key) => NOT_SCORING.has(key)) ||
    !sameContext(base.suite, head.suite) ||
    base.inspector.fingerprint !== head.inspector.fingerprint
  );
}

function differs(base: object, head: object, ignored: (key: string) => boolean): boolean {
  const [before, after] = [base, head] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in before)
    if (before[key] !== after[key] && !ignored(key) && !same(before[key], after[key])) return true;
  for (const key in after) if (before[key] === undefined && after[key] !== undefined && !ignored(key)) return true;
  return false;
}

/** Each side's task for a case under one version of the suite. */
export function tasksUnder(
  version: Side,
  suites: Sides<PreparedSuite>,
  cases: Sides<Case>,
  identical = false,
): Sides<Task> {
  const scoring = taskOf(suites[version], cases[version]);
  if (identical && version === 'head') return { base: scoring, head: scoring };
  const shared = sameTarget(suites);
  const task = (side: Side): Task => ({
    ...scoring,
    target: suites[shared ? 'head' : side].target,
    testCase: side === version ? cases[side] : borrowed(side, suites, cases),
  });
  return { base: task('base'), head: task('head') };
}

/** A side's case as the other side's version of the suite would have it. */
function borrowed(side: Side, suites: Sides<PreparedSuite>, cases: Sides<Case>): Case {
  const [own, other] = side === 'base' ? [cases.base, cases.head] : [cases.head, cases.base];
  if (suites.base.target && suites.head.target) {
    // A field that only this side has is one that its application needs, and no part of the other's question.
    const withOwn = <T>(mine: T, theirs: T): T =>
      isFields(mine) && isFields(theirs) && !sameTarget(suites) ? { ...theirs, ...mine, ...theirs } : theirs;
    const vars = own.vars ? withOwn(own.vars, other.vars ?? {}) : other.vars;
    return { ...other, id: own.id, input: withOwn(own.input, other.input), vars };
  }
  // Base's saved output answered base's question. Held to a new one it would fail, and head would seem to fix it.
  const { at, checks, rubric, criteria, grade } = other;
  if (side === 'base' && !same(own.input, other.input)) return { ...own, at, checks, rubric, criteria, grade };
  const testCase: Record<string, unknown> = { ...other, id: own.id };
  for (const field of ANSWER_FIELDS) if (testCase[field] !== own[field]) testCase[field] = own[field];
  return testCase as unknown as Case;
}
