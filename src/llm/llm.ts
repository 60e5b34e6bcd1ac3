import { digest } from '../core/hash.js';
import type { Draw, Failure, Outcome } from '../core/outcome.js';
import type { Usage } from '../model/report.js';
import type { Store } from '../store/store.js';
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

export interface Llm {
  /** The epoch of whatever this run makes. */
  readonly epoch: string;
  /** Answers from the store, or else calls the model and stores what `read` makes of its reply. */
  ask<T>(request: Ask<T>, draw: Draw): Promise<Outcome<T>>;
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
  const pending = new Map<string, Promise<Outcome<unknown>>>();
  const progress = { done: 0, total: 0 };
  let opening: Promise<Switchboard> | undefined;
  let switchboard: Switchboard | undefined;

  async function call<T>(key: string, request: Ask<T>, endpoint: Endpoint): Promise<Outcome<T>> {
    onProgress?.(progress.done, ++progress.total);
    opening ??= import('./switchboard.js').then(({ Switchboard }) => new Switchboard(options, used));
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
    estimated.add(tokens, await costOf(tokens, [request.model], endpoint.url, request.price));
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
    usage: () => used.read(),
    estimate: () => estimated.read(),
    notes: () => switchboard?.notes() ?? [],
  };
}
