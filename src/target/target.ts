import { asBadSetting } from '../checks/bad-setting.js';
import type { Problem } from '../lint/problem.js';
import type { Llm } from '../llm/llm.js';
import type { Draw, Outcome } from '../llm/outcome.js';
import type { Store } from '../llm/store.js';
import type { Answer, Case, Suite } from '../suite/model.js';
import type { Environment } from './environment.js';

export interface Request {
  testCase: Case;
  draw: Draw;
}

/** The application under test, at one side's revision. */
export interface Target {
  /** Equal on base and head when the pull request did not touch the target. */
  readonly fingerprint: string;
  model?: string;
  /** One outcome for each request, in order. It never throws, and never stores a failure. */
  generate(requests: Request[]): Promise<Outcome<Answer>[]>;
}

export interface TargetOptions {
  side: 'base' | 'head';
  env: Environment;
  store: Store;
  llm: Llm;
  /** Why the repository's code must not run, if it must not. */
  untrusted?: string;
  dryRun?: boolean;
  concurrency?: number;
}

/** Validates a suite's target. Nothing is run, checked out or hashed until it is asked for. */
export async function prepareTarget(
  suite: Suite,
  options: TargetOptions,
): Promise<{ target?: Target; problems: Problem[] }> {
  const settings = suite.target;
  if (!settings) return { problems: [] };
  try {
    const make = settings.command ? (await import('./command.js')).commandTarget : (await import('./url.js')).urlTarget;
    return { target: make(suite, settings, options), problems: [] };
  } catch (error) {
    const setting = asBadSetting(error, ['inputs']);
    return { problems: [setting.problemAt(suite.locate(['target', ...setting.key]))] };
  }
}
