import { type Gauge, readGauge, type Tried } from '../measure/gauges.js';
import { mean, reaches, TOLERANCE } from '../stats/numbers.js';
import { casesNeeded, signFlipTest } from '../stats/sign-flip.js';
import { canVary, hasError, type Pair, type Sampler } from '../trials/pair.js';

interface Look {
  /** Trials of each changed case. */
  trials: number;
  /** Its share of the test's alpha. */
  share: number;
  /** A p-value up to this buys the next look. */
  nearMiss: number;
}

const SAVED_LOOKS: readonly [Look, ...Look[]] = [
  { trials: 1, share: 0.5, nearMiss: 0.04 },
  { trials: 2, share: 0.25, nearMiss: 0.02 },
  { trials: 4, share: 0.25, nearMiss: 0 },
];
/** A target's next outputs are new evidence, not only a second opinion, so more rounds are worth buying. */
const LIVE_LOOKS: readonly [Look, ...Look[]] = [
  { trials: 1, share: 0.4, nearMiss: 0.1 },
  { trials: 2, share: 0.15, nearMiss: 0.06 },
  { trials: 4, share: 0.15, nearMiss: 0.02 },
  { trials: 8, share: 0.15, nearMiss: 0.01 },
  { trials: 16, share: 0.15, nearMiss: 0 },
];

export interface DropPolicy {
  alpha: number;
  minDrop(gaugeId: string): number;
  /** A fall that does not count, so that only one beyond it can be proven. */
  allowedDrop(gaugeId: string): number;
}

interface GaugeResult {
  gauge: Gauge;
  changes: number[];
  /** It fell by `min_drop` or more. */
  largeEnough: boolean;
  p: number;
}

/** The test for a fall across the whole suite, taken in looks of growing size. */
export class SuiteDropTest {
  /** How many trials of each case the last look used. */
  trials = 1;
  private readonly pValues = new Map<string, number>();
  /** The gauges that are proven to have dropped. */
  dropped: Gauge[] = [];
  private readonly looks: readonly [Look, ...Look[]];
  private readonly live: boolean;

  constructor(
    private readonly pairs: readonly Pair[],
    readonly gauges: readonly Gauge[],
    private readonly policy: DropPolicy,
    private readonly sampler: Sampler,
  ) {
    this.live = pairs.some(({ live }) => live);
    this.looks = this.live ? LIVE_LOOKS : SAVED_LOOKS;
  }

  /** With fewer changed cases than this, no drop can be proven. */
  get casesNeeded(): number {
    return casesNeeded(this.policy.alpha * this.looks[0].share);
  }

  /** Costs nothing unless it points to a drop that rests on results of different ages. */
  async firstLook(): Promise<void> {
    const [first] = this.looks;
    this.take(first);
    if (!this.sound().some(({ stale }) => stale)) return;
    if (this.dropped.length === 0 && !this.isNearMiss(first)) return;
    await this.renew();
    this.take(first);
  }

  async furtherLooks(): Promise<void> {
    let [previous] = this.looks;
    for (const look of this.looks.slice(1)) {
      const varying = this.sound().filter(canVary);
      if (this.dropped.length > 0 || varying.length === 0 || !this.isNearMiss(previous)) return;
      await this.renew();
      await Promise.all(this.sampler.extend(varying, look.trials));
      this.take(look);
      previous = look;
    }
  }

  pValueOf({ kind, id }: Gauge): number | undefined {
    return this.pValues.get(`${kind} ${id}`);
  }

  private sound(): Pair[] {
    return this.pairs.filter((pair) => !hasError(pair));
  }

  private renew(): Promise<void> {
    return this.sampler.renew(this.sound());
  }

  private take({ trials, share }: Look): void {
    const level = this.policy.alpha * share;
    const results = this.test(this.sound(), trials, level);
    this.trials = trials;
    this.dropped = results.filter(({ p, largeEnough }) => largeEnough && p <= level).map(({ gauge }) => gauge);
    for (const { gauge, p } of results) this.pValues.set(`${gauge.kind} ${gauge.id}`, p);
  }

  /** Choosing to stop cannot cause a false block, so this may use every trial so far, the suspects' retries too. */
  private isNearMiss({ nearMiss }: Look): boolean {
    const pairs = this.sound();
    if (pairs.filter(({ identical }) => !identical).length < this.casesNeeded) return false;
    const everyTrial = pairs.flatMap(({ trials }) => trials.map((trial) => ({ trials: [trial] })));
    return this.test(everyTrial, 1, nearMiss).some(({ gauge, p, largeEnough, changes }) => {
      // A rare failure of a target shows as a few falls and no rise, which is too little for any p-value yet.
      const oneWay = this.live && gauge.kind === 'total' && changes.every((change) => change <= 0);
      return largeEnough && (p <= nearMiss || oneWay);
    });
  }

  private test(cases: readonly Tried[], trials: number, level: number): GaugeResult[] {
    const readings = this.gauges.map((gauge) => {
      const allowed = this.policy.allowedDrop(gauge.id);
      const { base, head, changes } = readGauge(gauge, cases, trials);
      return { gauge, drop: mean(base) - mean(head) - allowed, changes: changes.map((change) => change + allowed) };
    });
    const pValues = signFlipTest(
      readings.map(({ changes }) => changes),
      level,
    );
    return readings.map(({ gauge, drop, changes }, index) => {
      const largeEnough = drop > TOLERANCE && reaches(drop, this.policy.minDrop(gauge.id));
      return { gauge, changes, largeEnough, p: pValues[index] ?? 1 };
    });
  }
}
