import { isDeepStrictEqual as same } from 'node:util';
import { UsageError } from '../core/errors.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { Case, Suite } from '../model/suite.js';

export interface CaseFilter {
  tags?: string[];
  cases?: string[];
}

/** A case that both sides have. */
export interface Match {
  base: Case;
  head: Case;
  /** Neither its data nor what makes its output has changed. A corrected `expected` alone makes nothing worse. */
  identical: boolean;
}

export interface Matching {
  matches: Match[];
  added: Case[];
  removed: Case[];
}

const DATA = [
  'output',
  'input',
  'error',
  'context',
  'messages',
  'tool_calls',
  'latency_ms',
  'cost_usd',
  'vars',
] as const;

export function isSelected(testCase: Case, { tags, cases }: CaseFilter): boolean {
  if (cases?.length && !cases.includes(testCase.id)) return false;
  return !tags?.length || tags.some((tag) => testCase.tags?.includes(tag));
}

export function sameTarget(base: PreparedSuite, head: PreparedSuite): boolean {
  return base.target?.fingerprint === head.target?.fingerprint;
}

/** Pairs by id. A case is in if either side's version passes the filter, so dropping a tag cannot hide it. */
export function matchCases(base: PreparedSuite | undefined, head: PreparedSuite, filter: CaseFilter): Matching {
  const unmatched = new Map(base?.suite.cases.map((testCase) => [testCase.id, testCase]));
  const sameSetting = base !== undefined && sameTarget(base, head) && sameContext(base.suite, head.suite);
  const matching: Matching = { matches: [], added: [], removed: [] };
  for (const after of head.suite.cases) {
    const before = unmatched.get(after.id);
    unmatched.delete(after.id);
    if (!isSelected(after, filter) && !(before && isSelected(before, filter))) continue;
    if (!before) {
      matching.added.push(after);
      continue;
    }
    const identical = sameSetting && DATA.every((field) => same(before[field], after[field]));
    matching.matches.push({ base: before, head: after, identical });
  }
  matching.removed = [...unmatched.values()].filter((testCase) => isSelected(testCase, filter));
  return matching;
}

/** Whether head measures every matched case just as base does. */
export function sameRuler(base: PreparedSuite, head: PreparedSuite, matches: readonly Match[]): boolean {
  const sameOwnRuler = ({ base, head }: Match): boolean =>
    (['checks', 'rubric', 'criteria', 'expected'] as const).every((field) => same(base[field], head[field]));
  return (
    sameJudging(base.suite, head.suite) &&
    base.inspector.fingerprint === head.inspector.fingerprint &&
    matches.every(sameOwnRuler)
  );
}

export function sameJudging(base: Suite, head: Suite): boolean {
  return same(base.rubric, head.rubric) && same(base.judge, head.judge);
}

function sameContext(base: Suite, head: Suite): boolean {
  const [before, after] = [base, head].map(({ context }) => context.map(({ text }) => text));
  return same(before, after);
}

/** A misspelt tag or id must not pass for a green run. */
export function requireSelected(suites: readonly PreparedSuite[], filter: CaseFilter): void {
  const selects = (narrowed: CaseFilter): boolean =>
    suites.some(({ suite }) => suite.cases.some((testCase) => isSelected(testCase, narrowed)));
  const unknown = filter.cases?.find((id) => !selects({ cases: [id] }));
  if (unknown !== undefined) throw new UsageError(`No case has the id "${unknown}". Check its spelling.`);
  if (filter.tags?.length && !selects(filter)) {
    throw new UsageError(
      `No selected case has the tag ${filter.tags.map((tag) => `"${tag}"`).join(' or ')}. Check its spelling.`,
    );
  }
}
