import type { Waiver } from '../model/gate-schema.js';
import type { SuggestedWaiver } from '../model/report.js';

type Kind = 'case' | 'criterion' | 'change';

interface Item {
  kind: Kind;
  name: string;
  reason: string;
}

/** The `accept` entries that the pull request itself adds. Older ones expired when they were merged. */
export class Waivers {
  readonly items: Item[];
  private readonly reasons = new Map<string, string>();

  constructor(base: readonly Waiver[], head: readonly Waiver[]) {
    const expired = new Map<string, number>();
    for (const item of base.flatMap(itemsOf)) expired.set(keyOf(item), (expired.get(keyOf(item)) ?? 0) + 1);
    this.items = head.flatMap(itemsOf).filter((item) => {
      const left = expired.get(keyOf(item)) ?? 0;
      expired.set(keyOf(item), left - 1);
      return left <= 0;
    });
    for (const { kind, name, reason } of this.items) this.reasons.set(`${kind}:${name}`, reason);
  }

  reasonFor(kind: Kind, name: string): string | undefined {
    return this.items.length > 0 ? this.reasons.get(`${kind}:${name}`) : undefined;
  }

  covers(waiver: SuggestedWaiver): boolean {
    return itemsOf({ ...waiver, reason: '' }).every(({ kind, name }) => this.reasonFor(kind, name) !== undefined);
  }

  names(kind: Kind): string[] {
    return this.items.filter((item) => item.kind === kind).map(({ name }) => name);
  }
}

/** The fewest entries that waive all of these: one for the cases, and one for each criterion or change. */
export function mergeWaivers(waivers: readonly SuggestedWaiver[]): SuggestedWaiver[] {
  const cases = [...new Set(waivers.flatMap((waiver) => waiver.case ?? []))];
  const others = new Map(
    waivers.filter((waiver) => !('case' in waiver)).map((waiver) => [JSON.stringify(waiver), waiver]),
  );
  const [first, second] = cases;
  return [...(first === undefined ? [] : [{ case: second === undefined ? first : cases }]), ...others.values()];
}

function itemsOf(waiver: Waiver): Item[] {
  return (['case', 'criterion', 'change'] as const).flatMap((kind) =>
    [waiver[kind] ?? []].flat().map((name) => ({ kind, name, reason: waiver.reason })),
  );
}

function keyOf({ kind, name, reason }: Item): string {
  return JSON.stringify([kind, name, reason]);
}
