import type { VNode } from 'preact';
import { numbered } from '../../../model/turns.js';
import { laidOut } from '../../diff/structure.js';
import { callsText, speakerOf, turnText } from '../../page/answer-text.js';
import { Fold, Text, Titled, Well } from '../../page/text.js';
import type { LabelItem, LabelPage } from '../data.js';

/** All that the judge is shown, with the output to grade last. */
export function EvidenceView({ item, documents }: { item: LabelItem; documents: LabelPage['documents'] }): VNode {
  const { evidence, grade } = item;
  const { input, expected, output, tool_calls, messages = [], context = [] } = evidence;
  const last = messages.at(-1);
  const turns =
    !grade && last && turnText(last) === output && last.role === 'assistant' ? messages.slice(0, -1) : messages;
  const hasOwnCalls = tool_calls !== undefined && !messages.some((turn) => turn.tool_calls);
  return (
    <>
      {documents.map(({ path, text }) => (
        <Fold summary={<Text>{path}</Text>}>{() => <Well text={text} />}</Fold>
      ))}
      {input && !messages.some(({ text }) => text === input) && <Titled title="Input" text={laidOut(input) ?? input} />}
      {numbered(turns).map((turn) => (
        <Titled
          title={grade ? `Turn ${turn.turn} · ${speakerOf(turn)}` : speakerOf(turn)}
          text={turnText(turn)}
          class={grade && turn.role === 'assistant' ? 'graded' : undefined}
        />
      ))}
      {context.map((passage, index) => (
        <Titled title={`Passage ${index + 1}`} text={passage} />
      ))}
      <Titled title="Expected" text={expected} />
      {hasOwnCalls && <Titled title="Tool calls" text={callsText(tool_calls)} class="graded" />}
      {!grade && <Titled title="Output" text={output} class="graded" />}
    </>
  );
}
