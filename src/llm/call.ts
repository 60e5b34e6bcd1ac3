import { digest } from '../core/hash.js';
import type { Fields } from '../core/values.js';
import { type Call, partsOf, type Tag } from './protocols/protocol.js';
import { protocolOf } from './protocols/protocols.js';
import type { ModelRequest } from './request.js';

const WHITESPACE = ' \t\n';

/** A request as it is first sent, before anything is added for caching or taken out for the endpoint. */
export function callFor({ api, model, messages, params = {}, preferences, serviceTier }: ModelRequest): Call {
  const tags = Object.entries(protocolOf(api).tags).flatMap(([tag, field]) => (field in params ? [] : (tag as Tag)));
  return { ...preferences, model, messages, params, tags, flex: serviceTier === 'flex' };
}

/** 28 bits, which every server takes as a seed. */
export function nonceOf(...parts: unknown[]): number {
  return Number.parseInt(digest(...parts).slice(0, 7), 16);
}

/** Adds to the end of the question, where a cached prefix is not disturbed. */
export function withSuffix(call: Call, suffix: string): Call {
  const index = call.messages.findLastIndex(({ role }) => role !== 'assistant');
  const { content, ...message } = call.messages[index] ?? {};
  const parts = partsOf(content);
  const last = parts.findLastIndex(({ text }) => typeof text === 'string');
  if (last < 0) return call;
  const longer =
    typeof content === 'string'
      ? content + suffix
      : parts.with(last, { ...parts[last], text: parts[last]?.text + suffix });
  return { ...call, messages: call.messages.with(index, { ...message, content: longer }) };
}

/** The body to send. Where no tag can carry the nonce, it is spelt in trailing whitespace. */
export function bodyOf(call: Call, { api }: Pick<ModelRequest, 'api'>): Fields {
  const digits = call.tags.length === 0 ? call.nonce?.toString(WHITESPACE.length) : undefined;
  const padding = digits?.replace(/\d/g, (digit) => WHITESPACE.charAt(Number(digit)));
  return protocolOf(api).encode(padding ? withSuffix(call, padding) : call);
}
