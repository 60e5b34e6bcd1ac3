// Anthropic's Messages API.
import * as z from 'zod';
import { parseJson } from '../../core/json.js';
import { type Fields, isFields, valueAt } from '../../core/values.js';
import {
  type Call,
  type Completion,
  callsIn,
  countSchema,
  markedMessages,
  merged,
  type Protocol,
  partsOf,
  toolsOf,
  userFor,
} from './protocol.js';
import { anthropic } from './vendors.js';

/** The API demands a cap. Every model allows this one. */
const DEFAULT_MAX_TOKENS = 4096;
/** Any other reason, such as `schema_enforcement_failed`, marks a reply that is not to be used. */
const FINISH_REASONS = new Map<string, Completion['finishReason']>([
  ['end_turn', undefined],
  ['stop_sequence', undefined],
  ['tool_use', undefined],
  ['max_tokens', 'length'],
  ['model_context_window_exceeded', 'length'],
  ['refusal', 'content_filter'],
  ['pause_turn', 'paused'],
]);

/** The cap for a request that sets none. Thinking counts against the cap, so its budget comes on top. */
export function addedCap(params: Fields): number {
  return DEFAULT_MAX_TOKENS + (Number(valueAt(params, ['thinking', 'budget_tokens'])) || 0);
}

const messageSchema = z.object({
  id: z.unknown().optional(),
  model: z.string().catch(''),
  content: z.array(z.looseObject({ type: z.string(), text: z.string().optional() })),
  stop_reason: z.string().nullish(),
  container: z.object({ id: z.string() }).optional().catch(undefined),
  usage: z
    .object({
      input_tokens: countSchema,
      output_tokens: countSchema.catch(0),
      cache_read_input_tokens: countSchema.catch(0),
      cache_creation_input_tokens: countSchema.catch(0),
      cache_creation: z.object({ ephemeral_1h_input_tokens: countSchema }).optional().catch(undefined),
    })
    .optional()
    .catch(undefined),
});

function block(part: Fields): Fields {
  const { type, image_url: image, file, ...rest } = part;
  const given = type === 'file' ? valueAt(file, ['file_data']) : type === 'image_url' && image;
  if (!given) return part;
  const url = String(isFields(given) ? given.url : given);
  const [, media_type, data] = /^data:([^;,]+);base64,(.*)/s.exec(url) ?? [];
  const source = data ? { type: 'base64', media_type, data } : { type: 'url', url };
  return { ...rest, type: type === 'file' ? 'document' : 'image', source };
}

function turnOf(message: Fields): { role: unknown; content: string | Fields[] } {
  const { role, content } = message;
  const said = typeof content === 'string' ? content : partsOf(content).map(block);
  if (role === 'tool') {
    return { role: 'user', content: [{ type: 'tool_result', tool_use_id: message.tool_call_id, content: said }] };
  }
  const uses = callsIn(message).map(({ id, name, arguments: given }) => ({
    type: 'tool_use',
    id,
    name,
    input: parseJson(given) ?? {},
  }));
  return { role, content: uses.length > 0 ? [...partsOf(said), ...uses] : said };
}

/** The results of calls that were made together must come back in one turn. */
function turnsOf(messages: readonly Fields[]): Fields[] {
  const turns: Fields[] = [];
  for (const [index, message] of messages.entries()) {
    const { role, content } = turnOf(message);
    const earlier = message.role === 'tool' && messages[index - 1]?.role === 'tool' && turns.pop();
    turns.push({ role, content: earlier ? [earlier.content, content].flat() : content });
  }
  return turns;
}

function encode(call: Call): Fields {
  const { params, format, reasoningEffort: effort } = call;
  const messages = markedMessages(call, { cache_control: { type: 'ephemeral' } });
  const isSystem = ({ role }: Fields): boolean => role === 'system' || role === 'developer';
  const system = [params.system, ...messages.filter(isSystem).map(({ content }) => content)].filter(Boolean);
  return merged(params, {
    model: call.model,
    system: system.length > 1 ? system.flatMap(partsOf) : system[0],
    messages: turnsOf(messages.filter((message) => !isSystem(message))),
    tools: toolsOf(params, ({ parameters = { type: 'object' }, ...rest }) => ({ input_schema: parameters, ...rest })),
    temperature: call.temperature,
    max_tokens: call.maxTokens ?? params.max_tokens ?? addedCap(params),
    thinking: params.thinking ?? (effort === 'none' ? { type: 'disabled' } : undefined),
    output_config: merged(params.output_config, {
      effort: effort === 'none' ? undefined : effort,
      format: typeof format === 'object' ? { type: 'json_schema', schema: format.short ?? format.schema } : undefined,
    }),
    metadata: merged(params.metadata, { user_id: userFor(call) }),
  });
}

function decode(body: unknown): Completion | undefined {
  const { data } = messageSchema.safeParse(body);
  if (!data) return undefined;
  const { content, usage, container } = data;
  const reason = data.stop_reason || 'end_turn';
  return {
    id: String(data.id),
    model: data.model,
    content: content.map(({ type, text = '' }) => (type === 'text' ? text : '')).join(''),
    toolCalls: content
      .filter(({ type }) => type.endsWith('tool_use'))
      .map(({ id, name, input }) => ({ id, type: 'function', function: { name, arguments: JSON.stringify(input) } })),
    message: { role: 'assistant', content },
    finishReason: FINISH_REASONS.has(reason) ? FINISH_REASONS.get(reason) : 'malformed',
    resume: container && { container: container.id },
    tokens: usage && {
      input: usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens,
      output: usage.output_tokens,
      cacheRead: usage.cache_read_input_tokens,
      cacheWrite: usage.cache_creation_input_tokens,
      cacheWriteHour: usage.cache_creation?.ephemeral_1h_input_tokens,
    },
  };
}

export const messages: Protocol = {
  vendor: anthropic,
  path: '/messages',
  tags: { user: 'metadata' },
  encode,
  decode,
};
