import { escapeRegex } from '../core/text.js';

const MASK = '[masked]';

/** One kind of text that a policy looks for. */
export interface Detector {
  /** As a reason names it: "an email address". */
  label: string;
  /** Global, and linear in the text. With a group, only the group, which must end the match, is sensitive. */
  pattern: RegExp;
  /** Tells a real match from a lookalike, as a checksum does. */
  accepts?(match: string): boolean;
}

type Span = [start: number, end: number];

const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;
/** Logged tool calls hold JSON inside JSON, and a reason may quote them once more. */
const ESCAPE_LEVELS = 3;
const MOST_KNOWN_VALUES = 200;

/** Text with JSON's escapes undone, so that "\nsk-…" and "a\u0040b.com" are seen for what they are. */
export function unescaped(text: string): string {
  return text.replace(ESCAPE, (sequence) => JSON.parse(`"${sequence}"`));
}

export function spansOf({ pattern, accepts }: Detector, text: string): Span[] {
  const spans: Span[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const sensitive = match[1] ?? match[0];
    if (!accepts || accepts(sensitive)) spans.push([pattern.lastIndex - sensitive.length, pattern.lastIndex]);
  }
  return spans;
}

/** Spans in the text as written, including those that only show once its escapes are undone. */
function allSpans(detectors: readonly Detector[], text: string, levels = ESCAPE_LEVELS): Span[] {
  const spans = detectors.flatMap((detector) => spansOf(detector, text));
  const plain = levels > 0 ? unescaped(text) : text;
  const hidden = plain.length < text.length ? allSpans(detectors, plain, levels - 1) : [];
  if (hidden.length === 0) return spans;

  const writtenAt = new Uint32Array(plain.length + 1);
  const widths = new Map([...text.matchAll(ESCAPE)].map((match) => [match.index, match[0].length]));
  for (let index = 0, offset = 0; index <= plain.length; offset += widths.get(offset) ?? 1) writtenAt[index++] = offset;
  return spans.concat(hidden.map(([start, end]) => [writtenAt[start] ?? 0, writtenAt[end] ?? text.length]));
}

/**
 * Masks what the detectors match in any text. What they match in `answer` is also masked wherever it stands alone:
 * a password is only recognised after "password:", but a judge may quote it bare.
 */
export function masking(detectors: readonly Detector[], answer: string): (text: string) => string {
  const plain = unescaped(answer);
  const known = new Set(
    detectors.flatMap((detector) => spansOf(detector, plain)).map(([start, end]) => plain.slice(start, end)),
  );
  // Longer matches, such as private keys, are recognised by themselves.
  const values = [...known].filter((value) => value.length >= 6 && value.length <= 200).slice(0, MOST_KNOWN_VALUES);
  const source = values.sort((a, b) => b.length - a.length).map(escapeRegex);
  const all = values.length > 0 ? [...detectors, { label: '', pattern: new RegExp(source.join('|'), 'g') }] : detectors;

  return (text) => {
    let masked = '';
    let done = 0;
    for (const [start, end] of allSpans(all, text).sort((a, b) => a[0] - b[0])) {
      if (start >= done) masked += text.slice(done, start) + MASK;
      done = Math.max(done, end);
    }
    return masked + text.slice(done);
  };
}
