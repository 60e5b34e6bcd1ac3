import { METRIC_IDS, METRICS, type Metric, type MetricId } from '../../model/metric.js';
import type { AnswerView } from '../answer-view.js';
import { amount, type Definition, defineCheck } from '../definition.js';
import { lower } from '../strictness.js';

const WORDING: Partial<Record<Metric['unit'], { verb: string; write(value: number): string }>> = {
  ms: { verb: 'took', write: (value) => `${value} ms` },
  usd: { verb: 'cost', write: (value) => `$${value}` },
};

/** Each metric has a check named after it, such as `{ type: latency, max_ms: 2000 }`. */
function budget(metric: MetricId): Definition {
  const { label, unit } = METRICS[metric];
  const key = `max_${unit}`;
  const { verb, write } = WORDING[unit] ?? { verb: 'used', write: (value: number): string => `${value} ${unit}` };
  const spent = ({ testCase }: AnswerView): string => `${verb} ${write(testCase[metric] ?? 0)}`;
  return defineCheck(label, {
    description: `The answer's \`${metric}\` is within a budget.`,
    keys: { [key]: amount.describe(`The budget, in ${unit}.`) },
    asStrict: { [key]: lower() },
    measured: true,
    test: ({ [key]: limit = 0 }) => ({
      found: spent,
      lacks: (testCase) => (testCase[metric] === undefined ? `"${metric}"` : undefined),
      mismatch: (answer) =>
        (answer.testCase[metric] ?? 0) > limit ? `${spent(answer)}, over the budget of ${write(limit)}` : undefined,
    }),
  });
}

export const BUDGET_CHECKS = METRIC_IDS.map(budget);
