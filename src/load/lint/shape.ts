import type * as z from 'zod';
import type { KeyPath } from '../../core/problem.js';
import { type Fields, isFields, valueAt } from '../../core/values.js';
import { closest, quote } from '../../core/wording.js';
import type { Scope } from './scope.js';
import { type Issue, issuesOf, reportIssue } from './shape-issues.js';

const ITEM_NAMES = new Map([
  ['criteria', 'criterion'],
  ['checks', 'check'],
  ['accept', 'waiver'],
]);

/**
 * Parses `value` and reports all that does not fit. The result then leaves out just those parts, because base is
 * still compared when the pull request is what repairs it.
 */
export function parseShape<T>(schema: z.ZodType<T>, value: unknown, scope: Scope, name: string): T | undefined {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  let issues = issuesOf(schema, value);
  const meant = new Set(issues.flatMap(meantKeys));
  for (const issue of issues) {
    if (meant.has(JSON.stringify(issue.path)) && issue.code !== 'unrecognized_keys') continue;
    const named = nameOf(value, issue.path as KeyPath, scope, name);
    // A schema may respell its input first, so the issue's own copy is preferred where it is the value at the path.
    const atHolder = issue.code === 'custom' || 'discriminator' in issue;
    const written = valueAt(value, issue.path);
    const found = atHolder ? (written ?? valueAt(issue.input, issue.path.slice(-1))) : issue.input;
    reportIssue(issue, found, named.scope, named.name);
  }
  const rest = structuredClone(value);
  while (issues.length > 0) {
    if (!prune(rest, issues)) return undefined;
    issues = issuesOf(schema, rest);
  }
  return schema.parse(rest);
}

/** The fields of `value` that are valid each on its own, so that rules can run on a value that is not. */
export function validFields<Shape extends Record<string, z.ZodType>>(
  shape: Shape,
  value: unknown,
): { [Key in keyof Shape]?: z.output<Shape[Key]> } {
  const entries = Object.entries(shape).map(([key, schema]) => [key, schema.safeParse(valueAt(value, [key])).data]);
  return Object.fromEntries(entries);
}

/** Whether a key is written, rightly or with a typo. A typo has its own problem, and must cause no second one. */
export function mentions(fields: Fields, key: string, known: readonly string[]): boolean {
  return Object.keys(fields).some((written) => (known.includes(written) ? written : closest(written, known)) === key);
}

/** An item of a list as messages name it: by its id, or else by its number. */
export function itemName(noun: string, item: unknown, index: number): string {
  const id = valueAt(item, ['id']);
  return `${noun} ${typeof id === 'string' && id ? quote(id) : index + 1}`;
}

/** Reports each item of a list whose id an earlier one has. */
export function lintIds(noun: string, items: readonly unknown[], scope: Scope): void {
  const ids = items.map((item) => valueAt(item, ['id']));
  for (const [index, id] of ids.entries()) {
    if (id === undefined || ids.indexOf(id) === index) continue;
    const message = `duplicate ${noun} id ${quote(id)}, first used on line ${scope.at(ids.indexOf(id), 'id').place().line}`;
    scope.at(index, 'id').report('duplicate-id', message, `Give each ${noun} an id of its own.`);
  }
}

/** The paths whose issues follow from a misspelt key: the key that was meant, and the mapping that lacks it. */
function meantKeys(issue: Issue): string[] {
  if (issue.code !== 'unrecognized_keys') return [];
  return issue.keys.flatMap((key) => {
    const meant = closest(key, issue.known ?? []);
    if (!meant || valueAt(issue.input, [meant]) !== undefined) return [];
    return [JSON.stringify([...issue.path, meant]), JSON.stringify(issue.path)];
  });
}

function nameOf(root: unknown, path: KeyPath, outer: Scope, rootName: string): { scope: Scope; name: string } {
  let scope = outer.at(...path);
  let name = rootName;
  let dotted = '';
  for (const [depth, key] of path.entries()) {
    const noun = ITEM_NAMES.get(String(path[depth - 1]));
    if (typeof key === 'string') {
      dotted = dotted ? `${dotted}.${key}` : key;
      name = quote(dotted);
    } else if (noun) {
      scope = scope.about(itemName(noun, valueAt(root, path.slice(0, depth + 1)), key));
      [name, dotted] = [`the ${noun}`, ''];
    } else name = `item ${key + 1} of ${name}`;
  }
  return { scope, name };
}

/** Removes what the issues point at, or the holder of a key that is missing. False when nothing would be left. */
function prune(root: unknown, issues: readonly Issue[]): boolean {
  const paths = issues.flatMap((issue) => {
    if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => [...issue.path, key]);
    const depth = issue.path.findIndex((_, end) => valueAt(root, issue.path.slice(0, end + 1)) === undefined);
    return [depth < 0 ? issue.path : issue.path.slice(0, depth)];
  });
  if (paths.some((path) => path.length === 0)) return false;
  const holders = paths.map((path) => valueAt(root, path.slice(0, -1)) as object);
  let removed = false;
  for (const [index, holder] of holders.entries()) {
    const key = paths[index]?.at(-1) ?? '';
    if (!(isFields(holder) || Array.isArray(holder)) || !Object.hasOwn(holder, key)) continue;
    removed = Reflect.deleteProperty(holder, key);
  }
  for (const holder of new Set(holders)) {
    if (Array.isArray(holder)) holder.splice(0, holder.length, ...Object.values(holder));
  }
  return removed;
}
