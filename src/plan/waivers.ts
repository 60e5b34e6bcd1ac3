import { hash } from 'node:crypto';
import { asList } from '../core/values.js';
import type { Waiver } from '../model/gate-schema.js';
import type { SuggestedWaiver } from '../model/report.js';

const KINDS = ['case', 'criterion', 'change', 'outcome'] as const;
type Kind = (typeof KINDS)[number] | 'drop';

interface Item {
  kind: Kind;
  name: string;
  reason: string;
  /** For a drop, its size. */
  amount?: number;
}

/** A case's mark in an `outcome` is this many characters of a hash: 18 bits. */
const MARK_LENGTH = 3;

function markOf(caseId: string): string {
  return hash('sha256', caseId, 'base64url').slice(0, MARK_LENGTH);
}

/** Names a change by a hash of all that it measures, and then by a short mark for each case that it broke. */
export function outcomeName(state: string, caseIds: readonly string[]): string {
  return caseIds.length > 0 ? `${state}.${caseIds.map(markOf).join('')}` : state;
}

/** The waivers that the pull request itself adds. Older ones expired when they were merged. */
export class Waivers {
  readonly items: Item[];
  /** Set when a waiver was written for exactly this change, and so accepts whatever the gate finds in it. */
  readonly exact?: { reason: string; covers(caseId: string): boolean };
  private readonly reasons = new Map<string, string>();
  private readonly marks = new Map<string, string>();

  constructor(
    private readonly base: readonly Waiver[],
    head: readonly Waiver[],
    /** The hash that names this change. It is worked out only if a waiver asks. */
    state?: () => string,
  ) {
    const old = new Set(base.map(({ outcome }) => outcome));
    const isExact = ({ outcome }: Waiver): boolean =>
      outcome !== undefined && !old.has(outcome) && outcome.split('.')[0] === state?.();
    const exact = head.find(isExact);
    if (exact) {
      const own = new Waivers([], [exact]);
      this.exact = { reason: exact.reason, covers: (id) => own.reasonFor('case', id) !== undefined };
    }
    // An exact waiver stays out of the tests, which then replay from the store just as they ran when it was offered.
    this.items = this.unexpired(
      head.filter((waiver) => !isExact(waiver) && !(waiver.outcome && old.has(waiver.outcome))).flatMap(itemsOf),
    );
    for (const { kind, name, reason } of this.items) {
      this.reasons.set(`${kind}:${name}`, reason);
      const marks = kind === 'outcome' ? name.split('.')[1]?.match(new RegExp(`.{${MARK_LENGTH}}`, 'g')) : undefined;
      for (const mark of marks ?? []) this.marks.set(mark, reason);
    }
  }

  reasonFor(kind: Kind, name: string): string | undefined {
    if (this.items.length === 0) return undefined;
    const marked = kind === 'case' && this.marks.size > 0 ? this.marks.get(markOf(name)) : undefined;
    return this.reasons.get(`${kind}:${name}`) ?? marked;
  }

  covers(waiver: SuggestedWaiver): boolean {
    return itemsOf({ ...waiver, reason: '' }).every(({ kind, name }) => this.reasonFor(kind, name) !== undefined);
  }

  /** The fall, or for a metric the rise as a share, that is accepted for a measure. */
  allowedDrop(id: string): number {
    return Math.max(0, ...this.items.flatMap(({ name, amount }) => (name === id && amount) || []));
  }

  private unexpired(items: readonly Item[]): Item[] {
    const expired = new Map<string, number>();
    for (const item of this.base.flatMap(itemsOf)) expired.set(keyOf(item), (expired.get(keyOf(item)) ?? 0) + 1);
    return items.filter((item) => {
      const left = expired.get(keyOf(item)) ?? 0;
      expired.set(keyOf(item), left - 1);
      return left <= 0;
    });
  }
}

function itemsOf({ reason, drop = {}, ...named }: Waiver): Item[] {
  return [
    ...KINDS.flatMap((kind) => asList(named[kind]).map((name) => ({ kind, name, reason }))),
    ...Object.entries(drop).map(([name, amount]): Item => ({ kind: 'drop', name, reason, amount })),
  ];
}

function keyOf({ kind, name, reason, amount }: Item): string {
  return JSON.stringify([kind, name, reason, amount]);
}
