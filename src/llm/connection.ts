import type { Failure } from '../core/outcome.js';
import { remember } from '../core/remember.js';
import type { Env } from '../core/secrets.js';
import { withoutThinking } from '../core/thinking.js';
import { backoffMs, withRetries } from '../http/retry.js';
import type { Budget } from './budget.js';
import { bodyOf } from './call.js';
import { type CallError, classify } from './call-error.js';
import type { Endpoint } from './endpoint.js';
import type { HeadStart } from './head-start.js';
import type { Meter } from './meter.js';
import { costOf, FLEX_FACTOR } from './prices.js';
import type { Call, Completion } from './protocols/protocol.js';
import type { QuirkName, Quirks } from './quirks.js';
import type { ModelRequest, Reply } from './request.js';
import type { Start, Throttle } from './throttle.js';
import { estimateTokens } from './tokens.js';
import { openTransport } from './transport.js';

const DEFAULT_TIMEOUT_SECONDS = 120;
/** What OpenAI advises for its slower tier. */
const FLEX_TIMEOUT_SECONDS = 900;
const LONGEST_RETRY_AFTER_MS = 300_000;
/** This many requests in a row that fail every attempt, with no answer between, show that the endpoint is down. */
const FAILURES_TO_HALT = 5;
/** An endpoint that has answered in this run has earned more patience than one that may not exist. */
const PATIENCE = { unproven: { attempts: 4, pauses: 6 }, proven: { attempts: 5, pauses: 10 } };
const ATTEMPTS_AFTER_TIMEOUT = 2;
const PASSING: readonly CallError['kind'][] = ['overloaded', 'transient', 'unreachable', 'timeout'];
/** What a provider does to a target's request because of the request itself, and so would do in production. */
const TARGETS_OWN: readonly CallError['kind'][] = ['invalid', 'too_long', 'capped', 'unusable'];

export interface ConnectionParts {
  endpoint: Endpoint;
  env: Env;
  throttle: Throttle;
  meter: Meter;
  budget?: Budget;
}

/** A call, with all that is needed to send it. */
export interface Outgoing {
  request: ModelRequest;
  call: Call;
  quirks: Quirks;
  headStart: HeadStart;
  suspected?: readonly QuirkName[];
}

export interface Answered {
  reply: Reply & Completion;
  paidUsd: number | null;
}

export type Sent = Answered | CallError | Failure;
/** `again` costs the request none of its attempts: the cause was dealt with for all requests at once. */
type Attempt = Sent | 'again';

/** Reaches one model at one endpoint: retries what may pass, and stops every request at what will not. */
export class Connection {
  private readonly transport;
  private readonly messages = new Map<string, string>();
  private halted?: Failure;
  private patience = PATIENCE.unproven;
  private failuresInARow = 0;
  private pausesInARow = 0;

  constructor(private readonly parts: ConnectionParts) {
    this.transport = openTransport(parts.endpoint, parts.env);
  }

  async send(outgoing: Outgoing): Promise<Sent> {
    const { throttle } = this.parts;
    const start = throttle.start();
    const mayPass = (sent: Sent): sent is CallError => 'kind' in sent && PASSING.includes(sent.kind);
    const sent = await withRetries(() => this.whenAllowed(outgoing), {
      attempts: (last) => ('kind' in last && last.kind === 'timeout' ? ATTEMPTS_AFTER_TIMEOUT : this.patience.attempts),
      retry: mayPass,
    });
    if (!mayPass(sent)) return sent;
    const failure = this.failure(sent, outgoing.request);
    if (throttle.answeredSince(start)) return failure;
    const absent = this.patience === PATIENCE.unproven && (sent.kind === 'unreachable' || sent.kind === 'timeout');
    return ++this.failuresInARow >= FAILURES_TO_HALT || absent ? this.halt(failure) : failure;
  }

  /** Providers put request ids and counts in their errors, so the first wording of a problem stands for all. */
  failure({ kind, problem, said, remedy }: CallError, { role }: ModelRequest): Failure {
    const cause = kind === 'invalid' ? problem + said?.replace(/\S*\d\S*/g, '') : problem;
    const quoted = said ? `: "${said.replace(/\.$/, '')}"` : '';
    const message = remember(this.messages, cause, () => `${problem}${quoted}. ${remedy}`);
    if (kind === 'filtered' || kind === 'withheld') return { failure: 'filtered', message };
    return { failure: role === 'target' && TARGETS_OWN.includes(kind) ? 'crashed' : 'error', message };
  }

  /** Fails every request that has yet to be sent. */
  halt(failure: Failure): Failure {
    this.halted ??= failure;
    this.parts.throttle.resume();
    return this.halted;
  }

