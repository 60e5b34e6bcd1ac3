import { Composer, isAlias, isMap, isScalar, isSeq, type ParsedNode } from 'yaml';
import type { KeyPath } from '../../core/problem.js';
import type { ProblemList } from '../lint/scope.js';
import { tooDeep } from './causes.js';
import type { Document, TextMap } from './text-map.js';
import { tokensOf } from './yaml-tokens.js';
import { findTypo } from './yaml-typos.js';
import { startOf, YamlValues } from './yaml-values.js';

/** `YamlValues` merges, reads tags and finds repeated keys, which the parser does in quadratic time. */
const OPTIONS = { schema: 'core', merge: false, resolveKnownTags: false, uniqueKeys: false };

export function parseYaml(map: TextMap, problems: ProblemList): Document {
  const { tokens, tooDeepAt } = tokensOf(map);
  const [document, second] = new Composer(OPTIONS).compose(tokens, true, map.text.length);
  const [error] = document?.errors.toSorted((a, b) => a.pos[0] - b.pos[0]) ?? [];
  // A typo on many lines also reads as deep nesting, so the earlier of the two is reported.
  if (tooDeepAt !== undefined && !(error && error.pos[0] < tooDeepAt - 1)) throw tooDeep(map, tooDeepAt);
  const values = new YamlValues(document?.contents ?? null, map, problems);
  if (document && error) {
    const { offset, message, fix } = findTypo(map.text, document, error);
    values.refuse(offset, message, fix);
  }
  const fix = 'Keep one document in the file: delete the "---" line.';
  if (second) values.refuse(second.range[0], 'a second document starts here', fix);
  const value = values.read();
  return { value, exact: values.hasLongIntegers ? values.read(true) : undefined, ...positions(values, map) };
}

function positions({ root, targets }: YamlValues, map: TextMap): Pick<Document, 'locate' | 'items'> {
  const resolved = (node: ParsedNode | null): ParsedNode | null => (node && targets.get(node)) ?? node;
  const find = (path: KeyPath): { node: ParsedNode | null; key?: ParsedNode; exact: boolean } => {
    let node = root;
    let key: ParsedNode | undefined;
    for (const step of path) {
      const parent = resolved(node);
      const pair = isMap(parent)
        ? parent.items.findLast((item) => isScalar(item.key) && item.key.source === String(step))
        : undefined;
      const next = isSeq(parent) ? parent.items[Number(step)] : pair?.value;
      if (next === undefined) return { node, key, exact: false };
      [node, key] = [next, pair?.key];
    }
    return { node, key, exact: true };
  };
  const lengthOf = (node: ParsedNode | null): number =>
    isScalar(node) || isAlias(node) ? node.range[1] - node.range[0] : 0;
  return {
    locate: (path, part) => {
      const { node, key, exact } = find(path);
      const shown = key && (part === 'key' || !exact || lengthOf(node) === 0) ? key : node;
      return map.place(startOf(shown), lengthOf(shown));
    },
    items: (path) => {
      const list = resolved(find(path).node);
      return isSeq(list) ? list.items.map((item) => map.position(startOf(item))) : [];
    },
  };
}
