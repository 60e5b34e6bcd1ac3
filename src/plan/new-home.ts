// A suite has one way to measure. It can take in another's cases only if it measures them at least as strictly.

import { posix } from 'node:path';
import { isDeepStrictEqual as same } from 'node:util';
import { laxer } from '../checks/laxer.js';
import { listOf } from '../core/values.js';
import type { Suite } from '../model/suite.js';
import { filesNamedIn, inputGlobs, NO_INPUT, selectedBy } from '../repo/inputs.js';
import { matcher } from '../repo/paths.js';
import type { Sides } from '../trials/pair.js';
import { laxerSettings } from './policy.js';
import { sameContext } from './version.js';

/** Why cases of base's suite `from` cannot be compared in another, if they cannot. Both its versions apply, so either will do. */
export function whyNoHome(from: Suite, { base, head }: Sides<Suite>): string | undefined {
  if (from.file === base.file) return undefined;
  if (!same(application(from), application(base))) return 'the two suites have different targets';
  const key = laxerKey(from, base) && laxerKey(from, head);
  return key && `this suite's "${key}" is not the same or stricter`;
}

function application(suite: Suite): unknown {
  const { target, source, folder } = suite;
  // A command that names no file, such as "npm run eval", means something else in another folder.
  const place = target?.command && filesNamedIn(source, folder, target.command).length === 0 ? folder : undefined;
  return [fromRoot({ ...target, inputs: undefined }, suite), place];
}

function laxerKey(from: Suite, to: Suite): string | undefined {
  const checks = fromRoot(to.checks, to);
  const cases = from.cases.map((testCase) => ({ base: testCase, head: testCase }));
  const isLaxer = {
    rubric: from.rubric && !same(from.rubric, to.rubric),
    judge: from.judge && !same(from.judge, to.judge),
    context: from.judge && !sameContext(from, to),
    schema: from.schema && !same(from.schema.document, to.schema?.document),
    checks: fromRoot(from.checks, from).some((check) => checks.every((other) => laxer(check, other))),
    gate: laxerSettings(from.gate, to.gate, cases).length > 0,
    inputs: from.target && watchesLess(from, to),
  };
  return Object.entries(isLaxer).find(([, is]) => is)?.[0];
}

function watchesLess(from: Suite, to: Suite): boolean {
  const globsOf = ({ source, folder, target }: Suite): string[] =>
    selectedBy(inputGlobs(source, folder, listOf(target?.inputs)));
  const [watched, own] = [matcher(globsOf(to)), new Set(from.cases.map(({ at }) => at.file))];
  return from.source
    .glob(globsOf(from))
    .some((path) => to.source.entries().has(path) && !watched(path) && !own.has(path) && !NO_INPUT.test(path));
}

/** Settings with each file that they name written from the repository's root, so that suites in two folders compare. */
function fromRoot<T>(settings: T, { source, folder }: Suite): T {
  const resolved = (word: string): string => {
    const path = posix.join(folder, word);
    return source.entries().has(path) ? `/${path}` : word;
  };
  const text = JSON.stringify(settings, (_, value) =>
    typeof value === 'string' ? value.replace(/\S+/g, resolved) : value,
  );
  return text && JSON.parse(text);
}
