import { BadSetting } from './bad-setting.js';
import { ownValue } from './json.js';
import { isFields } from './values.js';

const EVERY = Symbol('every item');
export type JsonPath = readonly (string | typeof EVERY)[];

const STEP = /(?:\.|^)([^.[\]]+)|\.?\[(?:(-?\d+|\*)|'([^']*)'|"([^"]*)")\]/gy;

/** The keys of a JSON Pointer, such as `/items/0/sku`. Whatever precedes the first slash, such as `#`, is dropped. */
export function parsePointer(pointer: string): string[] {
  const [, ...keys] = pointer.split('/');
  return keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** Reads `$.items[0].sku`, `items.0.sku`, `$['odd key']`, `items[*].sku` and the JSON Pointer `/items/0/sku`. */
export function parsePath(written: string, key = 'path'): JsonPath {
  if (written.startsWith('/')) return parsePointer(written);
  const text = written.replace(/^\$(?=$|[.[])/, '');
  const steps = [...text.matchAll(STEP)];
  if (steps.map(([whole]) => whole).join('') !== text) {
    const fix = "Write keys and indexes only, as in $.items[0].sku, $.items[*].sku or $['odd key'].";
    throw new BadSetting('invalid-json-path', `"${written}" is not a JSON path that can be read`, fix, [key]);
  }
  return steps.map(([, name, index, single, double]) =>
    (name ?? index) === '*' ? EVERY : (name ?? index ?? single ?? double ?? ''),
  );
}

/** The value at a path, or undefined. A `*` gives the list of all that it finds, or undefined for none. */
export function select(root: unknown, path: JsonPath): unknown {
  let value = root;
  for (const [position, step] of path.entries()) {
    if (typeof value !== 'object' || value === null) return undefined;
    if (step === EVERY) {
      const rest = path.slice(position + 1);
      const found = Object.values(value).map((item) => select(item, rest));
      const present = found.filter((item) => item !== undefined).flat(rest.includes(EVERY) ? 1 : 0);
      return present.length > 0 ? present : undefined;
    }
    if (isFields(value)) value = ownValue(value, step);
    else value = /^-?\d+$/.test(step) ? (value as unknown[]).at(Number(step)) : undefined;
  }
  return value;
}
