import type { CheckOptions } from '../engine/options.js';
import { findBase } from './base.js';
import { findCheckout } from './checkout.js';
import type { Event } from './event.js';
import { History } from './history.js';
import { findShards } from './shards.js';
import type { Step } from './step.js';

/** What to ask of the pipeline, with the base commit fetched. */
export interface Plan {
  cwd: string;
  options: CheckOptions;
  shardFiles?: string[];
}

const WARMING = ['push', 'workflow_dispatch', 'schedule'];

export function warmsStore(event: Event): boolean {
  return WARMING.includes(event.name);
}

export async function makePlan({ env, inputs, event, job, fault }: Step): Promise<Plan> {
  if (fault) throw fault;
  const workspace = env.GITHUB_WORKSPACE ?? process.cwd();
  const { cwd, suites } = findCheckout(workspace, inputs, event);
  const history = new History(cwd, {
    env,
    serverUrl: job.serverUrl,
    token: inputs['github-token'],
    repository: job.repository,
    headRepository: event.pullRequest?.headRepository,
  });
  const options: CheckOptions = {
    suites,
    tags: inputs.tags.length > 0 ? inputs.tags : undefined,
    concurrency: inputs.concurrency,
    budget: inputs.budget,
    shard: inputs.shard,
    warm: warmsStore(event),
    untrusted: event.privileged ? untrustedBecause(event) : undefined,
    noKeyAdvice: noKeyAdvice(event),
  };
  if (inputs.merge.length === 0) {
    return { cwd, options: { ...options, baseCommit: (await findBase(history, event, inputs.base)) ?? null } };
  }
  const { files, base } = findShards(inputs.merge, [workspace, cwd]);
  if (base) await history.obtain(base);
  return { cwd, options, shardFiles: files };
}

function untrustedBecause({ name }: Event): string {
  return `A ${name} run holds the repository's secrets, so it never runs a pull request's commands, custom checks or URL targets. Run this suite on pull_request.`;
}

function noKeyAdvice({ pullRequest }: Event): string {
  if (pullRequest?.outsider === 'dependabot') {
    return 'Dependabot runs get only Dependabot secrets. A maintainer should add the key, under the same name, in Settings > Secrets and variables > Dependabot.';
  }
  if (pullRequest?.outsider === 'fork') {
    const { number, headSha = 'HEAD' } = pullRequest;
    const route = `git fetch origin pull/${number}/head && git push origin ${headSha}:refs/heads/rubric-gate/pr-${number}`;
    return `A pull request from a fork gets no secrets. A maintainer should review this commit, then push it to this repository and open a pull request from that branch: ${route}`;
  }
  return 'Pass the key from a repository secret in the input judge-api-key (target-api-key for a prompt target).';
}
