import { parseJson } from '../../core/json.js';
import { nestsTooDeep } from '../../core/values.js';
import type { Turn } from '../../model/report.js';

/** In valid JSON: a string, an empty object or list, a punctuation mark, or white space. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[{]\s*[\]}]|[[\]{},:]|\s+/g;

/**
 * JSON with a value to a line and no needless escapes. Undefined for any other text. Numbers and the order of keys
 * stay as they were written, since a check may turn on 10.50 against 10.5.
 */
export function laidOut(text: string): string | undefined {
  const value = /^\s*[[{]/.test(text) ? parseJson(text) : undefined;
  if (value === undefined || nestsTooDeep(value)) return undefined;
  let depth = 0;
  const newLine = (): string => `\n${'  '.repeat(depth)}`;
  return text.replace(TOKEN, (token) => {
    if (token.startsWith('"')) return JSON.stringify(JSON.parse(token));
    if (token === '{' || token === '[') depth++;
    if (token === '}' || token === ']') depth--;
    if (token === '{' || token === '[' || token === ',') return token + newLine();
    if (token === '}' || token === ']') return newLine() + token;
    return token === ':' ? ': ' : token.replace(/\s/g, '');
  });
}

/** Two texts in their most readable form that still shows them to differ. */
export function laidOutApart(base: string, head: string): [base: string, head: string] {
  const [before, after] = [laidOut(base), laidOut(head)];
  return before && after && before !== after ? [before, after] : [base, head];
}

export function sameTurn(base: Turn, head: Turn): boolean {
  const isSaidAlike = base.role === head.role && base.name === head.name && base.text === head.text;
  return isSaidAlike && JSON.stringify(base.tool_calls ?? []) === JSON.stringify(head.tool_calls ?? []);
}
