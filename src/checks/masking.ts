import { type Detector, hideSpans, KEYS, MASK, SIGN_OF_KEY, type Span, spansOf } from '../core/detectors.js';
import type { Mask } from '../core/secrets.js';
import { escapeRegex } from '../core/text.js';
import { DISGUISED, plainForm, undisguised } from './unicode.js';

export { type Detector, spansOf };

const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;
/** Logged tool calls hold JSON inside JSON, and a reason may quote them once more. */
const ESCAPE_LEVELS = 3;
const MOST_KNOWN_VALUES = 200;
/** A shorter value turns up by chance, and a longer one, such as a private key, is recognised by itself. */
const KNOWN_LENGTH = { min: 6, max: 200 };

const readEscape = (sequence: string): string => JSON.parse(`"${sequence}"`);

/** Text with JSON's escapes undone, so that "\nsk-…" and "a\u0040b.com" are seen for what they are. */
export function unescaped(text: string): string {
  return text.replace(ESCAPE, readEscape);
}

/** Text as written and as a reader sees it. An invisible character may split a match, or may be what sets it apart. */
export function readingsOf(text: string): string[] {
  const plain = undisguised(text);
  return plain === text ? [text] : [text, plain];
}

/** Takes spans in `text.replace(pattern, replace)` back to where they are in `text`. */
function asWritten(spans: Span[], text: string, pattern: RegExp, replace: Mask): Span[] {
  if (spans.length === 0) return spans;
  // For each character of the replaced text, where its source starts and ends.
  const [starts, ends]: [number[], number[]] = [[], []];
  let offset = 0;
  const copyTo = (end: number): void => {
    while (offset < end) [starts[starts.length], ends[ends.length]] = [offset, ++offset];
  };
  for (const { 0: written, index } of text.matchAll(pattern)) {
    copyTo(index);
    offset += written.length;
    for (let left = replace(written).length; left > 0; left--)
      [starts[starts.length], ends[ends.length]] = [index, offset];
  }
  copyTo(text.length);
  return spans.map(([start, end]) => [starts[start] ?? 0, ends[end - 1] ?? text.length]);
}

/** Spans in the text as written, including those that only show once its escapes and disguises are undone. */
function allSpans(detectors: readonly Detector[], text: string, levels = ESCAPE_LEVELS): Span[] {
  const [written = [], disguised = []] = readingsOf(text).map((reading) =>
    detectors.flatMap((detector) => spansOf(detector, reading)),
  );
  const plain = levels > 0 ? unescaped(text) : text;
  const escaped = plain.length < text.length ? allSpans(detectors, plain, levels - 1) : [];
  return written.concat(asWritten(disguised, text, DISGUISED, plainForm), asWritten(escaped, text, ESCAPE, readEscape));
}

/**
 * Masks what the detectors match in any text. What they match in `answer` is also masked wherever it stands alone:
 * a password is only recognised after "password:", but a judge may quote it bare.
 */
export function masking(detectors: readonly Detector[], answer: string, mark = MASK): Mask {
  const known = readingsOf(unescaped(answer)).flatMap((reading) =>
    detectors.flatMap((detector) => spansOf(detector, reading)).map((span) => reading.slice(...span)),
  );
  const values = [...new Set(known)]
    .filter(({ length }) => length >= KNOWN_LENGTH.min && length <= KNOWN_LENGTH.max)
    .slice(0, MOST_KNOWN_VALUES);
  const source = values.sort((a, b) => b.length - a.length).map(escapeRegex);
  const all = values.length > 0 ? [...detectors, { label: '', pattern: new RegExp(source.join('|'), 'g') }] : detectors;
  return (text) => hideSpans(text, allSpans(all, text), mark);
}

/** Whether a text holds a key, however it is escaped or disguised. */
export function holdsKey(text: string): boolean {
  const plain = unescaped(text).replace(/[^\0-\x7f]+/g, undisguised);
  return SIGN_OF_KEY.test(plain) && allSpans(KEYS, text).length > 0;
}

/** Stands for a key in an answer that will be checked again. `no_secrets` fails on the mark, as it did on the key. */
const MARK_OF_KEY = '[secret:masked]';

/** A copy of a JSON value with a mark in place of each key, but for the keys that the text `spared` holds too. */
export function withoutKeys<Value>(value: Value, spared = ''): Value {
  const json = JSON.stringify(value);
  if (!holdsKey(json)) return value;
  const detectors = KEYS.map(
    (detector): Detector => ({
      ...detector,
      accepts: (key, ...place) => !spared.includes(key) && (detector.accepts?.(key, ...place) ?? true),
    }),
  );
  const mask = masking(detectors, json, MARK_OF_KEY);
  return JSON.parse(json, (_, part) => (typeof part === 'string' ? mask(part) : part));
}
