import { messageOf, RunError, UsageError } from '../core/errors.js';
import type { Env } from '../core/secrets.js';
import { type Event, readEvent } from './event.js';
import { type Inputs, readInputs } from './inputs.js';
import { describeJob, type Job } from './job.js';

/** All that the runner tells the Action. */
export interface Step {
  env: Env;
  inputs: Inputs;
  event: Event;
  job: Job;
  /** For GitHub's API. */
  token?: string;
  /** Why the gate cannot run. The rest is still enough to report that. */
  error?: Error;
}

export function readStep(env: Env): Step {
  const { inputs, errors } = readInputs(env);
  const step = { env, inputs, job: describeJob(env, inputs), token: inputs['github-token'] ?? env.GITHUB_TOKEN };
  try {
    const error = errors.length > 0 ? new UsageError(errors.join(' ')) : undefined;
    return { ...step, event: readEvent(env, env.GITHUB_EVENT_PATH), error };
  } catch (cause) {
    const error = new RunError(`The event in GITHUB_EVENT_PATH cannot be read (${messageOf(cause)}). Re-run the job.`);
    return { ...step, event: readEvent(env), error };
  }
}
