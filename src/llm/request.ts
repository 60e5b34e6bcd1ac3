import type * as z from 'zod';
import type { Api, Price, ServiceTier } from '../model/llm-schema.js';

/** Chooses the endpoint: `JUDGE_…` or `TARGET_…` in the environment. */
export type Role = 'judge' | 'target';

export interface ChatRequest {
  role: Role;
  model: string;
  api?: Api;
  serviceTier?: ServiceTier;
  messages: readonly object[];
  /** The rest of the request's body, such as `temperature` and `tools`. */
  params?: Record<string, unknown>;
  /** Stands for `messages` and `params` in the store key, where the caller can name them more cheaply. */
  identity?: string | readonly string[];
  /** Seconds that the endpoint may go without answering anything. */
  timeout?: number;
  price?: Price;
  /** A guess at the reply's length, for dry runs and budgets. */
  expectedOutputTokens?: number;
}

/** A request, and how to turn its reply into the value that is stored. */
export interface Ask<T> extends ChatRequest {
  shape: z.ZodType<T>;
  /** Throws `UnusableReply` to have the request tried again. */
  read(reply: Reply): T;
}

export interface TokenChoice {
  token: string;
  logprob: number;
}

export interface TokenLogprobs extends TokenChoice {
  bytes?: number[] | null;
  top_logprobs?: TokenChoice[] | null;
}

export interface Reply {
  /** Empty when the model gave no text. */
  content: string;
  toolCalls: Record<string, unknown>[];
  /** The answer as the protocol gave it, thinking included. */
  message: Record<string, unknown>;
  tokens?: { input: number; output: number };
  refusal?: string;
  finishReason?: string;
  logprobs?: TokenLogprobs[];
  /** The model that really answered. */
  model: string;
  latencyMs: number;
  /** Null when the price is unknown. */
  costUsd: number | null;
}

/** The message completes "The reply …", in the same words for the same cause. */
export class UnusableReply extends Error {}
