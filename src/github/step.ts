import { type Event, readEvent } from './event.js';
import { type Env, type Inputs, readInputs } from './inputs.js';
import { describeJob, type Job } from './job.js';

/** All that the runner tells the Action. */
export interface Step {
  env: Env;
  inputs: Inputs;
  inputErrors: string[];
  event: Event;
  job: Job;
}

export function readStep(env: Env): Step {
  const { inputs, errors } = readInputs(env);
  return { env, inputs, inputErrors: errors, event: readEvent(env), job: describeJob(env, inputs) };
}
