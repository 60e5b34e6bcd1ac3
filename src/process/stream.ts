// Finds the answer in a stream of events, whether a deployment sends it or a function yields it.
import { createParser } from 'eventsource-parser';
import { type JsonPath, parsePath, select } from '../core/json-path.js';
import { list } from '../core/text.js';
import { type Fields, isFields } from '../core/values.js';
import { quote } from '../core/wording.js';
import { parseReply } from './process.js';

interface StreamEvent {
  /** A piece of text, or a mapping. */
  data: unknown;
  /** What the event says it is, in all the places where it does. Empty if it does not say. */
  type: string;
}

const paths = (written: string): JsonPath[] => written.split(' ').map((path) => parsePath(path));
/** Where the usual streams have their next piece of text: ours, OpenAI's, Anthropic's, Ollama's and others. */
const USUAL_PIECES = paths(
  'output choices[0].delta.content choices[0].text delta.text delta textDelta message.content response token text content answer',
);
const USUAL_CALLS = paths('tool_calls choices[0].delta.tool_calls message.tool_calls');
const TYPES = paths('type event kind event_type eventType delta.type');
const ROLES = paths('role message.role choices[0].delta.role');
/** An event that names a tool, or a call of one, is about that tool. */
const TOOL_KEYS = ['tool', 'tool_name', 'toolName', 'tool_call_id', 'toolCallId'];
const LISTS = ['context', 'tool_calls', 'messages'];
/** A type that is made of these words alone, such as `response.output_text.delta`, is the answer's text. */
const ANSWER_WORD =
  /^(ai|answer|assistant|block|chunk|content|data|delta|final|message|output|refusal|response|stream|text|token)$/;
