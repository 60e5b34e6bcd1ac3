import { asBadSetting } from '../checks/bad-setting.js';
import type { Problem } from '../lint/problem.js';
import { ProblemList, Scope } from '../lint/scope.js';
import type { Llm } from '../llm/llm.js';
import type { Draw, Outcome } from '../llm/outcome.js';
import type { Store } from '../llm/store.js';
import type { Answer, Case, Suite } from '../suite/model.js';
import type { Environment } from './environment.js';
import type { TargetSettings } from './target-schema.js';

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

type Maker = (suite: Suite, settings: TargetSettings, options: TargetOptions, scope: Scope) => Target | undefined;

async function makerOf({ command, prompt }: TargetSettings): Promise<Maker> {
  if (command) return (await import('./command.js')).commandTarget;
  return prompt ? (await import('./prompt.js')).promptTarget : (await import('./url.js')).urlTarget;
}

/** Validates a suite's target. Nothing is run, checked out or hashed until it is asked for. */
export async function prepareTarget(
  suite: Suite,
  options: TargetOptions,
): Promise<{ target?: Target; problems: Problem[] }> {
  const settings = suite.target;
  if (!settings) return { problems: [] };
  const problems = new ProblemList();
  const scope = new Scope(problems, suite.locate, ['target']);
  try {
    const make = await makerOf(settings);
    const target = make(suite, settings, options, scope);
    return { target: problems.errors > 0 ? undefined : target, problems: problems.sorted() };
  } catch (error) {
    const setting = asBadSetting(error, ['inputs']);
    return { problems: [...problems.sorted(), setting.problemAt(suite.locate(['target', ...setting.key]))] };
  }
}
