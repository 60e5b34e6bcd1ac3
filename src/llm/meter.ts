import { noUsage, type Usage } from '../model/report.js';
import type { Role, TokenCount } from './request.js';

/** Adds up calls, tokens and dollars. */
export class Meter {
  private readonly total = noUsage();
  private hasUnpricedRequest = false;
  private hasCostedAnswer = false;

  /** One unknown price makes the total unknown. */
  addCall(role: Role, tokens: TokenCount, costUsd: number | null): void {
    const { total } = this;
    this.count(tokens);
    if (costUsd === null) total.cost_usd = null;
    if (role === 'target') this.addAnswers(1, costUsd);
    else if (total.cost_usd !== null) total.cost_usd += costUsd ?? 0;
  }

  /** A model request that an application made. With no price, the application may still report the cost itself. */
  addRequest(tokens: TokenCount, costUsd: number | null): void {
    this.count(tokens);
    this.hasUnpricedRequest ||= costUsd === null;
    this.addAnswers(0, costUsd, 1);
  }

  /** A target's answers. One that reports no cost leaves the total as it is. */
  addAnswers(amount: number, costUsd: number | null, requests?: number): void {
    const { total } = this;
    total.target ??= { calls: 0, cost_usd: null };
    total.target.calls += amount;
    if (requests !== undefined) total.target.requests = (total.target.requests ?? 0) + requests;
    if (costUsd === null) return;
    this.hasCostedAnswer ||= amount > 0 && costUsd > 0;
    total.target.cost_usd = (total.target.cost_usd ?? 0) + costUsd;
    if (total.cost_usd !== null) total.cost_usd += costUsd;
  }

  read(): Usage {
    const { target, ...total } = this.total;
    const isUnknown = this.hasUnpricedRequest && !this.hasCostedAnswer;
    const known = (dollars: number | null): number | null =>
      dollars === null || isUnknown ? null : Number(dollars.toFixed(10));
    return {
      ...total,
      cost_usd: known(total.cost_usd),
      ...(target && { target: { ...target, cost_usd: known(target.cost_usd) } }),
    };
  }

  private count({ input, output }: TokenCount): void {
    this.total.calls += 1;
    this.total.input_tokens += input;
    this.total.output_tokens += output;
  }
}
