import { count, grouped } from '../../core/text.js';
import type { Metric } from '../../model/metric.js';
import type { Measure, MetricMeasure, Usage } from '../../model/report.js';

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

export const wholePercent: Format = (value) => `${grouped(Math.round(value * 100))}%`;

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

/** Three significant digits, and never fewer than the whole number has. */
const amount: Format = (value) =>
  Math.abs(value) < 100 ? String(Number(value.toPrecision(3))) : grouped(Math.round(value));

function dollars(value: number): string {
  const places = value > 0 && value < 0.1 ? Math.min(8, Math.max(4, 1 - Math.floor(Math.log10(value)))) : 2;
  return `$${value.toFixed(places)}`;
}

export const UNITS: Record<Metric['unit'], Format> = {
  ms: (value) => (value < 1000 ? `${amount(value)} ms` : `${amount(value / 1000)} s`),
  usd: dollars,
  tokens: amount,
  score: decimal,
  number: amount,
};

/** An unproven change smaller than this, as a score or as a share of a metric, is called noise. */
const SLIGHT = 0.05;

/** What a change amounts to. Only the comparison calls one a regression or an improvement. */
export function reading(measure: Measure & Partial<MetricMeasure>): string {
  const { regressed, improved, waived, delta, interval, moved, relative, unit } = measure;
  if (waived !== undefined) return 'Waived';
  if (regressed) return 'Regressed';
  if (improved) return 'Proven better';
  if (delta === null) return '';
  if (delta === 0 && interval?.[0] === interval?.[1]) return 'Unchanged';
  const way = delta < 0 ? 'Lower' : 'Higher';
  if (moved) return way;
  if (relative !== undefined && unit !== 'score' && Math.abs(relative) < SLIGHT) return 'About the same';
  if (interval && interval[0] > 0) return way;
  const spansZero = interval !== null && interval[0] <= 0 && interval[1] >= 0;
  return delta === 0 || (spansZero && Math.abs(relative ?? delta) < SLIGHT) ? 'Within noise' : `${way}, not proven`;
}

function cost(value: number | null): string {
  if (value === null) return 'cost unknown';
  return value > 0 && value < 0.0001 ? 'under $0.0001' : dollars(value);
}

/** "52 calls, 31,200 tokens, $0.14 (the target's part: 40 calls in 20 runs, $0.13)". */
export function usageText({ calls, input_tokens, output_tokens, cost_usd, target }: Usage): string {
  if (calls === 0 && !cost_usd && !target?.cost_usd) {
    const none = target?.requests === 0 ? 'no model calls' : 'no judge calls';
    return target?.calls ? `${count(target.calls, 'run')} of the target, ${none}` : 'no model calls';
  }
  const tokens = input_tokens + output_tokens;
  const total = [calls && count(calls, 'call'), tokens && count(tokens, 'token'), cost(cost_usd)];
  // An unknown cost is said once.
  const targetCost = !target || (target.cost_usd === null && cost_usd === null) ? '' : `, ${cost(target.cost_usd)}`;
  const requests = target?.requests === undefined ? '' : `${count(target.requests, 'call')} in `;
  const part = target ? ` (the target's part: ${requests}${count(target.calls, 'run')}${targetCost})` : '';
  return total.filter(Boolean).join(', ') + part;
}

/** "it would cost $2.60 to $83.20, retries included. The first trials would take …" */
export function estimateText(estimate: Usage): string {
  const { cost_usd: least, longest, most } = estimate;
  const ifLong =
    longest &&
    `, or ${count(longest.calls, 'call')}, ${cost(longest.cost_usd)} if every conversation runs to its last turn`;
  const first = `would take ${usageText(estimate)}${ifLong ?? ''}`;
  if (most?.cost_usd)
    return `it would cost ${cost(least)} to ${cost(most.cost_usd)}, retries included. The first trials ${first}`;
  return most?.calls ? `it ${first}, and up to ${count(most.calls, 'call')} with retries` : `it ${first}`;
}
