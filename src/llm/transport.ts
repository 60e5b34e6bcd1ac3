import { LONGEST_TIMER_MS } from '../core/duration.js';
import { parseJson } from '../core/json.js';
import { remember } from '../core/remember.js';
import { type Env, secretMasker } from '../core/secrets.js';
import { openFetch } from '../http/fetch.js';
import type { Endpoint } from './endpoint.js';
import { preloadPrices } from './prices.js';
import { StatusError } from './protocols/vendors.js';

/** What a server sent back, or else what was thrown before all of that had come. */
export type Exchange = Pick<StatusError, 'status' | 'headers' | 'body'> | { thrown: unknown; timedOut: boolean };

type Send = (body: object, signal: AbortSignal) => Promise<Exchange>;

/** Gives the way to make one attempt that may last this long. An attempt never throws and never retries. */
export function openTransport(endpoint: Endpoint, env: Env): (timeoutMs: number) => Promise<Send> {
  const { protocol, url: baseURL, query: defaultQuery } = endpoint;
  const mask = secretMasker(endpoint.sent, 'output');
  // These replace the SDK's headers whole, since it adds the process's own variables for any server.
  const headers = {
    accept: 'application/json',
    'content-type': 'application/json',
    'user-agent': 'rubric-gate',
    // The store already reuses what may be reused, so a request that is sent wants a fresh reply from a gateway.
    'cache-control': 'no-cache',
    ...endpoint.headers,
  };

  const senders = new Map<number, Promise<Send>>();
  return (timeoutMs) =>
    remember(senders, timeoutMs, async (): Promise<Send> => {
      preloadPrices();
      const fetch = openFetch(env, timeoutMs);
      const sdk = await protocol.vendor.openSdk({
        baseURL,
        defaultQuery,
        apiKey: 'replaced',
        maxRetries: 0,
        // The throttle decides when a request has waited too long, so the SDK's own timer must never fire.
        timeout: LONGEST_TIMER_MS,
        logLevel: 'off',
        fetch: (url, init) => fetch(url, { ...init, headers, redirect: 'manual' }),
      });
      return async (body, signal) => {
        try {
          const response = await sdk.post(protocol.path, { body, signal }).asResponse();
          const text = mask(await response.text());
          return { status: response.status, headers: response.headers, body: parseJson(text) ?? text };
        } catch (thrown) {
          return thrown instanceof StatusError && !signal.aborted ? thrown : { thrown, timedOut: signal.aborted };
        }
      };
    });
}
