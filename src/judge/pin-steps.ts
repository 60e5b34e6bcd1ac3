import { isDeepStrictEqual } from 'node:util';
import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  type Pair,
  parseDocument,
  stringify,
  type YAMLMap,
} from 'yaml';
import type { KeyPath } from '../core/problem.js';

function nodeAt(document: Document, path: KeyPath): unknown {
  return path.reduce<unknown>((node, key) => {
    const next = isCollection(node) ? node.get(key, true) : undefined;
    return isAlias(next) ? next.resolve(document) : next;
  }, document.contents);
}

function startOf({ key }: Pair): number {
  return (isNode(key) && key.range?.[0]) || 0;
}

/** Where a pair's own text ends, before any comment or blank line that follows it. */
function endOf(node: unknown, text: string): number {
  if (isCollection(node) && !node.flow) {
    const last = node.items.at(-1);
    return endOf(isMap(node) ? (last as Pair).value : last, text);
  }
  return text.slice(0, (isNode(node) && node.range?.[1]) || 0).trimEnd().length;
}

function written(steps: string[], criterion: YAMLMap, indent: string | undefined, text: string): string {
  if (!criterion.flow) return `steps:\n${stringify(steps, { lineWidth: 0 }).trimEnd().replace(/^/gm, `${indent}  `)}`;
  const quoted = text[startOf(criterion.items[0] as Pair)] === '"';
  const list =
    indent === undefined ? JSON.stringify(steps) : JSON.stringify(steps, null, 2).replaceAll('\n', `\n${indent}`);
  return `${quoted ? '"steps"' : 'steps'}: ${list}`;
}

function splice(text: string, criterion: YAMLMap, steps: string[]): string {
  const old = criterion.items.find(({ key }) => isScalar(key) && key.value === 'steps');
  const pair = (old ?? criterion.items.at(-1)) as Pair;
  const [start, end] = [startOf(pair), endOf(pair.value, text)];
  const lead = text.slice(text.lastIndexOf('\n', start) + 1, start);
  // A flow mapping that is written on one line stays on one line.
  const indent = criterion.flow && lead.trim() ? undefined : lead.replace(/\S/g, ' ');
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const insert = (from: number, to: number, before = ''): string =>
    text.slice(0, from) + (before + written(steps, criterion, indent, text)).replaceAll('\n', newline) + text.slice(to);

  if (old) return insert(start, end);
  if (criterion.flow) return insert(end, end, indent === undefined ? ', ' : `,\n${indent}`);
  const lineEnd = end + text.slice(end).search(/\r?\n|$/);
  return insert(lineEnd, lineEnd, `\n${indent}`);
}

/**
 * Sets `steps` on the criterion at `path` in a YAML or JSON text, and leaves every other character as it is.
 * Undefined if that cannot be done without changing what the rest of the file means.
 */
export function pinSteps(text: string, path: KeyPath, steps: string[]): string | undefined {
  const document = parseDocument(text, { merge: true });
  const criterion = nodeAt(document, path);
  if (!isMap(criterion)) return undefined;
  const edited = splice(text, criterion, steps);
  const result = parseDocument(edited, { merge: true });
  criterion.set('steps', steps);
  return result.errors.length === 0 && isDeepStrictEqual(result.toJS(), document.toJS()) ? edited : undefined;
}
