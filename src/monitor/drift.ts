// Tonight against earlier nights.
import { PASSED, SCORED } from '../base/record.js';
import type { Gauge } from '../measure/gauges.js';
import { designOf } from '../plan/policy.js';
import { Waivers } from '../plan/waivers.js';
import { reaches } from '../stats/numbers.js';
import { type Contrast, contrast, DROP_SHARE } from '../trials/contrast.js';
import { crashAsFailure, Pair, type Trial } from '../trials/pair.js';
import { SCHEDULES } from '../trials/suite-test.js';
import type { Suspect } from '../trials/suspects.js';
import { BASELINE_SAMPLES, type Past, type Reference, referenceOf } from './past.js';
import { type Attribution, findSource } from './source.js';
import { fallOf, type NightlyTrial, samplesIn, type Watch, type Watched } from './watched.js';

/** The recent runs' part of the suite-wide test. Earlier stretches divide the rest. */
const RECENT_WEIGHT = 0.6;
/** The p-value at which a rise is looked into. A rise never fails the run, so this only limits what is spent on it. */
const RISE_LEVEL = 0.001;
/** The same for a rise after a commit, which is likelier to be real. */
const NEW_BASELINE_LEVEL = 0.01;
const MOST_RESAMPLED = 100;

/** A measure that is proven to have moved. */
export interface Shift {
  column: number;
  p: number;
}

export interface Alarm extends Attribution {
  reference: Reference;
  /** Measures that fell across the suite, the surest first. If none did, single cases broke. */
  shifts: Shift[];
  /** The cases to blame, either way. */
  worse: Watched[];
}

export interface Night {
  /** The cases that looked worse than in the recent records, by id. */
  suspects: Map<string, Suspect>;
  alarm?: Alarm;
}

/** The cases that the reference has an answer for. */
function pairsWith(reference: Reference, { cases, resultOf }: Pick<Watch, 'cases' | 'resultOf'>): Pair[] {
  return cases.flatMap((watched) => {
    const samples = samplesIn(reference, watched).filter((sample) => sample[PASSED] !== null);
    if (samples.length === 0) return [];
    const base = resultOf(samples);
    const trialOf = (made: NightlyTrial): Trial => ({
      base,
      head: made.result,
      forFlips: { base, head: crashAsFailure(made) },
    });
    const retry = async (number: number): Promise<Trial> => {
      await watched.extend(number + 1);
      return trialOf(watched.trials[number] as NightlyTrial);
    };
    const recorded = samples.map((sample) => resultOf([sample]));
    return new Pair({ ...watched.facts, recorded }, trialOf(watched.trials[0]), { retry });
  });
}

/** A gauge for each column but cost and latency. With `sign` −1, a rise reads as a fall. */
function gaugesOf({ columns }: Watch, sign = 1): (Gauge & Pick<Shift, 'column'>)[] {
  return columns.flatMap(({ id, kind, read }, column) => {
    const signed: Gauge['read'] = (result) => {
      const value = result.verdict === 'error' ? undefined : read(result);
      return value === undefined ? undefined : sign * value;
    };
    return kind === 'metric' ? [] : { id, kind: kind === 'check' ? 'metric' : kind, read: signed, column };
  });
}

function shiftsIn({ dropped }: Contrast, gauges: ReturnType<typeof gaugesOf>): Shift[] {
  const shifts = dropped.flatMap(({ gauge, p }) =>
    gauges.filter((one) => one === gauge).map(({ column }) => ({ column, p })),
  );
  return shifts.sort((a, b) => a.p - b.p);
}

/** The cases that a proven fall rests on. The worst are tried again, so that noise is not listed with them. */
async function fallenCases(
  { cases, policy }: Pick<Watch, 'cases' | 'policy'>,
  reference: Reference,
  column: number,
): Promise<Watched[]> {
  const fall = (watched: Watched): number => fallOf(watched, reference, column);
  const fell = (watched: Watched): boolean =>
    reaches(fall(watched), policy.minCaseDrop) || fallOf(watched, reference, PASSED) === 1;
  const suspects = cases.filter(fell).sort((a, b) => fall(b) - fall(a));
  await Promise.all(suspects.slice(0, MOST_RESAMPLED).map((watched) => watched.extend(BASELINE_SAMPLES)));
  return suspects.filter(fell);
}

