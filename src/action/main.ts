import type { Env } from '../core/secrets.js';
import { prepareRun } from './prepare.js';
import { readStep } from './step.js';

/** Runs the Action, or its post step, and gives the exit code. */
export async function main(env: Env): Promise<number> {
  const step = readStep(env);
  if (env.STATE_started) {
    if (env.STATE_unsaved) await (await import('./cache.js')).storeCacheFor(step)?.save();
    return 0;
  }
  // Most of the Action loads while git fetches the base commit.
  const prepared = prepareRun(step);
  // Its failure becomes a report, once the code for that is here.
  prepared.catch(() => {});
  const { gate } = await import('./gate.js');
  return gate(step, prepared);
}
