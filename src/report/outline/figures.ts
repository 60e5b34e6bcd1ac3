import { count } from '../../core/text.js';
import type { Measure, Usage } from '../../model/report.js';

export type Format = (value: number) => string;

export const decimal: Format = (value) => {
  const text = value.toFixed(2);
  return text === '-0.00' ? '0.00' : text.replace('-', '−');
};

/** Never rounds to 0% or 100%: one failure in 20,000 cases is not "all". */
export const percent: Format = (value) => {
  const size = Math.abs(value) * 100;
  const rounded = Number(size.toFixed(1));
  const shown = size > 1e-9 && size < 100 - 1e-9 ? Math.min(99.9, Math.max(0.1, rounded)) : rounded;
  return `${value < 0 && shown ? '−' : ''}${shown}%`;
};

/** A score on its criterion's own scale: "4", "4.4". */
export const rawScore: Format = (value) => String(Number(value.toFixed(1)));

export function signed(value: number, format: Format = decimal): string {
  const size = format(Math.abs(value));
  return /[1-9]/.test(size) ? `${value < 0 ? '−' : '+'}${size}` : size;
}

/** "0.92 → 0.74", or the one value when there is no other or they read the same. */
export function movement(base: number | null | undefined, head: number, format: Format = decimal): string {
  return base == null || format(base) === format(head) ? format(head) : `${format(base)} → ${format(head)}`;
}

export function withInterval(value: number | null, interval: readonly [number, number] | null, format: Format): string {
  if (value === null) return 'undefined';
  return interval && interval[0] !== interval[1]
    ? `${format(value)} (${format(interval[0])} to ${format(interval[1])})`
    : format(value);
}

export const WITHIN_NOISE = 'Within noise';

/** What a change amounts to. Only the comparison calls one a regression. */
export function reading({ regressed, waived, delta, interval }: Measure): string {
  if (waived !== undefined) return 'Waived';
  if (regressed) return 'Regressed';
  if (delta === null) return '';
  if (delta === 0 && interval?.[0] === interval?.[1]) return 'Unchanged';
  if (interval && interval[0] > 0) return 'Higher';
  return interval && interval[1] < 0 ? 'Lower, not proven' : WITHIN_NOISE;
}

function cost(dollars: number | null): string {
  if (dollars === null) return 'cost unknown';
  if (dollars > 0 && dollars < 0.0001) return 'under $0.0001';
  return `$${dollars.toFixed(dollars > 0 && dollars < 0.1 ? 4 : 2)}`;
}

export function usageText({ calls, input_tokens, output_tokens, cost_usd }: Usage): string {
  if (calls === 0) return 'no model calls';
  return `${count(calls, 'call')}, ${count(input_tokens + output_tokens, 'token')}, ${cost(cost_usd)}`;
}
