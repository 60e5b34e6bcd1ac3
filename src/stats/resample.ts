import type { Interval } from './interval.js';
import { seededRandom } from './random.js';

/** A coefficient from −1 to 1, given the weight of each cell. */
export type Statistic = (weights: Float64Array) => number;

/** Cases that are alike. A corner is an extreme that could have been seen, whether or not it was. */
export interface Cell {
  count: number;
  corner: boolean;
}

const MOST_DRAWS = 1000;
const FEWEST_DRAWS = 200;
/** Cases × draws. Intervals over thousands of cases are narrow, so fewer draws place their ends as well. */
const WORK = 1_000_000;

/**
 * Each statistic with a 95% interval by the Bayesian bootstrap, which gives every case a random weight.
 * Half a case is added at each corner (the Jeffreys prior), so that five cases which all agree do not give "1 to 1".
 * That is done in every other draw only, or a strong correlation would lie above its own interval.
 */
export function resampledIntervals(
  cells: readonly Cell[],
  statistics: readonly Statistic[],
): { value: number; interval: Interval }[] {
  const random = seededRandom('calibration');
  const exponential = (): number => -Math.log(1 - random());
  const halfCase = (): number => exponential() * Math.cos(2 * Math.PI * random()) ** 2;
  const counts = Float64Array.from(cells, (cell) => cell.count);
  const cases = counts.reduce((sum, count) => sum + count);
  const draws = Math.max(FEWEST_DRAWS, Math.min(MOST_DRAWS, Math.round(WORK / cases)));

  const runs = statistics.map((statistic) => ({ statistic, results: new Float64Array(draws) }));
  const weights = new Float64Array(cells.length);
  for (let draw = 0; draw < draws; draw++) {
    cells.forEach(({ count, corner }, i) => {
      let weight = corner && draw % 2 === 0 ? halfCase() : 0;
      for (let n = 0; n < count; n++) weight += exponential();
      weights[i] = weight;
    });
    for (const { statistic, results } of runs) results[draw] = statistic(weights);
  }

  const tail = Math.floor(draws * 0.025);
  return runs.map(({ statistic, results }) => {
    results.sort();
    const value = Math.max(-1, Math.min(1, statistic(counts)));
    const [low, high] = [results[tail] as number, results[draws - 1 - tail] as number];
    return { value, interval: [Math.min(value, low), Math.max(value, high)] };
  });
}
