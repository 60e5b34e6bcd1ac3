import type { Gauge } from '../measure/gauges.js';
import type { Pair, Sampler } from '../trials/pair.js';
import { confirm, confirmFurther, type Pursuit } from './confirm.js';
import { confirmSightings, findSightings, tryCriticalCases } from './critical.js';
import { type Balance, weighBalance } from './offset.js';
import type { Policy } from './policy.js';
import { SuiteDropTest } from './suite-drop.js';
import { findSuspects, isOpen, isProven, type Suspect, shareAlpha } from './suspects.js';

/** The suite-wide test's share of alpha. Single cases get the rest. */
export const DROP_SHARE = 0.5;
/** The part of the single cases' alpha that goes to rare failures, in a suite where any is critical. */
const CRITICAL_SHARE = 0.5;
/** So many suspects are retried at once, worst first. If they settle the verdict, the others need not be paid for. */
const MOST_AT_ONCE = 16;
/** To offset breaks, the best few fixes are confirmed. None can pass a change alone, so a looser level does. */
const FIXES = { confirmed: 4, alpha: 0.1 };

export interface Evidence {
  drop: SuiteDropTest;
  suspects: Suspect[];
  /** Only retried when a case broke. */
  fixes: Suspect[];
  allowedFlips: number;
  /** The proven breaks that block. */
  blockingFlips: Suspect[];
  /** Set where fixes might have offset the breaks. */
  balance?: Balance;
}

export interface Inquiry {
  pairs: readonly Pair[];
  gauges: readonly Gauge[];
  /** How many cases a share of flips is taken of, when some are unchanged and were not measured. */
  size?: number;
  policy: Policy;
  sampler: Sampler;
  /** Some case, check or criterion is critical. */
  guarded?: boolean;
  /** The part of the suite-wide test's alpha that was spent on chances to stop early. */
  spent?: number;
  /** The test that stopped the run early, if one did. */
  settledBy?: SuiteDropTest;
}

/** Buys trials, cheapest proof first, until the statistical rules are decided. */
export async function gatherEvidence(inquiry: Inquiry): Promise<Evidence> {
  const { pairs, size = pairs.length, gauges, policy, sampler, guarded, spent = 0, settledBy } = inquiry;
  const dropPolicy = { ...policy, alpha: policy.alpha * DROP_SHARE * (1 - spent) };
  const drop = settledBy ?? new SuiteDropTest(pairs, gauges, dropPolicy, sampler);
  if (!settledBy) await drop.firstLook();

  const evidence: Evidence = {
    drop,
    suspects: findSuspects(pairs, 'worse', policy.minCaseDrop),
    fixes: findSuspects(pairs, 'better', policy.minCaseDrop),
    allowedFlips: policy.allowedFlips(size),
    blockingFlips: [],
  };
  const caseAlpha = policy.alpha * (1 - DROP_SHARE);
  const rareAlpha = guarded ? caseAlpha * CRITICAL_SHARE : 0;
  const blocked = (): boolean => drop.dropped.length > 0 || evidence.blockingFlips.length > 0;
  evidence.blockingFlips = unexcused(evidence, policy);
  if (drop.dropped.length > 0) return evidence;

  if (guarded) await tryCriticalCases(pairs, sampler);
  await testFlips(evidence, inquiry, caseAlpha - rareAlpha);
  if (guarded && !blocked()) await testSightings(evidence, inquiry, rareAlpha);
  if (!blocked()) await drop.furtherLooks();
  if (guarded) await testSightings(evidence, inquiry, 0);
  return evidence;
}

/** No fix and no allowance makes up for a critical break or a lost output. */
function mayNeverFlip({ critical, violations }: Suspect): boolean {
  return critical || violations.some(({ layer }) => layer === 'output');
}

/** `max_flips` and `flips: net` may excuse a broken schema, but fixes cannot offset it. */
export function canBeOffset(suspect: Suspect): boolean {
  return !mayNeverFlip(suspect) && !suspect.violations.some(({ layer }) => layer === 'schema');
}

/** The proven breaks that neither `max_flips` nor the fixes excuse. */
function unexcused({ suspects, fixes, allowedFlips, balance }: Evidence, policy: Policy): Suspect[] {
  const flips = suspects.filter(isProven);
  const cancelled = policy.flips === 'net' ? fixes.filter(isProven).length : 0;
  const excused = flips.length - cancelled <= allowedFlips || (balance?.offset && flips.every(canBeOffset));
  return excused ? flips.filter(mayNeverFlip) : flips;
}

async function testFlips(evidence: Evidence, { pairs, policy, sampler }: Inquiry, alpha: number): Promise<void> {
  const { suspects, fixes, allowedFlips } = evidence;
  const net = policy.flips === 'net';
  let fixing: Promise<void> | undefined;
  const testFixes = async (): Promise<void> => {
    const best = fixes.filter(isOpen).slice(0, net ? undefined : FIXES.confirmed);
    shareAlpha(best, net ? alpha : FIXES.alpha);
    await confirm(best, { sampler, minCaseDrop: policy.minCaseDrop });
    if (net) await confirmFurther(best, { sampler, minCaseDrop: policy.minCaseDrop });
  };
  const startFixes = (): Promise<void> => (fixing ??= testFixes());
  const pursuit: Pursuit = { sampler, minCaseDrop: policy.minCaseDrop, onLikely: startFixes };

  const open = suspects.filter(isOpen);
  shareAlpha(open, alpha);
  const urgent = new Set(open.filter((suspect) => !canBeOffset(suspect)).slice(0, MOST_AT_ONCE));
  const first = open.filter((suspect, rank) => net || rank < allowedFlips + MOST_AT_ONCE || urgent.has(suspect));
  // Once the breaks are offset, only a break that cannot be offset could change the verdict.
  const matter = (group: Suspect[]): Suspect[] =>
    group.filter((suspect) => isOpen(suspect) && !(evidence.balance?.offset && canBeOffset(suspect)));
  const stages = [
    () => confirm(first, pursuit),
    () => confirmFurther(matter(first), pursuit),
    () => confirm(matter(open), pursuit),
    () => confirmFurther(matter(open), pursuit),
  ];
  for (const stage of stages) {
    await stage();
    const flips = suspects.filter(isProven);
    await (flips.length > 0 ? startFixes() : fixing);
    if (policy.flips === 'offset' && flips.length > allowedFlips && flips.every(canBeOffset)) {
      evidence.balance ??= await weighBalance(pairs, { breaks: suspects, fixes }, policy, sampler);
    }
    evidence.blockingFlips = unexcused(evidence, policy);
    if (evidence.blockingFlips.length > 0) break;
  }
  for (const suspect of [...suspects, ...fixes]) {
    if (isOpen(suspect) && suspect.retries.length > 0) suspect.outcome = 'inconclusive';
  }
}

/** With no alpha, the sightings are only listed. */
async function testSightings(evidence: Evidence, { pairs, policy, sampler }: Inquiry, alpha: number): Promise<void> {
  const known = new Set(evidence.suspects.filter((one) => alpha === 0 || isProven(one)).map(({ pair }) => pair));
  const sightings = findSightings(pairs).filter(({ pair }) => !known.has(pair));
  if (alpha > 0) await confirmSightings(sightings.filter(isOpen), sampler, alpha);
  const sighted = new Set(sightings.map(({ pair }) => pair));
  evidence.suspects = [...sightings, ...evidence.suspects.filter(({ pair }) => !sighted.has(pair))];
  evidence.blockingFlips = unexcused(evidence, policy);
}
