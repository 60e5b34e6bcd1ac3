import { arrayBuffer, json, text } from 'node:stream/consumers';
import { ReadableStream } from 'node:stream/web';
import { messageOf } from '../core/errors.js';
import { remember } from '../core/remember.js';
import type { Env } from '../core/secrets.js';

/** Far above any model's reply, logprobs included, and small enough for many at once to fit in memory. */
export const LARGEST_REPLY_MB = 32;
const LARGEST_REPLY = LARGEST_REPLY_MB * 2 ** 20;
/** Node's own fetch waits no longer than this for an answer. */
const BUILT_IN_TIMEOUT_MS = 300_000;
const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

export class ReplyTooLarge extends Error {
  constructor() {
    super(`the reply is over ${LARGEST_REPLY_MB} MB`);
  }
}

/** The first cause of a failed request: its code, such as ECONNREFUSED, or else its message. */
export function causeOf(error: unknown): string {
  if (error instanceof Error && error.cause) return causeOf(error.cause);
  const { code } = (error ?? {}) as NodeJS.ErrnoException;
  // A proxy's refusal has this code, and only its message says so.
  return typeof code === 'string' && code !== 'UND_ERR_ABORTED' ? code : messageOf(error);
}

function proxyFor({ protocol, hostname }: URL, env: Env): string {
  if (protocol === 'http:' && LOOPBACK.test(hostname)) return '';
  const variable = protocol === 'https:' ? 'https_proxy' : 'http_proxy';
  const proxy = env[variable]?.trim() || env[variable.toUpperCase()]?.trim() || '';
  return proxy && !proxy.includes('://') ? `http://${proxy}` : proxy;
}

async function undiciFetch(proxy: string, env: Env): Promise<typeof fetch> {
  // Once bundled, a CommonJS package has only a default export.
  const undici = (await import('undici')).default as unknown as typeof import('undici');
  const options = { headersTimeout: 0, bodyTimeout: 0 };
  const noProxy = env.no_proxy ?? env.NO_PROXY ?? '';
  const dispatcher = proxy
    ? new undici.EnvHttpProxyAgent({ ...options, httpProxy: proxy, httpsProxy: proxy, noProxy })
    : new undici.Agent(options);
  return ((url: string, init: object) => undici.fetch(url, { ...init, dispatcher })) as unknown as typeof fetch;
}

async function* counted(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > LARGEST_REPLY) throw new ReplyTooLarge();
    yield chunk;
  }
}

function limited(response: Response): Response {
  const { body } = response;
  if (!body) return response;
  // A second Response around a second stream would slow every model call, so only the readers are replaced.
  let stream: unknown;
  return Object.defineProperties(response, {
    body: { get: () => (stream ??= ReadableStream.from(counted(body))) },
    text: { value: () => text(counted(body)) },
    json: { value: () => json(counted(body)) },
    arrayBuffer: { value: () => arrayBuffer(counted(body)) },
  });
}

/** A `fetch` that goes through the proxy that `env` names. The caller's signal ends a request, as late as `timeoutMs`. */
export function proxiedFetch(env: Env, timeoutMs: number): typeof fetch {
  const fetches = new Map<string, Promise<typeof fetch>>();
  return async (url, init) => {
    const proxy = proxyFor(new URL(url instanceof Request ? url.url : url), env);
    const builtIn = !proxy && timeoutMs < BUILT_IN_TIMEOUT_MS;
    const send = builtIn ? fetch : await remember(fetches, proxy, () => undiciFetch(proxy, env));
    return send(url, init);
  };
}

/** A `proxiedFetch` that throws `ReplyTooLarge` when its body is read, rather than take in too much. */
export function openFetch(env: Env, timeoutMs = 0): typeof fetch {
  const send = proxiedFetch(env, timeoutMs);
  return async (url, init) => limited(await send(url, init));
}
