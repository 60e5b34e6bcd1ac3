export type Fields = Record<string, unknown>;

/** How deep a value may nest. Anything that turns it into text again recurses. */
export const DEEPEST = 200;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** One value or a list of them, as a list. */
export function asList<T>(value: T | T[] | undefined): T[] {
  return value === undefined ? [] : Array.isArray(value) ? value : [value];
}

export function valueAt(root: unknown, path: readonly PropertyKey[]): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

export function nestsTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (depth >= DEEPEST) return true;
  for (const key in value) if (nestsTooDeep((value as Fields)[key], depth + 1)) return true;
  return false;
}

/** A setting that takes one value or a list, as a list of text. */
export function listOf(setting: string | number | readonly (string | number)[] | undefined): string[] {
  return setting === undefined ? [] : [setting].flat().map(String);
}
