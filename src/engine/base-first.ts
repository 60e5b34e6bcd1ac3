// What must happen to base before the two sides can be compared.
import type { BaseRecords } from '../base/records.js';
import { SCHEMAS } from '../checks/check-schema.js';
import { hasErrors } from '../core/problem.js';
import { loadSuite } from '../load/load.js';
import { makePlan, type Plan } from '../plan/plan.js';
import { tasksUnder } from '../plan/version.js';
import { hasOrFetches } from '../repo/git.js';
import type { CheckOptions } from './options.js';
import { inShard } from './shard.js';
import type { Workspace } from './workspace.js';

/** Head's `setup` may fill something that base reads. So base first answers the cases that no record has. */
export async function runBasesFirst(plans: readonly Plan[], { shard, dryRun }: CheckOptions): Promise<void> {
  if (dryRun || !plans.some(({ suites, untouched }) => !untouched && suites.head.target?.setupReaches)) return;
  const answers = plans.flatMap(({ suites, changed }) => {
    const cases = [...changed].filter(({ head }) => !shard || inShard(head.id, shard));
    const tasks = cases.map((sides) => tasksUnder('head', suites, sides).base);
    return suites.base.target?.generate(tasks.map(({ testCase }) => ({ testCase, draw: { sample: '' } }))) ?? [];
  });
  await Promise.all(answers);
}

/** For a base that cannot run, and is on record as unable to: the same plan, with the latest application that could. */
export async function withLastAbleBase(
  plan: Plan,
  records: BaseRecords,
  workspace: Workspace,
): Promise<Plan | undefined> {
  const { base, head } = plan.suites;
  const commit = records.lastAbleCommit();
  if (!commit || !hasOrFetches(workspace.source.root, commit)) return undefined;
  const { suite, problems } = await loadSuite(workspace.source.at(commit), base.suite.file, SCHEMAS);
  const target = suite && !hasErrors(problems) && (await workspace.prepare(suite, 'base', head.suite)).ready.target;
  if (!target) return undefined;
  const note = `The base branch cannot run, and its record shows that too. So this change is compared with ${commit.slice(0, 7)}, the latest commit that could.`;
  return { ...makePlan({ ...plan.proposal, base: { ...base, target } }, plan.filter), baseNote: note };
}
