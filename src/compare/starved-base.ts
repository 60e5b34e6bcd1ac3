// Base runs in a temporary checkout, without the git-ignored files that may be head's build. Whether that starves it is
// settled by trying one program in two places.
import { list } from '../core/text.js';
import type { Llm } from '../llm/llm.js';
import { SCORE } from '../measure/gauges.js';
import type { Task } from '../measure/task.js';
import type { SuiteReport } from '../model/report.js';
import { seededOrder } from '../stats/random.js';
import { gatherEvidence } from './evidence.js';
import type { Sides } from './pair.js';
import type { Plan } from './plan.js';
import type { Policy } from './policy.js';
import { type CasePair, Trials } from './trials.js';

/** Enough for a slight loss in all of them to be proven. */
const MOST_TRIED = 12;

export async function starvedBase(
  { suites }: Plan,
  pairs: readonly CasePair[],
  policy: Policy,
  llm: Llm,
): Promise<SuiteReport['errors']> {
  const poor = pairs.filter(
    ({ identical, trials: [{ base, head }] }) =>
      !identical && (base.verdict !== 'pass' || (base.score ?? 0) < (head.score ?? 0)),
  );
  if (poor.length === 0) return [];
  const cases = poor.map(({ id }) => id);

  const fed = suites.base.target?.control;
  if (
    fed &&
    (await doesWorse(poor, ({ base }) => ({ base: { ...base, target: fed.target }, head: base }), policy, llm))
  ) {
    const message = `Base does worse without what git ignores here (${list(fed.withheld)}), and that may have been made from head's files. Make it in the target's "setup", so that each side has its own.`;
    return [{ title: 'base needs files that git ignores', message, cases }];
  }

  // When most cases seem fixed, base may lack something that no list of files shows. Then head would lack it there too.
  const fixed = poor.filter(({ trials: [{ base, head }] }) => base.verdict !== 'pass' && head.verdict === 'pass');
  const moved = 2 * fixed.length > pairs.length && suites.head.target?.control;
  if (
    moved &&
    (await doesWorse(fixed, ({ head }) => ({ base: head, head: { ...head, target: moved.target } }), policy, llm))
  ) {
    const message =
      'The application does worse in a temporary checkout, which is where base runs. It may read something beside the repository: name that by an absolute path, or make it in the target\'s "setup".';
    return [{ title: 'base cannot run in a temporary checkout', message, cases }];
  }
  return [];
}

/** Whether the second of two tasks is proven worse than the first, by the gate's own tests. */
async function doesWorse(
  pairs: readonly CasePair[],
  tasksOf: (tasks: Sides<Task>) => Sides<Task>,
  policy: Policy,
  llm: Llm,
): Promise<boolean> {
  const matches = seededOrder(pairs, ({ id }) => id)
    .slice(0, MOST_TRIED)
    .map(({ match }) => ({ ...match, tasks: tasksOf(match.tasks), critical: false }));
  const sampler = new Trials(llm, () => false);
  // Fresh on both sides, since these cases were picked for how they did.
  const tried = await sampler.first(matches, { sample: 'control' });
  const strict: Policy = { ...policy, flips: 'each', allowedFlips: () => 0, allowedDrop: () => 0 };
  const { drop, blockingFlips } = await gatherEvidence({ pairs: tried, gauges: [SCORE], policy: strict, sampler });
  return drop.dropped.length + blockingFlips.length > 0;
}
