import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { remember } from '../../../core/remember.js';
import { escapeRegex } from '../../../core/text.js';
import { laidOut } from '../../diff/structure.js';
import { callsText } from '../../page/answer-text.js';
import { useSuite } from './suite-context.js';

/** Every text in a value, as stored and as shown, so that no field can be on the screen and yet be missed. */
function textsIn(value: unknown, field = ''): string[] {
  if (typeof value === 'string') return [value, (field === 'tool_calls' ? callsText(value) : laidOut(value)) ?? ''];
  if (typeof value !== 'object' || value === null) return [];
  const ids = field === 'criteria' || field === 'metrics' ? Object.keys(value) : [];
  return [...ids, ...Object.entries(value).flatMap(([name, part]) => textsIn(part, name))];
}

/** Keeps the order, except that a case whose id is the search comes first. `rowText` is what a case's row adds to it. */
export function useSearch<Item extends { id: string }>(
  items: readonly Item[],
  rowText: (item: Item) => string,
): readonly Item[] {
  const texts = useMemo(() => new Map<Item, string>(), [items]);
  const textOf = (item: Item): string => remember(texts, item, () => [rowText(item), ...textsIn(item)].join('\0'));
  const words = useSuite().address.place.search.trim();
  return useMemo(() => {
    if (!words) return items;
    // Text that is copied from the screen may have had a line break where the search has a space.
    const pattern = new RegExp(words.split(/\s+/).map(escapeRegex).join('\\s+'), 'i');
    const found = items.filter((item) => pattern.test(textOf(item)));
    return found.sort((a, b) => Number(b.id === words) - Number(a.id === words));
  }, [items, words]);
}

export function SearchBox(): VNode {
  const { place, go } = useSuite().address;
  // A search is one step for Back, however many letters it has.
  const how = place.search ? 'replace' : undefined;
  return (
    <input
      id="search"
      type="search"
      aria-label="Search"
      placeholder="Search ids, inputs, outputs, checks and reasons"
      value={place.search}
      onInput={(event) => go({ ...place, search: event.currentTarget.value, case: '' }, how)}
    />
  );
}
