import { visit } from 'jsonc-parser';
import { bracketedSpans, type Span } from '../core/json.js';

export interface ObjectSpan extends Span {
  /** Where each member's `score` is written, in order, from the start of the object. */
  scores: (Span & { member: string })[];
}

/** Far more than any verdict has. The parser recurses, and a model that loops on brackets could overflow it. */
const MOST_BRACKETS = 2000;

function scoresIn(object: string): ObjectSpan['scores'] {
  const scores: ObjectSpan['scores'] = [];
  visit(object, {
    onLiteralValue(value, offset, length, _line, _column, path) {
      const [member, key, deeper] = path();
      const quote = Number(typeof value === 'string');
      if (key === 'score' && deeper === undefined)
        scores.push({ member: String(member), start: offset + quote, end: offset + length - quote });
    },
  });
  return scores;
}

/** The outermost objects in a text. One that is not valid JSON still counts, so that no part of it passes for a whole. */
export function findObjects(text: string): ObjectSpan[] {
  const found: ObjectSpan[] = [];
  const spans = bracketedSpans(text);
  if (spans.length > MOST_BRACKETS) return found;
  for (const { start, end } of spans) {
    const object = start < (found.at(-1)?.end ?? 0) ? '' : text.slice(start, end);
    if (/^\{\s*"/.test(object)) found.push({ start, end, scores: scoresIn(object) });
  }
  return found;
}
