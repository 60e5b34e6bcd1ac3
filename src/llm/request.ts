// What is asked of a model and what it answers, in terms that belong to no vendor.
import * as z from 'zod';
import type { Fields } from '../core/values.js';
import type { Api, Price, ServiceTier } from '../model/llm-schema.js';

/** Chooses the endpoint: `JUDGE_…` or `TARGET_…` in the environment. */
export type Role = 'judge' | 'target';

export interface ReplySchema {
  name: string;
  schema: object;
  /** A shorter, laxer spelling, which is sent for as long as the endpoint and the model cope with it. */
  short?: object;
}

/** Settings that each protocol spells in its own way. One that the endpoint refuses is given up. */
export interface Preferences {
  temperature?: number;
  maxTokens?: number;
  reasoningEffort?: string;
  /** How many alternatives to list for each token. */
  topLogprobs?: number;
  /** Asks a provider that keeps replies by default not to. */
  ephemeral?: boolean;
  /** `json` asks for any JSON object. */
  format?: ReplySchema | 'json';
}

export interface ModelRequest {
  role: Role;
  /** Names a further set of variables: `TARGET_NAME_BASE_URL` and `TARGET_NAME_API_KEY`. */
  endpoint?: string;
  api?: Api;
  model: string;
  messages: readonly Fields[];
  /** The suite's own fields for the request's body, and its `tools`. A target's are never changed. */
  params?: Fields;
  preferences?: Preferences;
  /** Names the first message, if other requests open with the same one and a provider may cache it. */
  prefix?: string;
  serviceTier?: ServiceTier;
  /** Stands for all of the above but the role, endpoint, protocol and model in the store key. */
  identity?: unknown;
  /** Seconds that the endpoint may go without answering anything. */
  timeout?: number;
  price?: Price;
  /** A guess at the reply's length, for dry runs and budgets. */
  expectedOutputTokens?: number;
  /** A target's answer is waiting for it. That answer may hold the whole budget, so this must not wait for room. */
  midAnswer?: boolean;
}

/** A request, and how to turn its reply into the value that is stored. */
export interface Ask<T> extends ModelRequest {
  shape: z.ZodType<T>;
  /** A reply that a content filter left empty is read like any other. */
  readsWithheld?: boolean;
  /** Throws `UnusableReply` to have the request tried again. */
  read(reply: Reply): T;
}

const tokenChoice = z.object({ token: z.string(), logprob: z.number().catch(Number.NEGATIVE_INFINITY) });
export const logprobsSchema = z.array(
  tokenChoice.extend({
    bytes: z.custom<number[]>(Array.isArray).nullish(),
    top_logprobs: z.array(tokenChoice).nullish(),
  }),
);
export type TokenChoice = z.infer<typeof tokenChoice>;
export type TokenLogprobs = z.infer<typeof logprobsSchema>[number];

export interface TokenCount {
  /** Cached tokens included. */
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
  /** The part of `cacheWrite` that is kept for an hour, which costs more. */
  cacheWriteHour?: number;
  /** The service tier that the provider says it used. */
  tier?: string;
  /** What the provider says that it charged, as OpenRouter does. */
  chargedUsd?: number;
}

export interface Reply {
  /** The answer's text, without thinking. Empty when the model gave none. */
  content: string;
  /** Each as `{ id, type, function: { name, arguments } }`. */
  toolCalls: Fields[];
  /** The answer as the protocol gave it, thinking included. */
  message: Fields;
  refusal?: string;
  /** Why it ended early, if it did. A `paused` reply is to be continued, and a `malformed` one discarded. */
  finishReason?: 'length' | 'content_filter' | 'paused' | 'malformed';
  logprobs?: TokenLogprobs[];
  /** The model that really answered. */
  model: string;
  tokens?: TokenCount;
  latencyMs: number;
  /** Without any discount for the `serviceTier`, so that runs on different tiers compare. Null when unknown. */
  costUsd: number | null;
}

/** The message completes "The reply …", in the same words for the same cause. */
export class UnusableReply extends Error {}
