// Makes an application's call at its real address, and waits out the provider's failures.
import { setTimeout as sleep } from 'node:timers/promises';
import { remember } from '../core/remember.js';
import type { Env } from '../core/secrets.js';
import { type Fields, valueAt } from '../core/values.js';
import { causeOf, proxiedFetch } from '../http/fetch.js';
import { backoffMs, isTransient, retryAfterMs } from '../http/retry.js';
import { BAD_KEY, SPENT } from '../llm/call-error.js';
import { readError } from '../llm/protocols/protocol.js';
import { eventsIn, hasClosed } from './reading.js';
import type { Outage, Reply } from './reply.js';
import { HOP_HEADERS, type SeenRequest } from './request.js';

/** Ten attempts outlast a limit that is counted by the minute. */
const ATTEMPTS = { throttled: 10, failing: 5 };
const LONGEST_RETRY_AFTER_MS = 300_000;
/** This many calls in a row that fail every attempt show that the provider is down. Later calls get one attempt. */
const FAILURES_TO_GIVE_UP = 5;
/** Node's codes for a TLS handshake that failed. The application may trust, or hold, a certificate that we do not. */
const TLS_FAILURE = /CERT|^ERR_(SSL|TLS)_|^UNABLE_TO_/;
/** The provider's own failures, as it names them inside a reply that began with 200. */
const FAILURE_TYPES = ['api_error', 'overloaded_error', 'rate_limit_error', 'rate_limit_exceeded', 'server_error'];

interface Provider {
  answers: number;
  failuresInARow: number;
  /** It asked that nothing be sent before this moment. */
  resumesAt: number;
}

/** An attempt that the provider failed, with what the application is given if no later one does better. */
interface Failed {
  outage: Outage;
  attempts: number;
  status: number;
  headers: Headers;
  text: string;
}

function outageAt({ url }: SeenRequest, what: string, remedy: string): Outage {
  return { failure: 'error', message: `The application's model provider, ${url.host}, ${what}. ${remedy}` };
}

function lostConnection(request: SeenRequest, cause: string): Outage {
  const remedy = 'Run again when it is back. If it is up, check the address, HTTPS_PROXY and NO_PROXY.';
  return outageAt(request, `could not be reached (${cause})`, remedy);
}

/** Undefined for a status that is the application's to handle. */
function failureIn(request: SeenRequest, { status, headers }: Response, text: string): Failed | undefined {
  const [body] = eventsIn(text);
  const { code, type, message } = readError(body);
  // Anthropic gives spent credit, and xAI a wrong key, the status of a bad request.
  const signs = `${code} ${type} ${status === 400 ? message : ''}`;
  const failed = (what: string, remedy: string, attempts = 1): Failed => {
    return { outage: outageAt(request, `${what} (HTTP ${status})`, remedy), attempts, status, headers, text };
  };
  if (status === 402 || SPENT.test(signs)) {
    return failed('says that the quota or credit is spent', 'Add credit, then run again.');
  }
  // Gemini refuses a key with 400, and OpenRouter's moderation refuses a prompt with 403.
  const refusesKey =
    status === 401 || BAD_KEY.test(signs) || valueAt(body, ['error', 'details', 0, 'reason']) === 'API_KEY_INVALID';
  if (refusesKey || (status === 403 && !valueAt(body, ['error', 'metadata', 'flagged_input']))) {
    const [variable] = request.credentials;
    const remedy = variable ? `Set ${variable} to a valid key.` : 'Check which variable the application reads it from.';
    return failed('refused its key', remedy);
  }
  if (status !== 408 && status !== 429 && status < 500) return undefined;
  const mayPass = isTransient(status) && headers.get('x-should-retry') !== 'false';
  const attempts = mayPass ? ATTEMPTS[status === 429 ? 'throttled' : 'failing'] : 1;
  return status === 429
    ? failed(
        'keeps refusing calls over its rate limit',
        "Run again later, or lower the target's concurrency.",
        attempts,
      )
    : failed('keeps failing', 'Run again when the service is back.', attempts);
}

function reportsFailure(event: Fields): boolean {
  const error = event.error ?? valueAt(event, ['response', 'error']) ?? valueAt(event, ['choices', 0, 'error']);
  const { code, type } = readError(error ?? (event.type === 'error' ? event : {}));
  return isTransient(Number(code)) || FAILURE_TYPES.includes(code) || FAILURE_TYPES.includes(type);
}

