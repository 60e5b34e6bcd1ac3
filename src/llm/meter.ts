import { noUsage, type Usage } from '../model/report.js';
import type { Role, TokenCount } from './request.js';

function rounded(dollars: number | null): number | null {
  return dollars === null ? null : Number(dollars.toFixed(10));
}

/** Adds up calls, tokens and dollars. */
export class Meter {
  private readonly total = noUsage();

  /** One unknown price makes the total unknown. */
  addCall(role: Role, { input, output }: TokenCount, costUsd: number | null): void {
    const { total } = this;
    total.calls += 1;
    total.input_tokens += input;
    total.output_tokens += output;
    if (costUsd === null) total.cost_usd = null;
    if (role === 'target') this.addAnswers(1, costUsd);
    else if (total.cost_usd !== null) total.cost_usd += costUsd ?? 0;
  }

  /** A target's answers. One that reports no cost leaves the total as it is. */
  addAnswers(amount: number, costUsd: number | null): void {
    const { total } = this;
    total.target ??= { calls: 0, cost_usd: null };
    total.target.calls += amount;
    if (costUsd === null) return;
    total.target.cost_usd = (total.target.cost_usd ?? 0) + costUsd;
    if (total.cost_usd !== null) total.cost_usd += costUsd;
  }

  read(): Usage {
    const { target, ...total } = this.total;
    return {
      ...total,
      cost_usd: rounded(total.cost_usd),
      ...(target && { target: { ...target, cost_usd: rounded(target.cost_usd) } }),
    };
  }
}
