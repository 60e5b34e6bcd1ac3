import { parseJson } from '../core/json.js';
import { asText } from '../core/text.js';
import { asList, type Fields, isFields } from '../core/values.js';
import type { Turn } from './report.js';
import type { Answer } from './suite.js';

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

/** What the user said, turn by turn. */
export function userTurns(messages: readonly Fields[] = []): string[] {
  return messages.filter(({ role }) => role === 'user').map(contentOf);
}

/** The assistant's last words, if the conversation ends with them. */
export function closingReply(messages: readonly Fields[] = []): string | undefined {
  const last = messages.at(-1);
  return last?.role === 'assistant' ? contentOf(last) : undefined;
}

function contentOf({ content, refusal }: Fields): string {
  const parts = asList(content ?? refusal ?? undefined);
  return parts.map((part) => asText(isFields(part) && typeof part.text === 'string' ? part.text : part)).join('\n');
}

/** A conversation as reports show it. */
export function turnsOf(messages: readonly Fields[]): Turn[] {
  return messages.map((message) => {
    const calls = callsIn(message)
      .map(toolCall)
      .map((call) => ({ name: call.name, arguments: asText(call.arguments) }));
    return { role: asText(message.role), text: contentOf(message), ...(calls.length > 0 && { tool_calls: calls }) };
  });
}
