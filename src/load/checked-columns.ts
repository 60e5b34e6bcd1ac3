// A column that a check compares with holds the answer, whatever it is called.
import { isFields } from '../core/values.js';
import { looseName } from '../core/wording.js';
import { type Sorted, splitByName } from './layout.js';

/** The `column` of every check in a value, such as a list of checks or a rubric with decision trees. */
export function checkedColumns(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  if (isFields(value) && 'type' in value) return typeof value.column === 'string' ? [value.column] : [];
  return Object.values(value).flatMap(checkedColumns);
}

/** A row in which the `checked` variables are references, unless they are `chosen` for the target. */
export function withheldForChecks(row: Sorted, checked: readonly string[], chosen: readonly string[]): Sorted {
  if (checked.length === 0 || !row.vars) return row;
  const names = new Set(checked.flatMap((column) => [column, column.replace(/[.[].*/, '')]).map(looseName));
  for (const column of chosen) names.delete(looseName(column));
  const [withheld, vars] = splitByName(row.vars, names);
  return withheld ? { ...row, references: { ...row.references, ...withheld }, vars } : row;
}
