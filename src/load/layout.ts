import { groupBy } from '../core/batch.js';
import { type Fields, isFields, valueAt } from '../core/values.js';
import { looseName } from '../core/wording.js';
import { FIGURE_FIELDS } from '../model/metric.js';
import type { Columns } from '../model/suite-schema.js';
import { cellValue } from './cells.js';
import { borrowedColumns, mappingsIn, pathOf, ROLES, type Role, referenceColumns } from './column-names.js';
import { isFigure, namesItsUnit } from './figures.js';
import type { Row } from './formats/row.js';

const LABEL_COLUMN = /^labels?\s*[.:]\s*(.+)$/i;
/** Marks a row that the labelling page wrote. It has our own names, whatever the suite's `columns` say. */
export const LABELLED_HERE = 'rubric_gate_labels';
/** Figures whose names are plain words, which a user's own variable may have too. */
const PLAIN_FIGURES: readonly Role[] = FIGURE_FIELDS.filter((field) => !namesItsUnit(field));

/** The fields that a target is sent. */
const SENT: readonly Role[] = ['id', 'input', 'messages', 'context', 'tags'];

/** A row's values sorted by what they are for. */
export interface Sorted {
  values: { [Key in Role]?: unknown };
  /** Labels that have a column each. */
  labels?: [id: string, value: unknown][];
  vars?: Fields;
  references?: Fields;
}

/** Which column holds what, in the rows that have one set of column names. */
export interface ColumnMap {
  names: string[];
  /** Where each role and each label is written. */
  roles: [Role, string[]][];
  labels: [id: string, path: string[]][];
  vars: [name: string, column: string][];
  /** Variables that are figures instead in the rows where they hold one. */
  figures: [Role, column: string][];
  /** Columns that checks may read, and a target may not. */
  references: [name: string, column: string][];
  /** Nested values that a target may not see, although it is sent the rest of their column. */
  withheld: string[][];
  /** Whether the variables are several columns that nobody chose for the target. */
  unchosen: boolean;
  /** Two columns that claim one role. */
  clash?: [string, string];
  /** Whether DeepEval's own export wrote the row, joining each list of passages with "|". */
  joinsPassages: boolean;
  deepEval: boolean;
}

/** What decides how the columns of a suite's cases, outputs or calibration are read. */
export interface Layout {
  columns: Columns;
  /** The label that a column holds, by the column's loose name. */
  labels: ReadonlyMap<string, string>;
  /** Whether a target makes the outputs, or made them. It may take all it needs from a case's variables. */
  outputsElsewhere: boolean;
}

/** Maps a row's column names to a case's fields: by the suite's `columns`, and otherwise by name. */
export function mapColumns({ fields, table }: Row, { columns, labels, outputsElsewhere }: Layout): ColumnMap {
  const names = Object.keys(fields);
  const loose = names.map(looseName);
  const map: ColumnMap = {
    names,
    roles: [],
    labels: [],
    vars: [],
    figures: [],
    references: [],
    withheld: [],
    unchosen: false,
    joinsPassages: loose.includes('retrievalcontext') && (table !== undefined || loose.includes('sourcefile')),
    deepEval: loose.some((name) => /^(actualoutput|expectedout|retrievalcontext)/.test(name)),
  };
  const labelledHere = names.includes(LABELLED_HERE);
  const taken = labelledHere ? new Set([LABELLED_HERE]) : mapChosen(map, columns);
  const chosenVars = map.vars.length;
  const nested = [...map.roles.filter(([role]) => !SENT.includes(role)), ...map.labels];
  if (outputsElsewhere) map.withheld = nested.map(([, path]) => path).filter((path) => path.length > 1);
  const free = names.filter((name) => !taken.has(name));
  const has = (role: Role): boolean => map.roles.some(([other]) => other === role);
  const chosen = new Set<Role>(map.roles.map(([role]) => role));
  if (chosen.has('context')) chosen.add('retrieved');
  const references = referenceColumns(free);

  for (const name of free.filter((name) => !references.all.includes(name))) {
    const role = ROLES.get(looseName(name));
    const rival = map.roles.find(([other]) => other === role)?.[1][0];
    const label = LABEL_COLUMN.exec(name)?.[1] ?? labels.get(looseName(name));
    const perhaps = role && PLAIN_FIGURES.includes(role);
    if (perhaps && !chosen.has(role) && !outputsElsewhere) map.figures.push([role, name]);
    if (role && !perhaps && !chosen.has(role) && (role === name || !names.includes(role) || role === 'output')) {
      if (rival) map.clash = [rival, name];
      else map.roles.push([role, [name]]);
    } else if (!role && label) map.labels.push([label, [name]]);
    else if (role !== name || perhaps) map.vars.push([name, name]);
  }
  const reference = has('expected') ? undefined : references.whole[0];
  if (reference) map.roles.push(['expected', [reference]]);
  map.references = references.all.map((name) => [name, name]);
  for (const [role, name] of borrowedColumns(free, has, outputsElsewhere)) {
    map.roles.push([role, [name]]);
    // A template may still call the input or the context by the file's name for it.
    if (role !== 'input' && role !== 'context') map.vars = map.vars.filter(([, column]) => column !== name);
  }
  const others = map.vars.slice(chosenVars).filter(([name]) => name !== 'vars');
  if (columns.vars && !labelledHere) {
    map.references.push(...others);
    map.vars = map.vars.filter((variable) => !others.includes(variable));
  } else map.unchosen = others.length > 1;
  for (const key of table ? (['vars', 'references'] as const) : [])
    map[key] = map[key].flatMap((pair) => withPlainName(pair, names, columns.input));
  return map;
}

