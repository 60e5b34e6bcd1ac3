import type { ComponentChildren, VNode } from 'preact';
import type { Format } from '../../outline/figures.js';

interface Axis {
  title: string;
  range: readonly [number, number];
  format: Format;
}

type Scale = (value: number) => number;

const FRAME = { width: 320, height: 250, left: 62, right: 300, top: 14, bottom: 200 };
/** Between the axes and the ends of their ranges, so that a dot at an end stays clear of the labels. */
const INSET = 12;

function scaleFor([low, high]: Axis['range'], from: number, to: number): Scale {
  return (value) => from + ((to - from) * (value - low)) / (high - low || 1);
}

function ticksOf([low, high]: Axis['range']): number[] {
  const steps = [4, 5, 3, 2].find((parts) => Number.isInteger((high - low) / parts)) ?? 2;
  return Array.from({ length: steps + 1 }, (_, step) => low + ((high - low) * step) / steps);
}

export function Plot(props: {
  title: ComponentChildren;
  caption: string;
  x: Axis;
  y: Axis;
  children: (x: Scale, y: Scale) => VNode;
}): VNode {
  const { width, height, left, right, top, bottom } = FRAME;
  const x = scaleFor(props.x.range, left, right);
  const y = scaleFor(props.y.range, bottom, top);
  return (
    <figure class="plot">
      <figcaption>
        <h3>{props.title}</h3>
        <p class="quiet small">{props.caption}</p>
      </figcaption>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        aria-label={`${props.y.title} against ${props.x.title.toLowerCase()}. ${props.caption}`}
      >
        {ticksOf(props.x.range).map((tick) => (
          <g>
            <line class="grid" x1={x(tick)} x2={x(tick)} y1={top} y2={bottom} />
            <text x={x(tick)} y={bottom + INSET + 11}>
              {props.x.format(tick)}
            </text>
          </g>
        ))}
        {ticksOf(props.y.range).map((tick) => (
          <g>
            <line class="grid" x1={left} x2={right} y1={y(tick)} y2={y(tick)} />
            <text class="end" x={left - INSET} y={y(tick) + 4}>
              {props.y.format(tick)}
            </text>
          </g>
        ))}
        <text x={(left + right) / 2} y={height - 6}>
          {props.x.title}
        </text>
        <text transform={`translate(10 ${(top + bottom) / 2}) rotate(-90)`}>{props.y.title}</text>
        {props.children(x, y)}
      </svg>
    </figure>
  );
}
