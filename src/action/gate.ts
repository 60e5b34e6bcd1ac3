import * as core from '@actions/core';
import { check, merge } from '../engine/pipeline.js';
import { EXIT_CODES, type Report } from '../model/report.js';
import { failedReport } from '../model/report-parts.js';
import { failsStep } from './annotations.js';
import { storeCacheFor, storeFolder } from './cache.js';
import type { StickyComment } from './comment.js';
import { basicCredential } from './history.js';
import { pipelineEnv, secretsOf } from './inputs.js';
import { log, progressLog } from './log.js';
import type { Plan } from './plan.js';
import { publish } from './publish.js';
import type { Step } from './step.js';

export async function gate(step: Step, plan: Promise<Plan>): Promise<number> {
  const { env, inputs, event } = step;
  core.saveState('started', 'true');
  for (const secret of secretsOf(env, inputs)) core.setSecret(secret);
  if (inputs['github-token']) core.setSecret(basicCredential(inputs['github-token']));

  const comment = openComment(step);
  // Its failure becomes a warning when there is something to post.
  comment.catch(() => {});
  const cache = storeCacheFor(step);
  const report = await plan
    .then((planned) => runPipeline(step, planned, cache && (() => cache.restore())))
    .catch((error) => failedReport('check', error));
  // Reviewers know the pull request's own commit, not the test merge that GitHub made of it.
  if (report.commits && report.commits.head === event.sha)
    report.commits.head = event.pullRequest?.headSha ?? event.sha;
  await Promise.all([publish(report, step, comment), cache?.save()]);
  return failsStep(report, inputs['on-error']) ? EXIT_CODES[report.status] : 0;
}

async function runPipeline(step: Step, plan: Plan, restoreStore?: () => Promise<void>): Promise<Report> {
  const options = {
    ...plan.options,
    cwd: plan.cwd,
    env: pipelineEnv(step.env, step.inputs),
    cacheDir: storeFolder(step.job),
    restoreStore,
    onProgress: progressLog(),
  };
  return plan.shardFiles ? merge(plan.shardFiles, options) : check(options);
}

async function openComment({ env, inputs, job, event }: Step): Promise<StickyComment | undefined> {
  const { pullRequest } = event;
  if (!pullRequest?.number || inputs.shard || inputs.comment === 'never') return undefined;
  const token = inputs['github-token'] ?? env.GITHUB_TOKEN;
  if (!token) {
    log.write('There is no github-token, so no comment is posted.\n');
    return undefined;
  }
  const { StickyComment } = await import('./comment.js');
  const pull = { ...pullRequest, number: pullRequest.number };
  return new StickyComment(job, pull, { token, graphqlUrl: env.GITHUB_GRAPHQL_URL || undefined });
}
