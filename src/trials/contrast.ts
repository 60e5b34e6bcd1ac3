// The one test of whether one side is worse than another. docs/architecture.md lists what it is used to compare.
import type { Gate } from '../model/gate-schema.js';
import { signTest } from '../stats/sign-test.js';
import { type CaseTest, caseTests } from './case-test.js';
import { type Balance, weighBalance } from './offset.js';
import type { Pair } from './pair.js';
import { findSightings, RareTest, tryCriticalCases } from './rare-test.js';
import { type Fall, type SuiteDesign, SuiteTest } from './suite-test.js';
import { canBeOffset, findSuspects, isOpen, isProven, mayNeverFlip, type Suspect } from './suspects.js';

/** The suite-wide test's share of alpha, against trials and against a record. Single cases get the rest. */
export const DROP_SHARE = { paired: 0.5, recorded: 0.65 };
/** The part of the single cases' alpha that goes to rare failures, in a suite where any is critical. */
const CRITICAL_SHARE = 0.5;
/** So many suspects are retried at once, worst first. If they settle the verdict, the others need not be paid for. */
const MOST_AT_ONCE = 16;
/** With this many suspects among a target's outputs, and a suite-wide p-value this low, a drop is the cheaper thing to prove. */
const LIKELY_DROP = { suspects: 8, p: 0.05 };
/**
 * The best few fixes are confirmed, and more of them where they outnumber the suspects twice over. None can pass a change
 * alone, so a looser level does. With no break to offset, they are retried only if noise is an unlikely cause: nothing
 * looks worse, or they outnumber the suspects at the p-value `beyondNoise`.
 */
const FIXES = { few: 4, many: 8, alpha: 0.1, beyondNoise: 0.01 };

export interface Design extends SuiteDesign {
  /** What blocks among single cases. Without it, only the suite as a whole is tested. */
  cases?: {
    minCaseDrop: number;
    allowedFlips: number;
    flips: Gate['flips'];
    /** Some case, check or criterion is critical. */
    guarded?: boolean;
    /** Fixes are confirmed even where no break needs them, since the report counts only those that are. */
    countsFixes?: boolean;
  };
  /** The part of the suite-wide test's alpha that was spent on chances to stop early. */
  spent?: number;
}

export interface Contrast {
  /** A drop is proven, or a break that nothing excuses. */
  isWorse: boolean;
  /** Each measure across the suite, and those that are proven to have dropped. */
  falls: Fall[];
  dropped: Fall[];
  /** How many trials of each case those rest on. */
  trials: number;
  /** With fewer changed cases than this, no drop can be proven. */
  casesNeeded: number;
  allowedFlips: number;
  suspects: Suspect[];
  fixes: Suspect[];
  /** The proven breaks that neither `max_flips` nor the fixes excuse. */
  blockingFlips: Suspect[];
  /** Set where fixes might have offset the breaks. */
  balance?: Balance;
}

type CaseRules = NonNullable<Design['cases']>;
type Flips = Pick<Contrast, 'suspects' | 'fixes' | 'balance'>;

function unexcused({ suspects, fixes, balance }: Flips, { flips: rule, allowedFlips }: CaseRules): Suspect[] {
  const flips = suspects.filter(isProven);
  const cancelled = rule === 'net' ? fixes.filter(isProven).length : 0;
  const excused = flips.length - cancelled <= allowedFlips || (balance?.offset && flips.every(canBeOffset));
  return excused ? flips.filter(mayNeverFlip) : flips;
}

