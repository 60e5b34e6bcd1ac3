// OpenAI's Chat Completions, which most other servers speak too.
import * as z from 'zod';
import { type Fields, valueAt } from '../../core/values.js';
import { logprobsSchema, type TokenCount } from '../request.js';
import {
  type Call,
  type Completion,
  countSchema,
  markedMessages,
  merged,
  nonceFor,
  type Protocol,
  userFor,
} from './protocol.js';
import { openai } from './vendors.js';

export const BREAKPOINT = { prompt_cache_breakpoint: { mode: 'explicit' } };

export const cacheCountsSchema = z
  .object({ cached_tokens: countSchema.catch(0), cache_write_tokens: countSchema.catch(0) })
  .catch({ cached_tokens: 0, cache_write_tokens: 0 });

export const tierSchema = z.string().optional().catch(undefined);

/** What OpenRouter adds to `usage`. */
export const chargeSchema = z.object({
  cost: countSchema.optional().catch(undefined),
  is_byok: z.boolean().catch(false),
  cost_details: z.object({ upstream_inference_cost: countSchema }).optional().catch(undefined),
});

/** With the user's own provider key, `cost` is only OpenRouter's fee, and the provider bills the rest. */
export function chargeOf({ cost, is_byok, cost_details }: z.infer<typeof chargeSchema>): number | undefined {
  const upstream = cost_details?.upstream_inference_cost;
  if (upstream !== undefined && (is_byok || !cost)) return (cost ?? 0) + upstream;
  return is_byok ? undefined : cost;
}

/** The fields that both of OpenAI's protocols spell alike. The suite's own choice of any of them stands. */
export function deliveryFields(call: Call): Fields {
  const { params } = call;
  return {
    user: userFor(call),
    service_tier: params.service_tier ?? (call.flex ? 'flex' : undefined),
    prompt_cache_options: params.prompt_cache_options ?? (call.cache && { mode: 'explicit' }),
    // Without a key, OpenAI would choose the machine, and so the cache, by `user`.
    prompt_cache_key: params.prompt_cache_key ?? (call.cache === 'prefix' || userFor(call) ? call.cacheKey : undefined),
  };
}

const usageSchema = chargeSchema.extend({
  prompt_tokens: countSchema,
  completion_tokens: countSchema.catch(0),
  total_tokens: countSchema.catch(0),
  prompt_tokens_details: cacheCountsSchema,
});

const textParts = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((parts) => parts.map((part) => (part.type === 'text' ? (part.text ?? '') : '')).join(''));

const choiceSchema = z.object({
  message: z.object({
    content: z.union([z.string(), textParts]).nullish(),
    refusal: z.string().nullish(),
    tool_calls: z.array(z.record(z.string(), z.unknown())).nullish(),
  }),
  finish_reason: z
    .string()
    .nullish()
    .refine((reason) => reason !== 'error'),
  logprobs: z.object({ content: logprobsSchema }).nullish().catch(undefined),
  // OpenRouter reports a failed generation inside a 200.
  error: z.null().optional(),
});

const completionSchema = z.object({
  id: z.unknown().optional(),
  model: z.string().catch(''),
  service_tier: tierSchema,
  system_fingerprint: z.unknown().optional(),
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: usageSchema.optional().catch(undefined),
  error: z.null().optional(),
});

function countOf(usage: z.infer<typeof usageSchema>): TokenCount {
  const { cached_tokens: cacheRead, cache_write_tokens: cacheWrite } = usage.prompt_tokens_details;
  const cached = cacheRead + cacheWrite;
  return {
    // Some gateways leave cached tokens out of the prompt's count.
    input: usage.prompt_tokens + (cached > usage.prompt_tokens ? cached : 0),
    // Gemini counts its thinking in the total alone.
    output: Math.max(usage.completion_tokens, usage.total_tokens - usage.prompt_tokens),
    cacheRead,
    cacheWrite,
    chargedUsd: chargeOf(usage),
  };
}

function encode(call: Call): Fields {
  const { format, topLogprobs } = call;
  return merged(call.params, {
    model: call.model,
    messages: markedMessages(call, BREAKPOINT),
    temperature: call.temperature,
    [call.newerCapName ? 'max_completion_tokens' : 'max_tokens']: call.maxTokens,
    reasoning_effort: call.reasoningEffort,
    logprobs: topLogprobs && true,
    top_logprobs: topLogprobs,
    response_format:
      format === 'json'
        ? { type: 'json_object' }
        : format && {
            type: 'json_schema',
            json_schema: { name: format.name, strict: true, schema: format.short ?? format.schema },
          },
    seed: nonceFor('seed', call),
    ...deliveryFields(call),
  });
}

function decode(body: unknown): Completion | undefined {
  const { data } = completionSchema.safeParse(body);
  if (!data) return undefined;
  const [{ message, finish_reason, logprobs }] = data.choices;
  return {
    id: String(data.id),
    model: data.model,
    content: message.content ?? '',
    toolCalls: message.tool_calls ?? [],
    message: valueAt(body, ['choices', 0, 'message']) as Fields,
    refusal: message.refusal || undefined,
    // Gemini adds the filter's name.
    finishReason: (['length', 'content_filter'] as const).find((reason) => finish_reason?.startsWith(reason)),
    logprobs: logprobs?.content,
    tokens: data.usage && { ...countOf(data.usage), tier: data.service_tier },
    fromOllama: data.system_fingerprint === 'fp_ollama',
  };
}

export const chat: Protocol = {
  vendor: openai,
  path: '/chat/completions',
  tags: { seed: 'seed', user: 'user' },
  encode,
  decode,
};
