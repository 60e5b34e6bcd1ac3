import * as core from '@actions/core';
import { secretsIn } from '../core/secrets.js';
import { EXIT_CODES } from '../model/report.js';
import { failedReport } from '../model/report-parts.js';
import { failsStep } from './annotations.js';
import { storeCacheFor } from './cache.js';
import type { StickyComment } from './comment.js';
import { log } from './log.js';
import { explainMissingSecrets } from './no-key.js';
import type { PreparedRun } from './prepare.js';
import { publish } from './publish.js';
import { basicCredential } from './remote.js';
import { run } from './run.js';
import type { Step } from './step.js';

export async function gate(step: Step, prepared: Promise<PreparedRun>): Promise<number> {
  const { env, inputs, event } = step;
  core.saveState('started', 'true');
  for (const secret of secretsIn(env, 'report').keys()) core.setSecret(secret);
  if (inputs['github-token']) core.setSecret(basicCredential(inputs['github-token']));

  const comment = openComment(step);
  // Its failure becomes a warning when there is something to post.
  comment.catch(() => {});
  const cache = storeCacheFor(step);
  const report = await prepared
    .then((ready) => run(step, ready, cache))
    .catch((error) => failedReport(event.name === 'schedule' ? 'monitor' : 'check', error));
  // Reviewers know the pull request's own commit, not the test merge that GitHub made of it.
  if (report.commits && report.commits.head === event.sha)
    report.commits.head = event.pullRequest?.headSha ?? event.sha;
  explainMissingSecrets(report, event);
  await Promise.all([publish(report, step, comment), cache?.save()]);
  return failsStep(report, inputs['on-error']) ? EXIT_CODES[report.status] : 0;
}

async function openComment({ env, inputs, job, event, token }: Step): Promise<StickyComment | undefined> {
  const { pullRequest } = event;
  if (!pullRequest?.number || inputs.shard || inputs.comment === 'never') return undefined;
  if (!token) {
    log.write('There is no github-token, so no comment is posted.\n');
    return undefined;
  }
  const { StickyComment } = await import('./comment.js');
  return new StickyComment(job, { ...pullRequest, number: pullRequest.number }, token, env);
}
