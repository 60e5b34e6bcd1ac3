import { asText } from '../../core/text.js';
import { withoutThinking } from '../../core/thinking.js';
import { asList, type Fields, isFields } from '../../core/values.js';
import { type ContentPart, callsIn, type LoggedCall, type Message } from '../../model/message.js';
import { fromToolsCalled } from './deepeval.js';
import { fieldsOf, typeOf } from './piece.js';
import { type Read, readCalls, readPieces, roleOf, UnknownForm } from './pieces.js';
import { ATTACHMENT, CALLS_KEY, nestedCalls, OTHER_ARGUMENT_KEYS } from './plain.js';

/** A conversation in any known format, as our messages. Throws `UnknownForm`. */
export function toMessages(logged: unknown): Message[] {
  return asList(logged).flatMap((item, index): Message[] => {
    if (isOurs(item)) {
      const content = item.role === 'assistant' && typeof item.content === 'string' && withoutThinking(item.content);
      return [content === false || content === item.content ? item : { ...item, content }];
    }
    const what = `message ${index + 1}`;
    // LangChain takes a pair such as ["human", "Hello"].
    const pair = Array.isArray(item) && item.length === 2 && typeof item[0] === 'string';
    const pieces = readPieces(pair ? { role: item[0], content: item[1] } : item, what);
    if (pieces.some(({ is }) => is === 'text' || is === 'attachment')) throw new UnknownForm(what, item);
    return assemble('assistant', pieces);
  });
}

/** Tool calls in any known format, as ours. Throws `UnknownForm`. */
export function toToolCalls(logged: unknown): LoggedCall[] {
  return asList(logged).flatMap((written, index) => {
    const item = fromToolsCalled(written);
    if (isOurCall(item)) return [item];
    return assemble('assistant', readCalls([item], `tool call ${index + 1}`)).flatMap(
      ({ tool_calls }) => tool_calls ?? [],
    );
  });
}

function isOurs(logged: unknown): logged is Message {
  if (!isFields(logged) || typeof logged.role !== 'string') return false;
  const { role, content, tool_calls, function_call } = logged;
  if (role !== 'function' && roleOf(role) !== role) return false;
  if (content === undefined && !(tool_calls ?? function_call ?? logged.refusal)) return false;
  for (const key in logged) {
    if (key === 'role' || key === 'content' || logged[key] === null) continue;
    if (key === 'tool_calls' ? !Array.isArray(tool_calls) || !tool_calls.every(isOurCall) : holdsMore(key, logged))
      return false;
  }
  if (role === 'assistant' && callsIn(logged).length === 0 && nestedCalls(logged).length > 0) return false;
  if (Array.isArray(content)) return content.every(isOurPart);
  return content === undefined || content === null || typeof content === 'string' || role === 'tool';
}

/** Whether another format keeps content or calls under this key. */
function holdsMore(key: string, logged: Fields): boolean {
  if (key === 'function_call') return !isOurCall(logged[key]);
  return key === 'parts' || key === 'contents' || key === 'blocks' || CALLS_KEY.test(key);
}

function isOurPart(part: unknown): boolean {
  const fields = fieldsOf(part);
  if (!/^(input_|output_)?text$/.test(typeOf(fields))) return ATTACHMENT.test(typeOf(fields));
  return typeof fields.text === 'string' && withoutThinking(fields.text) === fields.text;
}

function isOurCall(logged: unknown): logged is LoggedCall {
  if (!isFields(logged) || logged.role !== undefined || /result|output|response/.test(typeOf(logged))) return false;
  const call = logged.function ?? logged.custom ?? logged;
  if (!isFields(call) || OTHER_ARGUMENT_KEYS.some((key) => key in call)) return false;
  const name = call.name ?? call.tool;
  return typeof name === 'string' && name !== '';
}

/** One speaker's pieces as messages. A tool's result is a message of its own, whichever turn it was logged in. */
export function assemble(role: string, pieces: readonly Read[]): Message[] {
  const messages: Message[] = [];
  const called = new Set<unknown>();
  let parts: ContentPart[] = [];
  let calls: LoggedCall[] = [];
  const endTurn = (): void => {
    const content = parts.every(({ type }) => type === 'text') ? parts.map(({ text }) => text).join('\n') : parts;
    if (calls.length > 0) messages.push({ role, content: content || null, tool_calls: calls });
    else if (parts.length > 0) messages.push({ role, content });
    [parts, calls] = [[], []];
  };
  for (const piece of pieces) {
    if (piece.is === 'text') {
      const text = role === 'assistant' ? withoutThinking(piece.text) : piece.text;
      if (text) parts.push({ type: 'text', text });
    } else if (piece.is === 'attachment') parts.push({ ...piece.logged, type: typeOf(piece.logged) || 'file' });
    else if (piece.is === 'call') {
      // LangChain lists a call both in the content and beside it.
      const key = piece.id ? `${piece.name} ${piece.id}` : piece;
      const made = { name: piece.name, arguments: asText(piece.input ?? {}) };
      if (!called.has(key)) calls.push({ ...idAs('id', piece.id), type: 'function', function: made });
      called.add(key);
    } else if (piece.is === 'result') {
      endTurn();
      messages.push({ role: 'tool', ...idAs('tool_call_id', piece.id), content: resultText(piece.content) });
    } else if (piece.is === 'turn') {
      endTurn();
      const inner = assemble(piece.role, piece.pieces);
      messages.push(...(inner.length > 0 ? inner : [{ role: piece.role, content: '' }]));
    }
  }
  endTurn();
  return messages;
}

function idAs(key: string, id: unknown): Record<string, string> {
  return id ? { [key]: String(id) } : {};
}

function resultText(content: unknown): string {
  const texts = Array.isArray(content) ? content.map(fieldsOf) : [];
  const onlyText =
    texts.length > 0 && texts.every(({ text, type, ...rest }) => typeof text === 'string' && !Object.keys(rest).length);
  return onlyText ? texts.map(({ text }) => text).join('\n') : asText(content ?? '');
}
