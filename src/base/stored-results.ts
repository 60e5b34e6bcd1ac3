// Base's results usually come from the store. They stand only while fresh ones bear them out.
import type { Measurement } from '../measure/measure.js';
import type { Result } from '../model/report.js';
import { marginOfError, Z } from '../stats/interval.js';
import { mean, reaches, TOLERANCE } from '../stats/numbers.js';
import { seededOrder } from '../stats/random.js';
import { type CasePair, isLive, judgedApart, type Match, retryDraw, type TrialMaker } from '../trials/measured.js';
import { failedToMeasure, hasError, renewAll, sameOutput } from '../trials/pair.js';

/** Stored results to make again. Up to half of the judgements are from below the top score, where a kinder judge would show. */
const SPOT_CHECKS = 8;
/** They are chosen from among this many cases, in a seeded order. */
const SPOT_POOL = 64;
/** A mistaken suspicion only costs calls, so any one-way move of this size raises one. */
const LEAST_MOVE = 0.03;

/** What the fresh results showed. */
export interface Refreshed {
  /** The judge scores base's stored outputs differently now. These are its new judgements of them all. */
  rejudged?: ReadonlyMap<CasePair, Measurement>;
  /** Base's target does better than the store says, as it may when a provider improves. */
  baseRose: boolean;
}

function rejudging({ match, original }: CasePair): Pick<Measurement, 'draw' | 'judgeDraw'> {
  return { draw: { sample: '' }, judgeDraw: retryDraw(match, 0, original.measured) };
}

function judgeAgain(pairs: readonly CasePair[], maker: TrialMaker): Promise<Measurement[]> {
  return Promise.all(pairs.map((pair) => maker.measure({ task: pair.match.tasks.base, ...rejudging(pair) })));
}

function spotChecks(stale: readonly CasePair[]): CasePair[] {
  const ordered = seededOrder(stale, ({ id }) => id).slice(0, SPOT_POOL);
  const having = (test: (result: Result) => boolean): CasePair[] =>
    ordered.filter(({ original }) => test(original.base));
  // Failures are judged again anyway, so they cost nothing here.
  const low = new Set([...having(({ verdict }) => verdict === 'fail'), ...having(({ score }) => score !== 1)]);
  return [...new Set([...[...low].slice(0, SPOT_CHECKS / 2), ...ordered])].slice(0, SPOT_CHECKS);
}

/** A stored failure cannot be seen to break. It may have been bad luck, or the judge or provider may have changed. */
function mayRecover({ live, first: { base } }: CasePair): boolean {
  return base.verdict === 'fail' && (live || base.stopped_at === 'judge');
}

/** For saved outputs, the store alone shows which judgements `refresh` will want. They go out with the first round. */
export async function rejudgeWithFirstRound(matches: readonly Match[], maker: TrialMaker): Promise<void> {
  const judged = matches.filter((match) => !match.identical && match.tasks.head.rubric && !isLive(match));
  const pool = seededOrder(judged, ({ cases }) => cases.head.id).slice(0, SPOT_POOL);
  const stale = (await maker.first(pool, { sample: '', storedOnly: true })).filter(
    ({ measured: { base, head } }) => base.judgement && head.failure?.failure === 'not_stored',
  );
  await judgeAgain([...new Set([...spotChecks(stale), ...stale.filter(mayRecover)])], maker);
}

async function hasJudgeMoved(stale: readonly CasePair[], maker: TrialMaker): Promise<boolean> {
  const sample = spotChecks(stale);
  const stored = sample.map(({ original }) => original.measured.base);
  const fresh = await judgeAgain(sample, maker);
  // What cannot be judged again is not borne out, and replacing it will report why.
  if (fresh.some(({ judgement }, index) => judgement?.model !== stored[index]?.judgement?.model)) return true;
  const judged = (result?: Result): number => mean(Object.values(result?.criteria ?? {}).map(({ score }) => score));
  const moves = fresh.map(({ result }, index) => judged(result) - judged(stored[index]?.result));
  // Where the sample is all there is, using it costs nothing.
  return moves.length > 0 && ((sample.length === stale.length && isOneWay(moves)) || isMove(moves));
}

async function hasBaseRisen(pairs: readonly CasePair[], maker: TrialMaker): Promise<boolean> {
  const couldRise = pairs.filter(({ first }) => first.apart && !sameOutput(first) && hasRoom(first.base));
  const sample = seededOrder(couldRise, ({ id }) => id).slice(0, SPOT_CHECKS);
  const leads = await Promise.all(
    sample.map(async ({ match, original }) => {
      const draw = retryDraw(match, 0, original.measured);
      const { result, failure } = await maker.measure({ task: match.tasks.base, draw });
      // The stored scores were picked for being low, so head's are the fair ones to set the fresh ones beside.
      return failure ? [] : level(result) - level(original.head);
    }),
  );
  return mean(leads.flat()) > 0 && isMove(leads.flat());
}

/** Measures base's failures again, and a sample of its other results. If those have moved, all are measured again. */
export async function refresh(all: readonly CasePair[], maker: TrialMaker): Promise<Refreshed> {
  const pairs = all.filter((pair) => !pair.identical && !hasError(pair));
  // Where head gives the very answers that base is on record for, base need not run at all.
  if (all.every(({ live, first }) => live && (sameOutput(first) || failedToMeasure(first)))) return { baseRose: false };
  const stale = pairs.filter(({ measured }) => judgedApart(measured));
  const [judgeMoved, baseRose] = await Promise.all([
    hasJudgeMoved(stale, maker),
    hasBaseRisen(pairs, maker),
    renewAll(pairs.filter(mayRecover)),
  ]);
  const judged = judgeMoved ? await judgeAgain(stale, maker) : [];
  const kept = judgeMoved ? stale.filter(({ first, original }) => first === original) : [];
  await Promise.all(
    kept.map(async (pair) => pair.renew(await maker.trial(pair.match, rejudging(pair), pair.measured.head))),
  );
  if (baseRose) await renewAll(pairs);
  return {
    baseRose,
    rejudged: judgeMoved ? new Map(judged.map((one, index) => [stale[index] as CasePair, one])) : undefined,
  };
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
