import { digest } from '../core/hash.js';
import type { Draw, Failure, Outcome } from '../core/outcome.js';
import { remember } from '../core/remember.js';
import type { Usage } from '../model/report.js';
import type { Store } from '../store/store.js';
import { AnswerCosts, lastAnswerCost } from './answer-costs.js';
import { Budget } from './budget.js';
import { type Endpoint, type Env, endpointFor, noKey } from './endpoint.js';
import { Meter } from './meter.js';
import { costOf } from './prices.js';
import type { Ask, Role } from './request.js';
import type { Switchboard } from './switchboard.js';
import { estimateTokens } from './tokens.js';

export interface LlmOptions {
  env: Env;
  store: Store;
  /** The most requests in flight at one endpoint. */
  concurrency?: number;
  /** Dollars. */
  budget?: number;
  dryRun?: boolean;
  noKeyAdvice?: string;
  /** Counts the requests that the store could not answer. */
  onProgress?: (done: number, total: number) => void;
}

/** Records one answer of a target, with the cost that it reported if it did. Call it once, for a failure too. */
export type Settle = (costUsd?: number) => void;

export interface Llm {
  /** The epoch of whatever this run makes. */
  readonly epoch: string;
  /** Answers from the store, or else calls the model and stores what `read` makes of its reply. */
  ask<T>(request: Ask<T>, draw: Draw): Promise<Outcome<T>>;
  /**
   * For a target that pays for its own model calls: waits until the budget allows between one and `wanted` answers,
   * and gives a `Settle` for each. A dry run counts all that are wanted, and gives `not_stored`.
   * `target` names the application, alike on base and head and from one commit to the next.
   */
  reserve(target: string, wanted: number): Promise<Settle[] | Failure>;
  usage(): Usage;
  /** In a dry run, what the requests that the store lacks would use. */
  estimate(): Usage;
  notes(): string[];
}

function notStored(role: Role): Failure {
  return { failure: 'not_stored', message: `The ${role} was not called, and the store does not hold its answer.` };
}

export function openLlm(options: LlmOptions): Llm {
  const { env, store, dryRun, noKeyAdvice, onProgress } = options;
  const endpoints = { judge: endpointFor('judge', env), target: endpointFor('target', env) };
  const [used, estimated] = [new Meter(), new Meter()];
  const budget = options.budget === undefined ? undefined : new Budget(options.budget);
  const answerCosts = new Map<string, AnswerCosts>();
  const pending = new Map<string, Promise<Outcome<unknown>>>();
  const progress = { done: 0, total: 0 };
  let opening: Promise<Switchboard> | undefined;
  let switchboard: Switchboard | undefined;

  async function call<T>(key: string, request: Ask<T>, endpoint: Endpoint): Promise<Outcome<T>> {
    onProgress?.(progress.done, ++progress.total);
    opening ??= import('./switchboard.js').then(({ Switchboard }) => new Switchboard(options, used, budget));
    switchboard = await opening;
    const result = await switchboard.channelFor(request, endpoint).call(request);
    const outcome = 'value' in result ? store.put(key, result.value) : result;
    // A failure stays, so that whoever asks again in this run is told the same and pays nothing.
    if ('value' in result) pending.delete(key);
    onProgress?.(++progress.done, progress.total);
    return outcome;
  }

  async function pretend<T>(request: Ask<T>, endpoint: Endpoint): Promise<Failure> {
    const tokens = estimateTokens(request);
    estimated.addCall(request.role, tokens, await costOf(tokens, [request.model], endpoint.url, request.price));
    return notStored(request.role);
  }

  return {
    epoch: store.epoch,
    async ask<T>(request: Ask<T>, draw: Draw): Promise<Outcome<T>> {
      const { role, model, identity } = request;
      const endpoint = endpoints[role];
      if ('failure' in endpoint) return draw.storedOnly ? notStored(role) : endpoint;
      const key = digest(role, endpoint.url, model, identity ?? [request.messages, request.params], draw.sample);
      const stored = store.get(key, request.shape);
      if (stored) return stored;
      if (draw.storedOnly) return notStored(role);
      if (endpoint.lacksKey && !dryRun) return noKey(role, noKeyAdvice);

      if (!pending.has(key)) pending.set(key, dryRun ? pretend(request, endpoint) : call(key, request, endpoint));
      return pending.get(key) as Promise<Outcome<T>>;
    },
    async reserve(target, wanted) {
      if (dryRun) {
        const each = lastAnswerCost(store, target);
        estimated.addAnswers(wanted, each === undefined ? null : each * wanted);
        return notStored('target');
      }
      const holds = budget ? await budget.reserve(target, 0, wanted) : Array.from({ length: wanted }, () => undefined);
      if ('failure' in holds) return holds;
      const costs = remember(answerCosts, target, () => new AnswerCosts(store, target));
      costs.expect(holds.length);
      return holds.map((release) => (costUsd) => {
        used.addAnswers(1, costUsd ?? null);
        costs.add(costUsd);
        release?.(costUsd ?? 0);
      });
    },
    usage: () => used.read(),
    estimate: () => estimated.read(),
    notes: () => switchboard?.notes() ?? [],
  };
}