/** Never the answer, even if a path of the user's finds text in it. */
const ASIDE = /reason|think|thought|tool|function/i;
/** Version 4 of the AI SDK starts each line with a code for its type. */
const CODED_LINE = /^([\da-k]):(["[{].*)$/;
const CODED_TYPES: Record<string, string> = { 0: 'text', 3: 'error' };

function eventOf(data: unknown, name?: string): StreamEvent {
  const roles = ROLES.map((path) => select(data, path)).filter((role) => role !== 'assistant');
  const toolKeys = isFields(data) ? TOOL_KEYS.filter((key) => data[key]) : [];
  const names = [name, ...TYPES.map((path) => select(data, path)), ...roles, ...toolKeys];
  return { data, type: [...new Set(names.filter((each) => typeof each === 'string'))].join(' ') };
}

function wordsOf(type: string): string[] {
  return (type.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
}

function serverSentEvents(text: string): StreamEvent[] {
  const events: { event?: string; data: string }[] = [];
  createParser({ onEvent: (event) => event.data === '[DONE]' || events.push(event) }).feed(`${text}\n\n`);
  const values = events.map(({ data }) => parseReply(data));
  // A stream of plain text has pieces, such as 42, that only look like JSON.
  const quoted = values.every((value) => typeof value === 'string' || isFields(value));
  return events.map(({ event, data }, index) =>
    eventOf(quoted || isFields(values[index]) ? values[index] : data, event),
  );
}

/** OpenAI streams each call in pieces that share an index. */
function wholeCalls(pieces: unknown[]): unknown[] {
  const calls = new Map<unknown, Fields>();
  for (const piece of pieces) {
    if (!isFields(piece) || !isFields(piece.function) || piece.index === undefined) return pieces;
    const first = calls.get(piece.index)?.function;
    if (isFields(first)) first.arguments = `${first.arguments ?? ''}${piece.function.arguments ?? ''}`;
    else calls.set(piece.index, { ...piece, function: { ...piece.function } });
  }
  return [...calls.values()];
}

/** Pieces of text are joined. Of anything else, the last is the whole. */
function joined(pieces: unknown[]): unknown {
  return pieces.flat().every((piece) => typeof piece === 'string') ? pieces.flat().join('') : pieces.at(-1);
}

function usualPiece(data: unknown): unknown {
  if (!isFields(data)) return data;
  return data.output ?? USUAL_PIECES.map((path) => select(data, path)).find((piece) => typeof piece === 'string');
}

/** A path that starts with an index, as `[-1].answer` does, picks among the events. */
function picksEvent([first]: JsonPath): boolean {
  return typeof first === 'symbol' || /^-?\d+$/.test(first ?? '');
}

export class Stream {
  private constructor(private readonly events: StreamEvent[]) {}

  static of(pieces: readonly unknown[]): Stream {
    return new Stream(pieces.map((piece) => eventOf(piece)));
  }

  /** Undefined for a single body. `type` is its content type. */
  static parse(text: string, type: string, mayBeLines = false): Stream | undefined {
    if (/event-stream/.test(type) || /^(event|data): ?.*\r?\n(\r?\n|data:)/.test(text))
      return new Stream(serverSentEvents(text));
    const lines = text.split(/\r?\n/).filter((line) => line.trim());
    const coded = lines.map((line) => CODED_LINE.exec(line) ?? []);
    if (lines.length > 0 && coded.every(([, , json]) => json && parseReply(json) !== undefined))
      return new Stream(coded.map(([, code = '', json = '']) => eventOf(parseReply(json), CODED_TYPES[code] ?? code)));
    if (!mayBeLines && !/ndjson|jsonl|json-seq/.test(type)) return undefined;
    const values = lines.map((line) => parseReply(line.replace('\x1e', '')));
    return values.length > 0 && values.every(isFields) ? Stream.of(values) : undefined;
  }

  /** The value of an answer's field, from all the events that have one at this path. */
  field(name: string, path: JsonPath): unknown {
    const all = this.events.map(({ data }) => data);
    const values = picksEvent(path) ? [select(all, path)] : all.map((data) => select(data, path));
    const found = values.filter((value) => value != null);
    if (found.length === 0) return undefined;
    if (LISTS.includes(name)) return name === 'tool_calls' ? wholeCalls(found.flat()) : found.flat();
    return name === 'output' ? joined(found) : found.at(-1);
  }

  /** The fields of an answer. `path` leads to the output's pieces, if they are not in a usual place. */
  answer(path?: JsonPath): Fields {
    const events = this.events.filter(({ type }) => !ASIDE.test(type));
    const objects = events.map(({ data }) => data).filter(isFields);
    const failed = events.find(({ type }) => wordsOf(type).some((word) => word === 'error' || word === 'failed'));
    const error = objects.find((each) => each.error)?.error ?? (failed && (failed.data || 'an error event'));
    const said = path && picksEvent(path) ? { output: this.field('output', path) } : outputOf(events, path);
    return {
      ...(objects.some((each) => 'output' in each) && Object.assign({}, ...objects)),
      tool_calls: USUAL_CALLS.map((each) => this.field('tool_calls', each)).find(Boolean),
      output: undefined,
      ...said,
      ...(error ? { error } : {}),
    };
  }
}

/** The answer's text. Events of several types may repeat it, as its pieces and as a whole, but must agree. */
function outputOf(events: readonly StreamEvent[], path?: JsonPath): { output?: unknown; error?: string } {
  const byType = new Map<string, unknown[]>();
  for (const { data, type } of events) {
    const piece = path ? select(data, path) : usualPiece(data);
    if (piece != null && !byType.get(type)?.push(piece)) byType.set(type, [piece]);
  }
  const known = [...byType.keys()].filter((type) => wordsOf(type).every((word) => ANSWER_WORD.test(word)));
  const types = path && known.length === 0 ? [...byType.keys()] : known;
  const outputs = types.map((type) => joined(byType.get(type) ?? []));
  const distinct = new Set(outputs.filter((output) => output !== ''));
  if (distinct.size <= 1) return { output: [...distinct][0] ?? outputs[0] };
  const named = list(types.map((type) => (type ? quote(type) : 'no type')));
  return {
    error: `its stream has different text in events of ${named}, so the answer is unclear. Stream the answer under one type, or give a URL target its path under "response".`,
  };
}
