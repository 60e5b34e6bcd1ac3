import { asList, isFields } from '../../core/values.js';

/** DeepEval's turns as our messages, and the passages that each retrieved. Other messages stay as they are. */
export function fromTurns(turns: readonly unknown[]): { messages: unknown[]; retrieved: unknown[] } {
  const retrieved: unknown[] = [];
  const messages = turns.map((turn) => {
    if (!isFields(turn)) return turn;
    const { retrieval_context, retrievalContext, tools_called, toolsCalled, ...message } = turn;
    const passages = retrieval_context ?? retrievalContext;
    if (passages) retrieved.push(passages);
    const calls = asList(tools_called ?? toolsCalled ?? undefined);
    return calls.length > 0 ? { ...message, tool_calls: calls.map(fromToolsCalled) } : message;
  });
  return { messages, retrieved };
}

/** One of DeepEval's tool calls, or a bare name, as ours. Any other call stays as it was logged. */
export function fromToolsCalled(call: unknown): unknown {
  if (typeof call === 'string' && call) return { type: 'function', function: { name: call, arguments: '{}' } };
  if (!isFields(call) || !('inputParameters' in call || 'input_parameters' in call)) return call;
  const parameters = JSON.stringify(call.inputParameters ?? call.input_parameters ?? {});
  return {
    type: 'function',
    function: { name: call.name, arguments: parameters },
    ...(call.output != null && { output: call.output }),
  };
}
