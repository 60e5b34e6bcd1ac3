// Ranks candidates: test each against the best so far, drop those proven worse, and try the rest again.

import { Memo } from '../core/remember.js';
import { type Gauge, PASS_RATE, SCORE, scorerGauges } from '../measure/gauges.js';
import type { Measurement } from '../measure/measure.js';
import type { CandidateReport } from '../model/candidates.js';
import type { Result } from '../model/report.js';
import { mean } from '../stats/numbers.js';
import { casesNeeded } from '../stats/sign-flip.js';
import { contrast } from '../trials/contrast.js';
import { Pair, type Trial } from '../trials/pair.js';
import { SCHEDULES } from '../trials/suite-test.js';

/** The greatest chance of naming a winner that is not better than all the others. */
const FALSE_WINNER = 0.05;
export const MOST_TRIALS = Math.max(...SCHEDULES.close.map(([trials]) => trials));

export type CandidateTrial = Pick<Measurement, 'result' | 'failure' | 'outputEpoch'>;

/** A candidate, and what has been measured of it. */
export interface TriedCandidate extends Pick<CandidateReport, 'name' | 'model' | 'behind'> {
  /** Candidates with one fingerprint share every result. Saved outputs have none. */
  fingerprint?: string;
  /** For each case, its trials. */
  cases: CandidateTrial[][];
}

/** By candidate, a value for each case. */
export type CaseValues = Map<TriedCandidate, (number | undefined)[]>;

export function resultsOf(trials: readonly CandidateTrial[]): Result[] {
  return trials.flatMap(({ result, failure }) => (failure ? [] : result));
}

export function allResults(candidates: readonly TriedCandidate[]): Result[] {
  return candidates.flatMap(({ cases }) => cases.flatMap(resultsOf));
}

export function errorCount({ cases }: TriedCandidate): number {
  return cases.filter((trials) => trials.some(({ failure }) => failure)).length;
}

export function present(values: readonly (number | undefined)[] = []): number[] {
  return values.filter((value) => value !== undefined);
}

/** Each case's mean over its trials. */
export function caseMeans(
  candidates: readonly TriedCandidate[],
  read: (result: Result, trial: CandidateTrial) => number | undefined,
): CaseValues {
  const meanOf = (trials: CandidateTrial[]): number | undefined => {
    const values = present(trials.map((trial) => (trial.failure ? undefined : read(trial.result, trial))));
    return values.length > 0 ? mean(values) : undefined;
  };
  return new Map(candidates.map((candidate) => [candidate, candidate.cases.map(meanOf)]));
}

/**
 * Keeps only the cases that every candidate has a value for. A candidate with under half as many values as another
 * is left out instead, so that one that is down does not empty the table.
 */
export function onSharedCases(values: CaseValues): CaseValues {
  const most = Math.max(1, ...[...values.values()].map((own) => present(own).length));
  const kept = [...values].filter(([, own]) => present(own).length >= most / 2);
  const isShared = (index: number): boolean => kept.every(([, own]) => own[index] !== undefined);
  const shared = kept.map(
    ([candidate, own]) => [candidate, own.map((value, index) => (isShared(index) ? value : undefined))] as const,
  );
  return new Map(shared.filter(([, own]) => present(own).length > 0));
}

/** With no judge, a scoring check decides where passing and failing cannot tell the candidates apart. */
export function decidingGauge(candidates: readonly TriedCandidate[], isJudged: boolean): Gauge {
  if (isJudged) return SCORE;
  const [first = [], ...others] = onSharedCases(caseMeans(candidates, PASS_RATE.read)).values();
  const passAlike = others.every((own) => own.every((value, index) => value === first[index]));
  return (passAlike && scorerGauges(allResults(candidates))[0]) || PASS_RATE;
}

/**
 * A false winner needs the best candidate, or else one that ties with it, to be found worse than one of the others.
 * That is at most 2 × (candidates − 1) contrasts.
 */
function alphaAmong(candidates: number): number {
  return FALSE_WINNER / (2 * (candidates - 1));
}

/** With fewer cases than this, no number of trials can prove a difference. */
export function casesToRank(candidates: number): number {
  return casesNeeded(alphaAmong(candidates) * SCHEDULES.close[0][1]);
}

/** Sets `behind` on those proven worse. Each has had one trial, and `extend` brings one up to a number of trials. */
export async function rankCandidates<Candidate extends TriedCandidate>(
  candidates: readonly Candidate[],
  gauge: Gauge,
  extend: (candidate: Candidate, trials: number) => Promise<void>,
): Promise<void> {
  const extended = new Memo();
  const resultOf = async (candidate: Candidate, index: number, trial: number): Promise<Result> => {
    // Saved outputs that no judge scores are the same in every trial.
    const number = candidate.fingerprint === undefined && gauge === PASS_RATE ? 0 : trial;
    if (number > 0) await extended.of(candidate).once(String(number), () => extend(candidate, number + 1));
    return candidate.cases[index]?.[number]?.result as Result;
  };
  const against = async (leader: Candidate, other: Candidate, shared: readonly number[]): Promise<void> => {
    const facts = { identical: leader.fingerprint === other.fingerprint, live: true };
    const pairs = shared.map(async (index) => {
      const trial = async (number: number): Promise<Trial> => {
        const [base, head] = await Promise.all([resultOf(leader, index, number), resultOf(other, index, number)]);
        return { base, head };
      };
      return new Pair({ ...facts, id: String(index) }, await trial(0), { retry: trial });
    });
    const alpha = alphaAmong(candidates.length);
    const schedule = candidates.some(errorCount) ? [[1, SCHEDULES.close[0][1], 0] as const] : SCHEDULES.close;
    const [fall] = (await contrast(await Promise.all(pairs), { gauges: [gauge], alpha, schedule })).dropped;
    if (fall) other.behind = { name: leader.name, p_value: fall.p };
  };

  // Further trials may put another candidate in the lead, and then the others are held to that one.
  for (const led = new Set<Candidate>(); ; ) {
    const close = candidates.filter(({ behind }) => !behind);
    const values = onSharedCases(caseMeans(close, gauge.read));
    const meanOf = (candidate: Candidate): number => mean(present(values.get(candidate)));
    const [leader, ...others] = close.filter((one) => values.has(one)).sort((a, b) => meanOf(b) - meanOf(a));
    if (!leader || led.has(leader)) return;
    led.add(leader);
    const shared = values.get(leader)?.flatMap((value, index) => (value === undefined ? [] : index)) ?? [];
    await Promise.all(others.map((other) => against(leader, other, shared)));
  }
}
