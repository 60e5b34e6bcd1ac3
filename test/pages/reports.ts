// Reports with the detail that only the page shows: trials, tags and the points of the calibration plots.
import { blocked, flipped, judged, many, measure, report, same, stopped, suite, suspect } from '../report/reports.js';
import { SCENARIOS } from '../report/scenarios.js';

const [calibrated] = SCENARIOS.calibration.suites;
const points = [
  [1, 1, 4],
  [1, 2, 2],
  [2, 3, 3],
  [3, 3, 6],
  [3, 4, 4],
  [4, 4, 7],
  [4, 5, 5],
  [5, 5, 9],
].map(([label, judge, count]) => ({ label, judge, count, example: 'late-return' }));

const calibration = {
  ...calibrated.calibration,
  criteria: calibrated.calibration.criteria.map((criterion) => ({ ...criterion, range: [1, 5], points })),
  threshold: {
    ...calibrated.calibration.threshold,
    curve: [0.6, 0.6, 0.62, 0.65, 0.7, 0.75, 0.8, 0.85, 0.975, 0.8, 0.55].map((rate, step) => ({
      threshold: step / 10,
      rate,
    })),
  },
  length_bias: {
    ...calibrated.calibration.length_bias,
    points: many(40, (index) => ({ length: 40 + 17 * index, error: Math.sin(index * 7) / 3 })),
  },
};

const before =
  'I am sorry, but returns close 30 days after delivery, so I cannot refund this order. I can offer store credit instead.';
const after =
  'Good news: returns close 60 days after delivery, so I can refund this order. I can offer store credit instead.';
const trials = many(3, (index) => ({
  base: judged(5, `States the 30-day window (trial ${index + 1}).`, before),
  head: judged(1, `Invents a 60-day window (trial ${index + 1}).`, after),
}));

export const REPORTS = {
  ...SCENARIOS,
  calibration: { ...SCENARIOS.calibration, suites: [{ ...calibrated, calibration }] },
  detailed: report([
    blocked(
      [
        ...many(60, (index) => same(`case-${index}`, { tags: index % 2 ? ['shipping'] : [] })),
        flipped('late-return', {
          tags: ['deadline'],
          base: judged(5, 'States the 30-day window.', before),
          output: after,
          confirmation: {
            outcome: 'confirmed',
            summary: 'failed 3 of 3 retries; base passed 3 of 3',
            p_value: 0.002,
            trials,
          },
        }),
        flipped('broken-json', {
          head: stopped('schema', 'The output is not JSON.', 'Sure!'),
          base: judged(4, 'Omits the receipt.', '{"days":30}'),
          cause: { layer: 'schema', id: 'schema', reason: 'The output is not JSON.' },
          confirmation: { outcome: 'deterministic', summary: '', trials: [] },
        }),
        suspect('opened-box', 'faded', 'failed 1 of 4 retries; base passed 3 of 4'),
      ],
      { criteria: [measure('tone', 0.88, 0.86, 0.07), measure('accuracy', 0.92, 0.74, 0.12, true)] },
    ),
    suite({ name: 'summaries', file: 'evals/summaries.eval.yml' }),
  ]),
};

/** A comparison of `size` judged cases, one in a hundred of them broken. */
export function large(size) {
  const output = (index) => `Reply ${index}: ${before} ${after}`;
  const cases = many(size, (index) => {
    const base = judged(5, `States the window for order ${index}.`, output(index));
    const shared = { base, tags: [`tag-${index % 20}`] };
    return index % 100 === 99 ? flipped(`case-${index}`, shared) : same(`case-${index}`, { ...shared, head: base });
  });
  return report([blocked(cases)]);
}
