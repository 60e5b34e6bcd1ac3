import { parse } from 'yaml';
import { bracketedSpans, parseJson } from '../core/json.js';
import { type Fields, isFields } from '../core/values.js';

/** The outermost JSON objects and lists in a text that may also hold prose. */
export function findJson(text: string): unknown[] {
  let done = 0;
  return bracketedSpans(text).flatMap(({ start, end }) => {
    const value = start < done ? undefined : parseJson(text.slice(start, end));
    if (value === undefined) return [];
    done = end;
    return [value];
  });
}

/** From a brace to the one that balances it. Text that is cut short gets the braces that it lacks. */
function braced(text: string): string {
  let depth = 0;
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    depth += brace === '{' ? 1 : -1;
    if (depth === 0) return text.slice(0, index + 1);
  }
  return text + '}'.repeat(depth);
}

function parseLoosely(written: string): unknown {
  try {
    return parse(written.replaceAll(/(^|\s)\/\//g, '$1#'), { uniqueKeys: false, logLevel: 'error' });
  } catch {
    return undefined;
  }
}

/** The objects in a text that are JSON or nearly so, with bare keys, single quotes, comments or a missing end. */
export function findNearJson(text: string): Fields[] {
  const ends = new Map(bracketedSpans(text).map(({ start, end }) => [start, end]));
  const found: Fields[] = [];
  for (let start = text.indexOf('{'); start >= 0; start = text.indexOf('{', start + 1)) {
    const strict = text.slice(start, ends.get(start) ?? start);
    const written = parseJson(strict) === undefined ? braced(text.slice(start)) : strict;
    const value = parseJson(written) ?? parseLoosely(written);
    if (!isFields(value)) continue;
    found.push(value);
    start += written.length - 1;
  }
  return found;
}
