import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import './plot.css';

export type Range = readonly [low: number, high: number];

/** Places a value along a drawing whose edges are the ends of `range`. */
export function along([low, high]: Range): (value: number) => string {
  return (value) => `${(100 * (value - low)) / (high - low || 1)}%`;
}

/** The labels of an axis, evenly spaced from one edge to the other. */
export function Ticks({ ticks, class: look }: { ticks: string[]; class?: string }): VNode {
  return (
    <div class={`ticks ${look ?? ''}`} aria-hidden="true">
      {ticks.map((tick) => (
        <span>{tick}</span>
      ))}
    </div>
  );
}

interface Props extends Omit<ComponentProps<'svg'>, 'x' | 'y'> {
  x: { title?: string; ticks: string[] };
  y: { title?: string; ticks: string[] };
  children: ComponentChildren;
}

/** A drawing between two axes, with a line at each tick. The other properties go to the drawing. */
export function Plot({ x, y, children, ...drawing }: Props): VNode {
  const places = (ticks: string[]): string[] => [...ticks.keys()].map(along([0, ticks.length - 1]));
  return (
    <div class="axes small quiet">
      <span class="y-title">{y.title}</span>
      <Ticks class="y" ticks={y.ticks} />
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: each caller gives an aria-label */}
      <svg {...drawing}>
        {places(x.ticks).map((at) => (
          <line class="grid" x1={at} x2={at} y2="100%" />
        ))}
        {places(y.ticks).map((at) => (
          <line class="grid" y1={at} y2={at} x2="100%" />
        ))}
        {children}
      </svg>
      <Ticks class="x" ticks={x.ticks} />
      <span class="x">{x.title}</span>
    </div>
  );
}
