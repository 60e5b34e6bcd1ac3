// OpenAI's Responses API.
import * as z from 'zod';
import { type Fields, isFields } from '../../core/values.js';
import { logprobsSchema } from '../request.js';
import { BREAKPOINT, cacheCountsSchema, chargeOf, chargeSchema, deliveryFields, tierSchema } from './chat.js';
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
} from './protocol.js';
import { openai } from './vendors.js';

const partSchema = z.object({
  type: z.string(),
  text: z.string().optional(),
  refusal: z.string().optional(),
  logprobs: logprobsSchema.optional().catch(undefined),
});

const responseSchema = z.object({
  id: z.unknown().optional(),
  model: z.string().catch(''),
  status: z.enum(['completed', 'incomplete']).optional(),
  incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
  service_tier: tierSchema,
  output: z.array(z.looseObject({ type: z.string(), content: z.array(partSchema).nullish() })),
  usage: chargeSchema
    .extend({ input_tokens: countSchema, output_tokens: countSchema.catch(0), input_tokens_details: cacheCountsSchema })
    .optional()
    .catch(undefined),
  error: z.null().optional(),
});

function inputPart(part: Fields): Fields {
  const { type, image_url: image, file, ...rest } = part;
  if (type === 'text') return { ...rest, type: 'input_text' };
  if (type === 'file' && isFields(file)) return { ...rest, ...file, type: 'input_file' };
  if (type !== 'image_url') return part;
  const { url, detail = 'auto' } = isFields(image) ? image : { url: image };
  return { ...rest, type: 'input_image', image_url: url, detail };
}

/** One message is one item, and then another for each of its tool calls. */
function itemsOf(message: Fields): Fields[] {
  const { role, content } = message;
  if (role === undefined) return [message];
  const parts = partsOf(content);
  const text = (): string => parts.map((part) => part.text ?? '').join('');
  if (role === 'tool') return [{ type: 'function_call_output', call_id: message.tool_call_id, output: text() }];
  if (role !== 'assistant') return [{ role, content: typeof content === 'string' ? content : parts.map(inputPart) }];
  const calls = callsIn(message).map(({ id, ...call }) => ({ type: 'function_call', call_id: id, ...call }));
  return [...(text() ? [{ type: 'message', role, content: text() }] : []), ...calls];
}

function encode(call: Call): Fields {
  const { params, format, topLogprobs } = call;
  const textFormat =
    format === 'json'
      ? { type: 'json_object' }
      : format && { type: 'json_schema', name: format.name, strict: true, schema: format.short ?? format.schema };
  return merged(params, {
    model: call.model,
    input: markedMessages(call, BREAKPOINT).flatMap(itemsOf),
    // Unless told otherwise, this API makes a function strict, and so its optional arguments required.
    tools: toolsOf(params, (definition) => ({ type: 'function', strict: false, ...definition })),
    temperature: call.temperature,
    max_output_tokens: call.maxTokens,
    reasoning: merged(params.reasoning, { effort: call.reasoningEffort }),
    include: topLogprobs && [params.include ?? [], 'message.output_text.logprobs'].flat(),
    top_logprobs: topLogprobs,
    text: merged(params.text, { format: textFormat }),
    store: params.store ?? (call.ephemeral ? false : undefined),
    ...deliveryFields(call),
  });
}

function decode(body: unknown): Completion | undefined {
  const { data } = responseSchema.safeParse(body);
  if (!data) return undefined;
  const { output, usage } = data;
  const messages = output.filter(({ type }) => type === 'message');
  // A model may say what it is about to do before it answers.
  const answers = messages.filter(({ phase }) => phase !== 'commentary');
  const parts = (answers.length > 0 ? answers : messages).flatMap(({ content }) => content ?? []);
  const logprobs = parts.flatMap((part) => part.logprobs ?? []);
  const filtered = data.incomplete_details?.reason === 'content_filter';
  return {
    id: String(data.id),
    model: data.model,
    content: parts.map(({ type, text = '' }) => (type === 'output_text' ? text : '')).join(''),
    toolCalls: output
      // A call to an MCP server waits for approval by default. The model has still chosen to make it.
      .filter(({ type }) => type.endsWith('_call') || type === 'mcp_approval_request')
      .map(({ type, id, call_id = id, name = type.replace(/_call$/, ''), input, action, ...item }) => ({
        id: call_id,
        type: 'function',
        function: { name, arguments: item.arguments ?? input ?? JSON.stringify(action ?? {}) },
      })),
    message: { role: 'assistant', content: output },
    refusal: parts.find((part) => part.refusal)?.refusal,
    finishReason: data.status === 'incomplete' ? (filtered ? 'content_filter' : 'length') : undefined,
    logprobs: logprobs.length > 0 ? logprobs : undefined,
    tokens: usage && {
      input: usage.input_tokens,
      output: usage.output_tokens,
      cacheRead: usage.input_tokens_details.cached_tokens,
      cacheWrite: usage.input_tokens_details.cache_write_tokens,
      chargedUsd: chargeOf(usage),
      tier: data.service_tier,
    },
  };
}

export const responses: Protocol = {
  vendor: openai,
  path: '/responses',
  tags: { user: 'user' },
  encode,
  decode,
};
