import { asBadSetting } from '../core/bad-setting.js';
import type { Draw, Outcome } from '../core/outcome.js';
import type { Problem } from '../core/problem.js';
import type { Llm } from '../llm/llm.js';
import { ProblemList, Scope } from '../load/lint/scope.js';
import type { Answer, Case, Suite } from '../model/suite.js';
import type { TargetSettings } from '../model/target-schema.js';
import type { Environment } from '../process/environment.js';
import type { Store } from '../store/store.js';

export interface Request {
  testCase: Case;
  draw: Draw;
}

/** The application under test, at one side's revision. */
export interface Target {
  /** Equal on base and head when the pull request did not touch the target. */
  readonly fingerprint: string;
  model?: string;
  /** One promise for each request, settled as its answer arrives. None rejects, and no failure is stored. */
  generate(requests: Request[]): Promise<Outcome<Answer>>[];
  /** The files that its outputs depend on, each with an id of its content. Equal ids on two sides mean equal files. */
  inputFiles?(): ReadonlyMap<string, string>;
  /** Whether a change to a file at this path, which need not exist yet, would change the fingerprint. */
  watches?(path: string): boolean;
  /** On base: why running it in this job would not show what the base branch really does, with the remedy. */
  readonly unsound?: string;
  /**
   * On base, once its first outputs are made: a git-ignored file that it needs may have been built from head's files,
   * with the remedy. A case that fails on both sides may then be head's doing.
   */
  readonly doubt?: string;
}

export interface TargetOptions {
  side: 'base' | 'head';
  /** On base: head's version of the suite, whose `setup` a base with none may borrow. */
  head?: Suite;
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
