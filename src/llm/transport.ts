import { LONGEST_TIMER_MS } from '../core/duration.js';
import { parseJson } from '../core/json.js';
import { remember } from '../core/remember.js';
import { type Env, secretMasker } from '../core/secrets.js';
import { causeOf, openFetch, ReplyTooLarge } from '../http/fetch.js';
import type { Endpoint } from './endpoint.js';
import { type Sdk, StatusError } from './protocols/vendors.js';

export type Exchange =
  | { kind: 'response'; status: number; headers: Headers; body: unknown }
  | { kind: 'timeout' }
  | { kind: 'too_large' }
  | { kind: 'unreachable'; cause: string };

export type Send = (body: object, signal: AbortSignal) => Promise<Exchange>;

function isTooLarge(error: unknown): boolean {
  return error instanceof ReplyTooLarge || (error instanceof Error && isTooLarge(error.cause));
}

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

  async function send(sdk: Sdk, body: object, signal: AbortSignal): Promise<Exchange> {
    try {
      const response = await sdk.post(protocol.path, { body, signal }).asResponse();
      const text = mask(await response.text());
      return { kind: 'response', status: response.status, headers: response.headers, body: parseJson(text) ?? text };
    } catch (error) {
      if (signal.aborted) return { kind: 'timeout' };
      if (!(error instanceof StatusError)) {
        return isTooLarge(error) ? { kind: 'too_large' } : { kind: 'unreachable', cause: causeOf(error) };
      }
      return { kind: 'response', status: error.status, headers: error.headers, body: error.body };
    }
  }

  const senders = new Map<number, Promise<Send>>();
  return (timeoutMs) =>
    remember(senders, timeoutMs, async (): Promise<Send> => {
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
      return (body, signal) => send(sdk, body, signal);
    });
}
