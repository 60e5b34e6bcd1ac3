import { digest } from '../core/hash.js';
import { type Draw, type Failure, failed, type Outcome } from '../core/outcome.js';
import { InFlight, remember } from '../core/remember.js';
import type { Env } from '../core/secrets.js';
import type { Usage } from '../model/report.js';
import type { Store } from '../store/store.js';
import { Account, type Settle } from './account.js';
import { lastAnswerCost } from './answer-costs.js';
import { Budget } from './budget.js';
import { ModelClient } from './client.js';
import { type Endpoint, endpointFor } from './endpoint.js';
import { Meter } from './meter.js';
import { costOf, FLEX_FACTOR } from './prices.js';
import type { Ask, ModelRequest, Role } from './request.js';
import { Throttle } from './throttle.js';
import { estimateTokens } from './tokens.js';

export interface LlmOptions {
  env: Env;
  store: Store;
  /** The most requests in flight at one endpoint. */
  concurrency?: number;
  /** Dollars. */
  budget?: number;
  /** Dollars of the budget that an earlier part of the same command has used. */
  spent?: number;
  dryRun?: boolean;
  /** Stored results are being replaced, so a gateway's cached ones will not do either. */
  fresh?: boolean;
  /** For a judge that names no tier itself. A target is never moved to it, since its latency is under test. */
  serviceTier?: 'flex';
  noKeyAdvice?: string;
  /** Counts the model requests, and the answers of programs and URLs, that the store did not hold. */
  onProgress?: (done: number, total: number) => void;
}

/** Enough for both sides of a usual suite to go out in one round. */
const DEFAULT_CONCURRENCY = 128;

function notStored(role: Role): Failure {
  return { failure: 'not_stored', message: `The ${role} was not called, and the store does not hold its answer.` };
}

/** Entries of released versions are under these keys, so what goes into one must stay as it is. */
function storeKey(
  { role, api = 'chat', model, identity, messages, params }: ModelRequest,
  url: string,
  { sample }: Draw,
): string {
  return digest(role, api === 'chat' ? url : [url, api], model, identity ?? [messages, params], sample);
}

/** All of one run's model calls, and what they cost. */
export class Llm {
  /** The epoch of whatever this run makes. */
  readonly epoch: string;
  private readonly budget?: Budget;
  private readonly used = new Meter();
  private readonly estimated = { shortest: new Meter(), longest: new Meter() };
  private readonly endpoints = new Map<string, Endpoint | Failure>();
  private readonly throttles = new Map<string, Throttle>();
  private readonly clients = new Map<string, ModelClient>();
  private readonly accounts = new Map<string, Account>();
  /** A failure stays, so that whoever asks again in this run is told the same and pays nothing. */
  private readonly inFlight = new InFlight<Outcome<unknown>>(failed);
  private readonly progress = { done: 0, total: 0 };
  private mostTimes?: number;

  constructor(private readonly options: LlmOptions) {
    this.epoch = options.store.epoch;
    this.budget = options.budget === undefined ? undefined : new Budget(options.budget, options.spent);
  }

  /** Answers from the store, or else calls the model and stores what `read` makes of its reply. */
  async ask<T>(request: Ask<T>, draw: Draw): Promise<Outcome<T>> {
    const { env, store, dryRun, noKeyAdvice, serviceTier } = this.options;
    const { role, api = 'chat', endpoint: name = '', model } = request;
    const place = `${role} ${api} ${name}`;
    const endpoint = remember(this.endpoints, place, () => endpointFor(request, env, noKeyAdvice));
    if ('failure' in endpoint) return draw.storedOnly ? notStored(role) : endpoint;
    const client = remember(this.clients, `${place} ${model}`, () => this.openClient(`${role} ${model}`, endpoint));
    const key = storeKey(request, endpoint.url, draw);
    const stored = store.get(key, request.shape);
    if (stored) {
      client.hasAnswered = true;
      return stored;
    }
    if (draw.storedOnly) return notStored(role);
    if (endpoint.lacksKey && !dryRun) return endpoint.noKey;

    const tiered = { ...request, serviceTier: request.serviceTier ?? (role === 'judge' ? serviceTier : undefined) };
    const start = (): Promise<Outcome<T>> =>
      dryRun ? this.pretend(tiered, endpoint, draw) : this.call(client, key, tiered, draw);
    return this.inFlight.share(key, start) as Promise<Outcome<T>>;
  }

