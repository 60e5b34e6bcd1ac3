// Whether the cases that a change fixes make up for those that it breaks. The burden of proof is on head.
import { readGauge, SCORE } from '../measure/gauges.js';
import { marginOfError, Z } from '../stats/interval.js';
import { mean, reaches } from '../stats/numbers.js';
import { signTest } from '../stats/sign-test.js';
import { canVary, extendAll, hasError, type Pair, renewAll, sameOutput } from './pair.js';
import { isProven, type Suspect } from './suspects.js';

const LEAST_FIXES = 2;
/** Breaks outnumber fixes beyond chance at this p-value. */
const OUTNUMBERED = 0.05;
/** Where retries have shown noise, the deciding look averages this many trials of each changed case. */
const NOISY_TRIALS = 3;

export interface Balance {
  offset: boolean;
  /** Why not, as a clause. */
  shortfall?: string;
}

/** `suspects` and `fixes` hold the unproven ones too, since first trials count both directions alike. */
export async function weighBalance(
  pairs: readonly Pair[],
  { suspects: breaks, fixes }: Record<'suspects' | 'fixes', readonly Suspect[]>,
  { minDrop, minCaseDrop }: { minDrop: number; minCaseDrop: number },
): Promise<Balance> {
  const changed = pairs.filter((pair) => !hasError(pair) && isChanged(pair));
  const changes = (trials: number): number[] => readGauge(SCORE, changed, trials).changes;
  const shown = (trials: number, z: number): boolean =>
    reaches(mean(changes(trials)) - marginOfError(changes(trials), z), -minDrop);
  const provenFixes = fixes.filter(isProven).length;
  const standing = breaks.filter(({ outcome }) => outcome !== 'faded');

  // A case that only slips across the threshold does little harm, so one that slips the other way is enough for it.
  const slightAndMatched =
    provenFixes >= standing.length && standing.every(({ firstFall }) => !reaches(firstFall, minCaseDrop));
  const notShown = 'the fixes are not shown to make up for that';
  if (!slightAndMatched && provenFixes < LEAST_FIXES) {
    return { offset: false, shortfall: `it takes ${LEAST_FIXES} fixes to offset a break` };
  }
  if (signTest(breaks.length, fixes.length) <= OUTNUMBERED) {
    return { offset: false, shortfall: 'far more cases broke than were fixed' };
  }
  if (reaches(mean(changes(1)), -minDrop)) await renewAll(changed);
  if (!reaches(mean(changes(1)), -minDrop)) return { offset: false, shortfall: notShown };
  if (slightAndMatched) return { offset: true };

  // With noise, the first trials decide only when they are clear, so that two looks err hardly more than one.
  const noisy = [...breaks, ...fixes].some(({ pair }) => varies(pair));
  if (shown(1, noisy ? Z[0.995] : Z[0.95])) return { offset: true };
  if (noisy) await extendAll(changed.filter(canVary), NOISY_TRIALS);
  return noisy && shown(NOISY_TRIALS, Z[0.95]) ? { offset: true } : { offset: false, shortfall: notShown };
}

/** An unchanged output is no evidence about a change, and nor is one that base lacked. */
function isChanged({ identical, first }: Pair): boolean {
  return (
    !identical && first.base.stopped_at !== 'output' && (first.base.score !== first.head.score || !sameOutput(first))
  );
}

function varies({ retries: [first, ...others] }: Pair): boolean {
  return others.some(({ base, head }) => base.score !== first?.base.score || head.score !== first.head.score);
}
