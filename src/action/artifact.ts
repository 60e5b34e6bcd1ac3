import { basename, dirname } from 'node:path';
import type { Env } from '../core/secrets.js';
import type { Job } from './job.js';
import { attempt } from './log.js';

/** The artifact library refuses GitHub Enterprise Server, which it tells by these names. */
export function hasArtifactService(env: Env, job: Job): boolean {
  const hosted = /^github\.com$|\.ghe\.com$|\.localhost$/.test(new URL(job.serverUrl).hostname);
  return hosted && Boolean(env.ACTIONS_RESULTS_URL && env.ACTIONS_RUNTIME_TOKEN);
}

/** Not zipped, so that a click opens it in the browser. The artifact takes the file's name. */
export function uploadPage(file: string): Promise<void> {
  return attempt('The HTML report was not uploaded', async () => {
    const { default: client } = await import('@actions/artifact');
    await client.uploadArtifact(basename(file), [file], dirname(file), { skipArchive: true });
  });
}