/** Whether the suite has drifted. Fixes can make up for breaks only where commits have `changed` the application. */
export async function findDrift(
  watch: Watch,
  past: Past,
  changed: boolean,
  waivers = new Waivers([], []),
): Promise<Night> {
  const { columns, resultOf } = watch;
  const cases = watch.cases.filter(({ facts }) => waivers.reasonFor('case', facts.id) === undefined);
  const policy = { ...watch.policy, allowedDrop: (id: string): number => waivers.allowedDrop(id) };
  const { stretches } = past;
  const gauges = gaugesOf(watch);
  const schedule = past.drifting.length > 0 ? SCHEDULES.recovering : SCHEDULES.recorded;
  const design = { ...designOf(policy, cases.length, changed ? {} : { flips: 'each' }), gauges, schedule };
  let reference = referenceOf(past.recent, columns);
  let found = await contrast(pairsWith(reference, { cases, resultOf }), {
    ...design,
    weight: stretches.length > 0 ? RECENT_WEIGHT : 1,
  });
  const suspects = new Map(found.suspects.map((suspect) => [suspect.pair.id, suspect]));
  // Small falls that add up show only beside an earlier time, and only across the suite.
  for (const records of stretches) {
    if (found.isWorse) break;
    const [alpha, weight] = [policy.alpha * DROP_SHARE.recorded, (1 - RECENT_WEIGHT) / stretches.length];
    reference = referenceOf(records, columns);
    found = await contrast(pairsWith(reference, { cases, resultOf }), { ...design, cases: undefined, alpha, weight });
  }
  if (!found.isWorse) return { suspects };

  const shifts = shiftsIn(found, gauges);
  const broken = cases.filter(({ facts }) => found.blockingFlips.some(({ pair }) => pair.id === facts.id));
  const [{ column } = { column: SCORED }] = shifts;
  const among = shifts.length > 0 ? cases : broken;
  const attribution = await findSource(watch, past.records, { reference, column, sign: 1, among });
  const worse = shifts.length > 0 ? await fallenCases({ cases, policy }, reference, column) : broken;
  return { suspects, alarm: { ...attribution, reference, shifts, worse } };
}

/** The measures that have plainly risen, by the first trials alone. */
async function findRises(watch: Watch, reference: Reference, alpha: number): Promise<Shift[]> {
  const [gauges, { minDrop }] = [gaugesOf(watch, -1), watch.policy];
  return shiftsIn(
    await contrast(pairsWith(reference, watch), { gauges, alpha, minDrop, schedule: SCHEDULES.once }),
    gauges,
  );
}

/** Whether the judge now gives the same outputs higher scores, which could hide a later fall. */
export async function isJudgeKinder(watch: Watch, past: Past): Promise<boolean> {
  const reference = referenceOf(past.recent, watch.columns);
  const [rise] = await findRises(watch, reference, RISE_LEVEL);
  const found = rise && (await findSource(watch, past.records, { ...rise, reference, sign: -1, among: watch.cases }));
  return found?.source === 'judge';
}

/**
 * How many trials of each case to record. That is the first alone, since later ones were made because it looked bad.
 * A case with fewer than `BASELINE_SAMPLES` on record gets the rest now. So do all if the application has `changed`
 * and is proven better, since the old ones would hide a fall back.
 */
export async function trialsToRecord(watch: Watch, past: Past, changed = false): Promise<number[]> {
  const recent = referenceOf(past.recent, watch.columns);
  const risen = changed && (await findRises(watch, recent, NEW_BASELINE_LEVEL)).length > 0;
  const had = referenceOf(risen ? [] : past.recent.filter(({ trigger }) => trigger === 'monitor'), []);
  return Promise.all(
    watch.cases.map(async (watched) => {
      const trials = Math.max(1, BASELINE_SAMPLES - samplesIn(had, watched).length);
      await watched.extend(trials);
      return trials;
    }),
  );
}
