import { meanAt, PASSED, type Sample, SCORED } from '../base/record.js';
import { LEAST_FLIP } from '../model/report.js';
import { reaches } from '../stats/numbers.js';
import { twoSampleTest } from '../stats/two-sample.js';
import type { Reference } from './past.js';
import { fallOf, type Watch, type Watched } from './watched.js';

/** A case broke if it passed at least this often, and now fails at least this often. */
const USUALLY = 0.75;
/**
 * A case is tested twice: at the fewest samples that could prove a break, with this share of its alpha, and at double
 * that.
 */
const FIRST_LOOK_SHARE = 0.7;
const MOST_SAMPLES = 64;
/** Where proof would take more than `MOST_SAMPLES`, these few still tell the report a lasting change from noise. */
const UNPROVABLE_SAMPLES = 4;
/** Only this many cases are sampled further. If more look broken, the test of the whole suite finds the fall. */
const MOST_SUSPECTS = 8;

export function looksBroken(watched: Watched, reference: Reference, minCaseDrop: number): boolean {
  const [passed, passes] = [meanAt(reference.samples.get(watched.key) ?? [], PASSED), meanAt(watched.samples, PASSED)];
  const least = passed === 1 && passes === 0 ? Math.min(minCaseDrop, LEAST_FLIP) : minCaseDrop;
  return passed >= USUALLY && passes <= 1 - USUALLY && reaches(fallOf(watched, reference, SCORED), least);
}

function looksFixed({ key, samples }: Watched, reference: Reference): boolean {
  return meanAt(reference.samples.get(key) ?? [], PASSED) <= 1 - USUALLY && meanAt(samples, PASSED) >= USUALLY;
}

/** The fewest fresh samples with which the test can reach `level`, beside this many past ones. */
function samplesNeeded(past: number, level: number): number {
  let [fresh, orders] = [1, past + 1];
  while (1 / orders > level && fresh <= MOST_SAMPLES) orders *= (past + ++fresh) / fresh;
  return fresh;
}

/**
 * The p-value of a fall. The values are negated and the sides swapped, since the test is quicker with a small second
 * side.
 */
function fallPValue(before: readonly Sample[], after: readonly Sample[]): number {
  const negated = (samples: readonly Sample[]): number[] =>
    samples.flatMap(({ [PASSED]: passed, [SCORED]: score }) => (passed === null ? [] : -(passed ?? 0) - (score ?? 0)));
  return twoSampleTest(negated(after), negated(before));
}

/** Samples the case for as long as it looks broken, and says whether that was proven. */
async function confirm(watch: Watch, watched: Watched, reference: Reference, level: number): Promise<boolean> {
  const before = reference.samples.get(watched.key) ?? [];
  const first = samplesNeeded(before.length, level * FIRST_LOOK_SHARE);
  const looks = [
    { samples: first, share: FIRST_LOOK_SHARE },
    { samples: 2 * first, share: 1 - FIRST_LOOK_SHARE },
  ];
  const within = looks.filter(({ samples }) => samples <= MOST_SAMPLES);
  for (const { samples, share } of within.length > 0 ? within : [{ samples: UNPROVABLE_SAMPLES, share: 0 }]) {
    while (watched.samples.length < samples) {
      await watch.sampler.extend([{ watched, samples: Math.min(samples, 2 * watched.samples.length) }]);
      if (!looksBroken(watched, reference, watch.policy.minCaseDrop)) return false;
    }
    if (fallPValue(before, watched.samples.slice(0, samples)) <= level * share) return true;
  }
  return false;
}

/**
 * The cases that are each proven to have gone from pass to fail. Every case is a chance of a false alarm, so they
 * divide `alpha`, with half kept for the critical ones. With `offset`, each fix (from two up) excuses one break.
 */
export async function findBreaks(
  watch: Watch,
  reference: Reference,
  { alpha, offset }: { alpha: number; offset: boolean },
): Promise<Watched[]> {
  const { cases, policy } = watch;
  const critical = cases.filter((watched) => watched.critical).length;
  const levelOf = (watched: Watched): number =>
    critical === 0 ? alpha / cases.length : alpha / 2 / (watched.critical ? critical : cases.length - critical);
  const fall = (watched: Watched): number => fallOf(watched, reference, SCORED);
  const suspects = cases
    .filter((watched) => looksBroken(watched, reference, policy.minCaseDrop))
    .sort((a, b) => Number(b.critical) - Number(a.critical) || fall(b) - fall(a));
  const proven = await Promise.all(
    suspects.map(
      (watched, rank) =>
        watched.certain || (rank < MOST_SUSPECTS && confirm(watch, watched, reference, levelOf(watched))),
    ),
  );
  const broken = suspects.filter((_, index) => proven[index]);
  const fixes = offset ? cases.filter((watched) => looksFixed(watched, reference)).length : 0;
  const allowed = policy.allowedFlips(cases.length) + (fixes >= 2 ? fixes : 0);
  return broken.length > allowed ? broken : broken.filter((watched) => watched.critical);
}