function passedHeaders(headers: Headers): Record<string, string> {
  return Object.fromEntries([...headers].filter(([name]) => !HOP_HEADERS.test(name)));
}

export class Upstream {
  private readonly fetch;
  private readonly providers = new Map<string, Provider>();
  private loaded?: Promise<unknown>;

  /** `env` names the proxy. How long a call may take is for the application to say. */
  constructor(env: Env) {
    this.fetch = proxiedFetch(env, Number.POSITIVE_INFINITY);
  }

  /** Fills `reply` in as it arrives, but for its ending, which is returned. Never rejects. */
  async send(request: SeenRequest, reply: Reply): Promise<Reply['ending']> {
    const { signal } = reply.abandoned;
    const provider = remember(this.providers, request.url.origin + request.model, () => ({
      answers: 0,
      failuresInARow: 0,
      resumesAt: 0,
    }));
    // Loading the HTTP client must not count in the first reply's time.
    this.loaded ??= this.fetch('data:,').catch(() => {});
    await this.loaded;
    for (let attempts = 1; !signal.aborted; attempts++) {
      const { answers } = provider;
      const failed = await this.attempt(request, reply);
      if (typeof failed === 'string') {
        if (reply.head) Object.assign(provider, { answers: provider.answers + 1, failuresInARow: 0 });
        return failed;
      }
      const asked = retryAfterMs(failed.headers, failed.text) ?? 0;
      const isDown = provider.failuresInARow >= FAILURES_TO_GIVE_UP || asked > LONGEST_RETRY_AFTER_MS;
      if (attempts >= failed.attempts || isDown) {
        provider.failuresInARow++;
        reply.outage = failed.outage;
        const headers = { ...passedHeaders(failed.headers), 'x-should-retry': 'false' };
        reply.head = { status: failed.status, headers, ms: 0 };
        reply.chunks.push({ bytes: Buffer.from(failed.text), ms: 0 });
        return 'whole';
      }
      provider.resumesAt = Math.max(provider.resumesAt, Date.now() + asked);
      const wait = Math.max(provider.resumesAt - Date.now(), 0) + backoffMs(attempts);
      // If the application gives up during the wait, this is why.
      reply.outage = { ...failed.outage, retryAt: Date.now() + wait };
      await sleep(wait, undefined, { signal }).catch(() => {});
      // A rate limit that lets other calls through will let this one through in its turn.
      if (failed.status === 429 && provider.answers > answers) attempts = Math.min(attempts, ATTEMPTS.failing);
    }
    return 'broken';
  }

  private async attempt(request: SeenRequest, reply: Reply): Promise<Failed | NonNullable<Reply['ending']>> {
    const { signal } = reply.abandoned;
    const started = performance.now();
    const elapsed = (): number => Math.round(performance.now() - started);
    const { url, headers, bytes: body } = request;
    try {
      const response = await this.fetch(url.href, { method: 'POST', headers, body, signal, redirect: 'manual' });
      const { status } = response;
      const text = status >= 300 ? await response.text() : undefined;
      // Clients differ in whether they follow a redirect, and in what they send on.
      if (status >= 300 && status < 400) return 'declined';
      const failed = text !== undefined && failureIn(request, response, text);
      if (failed) return failed;
      reply.outage = undefined;
      reply.head = { status, headers: passedHeaders(response.headers), ms: elapsed() };
      reply.changed();
      for await (const chunk of text === undefined ? ((response.body ?? []) as AsyncIterable<Uint8Array>) : [text]) {
        reply.chunks.push({ bytes: Buffer.from(chunk), ms: elapsed() });
        reply.changed();
      }
    } catch (error) {
      if (signal.aborted) return hasClosed(reply.body.toString()) ? 'whole' : 'broken';
      const outage = lostConnection(request, causeOf(error));
      if (reply.head) {
        reply.outage = { ...outage, retryAt: Date.now() };
        return 'broken';
      }
      if (TLS_FAILURE.test(causeOf(error))) return 'declined';
      return { outage, attempts: ATTEMPTS.failing, status: 502, headers: new Headers(), text: outage.message };
    }
    if (reply.head.status < 300 && eventsIn(reply.body.toString()).some(reportsFailure)) {
      reply.outage = { ...outageAt(request, 'failed while it answered', 'Run again.'), retryAt: Date.now() };
    }
    return 'whole';
  }
}
