import { sum, TOLERANCE } from './numbers.js';
import { seededRandom } from './random.js';

const MOST_CASES_TO_ENUMERATE = 14;
/** Sampling stops once this many random signings match the data: the p-value is then known to about a sixth. */
const ENOUGH_MATCHES = 40;

/**
 * A paired, one-sided sign-flip permutation test for a fall, corrected across measures (max-T).
 * `changes[m][c]` is head less base for measure `m` on case `c`. Returns a p-value for each measure.
 * `level` is what they will be compared with, and sets how finely they are resolved.
 */
export function signFlipTest(changes: readonly (readonly number[])[], level: number): number[] {
  const falls = standardise(changes);
  const observed = falls.map(sum);
  if (Math.max(...observed) <= TOLERANCE) return observed.map(() => 1);
  const signs = new Float64Array(falls[0]?.length ?? 0);
  return signs.length <= MOST_CASES_TO_ENUMERATE
    ? enumerate(falls, signs, observed)
    : sample(falls, signs, observed, level);
}

/** The fewest changed cases with which the test can reach `level`. */
export function casesNeeded(level: number): number {
  return Math.ceil(-Math.log2(level));
}

/** Each measure's falls over the cases that moved, scaled so that their sum has variance 1 under random signs. */
function standardise(changes: readonly (readonly number[])[]): Float64Array[] {
  const moved = [...(changes[0]?.keys() ?? [])].filter((index) =>
    changes.some((measure) => Math.abs(measure[index] ?? 0) > TOLERANCE),
  );
  // Sorted, so that the order of cases in their files cannot change a sampled p-value.
  moved.sort((a, b) => changes.reduce((gap, measure) => gap || (measure[a] ?? 0) - (measure[b] ?? 0), 0));
  return changes.map((measure) => {
    const falls = Float64Array.from(moved, (index) => -(measure[index] ?? 0));
    const norm = Math.sqrt(sum(falls.map((fall) => fall ** 2)));
    return falls.map((fall) => (norm > TOLERANCE ? fall / norm : 0));
  });
}

/** The largest statistic among the measures under these signs. */
function largest(falls: readonly Float64Array[], signs: Float64Array): number {
  let most = Number.NEGATIVE_INFINITY;
  for (const measure of falls) {
    let total = 0;
    for (let index = 0; index < signs.length; index++) total += (signs[index] as number) * (measure[index] as number);
    most = Math.max(most, total);
  }
  return most + TOLERANCE;
}

/** Sets up to 32 signs from the bits of one number. */
function setSigns(signs: Float64Array, from: number, bits: number): void {
  const end = Math.min(signs.length, from + 32);
  for (let index = from; index < end; index++) signs[index] = 1 - 2 * ((bits >>> (index - from)) & 1);
}

function enumerate(falls: readonly Float64Array[], signs: Float64Array, observed: readonly number[]): number[] {
  const statistics = new Float64Array(2 ** signs.length).map((_, bits) => {
    setSigns(signs, 0, bits);
    return largest(falls, signs);
  });
  return observed.map(
    (fall) => statistics.reduce((hits, statistic) => hits + Number(statistic >= fall), 0) / statistics.length,
  );
}

/** Besag and Clifford's sequential p-value, which stays valid although it stops early. */
function sample(
  falls: readonly Float64Array[],
  signs: Float64Array,
  observed: readonly number[],
  level: number,
): number[] {
  const measures = observed.map((fall) => {
    // Hoeffding's bound is never below the exact value, and settles a plain drop without sampling.
    const bound = falls.length * Math.exp(-(fall ** 2) / 2);
    return { fall, matches: 0, p: fall > 0 && bound <= level ? bound : undefined };
  });
  const random = seededRandom('sign-flip');
  const mostDraws = Math.ceil(ENOUGH_MATCHES / level);
  let open = measures.filter(({ p }) => p === undefined).length;
  for (let draws = 1; draws <= mostDraws && open > 0; draws++) {
    for (let from = 0; from < signs.length; from += 32) setSigns(signs, from, random() * 2 ** 32);
    const statistic = largest(falls, signs);
    for (const measure of measures) {
      if (measure.p !== undefined || statistic < measure.fall || ++measure.matches < ENOUGH_MATCHES) continue;
      measure.p = ENOUGH_MATCHES / draws;
      open--;
    }
  }
  return measures.map(({ matches, p }) => p ?? (matches + 1) / (mostDraws + 1));
}
