import * as z from 'zod';
import type { Reply } from './request.js';

const tokens = z.number().min(0);
const tokenChoice = { token: z.string(), logprob: z.number().catch(Number.NEGATIVE_INFINITY) };
const textParts = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((parts) => parts.map((part) => (part.type === 'text' ? (part.text ?? '') : '')).join(''));

const usageSchema = z.object({
  prompt_tokens: tokens,
  completion_tokens: tokens.catch(0),
  total_tokens: tokens.catch(0),
  prompt_tokens_details: z
    .object({ cached_tokens: tokens.catch(0), cache_write_tokens: tokens.catch(0) })
    .catch({ cached_tokens: 0, cache_write_tokens: 0 }),
  cost: z.number().min(0).optional().catch(undefined),
});

const logprobsSchema = z.object({
  content: z.array(
    z.object({
      ...tokenChoice,
      bytes: z.custom<number[]>(Array.isArray).nullish(),
      top_logprobs: z.array(z.object(tokenChoice)).nullish(),
    }),
  ),
});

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
  logprobs: logprobsSchema.optional().catch(undefined),
  // OpenRouter reports a failed generation inside a 200.
  error: z.null().optional(),
});

const completionSchema = z.object({
  model: z.string().catch(''),
  system_fingerprint: z.string().catch(''),
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: usageSchema.optional().catch(undefined),
  error: z.null().optional(),
});

export interface TokenCount {
  /** Cached tokens included. */
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
  /** What the provider says that it charged, as OpenRouter does. */
  chargedUsd?: number;
}

export interface Completion extends Omit<Reply, 'latencyMs' | 'costUsd'> {
  tokens?: TokenCount;
  fromOllama: boolean;
}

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
    chargedUsd: usage.cost,
  };
}

/** Undefined for a body that is not a finished chat completion. */
export function parseCompletion(body: unknown, requestedModel: string): Completion | undefined {
  const { data } = completionSchema.safeParse(body);
  if (!data) return undefined;
  const [{ message, finish_reason, logprobs }] = data.choices;
  return {
    content: message.content ?? '',
    message: (body as { choices: [{ message: Record<string, unknown> }] }).choices[0].message,
    toolCalls: message.tool_calls ?? [],
    refusal: message.refusal || undefined,
    finishReason: finish_reason ?? undefined,
    logprobs: logprobs?.content,
    model: data.model || requestedModel,
    tokens: data.usage && countOf(data.usage),
    fromOllama: data.system_fingerprint === 'fp_ollama',
  };
}
