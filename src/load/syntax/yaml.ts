import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  parseDocument,
} from 'yaml';
import type { KeyPath } from '../../core/problem.js';
import { DEEPEST } from '../../core/values.js';
import type { ProblemList } from '../lint/scope.js';
import { reportDuplicateKey, reportSyntax, reportTooDeep } from './causes.js';
import type { Document } from './document.js';
import type { TextMap } from './text-map.js';

const LARGEST = 10_000_000;
const LARGEST_EXPANDED = 100_000_000;
/** What one value costs towards `LARGEST_EXPANDED`, beside its text. */
const NODE_SIZE = 50;

const REWORDED: Record<string, string> = {
  TAB_AS_INDENT: 'the line is indented with a tab',
  MULTIPLE_DOCS: 'a second document starts here',
};
const FIXES: Record<string, string> = {
  BLOCK_AS_IMPLICIT_KEY: 'Put text that holds ": " in quotes, and indent keys that belong together alike.',
  TAB_AS_INDENT: 'Indent with spaces.',
  MULTIPLE_DOCS: 'Keep one document in the file: delete the "---" line.',
  MISSING_CHAR:
    'Check this line and the one above for an unclosed quote or bracket, a missing colon or a wrong indent.',
};

export function parseYaml(map: TextMap, problems: ProblemList): Document | undefined {
  if (map.text.length > LARGEST) {
    const fix = 'Keep this many cases in a JSONL file.';
    problems.add('too-large', 'the file is larger than the 10 MB allowed for YAML', fix, () => map.position(0));
    return undefined;
  }
  const document = parseDocument(map.text, { merge: true, prettyErrors: false, uniqueKeys: false, logLevel: 'error' });
  const [error] = [...document.errors, ...document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')];
  if (error?.code === 'RESOURCE_EXHAUSTION') reportTooDeep(map, 0, problems);
  else if (error) {
    const [offset] = error.pos;
    const tabbed = map.text[map.text.lastIndexOf('\n', offset) + 1] === '\t';
    const code = tabbed ? 'TAB_AS_INDENT' : error.code;
    const cause = REWORDED[code] ?? error.message;
    const fix = FIXES[code] ?? 'Check the indentation, and put text that starts with a symbol in quotes.';
    reportSyntax(map, offset, { message: `not valid YAML: ${cause}`, fix }, problems);
  }
  if (error) return undefined;
  const walk = new Walk(map, problems);
  walk.measure(document.contents, 0);
  if (walk.failed) return undefined;

  const find = (path: KeyPath): { node: unknown; key?: unknown; exact: boolean } => {
    let [node, key]: unknown[] = [document.contents];
    for (const step of path) {
      const holder = walk.resolve(node);
      const pair = isMap(holder) ? holder.items.findLast((item) => keyOf(item) === String(step)) : undefined;
      const next = isSeq(holder) ? holder.items[Number(step)] : (pair?.value ?? pair?.key);
      if (!next) return { node, key, exact: false };
      [node, key] = [next, pair?.key];
    }
    return { node, key, exact: true };
  };
  return {
    value: document.toJS({ maxAliasCount: -1 }),
    start: map.position(startOf(document.contents)),
    locate: (path, part) => {
      const { node, key, exact } = find(path);
      const bare = isCollection(node) || (isScalar(node) && node.value === null);
      const shown = key && (part === 'key' || !exact || bare) ? key : node;
      const [start, end] = (isNode(shown) && shown.range) || [0, 1];
      return map.place(start, end - start);
    },
    items: (path) => {
      const list = walk.resolve(find(path).node);
      return isSeq(list) ? list.items.map((item) => map.position(startOf(item))) : [];
    },
  };
}

function keyOf({ key }: Pair): string {
  return String(isScalar(key) ? key.source : key);
}

function startOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}

interface Extent {
  size: number;
  height: number;
}

/** One pass over the tree that refuses what must not be expanded, and keeps ids as they are typed. */
class Walk {
  failed = false;
  private readonly anchors = new Map<string, Extent & { node: Node }>();
  private readonly targets = new Map<unknown, Node>();

  constructor(
    private readonly map: TextMap,
    private readonly problems: ProblemList,
  ) {}

  resolve(node: unknown): unknown {
    return this.targets.get(node) ?? node;
  }

  measure(node: unknown, depth: number, key = ''): Extent {
    const extent = { size: NODE_SIZE, height: 0 };
    if (this.failed || !isNode(node)) return extent;
    if (node.anchor) this.anchors.delete(node.anchor);
    if (isAlias(node)) {
      const anchor = this.anchors.get(node.source);
      if (anchor) this.targets.set(node, anchor.node);
      else
        this.refuse(
          node,
          `the alias *${node.source} follows no finished &${node.source}`,
          'If this is text or a glob, put it in quotes.',
        );
      Object.assign(extent, anchor);
    } else if (isScalar(node)) {
      const typed = node.source ?? '';
      const isId = /^(id|case|tags)$/i.test(key) && String(node.value) !== typed;
      if (typeof node.value === 'number' && (isId || /^0\d+$/.test(typed))) node.value = typed;
      extent.size += typed.length;
    } else if (depth < DEEPEST) {
      if (isMap(node)) this.checkKeys(node.items, depth);
      for (const item of node.items) {
        if (isPair(item)) extent.size += this.measure(item.key, depth + 1).size;
        const inner = isPair(item)
          ? this.measure(item.value, depth + 1, keyOf(item))
          : this.measure(item, depth + 1, key);
        if (isPair(item) && keyOf(item) === '<<') this.checkMerge(item);
        extent.size += inner.size;
        extent.height = Math.max(extent.height, inner.height + 1);
      }
    }
    if (node.anchor) this.anchors.set(node.anchor, { ...extent, node });
    if (!this.failed) this.checkLimits(node, extent, depth);
    return extent;
  }

  private checkLimits(node: Node, { size, height }: Extent, depth: number): void {
    if (depth + height >= DEEPEST) reportTooDeep(this.map, startOf(node), this.problems);
    else if (size > LARGEST_EXPANDED) {
      const message = 'the aliases here expand to more than 100 MB';
      this.problems.add('too-large', message, 'Do not nest aliases in aliases.', () => this.map.place(startOf(node)));
    } else return;
    this.failed = true;
  }

  private checkKeys(pairs: readonly Pair[], depth: number): void {
    const seen = new Map<string, number>();
    for (const pair of pairs) {
      if (isCollection(pair.key) && depth > 0) {
        this.refuse(pair.key, 'text that starts with {{ is read as a mapping', 'Put the text in quotes.');
        return;
      }
      const [key, start] = [keyOf(pair), startOf(pair.key)];
      const first = seen.get(key);
      if (first !== undefined && key !== '<<') reportDuplicateKey(this.map, key, [first, start], this.problems);
      seen.set(key, start);
    }
  }

  private checkMerge({ key, value }: Pair): void {
    const source = this.resolve(value);
    if ((isSeq(source) ? source.items : [source]).every((item) => isMap(this.resolve(item)))) return;
    this.refuse(key, '<< can merge only mappings', 'Give it the alias of a mapping.');
  }

  private refuse(node: unknown, message: string, fix: string): void {
    if (!this.failed)
      reportSyntax(this.map, startOf(node), { message: `not valid YAML: ${message}`, fix }, this.problems);
    this.failed = true;
  }
}
