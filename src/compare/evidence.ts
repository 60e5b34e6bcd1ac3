import type { Gauge } from '../measure/gauges.js';
import { confirm, findSuspects, isProven, type Suspect } from './confirm.js';
import type { Pair, Sampler } from './pair.js';
import type { Policy } from './policy.js';
import { SuiteDropTest } from './suite-drop.js';

/** The suite-wide test's share of alpha. Single cases get the rest. */
const DROP_SHARE = 0.5;
/** The worst suspects are retried first. If they already block, the others need not be paid for. */
const FIRST_WAVE = 5;

export interface Evidence {
  drop: SuiteDropTest;
  suspects: Suspect[];
  /** Only gathered when flips are counted net and could block. */
  fixes: Suspect[];
  allowedFlips: number;
  /** The proven flips that block: all of them when they are too many, else those that may never happen. */
  blockingFlips: Suspect[];
}

export interface Inquiry {
  /** A pair for each case, for the suite-wide test. */
  pairs: readonly Pair[];
  /** Further views of some cases, under base's ruler. They can only raise suspects. */
  extraPairs?: readonly Pair[];
  gauges: readonly Gauge[];
  /** How many cases a share of flips is taken of, when some are unchanged and were not measured. */
  size?: number;
  policy: Policy;
  sampler: Sampler;
}

/** Buys trials, cheapest proof first, until the statistical rules are decided. */
export async function gatherEvidence(inquiry: Inquiry): Promise<Evidence> {
  const { pairs, extraPairs = [], size = pairs.length, gauges, policy, sampler } = inquiry;
  const drop = new SuiteDropTest(pairs, gauges, { ...policy, alpha: policy.alpha * DROP_SHARE }, sampler);
  await drop.firstLook();

  const bar = { alpha: policy.alpha * (1 - DROP_SHARE), minCaseDrop: policy.minCaseDrop };
  const suspects = oncePerCase(findSuspects([...pairs, ...extraPairs], 'worse', bar));
  const allowed = policy.allowedFlips(size);
  let fixes: Suspect[] = [];
  const retry = (wave: readonly Suspect[]): Promise<void> => confirm(wave, sampler, policy.minCaseDrop);
  const blockingFlips = (): Suspect[] => {
    const flips = suspects.filter(isProven);
    const tooMany = flips.length - fixes.filter(isProven).length > allowed;
    return tooMany ? flips : flips.filter((flip) => mayNeverFlip(flip, policy));
  };

  if (drop.dropped.length === 0) {
    const open = suspects.filter(isOpen);
    const firstWave = policy.netFlips ? open.length : allowed + FIRST_WAVE;
    await retry(open.slice(0, firstWave));
    if (blockingFlips().length === 0) await retry(open.slice(firstWave));
  }
  if (policy.netFlips && suspects.filter(isProven).length > allowed) {
    fixes = findSuspects(pairs, 'better', bar);
    if (drop.dropped.length === 0) await retry(fixes.filter(isOpen));
  }
  if (blockingFlips().length === 0) await drop.furtherLooks();
  return { drop, suspects, fixes, allowedFlips: allowed, blockingFlips: blockingFlips() };
}

export function isCritical({ pair }: Suspect, policy: Policy): boolean {
  return pair.tags.some((tag) => policy.criticalTags.includes(tag));
}

function mayNeverFlip(flip: Suspect, policy: Policy): boolean {
  return isCritical(flip, policy) || flip.faults.some(({ layer }) => layer === 'output');
}

function isOpen({ outcome }: Suspect): boolean {
  return outcome === 'not_retried';
}

function oncePerCase(suspects: readonly Suspect[]): Suspect[] {
  const kept = new Map<string, Suspect>();
  for (const suspect of suspects) {
    const rival = kept.get(suspect.pair.id);
    if (!rival || (isOpen(rival) && !isOpen(suspect))) kept.set(suspect.pair.id, suspect);
  }
  return [...kept.values()];
}
