// The figures of a ranking: each candidate's means, and the cases on which the candidates differ.

import { criterionGauges, type Gauge, PASS_RATE, SCORE, scorerGauges } from '../measure/gauges.js';
import type { Average, CandidateReport, CandidateResult, Standing } from '../model/candidates.js';
import type { Metric } from '../model/metric.js';
import type { Result } from '../model/report.js';
import type { Suite } from '../model/suite.js';
import { changeInterval, marginOfError, Z } from '../stats/interval.js';
import { mean, reaches, sum, TOLERANCE } from '../stats/numbers.js';
import { metricGauges } from '../trials/metric-gauges.js';
import {
  allResults,
  type CaseValues,
  caseMeans,
  errorCount,
  onSharedCases,
  present,
  resultsOf,
  type TriedCandidate,
} from './ranking.js';

/** A candidate's figures for one case, with the trial that is nearest to their mean. */
export type CaseSummary = Pick<CandidateResult, 'name' | 'mean' | 'trials' | 'passes'> & { result: Result };

/** By candidate's name. */
type Averages = Map<string, Average & { other_run?: true }>;

type Column<About = Pick<Metric, 'unit' | 'label'>> = [id: string, values: Averages, about: About];

function amountAverage(values: number[]): Average {
  const [centre, margin] = [mean(values), marginOfError(values, Z[0.975])];
  const least = values.some((value) => value < 0) ? Number.NEGATIVE_INFINITY : 0;
  const interval: Average['interval'] = [Math.max(least, centre - margin), centre + margin];
  return { mean: centre, interval: Number.isFinite(margin) ? interval : null, cases: values.length };
}

/** Scores from 0 to 1 are stretched to the range of a change, whose interval keeps a width when all cases agree. */
function scoreAverage(values: number[]): Average {
  if (values.some((value) => value < 0 || value > 1)) return amountAverage(values);
  const [low, high] = changeInterval(values.map((value) => 2 * value - 1));
  return { mean: mean(values), interval: [(low + 1) / 2, (high + 1) / 2], cases: values.length };
}

function averages(values: CaseValues, average: (values: number[]) => Average): Averages {
  return new Map([...onSharedCases(values)].map(([{ name }, own]) => [name, average(present(own))]));
}

/** The times of the latest run that made most of them. A candidate that it did not time keeps its own, marked. */
function timeAverages(candidates: readonly TriedCandidate[], read: Gauge['read']): Averages {
  // Only the first trials are made under the same load for every candidate.
  const firsts = new Set(candidates.flatMap(({ cases }) => cases.map(([first]) => first)));
  const timesIn = (epoch: string | undefined): CaseValues =>
    caseMeans(candidates, (result, trial) =>
      firsts.has(trial) && trial.outputEpoch === epoch ? read(result) : undefined,
    );
  const size = (values: CaseValues): number => present([...values.values()].flat()).length;
  const epochs = new Set(candidates.flatMap(({ cases }) => cases.flat().map(({ outputEpoch }) => outputEpoch)));
  const [fullest = new Map()] = [...epochs]
    .sort()
    .reverse()
    .map(timesIn)
    .sort((a, b) => size(b) - size(a));
  const anyRun = averages(caseMeans(candidates, read), amountAverage);
  const apart = [...anyRun].map(([name, own]) => [name, { ...own, other_run: true }] as const);
  return new Map([...apart, ...averages(fullest, amountAverage)]);
}

function cellsOf<About>(name: string, columns: Column<About>[]): Record<string, Average & About> {
  const own = columns.filter(([, values]) => values.has(name));
  return Object.fromEntries(own.map(([id, values, about]) => [id, { ...(values.get(name) as Average), ...about }]));
}

/** Best first. `deciding` holds the deciding measure on the cases that are compared. */
export function candidateRows(suite: Suite, all: readonly TriedCandidate[], deciding: CaseValues): CandidateReport[] {
  // A case that one candidate has no result for counts for none, in any column.
  const sound = [...deciding].map(([candidate, own]) => ({
    ...candidate,
    cases: candidate.cases.filter((_, index) => own[index] !== undefined),
  }));
  const scoresOf = ({ read }: Gauge): Averages => averages(caseMeans(sound, read), scoreAverage);
  const [scores, passRates] = [scoresOf(SCORE), scoresOf(PASS_RATE)];
  const results = allResults(sound);
  const criteria = criterionGauges(suite.rubric?.criteria.map(({ id }) => id) ?? []).map(
    (gauge): Column<unknown> => [gauge.id, scoresOf(gauge), {}],
  );
  const scorers = scorerGauges(results).map((one): Column => [one.id, scoresOf(one), { unit: 'score', label: one.id }]);
  const figures = metricGauges(results)
    .filter(({ id }) => !scorers.some(([taken]) => taken === id))
    .map(({ id, unit, label, timed, read }): Column => {
      return [id, timed ? timeAverages(sound, read) : averages(caseMeans(sound, read), amountAverage), { unit, label }];
    });
  const isAlone = sound.length > 1 && sound.filter(({ behind }) => !behind).length === 1;
  const lead: Standing = !isAlone ? 'close' : sound.length < all.length || all.some(errorCount) ? 'ahead' : 'winner';

  const tier = (candidate: TriedCandidate): number => (deciding.has(candidate) ? Number(!!candidate.behind) : 2);
  const level = (candidate: TriedCandidate): number => sum(present(deciding.get(candidate)));
  const bestFirst = (a: TriedCandidate, b: TriedCandidate): number =>
    tier(a) - tier(b) || (Math.abs(level(b) - level(a)) > TOLERANCE ? level(b) - level(a) : 0);
  return all.toSorted(bestFirst).map((candidate): CandidateReport => {
    const { name, model, behind, cases } = candidate;
    return {
      name,
      model,
      standing: !deciding.has(candidate) ? 'not_compared' : behind ? 'behind' : lead,
      behind,
      trials: cases[0]?.length ?? 0,
      errors: errorCount(candidate),
      score: scores.get(name) ?? null,
      pass_rate: passRates.get(name) ?? null,
      criteria: cellsOf(name, criteria),
      metrics: cellsOf(name, [...scorers, ...figures]),
    };
  });
}

function spread(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values);
}

/** The cases that one candidate mostly passes and another mostly fails, or with a gap of `leastGap`. Widest first. */
export function differingCases(
  deciding: CaseValues,
  gauge: Gauge,
  leastGap: number,
): { index: number; results: CaseSummary[] }[] {
  const [first = []] = deciding.values();
  const found = [...first.keys()].flatMap((index) => {
    if (first[index] === undefined) return [];
    const results = [...deciding].map(([{ name, cases }, own]): CaseSummary => {
      const [trials, centre] = [resultsOf(cases[index] ?? []), own[index] as number];
      const distance = (result: Result): number => Math.abs((gauge.read(result) ?? Number.MAX_VALUE) - centre);
      const passes = trials.filter(({ verdict }) => verdict === 'pass').length;
      const result = trials.reduce((nearest, next) => (distance(next) < distance(nearest) ? next : nearest));
      return { name, mean: centre, trials: trials.length, passes, result };
    });
    const gap = spread(results.map((one) => one.mean));
    const isSplit = spread(results.map(({ passes, trials }) => passes / trials)) > 0.5;
    return isSplit || (gap > TOLERANCE && reaches(gap, leastGap)) ? [{ index, results, gap }] : [];
  });
  return found.sort((a, b) => b.gap - a.gap);
}
