// The old judge against the new. A case passes where its judgement agrees with its label.
import { PASS_RATE } from '../measure/gauges.js';
import type { Result } from '../model/report.js';
import { signTest } from '../stats/sign-test.js';
import { type Contrast, contrast } from '../trials/contrast.js';
import type { Pair } from '../trials/pair.js';
import { isProven } from '../trials/suspects.js';

/** A smaller net fall never blocks: any edit moves a borderline case or two, and labels have mistakes of their own. */
const LEAST_CASES = 3;
const LEAST_SHARE = 0.02;
/** With very few labels, a quarter of them is enough. */
const AMPLE_SHARE = 0.25;
/** Cases lost must also outnumber cases gained, at this p-value. Otherwise the edit only traded one mistake for another. */
const TRADE_LEVEL = 0.25;

/** The smallest net fall, in cases, that can block. */
export function leastFall(cases: number): number {
  return Math.ceil(Math.max(LEAST_SHARE * cases, Math.min(LEAST_CASES, AMPLE_SHARE * cases)));
}

export function agreementResult(agrees: boolean, reason = ''): Result {
  const score = Number(agrees);
  const criteria = { agreement: { raw: score, score, reason } };
  return {
    verdict: agrees ? 'pass' : 'fail',
    stopped_at: agrees ? null : 'judge',
    score,
    reason,
    criteria,
    checks: [],
  };
}

export async function contrastJudges(pairs: readonly Pair[], alpha: number): Promise<Contrast> {
  const least = leastFall(pairs.length);
  const found = await contrast(pairs, {
    gauges: [PASS_RATE],
    alpha,
    minDrop: () => least / pairs.length,
    cases: { minCaseDrop: 0.5, allowedFlips: least - 1, flips: 'net' },
  });
  const isTrade = signTest(found.blockingFlips.length, found.fixes.filter(isProven).length) > TRADE_LEVEL && least > 1;
  return { ...found, isWorse: found.dropped.length > 0 || (found.isWorse && !isTrade) };
}
