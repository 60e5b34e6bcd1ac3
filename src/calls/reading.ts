// What a reply shows, whether it came whole or as a stream: its tokens, its model and its tool calls.
import { createParser } from 'eventsource-parser';
import * as z from 'zod';
import { parseJson } from '../core/json.js';
import { asList, type Fields, isFields, valueAt } from '../core/values.js';
import { chat } from '../llm/protocols/chat.js';
import { messages } from '../llm/protocols/messages.js';
import { responses } from '../llm/protocols/responses.js';
import type { TokenCount } from '../llm/request.js';

export interface Reading {
  model?: string;
  tokens?: TokenCount;
  /** Left out for a reply in a form that is not known. */
  toolCalls?: Fields[];
}

const listAt = (value: unknown, ...path: PropertyKey[]): Fields[] => asList(valueAt(value, path)).filter(isFields);
const textAt = (value: unknown, ...path: PropertyKey[]): string => String(valueAt(value, path) ?? '');

/** The JSON objects in a reply: one, a list, a line each, or server-sent events. */
export function eventsIn(text: string): Fields[] {
  const whole = parseJson(text);
  if (whole !== undefined) return asList(whole).filter(isFields);
  const data: string[] = [];
  createParser({ onEvent: (event) => data.push(event.data) }).feed(`${text}\n\n`);
  return (data.length > 0 ? data : text.split('\n')).map(parseJson).filter(isFields);
}

/** Whether a stream has had its closing event. A client may hang up on that, before the provider ends the reply. */
export function hasClosed(text: string): boolean {
  const data = /^data: ?(.*)\s*$/.exec(text.slice(text.lastIndexOf('\ndata:') + 1))?.[1];
  const last = parseJson(data);
  const closes = ['message_stop', 'response.completed', 'response.incomplete'].includes(textAt(last, 'type'));
  return closes || data === '[DONE]' || textAt(last, 'candidates', 0, 'finishReason') !== '';
}

function joinedChat(events: Fields[]): Fields {
  const calls = new Map<unknown, { id: unknown; type: 'function'; function: { name: string; arguments: string } }>();
  const choices = events.flatMap((event) => listAt(event, 'choices')).filter(({ index }) => !index);
  for (const piece of choices.flatMap((choice) => listAt(choice, 'delta', 'tool_calls'))) {
    const key = piece.index ?? piece.id;
    const call = calls.get(key) ?? { id: piece.id, type: 'function', function: { name: '', arguments: '' } };
    call.function.name ||= textAt(piece, 'function', 'name');
    call.function.arguments += textAt(piece, 'function', 'arguments');
    calls.set(key, call);
  }
  const { usage } = events.findLast((event) => event.usage) ?? {};
  return { model: events.at(-1)?.model, usage, choices: [{ message: { tool_calls: [...calls.values()] } }] };
}

function joinedMessage(events: Fields[]): Fields {
  const [message] = events.flatMap((event) => listAt(event, 'message'));
  const content = events.flatMap((start) =>
    listAt(start, 'content_block').map((block) => {
      const json = events.map((event) => (event.index === start.index ? textAt(event, 'delta', 'partial_json') : ''));
      return { ...block, input: parseJson(json.join('')) ?? block.input };
    }),
  );
  const counts = [message, ...events].flatMap((event) => listAt(event, 'usage').flatMap(Object.entries));
  return { ...message, content, usage: Object.fromEntries(counts.filter(([, amount]) => amount !== null)) };
}

/** A stream as the body that the same call would have had without streaming. */
function joined(events: Fields[]): Fields | undefined {
  if (events.some((event) => valueAt(event, ['choices', 0, 'delta']))) return joinedChat(events);
  if (events.some(({ type }) => type === 'message_start')) return joinedMessage(events);
  return events.flatMap((event) => listAt(event, 'response')).at(-1) ?? events.at(-1);
}

function toolCall(name: unknown, given: unknown = {}): Fields {
  return { type: 'function', function: { name, arguments: JSON.stringify(given) } };
}

const amount = z.number().min(0).catch(0);
const geminiUsageSchema = z.object({
  promptTokenCount: z.number(),
  candidatesTokenCount: amount,
  thoughtsTokenCount: amount,
  cachedContentTokenCount: amount,
});

function fromGemini(events: Fields[]): Reading {
  const usage = geminiUsageSchema.safeParse(events.findLast((event) => event.usageMetadata)?.usageMetadata).data;
  const parts = events.flatMap((event) => listAt(event, 'candidates', 0, 'content', 'parts'));
  return {
    model: textAt(events.at(-1), 'modelVersion'),
    tokens: usage && {
      input: usage.promptTokenCount,
      output: usage.candidatesTokenCount + usage.thoughtsTokenCount,
      cacheRead: usage.cachedContentTokenCount,
    },
    toolCalls: parts.flatMap((part) => listAt(part, 'functionCall')).map(({ name, args }) => toolCall(name, args)),
  };
}

function fromOllama(events: Fields[]): Reading {
  const last = events.at(-1) ?? {};
  return {
    tokens: { input: amount.parse(last.prompt_eval_count), output: amount.parse(last.eval_count) },
    toolCalls: events
      .flatMap((event) => listAt(event, 'message', 'tool_calls'))
      .map((call) => toolCall(valueAt(call, ['function', 'name']), valueAt(call, ['function', 'arguments']))),
  };
}

export function readReply(events: Fields[]): Reading {
  if (events.some((event) => event.candidates || event.usageMetadata)) return fromGemini(events);
  if (events.at(-1)?.done === true) return fromOllama(events);
  const body = joined(events);
  const completion = chat.decode(body) ?? responses.decode(body) ?? messages.decode(body);
  if (completion) return completion;
  // Embeddings and plain completions.
  const input = z.number().safeParse(valueAt(body, ['usage', 'prompt_tokens'])).data;
  const output = amount.parse(valueAt(body, ['usage', 'completion_tokens']));
  return { tokens: input === undefined ? undefined : { input, output } };
}
