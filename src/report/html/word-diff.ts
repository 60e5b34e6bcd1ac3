import { diffWordsWithSpace } from 'diff';

export interface Span {
  text: string;
  changed: boolean;
}

/** The work grows with the square of this, and a diff with more changes than this helps no reader. */
const MAX_EDITS = 1_000;
const MAX_CHARACTERS = 100_000;

/** Joins changes that only a space keeps apart, so that a rewritten phrase is marked as one. */
function joined(spans: Span[]): Span[] {
  const result: Span[] = [];
  spans.forEach(({ text, changed }, index) => {
    const last = result.at(-1);
    const bridges = text === ' ' && last?.changed === true && spans[index + 1]?.changed === true;
    if (last && last.changed === (changed || bridges)) last.text += text;
    else result.push({ text, changed });
  });
  return result;
}

/** Each side's text in full, with the words that the other lacks marked. Undefined past the limits. */
export function wordDiff(base: string, head: string): { base: Span[]; head: Span[] } | undefined {
  if (base.length + head.length > MAX_CHARACTERS) return undefined;
  const parts = diffWordsWithSpace(base, head, { maxEditLength: MAX_EDITS });
  if (!parts) return undefined;
  return {
    base: joined(parts.filter((part) => !part.added).map((part) => ({ text: part.value, changed: part.removed }))),
    head: joined(parts.filter((part) => !part.removed).map((part) => ({ text: part.value, changed: part.added }))),
  };
}
