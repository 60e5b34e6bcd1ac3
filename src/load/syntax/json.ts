import { findNodeAtLocation, type JSONVisitor, type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { exactJson } from '../../core/long-integers.js';
import { DEEPEST } from '../../core/values.js';
import type { Locate, ProblemList } from '../lint/scope.js';
import { type Cause, reportDuplicateKey, syntaxError, tooDeep } from './causes.js';
import type { Document, TextMap } from './text-map.js';

const ERRORS: Record<string, string> = {
  CommaExpected: 'a comma is missing',
  ColonExpected: 'a colon is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'more follows the end of the value',
  InvalidCharacter: 'text holds a raw tab or control character',
  InvalidEscapeCharacter: 'a backslash is not doubled',
  PropertyNameExpected: 'a key in double quotes is missing',
  UnexpectedEndOfString: 'text has no closing quote on its line',
  ValueExpected: 'a value is missing',
};

export function parseJsonDocument(map: TextMap, problems: ProblemList): Document {
  const starts = new Map<string | undefined, number[]>();
  const open: (Map<string, number> | number[] | undefined)[] = [];
  let key: string | undefined;
  const item = (offset: number): void => {
    const holder = open.at(-1);
    if (Array.isArray(holder)) holder.push(offset);
  };
  const begin = (offset: number, holder: (typeof open)[number]): void => {
    item(offset);
    if (open.push(holder) > DEEPEST) throw tooDeep(map, offset);
  };
  const visitor: JSONVisitor = {
    onObjectBegin: (offset) => begin(offset, new Map()),
    onArrayBegin: (offset) => {
      const listed = open.length === 0 || (open.length === 1 && key !== undefined);
      begin(offset, listed ? starts.set(key, []).get(key) : undefined);
    },
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onLiteralValue: (_, offset) => item(offset),
    onObjectProperty: (name, offset) => {
      const keys = open.at(-1) as Map<string, number>;
      const first = keys.get(name);
      if (first !== undefined) reportDuplicateKey(map, name, [first, offset + 1], problems);
      keys.set(name, offset);
      key = name;
    },
    onError: (code, offset, length) => {
      throw syntaxError(map, offset, explain(printParseErrorCode(code), map.text, offset, length));
    },
  };
  visit(map.text, visitor, { disallowComments: true });
  const value: unknown = JSON.parse(map.text);
  return {
    value,
    exact: exactJson(map.text, value),
    locate: locateInJson(map),
    items: ([name]) => starts.get(name?.toString())?.map((offset) => map.position(offset)) ?? [],
  };
}

function explain(code: string, text: string, offset: number, length: number): Cause {
  const token = text.slice(offset, offset + Math.min(length, 20));
  if (/^[\]}]$/.test(token) && text.slice(0, offset).trimEnd().endsWith(',')) {
    return { message: 'not valid JSON: a comma follows the last item', fix: 'Delete the comma.' };
  }
  if (token === ',' && code === 'EndOfFileExpected') {
    return { message: 'not valid JSON: a comma follows the value', fix: 'Delete the comma.' };
  }
  if (token === '') {
    return { message: 'not valid JSON: it ends too soon', fix: 'Close what is open, or export the file again.' };
  }
  return {
    message: `not valid JSON: ${ERRORS[code] ?? `unexpected ${token}`}`,
    fix: 'Correct it. JSON has text in straight double quotes, and true, false and null in lower case.',
  };
}

/** For text that is known to be JSON. The tree is built only if a position is asked for. */
export function locateInJson(map: TextMap): Locate {
  let root: Node | undefined;
  return (path, part) => {
    root ??= parseTree(map.text) as Node;
    const nodes = path.map((_, depth) => findNodeAtLocation(root as Node, path.slice(0, depth + 1)));
    const node = nodes.findLast(Boolean) ?? root;
    const key = node.parent?.type === 'property' ? node.parent.children?.[0] : undefined;
    const shown = key && (part === 'key' || nodes.includes(undefined) || node.children) ? key : node;
    return map.place(shown.offset, shown.children ? 1 : shown.length);
  };
}
