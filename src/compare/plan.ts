import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { Matching } from './match.js';
import { usesJudge } from './summary.js';
import type { Waivers } from './waivers.js';

/** What the pull request does to one suite, known before anything is paid for. */
export interface Plan {
  head: PreparedSuite;
  /** Missing on a first run. */
  base?: PreparedSuite;
  matching: Matching;
  waivers: Waivers;
  /** Nothing that is measured has changed, so no call is needed. */
  untouched: boolean;
  /** The rubric or judge is edited, and there are labels to measure both versions against. */
  recalibrates: boolean;
}

export function mayPay({ base, head }: Pick<Plan, 'base' | 'head'>): boolean {
  return usesJudge(head.suite) || head.target !== undefined || base?.target !== undefined;
}
