import { closingReply } from '../suite/conversation.js';
import type { Answer } from '../suite/model.js';
import { isFields } from '../suite/values.js';
import { asText } from '../text.js';
import { parseJson } from './json.js';

export interface ToolCall {
  name: string;
  /** Parsed, unless the model wrote them as broken JSON. */
  arguments: unknown;
}

function toolCall(logged: unknown): ToolCall {
  if (!isFields(logged)) return { name: asText(logged), arguments: {} };
  const call = [logged.function, logged.custom].find(isFields) ?? logged;
  const given = call.arguments ?? call.args ?? call.input ?? call.input_parameters ?? call.parameters;
  return { name: asText(call.name ?? call.tool), arguments: parseJson(given || {}) ?? given };
}

function parts(message: Record<string, unknown>): Record<string, unknown>[] {
  return Array.isArray(message.content) ? message.content.filter(isFields) : [];
}

function callsIn(message: Record<string, unknown>): unknown[] {
  if (Array.isArray(message.tool_calls)) return message.tool_calls;
  if (message.function_call) return [message.function_call];
  return message.type === 'function_call' ? [message] : parts(message).filter((part) => part.type === 'tool_use');
}

/** The answer's `tool_calls`, or else the calls in its `messages`, in order. */
export function toolCallsOf({ tool_calls, messages = [] }: Answer): ToolCall[] {
  return (tool_calls ?? messages.flatMap(callsIn)).map(toolCall);
}

/** The answer's `output`, or else what the assistant says in a conversation that ends with its turn. */
export function outputOf({ output, messages }: Answer): unknown {
  return output ?? (closingReply(messages) || undefined);
}
