import { diffArrays } from 'diff';

/** An item beside its counterpart. One that was added or removed has none. */
export interface Aligned<Item> {
  base?: Item;
  head?: Item;
  same: boolean;
}

/** Past this many additions and removals, items are paired by position. */
const MOST_EDITS = 200;

/** Pairs two lists, so that one inserted turn or passage does not make all that follow look changed. */
export function align<Item>(base: Item[], head: Item[], same: (base: Item, head: Item) => boolean): Aligned<Item>[] {
  const rows: Aligned<Item>[] = [];
  const pairUp = (before: Item[], after: Item[]): void => {
    for (let at = 0; at < Math.max(before.length, after.length); at++) {
      const [a, b] = [before[at], after[at]];
      rows.push({ base: a, head: b, same: a !== undefined && b !== undefined && same(a, b) });
    }
  };
  let [baseDone, headDone, baseAt, headAt] = [0, 0, 0, 0];
  const parts = diffArrays(base, head, { comparator: same, maxEditLength: MOST_EDITS }) ?? [];
  for (const { added, removed, count } of parts) {
    if (!added && !removed) {
      pairUp(base.slice(baseDone, baseAt), head.slice(headDone, headAt));
      [baseDone, headDone] = [baseAt + count, headAt + count];
      pairUp(base.slice(baseAt, baseDone), head.slice(headAt, headDone));
    }
    if (!added) baseAt += count;
    if (!removed) headAt += count;
  }
  pairUp(base.slice(baseDone), head.slice(headDone));
  return rows;
}
