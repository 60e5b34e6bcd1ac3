import { type Gauge, readGauge } from './measures.js';
import { mean, reaches, TOLERANCE } from './numbers.js';
import { canVary, hasError, type Pair, type Sampler } from './pair.js';
import { casesNeeded, signFlipTest } from './sign-flip.js';

interface Look {
  /** Trials of each changed case. */
  trials: number;
  /** Its share of the test's alpha. */
  share: number;
  /** A p-value up to this buys the next look. */
  nearMiss: number;
}

const SAVED_LOOKS: readonly [Look, ...Look[]] = [
  { trials: 1, share: 0.5, nearMiss: Number(process.env.S1 ?? 0.06) },
  { trials: 2, share: 0.25, nearMiss: 0.03 },
  { trials: 4, share: 0.25, nearMiss: 0 },
];
/** A target's next outputs are new evidence, not only a second opinion, so more rounds are worth buying. */
const LIVE_LOOKS: readonly [Look, ...Look[]] = [
  { trials: 1, share: 0.4, nearMiss: Number(process.env.L1 ?? 0.3) },
  { trials: 2, share: 0.15, nearMiss: Number(process.env.L2 ?? 0.12) },
  { trials: 4, share: 0.15, nearMiss: Number(process.env.L3 ?? 0.04) },
  { trials: 8, share: 0.15, nearMiss: 0.01 },
  { trials: 16, share: 0.15, nearMiss: 0 },
];

export interface DropPolicy {
  alpha: number;
  minDrop(gaugeId: string): number;
}

/** The test for a fall across the whole suite, taken in looks of growing size. */
export class SuiteDropTest {
  /** How many trials of each case the last look used. */
  trials = 1;
  readonly pValues = new Map<Gauge, number>();
  /** The gauges that are proven to have dropped. */
  dropped: Gauge[] = [];
  private readonly looks: readonly [Look, ...Look[]];
  private readonly live: boolean;
  private nearMiss = false;

  constructor(
    private readonly pairs: readonly Pair[],
    private readonly gauges: readonly Gauge[],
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
    this.take(this.looks[0]);
    const stale = this.sound().filter((pair) => pair.stale);
    if (stale.length === 0 || (this.dropped.length === 0 && !this.nearMiss)) return;
    await this.sampler.renew(stale);
    this.take(this.looks[0]);
  }

  async furtherLooks(): Promise<void> {
    for (const look of this.looks.slice(1)) {
      const varying = this.sound().filter(canVary);
      if (!this.nearMiss || varying.length === 0) return;
      await this.sampler.extend(varying.map((pair) => ({ pair, trials: look.trials })));
      this.take(look);
    }
  }

  private sound(): Pair[] {
    return this.pairs.filter((pair) => !hasError(pair));
  }

  private take({ trials, share, nearMiss }: Look): void {
    const pairs = this.sound();
    const level = this.policy.alpha * share;
    const readings = this.gauges.map((gauge) => ({ gauge, ...readGauge(gauge, pairs, trials) }));
    const pValues = signFlipTest(
      readings.map(({ changes }) => changes),
      level,
    );
    this.trials = trials;
    this.dropped = [];
    let promising = false;
    for (const [index, { gauge, base, head, changes }] of readings.entries()) {
      const p = pValues[index] ?? 1;
      const drop = mean(base) - mean(head);
      this.pValues.set(gauge, p);
      if (!(drop > TOLERANCE && reaches(drop, this.policy.minDrop(gauge.id)))) continue;
      if (p <= level) this.dropped.push(gauge);
      // A rare failure of a target shows as a few falls and no rise, which is too little for any p-value yet.
      const oneWay = this.live && gauge.kind === 'total' && changes.every((change) => change <= 0);
      promising ||= p <= nearMiss || oneWay;
    }
    const provable = pairs.filter(({ identical }) => !identical).length >= this.casesNeeded;
    this.nearMiss = promising && provable && this.dropped.length === 0;
  }
}
