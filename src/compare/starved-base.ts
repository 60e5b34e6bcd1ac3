// Base runs without the git-ignored files that may be head's build. Whether it needs them is settled by trying.
import { list } from '../core/text.js';
import type { Llm } from '../llm/llm.js';
import { SCORE } from '../measure/gauges.js';
import type { SuiteReport } from '../model/report.js';
import { seededOrder } from '../stats/random.js';
import { gatherEvidence } from './evidence.js';
import type { Plan } from './plan.js';
import type { Policy } from './policy.js';
import { type CasePair, Trials } from './trials.js';

/** Enough for a slight loss in all of them to be proven. */
const MOST_TRIED = 12;

/** No verdict, if base does better with those files than without on the cases where it did badly. */
export async function starvedBase(
  { suites }: Plan,
  pairs: readonly CasePair[],
  policy: Policy,
  llm: Llm,
): Promise<SuiteReport['errors']> {
  const control = suites.base.target?.control;
  if (!control) return [];
  const poor = pairs.filter(
    ({ identical, trials: [{ base, head }] }) =>
      !identical && (base.verdict !== 'pass' || (base.score ?? 0) < (head.score ?? 0)),
  );
  const matches = seededOrder(poor, ({ id }) => id)
    .slice(0, MOST_TRIED)
    .map(({ match: { cases, tasks } }) => ({
      cases: { base: cases.base, head: cases.base },
      tasks: { base: { ...tasks.base, target: control.target }, head: tasks.base },
      identical: false,
      critical: false,
    }));
  const sampler = new Trials(llm, () => false);
  // Fresh on both sides, since these cases were picked for having done badly.
  const tried = await sampler.first(matches, { sample: 'control' });
  const strict: Policy = { ...policy, flips: 'each', allowedFlips: () => 0, allowedDrop: () => 0 };
  const { drop, blockingFlips } = await gatherEvidence({ pairs: tried, gauges: [SCORE], policy: strict, sampler });
  if (drop.dropped.length + blockingFlips.length === 0) return [];
  const message = `Base does worse without what git ignores here (${list(control.withheld)}), and that may have been made from head's files. Make it in the target's "setup", so that each side has its own.`;
  return [{ title: 'base needs files that git ignores', message, cases: poor.map(({ id }) => id) }];
}
