import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { printable } from '../safe-text.js';
import { directionOf, looksLikeCode } from './answer-text.js';

/** Text from a case or a model, with control characters made visible. */
export function Text({ children }: { children: string }): VNode {
  return (
    <span class="text" dir={directionOf(children)}>
      {printable(children)}
    </span>
  );
}

/** A box for a whole input, output or turn. `children` stand in for the plain text. */
export function Well({ text, children }: { text: string | undefined; children?: ComponentChildren }): VNode {
  return (
    <span class={`well text ${looksLikeCode(text ?? '') ? 'code' : ''}`} dir={directionOf(text ?? '')}>
      {children ?? printable(text ?? '')}
      {!text?.trim() && <i class="quiet">{text === undefined ? 'none' : 'empty'}</i>}
    </span>
  );
}

/** A disclosure whose content is built only while it is open. */
export function Fold(props: {
  summary: ComponentChildren;
  class?: string;
  startsOpen?: boolean;
  onToggle?(isOpen: boolean): void;
  children: () => ComponentChildren;
}): VNode {
  const [isOpen, setOpen] = useState(props.startsOpen ?? false);
  const toggle = ({ currentTarget: { open } }: { currentTarget: HTMLDetailsElement }): void => {
    // A fold that starts open gets this event too.
    if (open !== isOpen) props.onToggle?.(open);
    setOpen(open);
  };
  return (
    <details class={props.class ?? 'fold'} open={isOpen} onToggle={toggle}>
      <summary>{props.summary}</summary>
      {isOpen && <div class="stack unfolded">{props.children()}</div>}
    </details>
  );
}
