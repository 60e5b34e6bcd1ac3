import type { Failure } from '../core/outcome.js';

/** Ends one call's hold on the budget. The cost is left out for a call that was not answered. */
export type Release = (costUsd?: number) => void;

/** Holds back the likely cost of every call in flight, so that many at once cannot overshoot together. */
export class Budget {
  private readonly holds = new Set<{ dollars: number }>();
  private readonly dearest = new Map<string, number>();
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly limit: number,
    private spent = 0,
  ) {}

  /** Waits until `payee`, a model or a target, may be called, and grants between one and `wanted` calls. */
  async reserve(payee: string, estimateUsd: number, wanted = 1, waits = true): Promise<Release[] | Failure> {
    // Until a payee has answered once its cost is a poor guess, so its first call takes the whole budget.
    const likely = (): number => Math.max(estimateUsd, this.dearest.get(payee) ?? Number.POSITIVE_INFINITY);
    const room = (): number => [...this.holds].reduce((left, hold) => left - hold.dollars, this.limit - this.spent);
    while (waits && this.holds.size > 0 && likely() > 0 && likely() > room()) {
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
    if (this.spent >= this.limit && this.dearest.get(payee) !== 0 && (estimateUsd > 0 || this.spent > 0)) {
      const message = `The budget of $${this.limit} is spent. All finished work is stored: run again to go on from here, or raise the budget.`;
      return { failure: 'error', message };
    }
    const dollars = likely();
    const granted = dollars === 0 ? wanted : Math.min(wanted, Math.max(1, Math.floor(room() / dollars)));
    return Array.from({ length: granted }, () => this.hold(payee, dollars));
  }

  private hold(payee: string, dollars: number): Release {
    const hold = { dollars };
    this.holds.add(hold);
    return (costUsd) => {
      this.holds.delete(hold);
      this.spent += costUsd ?? 0;
      if (costUsd !== undefined) this.dearest.set(payee, Math.max(costUsd, this.dearest.get(payee) ?? 0));
      for (const wake of this.waiting.splice(0)) wake();
    };
  }
}
