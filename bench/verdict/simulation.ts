// Simulated pull requests, put through the product's own scoring and statistical rules.
import { setImmediate } from 'node:timers/promises';
import { gatherEvidence } from '../../src/compare/evidence.js';
import { DEFAULT_ALPHA, strictestPolicy } from '../../src/compare/policy.js';
import { scoreJudgement } from '../../src/judge/score.js';
import { criterionGauges, DETERMINISTIC_PASS_RATE, PASS_RATE, SCORE } from '../../src/measure/gauges.js';
import { gateSchema } from '../../src/model/gate-schema.js';
import type { Result } from '../../src/model/report.js';
import type { Rubric } from '../../src/model/rubric-schema.js';
import { scaleOf } from '../../src/model/scale.js';
import { mean } from '../../src/stats/numbers.js';
import type { Pair, Sampler, Trial } from '../../src/trials/pair.js';

export type Random = () => number;
/** Draws one result for one side of one case. */
export type Side = () => Result;

export interface SimulatedSuite {
  rubric: Rubric;
  cases: { base: Side; head: Side; critical?: boolean; identical?: boolean }[];
  live?: boolean;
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
      { chosen: rawScores[index] ?? 0, raw: rawScores[index] ?? 0, reason: '' },
    ]),
  );
  const scored = scoreJudgement(rubric, { criteria, model: 'simulated', method: 'chosen' });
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
  /** Samples a case, beyond one a side. */
  extra: number;
  /** Waits for the judge, one after another. */
  rounds: number;
}

/** Draws trials a round at a time, as a judge that takes equally long over every call would. */
function simulatedSampler(trial: (id: string) => Trial): Sampler & { rounds: number } {
  let round: Promise<void> | undefined;
  const nextRound = async (): Promise<void> => {
    await setImmediate();
    round = undefined;
    sampler.rounds++;
  };
  const sampler = {
    rounds: 1,
    renew: async () => {},
    extend: (pairs: readonly Pair[], trials: number) =>
      pairs.map(async (pair) => {
        if (pair.trials.length >= trials) return;
        round ??= nextRound();
        await round;
        while (pair.trials.length < trials) pair.trials.push(trial(pair.id));
      }),
  };
  return sampler;
}

/** The gate's verdict on a pull request that touches these suites. */
export async function simulate(suites: SimulatedSuite[]): Promise<Outcome> {
  const outcome = { blocked: false, offset: false, extra: 0, rounds: 0 };
  for (const { rubric, cases, live = false, gate = {} } of suites) {
    const trial = (id: string): Trial => {
      const { base, head } = cases[Number(id)] as SimulatedSuite['cases'][number];
      return { base: base(), head: { ...head(), output: 'changed' } };
    };
    const pairs = cases.map(({ critical = false, identical = false }, index): Pair => {
      const first = trial(String(index));
      const trials: Pair['trials'] = [identical ? { base: first.base, head: first.base } : first];
      return { id: String(index), critical, identical, live, stale: false, trials };
    });
    const sampler = simulatedSampler(trial);
    const { drop, blockingFlips, balance } = await gatherEvidence({
      pairs,
      sampler,
      gauges: [
        PASS_RATE,
        SCORE,
        ...(live ? [DETERMINISTIC_PASS_RATE] : []),
        ...criterionGauges(rubric.criteria.map(({ id }) => id)),
      ],
      policy: strictestPolicy([gateSchema.parse(gate)], DEFAULT_ALPHA / suites.length),
      guarded: pairs.some(({ critical }) => critical),
    });
    const blocked = drop.dropped.length > 0 || blockingFlips.length > 0;
    outcome.blocked ||= blocked;
    outcome.offset ||= !blocked && balance?.offset === true;
    outcome.extra += mean(pairs.map(({ trials }) => 2 * (trials.length - 1))) / suites.length;
    outcome.rounds = Math.max(outcome.rounds, sampler.rounds);
  }
  return outcome;
}
