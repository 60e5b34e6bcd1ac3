import * as z from 'zod';
import { DAY_MS } from '../core/duration.js';
import { digest } from '../core/hash.js';
import type { Store } from '../store/store.js';

/** A cost that is older than this says little about today's application. */
const DAYS_REMEMBERED = 60;

/** The store never replaces an entry, so each day has its own. */
function keyFor(target: string, daysAgo: number): string {
  return digest('answer-cost', target, Math.floor(Date.now() / DAY_MS) - daysAgo);
}

/** What one answer of this target cost when it last ran, which is all that a dry run has to go by. */
export function lastAnswerCost(store: Store, target: string): number | undefined {
  for (let daysAgo = 0; daysAgo < DAYS_REMEMBERED; daysAgo++) {
    const stored = store.get(keyFor(target, daysAgo), z.number());
    if (stored) return stored.value;
  }
  return undefined;
}

/** Follows one target's answers, and stores their mean cost when the first batch of them is in. */
export class AnswerCosts {
  private awaited = 0;
  private reported = 0;
  private dollars = 0;

  constructor(
    private readonly store: Store,
    private readonly target: string,
  ) {}

  expect(answers: number): void {
    this.awaited += answers;
  }

  add(costUsd: number | undefined): void {
    this.reported += Number(costUsd !== undefined);
    this.dollars += costUsd ?? 0;
    if (--this.awaited > 0 || this.reported === 0) return;
    const key = keyFor(this.target, 0);
    if (!this.store.get(key, z.number())) this.store.put(key, this.dollars / this.reported);
  }
}
