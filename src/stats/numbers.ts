/** Scores are sums of decimal weights, so 0.9 − 0.7 must still count as 0.2. */
export const TOLERANCE = 1e-9;

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function reaches(value: number, bound: number): boolean {
  return value >= bound - TOLERANCE;
}
