// Whether a measure fell across the whole suite.
import { type Gauge, readGauge, SCORE, type Tried } from '../measure/gauges.js';
import type { Result } from '../model/report.js';
import { mean, reaches, TOLERANCE } from '../stats/numbers.js';
import { casesNeeded, signFlipTest } from '../stats/sign-flip.js';
import { fallTest, medianFall, roughFallTest } from '../stats/stratified.js';
import { canVary, extendAll, hasError, type Pair, renewAll } from './pair.js';
import { type Look, SequentialTest } from './sequential.js';

/** Each look's trials of a case, its share of alpha, and the p-value up to which it buys the next look. */
export type Schedule = readonly (readonly [trials: number, share: number, nearMiss: number])[];

export const SCHEDULES = {
  /** Only the judge varies, so a further trial is only a second opinion. */
  saved: [
    [1, 0.5, 0.04],
    [2, 0.25, 0.02],
    [4, 0.25, 0],
  ],
  /** A target's next outputs are new evidence, so more rounds are worth buying. */
  live: [
    [1, 0.4, 0.1],
    [2, 0.15, 0.06],
    [4, 0.15, 0.02],
    [8, 0.15, 0.01],
    [16, 0.15, 0],
  ],
  /** Most nights are quiet, and a record cannot be added to, so the later looks get most of alpha. */
  recorded: [
    [1, 0.1, 0.15],
    [2, 0.2, 0.04],
    [4, 0.3, 0.02],
    [8, 0.4, 0],
  ],
  /** A raised alarm needs less proof, so that it does not flicker, and one lucky trial must not end it. */
  recovering: [
    [1, 0.5, Infinity],
    [2, 0.5, Infinity],
    [4, 0.5, 0.02],
    [8, 0.5, 0],
  ],
  /** Someone is waiting to choose between the sides, so any gap is worth another look. */
  close: [
    [1, 0.5, Infinity],
    [2, 0.25, Infinity],
    [4, 0.25, 0],
  ],
  /** Nothing more is bought. */
  once: [[1, 1, 0]],
} as const satisfies Record<string, Schedule>;

export interface SuiteDesign {
  gauges: readonly Gauge[];
  alpha: number;
  minDrop?(gaugeId: string): number;
  /** A fall that does not count, so that only one beyond it can be proven. */
  allowedDrop?(gaugeId: string): number;
  /** By default, the one that suits the cases. */
  schedule?: Schedule;
  /** Where one of several records is compared with, its part of them. The best of many may have been lucky. */
  weight?: number;
}

export interface Fall {
  gauge: Gauge;
  p: number;
  /** It is of `min_drop` or more. */
  isLarge: boolean;
  /** No case rose. */
  isOneWay?: boolean;
}

type SuiteLook = Look & { nearMiss: number };

/** Both sides have had the same trials: a paired sign-flip test, which covers all measures at once. */
function pairedFalls(cases: readonly Tried[], trials: number, level: number, design: SuiteDesign): Fall[] {
  const readings = design.gauges.map((gauge) => {
    const allowed = design.allowedDrop?.(gauge.id) ?? 0;
    const { base, head, changes } = readGauge(gauge, cases, trials);
    return { gauge, drop: mean(base) - mean(head) - allowed, changes: changes.map((change) => change + allowed) };
  });
  const pValues = signFlipTest(
    readings.map(({ changes }) => changes),
    level,
  );
  return readings.map(({ gauge, drop, changes }, index) => ({
    gauge,
    p: pValues[index] ?? 1,
    isLarge: isLarge(drop, gauge, design),
    isOneWay: changes.every((change) => change <= 0),
  }));
}

/** Base is a record, with trials of its own number: each case's results are shuffled between the sides. */
function recordedFalls(pairs: readonly Pair[], trials: number, level: number, design: SuiteDesign): Fall[] {
  const { gauges, weight = 1 } = design;
  return gauges.map((gauge) => {
    const valuesOf = (results: readonly Result[]): number[] => results.flatMap((result) => gauge.read(result) ?? []);
    const allowed = design.allowedDrop?.(gauge.id) ?? 0;
    const cases = pairs
      .map((pair) => ({
        before: valuesOf(pair.recorded ?? []),
        after: valuesOf(pair.trials.slice(0, trials).map(({ head }) => head)).map((value) => value + allowed),
      }))
      .filter(({ before, after }) => before.length > 0 && after.length > 0);
    const drop = Math.min(mean(cases.map(({ before, after }) => mean(before) - mean(after))), medianFall(cases));
    if (!isLarge(drop, gauge, design)) return { gauge, p: 1, isLarge: false };
    // The score sums up the other measures, so it gets half of alpha and they divide the rest.
    const share = weight / 2 / (gauge.id === SCORE.id ? 1 : gauges.length - 1);
    const rough = roughFallTest(cases) / share;
    return { gauge, p: rough <= level ? fallTest(cases) / share : rough, isLarge: true };
  });
}

