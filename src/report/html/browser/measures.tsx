import type { VNode } from 'preact';
import { count } from '../../../core/text.js';
import type { Measure, MetricMeasure } from '../../../model/report.js';
import type { Line } from '../../outline/blocks.js';
import { decimal, type Format, signed, wholePercent } from '../../outline/figures.js';
import {
  casesWithoutResult,
  measureRow,
  metricRow,
  rankedMeasures,
  sideNames,
  tagsTable,
} from '../../outline/measures.js';
import { Blocks, Table } from '../../page/blocks.js';
import type { Tone } from '../../page/parts.js';
import { Ticks } from '../../page/plot.js';
import { Fold } from '../../page/text.js';
import { DETAIL } from '../detail.js';
import { Bar } from './bar.js';
import { useSuite } from './suite-context.js';

/** Where the axis of changes may end. */
const REACHES = [0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 3, 5, 10];

interface ChartRow extends Pick<Measure, 'delta' | 'interval'> {
  cells: Line[];
  tone: Tone;
  /** From 0 to 1, drawn where there is no change to draw. */
  level?: number;
}

/** Figures, and a chart of them on one axis. */
function Chart({ rows, format }: { rows: ChartRow[]; format: Format }): VNode {
  const isCompared = rows.some(({ cells: [, base] }) => base?.some(Boolean));
  const furthest = Math.max(...rows.flatMap(({ delta, interval }) => [delta ?? 0, ...(interval ?? [])]).map(Math.abs));
  const reach = REACHES.find((value) => value >= furthest) ?? Math.ceil(furthest);
  const ticks = isCompared ? [signed(-reach, format), '0', signed(reach, format)] : ['0', '0.5', '1'];
  const [baseName, headName] = sideNames(useSuite().suite);
  const barOf = ({ delta, interval, level }: ChartRow): VNode | Line => {
    if (isCompared) return <Bar range={[-reach, reach]} interval={interval} dot={delta} />;
    return level === undefined ? [] : <Bar range={[0, 1]} interval={[0, level]} dot={level} />;
  };
  return (
    <Table
      class="measures"
      columns={[
        { title: 'Measure' },
        { title: baseName, class: 'figure' },
        { title: isCompared ? headName : 'Mean', class: 'figure' },
        { title: <Ticks ticks={ticks} />, class: 'chart' },
        { title: 'Change (95% interval)', class: 'figure delta' },
        { title: <span class="unseen">Reading</span>, class: 'reading toned' },
      ]}
      rows={rows.map((row) => ({
        class: isCompared ? row.tone : 'note',
        cells: [...row.cells.slice(0, 3), barOf(row), ...row.cells.slice(3)],
      }))}
    />
  );
}

function toneOf({ regressed, improved, moved, better }: Measure & Partial<MetricMeasure>): Tone {
  if (regressed) return 'bad';
  if (improved) return 'good';
  if (!moved) return 'neutral';
  return (moved === 'up') === (better === 'higher') ? 'good' : 'warning';
}

/** Each criterion and total. */
export function Measures(): VNode | null {
  const { suite } = useSuite();
  const missing = casesWithoutResult(suite);
  // With cases missing, a total would flatter the suite.
  const measures = rankedMeasures(suite).filter((one) => !missing || one.regressed || !suite.totals.includes(one));
  if (measures.length === 0) return null;
  const rows = measures.map((one) => ({ ...one, cells: measureRow(one, suite), tone: toneOf(one), level: one.head }));
  return (
    <section class="card stack">
      <h2>{measures.some(({ delta }) => delta !== null) ? 'Change in scores' : 'Scores'}</h2>
      {missing > 0 && <p class="callout warning">These figures leave out {count(missing, 'case')} without a result.</p>}
      <Chart rows={rows} format={decimal} />
      {suite.tags.length > 0 && !missing && (
        <Fold summary="Results by tag">{() => <Blocks blocks={tagsTable(suite, DETAIL)} />}</Fold>
      )}
    </section>
  );
}

/** Cost, latency and other figures. Their units differ, so each change is drawn as a share of base. */
export function Metrics(): VNode | null {
  const { suite } = useSuite();
  const rows = (suite.metrics ?? []).map((metric): ChartRow => {
    const { base, delta, interval } = metric;
    const size = Math.abs(base ?? 0);
    return {
      cells: metricRow(metric),
      tone: toneOf(metric),
      delta: size && delta !== null ? delta / size : null,
      interval: size && interval ? [interval[0] / size, interval[1] / size] : null,
    };
  });
  if (rows.length === 0) return null;
  return (
    <section class="card stack">
      <h2>
        Metrics <span class="quiet">for the average case</span>
      </h2>
      <Chart rows={rows} format={wholePercent} />
    </section>
  );
}
