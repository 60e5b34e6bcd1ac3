import { digest } from '../core/hash.js';
import type { Draw } from '../core/outcome.js';
import { remember } from '../core/remember.js';
import type { Task } from '../measure/task.js';
import type { Result } from '../model/report.js';
import type { TrialMaker } from '../trials/measured.js';
import { crashAsFailure, type Sides } from '../trials/pair.js';
import type { Run } from './lab.js';
import type { Variants } from './variants.js';

const NO_SCORE: Result = { verdict: 'error', stopped_at: 'output', score: null, reason: '', criteria: {}, checks: [] };

/** One case of the check: each side's scores so far, and how to try it with another target. */
export interface Reopened extends Sides<number[]> {
  id: string;
  tasks: Sides<Task>;
  /** Head's first trial gave no output. */
  crashed: boolean;
  drawOf(number: number): Draw;
  scoreOf(result: Result): number;
}

/** The search's runs of the real target. */
export class Trials {
  /** Head itself has failed, as in an outage or at the end of the budget, so no later run would mean anything. */
  isCutShort = false;
  /** Why runs failed, other than by an undoing that broke the program. */
  failure?: string;
  private readonly results = new Map<string, Promise<Result>>();

  constructor(
    private readonly cases: readonly Reopened[],
    private readonly variants: Variants,
    private readonly maker: TrialMaker,
  ) {}

  /** A failure is laid to the undoing only if head itself still answers, and the variant then fails again. */
  readonly run: Run = (variant, id, number) => {
    const name = digest(variant, id, number);
    return remember(this.results, name, async () => {
      const one = this.cases.find((other) => other.id === id) as Reopened;
      const target = variant === 'base' || this.isCutShort ? undefined : await this.variants.target(variant);
      const task = variant === 'base' ? one.tasks.base : target && { ...one.tasks.head, target };
      if (!task || this.isCutShort) return NO_SCORE;
      const first = await this.score(one, task, one.drawOf(number));
      if (first.score !== null || this.isCutShort) return first;
      const control = await this.score(one, one.tasks.head, { sample: `${name} control` });
      if (control.score !== null) return this.score(one, task, { sample: `${name} again` });
      this.isCutShort = true;
      this.failure = control.reason;
      return first;
    });
  };

  private async score({ crashed, scoreOf }: Reopened, task: Task, draw: Draw): Promise<Result> {
    const measured = await this.maker.measure({ task, draw });
    if (measured.failure && measured.failure.failure !== 'crashed') this.failure = measured.failure.message;
    // A crash is a failure only where head crashed too. Elsewhere the undoing broke the program.
    const result = crashed ? crashAsFailure(measured) : measured.result;
    return result.score === null ? result : { ...result, score: scoreOf(result) };
  }
}
