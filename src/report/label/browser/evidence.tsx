import type { VNode } from 'preact';
import { numbered } from '../../../model/turns.js';
import { laidOut } from '../../diff/structure.js';
import { callsText, speakerOf, turnText } from '../../page/answer-text.js';
import { Fold, Text, Well } from '../../page/text.js';
import type { LabelItem, LabelPage } from '../data.js';

/** A text in its box under a title, or nothing if there is no text. */
function Titled({ title, text, isGraded }: { title: string; text?: string; isGraded?: boolean }): VNode | null {
  if (text === undefined) return null;
  return (
    <div class={`tight ${isGraded ? 'graded' : ''}`}>
      <h3 class="label capital">
        <Text>{title}</Text>
      </h3>
      <Well text={text} />
    </div>
  );
}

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
          isGraded={grade && turn.role === 'assistant'}
        />
      ))}
      {context.map((passage, index) => (
        <Titled title={`Passage ${index + 1}`} text={passage} />
      ))}
      <Titled title="Expected" text={expected} />
      {hasOwnCalls && <Titled title="Tool calls" text={callsText(tool_calls)} isGraded />}
      {!grade && <Titled title="Output" text={output} isGraded />}
    </>
  );
}
