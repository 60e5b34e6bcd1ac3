import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CheckResult, Result, SuiteReport, Verdict } from '../../../model/report.js';
import { criterionOf, rawFormat } from '../../outline/cases.js';
import { decimal } from '../../outline/figures.js';
import { Badge, type Tone } from '../../page/parts.js';
import { printable } from '../../safe-text.js';
import { wordDiff } from '../word-diff.js';
import { LineView, Text } from './blocks.js';

export const VERDICT_TONES: Record<Verdict, Tone> = { pass: 'good', fail: 'bad', error: 'warn' };
const CHECK_TONES: Record<CheckResult['status'], Tone> = { pass: 'good', fail: 'bad', not_run: 'neutral' };

interface Side {
  side: 'Base' | 'Head';
  result: Result;
}

/** One side's share of a row. It names its side, for when the columns are stacked or read aloud. */
function Cell({ side, children }: { side: string; children: ComponentChildren }): VNode {
  return (
    <span class="cell">
      <span class="side label">{side} </span>
      {children}
    </span>
  );
}

function Row({ title, children }: { title: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <div class="versus">
      <span class="label">{title}</span>
      {children}
    </div>
  );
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

function Texts({
  title,
  sides,
  field,
}: {
  title: string;
  sides: Side[];
  field: 'output' | 'tool_calls';
}): VNode | null {
  const texts = sides.map(({ result }) => result[field]);
  const [base, head] = texts;
  const differ = base !== undefined && head !== undefined && base !== head;
  const diff = useMemo(() => (differ ? wordDiff(printable(base), printable(head)) : undefined), [differ, base, head]);
  if (texts.every((text) => text === undefined)) return null;
  const note = (base === head && 'same on both sides') || (differ && !diff && 'too many changes to mark');
  return (
    <Row
      title={
        <>
          {title} {note && <span class="quiet note">{note}</span>}
        </>
      }
    >
      {sides.map(({ side }, index) => {
        const [text, spans, Marked] = [texts[index], index ? diff?.head : diff?.base, index ? 'ins' : 'del'] as const;
        const isCode = field === 'tool_calls' || /^\s*[[{]/.test(text ?? '');
        return (
          <Cell side={side}>
            <span class={`well text ${isCode ? 'code' : ''}`} dir="auto">
              {spans?.map((span) => (span.changed ? <Marked>{span.text}</Marked> : span.text)) ?? printable(text ?? '')}
              {!text?.trim() && <i class="quiet">{text === undefined ? 'none' : 'empty'}</i>}
            </span>
          </Cell>
        );
      })}
    </Row>
  );
}

function CriterionRow({ id, sides, suite }: { id: string; sides: Side[]; suite: SuiteReport }): VNode {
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
            <Badge tone={tone ?? 'neutral'}>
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
        const { status, reason } = result.checks.find((check) => check.id === id) ?? { status: 'not_run', reason: '' };
        return (
          <Cell side={side}>
            <Badge tone={CHECK_TONES[status]}>{status.replace('_', ' ')}</Badge> <Text>{reason}</Text>
          </Cell>
        );
      })}
    </Row>
  );
}

/** Base beside head, layer by layer, or the one side that there is. */
export function Comparison({
  input,
  base,
  head,
  suite,
}: {
  input?: string;
  base: Result | null;
  head: Result | null;
  suite: SuiteReport;
}): VNode {
  const sides = (
    [
      ['Base', base],
      ['Head', head],
    ] as const
  ).flatMap(([side, result]): Side[] => (result ? [{ side, result }] : []));
  const ids = (idsOf: (result: Result) => string[]): string[] => [
    ...new Set(sides.flatMap(({ result }) => idsOf(result))),
  ];
  return (
    <div class={`comparison ${sides.length === 1 ? 'single' : ''}`}>
      {input !== undefined && (
        <Row title="Input">
          <span class="well text wide" dir="auto">
            {printable(input)}
          </span>
        </Row>
      )}
      {base && (
        <div class="versus sides" aria-hidden="true">
          <span />
          {sides.map(({ side }) => (
            <strong>{side}</strong>
          ))}
        </div>
      )}
      <Texts title="Output" sides={sides} field="output" />
      <Texts title="Tool calls" sides={sides} field="tool_calls" />
      {ids((result) => result.checks.map(({ id }) => id)).map((id) => (
        <CheckRow id={id} sides={sides} />
      ))}
      {ids((result) => Object.keys(result.criteria)).map((id) => (
        <CriterionRow id={id} sides={sides} suite={suite} />
      ))}
      <Row title="Verdict">
        {sides.map((side) => (
          <Outcome {...side} />
        ))}
      </Row>
    </div>
  );
}
