// Finds the answer in what a deployment sends back: one body, or a stream of events.
import { createParser } from 'eventsource-parser';
import { type JsonPath, parsePath, select } from '../core/json-path.js';
import { type Fields, isFields } from '../core/values.js';
import type { ResponsePaths } from '../model/target-schema.js';
import { parseReply } from '../process/process.js';
import { SAYING_FIELDS } from './answer.js';

/** Where the usual streams have their next piece of text: ours, OpenAI's, Anthropic's, Ollama's and others. */
const USUAL_PIECES =
  'output choices[0].delta.content choices[0].text delta.text delta message.content response token text content';
const USUAL_CALLS = 'tool_calls choices[0].delta.tool_calls message.tool_calls';
const LISTS = ['context', 'tool_calls', 'messages'];

function serverSentEvents(text: string): unknown[] {
  const events: { event?: string; data: string }[] = [];
  createParser({ onEvent: (event) => events.push(event) }).feed(`${text}\n\n`);
  const error = events.find(({ event }) => event === 'error');
  if (error) return [{ error: error.data || 'an error event' }];
  const data = events.map(({ data }) => data).filter((data) => data !== '[DONE]');
  const values = data.map(parseReply);
  // A stream of plain text has pieces, such as 42, that only look like JSON.
  if (values.every((value) => typeof value === 'string')) return values;
  return values.map((value, index) => (isFields(value) ? value : data[index]));
}

/** A stream's events, or undefined for a single body. */
function eventsIn(text: string, type: string, mayBeLines: boolean): unknown[] | undefined {
  if (/event-stream/.test(type) || /^(event|data): ?.*\r?\n(\r?\n|data:)/.test(text)) return serverSentEvents(text);
  if (!mayBeLines && !/ndjson|jsonl|json-seq/.test(type)) return undefined;
  const lines = text.split('\n').flatMap((line) => (line.trim() ? [parseReply(line.replace('\x1e', ''))] : []));
  return lines.length > 0 && lines.every(isFields) ? lines : undefined;
}

/** OpenAI streams each call in pieces that share an index. */
function wholeCalls(pieces: unknown[]): unknown[] {
  const calls = new Map<unknown, Fields>();
  for (const piece of pieces) {
    if (!isFields(piece) || !isFields(piece.function) || piece.index === undefined) return pieces;
    const first = calls.get(piece.index)?.function;
    if (isFields(first)) first.arguments = `${first.arguments ?? ''}${piece.function.arguments ?? ''}`;
    else calls.set(piece.index, piece);
  }
  return [...calls.values()];
}

/** A field of a stream. A path that starts with an index, as `[-1].answer` does, picks among the events. */
function inStream(events: unknown[], field: string, path: JsonPath): unknown {
  const [first] = path;
  const amongEvents = typeof first === 'symbol' || /^-?\d+$/.test(first ?? '');
  const values = amongEvents ? [select(events, path)] : events.map((event) => select(event, path));
  const found = values.filter((value) => value != null);
  if (found.length === 0) return undefined;
  if (LISTS.includes(field)) return field === 'tool_calls' ? wholeCalls(found.flat()) : found.flat();
  const texts = found.flat().every((piece) => typeof piece === 'string');
  return field === 'output' && texts ? found.flat().join('') : found.at(-1);
}

function usualFields(events: unknown[]): Fields {
  const objects = events.filter(isFields);
  if (objects.length === 0) return { output: events.length > 0 ? events.join('') : undefined };
  const first = (field: string, paths: string): unknown =>
    paths
      .split(' ')
      .map((path) => inStream(events, field, parsePath(path)))
      .find((value, index) => (field === 'output' && index > 0 ? typeof value === 'string' : value !== undefined));
  const own = objects.some((event) => 'output' in event) ? Object.assign({}, ...objects) : {};
  return { ...own, output: first('output', USUAL_PIECES), tool_calls: first('tool_calls', USUAL_CALLS) };
}

export class ResponseReader {
  private readonly paths: [field: string, path: JsonPath][];
  private readonly metrics: [name: string, path: JsonPath][];

  /** Throws `BadSetting` for a path that cannot be read. */
  constructor({ metrics = {}, ...fields }: ResponsePaths = {}) {
    const parsed = (paths: Record<string, string | undefined>): [string, JsonPath][] =>
      Object.entries(paths).map(([name, path = '']) => [name, parsePath(path, 'response')]);
    this.paths = parsed(fields);
    this.metrics = parsed(metrics);
  }

  /** The fields of a command's line. With no paths, a body that has none of those fields is itself the output. */
  read(text: string, type: string): Fields {
    const body = parseReply(text);
    const events = eventsIn(text, type, body === undefined && this.paths.length > 0);
    const picked = (paths: readonly [string, JsonPath][]): Fields => {
      const values = paths.map(([name, path]) => [name, events ? inStream(events, name, path) : select(body, path)]);
      return Object.fromEntries(values.filter(([, value]) => value != null));
    };
    const metrics = picked(this.metrics);
    const named = { ...picked(this.paths), ...(Object.keys(metrics).length > 0 && { metrics }) };
    const located = this.paths.some(([field]) => field === 'output' || field === 'messages');
    if (events) {
      const { output, ...usual } = usualFields(events);
      const error = events.map((event) => select(event, ['error'])).find(Boolean);
      return { ...usual, ...(!located && { output }), error, ...named };
    }
    if (located) return named;
    if (isFields(body) && SAYING_FIELDS.some((field) => field in body)) return { ...body, ...named };
    return { output: type.includes('json') && body !== undefined ? body : text, ...named };
  }
}
