import type { ComponentChildren, VNode } from 'preact';
import { count, grouped } from '../../../core/text.js';
import type { CriterionAgreement, LengthBias, ThresholdAdvice, VerdictAgreement } from '../../../model/calibration.js';
import { decimal, type Format, percent, rawScore, signed, withInterval } from '../../outline/figures.js';
import { hrefOf } from '../../page/address.js';
import { Blocks, LineView, Table } from '../../page/blocks.js';
import { along, Plot, type Range } from '../../page/plot.js';
import { dotName, type Place } from '../case-filter.js';
import { STATE_TONES, type State } from '../case-state.js';
import { useSuite } from './suite-context.js';

interface Axis {
  title: string;
  range: Range;
  format: Format;
}

type Placer = ReturnType<typeof along>;

function ticked({ title, range: [low, high], format }: Axis): { title: string; ticks: string[] } {
  const steps = [4, 5, 3, 2].find((parts) => Number.isInteger((high - low) / parts)) ?? 2;
  return { title, ticks: Array.from({ length: steps + 1 }, (_, step) => format(low + ((high - low) * step) / steps)) };
}

interface FigureProps {
  title: ComponentChildren;
  caption: string;
  x: Axis;
  y: Axis;
  children(x: Placer, y: Placer): VNode;
}

function Figure({ title, caption, x, y, children }: FigureProps): VNode {
  return (
    <figure class="plot">
      <figcaption>
        <h3>{title}</h3>
        <p class="quiet small">{caption}</p>
      </figcaption>
      <Plot x={ticked(x)} y={ticked(y)} aria-label={`${y.title} against ${x.title.toLowerCase()}. ${caption}`}>
        {children(along(x.range), along([y.range[1], y.range[0]]))}
      </Plot>
    </figure>
  );
}

/** A dot that leads to its cases. The Tab key passes over the dots of single cases, since the list has them all. */
function Dot({
  to,
  title,
  ...circle
}: {
  to: Partial<Place>;
  title: string;
  cx: string;
  cy: string;
  r: number;
}): VNode {
  return (
    <a href={hrefOf({ suite: useSuite().suite.file, ...to })} aria-label={title} tabindex={to.dot ? undefined : -1}>
      <title>{title}</title>
      <circle {...circle} />
    </a>
  );
}

function Verdicts({ confusion, rate, interval, kappa, kappa_interval }: VerdictAgreement): VNode {
  const { file } = useSuite().suite;
  const cell = (show: State, cases: number): VNode => (
    <a class={cases ? STATE_TONES[show] : 'neutral'} href={cases ? hrefOf({ suite: file, show }) : undefined}>
      <strong>{grouped(cases)}</strong> {show}
    </a>
  );
  return (
    <figure class="plot">
      <figcaption>
        <h3>Verdicts</h3>
        <p class="quiet small">Agreement {withInterval(rate, interval, percent)}</p>
        <p class="quiet small">Cohen's kappa {withInterval(kappa, kappa_interval, decimal)}</p>
      </figcaption>
      <Table
        class="confusion"
        columns={[{ class: 'label' }, { title: 'Judged pass' }, { title: 'Judged fail' }]}
        rows={[
          {
            cells: [
              ['Labelled pass'],
              cell('both pass', confusion.both_pass),
              cell('false fail', confusion.false_fail),
            ],
          },
          {
            cells: [
              ['Labelled fail'],
              cell('false pass', confusion.false_pass),
              cell('both fail', confusion.both_fail),
            ],
          },
        ]}
      />
    </figure>
  );
}

