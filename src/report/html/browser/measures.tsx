import type { VNode } from 'preact';
import type { Measure, SuiteReport } from '../../../model/report.js';
import { reading, signed } from '../../outline/figures.js';
import { measureRow, rankedMeasures, tagsTable } from '../../outline/measures.js';
import type { Tone } from '../../page/parts.js';
import { DETAIL } from '../detail.js';
import { Blocks, Fold, LineView } from './blocks.js';

const REACHES = [0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1];
const TONES: Record<string, Tone> = { Regressed: 'bad', Lower: 'warn', Higher: 'good' };

/** A change as a dot, and its interval as a bar, around a line at zero. */
function ChangeBar({ measure: { delta, interval }, reach }: { measure: Measure; reach: number }): VNode {
  const x = (value: number): string => `${50 + 50 * Math.max(-1, Math.min(1, value / reach))}%`;
  return (
    <svg class="change" aria-hidden="true">
      <line class="zero" x1="50%" x2="50%" y1="0" y2="100%" />
      {interval && <line class="interval" x1={x(interval[0])} x2={x(interval[1])} y1="50%" y2="50%" />}
      {delta !== null && <circle cx={x(delta)} cy="50%" r="4.5" />}
    </svg>
  );
}

function LevelBar({ measure }: { measure: Measure }): VNode {
  return (
    <svg class="level" aria-hidden="true">
      <line class="track" x1="0" x2="100%" y1="50%" y2="50%" />
      {measure.head > 0 && <line x1="0" x2={`${100 * measure.head}%`} y1="50%" y2="50%" />}
    </svg>
  );
}

/** Each criterion and total, as figures and as a chart on one axis. */
export function Measures({ suite }: { suite: SuiteReport }): VNode | null {
  const measures = rankedMeasures(suite);
  if (measures.length === 0) return null;
  const isCompared = measures.some(({ delta }) => delta !== null);
  const furthest = Math.max(
    ...measures.flatMap(({ delta, interval }) => [delta ?? 0, ...(interval ?? [])]).map(Math.abs),
  );
  const reach = REACHES.find((value) => value >= furthest) ?? 1;
  const ticks = isCompared ? [signed(-reach), '0', signed(reach)] : ['0', '0.5', '1'];
  return (
    <section class="card stack">
      <h2>{isCompared ? 'Change from base' : 'Scores'}</h2>
      <table class={`measures ${isCompared ? 'compared' : ''}`}>
        <thead>
          <tr>
            <th>Measure</th>
            {isCompared && <th class="figure">Base</th>}
            <th class="figure">{isCompared ? 'Head' : 'Mean'}</th>
            <td class="chart">
              <div class="ticks" aria-hidden="true">
                {ticks.map((tick) => (
                  <span>{tick}</span>
                ))}
              </div>
            </td>
            {isCompared && <th class="figure delta">Change (95% interval)</th>}
            {isCompared && (
              <th class="reading">
                <span class="unseen">Reading</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {measures.map((measure) => {
            const [name = [], base = [], head = [], change = []] = measureRow(measure, suite);
            return (
              <tr class={TONES[reading(measure)] ?? 'neutral'}>
                <th scope="row">
                  <LineView line={name} />
                </th>
                {isCompared && (
                  <td class="figure">
                    <LineView line={base} />
                  </td>
                )}
                <td class="figure">
                  <LineView line={head} />
                </td>
                <td class="chart">
                  {isCompared ? <ChangeBar measure={measure} reach={reach} /> : <LevelBar measure={measure} />}
                </td>
                {isCompared && (
                  <td class="figure delta">
                    <LineView line={change} />
                  </td>
                )}
                {isCompared && <td class="reading toned">{reading(measure)}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
      {suite.tags.length > 0 && (
        <Fold summary="Results by tag">{() => <Blocks blocks={tagsTable(suite, DETAIL)} />}</Fold>
      )}
    </section>
  );
}
