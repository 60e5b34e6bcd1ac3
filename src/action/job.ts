import { tmpdir } from 'node:os';
import { digest } from '../core/hash.js';
import type { Env } from '../core/secrets.js';
import type { Inputs } from './inputs.js';

/** Run id, run number and attempt. Of two runs, the one that sorts later saw the later commit. */
export type RunOrder = [number, number, number];

/** This step's place on GitHub. */
export interface Job {
  /** The same in every run of this step, and different for every other step that could share the pull request. */
  key: string;
  /** The same for any step, in any workflow, that runs the same cases. */
  workKey: string;
  order: RunOrder;
  repository: string;
  serverUrl: string;
  apiUrl: string;
  graphqlUrl: string;
  runUrl: string;
  temp: string;
}

export function describeJob(env: Env, inputs: Inputs): Job {
  const workKey = digest(inputs.suites, inputs['working-directory'], inputs.shard).slice(0, 12);
  const step = [env.GITHUB_WORKFLOW, env.GITHUB_JOB, inputs.matrix, inputs.tags, inputs.base, workKey];
  const serverUrl = (env.GITHUB_SERVER_URL ?? 'https://github.com').replace(/\/$/, '');
  const apiUrl = (env.GITHUB_API_URL ?? 'https://api.github.com').replace(/\/$/, '');
  const repository = env.GITHUB_REPOSITORY ?? '';
  return {
    key: digest(inputs['comment-key'] ?? step).slice(0, 12),
    workKey,
    order: [Number(env.GITHUB_RUN_ID) || 0, Number(env.GITHUB_RUN_NUMBER) || 0, Number(env.GITHUB_RUN_ATTEMPT) || 1],
    repository,
    serverUrl,
    apiUrl,
    graphqlUrl: env.GITHUB_GRAPHQL_URL || `${apiUrl.replace(/\/v3$/, '')}/graphql`,
    runUrl: `${serverUrl}/${repository}/actions/runs/${env.GITHUB_RUN_ID}`,
    temp: env.RUNNER_TEMP ?? tmpdir(),
  };
}
