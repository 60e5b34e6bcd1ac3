import { sum, TOLERANCE } from './numbers.js';
import { seededRandom } from './random.js';

const MOST_CASES_TO_ENUMERATE = 15;
/** Sampling stops once this many random signings match the data: the p-value is then known to about a fifth. */
const ENOUGH_MATCHES = 30;

/**
 * A paired, one-sided sign-flip permutation test for a fall, corrected across measures (max-T).
 * `changes[m][c]` is head less base for measure `m` on case `c`. Returns a p-value for each measure.
 * `level` is what they will be compared with, and sets how finely they are resolved.
 */
export function signFlipTest(changes: readonly (readonly number[])[], level: number): number[] {
  const cases = standardise(changes);
  const observed = changes.map((_, measure) => sum(cases.map((falls) => falls[measure] ?? 0)));
  const strongest = Math.max(...observed);
  if (strongest <= TOLERANCE) return observed.map(() => 1);
  if (cases.length <= MOST_CASES_TO_ENUMERATE) return enumerate(cases, observed);

  // Hoeffding's bound is never below the exact value, and settles plain cases without sampling.
  const bounds = observed.map((fall) => (fall > 0 ? Math.min(1, changes.length * Math.exp(-(fall ** 2) / 2)) : 1));
  const settled = bounds.every((bound) => bound <= level || bound === 1) && Math.min(...bounds) <= level;
  return settled ? bounds : sample(cases, observed, Math.ceil(ENOUGH_MATCHES / level));
}

/** The fewest changed cases with which the test can reach `level`. */
export function casesNeeded(level: number): number {
  return Math.ceil(-Math.log2(level));
}

/** A row of falls for each case that moved, scaled so that every measure's sum has variance 1 under random signs. */
function standardise(changes: readonly (readonly number[])[]): number[][] {
  const norms = changes.map((measure) => Math.sqrt(sum(measure.map((change) => change ** 2))));
  const cases: number[][] = [];
  for (let index = 0; index < (changes[0]?.length ?? 0); index++) {
    if (changes.every((measure) => Math.abs(measure[index] ?? 0) <= TOLERANCE)) continue;
    cases.push(norms.map((norm, measure) => (norm > TOLERANCE ? -(changes[measure]?.[index] ?? 0) / norm : 0)));
  }
  // Sorted, so that the order of cases in their files cannot change a sampled p-value.
  return cases.sort((a, b) => a.map((fall, measure) => fall - (b[measure] ?? 0)).find((gap) => gap !== 0) ?? 0);
}

/** The largest statistic among the measures when `flipped` chooses each case's sign. */
function largest(cases: readonly number[][], totals: Float64Array, flipped: (index: number) => boolean): number {
  totals.fill(0);
  for (let index = 0; index < cases.length; index++) {
    const falls = cases[index] as number[];
    const sign = flipped(index) ? -1 : 1;
    for (let measure = 0; measure < totals.length; measure++) {
      totals[measure] = (totals[measure] as number) + sign * (falls[measure] as number);
    }
  }
  let most = Number.NEGATIVE_INFINITY;
  for (const total of totals) most = Math.max(most, total);
  return most + TOLERANCE;
}

function enumerate(cases: readonly number[][], observed: readonly number[]): number[] {
  const totals = new Float64Array(observed.length);
  const statistics = Array.from({ length: 2 ** cases.length }, (_, signs) =>
    largest(cases, totals, (index) => ((signs >> index) & 1) === 1),
  );
  return observed.map((fall) => statistics.filter((statistic) => statistic >= fall).length / statistics.length);
}

/** Besag and Clifford's sequential p-value, which stays valid although it stops early. */
function sample(cases: readonly number[][], observed: readonly number[], mostDraws: number): number[] {
  const random = seededRandom('sign-flip');
  const totals = new Float64Array(observed.length);
  const measures = observed.map((fall) => ({ fall, matches: 0, p: 0 }));
  for (let draws = 1; draws <= mostDraws && measures.some(({ p }) => p === 0); draws++) {
    const statistic = largest(cases, totals, () => random() < 0.5);
    for (const measure of measures) {
      if (statistic >= measure.fall && ++measure.matches === ENOUGH_MATCHES) measure.p = ENOUGH_MATCHES / draws;
    }
  }
  return measures.map(({ matches, p }) => p || (matches + 1) / (mostDraws + 1));
}