/** Applies the suite's `columns`, and returns the names that they use up. */
function mapChosen(map: ColumnMap, columns: Columns): Set<string> {
  const taken = new Set<string>();
  for (const { role, label, column } of mappingsIn(columns)) {
    const path = pathOf(column, map.names);
    if (!path) continue;
    if (path.length === 1) taken.add(String(path[0]));
    if (label === undefined) map.roles.push([role, path]);
    else map.labels.push([label, path]);
    if (role === 'input' && path.length === 1) map.vars.push([column, String(path[0])]);
  }
  for (const column of columns.vars ?? []) {
    const [name, inner] = pathOf(column, map.names) ?? [];
    if (name === undefined || inner !== undefined) continue;
    taken.add(name);
    map.vars.push([column, name]);
  }
  return taken;
}

/** A table's column `Home Town` is also the variable `home_town`. */
function withPlainName([name, column]: [string, string], names: readonly string[], input?: string): [string, string][] {
  const plain = name.toLowerCase().replace(/\s+/g, '_');
  const spellings = plain === name || name === input || names.includes(plain) ? [name] : [name, plain];
  return spellings.map((spelling) => [spelling, column]);
}

/** Where a role is written in the rows of a map. */
export function pathFor({ roles }: ColumnMap, wanted: unknown): string[] | undefined {
  return roles.find(([role]) => role === wanted)?.[1];
}

/** A copy of a value without what is at `path`. */
function without(value: unknown, [key, ...rest]: readonly string[]): unknown {
  const inner = cellValue(value);
  if (typeof inner !== 'object' || inner === null) return value;
  const kept = Object.entries(inner).flatMap(([name, part]) =>
    name !== key ? [[name, part]] : rest.length > 0 ? [[name, without(part, rest)]] : [],
  );
  return Array.isArray(inner) ? kept.map(([, part]) => part) : Object.fromEntries(kept);
}

/** What a row has at a path, which may lead into a cell, less the `withheld` values inside it. */
function readPath(fields: Fields, path: readonly string[], withheld: readonly string[][] = []): unknown {
  let value: unknown = fields;
  for (const key of path) value = valueAt(cellValue(value), [key]);
  for (const inner of withheld) {
    if (path.every((key, depth) => key === inner[depth])) value = without(value, inner.slice(path.length));
  }
  return value;
}

export function sortRow({ fields }: Row, map: ColumnMap): Sorted {
  const sorted: Sorted = { values: {} };
  let { vars } = map;
  for (const [role, path] of map.roles) {
    // A message goes whole, since what was left of it would be in no known form.
    const withheld = role === 'messages' ? map.withheld.map((inner) => inner.slice(0, path.length + 1)) : map.withheld;
    sorted.values[role] = readPath(fields, path, SENT.includes(role) ? withheld : undefined) ?? undefined;
  }
  for (const [role, name] of map.figures) {
    if (!isFigure(role, fields[name])) continue;
    sorted.values[role] = fields[name];
    vars = vars.filter(([, column]) => column !== name);
  }
  if (map.labels.length > 0) sorted.labels = map.labels.map(([id, path]) => [id, readPath(fields, path)]);
  if (map.references.length > 0)
    sorted.references = Object.fromEntries(map.references.map(([name, column]) => [name, fields[column]]));
  if (vars.length > 0) {
    const entries = vars.flatMap(([name, column]) => {
      const value = readPath(fields, [column], map.withheld);
      return name === 'vars' && isFields(value) ? Object.entries(value) : [[name, value]];
    });
    sorted.vars = Object.fromEntries(entries);
  }
  return sorted;
}

/** The fields whose loose names are among `names`, and the others. An empty part is undefined. */
export function splitByName(fields: Fields, names: ReadonlySet<string>): (Fields | undefined)[] {
  const groups = groupBy(Object.entries(fields), ([name]) => names.has(looseName(name)));
  return [groups.get(true), groups.get(false)].map((entries) => entries && Object.fromEntries(entries));
}
