import type { Interval } from './interval.js';
import { resampledIntervals, type Statistic } from './resample.js';

export type Pair = readonly [x: number, y: number];

/** One variable over distinct pairs. `levels` numbers its distinct values upwards from 0. */
interface Variable {
  values: Float64Array;
  levels: Uint32Array;
  levelCount: number;
}

export interface Estimate {
  value: number | null;
  interval: Interval | null;
}

export type Coefficient = 'pearson' | 'spearman' | 'kendall';

/** Means of the same scores can differ in their last bits, and would then not count as tied. */
function settle(value: number): number {
  return Number(value.toFixed(9));
}

function variable(values: number[]): Variable {
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  const levelOf = new Map(distinct.map((value, level) => [value, level]));
  return {
    values: Float64Array.from(values),
    levels: Uint32Array.from(values, (value) => levelOf.get(value) as number),
    levelCount: distinct.length,
  };
}

function weightByLevel({ levels, levelCount }: Variable, weights: Float64Array): Float64Array {
  const totals = new Float64Array(levelCount);
  for (let i = 0; i < levels.length; i++) {
    const level = levels[i] as number;
    totals[level] = (totals[level] as number) + (weights[i] as number);
  }
  return totals;
}

function pearson(xs: Float64Array, ys: Float64Array, weights: Float64Array): number {
  let [total, meanX, meanY, xx, yy, xy] = [0, 0, 0, 0, 0, 0];
  for (let i = 0; i < weights.length; i++) {
    const weight = weights[i] as number;
    if (weight === 0) continue;
    const dx = (xs[i] as number) - meanX;
    const dy = (ys[i] as number) - meanY;
    const spread = (weight * total) / (total + weight);
    total += weight;
    meanX += (dx * weight) / total;
    meanY += (dy * weight) / total;
    xx += spread * dx * dx;
    yy += spread * dy * dy;
    xy += spread * dx * dy;
  }
  return xy / Math.sqrt(xx * yy);
}

/** Tied values share the middle of the ranks that they span. */
function ranks(of: Variable, weights: Float64Array): Float64Array {
  let below = 0;
  const middles = weightByLevel(of, weights).map((weight) => {
    below += weight;
    return below - weight / 2;
  });
  return of.values.map((_, i) => middles[of.levels[i] as number] as number);
}

/** The weight of the pairs of cases that are not tied on this variable. */
function untied(of: Variable, weights: Float64Array): number {
  let [below, pairs] = [0, 0];
  for (const weight of weightByLevel(of, weights)) {
    pairs += weight * below;
    below += weight;
  }
  return pairs;
}

/** τ-b in n log n: pairs arrive in order of x, and a Fenwick tree holds the weight seen so far at each y. */
function kendall(x: Variable, y: Variable, weights: Float64Array): number {
  const tree = new Float64Array(y.levelCount + 1);
  const weightBelow = (level: number): number => {
    let sum = 0;
    for (let node = level; node > 0; node -= node & -node) sum += tree[node] as number;
    return sum;
  };
  let [entered, enteredWeight, balance] = [0, 0, 0];
  for (let i = 0; i < weights.length; i++) {
    for (; x.levels[entered] !== x.levels[i]; entered++) {
      const weight = weights[entered] as number;
      enteredWeight += weight;
      for (let node = (y.levels[entered] as number) + 1; node < tree.length; node += node & -node) {
        tree[node] = (tree[node] as number) + weight;
      }
    }
    const level = y.levels[i] as number;
    balance += (weights[i] as number) * (weightBelow(level) - (enteredWeight - weightBelow(level + 1)));
  }
  return balance / Math.sqrt(untied(x, weights) * untied(y, weights));
}

/** Each distinct pair with its count, in order of x, and the four corners of their range at a count of 0. */
function tabulate(pairs: readonly Pair[]): { x: number; y: number; count: number; corner: boolean }[] {
  const cells = new Map<string, { x: number; y: number; count: number; corner: boolean }>();
  for (const pair of pairs) {
    const [x, y] = [settle(pair[0]), settle(pair[1])];
    const cell = cells.get(`${x} ${y}`) ?? { x, y, count: 0, corner: false };
    cell.count++;
    cells.set(`${x} ${y}`, cell);
  }
  const ends = (axis: 'x' | 'y'): number[] => {
    const sorted = Float64Array.from(cells.values(), (cell) => cell[axis]).sort();
    return [...sorted.slice(0, 1), ...sorted.slice(-1)];
  };
  const corners = ends('x').flatMap((x) => ends('y').map((y) => ({ x, y, count: 0, corner: true })));
  return [...cells.values(), ...corners].sort((a, b) => a.x - b.x || a.y - b.y);
}

/** The coefficients asked for, with 95% intervals. They are null when either variable never varies. */
export function correlate<Wanted extends Coefficient>(
  pairs: readonly Pair[],
  wanted: readonly Wanted[],
): Record<Wanted, Estimate> {
  const cells = tabulate(pairs);
  const x = variable(cells.map((cell) => cell.x));
  const y = variable(cells.map((cell) => cell.y));
  const statistics: Record<Coefficient, Statistic> = {
    pearson: (weights) => pearson(x.values, y.values, weights),
    spearman: (weights) => pearson(ranks(x, weights), ranks(y, weights), weights),
    kendall: (weights) => kendall(x, y, weights),
  };
  const estimates =
    x.levelCount < 2 || y.levelCount < 2
      ? wanted.map(() => ({ value: null, interval: null }))
      : resampledIntervals(
          cells,
          wanted.map((name) => statistics[name]),
        );
  return Object.fromEntries(wanted.map((name, i) => [name, estimates[i]])) as Record<Wanted, Estimate>;
}
