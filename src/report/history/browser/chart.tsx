import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { HistoryMeasure, HistoryPoint } from '../../../model/history.js';
import { withInterval } from '../../outline/figures.js';
import { Plot } from '../../page/plot.js';
import { formatOf, MARK_TONES, type Mark, marksOf, whenOf } from '../marks.js';

/** Scores get an axis at least this tall, so that noise does not look like a cliff. */
const LEAST_SCORE_RANGE = 0.2;

interface Props {
  measure: HistoryMeasure;
  column: number;
  points: HistoryPoint[];
  selected: number;
  select(index: number): void;
}

type Values = NonNullable<HistoryPoint['values'][number]>;

function axisOf(all: Values[], { kind }: HistoryMeasure): [number, number] {
  const low = all.reduce((least, values) => Math.min(least, values[1]), Number.POSITIVE_INFINITY);
  const high = all.reduce((most, values) => Math.max(most, values[2]), Number.NEGATIVE_INFINITY);
  if (kind === 'metric' || kind === 'check') return [Math.min(0, low), high > 0 ? high * 1.1 : 1];
  const top = Math.max(LEAST_SCORE_RANGE, Math.ceil(high * 10) / 10);
  return [Math.min(top - LEAST_SCORE_RANGE, Math.floor(low * 10) / 10), top];
}

/** Unbroken runs of records. A line across a rubric edit would show a change that did not happen. */
function segmentsOf(points: HistoryPoint[], column: number): [number, Values][][] {
  const segments: [number, Values][][] = [[]];
  for (const [index, point] of points.entries()) {
    const values = point.values[column];
    if (point.new_series || !values) segments.push([]);
    if (values) segments.at(-1)?.push([index, values]);
  }
  return segments.filter((segment) => segment.length > 0);
}

/** One measure over time. Each record has a slot one unit wide, and the drawing is stretched to fit. */
export function Chart({ measure, column, points, selected, select }: Props): VNode | null {
  const format = formatOf(measure);
  const drawn = useMemo(() => {
    const segments = segmentsOf(points, column);
    if (segments.length === 0) return undefined;
    const [low, high] = axisOf(
      segments.flat().map(([, values]) => values),
      measure,
    );
    const y = (value: number): number => (100 * (high - value)) / (high - low);
    // Each segment runs to the edges of its first and last slots, so that a lone record has a width.
    const trace = (segment: [number, Values][], part: 0 | 1 | 2): string[] =>
      segment.flatMap(([index, values], at) =>
        [...(at === 0 ? [0] : []), 0.5, ...(at === segment.length - 1 ? [1] : [])].map(
          (offset) => `${index + offset} ${y(values[part]).toFixed(1)}`,
        ),
      );
    const marked = (kind: Mark['kind'], shape: string): VNode => {
      const slots = points.flatMap((point, index) => (marksOf(point).some((mark) => mark.kind === kind) ? index : []));
      return <path class={`${kind} ${MARK_TONES[kind]}`} d={slots.map((index) => `M${index} 0${shape}`).join('')} />;
    };
    const band = segments.map((each) => `M${[...trace(each, 1), ...trace(each, 2).reverse()]}z`);
    const shapes = (
      <>
        {marked('drift', 'h1v100h-1z')}
        <path class="band" d={band.join('')} />
        {(['series', 'model', 'accepted'] as const).map((kind) => marked(kind, 'v100'))}
        <path class="line" d={segments.map((each) => `M${trace(each, 0)}`).join('')} />
      </>
    );
    return { low, high, y, shapes };
  }, [points, column, measure]);
  if (!drawn) return null;

  const point = points[selected] as HistoryPoint;
  const values = point.values[column];
  const reading = values ? withInterval(values[0], [values[1], values[2]], format) : 'not measured';
  const follow = ({ currentTarget, clientX, buttons }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    if (buttons === 1) select(Math.floor(((clientX - left) / width) * points.length));
  };
  const step = (event: KeyboardEvent): void => {
    const index = { ArrowLeft: selected - 1, ArrowRight: selected + 1, Home: 0, End: points.length - 1 }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    select(index);
  };
  return (
    <figure class={`card chart note ${measure.kind}`}>
      <figcaption class="row spread">
        <h2 class="text">{measure.label}</h2>
        <span>{reading}</span>
      </figcaption>
      <Plot
        x={{ ticks: [points[0], points.at(-1)].map((end) => end?.date.slice(0, 10) ?? '') }}
        y={{ ticks: [drawn.low, drawn.high].map(format) }}
        role="slider"
        tabindex={0}
        aria-label={`${measure.label} by record`}
        aria-valuemin={1}
        aria-valuemax={points.length}
        aria-valuenow={selected + 1}
        aria-valuetext={`${whenOf(point)}: ${reading}`}
        onPointerDown={follow}
        onPointerMove={follow}
        onKeyDown={step}
      >
        <svg viewBox={`0 0 ${points.length} 100`} preserveAspectRatio="none" aria-hidden="true">
          {drawn.shapes}
          <path class="cursor" d={`M${selected + 0.5} 0v100`} />
          {values && <path class="dot" d={`M${selected + 0.5} ${drawn.y(values[0])}h0.001`} />}
        </svg>
      </Plot>
    </figure>
  );
}
