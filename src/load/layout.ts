import { type Fields, isFields, valueAt } from '../core/values.js';
import { looseName } from '../core/wording.js';
import { CASE_FIELDS, type CaseField, type Columns } from '../model/suite-schema.js';
import type { Row } from './formats/rows.js';

/** DeepEval's names, and other spellings that can mean only one thing. */
const OTHER_NAMES: Record<string, Role> = {
  actualoutput: 'output',
  expectedoutput: 'expected',
  expectedoutcome: 'expected',
  toolscalled: 'tool_calls',
  turns: 'messages',
  retrievalcontext: 'retrieved',
  caseid: 'id',
};
const ROLES = new Map<string, Role>([
  ...Object.entries(OTHER_NAMES),
  ...CASE_FIELDS.map((f) => [looseName(f), f] as const),
]);
const LABEL_COLUMN = /^labels?\s*[.:]\s*(.+)$/i;

/** What a column holds. Retrieved passages join the case's `context`. */
export type Role = CaseField | 'retrieved';

/** A row's values sorted by what they are for. */
export interface Sorted {
  values: { [Key in Role]?: unknown };
  /** Labels that have a column each. */
  labels?: [id: string, value: unknown][];
  vars?: Fields;
}

/** Which column holds what, in the rows that have one set of column names. */
export interface Plan {
  /** Where each role and each label is written. */
  roles: [Role, string[]][];
  labels: [id: string, path: string[]][];
  vars: [name: string, column: string][];
  /** Two columns that claim one role. */
  clash?: [string, string];
  /** DeepEval joins passages with "|". */
  deepEval: boolean;
}

/** Maps a file's column names to a case's fields: by the suite's `columns`, and otherwise by name. */
export class Layout {
  private readonly plans = new Map<string, Plan>();
  private readonly mapped: { role: CaseField; label?: string; column: string }[];
  private readonly found = new Set<string>();

  /** `label_tone` is a label if `labelIds` has `tone`. In `calibration` files, so is a bare `tone`. */
  constructor(
    columns: Columns | undefined,
    private readonly labelIds: readonly string[],
    private readonly kind: 'cases' | 'calibration',
  ) {
    this.mapped = CASE_FIELDS.flatMap((role) => {
      const column = columns?.[role];
      if (typeof column === 'string') return [{ role, column }];
      return Object.entries(column ?? {}).map(([label, column]) => ({ role, label, column }));
    });
  }

  readonly knows = (name: string): boolean =>
    ROLES.has(looseName(name)) || this.mapped.some(({ column }) => looseName(column) === looseName(name));

  /** The entries of `columns` that no row has had so far. */
  unused(): { role: CaseField; label?: string; column: string }[] {
    return this.mapped.filter(({ column }) => !this.found.has(column));
  }

  /** Every column name that has been seen. */
  seen(): string[] {
    return [...new Set([...this.plans.keys()].flatMap((names) => names.slice(1).split('\0')))];
  }

  plan(row: Row): Plan {
    const names = Object.keys(row.fields);
    const table = row.delimiter !== undefined;
    const key = `${Number(table)}${names.join('\0')}`;
    let plan = this.plans.get(key);
    if (!plan) {
      plan = this.makePlan(names, table);
      this.plans.set(key, plan);
    }
    return plan;
  }

  private makePlan(names: readonly string[], table: boolean): Plan {
    const deepEval = names.some((name) => /^(actualoutput|expectedout|retrievalcontext)/.test(looseName(name)));
    const plan: Plan = { roles: [], labels: [], vars: [], deepEval };
    const taken = new Set<string>();
    for (const { role, label, column } of this.mapped) {
      const path = pathOf(column, names);
      if (!path) continue;
      this.found.add(column);
      if (path.length === 1) taken.add(String(path[0]));
      if (label === undefined) plan.roles.push([role, path]);
      else plan.labels.push([label, path]);
      // A template may still call the input by the file's name for it.
      if (role === 'input' && path.length === 1) plan.vars.push([column, String(path[0])]);
    }
    const chosen = new Set<Role>(plan.roles.map(([role]) => role));
    if (chosen.has('context')) chosen.add('retrieved');
    for (const name of names.filter((name) => !taken.has(name))) {
      const role = ROLES.get(looseName(name));
      const rival = plan.roles.find(([other]) => other === role)?.[1][0];
      const label = LABEL_COLUMN.exec(name)?.[1] ?? this.labelNamed(name);
      if (role && !chosen.has(role) && (role === name || !names.includes(role) || role === 'output')) {
        if (rival) plan.clash = [rival, name];
        else plan.roles.push([role, [name]]);
      } else if (!role && label) plan.labels.push([label, [name]]);
      else if (role !== name) {
        plan.vars.push([name, name]);
        const plain = name.toLowerCase().replace(/\s+/g, '_');
        if (table && !names.includes(plain)) plan.vars.push([plain, name]);
      }
    }
    return plan;
  }

  private labelNamed(name: string): string | undefined {
    const prefixes = this.kind === 'calibration' ? ['', 'label', 'labels', 'human'] : ['label', 'labels'];
    return this.labelIds.find((id) => prefixes.some((prefix) => prefix + looseName(id) === looseName(name)));
  }
}

/** A column by its name in any case, or a nested value by its dotted path. */
function pathOf(column: string, names: readonly string[]): string[] | undefined {
  const name = names.includes(column) ? column : names.find((name) => looseName(name) === looseName(column));
  if (name !== undefined) return [name];
  const path = column.split('.');
  return names.includes(path[0] ?? '') ? path : undefined;
}

export function sortRow({ fields }: Row, plan: Plan): Sorted {
  const sorted: Sorted = { values: {} };
  for (const [role, path] of plan.roles) sorted.values[role] = valueAt(fields, path) ?? undefined;
  if (plan.labels.length > 0) sorted.labels = plan.labels.map(([id, path]) => [id, valueAt(fields, path)]);
  if (plan.vars.length > 0) {
    const entries = plan.vars.flatMap(([name, column]) => {
      const value = fields[column];
      return name === 'vars' && isFields(value) ? Object.entries(value) : [[name, value]];
    });
    sorted.vars = Object.fromEntries(entries);
  }
  return sorted;
}
