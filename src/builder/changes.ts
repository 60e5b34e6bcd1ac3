import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  Pair,
  Scalar,
  type YAMLMap,
} from 'yaml';
import type { KeyPath } from '../core/problem.js';
import { criterionSchema, rubricSchema } from '../model/rubric-schema.js';

/** An edit to a rubric, made in place. */
export type Change = (tree: Document) => void;

const RUBRIC_KEYS = Object.keys(rubricSchema.shape);
const CRITERION_KEYS = Object.keys(criterionSchema.shape);

/** A new key goes where a reader expects it: `name` above the criteria, not under the last of them. */
function placeFor(map: YAMLMap, key: unknown): number {
  const order = map.has('id') || map.has('use') ? CRITERION_KEYS : RUBRIC_KEYS;
  const rank = order.indexOf(String(key));
  const later = map.items.findIndex((pair) => rank >= 0 && order.indexOf(String(pair.key)) > rank);
  return later < 0 ? map.items.length : later;
}

function lines(...texts: (string | false | null | undefined)[]): string | undefined {
  return texts.filter(Boolean).join('\n') || undefined;
}

/** Gives `node` the comments of the nodes that it replaces. A block has no room beside it, so its comments go above. */
export function withComments<Kept extends Node>(node: Kept, ...gone: unknown[]): Kept {
  const isBlock = isCollection(node) && !node.flow;
  for (const old of gone.filter(isNode)) {
    node.commentBefore = lines(node.commentBefore, old.commentBefore, isBlock && old.comment);
    node.comment = lines(node.comment, !isBlock && old.comment);
  }
  return node;
}

/** The comment above a key is often the file's heading, so it outlives the key. */
function passCommentOn(map: YAMLMap, key: unknown): void {
  const index = map.items.findIndex((pair) => String(pair.key) === String(key));
  const [gone, next] = [map.items[index]?.key, map.items[index + 1]?.key];
  if (isNode(gone) && isNode(next)) next.commentBefore = lines(gone.commentBefore, next.commentBefore);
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
    if (value === undefined) {
      if (isMap(holder)) passCommentOn(holder, key);
      holder.delete(key);
      if (holder.items.length === 0 && typeof above.at(-1) === 'string') tree.deleteIn(above);
      return;
    }
    // A new node, since the old one's quotes or number format may not suit the new value.
    const node = withComments(tree.createNode(value, { flow: key === 'evidence' }), holder.get(key, true));
    // "[]" is the only way to write an empty list, and says nothing of the style that is wanted.
    if (holder.items.length === 0) holder.flow = false;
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
    if (pair) pair.key = withComments(new Scalar(key), pair.key);
  };
}

export function moving(path: KeyPath, from: number, to: number): Change {
  return (tree) => {
    const list = tree.getIn(path, true);
    if (isSeq(list)) list.items.splice(to, 0, ...list.items.splice(from, 1));
  };
}
