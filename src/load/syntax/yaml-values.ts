// Builds values from the parser's nodes. The parser's own `toJS` rounds long integers, reads the id 1.10 as 1.1, and
// limits aliases by their count, not by their size.
import { type Alias, isAlias, isMap, isScalar, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import { isLongInteger } from '../../core/long-integers.js';
import { asList, DEEPEST, type Fields, isFields, nestsTooDeep } from '../../core/values.js';
import type { ProblemList } from '../lint/scope.js';
import { Refusal, reportDuplicateKey, syntaxError, tooDeep } from './causes.js';
import { CASE_LISTS, type TextMap } from './text-map.js';

const LARGEST_EXPANDED = 100_000_000;
/** What one value costs towards `LARGEST_EXPANDED`, beside its text. */
const NODE_SIZE = 50;
/** The keys whose numbers are names, and the keys of ours that lead to them. Under any other, `id` is the user's data. */
const NAME_KEY = /^((case.?)?id|case|tags)$/i;
const OUR_KEYS = new Set([...CASE_LISTS, 'calibration', 'accept', 'rubric', 'criteria', 'checks', '<<']);
const KNOWN_TAG = /^!$|^tag:yaml.org,2002:(str|int|float|bool|null|timestamp|binary|map|seq)$/;

/** Where a value stands: under our own keys, under a key whose value is a name, or in the user's data. */
type Context = 'ours' | 'name' | 'data';

export function startOf(node: ParsedNode | null): number {
  return node?.range[0] ?? 0;
}

export class YamlValues {
  hasLongIntegers = false;
  /** For each alias, the node that it stands for. */
  readonly targets = new Map<ParsedNode, ParsedNode>();
  private exact = false;
  private size = 0;
  private readonly anchors = new Map<string, { node: ParsedNode; value: unknown; size: number }>();

  constructor(
    readonly root: ParsedNode | null,
    private readonly map: TextMap,
    private readonly problems: ProblemList,
  ) {}

  /** With `exact`, each long integer is a `bigint`. */
  read(exact = false): unknown {
    Object.assign(this, { exact, size: 0 });
    return this.node(this.root, 0, 'ours');
  }

  private node(node: ParsedNode | null, depth: number, context: Context): unknown {
    if (!node) return null;
    const { size } = this;
    this.size += NODE_SIZE;
    if (isAlias(node)) return this.alias(node, depth);
    const { anchor, tag } = node;
    if (anchor) this.anchors.delete(anchor);
    if (tag && !KNOWN_TAG.test(tag)) {
      const written = tag.replace('tag:yaml.org,2002:', '!!');
      this.refuse(startOf(node), `unknown tag ${written}`, 'Put text that starts with ! in quotes.');
    }
    let value: unknown;
    if (isScalar(node)) value = this.scalar(node, context);
    else if (depth >= DEEPEST) throw tooDeep(this.map, startOf(node));
    else if (isMap(node)) value = this.mapping(node, depth, context);
    else value = node.items.map((item) => this.node(item, depth + 1, context));
    if (anchor) this.anchors.set(anchor, { node, value, size: this.size - size });
    return value;
  }

  private alias(node: Alias.Parsed, depth: number): unknown {
    const name = node.source;
    const anchor = this.anchors.get(name);
    const fix = 'If this is text or a glob, put it in quotes.';
    if (!anchor) return this.refuse(startOf(node), `the alias *${name} follows no finished &${name}`, fix);
    this.targets.set(node, anchor.node);
    this.size += anchor.size;
    if (this.size > LARGEST_EXPANDED) {
      const message = 'the aliases here expand to more than 100 MB';
      throw new Refusal(['too-large', message, 'Do not nest aliases in aliases.', this.map.place(startOf(node))]);
    }
    if (nestsTooDeep(anchor.value, depth)) throw tooDeep(this.map, startOf(node));
    return anchor.value;
  }

  private scalar({ source: text, value, tag }: Scalar.Parsed, context: Context): unknown {
    this.size += text.length;
    // The parser takes only a number with a point or an exponent for a float.
    if (tag) return tag.endsWith(':float') && /^[-+]?\d+$/.test(text) ? Number(text) : value;
    if (typeof value !== 'number') return value;
    // Such as the commit 12e4567.
    const overflows = !Number.isFinite(value) && /\d/.test(text);
    if (overflows || /^0\d+$/.test(text) || (context === 'name' && String(value) !== text)) return text;
    if (!isLongInteger(text)) return value;
    this.hasLongIntegers = true;
    return this.exact ? BigInt(text) : value;
  }

  private mapping({ items }: YAMLMap.Parsed, depth: number, context: Context): Fields {
    const fields: Fields = {};
    const seen = new Map<string, number>();
    for (const pair of items) {
      const start = startOf(pair.key);
      const written = this.node(pair.key, depth + 1, 'data') ?? '';
      if (typeof written === 'object' && depth > 0)
        this.refuse(start, 'text that starts with {{ is read as a mapping', 'Put the text in quotes.');
      const key = String(written);
      const inner = context !== 'ours' ? 'data' : NAME_KEY.test(key) ? 'name' : OUR_KEYS.has(key) ? 'ours' : 'data';
      const value = this.node(pair.value, depth + 1, inner);
      if (key === '<<' && this.map.text[start] === '<') this.merge(fields, value, start);
      else {
        const first = seen.get(key);
        if (first !== undefined && !this.exact) reportDuplicateKey(this.map, key, [first, start], this.problems);
        seen.set(key, start);
        set(fields, key, value);
      }
    }
    return fields;
  }

  private merge(fields: Fields, sources: unknown, start: number): void {
    for (const source of asList(sources)) {
      if (!isFields(source)) this.refuse(start, '<< can merge only mappings', 'Give it the alias of a mapping.');
      for (const [key, value] of Object.entries(source)) if (!Object.hasOwn(fields, key)) set(fields, key, value);
    }
  }

  refuse(offset: number, message: string, fix: string): never {
    throw syntaxError(this.map, offset, { message: `not valid YAML: ${message}`, fix });
  }
}

function set(fields: Fields, key: string, value: unknown): void {
  if (key !== '__proto__') fields[key] = value;
  else Object.defineProperty(fields, key, { value, enumerable: true, writable: true, configurable: true });
}
