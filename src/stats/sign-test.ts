/** The one-sided sign test: the chance of at least `wins` heads in `wins + losses` tosses of a fair coin. */
export function signTest(wins: number, losses: number): number {
  const tosses = wins + losses;
  // In logarithms, since 2 to the power of a few thousand overflows.
  let logChance = -tosses * Math.LN2;
  let total = 0;
  for (let tails = 0; tails <= losses; tails++) {
    total += Math.exp(logChance);
    logChance += Math.log((tosses - tails) / (tails + 1));
  }
  return Math.min(1, total);
}
