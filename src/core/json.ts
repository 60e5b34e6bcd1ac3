import { isFields } from './values.js';

/** The value that text spells, or undefined when it is not JSON. Anything but text is a value already. */
export function parseJson(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  try {
    return JSON.parse(value);
  } catch {
    return undefined;
  }
}

export interface Span {
  start: number;
  end: number;
}

/** Every stretch of a text from a bracket to its partner, nested ones included, by start. They may not be valid JSON. */
export function bracketedSpans(text: string): Span[] {
  const spans: Span[] = [];
  const open: number[] = [];
  const token = /[{}[\]]|"[^"\\\n]*(?:\\.[^"\\\n]*)*"/g;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [mark] = match;
    if (mark === '{' || mark === '[') open.push(match.index);
    // Outside brackets, a quotation mark is only prose.
    else if (open.length === 0) token.lastIndex = match.index + 1;
    else if (mark === '}' || mark === ']') spans.push({ start: open.pop() ?? 0, end: token.lastIndex });
  }
  return spans.sort((a, b) => a.start - b.start);
}

export interface Difference {
  path: string;
  expected: unknown;
  /** Undefined where the value is missing. */
  got: unknown;
}

export interface Likeness {
  /** Objects may have keys that were not asked for. */
  subset?: boolean;
  ignoreCase?: boolean;
}

/** What a name that users chose stands for, even if it is "constructor". */
export function ownValue<T>(holder: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(holder, key) ? holder[key] : undefined;
}

/** Where two JSON values part ways, added to `found`. The order of keys does not count; the order of items does. */
export function differences(
  expected: unknown,
  got: unknown,
  likeness: Likeness,
  path = '',
  found: Difference[] = [],
): Difference[] {
  if (expected === got) return found;
  if (isFields(expected) && isFields(got)) {
    for (const key of Object.keys(likeness.subset ? expected : { ...expected, ...got })) {
      differences(ownValue(expected, key), ownValue(got, key), likeness, path ? `${path}.${key}` : key, found);
    }
  } else if (Array.isArray(expected) && Array.isArray(got) && expected.length === got.length) {
    for (const [index, item] of expected.entries()) differences(item, got[index], likeness, `${path}[${index}]`, found);
  } else {
    const texts = likeness.ignoreCase && typeof expected === 'string' && typeof got === 'string';
    if (!texts || expected.toLowerCase() !== got.toLowerCase()) found.push({ path, expected, got });
  }
  return found;
}

/** JSON with sorted keys, so that equal values give equal text. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    isFields(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}
