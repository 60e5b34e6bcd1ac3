import * as z from 'zod';
import { asText } from '../../core/text.js';
import { type Fields, isFields } from '../../core/values.js';
import type { Preferences, Reply } from '../request.js';
import type { Vendor } from './vendors.js';

/** Body fields that tell one sample of a request from another, and do not change what is asked. */
export type Tag = 'seed' | 'user';

/** One request as it is to be sent. */
export interface Call extends Preferences {
  model: string;
  messages: readonly Fields[];
  params: Fields;
  /** The endpoint wants the token cap under its newer name. */
  newerCapName?: boolean;
  flex?: boolean;
  /** Caches the first message, or with `none` nothing at all, where writing to the cache costs extra. */
  cache?: 'prefix' | 'none';
  /** Keeps requests that share a prefix on one of the provider's machines. */
  cacheKey?: string;
  /** Differs for each sample of a request. It is sent in the first of `tags`. */
  nonce?: number;
  tags: readonly Tag[];
}

export interface Completion extends Omit<Reply, 'latencyMs' | 'costUsd'> {
  id: string;
  /** Of a paused reply: the body fields that the request which continues it needs. */
  resume?: Fields;
  fromOllama?: boolean;
}

const text = z.union([z.string(), z.number().transform(String)]).catch('');
const errorSchema = z.object({
  message: text,
  code: text,
  type: text,
  param: text,
  metadata: z.object({ raw: text }).catch({ raw: '' }),
});

export interface Protocol {
  vendor: Vendor;
  /** From the base URL, which ends in the API's version. */
  path: string;
  /** The tags that it has, best first, each with the body field that it takes up. */
  tags: Partial<Record<Tag, string>>;
  /** Fields that are undefined are not sent. */
  encode(call: Call): Fields;
  /** Undefined for a body that is not a finished reply. */
  decode(body: unknown): Completion | undefined;
}

/** Servers wrap an error in `error`, in an array (Gemini), in a choice (OpenRouter), in `detail` or in nothing (vLLM). */
export function readError(body: unknown): z.infer<typeof errorSchema> {
  const outer = Array.isArray(body) ? body[0] : body;
  const inner = outer?.choices?.[0]?.error ?? outer?.error ?? outer?.detail ?? outer ?? '';
  return errorSchema.parse(isFields(inner) ? inner : { message: asText(inner) });
}

export const countSchema = z.number().min(0);

export function nonceFor(tag: Tag, { tags, nonce }: Call): number | undefined {
  return tags[0] === tag ? nonce : undefined;
}

export function userFor(call: Call): string | undefined {
  const nonce = nonceFor('user', call);
  return nonce === undefined ? undefined : `rubric-gate-${nonce}`;
}

/** The suite's own fields with ours added, or undefined if neither has anything. Where both have one, ours stands. */
export function merged<Own>(own: Own, ours: Fields): Own | Fields {
  const added = Object.entries(ours).filter(([, value]) => value !== undefined);
  return added.length === 0 ? own : { ...(isFields(own) && own), ...Object.fromEntries(added) };
}

export function partsOf(content: unknown): Fields[] {
  if (Array.isArray(content)) return content.flatMap((part) => (isFields(part) ? [part] : partsOf(part)));
  return content ? [{ type: 'text', text: asText(content) }] : [];
}

/** The messages, with `mark` on the end of the first if that is to be cached. */
export function markedMessages({ messages, cache }: Call, mark: Fields): readonly Fields[] {
  const [first] = messages;
  if (cache !== 'prefix' || !first) return messages;
  const parts = partsOf(first.content);
  return messages.with(0, { ...first, content: parts.with(-1, { ...parts.at(-1), ...mark }) });
}

/** The tool calls in a message, with their arguments as text. */
export function callsIn({ tool_calls }: Fields): { id: unknown; name: unknown; arguments: string }[] {
  return (Array.isArray(tool_calls) ? tool_calls : []).map((call) => {
    const { name, arguments: given = {} } = call.function ?? call;
    return { id: call.id, name, arguments: asText(given) };
  });
}

/** The suite's tools, with each function converted. A provider's built-in tools stay as they are written. */
export function toolsOf({ tools }: Fields, convert: (definition: Fields) => Fields): unknown {
  return Array.isArray(tools) ? tools.map((tool) => (isFields(tool?.function) ? convert(tool.function) : tool)) : tools;
}
