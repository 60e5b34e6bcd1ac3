import type { Failure } from '../core/outcome.js';
import { noUsage, type Usage } from '../model/report.js';
import type { TokenCount } from './completion.js';

/** Adds up calls, tokens and dollars. One unknown cost makes the total unknown. */
export class Meter {
  private readonly total = noUsage();

  add({ input, output }: TokenCount, costUsd: number | null): void {
    const { total } = this;
    total.calls += 1;
    total.input_tokens += input;
    total.output_tokens += output;
    total.cost_usd = total.cost_usd === null || costUsd === null ? null : total.cost_usd + costUsd;
  }

  read(): Usage {
    const { cost_usd } = this.total;
    return { ...this.total, cost_usd: cost_usd === null ? null : Number(cost_usd.toFixed(10)) };
  }
}

/** Ends a call's hold on the budget, with what the call cost if it was answered. */
export type Settle = (costUsd?: number) => void;

/** Holds back the likely cost of every call in flight, so that many at once cannot overshoot together. */
export class Budget {
  private spent = 0;
  private readonly holds = new Set<{ dollars: number }>();
  private readonly dearest = new Map<string, number>();
  private waiting: (() => void)[] = [];

  constructor(private readonly limit: number) {}

  async reserve(model: string, estimateUsd: number | null): Promise<Settle | Failure> {
    if (estimateUsd === null) {
      const message = `The budget cannot be kept, because the price of ${model} is unknown. Add \`price: { input: …, output: … }\` beside the model, in dollars for a million tokens, or remove the budget.`;
      return { failure: 'error', message };
    }
    // Until a model has answered once its cost is a poor guess, so its first call takes the whole budget.
    const likely = (): number => Math.max(estimateUsd, this.dearest.get(model) ?? Number.POSITIVE_INFINITY);
    const held = (): number => [...this.holds].reduce((sum, hold) => sum + hold.dollars, 0);
    while (this.holds.size > 0 && this.spent + held() + likely() > this.limit) {
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
    if (this.spent >= this.limit && (estimateUsd > 0 || this.spent > 0)) {
      const message = `The budget of $${this.limit} is spent. All finished work is stored: run again to go on from here, or raise the budget.`;
      return { failure: 'error', message };
    }

    const hold = { dollars: likely() };
    this.holds.add(hold);
    return (costUsd) => {
      this.holds.delete(hold);
      this.spent += costUsd ?? 0;
      if (costUsd !== undefined) this.dearest.set(model, Math.max(costUsd, this.dearest.get(model) ?? 0));
      for (const wake of this.waiting.splice(0)) wake();
    };
  }
}
