import * as z from 'zod';

export interface Metric {
  unit: 'ms' | 'usd' | 'tokens' | 'score' | 'number';
  better: 'lower' | 'higher';
  /** Its name in a sentence. */
  label: string;
  /** It depends on the machine and the hour, so values are compared only within one run. */
  timed?: true;
}

/** The figures that any answer may carry, each in the field of this name. Every schema and report follows this list. */
export const METRICS = {
  latency_ms: { unit: 'ms', better: 'lower', label: 'latency', timed: true },
  cost_usd: { unit: 'usd', better: 'lower', label: 'cost' },
  tokens: { unit: 'tokens', better: 'lower', label: 'tokens' },
} as const satisfies Record<string, Metric>;

export type MetricId = keyof typeof METRICS;
export const METRIC_IDS = Object.keys(METRICS) as MetricId[];

/** An answer's figures: the built-in ones, and under `metrics` any that the application names itself. */
export type Figures = Partial<Record<MetricId, number>> & { metrics?: Record<string, number> };
export const FIGURE_FIELDS = [...METRIC_IDS, 'metrics'] as const;

/** A key of a schema for each built-in metric. */
export function metricKeys<Schema>(make: (metric: Metric) => Schema): Record<MetricId, Schema> {
  return Object.fromEntries(METRIC_IDS.map((id) => [id, make(METRICS[id])])) as Record<MetricId, Schema>;
}

/** To spread into the schema of anything that holds an answer. */
export const figureKeys = {
  ...metricKeys(({ label, unit }) => z.number().min(0).optional().describe(`The answer's ${label}, in ${unit}.`)),
  metrics: z.record(z.string(), z.number()).optional().describe('Other figures of the answer, by name.'),
};

/** Undefined when the answer has none. */
export function figuresOf(answer: Figures): Record<string, number> | undefined {
  let figures = answer.metrics;
  for (const id of METRIC_IDS) if (answer[id] !== undefined) figures = { ...figures, [id]: answer[id] };
  return figures;
}