function isLarge(drop: number, { id }: Gauge, { minDrop }: SuiteDesign): boolean {
  return drop > TOLERANCE && reaches(drop, minDrop?.(id) ?? 0);
}

export class SuiteTest extends SequentialTest<SuiteLook> {
  /** As of the latest look. */
  falls: Fall[] = [];
  private readonly isRecorded: boolean;

  constructor(
    private readonly pairs: readonly Pair[],
    private readonly design: SuiteDesign,
  ) {
    const isRecorded = pairs.some(({ recorded }) => recorded);
    const usual = isRecorded ? 'recorded' : pairs.some(({ live }) => live) ? 'live' : 'saved';
    const { alpha, schedule = SCHEDULES[usual] } = design;
    super(schedule.map(([trials, share, nearMiss]) => ({ trials, level: alpha * share, nearMiss })));
    this.isRecorded = isRecorded;
  }

  /** The measures that are proven to have dropped. */
  get dropped(): Fall[] {
    return this.falls.filter(({ isLarge, p }) => isLarge && p <= (this.look?.level ?? 0));
  }

  /** How many trials of each case the latest look read. */
  get trials(): number {
    return this.look?.trials ?? 1;
  }

  /** With fewer changed cases than this, no drop can be proven. */
  get casesNeeded(): number {
    return casesNeeded(this.looks[0]?.level ?? 1);
  }

  /** A drop is proven only on results that were made together. The first look is free unless it points to one. */
  protected async buy(look: SuiteLook): Promise<void> {
    const pairs = this.sound();
    if (look.trials > 1) {
      await renewAll(pairs);
      await extendAll(this.informative(), look.trials);
    } else if (pairs.some(({ first }) => first.stale) && this.isNearMiss(Math.max(look.level, look.nearMiss))) {
      await renewAll(pairs);
    }
  }

  protected proves({ trials, level }: SuiteLook): boolean {
    this.falls = (this.isRecorded ? recordedFalls : pairedFalls)(this.sound(), trials, level, this.design);
    return this.dropped.length > 0;
  }

  protected isPromising(look: SuiteLook): boolean {
    if (look.nearMiss === 0 || this.informative().length === 0) return false;
    if (this.isRecorded) return this.falls.some(({ p }) => p <= look.nearMiss);
    // Where no retry has differed from its first trial, more of them would not either.
    const varies = ({ first, retries }: Pair): boolean =>
      retries.some((retry) =>
        this.design.gauges.some(
          ({ read }) => read(retry.base) !== read(first.base) || read(retry.head) !== read(first.head),
        ),
      );
    return (look.trials === 1 || this.sound().some(varies)) && this.isNearMiss(look.nearMiss);
  }

  private sound(): Pair[] {
    return this.pairs.filter((pair) => !hasError(pair));
  }

  /** A case that has never scored on either side says next to nothing. Leaving it out favours neither side. */
  private informative(): Pair[] {
    const neverScores = ({ log, recorded }: Pair): boolean =>
      !recorded && log.length > 1 && log.every(({ base, head }) => base.score === 0 && head.score === 0);
    return this.sound().filter((pair) => canVary(pair) && !neverScores(pair));
  }

  /** This may read every trial so far, the suspects' retries too, since it proves nothing. */
  private isNearMiss(nearMiss: number): boolean {
    const pairs = this.sound();
    if (pairs.filter(({ identical }) => !identical).length < this.casesNeeded) return false;
    if (nearMiss >= 1) return true;
    const everyTrial = pairs.flatMap(({ trials }) => trials.map((trial) => ({ trials: [trial] })));
    const isLive = pairs.some(({ live }) => live);
    // A rare failure of a target shows as a few falls and no rise, which is too little for any p-value yet.
    return pairedFalls(everyTrial, 1, nearMiss, this.design).some(
      ({ gauge, p, isLarge, isOneWay }) => isLarge && (p <= nearMiss || (isLive && isOneWay && gauge.kind === 'total')),
    );
  }
}
