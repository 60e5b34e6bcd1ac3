// A log holds more, and less, than an API takes back: fields of the application's own, and calls with no ids.
import { asText } from '../core/text.js';
import { type Fields, isFields } from '../core/values.js';
import { ATTACHMENT } from '../load/logs/plain.js';
import type { Api } from '../model/llm-schema.js';
import { type ContentPart, callsIn, type LoggedCall, type Message, toolCallsOf } from '../model/message.js';

/** The ids and speakers' names that every API takes. */
const PLAIN_NAME = /^[\w-]{1,40}$/;
/** An API refuses a call that has no result. */
const NO_RESULT = '(no result was logged)';

interface Call {
  logged: LoggedCall;
  id: string;
  name: string;
  arguments: string;
  result: unknown;
}

function picked(fields: Fields, ...names: string[]): Fields {
  return Object.fromEntries(names.flatMap((name) => (fields[name] == null ? [] : [[name, fields[name]]])));
}

/** A part as Chat Completions spells it. One that is already in the API's own form, or is unknown, stays. */
function sendablePart(part: ContentPart, api: Api): Fields {
  const marks = picked(part, 'cache_control', 'prompt_cache_breakpoint');
  if (/^(input_|output_)?text$/.test(part.type)) return { type: 'text', text: part.text, ...marks };
  if (api === 'anthropic' ? part.source : api === 'responses' && part.type.startsWith('input_')) return part;
  if (part.type === 'input_file') return { type: 'file', file: picked(part, 'file_data', 'file_id', 'filename') };
  const source = isFields(part.source) ? part.source : {};
  const inline = source.type === 'base64' ? `data:${source.media_type};base64,${source.data}` : undefined;
  if (part.type === 'document' && inline) return { type: 'file', file: { filename: 'document', file_data: inline } };
  const url = inline ?? source.url ?? part.image_url ?? part.image ?? part.url;
  if (!part.type.includes('image') || typeof url !== 'string') return part;
  return { type: 'image_url', image_url: { url, ...picked(part, 'detail') }, ...marks };
}

/** A tool's result may be a list of its own data, which is sent as JSON. */
function isPart(item: unknown): item is ContentPart {
  return isFields(item) && (typeof item.text === 'string' ? /text$/ : ATTACHMENT).test(String(item.type));
}

function sendableContent(content: unknown, api: Api): string | Fields[] {
  return Array.isArray(content) && content.length > 0 && content.every(isPart)
    ? content.map((part) => sendablePart(part, api))
    : asText(content ?? '');
}

/** Each message's calls, with ids and results, and the messages that those results came from. */
function pairCalls(messages: readonly Message[]): { calls: Call[][]; results: Set<Message> } {
  const ids = new Set<unknown>();
  const results = new Set<Message>();
  const waiting = new Set<Call>();
  const calls = messages.map((message) => {
    if (message.role === 'tool' || message.role === 'function') {
      const open = [...waiting];
      const { tool_call_id: id, name } = message;
      const unnamed = open.filter(({ logged }) => !id || !logged.id);
      const call =
        open.find(({ logged }) => id && logged.id === id) ?? unnamed.find((call) => call.name === name) ?? unnamed[0];
      if (call && waiting.delete(call) && results.add(message)) call.result = message.content ?? '';
      return [];
    }
    // A call that was never answered takes no result from a later turn.
    if (message.role === 'user') waiting.clear();
    return callsIn(message).map((logged): Call => {
      const [read] = toolCallsOf({ tool_calls: [logged] });
      const isUsable = typeof logged.id === 'string' && PLAIN_NAME.test(logged.id) && !ids.has(logged.id);
      // Mistral takes only ids of nine letters and digits.
      const id = isUsable ? String(logged.id) : `call${String(ids.size).padStart(5, '0')}`;
      const written = logged.function?.arguments;
      const given = typeof written === 'string' && written ? written : asText(read?.arguments);
      const call = { logged, id, name: read?.name ?? '', arguments: given, result: logged.output ?? logged.result };
      ids.add(id);
      waiting.add(call);
      return call;
    });
  });
  return { calls, results };
}

/** A logged conversation as an API takes it: only the fields that it knows, and each call followed by its result. */
export function sendable(messages: readonly Message[], api: Api = 'chat'): Fields[] {
  const { calls, results } = pairCalls(messages);
  return messages.flatMap((message, index): Fields[] => {
    const { role, name } = message;
    if (results.has(message)) return [];
    if (role === 'tool' || role === 'function') {
      return [{ role: 'user', content: `A tool's result: ${asText(message.content)}` }];
    }
    const content = sendableContent(message.content ?? message.refusal, api);
    const turn = { role, content, ...(typeof name === 'string' && PLAIN_NAME.test(name) && { name }) };
    const made = calls[index] ?? [];
    if (made.length === 0) return content === '' ? [] : [turn];
    // Gemini and DeepSeek want back the reasoning that led to a call.
    const tool_calls = made.map(({ logged, id, name, arguments: given }) => ({
      id,
      type: 'function',
      function: { name, arguments: given },
      ...picked(logged, 'extra_content'),
    }));
    return [
      { ...turn, content: content || null, tool_calls, ...picked(message, 'reasoning_content') },
      ...made.map(({ id, result }) => ({
        role: 'tool',
        tool_call_id: id,
        content: sendableContent(result ?? NO_RESULT, api),
      })),
    ];
  });
}
