import type { Result, Turn } from '../model/report.js';
import { numbered } from '../model/turns.js';
import { type Aligned, align } from '../report/diff/align.js';
import { excerpts, gap, shortened } from '../report/diff/excerpts.js';
import { sameTurn } from '../report/diff/structure.js';
import { sum } from '../stats/numbers.js';

/** Reports quote texts so that people can read them; they are no archive. */
export const LONGEST_TEXT = 10_000;
/** A conversation, or a case's passages, in characters and in items. */
const LONGEST_LIST = 20_000;
const MOST_ITEMS = 60;
const MOST_CALLS_IN_TURN = 20;

/** Base's and head's. */
type Both<Value> = [Value | undefined, Value | undefined];

/** A passage that one of the `reasons` cites is kept, so that a reader can see what the judge saw. */
export function cutTexts([base, head]: Both<string>, limit = LONGEST_TEXT, reasons: string[] = []): Both<string> {
  if (base !== undefined && head !== undefined) return excerpts(base, head, limit, reasons);
  return [base && shortened(base, limit, reasons), head && shortened(head, limit, reasons)];
}

function cutTurns(turns: Both<Turn>, limit: number, reasons: string[]): Both<Turn> {
  const calls = turns.map((turn) => turn?.tool_calls?.slice(0, MOST_CALLS_IN_TURN) ?? []);
  const share = Math.ceil(limit / Math.max(1, ...calls.map(({ length }) => length)));
  const texts = cutTexts([turns[0]?.text, turns[1]?.text], limit, reasons);
  const cut = (side: 0 | 1): Turn | undefined => {
    const turn = turns[side];
    if (!turn?.tool_calls) return turn && { ...turn, text: texts[side] ?? '' };
    const kept = (calls[side] ?? []).map(({ name }, at) => ({
      name,
      arguments: cutTexts([calls[0]?.[at]?.arguments, calls[1]?.[at]?.arguments], share)[side] ?? '',
    }));
    const rest = turn.tool_calls.length - kept.length;
    if (rest > 0) kept.push({ name: gap(rest, 'call'), arguments: '' });
    return { ...turn, text: texts[side] ?? '', tool_calls: kept };
  };
  return [cut(0), cut(1)];
}

function sizeOf(turn?: Turn): number {
  return sum([turn?.text ?? '', ...(turn?.tool_calls ?? []).map((call) => call.arguments)].map(({ length }) => length));
}

/** The characters of a result's conversation and passages that a report would keep. */
export function listsSize(result: Result | null): number {
  const kept = (sizes: number[] = []): number => Math.min(sum(sizes), LONGEST_LIST);
  return kept(result?.messages?.map(sizeOf)) + kept(result?.context?.map(({ length }) => length));
}

/** The cited rows first, then the changed ones, then their neighbours, then those nearest to either end. */
function rowsToKeep(rows: readonly Aligned<Turn>[], cited: readonly number[]): Aligned<Turn>[] {
  const isCited = ({ turn = 0 }: Turn): boolean => cited.includes(turn) || cited.includes(turn + 1);
  const ranked = rows.map((row, at) => {
    if (row.head && isCited(row.head)) return { row, rank: -3 };
    const isBesideChange = rows[at - 1]?.same === false || rows[at + 1]?.same === false;
    const fromEnd = Math.min(at, rows.length - 1 - at);
    return { row, rank: row.same ? (isBesideChange ? -1 : fromEnd) : -2 };
  });
  const kept = ranked.sort((a, b) => a.rank - b.rank).slice(0, MOST_ITEMS);
  return kept.map(({ row }) => row);
}

/** The longest that any item may be, once the short ones have left their room to the others. */
function itemLimit(sizes: number[]): number {
  let room = LONGEST_LIST;
  for (const [done, size] of sizes.sort((a, b) => a - b).entries()) {
    const share = Math.floor(room / (sizes.length - done));
    if (size > share) return share;
    room -= size;
  }
  return LONGEST_LIST;
}

