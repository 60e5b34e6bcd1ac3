// The same request gets the same reply: from the store, from the other side's call, or else from the provider.
import { setImmediate } from 'node:timers/promises';
import * as z from 'zod';
import { digest } from '../core/hash.js';
import { type Env, secretMasker } from '../core/secrets.js';
import type { Account } from '../llm/account.js';
import { costOf } from '../llm/prices.js';
import type { TokenCount } from '../llm/request.js';
import { tokensIn } from '../llm/tokens.js';
import type { Price } from '../model/llm-schema.js';
import type { Store } from '../store/store.js';
import type { CallLog, LoggedCall } from './call-log.js';
import type { Credentials } from './credentials.js';
import { eventsIn, hasClosed, readReply } from './reading.js';
import type { Relay } from './relay.js';
import { Reply } from './reply.js';
import type { SeenRequest } from './request.js';
import { storedReply, storeReply } from './stored-replies.js';
import { Upstream } from './upstream.js';

export interface ReplySources {
  relay: Relay;
  store: Store;
  account: Account;
  /** The program's, which names its proxy and holds its secrets. */
  env: Env;
  price?: Price;
  /** Only stored replies are given, at once. */
  rehearses?: boolean;
}

/** Fast, and yet slow enough that calls which overlapped still do, and end in the same order. */
const REPLAY_SPEED = 50;
/** Each reply that is paced has to be this much slower than the last, so that only a few are. */
const SLOWER = 1.1;

export class Replies {
  private readonly upstream;
  readonly mask;
  private readonly slowest = { call: 0, trial: 0 };
  private prices?: Promise<unknown>;

  constructor(
    private readonly sources: ReplySources,
    private readonly credentials: Credentials,
  ) {
    this.upstream = new Upstream(sources.env);
    this.mask = secretMasker(sources.env, 'output');
  }

  /** With no `key`, the reply is made for this call alone. */
  to(request: SeenRequest, key: string | undefined): Reply {
    const { relay, store } = this.sources;
    const arriving = key ? relay.arriving.get(key) : undefined;
    if (arriving && (arriving.ending === 'whole' || !arriving.abandoned.signal.aborted)) return arriving;
    const stored = key && storedReply(store, key, request);
    if (stored) return stored;

    const reply = new Reply();
    if (key) relay.arriving.set(key, reply);
    reply.settled = this.make(request, reply, key).finally(() => {
      if (key && relay.arriving.get(key) === reply) relay.arriving.delete(key);
    });
    return reply;
  }

  /** The slowest call and the slowest trial are replayed at their own pace, so that a timeout that is too short shows. */
  speedOf({ reply, key }: LoggedCall, log: CallLog): number {
    if (!reply.epoch || this.sources.rehearses) return Number.POSITIVE_INFINITY;
    const isSlowest = (kind: 'call' | 'trial', ms = 0): boolean => {
      if (ms <= this.slowest[kind] * SLOWER) return false;
      this.slowest[kind] = ms;
      return true;
    };
    if (log.size === 1) {
      log.paced ||= isSlowest('trial', this.sources.store.get(digest('duration', key), z.number())?.value);
    }
    return isSlowest('call', reply.ms) || log.paced ? 1 : REPLAY_SPEED;
  }

  /** For calls that led to an answer. A rejection is stored only now, so that one which caused a crash is not repeated. */
  keep({ calls }: CallLog, isTrial: boolean): void {
    const { store } = this.sources;
    const made = calls.filter(({ reply }) => !reply.epoch);
    for (const { key, request, reply } of made) {
      if (key && reply.isRejection && !store.get(key, z.unknown())) storeReply(store, key, request, reply, this.mask);
    }
    if (isTrial && calls[0]?.key && calls.length > 1 && made.length === calls.length) {
      const duration = calls.reduce((ms, { reply }) => ms + reply.ms, 0);
      store.put(digest('duration', calls[0].key), duration);
    }
  }

  private async make(request: SeenRequest, reply: Reply, key: string | undefined): Promise<void> {
    const { store, account, price, rehearses } = this.sources;
    if (rehearses) return reply.refuse({ failure: 'not_stored', message: 'This request has no stored reply.' });
    const empty = request.credentials.find((variable) => variable in this.credentials.placeholders);
    if (empty) {
      const message = `The application made a model request that has no stored reply, and ${empty} is empty. Run again with that key set.`;
      return reply.refuse({ failure: 'no_key', message });
    }
    const priced = (tokens: TokenCount, model?: string): Promise<number | null> =>
      costOf(tokens, { role: 'target', model: request.model, messages: [], price }, request.url.href, model)
        // The table rejects counts that do not add up.
        .catch(() => null);
    const input = Math.ceil(tokensIn([{ content: request.bytes.toString() }]));
    const charge = await account.reserveRequest(request.model, () => priced({ input, output: 0 }));
    if ('failure' in charge) return reply.refuse(charge);

    // Loading the price table would otherwise hold up the first replies, and count in their time.
    this.prices ??= priced({ input, output: 0 });
    await this.prices;
    reply.ending = await this.upstream.send(request, reply);
    reply.changed();
    // The application gets the end of its reply before any of this work is done.
    await setImmediate();
    if (!reply.head || reply.head.status >= 300) return charge();
    const text = reply.body.toString();
    const events = eventsIn(text);
    const { tokens, model } = readReply(events);
    // A stream that was not asked for its usage gives none, and has about a token an event. The budget needs a figure.
    const charged = tokens ?? { input, output: events.length };
    const costUsd = await priced(charged, model || undefined);
    charge(charged, costUsd);
    reply.costUsd = (tokens && costUsd) ?? undefined;
    for (const variable of request.credentials) this.credentials.note(variable);
    const isStream = reply.head.headers['content-type']?.includes('event-stream');
    const isWhole = reply.ending === 'whole' && !reply.outage && (isStream ? hasClosed(text) : events.length > 0);
    if (key && isWhole) storeReply(store, key, request, reply, this.mask);
  }
}
