// An added case has no base, but base's application can answer it. A critical failure that only head has there is a break.
import type { BaseRecords } from '../base/records.js';
import type { Llm } from '../llm/llm.js';
import type { Measurement } from '../measure/measure.js';
import { failsCritically } from '../model/report.js';
import type { Plan } from '../plan/plan.js';
import type { Policy } from '../plan/policy.js';
import { sameTarget } from '../plan/version.js';
import { type Comparison, compare } from './comparison.js';
import { firstTrials } from './first-trials.js';

export function comparesAdded({ suites, matching }: Plan): boolean {
  return matching.added.length > 0 && Boolean(suites.base.target && suites.head.target) && !sameTarget(suites);
}

/** Undefined where no added case fails critically. */
export async function onAddedCases(
  plan: Plan,
  added: readonly Measurement[],
  policy: Policy,
  { llm, records }: { llm: Llm; records: BaseRecords },
): Promise<Comparison | undefined> {
  const failing = added.filter(({ result }) => failsCritically(result));
  if (failing.length === 0 || !comparesAdded(plan)) return undefined;
  const cases = failing.map(({ task: { testCase } }) => ({ base: testCase, head: testCase }));
  const own = { ...plan, changed: new Set(cases) };
  // They were picked for failing, so only retries are evidence, and their means are none.
  const byRetries = { ...policy, minDrop: () => Number.POSITIVE_INFINITY };
  const first = await firstTrials(own, byRetries, llm, { version: 'head', cases, draw: { sample: '' } });
  const comparison = await compare(own, first, byRetries, records);
  const blockingFlips = comparison.contrast.blockingFlips.filter(({ critical }) => critical);
  const broke = new Set(blockingFlips.map(({ pair }) => pair.id));
  return {
    ...comparison,
    contrast: { ...comparison.contrast, isWorse: broke.size > 0, suspects: blockingFlips, blockingFlips },
    cases: comparison.cases.filter(({ id }) => broke.has(id)),
  };
}
