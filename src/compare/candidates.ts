// Ranks candidates: test each against the best so far, drop those proven worse, and try the rest again.
import { type Gauge, PASS_RATE, SCORE, scorerGauges } from '../measure/gauges.js';
import type { Measurement } from '../measure/measure.js';
import type { CandidateReport } from '../model/candidates.js';
import type { Result } from '../model/report.js';
import { mean, TOLERANCE } from '../stats/numbers.js';
import { casesNeeded, signFlipTest } from '../stats/sign-flip.js';

/** The greatest chance of naming a winner that is not better than all the others. */
const FALSE_WINNER = 0.05;
/** The trials of each case at each look, and the look's share of that chance. Most comparisons end at the first. */
const LOOKS = [
  { trials: 1, share: 0.5 },
  { trials: 2, share: 0.25 },
  { trials: 4, share: 0.25 },
] as const;
export const MOST_TRIALS = Math.max(...LOOKS.map(({ trials }) => trials));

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
 * That is at most 2 × (candidates − 1) tests at each look.
 */
function levelOf(candidates: number, share: number): number {
  return (FALSE_WINNER * share) / (2 * (candidates - 1));
}

/** With fewer cases than this, no number of trials can prove a difference. */
export function casesToRank(candidates: number): number {
  return casesNeeded(levelOf(candidates, LOOKS[0].share));
}

function markBehind(values: CaseValues, level: number): void {
  const rows = [...values].map(([candidate, own]) => ({ candidate, own: present(own) }));
  const [best, ...others] = rows.sort((a, b) => mean(b.own) - mean(a.own));
  if (!best) return;
  for (const { candidate, own } of others) {
    const [p_value = 1] = signFlipTest([own.map((value, index) => value - (best.own[index] as number))], level);
    if (p_value <= level) candidate.behind = { name: best.candidate.name, p_value };
  }
}

/** Whether another trial could come out differently. For a target, only a second one can tell. */
function canVary({ cases, fingerprint }: TriedCandidate, gauge: Gauge): boolean {
  if (fingerprint === undefined && gauge === PASS_RATE) return false;
  return cases.some((trials) => {
    const values = present(resultsOf(trials).map(gauge.read));
    return trials.length === 1 || Math.max(...values) - Math.min(...values) > TOLERANCE;
  });
}

/** Sets `behind` on those proven worse. Each has had one trial, and `extend` brings some up to a number of trials. */
export async function rankCandidates<Candidate extends TriedCandidate>(
  candidates: readonly Candidate[],
  gauge: Gauge,
  extend: (close: Candidate[], trials: number) => Promise<void>,
): Promise<void> {
  for (const { trials, share } of LOOKS) {
    const close = candidates.filter(({ behind }) => !behind);
    const level = levelOf(candidates.length, share);
    if (trials > 1) {
      const varying = close.filter((candidate) => canVary(candidate, gauge));
      const areDistinct = new Set(close.map(({ fingerprint }) => fingerprint)).size > 1;
      const canProve = close.every(({ cases }) => cases.length >= casesNeeded(level));
      if (!areDistinct || !canProve || varying.length === 0 || candidates.some(errorCount)) return;
      await extend(varying, trials);
    }
    markBehind(onSharedCases(caseMeans(close, gauge.read)), level);
  }
}
