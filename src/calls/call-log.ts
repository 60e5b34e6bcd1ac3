import { setTimeout as sleep } from 'node:timers/promises';
import { remember } from '../core/remember.js';
import type { Mask } from '../core/secrets.js';
import { asList } from '../core/values.js';
import type { CallLimit } from '../model/calls.js';
import type { Answer } from '../model/suite.js';
import { sum } from '../stats/numbers.js';
import { eventsIn, readReply } from './reading.js';
import type { Reply } from './reply.js';
import type { SeenRequest } from './request.js';

export interface LoggedCall {
  request: SeenRequest;
  /** Where no trial is known, equal requests are counted apart for each process that the gate started. */
  family: string;
  at: number;
  /** How often the request had come before. */
  occurrence: number;
  reply: Reply;
  /** Its key in the store, if it may be replayed. */
  key?: string;
  limit?: CallLimit;
}

export interface Settled {
  /** The first call whose provider's failure stands. */
  failed?: LoggedCall;
  isReplayable: boolean;
  /** The runs that made the replies. A reply that has just been made has none. */
  epochs: (string | undefined)[];
  limit?: CallLimit;
  declaresTools: boolean;
  rejectedAfterReplay: LoggedCall[];
}

type Answered = Pick<LoggedCall, 'reply' | 'key' | 'limit'>;

/** A client that has read a stream's last event may answer its case before the provider has ended the reply. */
const ENDING_MS = 250;

function declaresTools({ request }: LoggedCall): boolean {
  return asList(request.identity.body.tools ?? undefined).length > 0;
}

/** The calls of one trial, or those of a program that are tied to no trial. */
export class CallLog {
  /** How much longer its calls took at the provider than they did here. Waiting out a failure makes it negative. */
  lagMs = 0;
  /** Whether its replies are replayed at the pace at which they were made. */
  paced = false;
  private readonly byRequest = new Map<string, Set<LoggedCall>>();
  private readonly standing = new Set<LoggedCall>();
  private providerTime = 0;

  /** In order. A request that failed and was sent again is there once. */
  get calls(): LoggedCall[] {
    return [...this.standing];
  }

  get size(): number {
    return this.standing.size;
  }

  add(request: SeenRequest, family: string, answer: (occurrence: number) => Answered): LoggedCall {
    const equal = remember(this.byRequest, request.hash, () => new Set());
    const failed = [...equal].find(({ reply }) => reply.ending === 'broken' || (reply.outage && reply.ending));
    for (const calls of failed ? [equal, this.standing] : []) calls.delete(failed as LoggedCall);
    const taken = new Set([...equal].filter((call) => call.family === family).map((call) => call.occurrence));
    let occurrence = 0;
    while (taken.has(occurrence)) occurrence++;
    const call = { request, family, occurrence, at: performance.now(), ...answer(occurrence) };
    for (const calls of [equal, this.standing]) calls.add(call);
    return call;
  }

  /** Keeps the time that the calls would have taken, where those that overlap here would have overlapped there. */
  async time(reply: Reply, playing: Promise<void>): Promise<void> {
    const started = performance.now() + this.lagMs;
    await playing;
    if (reply.ending !== 'whole') return;
    this.providerTime = Math.max(this.providerTime, started + reply.ms);
    this.lagMs = this.providerTime - performance.now();
  }

  /** Waits until the replies that have ended are charged and stored, and says what the calls come to. */
  async settle(): Promise<Settled> {
    const { calls } = this;
    const ended = ({ reply }: LoggedCall): boolean => reply.ending !== undefined;
    const settled = (some: LoggedCall[]): Promise<unknown> => Promise.all(some.map(({ reply }) => reply.settled));
    if (!calls.every(ended)) await Promise.race([settled(calls), sleep(ENDING_MS)]);
    await settled(calls.filter(ended));
    const replayedAt = calls.find(({ reply }) => reply.epoch)?.at ?? Number.POSITIVE_INFINITY;
    return {
      failed: calls.find(({ reply }) => reply.outage),
      isReplayable: calls.every(({ key, reply }) => key && reply.ending === 'whole'),
      epochs: [...new Set(calls.map(({ reply }) => reply.epoch))],
      limit: calls.find(({ limit }) => limit)?.limit,
      declaresTools: calls.some(declaresTools),
      rejectedAfterReplay: calls.filter(({ reply, at }) => reply.isRejection && !reply.epoch && at > replayedAt),
    };
  }

  /** The figures that its replies show. A total is left out if any part of it is unknown. */
  shown(mask: Mask): Pick<Answer, 'cost_usd' | 'tokens' | 'model' | 'tool_calls'> {
    const answered = this.calls.filter(({ reply }) => !reply.isRejection);
    const readings = answered.map((call) => ({ call, ...readReply(eventsIn(mask(call.reply.body.toString()))) }));
    const total = (parts: (number | undefined)[]): number | undefined =>
      parts.length === 0 || parts.includes(undefined) ? undefined : sum(parts as number[]);
    const last = readings.findLast(({ toolCalls }) => toolCalls);
    const withTools = readings.filter(({ call }) => declaresTools(call));
    const knowsTools = withTools.length > 0 && withTools.every(({ toolCalls }) => toolCalls);
    return {
      cost_usd: total(answered.map(({ reply }) => reply.costUsd)),
      tokens: total(readings.map(({ tokens }) => tokens && tokens.input + tokens.output)),
      model: last && (last.model || last.call.request.model),
      tool_calls: knowsTools ? readings.flatMap(({ toolCalls = [] }) => toolCalls) : undefined,
    };
  }
}
