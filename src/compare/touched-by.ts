import { isDeepStrictEqual as same } from 'node:util';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { Sides } from './pair.js';
import { sameTarget } from './version.js';

const MOST_NAMED = 20;

/** What made the target run again: the inputs that changed, or `target` for its own settings. */
export function touchedBy(suites: Sides<PreparedSuite>): string[] | undefined {
  const { base, head } = suites;
  if (!base.target || !head.target || sameTarget(suites)) return undefined;
  const [before, after] = [base.target, head.target];
  const files = head.suite.source
    .changesSince(base.suite.source)
    .filter((path) => before.watches(path) || after.watches(path));
  const settings = files.length === 0 || !same(base.suite.target, head.suite.target) ? ['target'] : [];
  return [...settings, ...files.sort().slice(0, MOST_NAMED)];
}
