// The two-sample permutation test, taken over many cases at once. If nothing has changed, a case's past and
// present samples are interchangeable, so the test holds whatever the noise and however lucky the past was.
import { mean, sum, TOLERANCE } from './numbers.js';
import { waysToSum } from './two-sample.js';

export interface Samples {
  before: readonly number[];
  after: readonly number[];
}

/** Values are rounded to this many steps of the widest case's range, which lets the chances be added up exactly. */
const STEPS = 24;
/** With more cases than this that vary, their sum is close enough to a normal distribution. */
const MOST_EXACT_CASES = 300;

/**
 * Each case's values about their mean, weighted by their spread: drift usually hits some cases hard and leaves the
 * rest alone. The weight does not depend on which samples are past and which are present, so it cannot cause a
 * false alarm.
 */
function weighted(cases: readonly Samples[]): { values: number[]; past: number }[] {
  return cases.flatMap(({ before, after }) => {
    const all = [...before, ...after];
    const centre = mean(all);
    const spread = Math.sqrt(mean(all.map((value) => (value - centre) ** 2)));
    if (spread <= TOLERANCE || before.length === 0 || after.length === 0) return [];
    return { values: all.map((value) => (value - centre) * spread), past: before.length };
  });
}

/** The chance of a fall this large, by the normal approximation. Quick, and good enough to decide on looking closer. */
export function roughFallTest(cases: readonly Samples[]): number {
  let [fall, variance] = [0, 0];
  for (const { values, past } of weighted(cases)) {
    const size = values.length;
    fall += sum(values.slice(0, past));
    variance += (sum(values.map((value) => value ** 2)) * past * (size - past)) / (size * (size - 1));
  }
  return fall > 0 ? normalTail(fall / Math.sqrt(variance)) : 1;
}

/** The chance that shuffling each case's samples makes the past look at least this much better. */
export function fallTest(cases: readonly Samples[]): number {
  const varying = weighted(cases);
  if (varying.length > MOST_EXACT_CASES) return roughFallTest(cases);
  const step = Math.max(...varying.map(({ values }) => Math.max(...values) - Math.min(...values))) / STEPS;
  let [chances, observed] = [Float64Array.of(1), 0];
  for (const { values, past } of varying) {
    const lowest = Math.min(...values);
    const steps = values.map((value) => Math.round((value - lowest) / step));
    observed += sum(steps.slice(0, past));
    chances = convolve(chances, sumChances(steps, past));
  }
  return Math.min(1, sum(chances.subarray(observed)));
}

/** The median of the falls from each of the past samples. One unusually good night cannot move it. */
export function medianFall(cases: readonly Samples[]): number {
  const falls: number[][] = [];
  for (const { before, after } of cases) {
    const now = mean(after);
    for (const [age, value] of before.toReversed().entries()) {
      falls[age] ??= [];
      falls[age].push(value - now);
    }
  }
  return falls.map(mean).sort((a, b) => b - a)[Math.floor(falls.length / 2)] ?? 0;
}

/** The chance of each sum, when `taken` of the values are chosen at random. */
function sumChances(values: readonly number[], taken: number): Float64Array<ArrayBuffer> {
  const most = sum(values.toSorted((a, b) => b - a).slice(0, taken));
  const counts = waysToSum(values, taken, most);
  const all = sum(counts);
  return counts.map((count) => count / all);
}

function convolve(a: Float64Array, b: Float64Array): Float64Array<ArrayBuffer> {
  const result = new Float64Array(a.length + b.length - 1);
  for (const [shift, chance] of b.entries()) {
    for (let at = 0; chance > 0 && at < a.length; at++) {
      result[at + shift] = (result[at + shift] as number) + chance * (a[at] as number);
    }
  }
  return result;
}

/** Börjesson and Sundberg's approximation, for z ≥ 0. It is within 0.3% of the true value, however small that is. */
function normalTail(z: number): number {
  return Math.exp(-(z ** 2) / 2) / Math.sqrt(2 * Math.PI) / (0.661 * z + 0.339 * Math.sqrt(z ** 2 + 5.51));
}
