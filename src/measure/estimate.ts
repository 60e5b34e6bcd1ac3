import type { Llm } from '../llm/llm.js';
import { type Measurement, measure } from './measure.js';

/**
 * A dry run gets no outputs from a target, and so would count nothing for judging them.
 * This asks the judge, which only counts in a dry run, about a stand-in for each.
 */
export async function estimateJudging(measurements: readonly Measurement[], llm: Llm): Promise<void> {
  const requests = measurements.flatMap(({ task, result }) => {
    const { testCase, target, rubric } = task;
    if (!target || !rubric || result.stopped_at !== 'output') return [];
    const standIn = { ...testCase, output: testCase.expected ?? testCase.input };
    const passAll: typeof task.inspector = {
      inspect: async (cases) => cases.map(() => ({ stoppedAt: null, reason: '', checks: [] })),
      masker: () => undefined,
      holds: async () => ({ pass: true, reason: '' }),
    };
    return [
      {
        task: { ...task, testCase: standIn, target: undefined, inspector: passAll },
        draw: { sample: target.fingerprint },
      },
    ];
  });
  await measure(requests, llm);
}