function CriterionPlot(criterion: CriterionAgreement): VNode {
  const { id, range, points, spearman, intervals } = criterion;
  const most = points.reduce((largest, point) => Math.max(largest, point.count), 1);
  const radius = (cases: number): number => Math.max(4, Math.min(11, 3 * Math.sqrt(most)) * Math.sqrt(cases / most));
  return (
    <Figure
      title={<LineView line={[{ code: id }]} />}
      caption={`Spearman ${withInterval(spearman, intervals.spearman, decimal)}`}
      x={{ title: 'Label', range, format: rawScore }}
      y={{ title: 'Judge', range, format: rawScore }}
    >
      {(x, y) => (
        <g>
          <line class="guide" x1={x(range[0])} y1={y(range[0])} x2={x(range[1])} y2={y(range[1])} />
          {points.map(({ label, judge, count: cases }) => (
            <Dot
              to={{ dot: dotName(criterion, label, judge) }}
              title={`${count(cases, 'case')} labelled ${rawScore(label)}, judged ${rawScore(judge)}`}
              cx={x(label)}
              cy={y(judge)}
              r={radius(cases)}
            />
          ))}
        </g>
      )}
    </Figure>
  );
}

function ThresholdPlot({ curve, current, current_rate, best, best_rate, beats_chance }: ThresholdAdvice): VNode {
  const hasBest = beats_chance !== false;
  const now = `Now ${current} (dashed): ${percent(current_rate)}`;
  return (
    <Figure
      title="Pass threshold"
      caption={hasBest ? `${now}. Best ${best} (dot): ${percent(best_rate)}` : now}
      x={{ title: 'Threshold', range: [0, 1], format: String }}
      y={{ title: 'Verdicts that agree', range: [0, 1], format: percent }}
    >
      {(x, y) => (
        <g>
          <line class="guide" x1={x(current)} x2={x(current)} y1={y(0)} y2={y(1)} />
          {curve.map((point, at) => {
            const last = curve[at - 1] ?? point;
            return (
              <line class="curve" x1={x(last.threshold)} y1={y(last.rate)} x2={x(point.threshold)} y2={y(point.rate)} />
            );
          })}
          {hasBest && <circle cx={x(best)} cy={y(best_rate)} r="4.5" />}
        </g>
      )}
    </Figure>
  );
}

function LengthPlot({ points, spearman, interval }: LengthBias): VNode {
  const longest = Math.max(1, ...points.map(({ length }) => length));
  const unit = 4 * 10 ** Math.max(0, Math.floor(Math.log10(longest)) - 1);
  const end = unit * Math.ceil(longest / unit);
  return (
    <Figure
      title="Length and error"
      caption={`Spearman ${withInterval(spearman, interval, decimal)}`}
      x={{ title: 'Characters of output', range: [0, end], format: (value) => grouped(value) }}
      y={{ title: 'Judge − label', range: [-1, 1], format: (value) => signed(value, rawScore) }}
    >
      {(x, y) => (
        <g>
          <line class="guide" x1={x(0)} x2={x(end)} y1={y(0)} y2={y(0)} />
          {points.map(({ id = '', length, error }) => (
            <Dot to={{ case: id }} title={id} cx={x(length)} cy={y(error)} r={3} />
          ))}
        </g>
      )}
    </Figure>
  );
}

export function CalibrationView(): VNode | null {
  const page = useSuite();
  const { calibration } = page.suite;
  if (!calibration) return null;
  const { criteria, verdict, threshold, length_bias } = calibration;
  return (
    <>
      {calibration.cases > 0 && (
        <section class="card stack">
          <div>
            <h2>The judge against the labels</h2>
            <p class="quiet">
              Choose a cell or a dot to see its cases. A larger dot holds more, and above the dashed diagonal the judge
              is more generous than the label. Ranges are 95% intervals.
            </p>
          </div>
          <div class="plots">
            {verdict && <Verdicts {...verdict} />}
            {criteria.map((criterion) => (
              <CriterionPlot {...criterion} />
            ))}
            {threshold && <ThresholdPlot {...threshold} />}
            {length_bias && <LengthPlot {...length_bias} />}
          </div>
        </section>
      )}
      <section class="card stack">
        <h2>Figures and findings</h2>
        <Blocks blocks={page.calibration} />
      </section>
    </>
  );
}
