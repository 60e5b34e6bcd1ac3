import { valueAt } from '../core/values.js';
import { cellValue } from '../load/cells.js';
import type { Case } from '../model/suite.js';

/** The value in a column that a check names. A dot leads into a nested one, and a cell may spell a list as text. */
export function columnOf({ vars, references, expected }: Case, column: string): unknown {
  const found = [vars, references, { expected }].map(
    (fields) => valueAt(fields, [column]) ?? valueAt(fields, column.split('.')),
  );
  return cellValue(found.find((value) => value != null));
}
