import {
  Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  Pair,
  parseDocument as parseYaml,
  Scalar,
  type YAMLMap,
} from 'yaml';
import type { KeyPath } from '../core/problem.js';
import { isFields, valueAt } from '../core/values.js';
import { ProblemList } from '../load/lint/scope.js';
import { isJson, parseDocument } from '../load/syntax/document.js';
import { criterionSchema, rubricSchema } from '../model/rubric-schema.js';

export type Format = 'yaml' | 'json';

/** A rubric being written. The form edits `tree` in place of a model of its own, so it loses no key or comment. */
export interface Draft {
  format: Format;
  text: string;
  /** Missing while the text is not a YAML or JSON mapping. */
  tree?: Document;
}

export const LARGEST_FILE = 10_000_000;
const KEY_ORDER = [...Object.keys(rubricSchema.shape), ...Object.keys(criterionSchema.shape)];

export const fileName = (stem: string, format: Format): string => `${stem}.${format === 'json' ? 'json' : 'yml'}`;

/** The text as the validator reads it, which keeps an id such as 007 and refuses what is too large to expand. */
function parsedValue(text: string, format: Format): unknown {
  const problems = new ProblemList();
  const document = parseDocument(text, fileName('rubric', format), problems);
  // A key written twice still parses, but an edit would drop one of the two.
  return problems.errors === 0 ? document?.value : undefined;
}

/** Makes a node spell out `value`, with no aliases or merges, so that editing one criterion never edits another. */
function spelledOut(tree: Document, node: unknown, value: unknown): Node {
  if (isScalar(node)) node.value = value;
  else if (isSeq(node)) node.items = node.items.map((item, index) => spelledOut(tree, item, valueAt(value, [index])));
  else if (
    isMap(node) &&
    node.items.every(({ key }) => isScalar(key) && valueAt(value, [String(key.value)]) !== undefined)
  ) {
    for (const pair of node.items) pair.value = spelledOut(tree, pair.value, valueAt(value, [String(pair.key)]));
  } else return tree.createNode(value, { aliasDuplicateObjects: false });
  node.anchor = undefined;
  return node;
}

function textOf(tree: Document, format: Format): string {
  return format === 'json' ? `${JSON.stringify(tree, null, 2)}\n` : tree.toString({ lineWidth: 0 });
}

function readDraft(written: string, format: Format): Draft {
  const text = written.replace(/\r\n?/g, '\n');
  const value = text.trim() ? parsedValue(text, format) : {};
  if (!isFields(value)) return { format, text };
  if (isJson(text) || !text.trim()) return { format, text, tree: new Document(value) };
  const tree: Document = parseYaml(text, { uniqueKeys: false, logLevel: 'error' });
  tree.contents = spelledOut(tree, tree.contents, value);
  return { format, text, tree };
}

/** Reads text of either format. */
export function detectDraft(text: string): Draft {
  return readDraft(text, isJson(text) ? 'json' : 'yaml');
}

/** For a suite, its inline rubric or the path of its rubric file. Undefined for anything that is not a suite. */
export function rubricOfSuite({ tree, format }: Draft): { inline: Draft } | { path: string | undefined } | undefined {
  if (!tree || tree.has('criteria') || !(tree.has('rubric') || tree.has('cases'))) return undefined;
  const rubric = tree.get('rubric');
  if (!isMap(rubric)) return { path: typeof rubric === 'string' ? rubric : undefined };
  const inner = new Document(rubric.clone());
  return { inline: { format, text: textOf(inner, format), tree: inner } };
}

export function converted(draft: Draft, format: Format): Draft {
  return draft.tree && format !== draft.format ? { ...draft, format, text: textOf(draft.tree, format) } : draft;
}

export type Change = (tree: Document) => void;

export function edited(draft: Draft, change: Change): Draft {
  if (!draft.tree) return draft;
  const tree = draft.tree.clone();
  change(tree);
  return { ...draft, tree, text: textOf(tree, draft.format) };
}

/** A new key goes where a reader expects it: `name` above the criteria, not under the last of them. */
function placeFor(map: YAMLMap, key: unknown): number {
  const rank = KEY_ORDER.indexOf(String(key));
  const later = map.items.findIndex((pair) => rank >= 0 && KEY_ORDER.indexOf(String(pair.key)) > rank);
  return later < 0 ? map.items.length : later;
}

/** The comment above a key is often the file's heading, so it outlives the key. */
function passCommentOn(map: YAMLMap, key: unknown): void {
  const index = map.items.findIndex((pair) => String(pair.key) === String(key));
  const [gone, next] = [map.items[index]?.key, map.items[index + 1]?.key];
  if (!isNode(gone) || !isNode(next) || !gone.commentBefore) return;
  next.commentBefore = [gone.commentBefore, next.commentBefore].filter(Boolean).join('\n');
}

/** Sets a value, making the collections above it. Undefined removes it, and a collection that it leaves empty. */
export function setting(path: KeyPath, value: unknown): Change {
  return (tree) => {
    const [above, key] = [path.slice(0, -1), path.at(-1)];
    const holder = tree.getIn(above, true);
    if (!isMap(holder) && !isSeq(holder)) {
      if (value !== undefined)
        setting(above, key === 0 && above.at(-1) !== 'anchors' ? [value] : new Map([[key, value]]))(tree);
      return;
    }
    const old = holder.get(key, true);
    if (value === undefined) {
      if (isMap(holder)) passCommentOn(holder, key);
      holder.delete(key);
      if (holder.items.length === 0 && typeof above.at(-1) === 'string') tree.deleteIn(above);
      return;
    }
    // A new node, since the old one's quotes or number format may not suit the new value.
    const node = tree.createNode(value);
    if (isNode(old)) Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore });
    if (isSeq(node) && key === 'evidence') node.flow = true;
    if (isMap(holder) && !holder.has(key))
      holder.items.splice(placeFor(holder, key), 0, new Pair(new Scalar(key), node));
    else holder.set(key, node);
  };
}

/** A mapping's keys as YAML typed them, in the file's order, which an object would not keep for numbers. */
export function keysAt(tree: Document, path: KeyPath): (string | number)[] {
  const map = tree.getIn(path, true);
  return isMap(map) ? map.items.map(({ key }) => (isScalar(key) ? key.value : key) as string | number) : [];
}

export function renaming(path: KeyPath, index: number, key: string | number): Change {
  return (tree) => {
    const map = tree.getIn(path, true);
    const pair = isMap(map) ? map.items[index] : undefined;
    if (pair)
      pair.key = Object.assign(new Scalar(key), { commentBefore: isNode(pair.key) ? pair.key.commentBefore : null });
  };
}

export function moving(path: KeyPath, from: number, to: number): Change {
  return (tree) => {
    const list = tree.getIn(path, true);
    if (isSeq(list)) list.items.splice(to, 0, ...list.items.splice(from, 1));
  };
}
