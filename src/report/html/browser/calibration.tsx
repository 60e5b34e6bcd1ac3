import type { ComponentChildren, VNode } from 'preact';
import { count, grouped } from '../../../core/text.js';
import type { CriterionAgreement, LengthBias, ThresholdAdvice, VerdictAgreement } from '../../../model/calibration.js';
import { decimal, percent, rawScore, signed, withInterval } from '../../outline/figures.js';
import { hrefOf } from '../../page/address.js';
import { Blocks, LineView } from '../../page/blocks.js';
import { dotName, type Place } from '../case-filter.js';
import { STATE_TONES, type State } from '../case-state.js';
import type { SuitePage } from '../data.js';
import { Plot } from './plot.js';

/** The address of some of the labelled cases, if the page has them. */
type Href = (place: Partial<Place>) => string | undefined;

/** The Tab key passes over the dots of single cases, since the list has them all. */
function Dot(props: { href?: string; title: string; isPassedOver?: boolean; children: ComponentChildren }): VNode {
  const { href, title, isPassedOver, children } = props;
  return (
    <a href={href} aria-label={title} tabindex={isPassedOver ? -1 : undefined}>
      <title>{title}</title>
      {children}
    </a>
  );
}

function Verdicts({ verdict, href }: { verdict: VerdictAgreement; href: Href }): VNode {
  const { confusion, rate, interval, kappa, kappa_interval } = verdict;
  const cell = (show: State, cases: number): VNode => (
    <td class={cases ? STATE_TONES[show] : 'neutral'}>
      <a href={cases ? href({ show }) : undefined}>
        <strong>{grouped(cases)}</strong> {show}
      </a>
    </td>
  );
  return (
    <figure class="plot">
      <figcaption>
        <h3>Verdicts</h3>
        <p class="quiet small">Agreement {withInterval(rate, interval, percent)}</p>
        <p class="quiet small">Cohen's kappa {withInterval(kappa, kappa_interval, decimal)}</p>
      </figcaption>
      <table class="confusion">
        <thead>
          <tr>
            <td />
            <th>Judged pass</th>
            <th>Judged fail</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">Labelled pass</th>
            {cell('both pass', confusion.both_pass)}
            {cell('false fail', confusion.false_fail)}
          </tr>
          <tr>
            <th scope="row">Labelled fail</th>
            {cell('false pass', confusion.false_pass)}
            {cell('both fail', confusion.both_fail)}
          </tr>
        </tbody>
      </table>
    </figure>
  );
}

function CriterionPlot({ criterion, href }: { criterion: CriterionAgreement; href: Href }): VNode {
  const { id, range, points, spearman, intervals } = criterion;
  const most = points.reduce((largest, point) => Math.max(largest, point.count), 1);
  const radius = (cases: number): number => Math.max(4, Math.min(11, 3 * Math.sqrt(most)) * Math.sqrt(cases / most));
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
          {points.map(({ label, judge, count: cases }) => (
            <Dot
              href={href({ dot: dotName(criterion, label, judge) })}
              title={`${count(cases, 'case')} labelled ${rawScore(label)}, judged ${rawScore(judge)}`}
            >
              <circle cx={x(label)} cy={y(judge)} r={radius(cases)} />
            </Dot>
          ))}
        </g>
      )}
    </Plot>
  );
}

function ThresholdPlot({ curve, current, current_rate, best, best_rate, beats_chance }: ThresholdAdvice): VNode {
  const hasBest = beats_chance !== false;
  const now = `Now ${current} (dashed): ${percent(current_rate)}`;
  return (
    <Plot
      title="Pass threshold"
      caption={hasBest ? `${now}. Best ${best} (dot): ${percent(best_rate)}` : now}
      x={{ title: 'Threshold', range: [0, 1], format: String }}
      y={{ title: 'Verdicts that agree', range: [0, 1], format: percent }}
    >
      {(x, y) => (
        <g>
          <line class="guide" x1={x(current)} x2={x(current)} y1={y(0)} y2={y(1)} />
          <polyline points={curve.map(({ threshold, rate }) => `${x(threshold)},${y(rate)}`).join(' ')} />
          {hasBest && <circle class="solid" cx={x(best)} cy={y(best_rate)} r="4.5" />}
        </g>
      )}
    </Plot>
  );
}

function LengthPlot({ bias: { points, spearman, interval }, href }: { bias: LengthBias; href: Href }): VNode {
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
          {points.map(({ id = '', length, error }) => (
            <Dot href={href({ case: id })} title={id} isPassedOver>
              <circle cx={x(length)} cy={y(error)} r="3" />
            </Dot>
          ))}
        </g>
      )}
    </Plot>
  );
}

export function CalibrationView({ page, hasCases }: { page: SuitePage; hasCases: boolean }): VNode | null {
  const { calibration, file } = page.suite;
  if (!calibration) return null;
  const { criteria, verdict, threshold, length_bias } = calibration;
  const href: Href = (place) => (hasCases ? hrefOf({ suite: file, ...place }) : undefined);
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
            {verdict && <Verdicts verdict={verdict} href={href} />}
            {criteria.map((criterion) => (
              <CriterionPlot criterion={criterion} href={href} />
            ))}
            {threshold && <ThresholdPlot {...threshold} />}
            {length_bias && <LengthPlot bias={length_bias} href={href} />}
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
