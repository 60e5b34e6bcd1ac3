import { digest } from '../core/hash.js';
import { type Draw, type Failure, failed, type Outcome } from '../core/outcome.js';
import { InFlight, Memo, remember } from '../core/remember.js';
import type { Env } from '../core/secrets.js';
import type { Usage } from '../model/report.js';
import type { Store } from '../store/store.js';
import { Account, type Settle } from './account.js';
import { lastAnswerCost } from './answer-costs.js';
import { Budget } from './budget.js';
import type { Clients } from './clients.js';
import { type Endpoint, endpointFor } from './endpoint.js';
import { Meter } from './meter.js';
import { costOf, FLEX_FACTOR } from './prices.js';
import type { Ask, ModelRequest, Role } from './request.js';
import { estimateTokens } from './tokens.js';

export interface LlmOptions {
  env: Env;
  store: Store;
  /** The most requests in flight at one endpoint. */
  concurrency?: number;
  /** Dollars. */
  budget?: number;
  dryRun?: boolean;
  /** Stored results are being replaced, so a gateway's cached ones will not do either. */
  fresh?: boolean;
  /** For a judge that names no tier itself. A target is never moved to it, since its latency is under test. */
  serviceTier?: 'flex';
  noKeyAdvice?: string;
  /** Counts the model requests, and the answers of programs and URLs, that the store did not hold. */
  onProgress?: (done: number, total: number) => void;
}

export interface Llm {
  /** The epoch of whatever this run makes. */
  readonly epoch: string;
  /** Holds the parts that this run's requests share, so that each is built and hashed once. */
  readonly memo: Memo;
  /** Answers from the store, or else calls the model and stores what `read` makes of its reply. */
  ask<T>(request: Ask<T>, draw: Draw): Promise<Outcome<T>>;
  /**
   * For a target that pays for its own model calls: waits until the budget allows between one and `wanted` answers,
   * and gives a `Settle` for each. A dry run counts all that are wanted, and gives `not_stored`.
   * `target` names the application, alike on base and head and from one commit to the next.
   */
  reserve(target: string, wanted: number): Promise<Settle[] | Failure>;
  /** Where the model requests that such a target is seen to make are charged. */
  account(target: string): Account;
  usage(): Usage;
  /** In a dry run, what the requests that the store lacks would use. */
  estimate(): Usage;
  /** In a dry run: retries may bring the cost to this many times that of the first trials. */
  allowForRetries(times: number): void;
  notes(): string[];
}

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

export function openLlm(options: LlmOptions): Llm {
  const { env, store, dryRun, fresh, noKeyAdvice, onProgress } = options;
  const endpoints = new Map<string, Endpoint | Failure>();
  const used = new Meter();
  const estimated = { shortest: new Meter(), longest: new Meter() };
  const budget = options.budget === undefined ? undefined : new Budget(options.budget);
  const accounts = new Map<string, Account>();
  const account = (target: string): Account =>
    remember(accounts, target, () => new Account(target, store, used, budget));
  // A failure stays, so that whoever asks again in this run is told the same and pays nothing.
  const inFlight = new InFlight<Outcome<unknown>>(failed);
  /** The models that the store has answered for. */
  const proven = new Set<string>();
  const progress = { done: 0, total: 0 };
  let mostTimes: number | undefined;
  let opening: Promise<Clients> | undefined;
  let clients: Clients | undefined;

  async function call<T>(key: string, request: Ask<T>, endpoint: Endpoint, draw: Draw): Promise<Outcome<T>> {
    onProgress?.(progress.done, ++progress.total);
    opening ??= import('./clients.js').then(
      ({ Clients }) => new Clients({ env, meter: used, budget }, store, options.concurrency),
    );
    clients = await opening;
    const result = await clients.for(request, endpoint).ask(request, {
      key: fresh ? key + store.epoch : key,
      repeat: fresh || draw.sample !== '',
      proven: proven.has(request.role + request.model),
    });
    const outcome = 'value' in result ? store.put(key, result.value) : result;
    onProgress?.(++progress.done, progress.total);
    return outcome;
  }

  async function pretend(request: ModelRequest, endpoint: Endpoint, { only }: Draw): Promise<Failure> {
    const tokens = estimateTokens(request);
    const cost = await costOf(tokens, request, endpoint.url);
    const flex = request.serviceTier === 'flex' && request.api !== 'anthropic';
    for (const meter of only ? [estimated[only]] : Object.values(estimated))
      meter.addCall(request.role, tokens, cost && flex ? cost * FLEX_FACTOR : cost);
    return notStored(request.role);
  }

  return {
    epoch: store.epoch,
    memo: new Memo(),
    async ask<T>(request: Ask<T>, draw: Draw): Promise<Outcome<T>> {
      const { role, api = 'chat', endpoint: name = '' } = request;
      const endpoint = remember(endpoints, `${role} ${api} ${name}`, () => endpointFor(request, env, noKeyAdvice));
      if ('failure' in endpoint) return draw.storedOnly ? notStored(role) : endpoint;
      const key = storeKey(request, endpoint.url, draw);
      const stored = store.get(key, request.shape);
      if (stored) {
        proven.add(role + request.model);
        return stored;
      }
      if (draw.storedOnly) return notStored(role);
      if (endpoint.lacksKey && !dryRun) return endpoint.noKey;

      const tiered = {
        ...request,
        serviceTier: request.serviceTier ?? (role === 'judge' ? options.serviceTier : undefined),
      };
      const start = (): Promise<Outcome<T>> =>
        dryRun ? pretend(tiered, endpoint, draw) : call(key, tiered, endpoint, draw);
      return inFlight.share(key, start) as Promise<Outcome<T>>;
    },
    async reserve(target, wanted) {
      if (dryRun) {
        const each = lastAnswerCost(store, target);
        for (const meter of Object.values(estimated))
          meter.addAnswers(wanted, each === undefined ? null : each * wanted);
        return notStored('target');
      }
      const grants = await account(target).reserveAnswers(wanted);
      if ('failure' in grants) return grants;
      progress.total += grants.length;
      onProgress?.(progress.done, progress.total);
      return grants.map((settle) => (costUsd, wasReplayed) => {
        settle(costUsd, wasReplayed);
        onProgress?.(++progress.done, progress.total);
      });
    },
    account,
    usage: () => used.read(),
    estimate() {
      const usage = estimated.shortest.read();
      const { calls, cost_usd } = estimated.longest.read();
      if (calls > usage.calls || cost_usd !== usage.cost_usd) usage.longest = { calls, cost_usd };
      if (mostTimes) usage.most = { calls: mostTimes * calls, cost_usd: cost_usd && mostTimes * cost_usd };
      return usage;
    },
    allowForRetries(times) {
      mostTimes = times;
    },
    notes: () => [clients, ...accounts.values()].flatMap((part) => part?.notes() ?? []),
  };
}
