// The list of cases that the gate's view and the candidates' view share: its keys, its search, and its place in the address.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { useKeys, useListener } from '../../page/listener.js';
import { PAGE_SIZE, Paged } from '../../page/parts.js';
import { Fold } from '../../page/text.js';
import { useSuite } from './suite-context.js';

const STEPS: Record<string, number> = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };

/** `/` goes to the search box; j and k, or the arrow keys once in the list, move between cases. */
function useListKeys(): void {
  // A button that removes itself takes the focus with it, so the case that last had the focus is remembered.
  const lastCase = useRef<Element | null>(null);
  useListener('focusin', ({ target }) => {
    lastCase.current = (target as Element).closest('.case');
  });
  useKeys(({ key }, target) => {
    const rows = [...document.querySelectorAll<HTMLElement>('.case > summary')];
    const step = key.startsWith('Arrow') && !rows.includes(target) ? undefined : STEPS[key];
    const here = rows.findIndex((row) => row.parentElement === lastCase.current);
    const next = key === '/' ? document.getElementById('search') : step && rows[here < 0 ? 0 : here + step];
    if (next) next.focus();
    return Boolean(next);
  });
}

/** Only a page of cases is drawn, so a linked one that comes later is put first. */
function withLinked<Item extends { id: string }>(found: readonly Item[], id: string): readonly Item[] {
  const index = found.findIndex((item) => item.id === id);
  return index < PAGE_SIZE ? found : [found[index] as Item, ...found.toSpliced(index, 1)];
}

interface Props<Item> {
  title: string;
  tally: string;
  /** The cases that the search and the filters leave. */
  found: readonly Item[];
  /** The case that is open until the reader chooses or filters. */
  first?: Item;
  class?: string;
  summary(item: Item): VNode;
  detail(item: Item): VNode;
  /** Goes between the title and the cases. */
  children: ComponentChildren;
}

export function CaseFolds<Item extends { id: string }>(props: Props<Item>): VNode {
  const { found, first } = props;
  const { place, arrivals, go } = useSuite().address;
  const { suite: _, case: openId, ...filter } = place;
  // Opening a case changes the address too, but must leave the list as it is.
  const listKey = JSON.stringify([filter, arrivals]);
  const listed = useMemo(() => withLinked(found, openId), [listKey]);
  const opened = useMemo(() => new Set(openId ? [openId] : []), [listKey]);
  useListKeys();

  const startsOpen = (item: Item): boolean => {
    if (openId) return item.id === openId;
    return Object.values(filter).some(Boolean)
      ? item.id === filter.search.trim() || found.length === 1
      : item === first;
  };
  // The address names the case that was opened last, of those that are still open.
  const onToggle = ({ id }: Item, isOpen: boolean): void => {
    if (isOpen) opened.add(id);
    else opened.delete(id);
    const last = [...opened].at(-1) ?? '';
    if (last !== openId) go({ ...place, case: last });
  };

  return (
    <section class="card stack">
      <div class="row spread">
        <h2 id="cases" tabIndex={-1}>
          {props.title}{' '}
          <span class="quiet" role="status">
            {props.tally}
          </span>
        </h2>
        <p class="quiet small keys">
          <kbd>/</kbd> search <kbd>j</kbd> <kbd>k</kbd> move <kbd>Enter</kbd> open
        </p>
      </div>
      {props.children}
      <div class="cases">
        {found.length === 0 && <p class="quiet empty">No case matches these filters.</p>}
        <Paged key={listKey} items={listed}>
          {(item) => (
            <Fold
              class={`case ${props.class ?? ''}`}
              startsOpen={startsOpen(item)}
              onToggle={(isOpen) => onToggle(item, isOpen)}
              summary={props.summary(item)}
            >
              {() => props.detail(item)}
            </Fold>
          )}
        </Paged>
      </div>
    </section>
  );
}
