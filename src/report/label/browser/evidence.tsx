import type { VNode } from 'preact';
import { laidOut } from '../../diff/structure.js';
import { callsText, turnText } from '../../page/answer-text.js';
import { Fold, Text, Well } from '../../page/text.js';
import type { LabelPage } from '../data.js';
import type { Evidence } from '../label-file.js';

function Part({ title, text, isGraded }: { title: string; text?: string; isGraded?: boolean }): VNode | null {
  if (text === undefined) return null;
  return (
    <div class={`tight ${isGraded ? 'graded' : ''}`}>
      <h3 class="label">
        <Text>{title}</Text>
      </h3>
      <Well text={text} />
    </div>
  );
}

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
      {!messages.some(({ text }) => text === input) && <Part title="Input" text={laidOut(input) ?? input} />}
      {turns.map((turn) => (
        <Part title={turn.role} text={turnText(turn)} />
      ))}
      {context.map((passage, index) => (
        <Part title={`Passage ${index + 1}`} text={passage} />
      ))}
      <Part title="Expected" text={expected} />
      {hasOwnCalls && <Part title="Tool calls" text={callsText(tool_calls)} isGraded />}
      <Part title="Output" text={output} isGraded />
    </>
  );
}
