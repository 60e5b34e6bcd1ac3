import { ownValue } from '../core/json.js';
import type { Gauge } from '../measure/gauges.js';
import { METRICS, type Metric } from '../model/metric.js';
import type { Result } from '../model/report.js';

export type MetricGauge = Metric & Pick<Gauge, 'id' | 'read'>;

/** Cost, latency, tokens and an application's own figures: each that any of these results has. */
export function metricGauges(results: Iterable<Result>): MetricGauge[] {
  const ids = new Set<string>();
  for (const { metrics } of results) for (const id in metrics) ids.add(id);
  return [...ids].map((id) => {
    const metric = ownValue<Metric>(METRICS, id) ?? { unit: 'number', better: 'lower', label: id };
    return { id, ...metric, read: ({ metrics }) => metrics?.[id] };
  });
}
