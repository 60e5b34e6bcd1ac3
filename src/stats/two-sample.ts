import { sum } from './numbers.js';

/** Values are counted in steps of a hundredth, which lets the test be exact at any size. */
const STEPS = 100;

const negated = (value: number): number => -value;

/** An exact one-sided permutation test: the chance of `head` summing this low if both sides' values were alike. */
export function twoSampleTest(base: readonly number[], head: readonly number[]): number {
  // The same question the other way up, which is quicker with the smaller side last.
  if (head.length > base.length) return twoSampleTest(head.map(negated), base.map(negated));
  const lowest = Math.min(...base, ...head);
  const inSteps = (value: number): number => Math.round((value - lowest) * STEPS);
  const observed = sum(head.map(inSteps));
  // Larger sums than the observed one never matter.
  const ways = waysToSum([...base, ...head].map(inSteps), head.length, observed);
  return sum(ways) / choose(base.length + head.length, head.length);
}

/** For each sum up to `most`, the number of ways to reach it with `taken` of these whole numbers. */
export function waysToSum(values: readonly number[], taken: number, most: number): Float64Array {
  const ways = Array.from({ length: taken + 1 }, () => new Float64Array(most + 1));
  ways[0]?.fill(1, 0, 1);
  for (const value of values) {
    for (let chosen = taken; chosen > 0; chosen--) {
      const [without, withValue] = [ways[chosen - 1], ways[chosen]] as [Float64Array, Float64Array];
      for (let total = value; total <= most; total++) {
        withValue[total] = (withValue[total] as number) + (without[total - value] as number);
      }
    }
  }
  return ways[taken] as Float64Array;
}

/** The fewest trials a side with which the test can reach `level`, or beside `others` on a side that has no more. */
export function trialsNeeded(level: number, others?: number, most = Number.POSITIVE_INFINITY): number {
  let trials = 1;
  while (trials <= most && 1 / choose(trials + (others ?? trials), trials) > level) trials++;
  return trials;
}

function choose(from: number, taken: number): number {
  let ways = 1;
  for (let index = 1; index <= taken; index++) ways = (ways * (from - taken + index)) / index;
  return ways;
}
