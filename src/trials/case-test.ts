// Whether one case is usually worse: an exact permutation test on retries of both sides.
import { LEAST_FLIP } from '../model/report.js';
import { mean, reaches, sum, TOLERANCE } from '../stats/numbers.js';
import { trialsNeeded, twoSampleTest } from '../stats/two-sample.js';
import { failedToMeasure } from './pair.js';
import { type Look, SequentialTest } from './sequential.js';
import { facing, isOpen, type Suspect, standing } from './suspects.js';

/** When to test, in multiples of the fewest retries that could prove anything, and the share of alpha for each look. */
const LOOKS = [
  { length: 1, share: 0.55 },
  { length: 1.5, share: 0.25 },
  { length: 2, share: 0.1 },
  { length: 3, share: 0.1 },
] as const;
/** A short record could take hundreds of retries to beat. Past this many, the case stays unproven. */
const MOST_RETRIES = 64;
/** Most suspects are noise, which shows within a few retries. These are the steps before the first look, which is far off against a record. */
const SCREENING = { usual: [2, 4], crowded: [1, 3], recorded: [1, 3, 7, 15, 31] } as const;
/** One of many suspects, with a small share, is nearly always noise. Cheaper steps save more than a round is worth. */
const CROWDED = { suspects: 6, share: 0.25 };
/** A suspect goes straight to its first look when every retry repeats the flip, and they fall by this much. */
const CLEAR_FALL = 0.3;
/** A suspect is given up when its retries' falls add up to this much less than `min_case_drop` each. */
const MOST_SHORTFALL = 0.3;
/** A suspect is allowed this part of that shortfall, plus twice its share of alpha. */
const LEAST_PATIENCE = 0.15;
/** Head has recovered when it passes more than this share of the retries. */
const RECOVERED = 0.75;
/** A smaller fall counts as this much when alpha is shared out, so that it can still be proven. */
const LEAST_WEIGHED_FALL = 0.1;

export interface CaseDesign {
  alpha: number;
  minCaseDrop: number;
  /** Against a record, how many cases there are. A lucky record raises suspicions too, so every case takes a share. */
  among?: number;
}

interface Tally {
  fall: number;
  passes: number;
  /** Every retry goes from pass to fail. */
  unanimous: boolean;
  /** It does so by enough to count. */
  repeated: boolean;
}

export class CaseTest extends SequentialTest {
  private p?: number;

  /** `share` is its part of the suspects' alpha. */
  constructor(
    private readonly sighted: Suspect,
    private readonly share: number,
    looks: readonly Look[],
    private readonly minCaseDrop: number,
  ) {
    super(looks);
  }

  /** The suspect, as the trials so far leave it. */
  get suspect(): Suspect {
    const { sighted, p, retries } = this;
    if (!this.look) return sighted;
    if (this.lacksResult()) return { ...sighted, retries, outcome: 'inconclusive' };
    const last = this.matters() ? 'inconclusive' : 'faded';
    const outcome = ({ open: 'not_retried', proven: 'confirmed', faded: 'faded', inconclusive: last } as const)[
      this.outcome
    ];
    return { ...sighted, retries, p, outcome };
  }

  /** It has had a look that could have proven it. */
  get hasLooked(): boolean {
    return (this.look?.level ?? 0) > 0;
  }

  /** It looks certain, a round before it can be proven. */
  get isClear(): boolean {
    const { unanimous, fall } = this.tally();
    return !this.sighted.pair.recorded && this.retries.length > 1 && unanimous && reaches(fall, CLEAR_FALL);
  }

  protected override nextLook(): Look | undefined {
    return this.isClear && !this.hasLooked
      ? (this.looks.find(({ level }) => level > 0) ?? super.nextLook())
      : super.nextLook();
  }

  protected buy({ trials }: Look): Promise<void> {
    return this.sighted.pair.extend(trials);
  }

