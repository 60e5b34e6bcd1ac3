import { setImmediate as nextTurn } from 'node:timers/promises';
import { digest } from '../core/hash.js';
import { remember } from '../core/remember.js';
import { type Call, partsOf } from './protocols/protocol.js';
import type { ModelRequest } from './request.js';
import { tokensIn } from './tokens.js';

/** Providers cache nothing under 1,024 tokens. Our count is a guess, and a mark on a shorter prefix costs nothing. */
const SHORTEST_CACHED = 900;
/** Warming adds a round trip, so it must save at least this many tokens from being paid for in full. */
const WORTH_A_ROUND_TRIP = 10_000;

type CacheFields = Pick<Call, 'cache' | 'cacheKey'>;

interface Prefix {
  requests: number;
  /** The request that writes it to the provider's cache. */
  warming?: Promise<unknown>;
}

/** A target is sent as it is written, so its first message is cached only if its author marked it. */
function markedPrefix({ messages: [first] }: ModelRequest): string | undefined {
  const marked = partsOf(first?.content).some((part) => part.cache_control || part.prompt_cache_breakpoint);
  return marked ? digest(first) : undefined;
}

/** Gets one model's provider to bill a long first message once, rather than for each request that opens with it. */
export class PromptCache {
  private readonly prefixes = new Map<string | undefined, Prefix>();

  async send<T>(request: ModelRequest, send: (fields: CacheFields) => Promise<T>): Promise<T> {
    const ours = request.prefix !== undefined;
    const key = request.prefix ?? markedPrefix(request);
    const prefix = remember(this.prefixes, key, (): Prefix => ({ requests: 0 }));
    prefix.requests++;
    // Lets the rest of this round arrive and be counted.
    await nextTurn();
    if (tokensIn(request.messages) < SHORTEST_CACHED) return send({});
    const size = tokensIn(request.messages.slice(0, 1));
    if (key === undefined || size < SHORTEST_CACHED || (ours && prefix.requests === 1)) {
      // By default OpenAI charges extra to cache the whole prompt, which no other request shares.
      return send({ cache: ours ? 'none' : undefined, cacheKey: key ?? 'rubric-gate' });
    }
    const fields: CacheFields = { cache: ours ? 'prefix' : undefined, cacheKey: key };
    if (!prefix.warming) {
      const first = send(fields);
      prefix.warming = first.catch(() => {});
      return first;
    }
    if ((prefix.requests - 1) * size >= WORTH_A_ROUND_TRIP) await prefix.warming;
    return send(fields);
  }
}
