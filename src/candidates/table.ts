// The figures of a ranking: each candidate's means, and the cases on which the candidates differ.

import { loneMetrics } from '../compare/metrics.js';
import { criterionGauges, type Gauge, PASS_RATE, SCORE, scorerGauges } from '../measure/gauges.js';
import type { Average, CandidateReport, CandidateResult, MetricAverage, Standing } from '../model/candidates.js';
import { METRICS, type MetricId } from '../model/metric.js';
import type { Result } from '../model/report.js';
import type { Suite } from '../model/suite.js';
import { changeInterval, marginOfError, Z } from '../stats/interval.js';
import { mean, reaches, sum, TOLERANCE } from '../stats/numbers.js';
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

type Averages<Kind = Average> = Map<TriedCandidate, Kind>;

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
  return new Map([...onSharedCases(values)].map(([candidate, own]) => [candidate, average(present(own))]));
}

/** The times of the latest run that made most of them. A candidate that it did not time keeps its own, marked. */
function timeAverages(candidates: readonly TriedCandidate[], id: string): Averages<Average & { other_run?: true }> {
  // Only the first trials are made under the same load for every candidate.
  const firsts = new Set(candidates.flatMap(({ cases }) => cases.map(([first]) => first)));
  const timesIn = (epoch: string | undefined): CaseValues =>
    caseMeans(candidates, ({ metrics }, trial) =>
      firsts.has(trial) && trial.outputEpoch === epoch ? metrics?.[id] : undefined,
    );
  const size = (values: CaseValues): number => present([...values.values()].flat()).length;
  const epochs = new Set(candidates.flatMap(({ cases }) => cases.flat().map(({ outputEpoch }) => outputEpoch)));
  const [fullest = new Map()] = [...epochs]
    .sort()
    .reverse()
    .map(timesIn)
    .sort((a, b) => size(b) - size(a));
  const anyRun = averages(
    caseMeans(candidates, ({ metrics }) => metrics?.[id]),
    amountAverage,
  );
  const apart = [...anyRun].map(([candidate, own]) => [candidate, { ...own, other_run: true }] as const);
  return new Map([...apart, ...averages(fullest, amountAverage)]);
}

function metricAverages(candidates: readonly TriedCandidate[]): [id: string, Averages<MetricAverage>][] {
  const results = allResults(candidates);
  const named = (values: Averages, more: Pick<MetricAverage, 'unit' | 'label'>): Averages<MetricAverage> =>
    new Map([...values].map(([candidate, own]) => [candidate, { ...own, ...more }]));
  const scores = scorerGauges(results).map(({ id, read }): [string, Averages<MetricAverage>] => [
    id,
    named(averages(caseMeans(candidates, read), scoreAverage), { unit: 'score', label: id }),
  ]);
  const figures = loneMetrics(results).map(({ id, unit, label }): [string, Averages<MetricAverage>] => {
    const isTimed = 'timed' in (METRICS[id as MetricId] ?? {});
    const read = ({ metrics }: Result): number | undefined => metrics?.[id];
    const values = isTimed ? timeAverages(candidates, id) : averages(caseMeans(candidates, read), amountAverage);
    return [id, named(values, { unit, label })];
  });
  return [...scores, ...figures.filter(([id]) => !scores.some(([taken]) => taken === id))];
}

/** Best first. `deciding` holds the deciding measure on the cases that are compared. */
export function candidateRows(suite: Suite, all: readonly TriedCandidate[], deciding: CaseValues): CandidateReport[] {
  // A case that one candidate has no result for counts for none, in any column.
  const compared = new Map(
    [...deciding].map(([candidate, own]) => [
      candidate,
      { ...candidate, cases: candidate.cases.filter((_, index) => own[index] !== undefined) },
    ]),
  );
  const sound = [...compared.values()];
  const scoresOf = ({ read }: Gauge): Averages => averages(caseMeans(sound, read), scoreAverage);
  const [scores, passRates, metrics] = [scoresOf(SCORE), scoresOf(PASS_RATE), metricAverages(sound)];
  const criteria = criterionGauges(suite.rubric?.criteria.map(({ id }) => id) ?? []).map(
    (gauge): [string, Averages] => [gauge.id, scoresOf(gauge)],
  );
  const isAlone = sound.length > 1 && sound.filter(({ behind }) => !behind).length === 1;
  const lead: Standing = !isAlone ? 'close' : sound.length < all.length || all.some(errorCount) ? 'ahead' : 'winner';

  const tier = (candidate: TriedCandidate): number => (compared.has(candidate) ? Number(!!candidate.behind) : 2);
  const level = (candidate: TriedCandidate): number => sum(present(deciding.get(candidate)));
  const bestFirst = (a: TriedCandidate, b: TriedCandidate): number =>
    tier(a) - tier(b) || (Math.abs(level(b) - level(a)) > TOLERANCE ? level(b) - level(a) : 0);
  return all.toSorted(bestFirst).map((candidate) => {
    const { name, model, behind, cases } = candidate;
    const key = compared.get(candidate) ?? candidate;
    const own = <Kind>(measures: [string, Averages<Kind>][]): Record<string, Kind> =>
      Object.fromEntries(measures.flatMap(([id, values]) => (values.has(key) ? [[id, values.get(key) as Kind]] : [])));
    return {
      name,
      model,
      standing: !compared.has(candidate) ? 'not_compared' : behind ? 'behind' : lead,
      behind,
      trials: cases[0]?.length ?? 0,
      errors: errorCount(candidate),
      score: scores.get(key) ?? null,
      pass_rate: passRates.get(key) ?? null,
      criteria: own(criteria),
      metrics: own(metrics),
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
