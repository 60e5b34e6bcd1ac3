import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { count, grouped } from '../../../core/text.js';
import type { CaseReport, Change, Layer, SuiteReport, Verdict } from '../../../model/report.js';
import { caseOutcome, caseReason } from '../../outline/cases.js';
import { Badge, Paged, type Tone } from '../../page/parts.js';
import { printable } from '../../safe-text.js';
import { type Filter, filterCases, NO_FILTER, stoppedAt, tally, verdictOf } from '../case-filter.js';
import type { SuitePage } from '../data.js';
import { Fold, LineView } from './blocks.js';
import { CaseDetail } from './case-detail.js';
import { VERDICT_TONES } from './comparison.js';

const CHANGE_TONES: Record<Change, Tone> = {
  regressed: 'bad',
  unconfirmed: 'warn',
  fixed: 'good',
  added: 'neutral',
  removed: 'neutral',
  not_run: 'neutral',
  same: 'neutral',
};
const VERDICTS: Verdict[] = ['fail', 'error', 'pass'];
const LAYERS: Layer[] = ['output', 'schema', 'checks', 'judge'];
const STEPS: Record<string, number> = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };

function Choice<Value extends string>(props: {
  label: string;
  values: readonly Value[];
  counts: Map<Value, number>;
  value: Value | '';
  onChoose(value: Value | ''): void;
}): VNode | null {
  const values = props.values.filter((value) => props.counts.has(value));
  if (values.length === 0) return null;
  return (
    <select
      aria-label={props.label}
      value={props.value}
      onChange={(event) => props.onChoose(event.currentTarget.value as Value)}
    >
      <option value="">Any {props.label.toLowerCase()}</option>
      {values.map((value) => (
        <option value={value}>
          {printable(value)} ({grouped(props.counts.get(value) ?? 0)})
        </option>
      ))}
    </select>
  );
}

/** A case is known by its change, or by its verdict where that says more. */
function stateOf(item: CaseReport, hasBase: boolean): [string, Tone] {
  const verdict = verdictOf(item);
  if (verdict && (verdict === 'error' || !hasBase)) return [verdict, VERDICT_TONES[verdict]];
  if (!verdict && item.change !== 'removed') return ['not run', 'neutral'];
  return item.waived === undefined ? [item.change, CHANGE_TONES[item.change]] : ['waived', 'neutral'];
}

function RowSummary({ item, suite, hasBase }: { item: CaseReport; suite: SuiteReport; hasBase: boolean }): VNode {
  const [state, tone] = stateOf(item, hasBase);
  const reason = caseReason(item, suite);
  return (
    <>
      <span>
        <Badge tone={tone}>{state}</Badge>
      </span>
      <code class="text id">{printable(item.id)}</code>
      <span class="gist quiet">
        <LineView line={reason.some(Boolean) ? reason : [item.input]} />
      </span>
      <span class="outcome">{caseOutcome(item)}</span>
    </>
  );
}

/** `/` goes to the search box; j and k, or the arrow keys once in the list, move between cases. */
function useListKeys(): RefObject<HTMLElement | null> {
  const section = useRef<HTMLElement | null>(null);
  // An ordinary effect waits for a paint, and a key pressed before then would be lost.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as HTMLElement;
      if (event.ctrlKey || event.metaKey || event.altKey || target.matches('input, select')) return;
      const rows = [...(section.current?.querySelectorAll<HTMLElement>('.case > summary') ?? [])];
      const step = event.key.startsWith('Arrow') && !rows.includes(target) ? undefined : STEPS[event.key];
      const here = rows.findIndex((row) => row.parentElement?.contains(target));
      const next =
        event.key === '/' ? section.current?.querySelector('input') : step && rows[here < 0 ? 0 : here + step];
      if (!next) return;
      event.preventDefault();
      next.focus();
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);
  return section;
}

interface Props {
  page: SuitePage;
  cases: CaseReport[];
  base: string | undefined;
  filter: Filter;
  onFilter(filter: Filter): void;
}

export function CaseList({ page: { suite, caseCount, culprits }, cases, base, filter, onFilter }: Props): VNode {
  const section = useListKeys();
  const found = useMemo(() => filterCases(cases, filter), [cases, filter]);
  const counts = useMemo(
    () => ({
      change: tally(cases, (item) => [item.change]),
      verdict: tally(cases, (item) => [verdictOf(item)]),
      layer: tally(cases, (item) => [stoppedAt(item)]),
      tag: tally(cases, (item) => item.tags ?? []),
    }),
    [cases],
  );
  const hasBase = suite.kind !== 'scored' && suite.kind !== 'first_run';
  const changes = (Object.keys(CHANGE_TONES) as Change[]).filter((change) => counts.change.has(change));
  const set = (part: Partial<Filter>): void => onFilter({ ...filter, ...part });
  const isFiltered = Object.values(filter).some(Boolean);
  const opens = (item: CaseReport): boolean =>
    isFiltered ? item.id === filter.query.trim() || found.length === 1 : culprits > 0 && item === cases[0];

  return (
    <section class="card stack" ref={section}>
      <div class="row spread">
        <h2 id="cases" tabIndex={-1}>
          Cases{' '}
          <span class="quiet" role="status">
            {isFiltered ? `${grouped(found.length)} of ` : ''}
            {grouped(cases.length)}, worst first
          </span>
        </h2>
        <p class="quiet small keys">
          <kbd>/</kbd> search <kbd>j</kbd> <kbd>k</kbd> move <kbd>Enter</kbd> open
        </p>
      </div>
      {caseCount > cases.length && (
        <p class="callout warn">
          This page has room for the worst {grouped(cases.length)} of {count(caseCount, 'case')}. The figures above
          count them all, and the JSON report lists them all.
        </p>
      )}
      {hasBase && changes.some((change) => change !== 'same') && (
        <fieldset class="row chips" aria-label="Change">
          {(['', ...changes] as const).map((change) => (
            <button type="button" aria-pressed={filter.change === change} onClick={() => set({ change })}>
              {change || 'all'}{' '}
              <span class="quiet">{grouped(change ? (counts.change.get(change) ?? 0) : cases.length)}</span>
            </button>
          ))}
        </fieldset>
      )}
      <div class="row filters">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search ids, inputs, outputs and reasons"
          value={filter.query}
          onInput={(event) => set({ query: event.currentTarget.value })}
        />
        <Choice
          label="Verdict"
          values={VERDICTS}
          counts={counts.verdict}
          value={filter.verdict}
          onChoose={(verdict) => set({ verdict })}
        />
        <Choice
          label="Layer"
          values={LAYERS}
          counts={counts.layer}
          value={filter.layer}
          onChoose={(layer) => set({ layer })}
        />
        <Choice
          label="Tag"
          values={[...counts.tag.keys()].sort()}
          counts={counts.tag}
          value={filter.tag}
          onChoose={(tag) => set({ tag })}
        />
        <button type="button" disabled={!isFiltered} onClick={() => onFilter(NO_FILTER)}>
          Clear
        </button>
      </div>
      <div class="cases">
        {found.length === 0 && <p class="quiet empty">No case matches these filters.</p>}
        <Paged key={JSON.stringify(filter)} items={found}>
          {(item) => (
            <Fold
              class="case"
              isOpen={opens(item)}
              summary={<RowSummary item={item} suite={suite} hasBase={hasBase} />}
            >
              {() => <CaseDetail item={item} suite={suite} base={base} />}
            </Fold>
          )}
        </Paged>
      </div>
    </section>
  );
}
