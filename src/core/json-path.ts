import { BadSetting } from './bad-setting.js';
import { ownValue } from './json.js';
import { isFields } from './values.js';

const EVERY = Symbol('every item');
export type JsonPath = readonly (string | typeof EVERY)[];

const STEP = /(?:\.|^)([^.[\]]+)|\.?\[(?:(-?\d+|\*)|'([^']*)'|"([^"]*)")\]/y;

/** Reads `$.items[0].sku`, `items.0.sku`, `$['odd key']`, `items[*].sku` and the JSON Pointer `/items/0/sku`. */
export function parsePath(written: string, key = 'path'): JsonPath {
  if (written.startsWith('/')) {
    const steps = written.slice(1).split('/');
    return steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  }
  const text = written.replace(/^\$(?=$|[.[])/, '');
  const steps: (string | typeof EVERY)[] = [];
  for (STEP.lastIndex = 0; STEP.lastIndex < text.length; ) {
    const [whole, name, index, single, double] = STEP.exec(text) ?? [];
    if (whole === undefined) {
      const fix = "Write keys and indexes only, as in $.items[0].sku, $.items[*].sku or $['odd key'].";
      throw new BadSetting('invalid-json-path', `"${written}" is not a JSON path that can be read`, fix, [key]);
    }
    steps.push((name ?? index) === '*' ? EVERY : (name ?? index ?? single ?? double ?? ''));
  }
  return steps;
}

/** The value at a path, or undefined. A `*` gives the list of all that it finds, or undefined for none. */
export function valueAt(root: unknown, path: JsonPath): unknown {
  let value = root;
  for (const [position, step] of path.entries()) {
    if (typeof value !== 'object' || value === null) return undefined;
    if (step === EVERY) {
      const rest = path.slice(position + 1);
      const found = Object.values(value).map((item) => valueAt(item, rest));
      const present = found.filter((item) => item !== undefined).flat(rest.includes(EVERY) ? 1 : 0);
      return present.length > 0 ? present : undefined;
    }
    if (isFields(value)) value = ownValue(value, step);
    else value = /^-?\d+$/.test(step) ? (value as unknown[]).at(Number(step)) : undefined;
  }
  return value;
}
