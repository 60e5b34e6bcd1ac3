// Pairs each of head's cases with itself on base.
import { isDeepStrictEqual as same } from 'node:util';
import { groupBy } from '../core/batch.js';
import { UsageError } from '../core/errors.js';
import { canonical } from '../core/json.js';
import { asText } from '../core/text.js';
import { tagName } from '../load/column-names.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { Case } from '../model/suite.js';
import type { Sides } from '../trials/pair.js';

export interface CaseFilter {
  tags?: string[];
  cases?: string[];
}

export interface Matching {
  matches: Sides<Case>[];
  added: Case[];
  removed: Case[];
}

/** Two questions that share this much of their words are one question, reworded. */
const ALIKE = 0.5;
/** Comparing every question with every other is quadratic, so it is done only among this many. */
const MOST_REWORDED = 300;

/** An id that the loader made from the input. */
const MADE_ID = /^case-[0-9a-f]{12}$/;

const ASKED = ['input', 'vars', 'context', 'messages', 'user'] as const;

/** Capitals, spaces, hyphens and underscores do not count. */
export function hasTag({ tags }: Case, wanted: readonly string[]): boolean {
  return tags?.some((tag) => wanted.some((one) => tagName(one) === tagName(tag))) ?? false;
}

export function isSelected(testCase: Case, { tags, cases }: CaseFilter): boolean {
  if (cases?.length && !cases.includes(testCase.id)) return false;
  return !tags?.length || hasTag(testCase, tags);
}

/** A case is in if either side's version passes the filter, so dropping a tag cannot hide it. */
export function matchCases(base: readonly Case[], head: readonly Case[], filter: CaseFilter): Matching {
  const partners = pairUp(base, head);
  const matching: Matching = { matches: [], added: [], removed: [] };
  for (const after of head) {
    const before = partners.get(after);
    if (!isSelected(after, filter) && !(before && isSelected(before, filter))) continue;
    if (before) matching.matches.push({ base: before, head: after });
    else matching.added.push(after);
  }
  const paired = partners.size < base.length && new Set(partners.values());
  if (paired) matching.removed = base.filter((testCase) => !paired.has(testCase) && isSelected(testCase, filter));
  return matching;
}

/** Scripted conversations often open alike, so all of the user's turns are part of the question. */
export function questionOf({ input, vars, user }: Case): string {
  return canonical([input, vars, user?.turns]);
}

/** By head's case, base's. Content counts before ids, so that renamed and renumbered cases find themselves. */
function pairUp(base: readonly Case[], head: readonly Case[]): Map<Case, Case> {
  const partners = new Map<Case, Case>();
  const left = new Map(base.map((testCase) => [testCase.id, testCase]));
  const join = (before: Case, after: Case): void => {
    partners.set(after, before);
    left.delete(before.id);
  };
  for (const after of head) {
    const before = left.get(after.id);
    if (before && ASKED.every((key) => before[key] === after[key] || same(before[key], after[key])))
      join(before, after);
  }
  if (left.size === 0) return partners;

  const unpaired = (): Case[] => head.filter((testCase) => !partners.has(testCase));
  const joinBy = (keyOf: (testCase: Case) => string | undefined): void => {
    const waiting = groupBy([...left.values()].reverse(), keyOf);
    for (const after of left.size > 0 ? unpaired() : []) {
      const before = waiting.get(keyOf(after) as string)?.pop();
      if (before) join(before, after);
    }
  };
  joinBy((testCase) =>
    canonical([questionOf(testCase), testCase.expected, testCase.context, testCase.messages, testCase.output]),
  );
  joinBy((testCase) => canonical([questionOf(testCase), testCase.id]));
  joinBy((testCase) => canonical([questionOf(testCase), testCase.context, testCase.messages]));
  joinBy((testCase) => canonical([questionOf(testCase), testCase.expected]));
  joinBy(questionOf);
  joinBy(({ id }) => id);
  for (const { base: before, head: after } of reworded([...left.values()], unpaired())) {
    if (left.has(before.id) && !partners.has(after)) join(before, after);
  }
  // Reworded beyond recognition, a case that never had an id is known only by its place.
  const place = new Map([base, head].flatMap((cases) => cases.map((testCase, index) => [testCase, index] as const)));
  if (base.length === head.length)
    joinBy((testCase) => (MADE_ID.test(testCase.id) ? String(place.get(testCase)) : undefined));
  return partners;
}

/** A case with no id of its own gets a new one when its question is reworded. Likeliest first. */
function reworded(base: readonly Case[], head: readonly Case[]): Sides<Case>[] {
  if (base.length * head.length === 0 || Math.max(base.length, head.length) > MOST_REWORDED) return [];
  const segmenter = new Intl.Segmenter('und', { granularity: 'word' });
  const withWords = (testCase: Case): { testCase: Case; words: Set<string> } => {
    const segments = [...segmenter.segment(asText(testCase.input).slice(0, 2000).toLowerCase())];
    return { testCase, words: new Set(segments.flatMap(({ segment, isWordLike }) => (isWordLike ? segment : []))) };
  };
  const candidates = head.map(withWords);
  return base
    .map(withWords)
    .flatMap((before) =>
      candidates.flatMap((after) => {
        const shared = [...before.words].filter((word) => after.words.has(word)).length;
        const likeness = (2 * shared) / (before.words.size + after.words.size);
        return likeness >= ALIKE ? { base: before.testCase, head: after.testCase, likeness } : [];
      }),
    )
    .sort((a, b) => b.likeness - a.likeness);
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
