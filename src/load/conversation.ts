import { asList, isFields } from '../core/values.js';

/** DeepEval's turns as OpenAI-style messages, and the passages retrieved along the way. Other messages stay as they are. */
export function fromTurns(turns: readonly unknown[]): { messages: unknown[]; passages: unknown[] } {
  const passages: unknown[] = [];
  const messages = turns.map((turn) => {
    if (!isFields(turn)) return turn;
    const { retrieval_context, retrievalContext, tools_called, toolsCalled, ...message } = turn;
    passages.push(...asList(retrieval_context ?? retrievalContext ?? undefined));
    const calls = asList(tools_called ?? toolsCalled ?? undefined);
    return calls.length > 0 ? { ...message, tool_calls: calls.map(fromToolsCalled) } : message;
  });
  return { messages, passages };
}

/** One of DeepEval's tool calls in OpenAI's form. Any other call stays as it was logged. */
export function fromToolsCalled(call: unknown): unknown {
  if (typeof call === 'string') return { type: 'function', function: { name: call, arguments: '{}' } };
  if (!isFields(call) || !('inputParameters' in call || 'input_parameters' in call)) return call;
  const parameters = JSON.stringify(call.inputParameters ?? call.input_parameters ?? {});
  return {
    type: 'function',
    function: { name: call.name, arguments: parameters },
    ...(call.output != null && { output: call.output }),
  };
}