/** Retries the suspects a round at a time, until they settle the verdict or none is left that could. */
async function testCases(
  pairs: readonly Pair[],
  found: Flips,
  alpha: number,
  design: Design,
  rules: CaseRules,
): Promise<Flips> {
  const { minCaseDrop, allowedFlips } = rules;
  const isNet = rules.flips === 'net';
  const among = pairs.some(({ recorded }) => recorded) ? pairs.length : undefined;
  const breaks = caseTests(found.suspects, { alpha, minCaseDrop, among });
  const [up, down] = [found.fixes.length, found.suspects.length];
  const areMany = rules.countsFixes && up > 2 * down;
  const isGain = areMany && (down === 0 || signTest(up, down) <= FIXES.beyondNoise);
  const best = found.fixes.filter(isOpen).slice(0, isNet ? undefined : areMany ? FIXES.many : FIXES.few);
  const gains = caseTests(best, { alpha: isNet ? alpha : FIXES.alpha, minCaseDrop });
  const untried = found.fixes.filter((fix) => !best.includes(fix));
  const open = breaks.filter(({ suspect }) => isOpen(suspect));
  const urgent = open.filter(({ suspect }) => !canBeOffset(suspect)).slice(0, MOST_AT_ONCE);
  const worst = new Set([...open.slice(0, isNet ? undefined : allowedFlips + MOST_AT_ONCE), ...urgent]);

  for (let balance: Balance | undefined; ; ) {
    const suspectsOf = (tests: readonly CaseTest[]): Suspect[] => tests.map(({ suspect }) => suspect);
    const flips = { suspects: suspectsOf(breaks), fixes: [...suspectsOf(gains), ...untried], balance };
    const blocking = unexcused(flips, rules);
    const needsFixes = flips.suspects.some(isProven) || open.some(({ isClear }) => isClear);
    const fixing = gains
      .slice(0, needsFixes ? undefined : isGain ? FIXES.many : 0)
      .filter((test) => isOpen(test.suspect) && (isNet || !test.hasLooked));
    // Once the breaks are offset, only a break that cannot be offset could change the verdict.
    const left = open.filter(({ suspect }) => isOpen(suspect) && !(balance?.offset && canBeOffset(suspect)));
    const unseen = left.filter((test) => worst.has(test) && !test.hasLooked);

    if (blocking.length > 0) {
      const mayOffset = rules.flips === 'offset' && !balance && blocking.every(canBeOffset);
      const mayExcuse = mayOffset || (isNet && !blocking.some(mayNeverFlip));
      if (!mayExcuse || (fixing.length === 0 && !(mayOffset && flips.fixes.some(isProven)))) return flips;
      if (fixing.length + unseen.length === 0) {
        balance = await weighBalance(pairs, flips, { minDrop: design.minDrop?.('score') ?? 0, minCaseDrop });
        continue;
      }
    }
    const tests = [...(unseen.length > 0 || blocking.length > 0 ? unseen : left), ...fixing];
    if (tests.length === 0) return flips;
    await Promise.all(tests.map((test) => test.step()));
  }
}

/** Puts rare critical failures among the suspects, in the place of the same cases' unproven flips. */
function withSightings(flips: Flips, sightings: readonly Suspect[]): Flips {
  const sighted = new Set(sightings.map(({ pair }) => pair));
  return { ...flips, suspects: [...sightings, ...flips.suspects.filter(({ pair }) => !sighted.has(pair))] };
}

function sightingsBesides(known: readonly Suspect[], pairs: readonly Pair[]): Suspect[] {
  const others = new Set(known.map(({ pair }) => pair));
  return findSightings(pairs).filter(({ pair }) => !others.has(pair));
}

/** Buys trials, cheapest proof first, until head is shown to be worse or nothing is left that could show it. */
export async function contrast(pairs: readonly Pair[], design: Design): Promise<Contrast> {
  const { alpha, cases: rules, spent = 0 } = design;
  const isRecorded = pairs.some(({ recorded }) => recorded);
  const dropShare = rules ? DROP_SHARE[isRecorded ? 'recorded' : 'paired'] : 1;
  const suite = new SuiteTest(pairs, { ...design, alpha: alpha * dropShare * (1 - spent) });
  const conclude = (flips: Flips): Contrast => {
    const { falls, dropped, trials, casesNeeded } = suite;
    const blockingFlips = rules ? unexcused(flips, rules) : [];
    return {
      ...flips,
      isWorse: dropped.length + blockingFlips.length > 0,
      falls,
      dropped,
      trials,
      casesNeeded,
      allowedFlips: rules?.allowedFlips ?? 0,
      blockingFlips,
    };
  };
  await suite.step();
  if (!rules) return suite.finish().then(() => conclude({ suspects: [], fixes: [] }));

  const { minCaseDrop, guarded } = rules;
  let flips: Flips = {
    suspects: findSuspects(pairs, 'worse', minCaseDrop),
    fixes: findSuspects(pairs, 'better', minCaseDrop),
  };
  // A short record makes a single case dear to prove, so the suite goes first there too.
  const isDropLikely = (): boolean =>
    isRecorded ||
    (flips.suspects.filter((one) => isOpen(one) && one.pair.live).length >= LIKELY_DROP.suspects &&
      suite.falls.some(({ p }) => p <= LIKELY_DROP.p));
  while (isDropLikely() && suite.outcome === 'open') await suite.step();
  if (suite.dropped.length > 0) return conclude(flips);

  const caseAlpha = alpha * (1 - dropShare);
  const rareAlpha = guarded ? caseAlpha * CRITICAL_SHARE : 0;
  if (guarded) await tryCriticalCases(pairs);
  flips = await testCases(pairs, flips, caseAlpha - rareAlpha, design, rules);
  if (guarded && !conclude(flips).isWorse) {
    const rare = new RareTest(sightingsBesides(flips.suspects.filter(isProven), pairs), rareAlpha);
    await rare.finish();
    flips = withSightings(flips, rare.suspects);
  }
  if (!conclude(flips).isWorse) await suite.finish();
  // A critical failure is shown even if a trial that was bought for another test was the only one to have it.
  return conclude(guarded ? withSightings(flips, sightingsBesides(flips.suspects, pairs)) : flips);
}
