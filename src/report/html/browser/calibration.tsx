import type { ComponentChildren, VNode } from 'preact';
import { count, grouped } from '../../../core/text.js';
import type { Calibration, CriterionAgreement, LengthBias, ThresholdAdvice } from '../../../model/calibration.js';
import { decimal, type Format, percent, rawScore, signed, withInterval } from '../../outline/figures.js';
import { LineView } from './blocks.js';

interface Axis {
  title: string;
  range: readonly [number, number];
  format: Format;
}

type Place = (value: number) => number;

const FRAME = { width: 320, height: 250, left: 62, right: 300, top: 14, bottom: 200 };
/** Between the axes and the ends of their ranges, so that a dot at an end stays clear of the labels. */
const INSET = 12;

function placer([low, high]: Axis['range'], from: number, to: number): Place {
  return (value) => from + ((to - from) * (value - low)) / (high - low || 1);
}

function ticksOf([low, high]: Axis['range']): number[] {
  const steps = [4, 5, 3, 2].find((parts) => Number.isInteger((high - low) / parts)) ?? 2;
  return Array.from({ length: steps + 1 }, (_, step) => low + ((high - low) * step) / steps);
}

function Plot(props: {
  title: ComponentChildren;
  caption: string;
  x: Axis;
  y: Axis;
  children: (x: Place, y: Place) => VNode;
}): VNode {
  const { width, height, left, right, top, bottom } = FRAME;
  const x = placer(props.x.range, left, right);
  const y = placer(props.y.range, bottom, top);
  return (
    <figure class="plot">
      <figcaption>
        <h3>{props.title}</h3>
        <p class="quiet small">{props.caption}</p>
      </figcaption>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        role="img"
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

function CriterionPlot({ id, range, points, spearman, intervals }: CriterionAgreement): VNode {
  const most = points.reduce((largest, point) => Math.max(largest, point.count), 1);
  const radius = (cases: number): number => Math.max(2.5, Math.min(11, 3 * Math.sqrt(most)) * Math.sqrt(cases / most));
  return (
    <Plot
      title={<LineView line={[{ code: id }]} />}
      caption={`Spearman ${withInterval(spearman, intervals.spearman, decimal)}`}
      x={{ title: 'Label', range, format: rawScore }}
      y={{ title: 'Judge', range, format: rawScore }}
    >
      {(x, y) => (
        <g>
          <line class="guide" x1={x(range[0])} y1={y(range[0])} x2={x(range[1])} y2={y(range[1])} />
          {points.map(({ label, judge, count: cases, example }) => (
            <circle cx={x(label)} cy={y(judge)} r={radius(cases)}>
              <title>{`${count(cases, 'case')} labelled ${rawScore(label)}, judged ${rawScore(judge)}: ${example}${cases > 1 ? ', …' : ''}`}</title>
            </circle>
          ))}
        </g>
      )}
    </Plot>
  );
}

function ThresholdPlot({ curve, current, current_rate, best, best_rate }: ThresholdAdvice): VNode {
  return (
    <Plot
      title="Pass threshold"
      caption={`Now ${current} (dashed): ${percent(current_rate)}. Best ${best} (dot): ${percent(best_rate)}`}
      x={{ title: 'Threshold', range: [0, 1], format: String }}
      y={{ title: 'Verdicts that agree', range: [0, 1], format: percent }}
    >
      {(x, y) => (
        <g>
          <line class="guide" x1={x(current)} x2={x(current)} y1={y(0)} y2={y(1)} />
          <polyline points={curve.map(({ threshold, rate }) => `${x(threshold)},${y(rate)}`).join(' ')} />
          <circle class="solid" cx={x(best)} cy={y(best_rate)} r="4.5" />
        </g>
      )}
    </Plot>
  );
}

function LengthPlot({ points, spearman, interval }: LengthBias): VNode {
  const longest = Math.max(1, ...points.map(({ length }) => length));
  const unit = 4 * 10 ** Math.max(0, Math.floor(Math.log10(longest)) - 1);
  const end = unit * Math.ceil(longest / unit);
  return (
    <Plot
      title="Length and error"
      caption={`Spearman ${withInterval(spearman, interval, decimal)}`}
      x={{ title: 'Characters of output', range: [0, end], format: (value) => grouped(value) }}
      y={{ title: 'Judge − label', range: [-1, 1], format: (value) => signed(value, rawScore) }}
    >
      {(x, y) => (
        <g>
          <line class="guide" x1={x(0)} x2={x(end)} y1={y(0)} y2={y(0)} />
          {points.map(({ length, error }) => (
            <circle cx={x(length)} cy={y(error)} r="2.5" />
          ))}
        </g>
      )}
    </Plot>
  );
}

export function CalibrationPlots({
  calibration: { criteria, threshold, length_bias },
}: {
  calibration: Calibration;
}): VNode | null {
  if (criteria.length === 0 && !threshold && !length_bias) return null;
  return (
    <section class="card stack">
      <div>
        <h2>The judge against the labels</h2>
        {criteria.length > 0 && (
          <p class="quiet">
            A larger dot holds more cases. On the dashed diagonal, judge and label agree; above it, the judge is more
            generous.
          </p>
        )}
      </div>
      <div class="plots">
        {criteria.map((criterion) => (
          <CriterionPlot {...criterion} />
        ))}
        {threshold && <ThresholdPlot {...threshold} />}
        {length_bias && <LengthPlot {...length_bias} />}
      </div>
    </section>
  );
}
