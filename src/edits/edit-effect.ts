// What an edit to the suite does to base's own outputs.
import { isDeepStrictEqual as same } from 'node:util';
import type { Measurement } from '../measure/measure.js';
import type { Result } from '../model/report.js';
import type { Case } from '../model/suite.js';
import type { Plan } from '../plan/plan.js';
import type { CasePair } from '../trials/measured.js';
import type { Sides } from '../trials/pair.js';
import { type Loosening, loosening } from './loosening.js';

/** One output of base, scored before and after the edit. */
export interface Effect {
  cases: Sides<Case>;
  was: Result;
  is: Result;
}

/** `before` is base's outputs as base's version of the suite scores them, for the cases that are edited. */
export function editEffects({ edited }: Plan, pairs: readonly CasePair[], before: readonly Measurement[]): Effect[] {
  const old = new Map(before.map(({ answered, result }) => [answered.id, result]));
  return pairs.flatMap(({ match: { cases }, measured }) => {
    const is = measured.base.result;
    const was = edited.has(cases) ? old.get(cases.base.id) : is;
    return was && was.verdict !== 'error' && is.verdict !== 'error' ? { cases, was, is } : [];
  });
}

export function isNowFailing({ was, is }: Effect): boolean {
  return was.verdict === 'pass' && is.verdict === 'fail';
}

/** A case that fails cannot break. One new `expected` may be a goal, but when they fail half of a suite, it is blind. */
export function unmetExpectations(plan: Plan, pairs: readonly CasePair[], before: readonly Measurement[]): Loosening[] {
  if (plan.edited.size < 2) return [];
  const passed = editEffects(plan, pairs, before).filter(({ was }) => was.verdict === 'pass');
  const met = new Set(
    pairs.flatMap(({ match, measured }) => (measured.head.result.verdict === 'pass' ? match.cases : [])),
  );
  const unmet = passed
    .filter(({ cases }) => {
      const { base, head } = cases;
      return !met.has(cases) && same(base.input, head.input) && !same(base.expected, head.expected);
    })
    .filter(isNowFailing);
  if (unmet.length < 2 || 2 * unmet.length < passed.length) return [];
  const message = `New "expected" values fail ${unmet.length} of the ${passed.length} cases that passed, so those could not be seen to break. The first reason: ${unmet[0]?.is.reason}`;
  return [loosening('most expected answers are no longer met', message, 'expected')];
}
