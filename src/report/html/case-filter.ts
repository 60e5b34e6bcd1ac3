import { pointKey } from '../../model/calibration.js';
import type { CaseReport, SuiteReport } from '../../model/report.js';
import { criterionOf } from '../outline/cases.js';
import { isLabelled, stateOf, verdictOf } from './case-state.js';

/** The values that a case has, for each filter that offers a choice. */
const FACETS = {
  show: (item, suite) => [stateOf(item, suite)],
  verdict: (item) => [verdictOf(item)],
  /** Where the case got worse or better, else where it fails. */
  layer: ({ cause, head }) => [cause?.layer ?? head?.stopped_at ?? undefined],
  tag: ({ tags = [] }) => tags,
} satisfies Record<string, (item: CaseReport, suite: SuiteReport) => (string | undefined)[]>;

export type Facet = keyof typeof FACETS;

/** An empty value lets every case through. `dot` is a point of a calibration plot, as `dotName` gives it. */
export type Filter = Record<Facet | 'search' | 'dot', string>;
/** What the address holds: the suite's file, the filter, and the id of the case that is open. */
export type Place = Filter & { suite: string; case: string };

export const NO_FILTER: Filter = { show: '', verdict: '', layer: '', tag: '', search: '', dot: '' };

export function dotName(criterion: { id: string; range: [number, number] }, label: number, judge: number): string {
  return `${criterion.id} ${pointKey({ label, judge }, criterion.range)}`;
}

function isOnDot(item: CaseReport, { calibration }: SuiteReport, dot: string): boolean {
  return (calibration?.criteria ?? []).some((criterion) => {
    const label = isLabelled(item) ? item.labels[criterion.id] : undefined;
    const judged = criterionOf(item.head, criterion.id);
    return label !== undefined && judged !== undefined && dotName(criterion, label, judged.raw) === dot;
  });
}

export interface Filtered {
  found: CaseReport[];
  /** How many cases each choice would show, with the other filters as they are. The empty choice is "any". */
  counts: Record<Facet, Map<string, number>>;
}

/** Applies all of the filter but its search. */
export function filterCases(cases: readonly CaseReport[], suite: SuiteReport, filter: Filter): Filtered {
  const facets = Object.keys(FACETS) as Facet[];
  const counts = Object.fromEntries(facets.map((facet) => [facet, new Map()])) as Filtered['counts'];
  const found = cases.filter((item) => {
    if (filter.dot && !isOnDot(item, suite, filter.dot)) return false;
    const valuesOf = (facet: Facet): (string | undefined)[] => FACETS[facet](item, suite);
    const missed = facets.filter((facet) => filter[facet] && !valuesOf(facet).includes(filter[facet]));
    for (const facet of facets.filter((one) => missed.every((other) => other === one))) {
      for (const value of new Set(['', ...valuesOf(facet)])) {
        if (value !== undefined) counts[facet].set(value, (counts[facet].get(value) ?? 0) + 1);
      }
    }
    return missed.length === 0;
  });
  return { found, counts };
}
