import type { ComponentChildren, Ref, VNode } from 'preact';

interface Props {
  title: ComponentChildren;
  /** One for each side, or one across both. */
  cells: ComponentChildren[];
  /** A cell names its side, for when the columns are stacked or read aloud. */
  names?: readonly string[];
  element?: Ref<HTMLElement>;
}

export function Row({ title, cells, names, element }: Props): VNode {
  return (
    <span class="versus" ref={element}>
      <span class="label">{title}</span>
      {cells.map((cell, side) => (
        <span class={cells.length > 1 ? 'cell' : 'both'}>
          {cells.length > 1 && <span class="side label">{names?.[side]} </span>}
          {cell}
        </span>
      ))}
    </span>
  );
}
