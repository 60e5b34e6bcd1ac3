import { type Sample, SCORED } from '../base/record.js';
import { reaches } from '../stats/numbers.js';
import { findBreaks, looksBroken } from './breaks.js';
import { BASELINE_SAMPLES, type Past, type Reference, referenceOf } from './past.js';
import { type Attribution, findSource } from './source.js';
import { findFalls, findRises, type Shift } from './suite-shift.js';
import { fallOf, type Watch, type Watched } from './watched.js';

/** The suite-wide test's share of alpha. Single cases have the rest. */
const FALL_SHARE = 0.65;
/** The p-value at which a rise is looked into. A rise never fails the run, so this only limits what is spent on it. */
const RISE_LEVEL = 0.001;
/** The same for a rise after a commit, which is likelier to be real. */
const NEW_BASELINE_LEVEL = 0.01;
const MOST_RESAMPLED = 100;

export interface Alarm extends Attribution {
  reference: Reference;
  /** Measures that fell across the suite or, if none did, single cases that broke. */
  shifts: Shift[];
  broken: Watched[];
  /** The cases to blame, either way. */
  worse: Watched[];
}

/** The cases that a proven fall rests on. The worst are sampled again, so that noise is not listed with them. */
async function fallenCases({ cases, policy, sampler }: Watch, { reference, column }: Shift): Promise<Watched[]> {
  const fall = (watched: Watched): number => fallOf(watched, reference, column);
  const fell = (watched: Watched): boolean =>
    reaches(fall(watched), policy.minCaseDrop) || looksBroken(watched, reference, policy.minCaseDrop);
  const suspects = cases.filter(fell).sort((a, b) => fall(b) - fall(a));
  await sampler.extend(suspects.slice(0, MOST_RESAMPLED).map((watched) => ({ watched, samples: BASELINE_SAMPLES })));
  return suspects.filter(fell);
}

/**
 * Whether the suite has drifted from its past. Each case comes with one sample, and gets more only if it takes them
 * to decide. `offset` says that commits have changed the application, whose fixes may then make up for its breaks.
 */
export async function findDrift(watch: Watch, past: Past, offset: boolean): Promise<Alarm | undefined> {
  if (past.recent.length === 0) return undefined;
  const { cases, measures, policy } = watch;
  const recent = referenceOf(past.recent, measures);
  const earlier = past.stretches.map((records) => referenceOf(records, measures));
  const drifting = past.drifting.length > 0;
  const shifts = await findFalls(watch, [recent, ...earlier], { alpha: policy.alpha * FALL_SHARE, drifting });
  const [surest] = shifts;
  const broken = surest ? [] : await findBreaks(watch, recent, { alpha: policy.alpha * (1 - FALL_SHARE), offset });
  if (!surest && broken.length === 0) return undefined;

  const { reference = recent, column = SCORED } = surest ?? {};
  const attribution = await findSource(watch, past.records, {
    reference,
    column,
    sign: 1,
    among: surest ? cases : broken,
  });
  return { ...attribution, reference, shifts, broken, worse: surest ? await fallenCases(watch, surest) : broken };
}

/** Whether the judge now gives the same outputs higher scores, which could hide a later fall. */
export async function isJudgeKinder(watch: Watch, past: Past): Promise<boolean> {
  const [rise] = findRises(watch, referenceOf(past.recent, watch.measures), RISE_LEVEL);
  return (
    rise !== undefined &&
    (await findSource(watch, past.records, { ...rise, sign: -1, among: watch.cases })).source === 'judge'
  );
}

/**
 * The samples to record for each case. That is the first alone, since later ones were drawn because it looked bad.
 * A case with fewer than `BASELINE_SAMPLES` on record gets the rest now. So do all if the application has `changed`
 * and is proven better, since the old ones would hide a fall back.
 */
export async function samplesToRecord(watch: Watch, past: Past, changed = false): Promise<Sample[][]> {
  const { cases, sampler, measures } = watch;
  const risen = changed && findRises(watch, referenceOf(past.recent, measures), NEW_BASELINE_LEVEL).length > 0;
  const runs = risen ? [] : past.recent.filter(({ trigger }) => trigger === 'monitor');
  const had = referenceOf(runs, []).samples;
  const requests = cases.map((watched) => ({
    watched,
    samples: Math.max(1, BASELINE_SAMPLES - (had.get(watched.key)?.length ?? 0)),
  }));
  await sampler.extend(requests);
  return requests.map(({ watched, samples }) => watched.samples.slice(0, samples));
}
