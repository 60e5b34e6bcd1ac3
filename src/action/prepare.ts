import { UsageError } from '../core/errors.js';
import type { CheckOptions } from '../index.js';
import { findBase } from './base.js';
import { findCheckout } from './checkout.js';
import { Commits } from './commits.js';
import { noKeyAdvice } from './no-key.js';
import { Remote } from './remote.js';
import { findShards } from './shards.js';
import type { Step } from './step.js';

/** What to ask of the library, with the base commit fetched. */
export interface PreparedRun {
  cwd: string;
  commits: Commits;
  options: CheckOptions;
  /** It is `monitor` that runs, and not the gate. */
  monitors: boolean;
  shardFiles?: string[];
}

export async function prepareRun({ env, inputs, event, job, error }: Step): Promise<PreparedRun> {
  if (error) throw error;
  if (inputs['history-branch'] && inputs['history-branch'] === event.defaultBranch) {
    throw new UsageError(
      'The input history-branch names the default branch. Name a new one, such as rubric-gate-history.',
    );
  }
  const workspace = env.GITHUB_WORKSPACE ?? process.cwd();
  const { cwd, suites } = findCheckout(workspace, inputs, event);
  const headRepository = event.pullRequest?.headRepository;
  const commits = new Commits(new Remote(cwd, { ...job, env, token: inputs['github-token'], headRepository }));
  const options: CheckOptions = {
    suites,
    tags: inputs.tags.length > 0 ? inputs.tags : undefined,
    concurrency: inputs.concurrency,
    budget: inputs.budget,
    // A record needs every case.
    allCases: inputs['all-cases'] || (event.warmsStore && event.onDefaultBranch),
    serviceTier: event.warmsStore && inputs['service-tier'] === 'flex' ? 'flex' : undefined,
    shard: inputs.shard,
    warm: event.warmsStore,
    untrusted: event.privileged
      ? `A ${event.name} run holds the repository's secrets, so it never runs a pull request's code or calls its URL targets. Run this suite on pull_request.`
      : undefined,
    noKeyAdvice: noKeyAdvice(event),
  };
  const prepared = { cwd, commits, options, monitors: false };
  const merges = inputs.merge.length > 0;
  const base = merges ? undefined : await findBase(commits, event, inputs.base);
  // On the default branch, with no change to compare, what is left to ask is how things stand now.
  const standsAlone = event.onDefaultBranch && (!base || base === commits.head);
  const fresh = standsAlone && event.name === 'workflow_dispatch';
  if (inputs.accept && !fresh) {
    throw new UsageError(
      'The input accept works only in a manual run of the default branch. Start one, or leave it out.',
    );
  }
  if (!inputs.shard && (inputs.accept || (standsAlone && event.name === 'schedule')))
    return { ...prepared, monitors: true };
  if (merges) {
    const shards = findShards(inputs.merge, [workspace, cwd]);
    if (shards.base) await commits.obtain(shards.base);
    return { ...prepared, shardFiles: shards.files };
  }
  return { ...prepared, options: { ...options, baseCommit: fresh ? null : (base ?? null), fresh } };
}
