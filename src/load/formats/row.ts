import { withDigits } from '../../core/long-integers.js';
import type { Position } from '../../core/problem.js';
import type { Fields } from '../../core/values.js';
import type { Locate } from '../lint/scope.js';

/** One record of a case file, as written. In a table every value is text, and elsewhere a long integer is. */
export interface Row {
  fields: Fields;
  /** Set if there may be long integers: the fields with each as a `bigint`. */
  exact?: Fields;
  at: Position;
  locate: Locate;
  table?: Table;
}

export interface Table {
  /** Where its columns are named. */
  header: Position;
  /** Whether it writes 0.5 as 0,5, so that a point may group thousands. */
  decimalComma: boolean;
}

export function rowOf(fields: Fields, exact: unknown, at: Position, locate: Locate): Row {
  return exact ? { fields: withDigits(exact) as Fields, exact: exact as Fields, at, locate } : { fields, at, locate };
}
