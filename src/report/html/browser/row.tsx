import type { ComponentChildren, Ref, VNode } from 'preact';

/** A title, and beside it one cell for each side. */
export function Row(props: {
  title: ComponentChildren;
  element?: Ref<HTMLDivElement>;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="versus" ref={props.element}>
      <span class="label">{props.title}</span>
      {props.children}
    </div>
  );
}

/** One side's share of a row. It names its side, for when the columns are stacked or read aloud. */
export function Cell({ side, children }: { side: string; children: ComponentChildren }): VNode {
  return (
    <span class="cell">
      <span class="side label">{side} </span>
      {children}
    </span>
  );
}
