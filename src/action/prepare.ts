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
  options: CheckOptions;
  shardFiles?: string[];
}

export async function prepareRun({ env, inputs, event, job, error }: Step): Promise<PreparedRun> {
  if (error) throw error;
  const workspace = env.GITHUB_WORKSPACE ?? process.cwd();
  const { cwd, suites } = findCheckout(workspace, inputs, event);
  const headRepository = event.pullRequest?.headRepository;
  const commits = new Commits(new Remote(cwd, { ...job, env, token: inputs['github-token'], headRepository }));
  const options: CheckOptions = {
    suites,
    tags: inputs.tags.length > 0 ? inputs.tags : undefined,
    concurrency: inputs.concurrency,
    budget: inputs.budget,
    allCases: inputs['all-cases'],
    serviceTier: event.warmsStore && inputs['service-tier'] === 'flex' ? 'flex' : undefined,
    shard: inputs.shard,
    warm: event.warmsStore,
    untrusted: event.privileged
      ? `A ${event.name} run holds the repository's secrets, so it never runs a pull request's code or calls its URL targets. Run this suite on pull_request.`
      : undefined,
    noKeyAdvice: noKeyAdvice(event),
  };
  if (inputs.merge.length > 0) {
    const { files, base } = findShards(inputs.merge, [workspace, cwd]);
    if (base) await commits.obtain(base);
    return { cwd, options, shardFiles: files };
  }
  const base = await findBase(commits, event, inputs.base);
  const fresh = event.name === 'workflow_dispatch' && event.onDefaultBranch && (!base || base === commits.head);
  return { cwd, options: { ...options, baseCommit: fresh ? null : (base ?? null), fresh } };
}
