import type { VNode } from 'preact';
import { laidOut } from '../../diff/structure.js';
import { callsText, speakerOf, turnText } from '../../page/answer-text.js';
import { Fold, Text, Titled, Well } from '../../page/text.js';
import type { LabelPage } from '../data.js';
import type { Evidence } from '../label-file.js';

/** All that the judge is shown, with the output to grade last. */
export function EvidenceView({
  evidence,
  documents,
}: {
  evidence: Evidence;
  documents: LabelPage['documents'];
}): VNode {
  const { input, expected, output, tool_calls, messages = [], context = [] } = evidence;
  const last = messages.at(-1);
  const turns = last && turnText(last) === output && last.role === 'assistant' ? messages.slice(0, -1) : messages;
  const hasOwnCalls = tool_calls !== undefined && !messages.some((turn) => turn.tool_calls);
  return (
    <>
      {documents.map(({ path, text }) => (
        <Fold summary={<Text>{path}</Text>}>{() => <Well text={text} />}</Fold>
      ))}
      {!messages.some(({ text }) => text === input) && <Titled title="Input" text={laidOut(input) ?? input} />}
      {turns.map((turn) => (
        <Titled title={speakerOf(turn)} text={turnText(turn)} />
      ))}
      {context.map((passage, index) => (
        <Titled title={`Passage ${index + 1}`} text={passage} />
      ))}
      <Titled title="Expected" text={expected} />
      {hasOwnCalls && <Titled title="Tool calls" text={callsText(tool_calls)} class="graded" />}
      <Titled title="Output" text={output} class="graded" />
    </>
  );
}
