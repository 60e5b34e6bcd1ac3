import type { Result, Turn } from '../model/report.js';
import { numbered } from '../model/turns.js';
import { type Aligned, align } from '../report/diff/align.js';
import { excerpts, gap, shortened } from '../report/diff/excerpts.js';
import { sameTurn } from '../report/diff/structure.js';

/** Reports quote texts so that people can read them; they are no archive. */
export const LONGEST_TEXT = 10_000;
/** A conversation, or a case's passages, in characters and in items. */
const LONGEST_LIST = 20_000;
const MOST_ITEMS = 60;
const MOST_CALLS_IN_TURN = 20;

/** Base's and head's. */
export type Both<Value> = [Value | undefined, Value | undefined];

/** How to compare, measure and cut one kind of item. */
interface ListKind<Item> {
  same(base: Item, head: Item): boolean;
  size(item: Item): number;
  cut(items: Both<Item>, limit: number, reasons: string[]): Both<Item>;
  gap(items: number): Item;
  /** Whether a reason is about this item, so that it must be kept. */
  isCited?(item: Item): boolean;
}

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

const TURNS: ListKind<Turn> = {
  same: sameTurn,
  size: ({ text, tool_calls = [] }) => tool_calls.reduce((sum, call) => sum + call.arguments.length, text.length),
  cut: cutTurns,
  gap: (messages) => ({ role: '', text: gap(messages, 'message') }),
};

const PASSAGES: ListKind<string> = {
  same: Object.is,
  size: ({ length }) => length,
  cut: cutTexts,
  gap: (passages) => gap(passages, 'passage'),
};

function sizeOf<Item>(items: readonly Item[] | undefined, kind: ListKind<Item>): number {
  return items?.reduce((sum, item) => sum + kind.size(item), 0) ?? 0;
}

/** The characters of a result's conversation and passages that a report would keep. */
export function listsSize(result: Result | null): number {
  const kept = (size: number): number => Math.min(size, LONGEST_LIST);
  return kept(sizeOf(result?.messages, TURNS)) + kept(sizeOf(result?.context, PASSAGES));
}

/** The cited rows first, then the changed ones, then their neighbours, then those nearest to either end. */
function rowsToKeep<Item>(rows: readonly Aligned<Item>[], { isCited }: ListKind<Item>): Set<Aligned<Item>> {
  const ranked = rows.map((row, at) => {
    if (row.head !== undefined && isCited?.(row.head)) return { row, rank: -3 };
    const isBesideChange = rows[at - 1]?.same === false || rows[at + 1]?.same === false;
    const fromEnd = Math.min(at, rows.length - 1 - at);
    return { row, rank: row.same ? (isBesideChange ? -1 : fromEnd) : -2 };
  });
  const kept = ranked.sort((a, b) => a.rank - b.rank).slice(0, MOST_ITEMS);
  return new Set(kept.map(({ row }) => row));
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

function cutLists<Item>(lists: Both<Item[]>, kind: ListKind<Item>, reasons: string[]): Both<Item[]> {
  if (lists.every((items) => !items || (items.length <= MOST_ITEMS && sizeOf(items, kind) <= LONGEST_LIST))) {
    return lists;
  }
  const [base, head] = lists;
  const rows = align(base ?? head ?? [], head ?? base ?? [], kind.same);
  const kept = rowsToKeep(rows, kind);
  const size = (item: Item | undefined): number => (item === undefined ? 0 : kind.size(item));
  const limit = itemLimit([...kept].map((row) => Math.max(size(row.base), size(row.head))));
  const cut = new Map([...kept].map((row) => [row, kind.cut([row.base, row.head], limit, reasons)]));
  const side = (index: 0 | 1): Item[] => {
    const items: Item[] = [];
    let skipped = 0;
    for (const row of rows.filter((one) => (index ? one.head : one.base) !== undefined)) {
      const item = cut.get(row)?.[index];
      if (item !== undefined) items.push(...(skipped ? [kind.gap(skipped)] : []), item);
      skipped = item === undefined ? skipped + 1 : 0;
    }
    return skipped ? [...items, kind.gap(skipped)] : items;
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
  if (lists.every((messages = []) => messages.length <= MOST_ITEMS)) return cutLists(lists, TURNS, reasons);
  const cited = [...(head?.checks ?? []), ...Object.values(head?.criteria ?? {})].map(({ turn }) => turn);
  const isCited = ({ turn = 0 }: Turn): boolean => cited.includes(turn) || cited.includes(turn + 1);
  const [before, after] = lists.map((messages) => messages && numbered(messages));
  return cutLists([before, after], { ...TURNS, isCited }, reasons);
}

/** Two results with their long parts cut around what differs. A result that needs no cut is returned as it is. */
export function cutResults<Side extends Result | null>(base: Side, head: Side): [Side, Side] {
  if (isShort(base) && isShort(head)) return [base, head];
  const reasons = [...reasonsOf(head), ...reasonsOf(base)];
  const output = cutTexts([base?.output, head?.output], LONGEST_TEXT, reasons);
  const calls = cutTexts([base?.tool_calls, head?.tool_calls], LONGEST_TEXT, reasons);
  const messages = cutConversations(base, head, reasons);
  const context = cutLists([base?.context, head?.context], PASSAGES, reasons);
  const cut = (result: Side, side: 0 | 1): Side => {
    const parts = { output: output[side], tool_calls: calls[side], messages: messages[side], context: context[side] };
    const isWhole = !result || Object.entries(parts).every(([part, kept]) => kept === Reflect.get(result, part));
    return isWhole ? result : { ...result, ...parts };
  };
  return [cut(base, 0), cut(head, 1)];
}
