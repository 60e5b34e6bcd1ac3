import type { VNode } from 'preact';
import { ownValue } from '../../../core/json.js';
import { METRICS, type Metric } from '../../../model/metric.js';
import type { CaseReport, CheckResult, CriterionResult, Result, SuiteReport, Verdict } from '../../../model/report.js';
import type { Span } from '../../outline/blocks.js';
import { criterionOf, rawFormat } from '../../outline/cases.js';
import { decimal, type Format, UNITS } from '../../outline/figures.js';
import { sideNames } from '../../outline/measures.js';
import { citedTurn, inTurn, worstTurn } from '../../outline/turn.js';
import { LineView } from '../../page/blocks.js';
import { Badge, type Tone } from '../../page/parts.js';
import { Text } from '../../page/text.js';
import { type Asked, Evidence } from './evidence.js';
import { Row } from './row.js';
import { useSuite } from './suite-context.js';
import type { Names } from './text-row.js';

const VERDICT_TONES: Record<Verdict, Tone> = { pass: 'good', fail: 'bad', error: 'warning' };
const CHECK_TONES: Record<CheckResult['status'], Tone> = { pass: 'good', fail: 'bad', not_run: 'neutral' };

/** A badge, and the reason for it. */
function Reasoned({ tone, badge, reason, turn }: { tone: Tone; badge: string; reason: string; turn?: number }): VNode {
  return (
    <>
      <Badge tone={tone}>{badge}</Badge> <Text>{inTurn(turn, reason)}</Text>
    </>
  );
}

export function outcomeView({ verdict, score, stopped_at, reason, criteria }: Result): VNode {
  const isJudged = score !== null && Object.keys(criteria).length > 0;
  const detail = isJudged ? decimal(score) : stopped_at && `at ${stopped_at}`;
  return <Reasoned tone={VERDICT_TONES[verdict]} badge={[verdict, detail].filter(Boolean).join(' ')} reason={reason} />;
}

/** Head's score is toned by how it differs from `base`. `label` is a person's score for the same output. */
function criterionView(format: Format, own?: CriterionResult, base?: CriterionResult, label?: number): VNode {
  if (!own) return <span class="quiet">Not judged</span>;
  const change = own.score - (base ?? own).score;
  const tone = own.missed_min || change < 0 ? 'bad' : change > 0 ? 'good' : 'neutral';
  const score = format(own.raw) + (own.missed_min ? ', under its minimum' : '');
  if (label === undefined) return <Reasoned tone={tone} badge={score} reason={own.reason} turn={own.turn} />;
  return (
    <>
      <Badge tone="neutral">labelled {format(label)}</Badge>{' '}
      <Reasoned tone={tone} badge={`judged ${score}`} reason={own.reason} turn={own.turn} />
    </>
  );
}

function checkView({ checks }: Result, id: string): VNode {
  const { status = 'not_run', reason = '', score, turn } = checks.find((check) => check.id === id) ?? {};
  const badge = status.replace('_', ' ') + (score === undefined ? '' : ` ${decimal(score)}`);
  return <Reasoned tone={CHECK_TONES[status]} badge={badge} reason={reason} turn={turn} />;
}

function metricsView({ metrics = {} }: Result, suite: SuiteReport): VNode {
  const figures = Object.entries(metrics).map(([id, value]) => {
    const { label = id, unit = 'number' } =
      suite.metrics?.find((metric) => metric.id === id) ?? ownValue<Metric>(METRICS, id) ?? {};
    return `${label} ${UNITS[unit](value)}`;
  });
  return <Text>{figures.join(' · ')}</Text>;
}

interface Props {
  /** Missing for a trial. */
  item?: Asked & Partial<Pick<CaseReport, 'cause' | 'change'>> & { labels?: Record<string, number> };
  sides: Pick<CaseReport, 'base' | 'head'>;
  names?: Names;
}

/** Base beside head, layer by layer, or the one side that there is. */
export function Comparison({ item, sides: { base, head }, names: ownNames }: Props): VNode {
  const { suite } = useSuite();
  const names = ownNames ?? sideNames(suite);
  const results = [base, head].filter((result) => result !== null);
  const ids = (idsOf: (result: Result) => string[]): string[] => [...new Set(results.flatMap(idsOf))];
  const labels = new Map(Object.entries(item?.labels ?? {}));
  const row = (title: Span, view: (result: Result) => VNode): VNode => (
    <Row title={<LineView line={[title]} />} cells={results.map(view)} names={names} />
  );
  const criterionRow = (id: string): VNode =>
    row({ code: id }, (result) =>
      criterionView(rawFormat(suite, id), criterionOf(result, id), criterionOf(base, id), labels.get(id)),
    );
  return (
    <div class="comparison">
      {base && (
        <div class="versus sides" aria-hidden="true">
          <span />
          {names.slice(0, results.length).map((side) => (
            <strong>
              <Text>{side}</Text>
            </strong>
          ))}
        </div>
      )}
      <Evidence item={item} results={results} names={names} cited={citedTurn({ ...item, head }) ?? worstTurn(head)} />
      {ids((result) => result.checks.map(({ id }) => id)).map((id) =>
        row({ code: id }, (result) => checkView(result, id)),
      )}
      {ids((result) => Object.keys(result.criteria)).map(criterionRow)}
      {results.some(({ metrics }) => metrics) && row('Metrics', (result) => metricsView(result, suite))}
      {results.length > 0 && row('Verdict', outcomeView)}
    </div>
  );
}
