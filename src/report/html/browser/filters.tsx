import type { VNode } from 'preact';
import { grouped } from '../../../core/text.js';
import { printable } from '../../safe-text.js';
import { type Facet, type Filter, type Filtered, NO_FILTER } from '../case-filter.js';
import { STATES } from '../case-state.js';

interface Props {
  filter: Filter;
  counts: Filtered['counts'];
  onFilter(filter: Filter): void;
}

/** The values that have cases, and the chosen one even if it has none. */
function choices({ filter, counts }: Props, facet: Facet): string[] {
  return [...new Set([...counts[facet].keys(), filter[facet]])].filter(Boolean).sort();
}

function Choice({ label, facet, ...props }: Props & { label: string; facet: Facet }): VNode | null {
  const { filter, counts, onFilter } = props;
  const values = choices(props, facet);
  if (values.length === 0) return null;
  return (
    <select
      aria-label={label}
      value={filter[facet]}
      onChange={(event) => onFilter({ ...filter, [facet]: event.currentTarget.value })}
    >
      <option value="">Any {label.toLowerCase()}</option>
      {values.map((value) => (
        <option value={value}>
          {printable(value)} ({grouped(counts[facet].get(value) ?? 0)})
        </option>
      ))}
    </select>
  );
}

/** `children` are the search box. */
export function Filters(props: Props & { children: VNode }): VNode {
  const { filter, counts, onFilter } = props;
  const states = choices(props, 'show');
  return (
    <>
      <fieldset class="row chips" aria-label="Show">
        {['', ...STATES.filter((state) => states.includes(state))].map((show) => (
          <button
            type="button"
            key={show}
            aria-pressed={filter.show === show}
            onClick={() => onFilter({ ...filter, show })}
          >
            {show || 'all'} <span class="quiet">{grouped(counts.show.get(show) ?? 0)}</span>
          </button>
        ))}
        {filter.dot && (
          <button type="button" aria-pressed onClick={() => onFilter({ ...filter, dot: '' })}>
            one dot of {printable(filter.dot.replace(/ \S+$/, ''))} ×
          </button>
        )}
      </fieldset>
      <div class="row filters">
        {props.children}
        <Choice label="Verdict" facet="verdict" {...props} />
        <Choice label="Layer" facet="layer" {...props} />
        <Choice label="Tag" facet="tag" {...props} />
        <button type="button" disabled={!Object.values(filter).some(Boolean)} onClick={() => onFilter(NO_FILTER)}>
          Clear
        </button>
      </div>
    </>
  );
}
