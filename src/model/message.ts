// The one form of messages and tool calls, which is that of OpenAI's Chat Completions. load/logs converts all others.
// Whatever was logged in this form is kept key for key, since the judge sees it and the store's keys hash it.
import { parseExact, withDigits } from '../core/long-integers.js';
import { asText } from '../core/text.js';
import { asList } from '../core/values.js';
import type { Turn } from './report.js';

/** Text, or an attachment such as an image. */
export type ContentPart = { type: string; text?: string; [logged: string]: unknown };

export type Message = {
  /** `system`, `user`, `assistant` or `tool`, unless the log has roles of its own. */
  role: string;
  content?: string | ContentPart[] | null;
  tool_calls?: LoggedCall[] | null;
  /** In a `tool` message: the call that it answers. */
  tool_call_id?: string;
  [logged: string]: unknown;
};

/** A name and arguments, under `function` or on their own. Read it with `toolCallsOf`. */
export type LoggedCall = { function?: Record<string, unknown>; [logged: string]: unknown };

export interface ToolCall {
  name: string;
  /** Parsed, unless the model wrote them as broken JSON. A long integer is its digits. */
  arguments: unknown;
}

/** Where a `LoggedCall` may have its arguments. */
export const ARGUMENT_KEYS = ['arguments', 'args', 'input', 'parameters'];

/** The parts of an answer that these functions read. */
export interface Said {
  output?: unknown;
  messages?: readonly Message[];
  tool_calls?: readonly LoggedCall[];
  /** The `messages` are those that a target was sent, and it answered with none of its own. */
  messages_are_history?: true;
  /** Rubric Gate put the `messages` together from a target's turns, so they do not show that no tool was called. */
  user?: object;
}

function toolCall(logged: LoggedCall): ToolCall {
  const call = (logged.function ?? logged.custom ?? logged) as Record<string, unknown>;
  const name = asText(call.name ?? call.tool);
  const given = ARGUMENT_KEYS.map((key) => call[key]).find((value) => value != null) || {};
  try {
    return { name, arguments: typeof given === 'string' ? withDigits(parseExact(given)) : given };
  } catch {
    return { name, arguments: given };
  }
}

export function callsIn({ tool_calls, function_call }: Record<string, unknown>): LoggedCall[] {
  return [...asList(tool_calls ?? undefined), ...asList(function_call ?? undefined)] as LoggedCall[];
}

/** Undefined when the answer does not say which tools were called. Messages that only ask the question do not. */
function loggedCalls({ tool_calls, messages, messages_are_history }: Said): readonly LoggedCall[] | undefined {
  if (tool_calls || !messages || messages_are_history) return tool_calls;
  const calls = messages.flatMap(callsIn);
  const onlyAsks = messages.length > 0 && messages.every(({ role }) => role === 'user' || role === 'system');
  return onlyAsks && calls.length === 0 ? undefined : calls;
}

/** Whether the answer shows which tools were called, even if none was. */
export function showsCalls(said: Said): boolean {
  return (said.user ? said.tool_calls : loggedCalls(said)) !== undefined;
}

/** The answer's `tool_calls`, or else the calls in its `messages`, in order. */
export function toolCallsOf(said: Said): ToolCall[] {
  return (loggedCalls(said) ?? []).map(toolCall);
}

/** A tool's result, where it was logged on the call itself, as DeepEval does. */
function resultOf(logged: LoggedCall): unknown {
  return logged.output ?? logged.result ?? undefined;
}

/** The answer's calls as reports show them: JSON, with any `result`. Undefined when there are none. */
export function shownCalls(said: Said): string | undefined {
  const calls = (loggedCalls(said) ?? []).map((logged) => ({
    ...toolCall(logged),
    result: resultOf(logged),
  }));
  return calls.length > 0 ? asText(calls) : undefined;
}

/** The answer's `output`, or else what the assistant says in a conversation that ends with its turn. */
export function outputOf({ output, messages }: Said): unknown {
  return output ?? (closingReply(messages) || undefined);
}

/** What the user said, turn by turn. */
export function userTurns(messages: readonly Message[] = []): string[] {
  return messages.filter(({ role }) => role === 'user').map(textOf);
}

/** The assistant's last words, if the conversation ends with them. */
export function closingReply(messages: readonly Message[] = []): string | undefined {
  const last = messages.at(-1);
  return last?.role === 'assistant' ? textOf(last) : undefined;
}

export function textOf({ content, refusal }: Message): string {
  const parts = asList(content ?? refusal ?? undefined) as (string | ContentPart)[];
  return parts.map((part) => (typeof part === 'string' ? part : (part.text ?? asText(part)))).join('\n');
}

/** A conversation as reports show it. */
export function turnsOf(messages: readonly Message[]): Turn[] {
  return messages.flatMap((message) => {
    const logged = callsIn(message);
    const calls = logged.map(toolCall).map((call) => ({ name: call.name, arguments: asText(call.arguments) }));
    const results = logged.map(resultOf).filter((result) => result !== undefined);
    const name = message.name ?? message.agent ?? message.sender ?? message.author;
    const speaker = typeof name === 'string' && name ? { name } : {};
    return [
      { role: asText(message.role), ...speaker, text: textOf(message), ...(calls.length > 0 && { tool_calls: calls }) },
      ...results.map((result) => ({ role: 'tool', text: asText(result) })),
    ];
  });
}
