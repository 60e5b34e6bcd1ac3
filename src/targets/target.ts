import { asBadSetting, BadSetting } from '../core/bad-setting.js';
import type { KeyPath, Problem } from '../core/problem.js';
import { ProblemList, Scope } from '../load/lint/scope.js';
import type { Suite } from '../model/suite.js';
import { type Candidate, candidateSettings, type TargetSettings, targetSchema } from '../model/target-schema.js';

import type { Context, Target, TargetOptions } from './types.js';

export { TargetRuntime } from './runtime.js';
export type { Target, TargetOptions } from './types.js';

export interface PreparedTarget {
  target?: Target;
  problems: Problem[];
}

type Maker = (suite: Suite, settings: TargetSettings, context: Context, scope: Scope) => Target | undefined;

async function makerOf({ prompt, url_env }: TargetSettings): Promise<Maker> {
  if (prompt) return (await import('./prompt.js')).promptTarget;
  return url_env ? (await import('./url.js')).urlTarget : (await import('./program.js')).programTarget;
}

async function prepare(
  suite: Suite,
  key: KeyPath,
  settings: TargetSettings,
  context: Context,
): Promise<PreparedTarget> {
  const problems = new ProblemList();
  try {
    const make = await makerOf(settings);
    const target = make(suite, settings, context, new Scope(problems, suite.locate, key));
    return { target: problems.errors > 0 ? undefined : target, problems: problems.sorted() };
  } catch (error) {
    const setting = asBadSetting(error, [settings.function ? 'function' : 'inputs']);
    return { problems: [...problems.sorted(), setting.problemAt(suite.locate([...key, ...setting.key]))] };
  }
}

/** Validates a suite's target. Nothing is run, checked out or hashed until it is asked for. */
export async function prepareTarget(suite: Suite, options: TargetOptions): Promise<PreparedTarget> {
  if (!suite.target) return { problems: [] };
  const { head, runtime } = options;
  if (head) runtime.base = suite.source;
  return prepare(suite, ['target'], suite.target, { ...options, name: head?.name ?? suite.name });
}

/** The suite's target with a candidate's keys in place of its own. It shares the store with the gate. */
export async function prepareCandidate(
  suite: Suite,
  name: string,
  candidate: Candidate,
  options: Omit<TargetOptions, 'side' | 'head'>,
): Promise<PreparedTarget> {
  const key = ['candidates', name];
  const { endpoint } = candidate;
  const settings = candidateSettings(suite.target, candidate);
  const issues: { message: string; path: PropertyKey[] }[] = targetSchema.safeParse(settings).error?.issues ?? [];
  if (endpoint && !settings.prompt) issues.push({ message: 'only a "prompt" target has one', path: ['endpoint'] });
  const fix = "A candidate's keys replace those of the suite's target. Together they must make a whole target.";
  const problems = issues.map(({ message, path }) =>
    new BadSetting('invalid-value', message, fix).problemAt(suite.locate([...key, ...path.map(String)])),
  );
  if (problems.length > 0) return { problems };

  return prepare(suite, key, settings, { ...options, side: 'head', name: `${suite.name}/${name}`, endpoint });
}
