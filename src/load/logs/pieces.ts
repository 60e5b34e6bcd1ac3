import { groupBy } from '../../core/batch.js';
import { list } from '../../core/text.js';
import { asList, type Fields, isFields } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import { autogen, langchain, llamaindex, pydantic, vercel } from './frameworks.js';
import { call, type LogFormat, type Piece } from './piece.js';
import { plain, plainCall } from './plain.js';
import { anthropic, azure, bedrock, cohere, gemini, openai } from './providers.js';
import { openinference, opentelemetry, sharegpt } from './traces.js';

/** The first format that knows a mapping reads it. Logs mix them: LangChain's messages hold Anthropic's blocks. */
const FORMATS: readonly LogFormat[] = [
  langchain,
  opentelemetry,
  openai,
  anthropic,
  gemini,
  bedrock,
  vercel,
  azure,
  pydantic,
  cohere,
  llamaindex,
  autogen,
  sharegpt,
  openinference,
  plain,
];

/** A message, part or call in no known form. Skipping it could hide a tool call from the checks. */
export class UnknownForm extends Error {
  readonly fix =
    'Log it as your SDK gives it, or as { role, content } for a message and { name, arguments } for a call.';

  /** Only keys are named, since values may be private. */
  constructor(what: string, logged: unknown) {
    const type = isFields(logged) && typeof logged.type === 'string' ? `the type ${quote(logged.type)} and ` : '';
    const keys = isFields(logged) ? list(Object.keys(logged).map(quote)) : '';
    super(`${what} is in no known form: it ${keys ? `has ${type}the keys ${keys}` : 'is not a mapping with keys'}`);
  }
}

/** A piece with everything inside it read. */
export type Read = Exclude<Piece, { is: 'turn' | 'group' }> | { is: 'turn'; role: string; pieces: Read[] };

const ROLES = new Map([
  ['human', 'user'],
  ...['ai', 'model', 'bot', 'chatbot', 'gpt'].map((name) => [name, 'assistant'] as const),
  ...['user', 'assistant', 'system', 'tool'].map((name) => [name, name] as const),
  ['function', 'tool'],
]);

export function roleOf(written: string): string {
  return ROLES.get(written.toLowerCase()) ?? written;
}

/** Reads a message, a part or a list of them. `what` names it in an error. */
export function readPieces(logged: unknown, what: string): Read[] {
  if (logged === undefined || logged === null) return [];
  if (typeof logged === 'string') return [{ is: 'text', text: logged }];
  if (Array.isArray(logged)) return logged.flatMap((item) => readPieces(item, what));
  const pieces = isFields(logged) ? recognise(nested(logged)) : undefined;
  if (!pieces) throw new UnknownForm(what, logged);
  return pieces.flatMap((piece) => expand(piece, logged, what));
}

/** Reads what is logged as tool calls, where a bare name and arguments are enough. */
export function readCalls(logged: unknown, what: string): Read[] {
  return asList(logged ?? undefined).flatMap((item) => {
    if (Array.isArray(item)) return readCalls(item, what);
    const fields = isFields(item) ? nested(item) : {};
    const known = recognise(fields);
    // An attachment or a text is only a guess from one key, which a call may have too.
    const sure = known && !known.some(({ is }) => is === 'text' || is === 'attachment');
    const pieces = sure ? known : asList((typeof item === 'string' ? call(item, {}) : plainCall(fields)) ?? known);
    if (!sure && !pieces.some(({ is }) => is === 'call') && !/text$/.test(String(fields.type)))
      throw new UnknownForm(what, item);
    return pieces.flatMap((piece) => expand(piece, item, what));
  });
}

function recognise(logged: Fields): Piece[] | undefined {
  for (const format of FORMATS) {
    const piece = format(logged);
    if (piece) return asList(piece);
  }
  return undefined;
}

function expand(piece: Piece, logged: unknown, what: string): Read[] {
  if (piece.is === 'call' && !(typeof piece.name === 'string' && piece.name)) throw new UnknownForm(what, logged);
  if (piece.is === 'group') return readPieces(piece.parts, what);
  if (piece.is !== 'turn') return [piece];
  const role = roleOf(piece.role);
  if (role === 'tool') return [{ is: 'turn', role, pieces: toolResults(piece.parts, piece.callId) }];
  const pieces = [...readPieces(piece.parts, `a part of ${what}`), ...readCalls(piece.calls, `a tool call in ${what}`)];
  return [{ is: 'turn', role, pieces }];
}

/** A tool may return any value, so only what a format marks as a result is looked into. */
function toolResults([content]: unknown[], id: unknown): Read[] {
  const pieces = asList(content).flatMap((part) => (isFields(part) && recognise(part)) || []);
  const results = pieces.filter((piece) => piece.is === 'result');
  return results.length > 0 ? results.map((each) => ({ ...each, id: each.id ?? id })) : [{ is: 'result', content, id }];
}

/** Traces flatten their values into keys such as `message.tool_calls.0.tool_call.function.name`. */
function nested(logged: Fields): Fields {
  if (!Object.keys(logged).some((key) => key.includes('.'))) return logged;
  const entries = Object.entries(logged).filter(([key]) => !key.includes('.'));
  for (const [head, keys] of groupBy(Object.keys(logged), (key) => /^([^.]*)\./.exec(key)?.[1])) {
    const fields = nested(Object.fromEntries(keys.map((key) => [key.slice(head.length + 1), logged[key]])));
    entries.push([head, Object.keys(fields).every((key) => /^\d+$/.test(key)) ? Object.values(fields) : fields]);
  }
  return Object.fromEntries(entries);
}
