// Numbers as spreadsheets write them.
import { isFields } from '../core/values.js';
import { quote } from '../core/wording.js';
import { METRIC_IDS, METRICS, type MetricId } from '../model/metric.js';
import { cellValue } from './cells.js';
import type { Table } from './formats/row.js';
import type { Scope } from './lint/scope.js';

/** A cell that holds no value. */
export const NOTHING = /^(|-|n\/?a|null|none|nan)$/i;
const DECIMAL = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;

/** The number that a cell spells, or else the cell. */
export function numberOf(written: string): number | string {
  const digits = written.normalize('NFKC').replace(/(?<=\d) (?=\d{3})| ?%$/g, '');
  return DECIMAL.test(digits) ? Number(digits.replace(',', '.')) : written;
}

/** A name that ends in its unit can mean nothing but the metric. */
export function namesItsUnit(field: string): boolean {
  return METRIC_IDS.some((id) => id === field && id.endsWith(`_${METRICS[id].unit}`));
}

/** Whether a value is plainly what a built-in metric or `metrics` holds. */
export function isFigure(field: string, written: unknown): boolean {
  if (field !== 'metrics')
    return typeof written !== 'object' && /^\d[\d\s.,]*(e\+?\d+|tokens)?$/i.test(String(written));
  const value = cellValue(written);
  return isFields(value) && Object.values(value).every((each) => typeof each === 'number');
}

/** A metric from text, which may have its unit beside it. */
export function metricOf(id: MetricId, written: string, table: Table | undefined, scope: Scope): unknown {
  const { unit } = METRICS[id];
  const signed = unit === 'usd' ? written.trim().replace(/^\$/, '') : written.trim();
  const text = signed.toLowerCase().endsWith(unit) ? signed.slice(0, -unit.length).trim() : signed;
  if (NOTHING.test(text)) return undefined;
  if (!(table?.decimalComma ? /^[1-9]\d{0,2}[.,]\d{3}$/ : /^[1-9]\d{0,2},\d{3}$/).test(text)) return numberOf(text);
  const readings = `${text.replace(/[.,]/, '')} or ${Number(text.replace(',', '.'))}`;
  const fix = 'Write numbers without a thousands separator, and with more or fewer than three decimals.';
  scope.at(id).report('invalid-value', `"${id}" is ${quote(written)}, which could mean ${readings}`, fix);
  return undefined;
}
