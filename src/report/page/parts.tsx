import { type ComponentChildren, render, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../core/problem.js';
import { grouped } from '../../core/text.js';
import type { Tone as VerdictTone } from '../outline/blocks.js';
import './base.css';

export type Tone = VerdictTone | 'neutral';

export const PAGE_SIZE = 50;

/** Draws the page from the data that `renderDocument` put in it. */
export function mount<Data>(view: (data: Data) => VNode): void {
  const data = document.getElementById('data');
  render(view(JSON.parse(data?.textContent ?? '')), document.body.appendChild(document.createElement('div')));
  data?.remove();
}

/** The product's name, and after it the page's. */
export function Brand({ as: Tag = 'p', children }: { as?: 'p' | 'h1'; children: ComponentChildren }): VNode {
  return (
    <Tag class="row brand">
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d="M2.5 18V8a6 6 0 0 1 6-6h3a6 6 0 0 1 6 6v10M6.5 11l2.5 2.5 4.5-5" />
      </svg>{' '}
      Rubric Gate <span class="quiet">{children}</span>
    </Tag>
  );
}

export function Badge({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode {
  return <span class={`badge ${tone}`}>{children}</span>;
}

/** Draws the first few items, and as many more each time it is asked, so that no list can slow the page. */
export function Paged<Item>(props: { items: readonly Item[]; children: (item: Item, index: number) => VNode }): VNode {
  const { items, children } = props;
  const [shown, setShown] = useState(PAGE_SIZE);
  const left = items.length - shown;
  const lastSeen = useRef<Element | null | undefined>(null);
  // The keyboard carries on from the first new item, not from below them all.
  useLayoutEffect(
    () => lastSeen.current?.nextElementSibling?.querySelector<HTMLElement>('summary, button')?.focus(),
    [shown],
  );
  const showMore = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    lastSeen.current = currentTarget.parentElement?.previousElementSibling;
    setShown(shown + PAGE_SIZE);
  };
  return (
    <>
      {items.slice(0, shown).map(children)}
      {left > 0 && (
        <div class="row more">
          <button type="button" onClick={showMore}>
            Show {Math.min(PAGE_SIZE, left)} more
          </button>
          <span class="quiet small">
            {grouped(shown)} of {grouped(items.length)} shown
          </span>
        </div>
      )}
    </>
  );
}

export function severityTone({ severity }: Problem): Tone {
  return severity === 'error' ? 'bad' : 'warning';
}

function ProblemView({ problem, place }: { problem: Problem; place: ComponentChildren }): VNode {
  const { severity, message, rule, fix, excerpt, column } = problem;
  const tone = severityTone(problem);
  return (
    <div class={`tight ${tone}`}>
      <p>
        <Badge tone={tone}>{severity}</Badge> <span class="text">{message}</span>
      </p>
      {excerpt && (
        <pre class="well excerpt">
          {excerpt.text.slice(0, column - 1)}
          <u>{excerpt.text.slice(column - 1, column - 1 + excerpt.length)}</u>
          {excerpt.text.slice(column - 1 + excerpt.length)}
        </pre>
      )}
      <p class="text">{fix}</p>
      <p class="quiet small">
        {place} · {rule}
      </p>
    </div>
  );
}

/** Diagnostics. `placeOf` says where one is, in the page's own terms. */
export function Problems(props: { problems: Problem[]; placeOf?(problem: Problem): ComponentChildren }): VNode {
  const { problems, placeOf = ({ file, line, column }) => `${file}:${line}:${column}` } = props;
  return <Paged items={problems}>{(problem) => <ProblemView problem={problem} place={placeOf(problem)} />}</Paged>;
}
