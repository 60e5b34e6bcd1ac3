import type { VNode } from 'preact';
import type { CaseReport, CheckResult, Result, SuiteReport, Verdict } from '../../../model/report.js';
import { criterionOf, rawFormat } from '../../outline/cases.js';
import { decimal, UNITS } from '../../outline/figures.js';
import { sideNames } from '../../outline/measures.js';
import { Badge, type Tone } from '../../page/parts.js';
import { Text } from '../../page/text.js';
import { isLabelled } from '../case-state.js';
import { LineView } from './blocks.js';
import { Evidence } from './evidence.js';
import { Cell, Row } from './row.js';

const VERDICT_TONES: Record<Verdict, Tone> = { pass: 'good', fail: 'bad', error: 'warn' };
const CHECK_TONES: Record<CheckResult['status'], Tone> = { pass: 'good', fail: 'bad', not_run: 'neutral' };

interface Side {
  side: string;
  result: Result;
}

export function Outcome({ side, result: { verdict, score, stopped_at, reason, criteria } }: Side): VNode {
  const isJudged = score !== null && Object.keys(criteria).length > 0;
  const detail = isJudged ? decimal(score) : stopped_at && `at ${stopped_at}`;
  return (
    <Cell side={side}>
      <Badge tone={VERDICT_TONES[verdict]}>{[verdict, detail].filter(Boolean).join(' ')}</Badge> <Text>{reason}</Text>
    </Cell>
  );
}

function CriterionRow(props: { id: string; sides: Side[]; suite: SuiteReport; label?: number }): VNode {
  const { id, sides, suite, label } = props;
  const found = sides.map(({ result }) => criterionOf(result, id));
  const [base, head] = found;
  const moved = base && head ? Math.sign(head.score - base.score) : 0;
  return (
    <Row title={<LineView line={[{ code: id }]} />}>
      {sides.map(({ side }, index) => {
        const criterion = found[index];
        if (!criterion)
          return (
            <Cell side={side}>
              <span class="quiet">Not judged</span>
            </Cell>
          );
        const tone = criterion.missed_min ? 'bad' : (['bad', 'neutral', 'good'] as const)[index * moved + 1];
        return (
          <Cell side={side}>
            {label !== undefined && (
              <>
                <Badge tone="neutral">labelled {rawFormat(suite, id)(label)}</Badge>{' '}
              </>
            )}
            <Badge tone={tone ?? 'neutral'}>
              {label !== undefined && 'judged '}
              {rawFormat(suite, id)(criterion.raw)}
              {criterion.missed_min && ', under its minimum'}
            </Badge>{' '}
            <Text>{criterion.reason}</Text>
          </Cell>
        );
      })}
    </Row>
  );
}

function CheckRow({ id, sides }: { id: string; sides: Side[] }): VNode {
  return (
    <Row title={<LineView line={[{ code: id }]} />}>
      {sides.map(({ side, result }) => {
        const { status = 'not_run', reason = '', score } = result.checks.find((check) => check.id === id) ?? {};
        return (
          <Cell side={side}>
            <Badge tone={CHECK_TONES[status]}>
              {status.replace('_', ' ')}
              {score !== undefined && ` ${decimal(score)}`}
            </Badge>{' '}
            <Text>{reason}</Text>
          </Cell>
        );
      })}
    </Row>
  );
}

function MetricsRow({ sides, suite }: { sides: Side[]; suite: SuiteReport }): VNode | null {
  if (sides.every(({ result }) => !result.metrics)) return null;
  const figure = ([id, value]: [string, number]): string => {
    const { label = id, unit = 'number' } = suite.metrics?.find((metric) => metric.id === id) ?? {};
    return `${label} ${UNITS[unit](value)}`;
  };
  return (
    <Row title="Metrics">
      {sides.map(({ side, result }) => (
        <Cell side={side}>
          <Text>
            {Object.entries(result.metrics ?? {})
              .map(figure)
              .join(' · ')}
          </Text>
        </Cell>
      ))}
    </Row>
  );
}

interface Props {
  /** Missing for a trial. */
  item?: CaseReport;
  sides: Pick<CaseReport, 'base' | 'head'>;
  suite: SuiteReport;
}

/** Base beside head, layer by layer, or the one side that there is. */
export function Comparison({ item, sides: { base, head }, suite }: Props): VNode {
  const names = sideNames(suite);
  const sides = [base, head].flatMap((result, index): Side[] => (result ? [{ side: names[index] ?? '', result }] : []));
  const ids = (idsOf: (result: Result) => string[]): string[] => [
    ...new Set(sides.flatMap(({ result }) => idsOf(result))),
  ];
  const labels = new Map(Object.entries(item && isLabelled(item) ? item.labels : {}));
  return (
    <div class={`comparison ${sides.length < 2 ? 'single' : ''}`}>
      {base && (
        <div class="versus sides" aria-hidden="true">
          <span />
          {sides.map(({ side }) => (
            <strong>{side}</strong>
          ))}
        </div>
      )}
      <Evidence item={item} results={sides.map(({ result }) => result)} names={names} />
      {ids((result) => result.checks.map(({ id }) => id)).map((id) => (
        <CheckRow id={id} sides={sides} />
      ))}
      {ids((result) => Object.keys(result.criteria)).map((id) => (
        <CriterionRow id={id} sides={sides} suite={suite} label={labels.get(id)} />
      ))}
      <MetricsRow sides={sides} suite={suite} />
      {sides.length > 0 && (
        <Row title="Verdict">
          {sides.map((side) => (
            <Outcome {...side} />
          ))}
        </Row>
      )}
    </div>
  );
}
