import type { VNode } from 'preact';
import { grouped } from '../../../core/text.js';
import { Choices } from '../../page/controls.js';
import { printable } from '../../safe-text.js';
import { type Facet, type Filter, type Filtered, NO_FILTER } from '../case-filter.js';
import { STATES } from '../case-state.js';
import { SearchBox } from './search.js';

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

export function Filters(props: Props): VNode {
  const { filter, counts, onFilter } = props;
  const states = choices(props, 'show');
  return (
    <>
      <Choices
        label="Show"
        class="row chips"
        options={['', ...STATES.filter((state) => states.includes(state))]}
        chosen={filter.show}
        onChoose={(show) => onFilter({ ...filter, show })}
        view={(show) => [show || 'all', ' ', <span class="quiet">{grouped(counts.show.get(show) ?? 0)}</span>]}
      />
      <div class="row filters">
        <SearchBox />
        {filter.dot && (
          <button type="button" aria-pressed onClick={() => onFilter({ ...filter, dot: '' })}>
            One dot of {printable(filter.dot.replace(/ \S+$/, ''))} ×
          </button>
        )}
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
