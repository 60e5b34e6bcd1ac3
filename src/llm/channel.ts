import { setTimeout as sleep } from 'node:timers/promises';
import type { Failure } from '../core/outcome.js';
import type { Budget } from './budget.js';
import { type Completion, parseCompletion } from './completion.js';
import { type Endpoint, noKey } from './endpoint.js';
import type { Meter } from './meter.js';
import { costOf, preloadPrices } from './prices.js';
import type { Body, Quirks } from './quirks.js';
import { type Ask, type ChatRequest, type Reply, UnusableReply } from './request.js';
import { Scout } from './scout.js';
import type { Departure, Throttle } from './throttle.js';
import { estimateTokens, wasCut } from './tokens.js';
import { openTransport, type Transport } from './transport.js';
import { diagnose, type Trouble, tooLong } from './trouble.js';

const DEFAULT_TIMEOUT_SECONDS = 120;
const READ_ATTEMPTS = 3;
const LARGEST_TOKEN_CAP = 32_768;
/** The same text, five times running, up to the end. */
const LOOP = /([\s\S]{10,100})\1{4}[\s\S]{0,100}$/;
const LONGEST_RETRY_AFTER_MS = 300_000;
/** This many requests in a row that fail every attempt, with no answer between, show that the endpoint is down. */
const FAILURES_TO_HALT = 5;
/** Likewise for requests that are refused or answered with nonsense, when none at all has gone well. */
const HOPELESS_TO_HALT = 100;

export interface ChannelParts {
  endpoint: Endpoint;
  throttle: Throttle;
  quirks: Quirks;
  meter: Meter;
  budget?: Budget;
  noKeyAdvice?: string;
}

/** `again` costs the request none of its attempts: the cause was dealt with for all requests at once. */
type Attempt = { reply: Reply; promptCut: boolean } | { trouble: Trouble } | Failure | 'again';

function backoffMs(failures: number): number {
  return Math.min(30_000, 250 * 2 ** (failures - 1)) * (1 + Math.random() / 4);
}

/** Calls one model at one endpoint: retries what may pass, and stops every request at what will not. */
export class Channel {
  private readonly transport: Transport;
  private readonly scout: Scout;
  private readonly messages = new Map<string, string>();
  private halted?: Failure;
  private answered = false;
  private succeeded = false;
  private failuresInARow = 0;
  private throttledInARow = 0;
  private hopeless = 0;
  /** What a reasoning model has turned out to need. */
  private tokenFloor = 0;

  constructor(private readonly parts: ChannelParts) {
    this.transport = openTransport(parts.endpoint);
    this.scout = new Scout(parts.endpoint.url.startsWith('https:') ? 1000 : 60);
    preloadPrices();
  }

  call<T>(ask: Ask<T>): Promise<{ value: T } | Failure> {
    return this.parts.throttle.request(async () => {
      const result = await this.untilRead(ask);
      if ('value' in result) this.succeeded = true;
      else if (!this.succeeded && ++this.hopeless >= HOPELESS_TO_HALT) this.halt(result);
      return result;
    });
  }

  private async untilRead<T>(ask: Ask<T>): Promise<{ value: T } | Failure> {
    let cap = ask.role === 'judge' ? Number(ask.params?.max_tokens) : Number.NaN;
    for (let tries = 1; ; tries++) {
      cap = Math.max(cap, this.tokenFloor);
      const body = { ...ask.params, ...(cap > 0 && { max_tokens: cap }), model: ask.model, messages: ask.messages };
      const result = await this.untilAnswered(ask, body);
      if ('failure' in result) return result;
      if ('reply' in result && result.promptCut) {
        return this.failure(tooLong(ask, `${this.parts.endpoint.host} silently truncated it`));
      }

      const read = 'reply' in result ? readReply(ask, result.reply) : result;
      if ('value' in read) {
        if (tries > 1 && cap > this.tokenFloor) this.tokenFloor = cap;
        return read;
      }
      if (tries === READ_ATTEMPTS) return this.failure(read.trouble);
      if (read.trouble.kind === 'capped') cap = Math.max(cap, Math.min(cap * 4, LARGEST_TOKEN_CAP));
    }
  }

  private async untilAnswered(request: ChatRequest, body: Body): Promise<Exclude<Attempt, 'again'>> {
    const { throttle } = this.parts;
    const start = throttle.depart();
    for (let failures = 0; ; ) {
      if (this.halted) return this.halted;
      const result = await this.scout.lead(
        () => this.withinBudget(request, () => throttle.attempt(() => this.attempt(request, body))),
        (outcome) => outcome === 'again',
      );
      if (result === 'again') continue;
      if (!('trouble' in result) || result.trouble.kind === 'capped') return result;

      const { trouble } = result;
      if (trouble.kind === 'rejected') return this.failure(trouble);
      // An endpoint that has answered in this run has earned more patience than one that may not exist.
      const allowed = trouble.kind === 'timeout' ? 2 : this.answered ? 5 : 4;
      if (++failures >= allowed) return this.giveUp(trouble, start);
      await sleep(backoffMs(failures));
    }
  }

  private giveUp(trouble: Trouble, start: Departure): Failure {
    const failure = this.failure(trouble);
    if (this.parts.throttle.answeredSince(start)) return failure;
    const absent = !this.answered && (trouble.kind === 'unreachable' || trouble.kind === 'timeout');
    return ++this.failuresInARow >= FAILURES_TO_HALT || absent ? this.halt(failure) : failure;
  }

