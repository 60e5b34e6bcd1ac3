import { remember } from '../core/remember.js';
import type { Store } from '../store/store.js';
import { ModelClient } from './client.js';
import type { ConnectionParts } from './connection.js';
import type { Endpoint } from './endpoint.js';
import { preloadPrices } from './prices.js';
import type { ModelRequest } from './request.js';
import { Throttle } from './throttle.js';

/** Enough for both sides of a usual suite to go out in one round. */
const DEFAULT_CONCURRENCY = 128;

/** A client for each model, and a throttle for each address. Only a run that really calls a model loads this. */
export class Clients {
  private readonly clients = new Map<Endpoint, Map<string, ModelClient>>();
  private readonly throttles = new Map<string, Throttle>();

  constructor(
    private readonly parts: Omit<ConnectionParts, 'endpoint' | 'throttle'>,
    private readonly store: Store,
    private readonly concurrency = DEFAULT_CONCURRENCY,
  ) {
    preloadPrices();
  }

  for({ role, model }: ModelRequest, endpoint: Endpoint): ModelClient {
    const throttle = remember(this.throttles, endpoint.url, () => new Throttle(this.concurrency));
    const clients = remember(this.clients, endpoint, () => new Map<string, ModelClient>());
    return remember(
      clients,
      `${role} ${model}`,
      () => new ModelClient({ ...this.parts, endpoint, throttle }, this.store),
    );
  }

  notes(): string[] {
    return [...this.clients.values()]
      .flatMap((clients) => [...clients])
      .flatMap(([name, client]) => {
        const refusals = client.refusals();
        return refusals.length > 0 ? `The ${name} refuses ${refusals.join('; and ')}.` : [];
      });
  }
}