  /**
   * For a target that pays for its own model calls: waits until the budget allows between one and `wanted` answers,
   * and gives a `Settle` for each. A dry run counts all that are wanted, and gives `not_stored`.
   * `target` names the application, alike on base and head and from one commit to the next.
   */
  async reserve(target: string, wanted: number): Promise<Settle[] | Failure> {
    if (this.options.dryRun) {
      const each = lastAnswerCost(this.options.store, target);
      for (const meter of Object.values(this.estimated))
        meter.addAnswers(wanted, each === undefined ? null : each * wanted);
      return notStored('target');
    }
    const grants = await this.account(target).reserveAnswers(wanted);
    if ('failure' in grants) return grants;
    this.advance('total', grants.length);
    return grants.map((settle) => (costUsd, wasReplayed) => {
      settle(costUsd, wasReplayed);
      this.advance('done');
    });
  }

  /** Where the model requests that such a target is seen to make are charged. */
  account(target: string): Account {
    return remember(this.accounts, target, () => new Account(target, this.options.store, this.used, this.budget));
  }

  usage(): Usage {
    return this.used.read();
  }

  /** In a dry run, what the requests that the store lacks would use. */
  estimate(): Usage {
    const { estimated, mostTimes } = this;
    const usage = estimated.shortest.read();
    const { calls, cost_usd } = estimated.longest.read();
    if (calls > usage.calls || cost_usd !== usage.cost_usd) usage.longest = { calls, cost_usd };
    if (mostTimes) usage.most = { calls: mostTimes * calls, cost_usd: cost_usd && mostTimes * cost_usd };
    return usage;
  }

  /** In a dry run: retries may bring the cost to this many times that of the first trials. */
  allowForRetries(times: number): void {
    this.mostTimes = times;
  }

  notes(): string[] {
    return [...this.clients.values(), ...this.accounts.values()].flatMap((part) => part.notes());
  }

  /** Models at one address share its throttle. */
  private openClient(name: string, endpoint: Endpoint): ModelClient {
    const { env, store, concurrency = DEFAULT_CONCURRENCY } = this.options;
    const throttle = remember(this.throttles, endpoint.url, () => new Throttle(concurrency));
    return new ModelClient(name, { endpoint, env, throttle, meter: this.used, budget: this.budget }, store);
  }

  private async call<T>(client: ModelClient, key: string, request: Ask<T>, { sample }: Draw): Promise<Outcome<T>> {
    const { store, fresh } = this.options;
    this.advance('total');
    const result = await client.ask(request, { key: fresh ? key + store.epoch : key, repeat: fresh || sample !== '' });
    const outcome = 'value' in result ? store.put(key, result.value) : result;
    this.advance('done');
    return outcome;
  }

  private advance(count: 'done' | 'total', amount = 1): void {
    this.progress[count] += amount;
    this.options.onProgress?.(this.progress.done, this.progress.total);
  }

  private async pretend(request: ModelRequest, endpoint: Endpoint, { only }: Draw): Promise<Failure> {
    const tokens = estimateTokens(request);
    const cost = await costOf(tokens, request, endpoint.url);
    const flex = request.serviceTier === 'flex' && request.api !== 'anthropic';
    for (const meter of only ? [this.estimated[only]] : Object.values(this.estimated))
      meter.addCall(request.role, tokens, cost && flex ? cost * FLEX_FACTOR : cost);
    return notStored(request.role);
  }
}