  private async withinBudget(request: ChatRequest, attempt: () => Promise<Attempt>): Promise<Attempt> {
    const { endpoint, budget } = this.parts;
    if (!budget || this.halted) return attempt();
    const likelyUsd = await costOf(estimateTokens(request), [request.model], endpoint.url, request.price);
    if (likelyUsd === null) {
      const message = `The budget cannot be kept, because the price of ${request.model} is unknown. Add \`price: { input: …, output: … }\` beside the model, in dollars for a million tokens, or remove the budget.`;
      return this.halt({ failure: 'error', message });
    }
    const holds = await budget.reserve(request.model, likelyUsd);
    if ('failure' in holds) return this.halt(holds);
    let spent: number | undefined;
    try {
      const result = await attempt();
      if (typeof result === 'object' && 'reply' in result) spent = result.reply.costUsd ?? likelyUsd ?? 0;
      return result;
    } finally {
      holds[0]?.(spent);
    }
  }

  private async attempt(request: ChatRequest, body: Body): Promise<Attempt> {
    const { endpoint, throttle, quirks } = this.parts;
    if (this.halted) return this.halted;
    const timeout = request.timeout ?? DEFAULT_TIMEOUT_SECONDS;
    const sent = quirks.apply(body);
    const departure = throttle.depart();
    const exchange = await throttle.watch(timeout * 1000, (signal) => this.transport(sent, timeout, signal));
    const completion =
      exchange.kind === 'response' && exchange.status < 300 && parseCompletion(exchange.body, request.model);
    if (!completion) return this.react(diagnose(exchange, request, endpoint, timeout), request, sent, departure);

    throttle.answered(departure, timeout * 1000);
    return { reply: await this.receive(request, completion, departure), promptCut: wasCut(request, completion) };
  }

  private async receive(request: ChatRequest, completion: Completion, departure: Departure): Promise<Reply> {
    const { endpoint, quirks, meter } = this.parts;
    const latencyMs = Math.round(performance.now() - departure.at);
    this.answered = true;
    this.failuresInARow = 0;
    this.throttledInARow = 0;
    quirks.confirm();
    const { tokens, model } = completion;
    const costUsd = tokens ? await costOf(tokens, [model, request.model], endpoint.url, request.price) : null;
    meter.addCall(request.role, tokens ?? { input: 0, output: 0 }, costUsd);
    return { ...completion, latencyMs, costUsd };
  }

  /** Acts on what a trouble means for every request, and leaves the rest to this one. */
  private react(trouble: Trouble, request: ChatRequest, sent: Body, departure: Departure): Attempt {
    const { throttle, quirks, noKeyAdvice } = this.parts;
    const { kind, complaint, retryAfterMs = 0 } = trouble;
    if (this.halted) return this.halted;
    if (complaint && quirks.learn(sent, complaint)) return 'again';
    if (kind === 'no_key') return this.halt(noKey(request.role, noKeyAdvice));
    if (kind === 'fatal') return this.halt(this.failure(trouble));
    if (retryAfterMs > LONGEST_RETRY_AFTER_MS) {
      const remedy = `It asks for a wait of ${Math.ceil(retryAfterMs / 60_000)} minutes: run again after that.`;
      return this.halt(this.failure({ ...trouble, remedy }));
    }
    if (retryAfterMs > 0) throttle.pauseFor(retryAfterMs);
    if (kind === 'overloaded') throttle.slowDown(departure, 2);
    if (kind === 'timeout') throttle.slowDown(departure, 8);
    if (kind !== 'throttled') return { trouble };

    if (throttle.slowDown(departure, 2)) {
      // Ten pauses outlast a limit that is counted by the minute.
      if (++this.throttledInARow > (this.answered ? 10 : 6)) return this.halt(this.failure(trouble));
      throttle.pauseFor(backoffMs(this.throttledInARow));
    }
    return 'again';
  }

  /** Providers put request ids and counts in their errors, so the first wording of a problem stands for all. */
  private failure({ problem, said, remedy }: Trouble): Failure {
    const message =
      this.messages.get(problem) ?? `${problem}${said ? `: "${said.replace(/\.$/, '')}"` : ''}. ${remedy}`;
    this.messages.set(problem, message);
    return { failure: 'error', message };
  }

  private halt(failure: Failure): Failure {
    this.halted ??= failure;
    this.parts.throttle.resume();
    return this.halted;
  }
}

function readReply<T>(ask: Ask<T>, reply: Reply): { value: T } | { trouble: Trouble } {
  try {
    return { value: ask.read(reply) };
  } catch (error) {
    if (!(error instanceof UnusableReply)) throw error;
    // A small model can loop inside a reason. More room would only let it loop for longer.
    const looped = reply.content.trimStart().startsWith('{') && LOOP.test(reply.content.slice(-600));
    const capped = reply.finishReason === 'length' && !looped;
    const problem = `The reply of the ${ask.role} ${ask.model} ${error.message}, in ${READ_ATTEMPTS} tries`;
    const remedy = capped
      ? 'Raise max_tokens, lower reasoning_effort, or give the model a larger context window.'
      : 'Run again; if it persists, use another model.';
    return { trouble: { kind: capped ? 'capped' : 'transient', problem, remedy } };
  }
}
