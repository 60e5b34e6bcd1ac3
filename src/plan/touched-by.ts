// Why a suite's target ran.
import { posix } from 'node:path';
import { isDeepStrictEqual as same } from 'node:util';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { Sides } from '../trials/pair.js';
import { sameTarget } from './version.js';

const MOST_NAMED = 20;
const MOST_EXPLAINED = 3;

/** The changed files that count although `inputs` does not list them, each with the reason. */
function unlistedChanges({ base, head }: Sides<PreparedSuite>): Map<string, string> {
  const [before, after] = [base.target?.unlistedInputs?.(), head.target?.unlistedInputs?.()];
  const changed = new Set(head.suite.source.changesSince(base.suite.source));
  const differs = (path: string): boolean => changed.has(path) && before?.get(path)?.id !== after?.get(path)?.id;
  return new Map(
    [...(before ?? []), ...(after ?? [])].flatMap(([path, { reason }]) => (differs(path) ? [[path, reason]] : [])),
  );
}

/** The inputs that changed, or `target` for its own settings. */
export function touchedBy(suites: Sides<PreparedSuite>): string[] | undefined {
  const { base, head } = suites;
  if (!base.target || !head.target || sameTarget(suites)) return undefined;
  const unlisted = unlistedChanges(suites);
  const files = head.suite.source
    .changesSince(base.suite.source)
    .filter((path) => base.target?.watches(path) || head.target?.watches(path) || unlisted.has(path));
  const settings = files.length === 0 || !same(base.suite.target, head.suite.target) ? ['target'] : [];
  return [...settings, ...files.sort().slice(0, MOST_NAMED)];
}

/** Someone who wrote `inputs` expects a change outside them to cost nothing. */
export function unlistedInputNotes(suites: Sides<PreparedSuite>): string[] {
  return [...unlistedChanges(suites)].slice(0, MOST_EXPLAINED).map(([path, reason]) => {
    const line = JSON.stringify(`!${posix.relative(suites.head.suite.folder, path)}`);
    return `${path} is outside \`inputs\`, but the target ran because ${reason}. If it cannot affect the outputs, add \`${line}\` to \`inputs\`.`;
  });
}