/** The same lists if they are short. `noun` names the items that are left out, and `cited` are the turns to keep. */
function cutLists(lists: Both<Turn[]>, noun: string, reasons: string[], cited: number[] = []): Both<Turn[]> {
  if (lists.every((items = []) => items.length <= MOST_ITEMS && sum(items.map(sizeOf)) <= LONGEST_LIST)) return lists;
  const [base, head] = lists;
  const rows = align(base ?? head ?? [], head ?? base ?? [], sameTurn);
  const kept = rowsToKeep(rows, cited);
  const limit = itemLimit(kept.map((row) => Math.max(sizeOf(row.base), sizeOf(row.head))));
  const cut = new Map(kept.map((row) => [row, cutTurns([row.base, row.head], limit, reasons)]));
  const gapOf = (skipped: number): Turn[] => (skipped ? [{ role: '', text: gap(skipped, noun) }] : []);
  const side = (index: 0 | 1): Turn[] => {
    const items: Turn[] = [];
    let skipped = 0;
    for (const row of rows.filter((one) => (index ? one.head : one.base))) {
      const item = cut.get(row)?.[index];
      if (item) items.push(...gapOf(skipped), item);
      skipped = item ? 0 : skipped + 1;
    }
    return [...items, ...gapOf(skipped)];
  };
  return [base && side(0), head && side(1)];
}

function isShort(result: Result | null): boolean {
  if (!result) return true;
  const { output = '', tool_calls = '', messages, context } = result;
  return !messages && !context && output.length <= LONGEST_TEXT && tool_calls.length <= LONGEST_TEXT;
}

/** The reasons for a result's failed checks, and then for its criteria, lowest score first. */
function reasonsOf(result: Result | null): string[] {
  const criteria = Object.values(result?.criteria ?? {}).sort((a, b) => a.score - b.score);
  return [...(result?.checks.filter(({ status }) => status === 'fail') ?? []), ...criteria].map(({ reason }) => reason);
}

/** Messages keep the number of their turn, which cannot be counted once some are left out. */
function cutConversations(base: Result | null, head: Result | null, reasons: string[]): Both<Turn[]> {
  const lists: Both<Turn[]> = [base?.messages, head?.messages];
  if (lists.every((messages = []) => messages.length <= MOST_ITEMS)) return cutLists(lists, 'message', reasons);
  const cited = [...(head?.checks ?? []), ...Object.values(head?.criteria ?? {})].flatMap(({ turn }) => turn ?? []);
  const [before, after] = lists.map((messages) => messages && numbered(messages));
  return cutLists([before, after], 'message', reasons, cited);
}

/** Passages are cut as messages are. */
function cutPassages(lists: Both<string[]>, reasons: string[]): Both<string[]> {
  const turns = lists.map((passages) => passages?.map((text) => ({ role: '', text }))) as Both<Turn[]>;
  const cut = cutLists(turns, 'passage', reasons);
  return cut === turns ? lists : (cut.map((kept) => kept?.map(({ text }) => text)) as Both<string[]>);
}

/** Whether masking and cutting have left a result's answer alone. Both keep whatever they do not change. */
export function isSameAnswer(shown: Result | null, result: Result | null): boolean {
  return (['output', 'tool_calls', 'messages', 'context'] as const).every((part) => shown?.[part] === result?.[part]);
}

/** A case or a trial, with the long parts of its two results cut around what differs. */
export function cutResults<Holder extends { base: Result | null; head: Result | null }>(holder: Holder): Holder {
  const { base, head } = holder;
  if (isShort(base) && isShort(head)) return holder;
  const reasons = [...reasonsOf(head), ...reasonsOf(base)];
  const output = cutTexts([base?.output, head?.output], LONGEST_TEXT, reasons);
  const calls = cutTexts([base?.tool_calls, head?.tool_calls], LONGEST_TEXT, reasons);
  const messages = cutConversations(base, head, reasons);
  const context = cutPassages([base?.context, head?.context], reasons);
  const cut = (result: Result | null, side: 0 | 1): Result | null =>
    result && {
      ...result,
      output: output[side],
      tool_calls: calls[side],
      messages: messages[side],
      context: context[side],
    };
  return { ...holder, base: cut(base, 0), head: cut(head, 1) };
}
