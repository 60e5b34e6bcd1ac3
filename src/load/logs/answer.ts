import { exactOutput, withDigits } from '../../core/long-integers.js';
import { withoutThinking } from '../../core/thinking.js';
import { asList, type Fields, isFields } from '../../core/values.js';
import { callsIn, closingReply, type LoggedCall, type Message } from '../../model/message.js';
import { assemble, toMessages, toToolCalls } from './messages.js';
import { fieldsOf } from './piece.js';
import { type Read, readPieces, UnknownForm } from './pieces.js';

export { UnknownForm };

export interface Said {
  output?: unknown;
  messages?: Message[];
  tool_calls?: LoggedCall[];
}

/**
 * An answer with its `messages` and `tool_calls` in our form, and an `output` that is the answer's text without any
 * thinking. Its other fields are kept. It may come from `parseExact`. Throws `UnknownForm`.
 */
export function readAnswer(answer: Fields): Fields & Said {
  const fields = withDigits(answer) as Fields;
  const { output } = fields;
  convertAnswer(fields);
  if (output !== undefined && fields.output === output) fields.output = exactOutput(answer.output);
  return fields;
}

/** `readAnswer` in place, for fields with no `bigint`. */
export function convertAnswer(fields: Fields): asserts fields is Fields & Said {
  const said = fields as Said;
  if (said.messages !== undefined) said.messages = said.messages === null ? undefined : toMessages(said.messages);
  if (said.tool_calls !== undefined)
    said.tool_calls = said.tool_calls === null ? undefined : toToolCalls(said.tool_calls);
  if (typeof said.output === 'string') said.output = withoutThinking(said.output);
  else if (typeof said.output === 'object' && said.output !== null) unwrapReply(said);
  // An empty list beside the messages must not hide the calls in them.
  if (said.tool_calls?.length === 0 && said.messages?.some((message) => callsIn(message).length > 0))
    said.tool_calls = undefined;
}

/** Where the output is a model's whole reply, takes its text and its calls. Any other JSON is the application's own. */
function unwrapReply(said: Said): void {
  const pieces = replyPieces(said.output);
  if (!pieces) return;
  const reply = assemble('assistant', pieces);
  const calls = reply.flatMap(callsIn);
  // A bare list of calls may be what the checks compare.
  if (!pieces.every(({ is }) => is === 'call')) said.output = closingReply(reply) ?? '';
  if (calls.length > 0 && !said.tool_calls?.length) {
    const earlier = said.messages?.flatMap(callsIn) ?? [];
    const logged = new Set(earlier.map((each) => each.id ?? JSON.stringify(each)));
    said.tool_calls = [...earlier, ...calls.filter((each) => !logged.has(each.id ?? JSON.stringify(each)))];
  }
  if (reply.length > 1) said.messages ??= reply;
}

function replyPieces(output: unknown): Read[] | undefined {
  const items = asList(output);
  if (items.length === 0 || !items.every(isFields) || items.some(isOwnEnvelope)) return undefined;
  try {
    const pieces = readPieces(output, 'the output');
    const roles = pieces.flatMap((piece) => (piece.is === 'turn' ? [piece.role] : []));
    // A list with a user's turn in it may be a dialogue that the application wrote.
    if (roles.length > 0)
      return roles.includes('assistant') && !(Array.isArray(output) && roles.includes('user')) ? pieces : undefined;
    const blocks =
      pieces.some(({ is }) => is === 'call' || is === 'thinking') || items.every(({ type }) => type === 'text');
    return Array.isArray(output) && blocks ? pieces : undefined;
  } catch (error) {
    if (
      error instanceof UnknownForm &&
      !items.some(({ role, content }) => role === 'assistant' && Array.isArray(content))
    )
      return undefined;
    throw error;
  }
}

/** An application's JSON that holds a message among fields of its own, unlike Ollama's and Cohere's replies. */
function isOwnEnvelope(item: Fields): boolean {
  const wraps =
    item.role === undefined && (item.messages ?? item.contents ?? fieldsOf(item.message).role) !== undefined;
  return wraps && Object.keys(item).length > 1 && !('done' in item || 'finish_reason' in item);
}