  protected proves({ level }: Look): boolean {
    if (level === 0 || this.lacksResult()) return false;
    const { pair, direction, violations } = this.sighted;
    const valuesOf = (side: 'base' | 'head'): number[] => {
      const isRecord = side === (direction === 'worse' ? 'base' : 'head');
      const results = (isRecord && pair.recorded) || this.retries.map((trial) => facing(direction, trial)[side]);
      return results.map((result) => standing(result, violations));
    };
    this.p = twoSampleTest(valuesOf('base'), valuesOf('head'));
    return this.p <= level && this.matters();
  }

  protected isPromising(): boolean {
    const { minCaseDrop, retries, sighted } = this;
    const { fall, passes, repeated } = this.tally();
    if (this.lacksResult()) return false;
    if (repeated) return true;
    const patience = Math.min(1, LEAST_PATIENCE + 2 * this.share);
    const shortfall = Math.min(MOST_SHORTFALL, sighted.firstFall - minCaseDrop / 2) * patience;
    const lagging = !reaches(retries.length * fall + shortfall, retries.length * minCaseDrop);
    const recovered = retries.length > 1 && (passes > RECOVERED * retries.length || fall <= TOLERANCE);
    return reaches(sighted.firstFall, minCaseDrop) && !lagging && !recovered;
  }

  /** The trial that raised the suspicion is left out. */
  private get retries(): Suspect['retries'] {
    return this.sighted.pair.retries.slice(0, (this.look?.trials ?? 1) - 1);
  }

  private lacksResult(): boolean {
    return this.retries.some((trial) => failedToMeasure(facing(this.sighted.direction, trial)));
  }

  private matters(): boolean {
    const { fall, passes, repeated } = this.tally();
    return repeated || (reaches(fall, this.minCaseDrop) && passes <= this.retries.length / 2);
  }

  private tally(): Tally {
    const { direction, violations } = this.sighted;
    const trials = this.retries.map((trial) => facing(direction, trial));
    const fall = mean(trials.map(({ base, head }) => standing(base, violations) - standing(head, violations)));
    const unanimous = trials.every(({ base, head }) => base.verdict === 'pass' && head.verdict === 'fail');
    const passes = trials.filter(({ head }) => head.verdict === 'pass').length;
    return { fall, passes, unanimous, repeated: unanimous && reaches(fall, LEAST_FLIP) };
  }
}

function looksAt(level: number, screening: readonly number[], recorded?: number): Look[] {
  const fewest = Math.max(SCREENING.usual[0], trialsNeeded(level * LOOKS[0].share, recorded, MOST_RETRIES));
  return [
    ...screening.filter((retries) => retries < fewest).map((retries) => ({ trials: 1 + retries, level: 0 })),
    ...LOOKS.map(({ length, share }) => ({ trials: 1 + Math.ceil(fewest * length), level: level * share })),
  ].filter(({ trials }) => trials <= 1 + MOST_RETRIES);
}

/** A test for each suspect. The worst get most of alpha, which is sound because no test reads the trial that ranks them. */
export function caseTests(suspects: readonly Suspect[], { alpha, minCaseDrop, among }: CaseDesign): CaseTest[] {
  const weight = ({ firstFall }: Suspect): number => Math.min(1, Math.max(LEAST_WEIGHED_FALL, firstFall)) ** 2;
  const open = suspects.filter(isOpen);
  const total = sum(open.map(weight));
  return suspects.map((suspect) => {
    if (!isOpen(suspect)) return new CaseTest(suspect, 0, [], minCaseDrop);
    const share = among ? 1 / among : weight(suspect) / total;
    const isCrowded = open.length >= CROWDED.suspects && share < CROWDED.share;
    const looks = looksAt(
      alpha * share,
      SCREENING[among ? 'recorded' : isCrowded ? 'crowded' : 'usual'],
      suspect.pair.recorded?.length,
    );
    return new CaseTest(suspect, share, looks, minCaseDrop);
  });
}
