// JSON.parse cannot say where a value lies, nor find an object in the middle of prose.

export interface Span {
  start: number;
  end: number;
}

export interface FoundObject extends Span {
  /** Where each member's `score` is written, in order. */
  scores: (Span & { member: string })[];
}

const TOKEN = /\s*("[^"\\]*(?:\\[\s\S][^"\\]*)*"|[{}[\]:,]|[^\s{}[\]:,"]+)/y;
/** Each false start can cost a pass over the text. */
const MOST_FALSE_STARTS = 100;

function scanObject(text: string, start: number): FoundObject | undefined {
  const scores: FoundObject['scores'] = [];
  const keys: string[] = [];
  let previous = '';
  TOKEN.lastIndex = start;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [, token = ''] = match;
    const end = TOKEN.lastIndex;
    if (token === '{' || token === '[') keys.push('');
    else if (token === '}' || token === ']') keys.pop();
    else if (token === ':') keys[keys.length - 1] = previous;
    else if (previous === ':' && keys.length === 2 && keys[1] === '"score"') {
      const quote = Number(token.startsWith('"'));
      scores.push({ member: keys[0] ?? '', start: end - token.length + quote, end: end - quote });
    }
    if (keys.length === 0) return { start, end, scores };
    previous = token;
  }
  return undefined;
}

/** The outermost objects in a text that have balanced brackets. They may still not be valid JSON. */
export function findObjects(text: string): FoundObject[] {
  const found: FoundObject[] = [];
  const opening = /\{\s*"/g;
  let falseStarts = 0;
  for (let match = opening.exec(text); match && falseStarts < MOST_FALSE_STARTS; match = opening.exec(text)) {
    const object = scanObject(text, match.index);
    if (object) {
      found.push(object);
      opening.lastIndex = object.end;
    } else falseStarts++;
  }
  return found;
}
