// What an edit to the suite does to base's own outputs.
import { isDeepStrictEqual as same } from 'node:util';
import type { Measurement } from '../measure/measure.js';
import type { Plan } from '../plan/plan.js';
import type { CasePair } from '../trials/measured.js';
import { type Loosening, loosening } from './loosening.js';

/** One output of base, scored before and after the edit. */
export interface Effect {
  pair: CasePair;
  was: Measurement;
  is: Measurement;
}

/** `before` is base's outputs as base's version of the suite scores them, for the cases that are edited. */
export function editEffects({ edited }: Plan, pairs: readonly CasePair[], before: readonly Measurement[]): Effect[] {
  const old = new Map(before.map((measured) => [measured.answered.id, measured]));
  return pairs.flatMap((pair) => {
    const [{ cases }, is] = [pair.match, pair.measured.base];
    const was = edited.has(cases) ? old.get(cases.base.id) : is;
    return was && was.result.verdict !== 'error' && is.result.verdict !== 'error' ? { pair, was, is } : [];
  });
}

export function isNowFailing({ was, is }: Effect): boolean {
  return was.result.verdict === 'pass' && is.result.verdict === 'fail';
}

/** A case that fails cannot break. One new `expected` may be a goal, but when they fail half of a suite, it is blind. */
export function unmetExpectations(effects: readonly Effect[]): Loosening[] {
  const passed = effects.filter(({ was }) => was.result.verdict === 'pass');
  const unmet = passed.filter(isNowFailing).filter(({ pair }) => {
    const { base, head } = pair.match.cases;
    return (
      pair.measured.head.result.verdict !== 'pass' &&
      same(base.input, head.input) &&
      !same(base.expected, head.expected)
    );
  });
  if (unmet.length < 2 || 2 * unmet.length < passed.length) return [];
  const message = `New "expected" values fail ${unmet.length} of the ${passed.length} cases that passed, so those could not be seen to break. The first reason: ${unmet[0]?.is.result.reason}`;
  return [loosening('most expected answers are no longer met', message, 'expected')];
}
