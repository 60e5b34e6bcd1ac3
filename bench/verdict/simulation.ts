// Simulated pull requests, put through the product's own scoring and statistical rules.
import { setImmediate } from 'node:timers/promises';
import { scoreJudgement } from '../../src/judge/score.js';
import { criterionGauges, DETERMINISTIC_PASS_RATE, PASS_RATE, SCORE } from '../../src/measure/gauges.js';
import { gateSchema } from '../../src/model/gate-schema.js';
import type { Result } from '../../src/model/report.js';
import type { Rubric } from '../../src/model/rubric-schema.js';
import { scaleOf } from '../../src/model/scale.js';
import { DEFAULT_ALPHA, designOf, strictestPolicy } from '../../src/plan/policy.js';
import { contrast } from '../../src/trials/contrast.js';
import { Pair, renewAll, type Trial } from '../../src/trials/pair.js';
import { isProven } from '../../src/trials/suspects.js';

export type Random = () => number;
/** Draws one result for one side of one case. */
export type Side = () => Result;

export interface SimulatedSuite {
  rubric: Rubric;
  cases: { base: Side; head: Side; critical?: boolean; identical?: boolean }[];
  live?: boolean;
  /** Base's first results are an earlier run's, so that its failures, and all before a drop, are measured again. */
  stored?: boolean;
  gate?: object;
}

export const OFF_SCHEMA: Result = {
  verdict: 'fail',
  stopped_at: 'schema',
  score: 0,
  reason: '',
  criteria: {},
  checks: [],
};

export function rubricOf(threshold: number, ...scales: string[]): Rubric {
  const criteria = scales.map((scale, index) => ({ id: `c${index}`, weight: 1 / scales.length, scale }));
  return { pass_threshold: threshold, criteria };
}

const known = new Map<Rubric, Map<string, Result>>();

/** Remembered, since a rubric has few outcomes and a simulation draws millions. */
export function judged(rubric: Rubric, rawScores: number[]): Result {
  const results = known.get(rubric) ?? new Map<string, Result>();
  const key = rawScores.join();
  if (!results.has(key)) known.set(rubric, results.set(key, score(rubric, rawScores)));
  return results.get(key) as Result;
}

function score(rubric: Rubric, rawScores: number[]): Result {
  const criteria = Object.fromEntries(
    rubric.criteria.map(({ id }, index) => [
      id,
      { chosen: rawScores[index] ?? 0, raw: rawScores[index] ?? 0, reason: '', method: 'chosen' as const },
    ]),
  );
  const scored = scoreJudgement(rubric, { criteria, model: 'simulated' });
  return { ...scored, stopped_at: scored.verdict === 'pass' ? null : 'judge', checks: [] };
}

export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** A judge that sees an output's quality (0 to 1) through normal noise, half of whose variance all criteria share. */
export function noisyJudge(rubric: Rubric, noise: number, random: Random): (quality: number) => Side {
  return (quality) => () => {
    const mood = normal(random);
    const scores = rubric.criteria.map(scaleOf).map(({ low, high }) => {
      const seen = quality + (noise * (mood + normal(random))) / Math.SQRT2;
      return low + Math.round(Math.min(1, Math.max(0, seen)) * (high - low));
    });
    return judged(rubric, scores);
  };
}

export interface Outcome {
  blocked: boolean;
  /** Cases broke, and passed because fixes offset them. */
  offset: boolean;
  /** A fix was confirmed. */
  fixed: boolean;
  /** Samples a case, beyond one a side. */
  extra: number;
  /** Waits for the judge, one after another. */
  rounds: number;
}

/** Counts the waits for a judge that takes equally long over every call. */
class Clock {
  rounds = 1;
  private round?: Promise<void>;

  wait(): Promise<void> {
    this.round ??= setImmediate().then(() => {
      this.round = undefined;
      this.rounds++;
    });
    return this.round;
  }
}

/** The gate's verdict on a pull request that touches these suites. */
export async function simulate(suites: SimulatedSuite[]): Promise<Outcome> {
  const outcome = { blocked: false, offset: false, fixed: false, extra: 0, rounds: 0 };
  for (const { rubric, cases, live = false, stored = false, gate = {} } of suites) {
    const clock = new Clock();
    let extra = 0;
    const pairs = cases.map(({ base, head, critical, identical }, index) => {
      const trial = (): Trial => ({ base: base(), head: { ...head(), output: 'changed' } });
      const paid = async (samples: number, made: Trial): Promise<Trial> => {
        extra += samples;
        await clock.wait();
        return made;
      };
      const first = trial();
      const original: Trial = identical ? { base: first.base, head: first.base } : { ...first, stale: stored };
      return new Pair({ id: String(index), critical, identical, live }, original, {
        retry: () => paid(2, trial()),
        renew: () => paid(1, { base: base(), head: first.head }),
      });
    });
    await renewAll(pairs.filter(({ first }) => first.base.verdict === 'fail'));
    const policy = strictestPolicy([gateSchema.parse(gate)], DEFAULT_ALPHA / suites.length);
    const criteria = criterionGauges(rubric.criteria.map(({ id }) => id));
    const { isWorse, balance, fixes } = await contrast(pairs, {
      ...designOf(policy, cases.length, { countsFixes: true, guarded: pairs.some(({ critical }) => critical) }),
      gauges: [PASS_RATE, SCORE, ...(live ? [DETERMINISTIC_PASS_RATE] : []), ...criteria],
    });
    outcome.blocked ||= isWorse;
    outcome.offset ||= !isWorse && balance?.offset === true;
    outcome.fixed ||= fixes.some(isProven);
    outcome.extra += extra / cases.length / suites.length;
    outcome.rounds = Math.max(outcome.rounds, clock.rounds);
  }
  return outcome;
}
