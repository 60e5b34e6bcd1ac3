// Base's results usually come from the store. They stand only while fresh ones bear them out.

import type { Result } from '../model/report.js';
import { marginOfError, Z } from '../stats/interval.js';
import { mean, reaches, TOLERANCE } from '../stats/numbers.js';
import { seededOrder } from '../stats/random.js';
import { hasError, type Sampler } from '../trials/pair.js';
import { sameOutput } from './offset.js';
import { type CasePair, isLive, judgedApart, type Match, type Trials } from './trials.js';

/** Stored judgements to try again. Up to half are chosen from below the top score, where a kinder judge would show. */
const SPOT_CHECKS = 8;
/** They are chosen from among this many cases, in a seeded order, before head has answered. */
const SPOT_POOL = 64;
/** A mistaken doubt only costs calls, so any one-way move of this size raises one. */
const LEAST_MOVE = 0.03;

/** The pairs whose base was judged by an earlier run. */
export function judgedEarlier(pairs: readonly CasePair[]): CasePair[] {
  return pairs.filter((pair) => pair.stored && !hasError(pair) && judgedApart(pair.first));
}

function spotChecks(stale: readonly CasePair[]): CasePair[] {
  const ordered = seededOrder(stale, ({ id }) => id).slice(0, SPOT_POOL);
  const having = (test: (result: Result) => boolean): CasePair[] =>
    ordered.filter(({ first, stored = first.base }) => test(stored.result));
  // Failures are judged again anyway, so they cost nothing here.
  const low = new Set([...having(({ verdict }) => verdict === 'fail'), ...having(({ score }) => score !== 1)]);
  return [...new Set([...[...low].slice(0, SPOT_CHECKS / 2), ...ordered])].slice(0, SPOT_CHECKS);
}

/** Starts, beside the first round, what the store alone shows to be coming: spot checks, and base's old failures. */
export async function startSpotChecks(matches: readonly Match[], trials: Trials): Promise<{ done: Promise<unknown> }> {
  const paid = matches.filter((match) => !match.identical && (match.tasks.head.rubric || isLive(match)));
  const pool = seededOrder(paid, ({ cases }) => cases.head.id).slice(0, SPOT_POOL);
  const known = (await trials.first(pool, { sample: '', storedOnly: true })).filter(
    ({ first }) => first.head.failure?.failure === 'not_stored',
  );
  const stale = known.filter(({ live, first }) => !live && first.base.judgement);
  return {
    done: Promise.all([
      trials.judgeAgain(spotChecks(stale)),
      trials.measureAgain(known.filter((pair) => !pair.live && mayRecover(pair))),
    ]),
  };
}

/** Whether the judge now scores base's stored outputs differently, in either direction. */
export async function hasJudgeMoved(stale: readonly CasePair[], trials: Trials): Promise<boolean> {
  const sample = spotChecks(stale);
  const stored = sample.map((pair) => pair.stored);
  const fresh = await trials.judgeAgain(sample);
  // What cannot be judged again is not borne out, and replacing it will report why.
  if (fresh.some(({ judgement }, index) => judgement?.model !== stored[index]?.judgement?.model)) return true;
  const judged = (result?: Result): number => mean(Object.values(result?.criteria ?? {}).map(({ score }) => score));
  const moves = fresh.map(({ result }, index) => judged(result) - judged(stored[index]?.result));
  // Where the sample is all there is, using it costs nothing.
  return (sample.length === stale.length && isOneWay(moves)) || isMove(moves);
}

/** Whether base's target now does better than the store says, as it may when a provider improves. That would hide a drop. */
export async function hasBaseRisen(pairs: readonly CasePair[], trials: Trials): Promise<boolean> {
  const couldRise = pairs.filter(
    (pair) => pair.trials[0].apart && !hasError(pair) && !sameOutput(pair.trials[0]) && hasRoom(pair.trials[0].base),
  );
  const sample = seededOrder(couldRise, ({ id }) => id).slice(0, SPOT_CHECKS);
  const heads = sample.map(({ first }) => first.head.result);
  // The stored scores were picked for being low, so head's are the fair ones to set the fresh ones beside.
  const fresh = await trials.measureAgain(sample);
  const leads = fresh.flatMap(({ result, failure }, index) => (failure ? [] : level(result) - level(heads[index])));
  return mean(leads) > 0 && isMove(leads);
}

/** The mean of all that is scored, whatever its weight. */
function level(result?: Result): number {
  const { criteria = {}, checks = [], score } = result ?? {};
  const scores = [...Object.values(criteria), ...checks].flatMap((part) => part.score ?? []);
  return scores.length > 0 ? mean(scores) : (score ?? 0);
}

function hasRoom(result: Result): boolean {
  return result.verdict === 'pass' && level(result) !== 1;
}

function isOneWay(moves: readonly number[]): boolean {
  const moved = moves.filter((one) => Math.abs(one) > TOLERANCE);
  return moved.length >= Math.min(2, moves.length) && moved.every((one) => one * mean(moves) > 0);
}

function isMove(moves: readonly number[]): boolean {
  const size = Math.abs(mean(moves));
  return reaches(size, LEAST_MOVE) && (isOneWay(moves) || size > marginOfError(moves, Z[0.995]));
}

/** A stored failure cannot be seen to break. It may have been bad luck, or the judge or provider may have changed. */
export function renewFailures(pairs: readonly CasePair[], sampler: Sampler): Promise<void> {
  return sampler.renew(pairs.filter(mayRecover));
}

function mayRecover({ live, first: { base, head } }: CasePair): boolean {
  return (!live || !head.failure) && base.result.verdict === 'fail' && (live || base.result.stopped_at === 'judge');
}
