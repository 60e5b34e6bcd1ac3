import type { CaseReport, Change, Layer, Result, Verdict } from '../../model/report.js';

/** An empty value lets every case through. */
export interface Filter {
  change: Change | '';
  verdict: Verdict | '';
  layer: Layer | '';
  tag: string;
  query: string;
}

export const NO_FILTER: Filter = { change: '', verdict: '', layer: '', tag: '', query: '' };

export function verdictOf({ base, head }: CaseReport): Verdict | undefined {
  return base?.verdict === 'error' ? 'error' : head?.verdict;
}

/** Where the case got worse or better, else where it fails. */
export function stoppedAt({ cause, head }: CaseReport): Layer | undefined {
  return cause?.layer ?? head?.stopped_at ?? undefined;
}

function mentions(result: Result | null, pattern: RegExp): boolean {
  if (!result) return false;
  const parts = [result, ...Object.values(result.criteria), ...result.checks];
  return (
    pattern.test(result.output ?? '') ||
    pattern.test(result.tool_calls ?? '') ||
    parts.some(({ reason }) => pattern.test(reason))
  );
}

/** Keeps the order, except that a case whose id is the query comes first. */
export function filterCases(
  cases: readonly CaseReport[],
  { change, verdict, layer, tag, query }: Filter,
): CaseReport[] {
  const words = query.trim();
  const pattern = new RegExp(words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i');
  const found = cases.filter(
    (item) =>
      (!change || item.change === change) &&
      (!verdict || verdictOf(item) === verdict) &&
      (!layer || stoppedAt(item) === layer) &&
      (!tag || item.tags?.includes(tag)) &&
      (!words ||
        pattern.test(item.id) ||
        pattern.test(item.input) ||
        mentions(item.head, pattern) ||
        mentions(item.base, pattern)),
  );
  return words ? found.sort((a, b) => Number(b.id === words) - Number(a.id === words)) : found;
}

/** How many cases have each value. */
export function tally<Value>(
  cases: readonly CaseReport[],
  valuesOf: (item: CaseReport) => readonly (Value | undefined)[],
): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of cases.flatMap(valuesOf)) if (value !== undefined) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}
