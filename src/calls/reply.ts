import { EventEmitter, once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Failure } from '../core/outcome.js';

/** A failure that is not the application's. With `retryAt`, running the case again from that moment may get past it. */
export type Outage = Failure & { retryAt?: number };

/** A provider's reply, while it arrives or as it was stored. Base and head may both be listening to one. */
export class Reply {
  /** Undefined until the provider has answered. */
  head?: { status: number; headers: Record<string, string>; ms: number };
  /** Times run from the start of the attempt that was answered. */
  readonly chunks: { bytes: Buffer; ms: number }[] = [];
  /** `declined`: the application has to make this call itself. `broken`: it was cut off, by either end. */
  ending?: 'whole' | 'broken' | 'declined';
  /** The provider's latest failure, for as long as no later attempt has got past it. */
  outage?: Outage;
  /** The run that stored it, if it was read from the store. */
  epoch?: string;
  /** What it cost when it was made, if the price is known. */
  costUsd?: number;
  /** Resolves once it has ended, and has been charged and stored. */
  settled: Promise<void> = Promise.resolve();
  /** Aborted when the last listener has gone. */
  readonly abandoned = new AbortController();
  private listeners = 0;
  private readonly changes = new EventEmitter().setMaxListeners(0);

  get ms(): number {
    return this.chunks.at(-1)?.ms ?? this.head?.ms ?? 0;
  }

  /** The provider rejected the request, as it does a prompt that is too long. That is for the application to handle. */
  get isRejection(): boolean {
    return !this.outage && (this.head?.status ?? 0) >= 400;
  }

  get body(): Buffer {
    return Buffer.concat(this.chunks.map(({ bytes }) => bytes));
  }

  /** Wakes the listeners. Call it after each change. */
  changed(): void {
    this.changes.emit('change');
  }

  /** The relay's own answer, where the call is not to be made. No SDK tries a 400 again. */
  refuse(outage: Outage): void {
    this.head = { status: 400, headers: { 'content-type': 'application/json' }, ms: 0 };
    this.chunks.push({ bytes: Buffer.from(JSON.stringify({ error: { message: outage.message } })), ms: 0 });
    this.outage = outage;
    this.ending = 'whole';
    this.changed();
  }

  /** Passes it on as it arrives, and no faster than `speed` times the pace at which it first came. */
  async play(response: ServerResponse, speed: number): Promise<void> {
    const started = performance.now();
    const reach = async (ms: number): Promise<void> => {
      const wait = started + ms / speed - performance.now();
      if (wait >= 1) await sleep(wait, undefined, { ref: false });
    };
    const until = async (isReady: () => unknown): Promise<void> => {
      while (!isReady() && !this.ending && !response.closed) await once(this.changes, 'change');
    };
    this.listeners++;
    response.once('close', () => {
      if (--this.listeners === 0) this.abandoned.abort();
      this.changed();
    });
    await until(() => this.head);
    if (!this.head) return;
    await reach(this.head.ms);
    response.writeHead(this.head.status, this.head.headers);
    // Most bodies come with their head, and one write is quicker than three.
    await setImmediate();
    if (this.chunks.length === 0 || speed === 1) response.flushHeaders();
    for (let next = 0; !response.closed; next++) {
      await until(() => this.chunks[next]);
      const chunk = this.chunks[next];
      if (!chunk) break;
      await reach(chunk.ms);
      response.write(chunk.bytes);
    }
    if (this.ending === 'whole') response.end();
    else response.socket?.end();
  }
}
