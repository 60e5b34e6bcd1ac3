// An added case has no base, but base's application can answer it. A critical failure that only head has there is a break.
import type { Measurement } from '../measure/measure.js';
import { failsCritically } from '../model/report.js';
import { Comparison, type Findings, type Resources } from './comparison.js';
import type { Plan } from './plan.js';
import type { Policy } from './policy.js';
import { sameTarget } from './version.js';

export function comparesAdded({ suites, matching }: Plan): boolean {
  return matching.added.length > 0 && Boolean(suites.base.target && suites.head.target) && !sameTarget(suites);
}

/** The findings, with any such breaks among them. */
export async function withAddedBreaks(
  findings: Findings,
  { plan, added }: { plan: Plan; added: readonly Measurement[] },
  policy: Policy,
  resources: Resources,
): Promise<Findings> {
  const failing = added.filter(({ result }) => failsCritically(result));
  if (failing.length === 0 || !comparesAdded(plan)) return findings;
  const cases = failing.map(({ task: { testCase } }) => ({ base: testCase, head: testCase }));
  // They were picked for failing, so only retries are evidence, and their means are none.
  const byRetries = { ...policy, minDrop: () => Number.POSITIVE_INFINITY };
  const comparison = new Comparison({ ...plan, changed: new Set(cases) }, 'head', byRetries, resources);
  await comparison.measure(cases, { sample: '' });
  const own = await comparison.weigh();
  const blockingFlips = own.evidence.blockingFlips.filter(({ critical }) => critical);
  const broke = new Set(blockingFlips.map(({ pair }) => pair.id));
  return {
    ...findings,
    evidence: { ...findings.evidence, suspects: [...findings.evidence.suspects, ...blockingFlips], blockingFlips },
    cases: [...findings.cases, ...own.cases.filter(({ id }) => broke.has(id))],
    errors: [...findings.errors, ...own.errors],
  };
}
