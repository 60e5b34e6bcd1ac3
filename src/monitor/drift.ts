import { reaches } from '../stats/numbers.js';
import { findBreaks, looksBroken } from './breaks.js';
import { BASELINE_SAMPLES, type Past, type Reference, referenceOf } from './past.js';
import { type Sample, SCORED } from './record.js';
import { type Attribution, findSource } from './source.js';
import { findFalls, findRises, type Shift } from './suite-shift.js';
import { fallOf, type Watch, type Watched } from './watched.js';

/** The suite's alpha, split among the three ways to raise an alarm. */
const SHARES = { fall: 0.6, breaks: 0.3, rise: 0.1 };
const MOST_RESAMPLED = 100;

export interface Alarm extends Attribution {
  reference: Reference;
  /** Measures that moved across the suite or, if none did, single cases that broke. */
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
  const alarm = async (shifts: Shift[], broken: Watched[]): Promise<Alarm> => {
    const { reference = recent, column = SCORED, fall = 1 } = shifts[0] ?? {};
    const among = broken.length > 0 ? broken : cases;
    const attribution = await findSource(watch, past.records, { reference, column, sign: Math.sign(fall), among });
    const worse = shifts[0] && fall > 0 ? await fallenCases(watch, shifts[0]) : broken;
    return { ...attribution, reference, shifts, broken, worse };
  };

  const earlier = past.stretches.map((records) => referenceOf(records, measures));
  const drifting = past.drifting.length > 0;
  const falls = await findFalls(watch, [recent, ...earlier], { alpha: policy.alpha * SHARES.fall, drifting });
  if (falls.length > 0) return alarm(falls, []);
  const broken = await findBreaks(watch, recent, { alpha: policy.alpha * SHARES.breaks, offset });
  if (broken.length > 0) return alarm([], broken);
  // A better application is good news. A judge that has turned kinder is not, since it would hide the next fall.
  const rises = findRises(watch, recent, policy.alpha * SHARES.rise);
  const risen = rises.length > 0 ? await alarm(rises, []) : undefined;
  return risen?.source === 'judge' ? risen : undefined;
}

/**
 * The samples to record for each case. Only first samples are fair, since the others were drawn on suspicion.
 * But a case with too short a past gets the rest of its baseline now.
 */
export async function samplesToRecord({ cases, sampler }: Watch, past: Past): Promise<Sample[][]> {
  const runs = past.recent.filter(({ trigger }) => trigger === 'monitor');
  const had = referenceOf(runs, []).samples;
  const requests = cases.map((watched) => ({
    watched,
    samples: Math.max(1, BASELINE_SAMPLES - (had.get(watched.key)?.length ?? 0)),
  }));
  await sampler.extend(requests);
  return requests.map(({ watched, samples }) => watched.samples.slice(0, samples));
}