  private async whenAllowed(outgoing: Outgoing): Promise<Sent> {
    const attempt = (): Promise<Attempt> => this.parts.throttle.attempt(() => this.attempt(outgoing));
    while (!this.halted) {
      const result = await outgoing.headStart.lead(
        () => this.withinBudget(outgoing.request, attempt),
        (outcome) => outcome === 'again',
      );
      if (result !== 'again') return result;
    }
    return this.halted;
  }

  private async withinBudget(request: ModelRequest, attempt: () => Promise<Attempt>): Promise<Attempt> {
    const { endpoint, budget } = this.parts;
    if (!budget || this.halted) return attempt();
    const likelyUsd = await costOf(estimateTokens(request), request, endpoint.url);
    if (likelyUsd === null) {
      const message = `The budget cannot be kept, because the price of ${request.model} is unknown. Add \`price: { input: …, output: … }\` beside the model, in dollars for a million tokens, or remove the budget.`;
      return this.halt({ failure: 'error', message });
    }
    const holds = await budget.reserve(request.model, likelyUsd, 1, !request.midAnswer);
    if ('failure' in holds) return this.halt(holds);
    let spent: number | undefined;
    try {
      const result = await attempt();
      if (result !== 'again' && 'reply' in result) spent = result.paidUsd ?? likelyUsd;
      return result;
    } finally {
      holds[0]?.(spent);
    }
  }

  private async attempt({ request, call, quirks, suspected }: Outgoing): Promise<Attempt> {
    const { endpoint, throttle } = this.parts;
    if (this.halted) return this.halted;
    const mended = quirks.apply(call, suspected);
    const body = bodyOf(mended, request);
    const usual = body.service_tier === 'flex' ? FLEX_TIMEOUT_SECONDS : DEFAULT_TIMEOUT_SECONDS;
    const timeoutMs = (request.timeout ?? usual) * 1000;
    const send = await this.transport(timeoutMs);
    const start = throttle.start();
    const exchange = await throttle.watch(timeoutMs, (signal) => send(body, signal));
    const completion = 'status' in exchange && exchange.status < 300 && endpoint.protocol.decode(exchange.body);
    if (completion) {
      throttle.answered(start, timeoutMs);
      quirks.confirm();
      return this.receive(request, completion, start);
    }
    const error = classify(exchange, request, endpoint, timeoutMs);
    if (this.halted) return this.halted;
    // A tier that is full now will have room another day.
    if (error.complaint && quirks.learn(mended, error.complaint, error.kind !== 'throttled')) return 'again';
    return this.react(error, request, start);
  }

  private async receive(request: ModelRequest, completion: Completion, start: Start): Promise<Answered> {
    const { endpoint, meter } = this.parts;
    const latencyMs = Math.round(performance.now() - start.at);
    this.patience = PATIENCE.proven;
    this.failuresInARow = 0;
    this.pausesInARow = 0;
    const { tokens } = completion;
    const flex = tokens?.tier === 'flex';
    const model = completion.model || request.model;
    const cost = tokens ? await costOf(tokens, request, endpoint.url, model) : null;
    // A provider's own figure has the discount in it, and so has a price that is written beside the tier in `params`.
    const inParams = request.params?.service_tier !== undefined;
    const discounted = request.price ? inParams : tokens?.chargedUsd !== undefined;
    const paidUsd = cost && flex && !discounted ? cost * FLEX_FACTOR : cost;
    const costUsd = paidUsd && flex && !inParams ? paidUsd / FLEX_FACTOR : paidUsd;
    meter.addCall(request.role, tokens ?? { input: 0, output: 0 }, paidUsd);
    return {
      reply: { ...completion, content: withoutThinking(completion.content), model, latencyMs, costUsd },
      paidUsd,
    };
  }

  /** Acts on what an error means for every request, and leaves the rest to this one. */
  private react(error: CallError, request: ModelRequest, start: Start): Attempt {
    const { throttle, endpoint } = this.parts;
    const { kind, retryAfterMs = 0 } = error;
    if (kind === 'no_key') return this.halt(endpoint.noKey);
    if (kind === 'fatal') return this.halt(this.failure(error, request));
    if (retryAfterMs > LONGEST_RETRY_AFTER_MS) {
      const remedy = `It asks for a wait of ${Math.ceil(retryAfterMs / 60_000)} minutes: run again after that.`;
      return this.halt(this.failure({ ...error, remedy }, request));
    }
    if (retryAfterMs > 0) throttle.pauseFor(retryAfterMs);
    if (kind === 'overloaded') throttle.slowDown(start, 2);
    // A server that answers nothing at all is far more swamped than one that can still say so.
    if (kind === 'timeout') throttle.slowDown(start, 8);
    if (kind !== 'throttled') return error;

    if (throttle.slowDown(start, 2)) {
      if (++this.pausesInARow > this.patience.pauses) return this.halt(this.failure(error, request));
      throttle.pauseFor(backoffMs(this.pausesInARow));
    }
    return 'again';
  }
}
