import { canonical, differences, parseJson } from '../../core/json.js';
import { nestsTooDeep } from '../../core/values.js';
import type { Turn } from '../../model/report.js';

/** Parsing rounds a whole number of this many digits, so that two different ones could look equal. */
const LONG_NUMBER = /[:,[]\s*-?\d{16}/;

/** The object or list that the text spells, if it can be read without loss. */
function structureOf(text: string): unknown {
  const value = /^\s*[[{]/.test(text) && !LONG_NUMBER.test(text) ? parseJson(text) : undefined;
  return nestsTooDeep(value) ? undefined : value;
}

/** JSON with a value to a line, sorted keys and no needless escapes. Undefined for any other text. */
export function laidOut(text: string): string | undefined {
  const value = structureOf(text);
  return value === undefined ? undefined : JSON.stringify(JSON.parse(canonical(value)), null, 2);
}

/** Equal as text or, where both are JSON, in structure. */
export function sameText(base: string | undefined, head: string | undefined): boolean {
  if (base === head) return true;
  if (base === undefined || head === undefined) return false;
  const value = structureOf(base);
  return value !== undefined && differences(value, structureOf(head), {}).length === 0;
}

export function sameList<Item>(
  base: readonly Item[] = [],
  head: readonly Item[] = [],
  same: (base: Item, head: Item) => boolean,
): boolean {
  return base === head || (base.length === head.length && base.every((item, at) => same(item, head[at] as Item)));
}

export function sameTurn(base: Turn, head: Turn): boolean {
  return (
    base.role === head.role &&
    sameText(base.text, head.text) &&
    sameList(base.tool_calls, head.tool_calls, (a, b) => a.name === b.name && sameText(a.arguments, b.arguments))
  );
}
