import { mean, sum } from './numbers.js';

/**
 * A 95% interval for the mean of paired changes, each between −1 and 1.
 * A plain t interval has no width when five cases happen to agree. So, as in Agresti and Min's interval for paired
 * proportions, the spread includes two imagined cases: one unchanged, and one split between the extremes.
 */
export function changeInterval(changes: readonly number[]): [number, number] {
  const centre = mean(changes);
  const cases = changes.length + 2;
  const shrunk = sum(changes) / cases;
  const squares = sum(changes.map((change) => change ** 2)) + 1 - cases * shrunk ** 2;
  const margin = studentT975(cases - 1) * Math.sqrt(squares / (cases - 1) / cases);
  return [Math.max(-1, Math.min(centre, shrunk - margin)), Math.min(1, Math.max(centre, shrunk + margin))];
}

/** The 97.5th percentile of Student's t by Fisher's expansion: within 1% from two degrees of freedom up. */
function studentT975(freedom: number): number {
  return 1.959964 + 2.372272 / freedom + 2.822499 / freedom ** 2 + 2.55585 / freedom ** 3 + 1.589534 / freedom ** 4;
}

/** 95%, low then high. */
export type Interval = [number, number];
