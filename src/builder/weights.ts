/** Weights in the same proportions that sum to exactly 1 in three decimals. With none above 0, equal ones. */
export function balanced(weights: readonly number[]): number[] {
  const positive = weights.map((weight) => (weight > 0 && Number.isFinite(weight) ? weight : 0));
  const parts = positive.some(Boolean) ? positive : positive.map(() => 1);
  const total = parts.reduce((sum, part) => sum + part, 0);
  let [sum, given] = [0, 0];
  return parts.map((part) => {
    sum += part;
    const share = Math.round(1000 * (sum / total)) - given;
    given += share;
    return share / 1000;
  });
}
