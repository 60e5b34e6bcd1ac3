import type { Failure } from '../core/outcome.js';
import type { Store } from '../store/store.js';
import { AnswerCosts } from './answer-costs.js';
import type { Budget, Release } from './budget.js';
import type { Meter } from './meter.js';
import type { TokenCount } from './request.js';

/** Records one answer of a target, with its cost if that is known. Call it once, for a failure too. */
export type Settle = (costUsd?: number, wasReplayed?: boolean) => void;

/** Records one model request of a target. Call it once, with nothing if the request was not answered. */
export type Charge = (tokens?: TokenCount, costUsd?: number | null) => void;

/**
 * What one application spends. Where its model requests are seen and priced, each of those is charged. Otherwise each
 * answer is, at the cost that the application reports.
 */
export class Account {
  private readonly costs;
  private readonly answerHolds = new Set<Release>();
  private readonly unpriced = new Set<string>();
  private paysByRequest = false;
  private reportsCosts = false;
  private answers = 0;
  private paidUsd = 0;

  constructor(
    private readonly application: string,
    store: Store,
    private readonly meter: Meter,
    private readonly budget?: Budget,
  ) {
    this.costs = new AnswerCosts(store, application);
  }

  /** Waits until the budget allows between one and `wanted` answers. */
  async reserveAnswers(wanted: number): Promise<Settle[] | Failure> {
    const granted = this.paysByRequest ? undefined : await this.budget?.reserve(this.application, 0, wanted);
    if (granted && 'failure' in granted) return granted;
    const holds = granted ?? Array.from({ length: wanted }, (): Release => () => {});
    this.costs.expect(holds.length);
    this.answers += holds.length;
    for (const release of holds) this.answerHolds.add(release);
    if (this.paysByRequest) this.releaseAnswers();
    return holds.map((release) => (costUsd, wasReplayed) => {
      const unpaid = this.paysByRequest || wasReplayed ? undefined : costUsd;
      this.reportsCosts ||= unpaid !== undefined;
      this.meter.addAnswers(1, unpaid ?? (wasReplayed ? 0 : null), wasReplayed ? 0 : undefined);
      // A command's requests are tied to no case, so its answers share their cost.
      this.costs.add(costUsd ?? (this.paidUsd / this.answers || undefined));
      if (this.answerHolds.delete(release)) release(unpaid ?? 0);
    });
  }

  /** Waits until the budget allows a request. `likelyUsd` is asked only if there is a budget, and is null with no price. */
  async reserveRequest(model: string, likelyUsd: () => Promise<number | null>): Promise<Charge | Failure> {
    const likely = this.budget && (await likelyUsd());
    if (likely === null) this.unpriced.add(model);
    if (typeof likely === 'number') this.releaseAnswers();
    const holds = typeof likely === 'number' ? await this.budget?.reserve(model, likely) : undefined;
    if (holds && 'failure' in holds) return holds;
    return (tokens, costUsd = null) => {
      if (tokens) this.meter.addRequest(tokens, costUsd);
      if (costUsd !== null) this.releaseAnswers();
      this.paidUsd += costUsd ?? 0;
      holds?.[0]?.(costUsd ?? undefined);
    };
  }

  notes(): string[] {
    const note = (model: string): string =>
      `The budget leaves out ${this.application}'s requests to ${model}, whose price is unknown. Give the target a \`price\`.`;
    return this.reportsCosts ? [] : [...this.unpriced].map(note);
  }

  /** An answer's hold would keep the answer's own requests waiting. */
  private releaseAnswers(): void {
    this.paysByRequest = true;
    for (const release of this.answerHolds) release();
    this.answerHolds.clear();
  }
}
