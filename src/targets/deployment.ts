import { RunError } from '../core/errors.js';
import type { Failure } from '../core/outcome.js';
import { type Env, secretMasker } from '../core/secrets.js';
import { clip } from '../core/text.js';
import { causeOf, LARGEST_REPLY_MB, openFetch, ReplyTooLarge } from '../http/fetch.js';
import { isTransient, retryAfterMs, withRetries } from '../http/retry.js';

export interface Received {
  text: string;
  type: string;
  ms: number;
}

interface Attempt {
  result: Received | Failure;
  retry?: boolean | number;
  silent?: boolean;
}

const ATTEMPTS = 3;
const LONGEST_WAIT_MS = 120_000;
/** After this many cases in a row get no response, the rest fail at once. */
const MOST_SILENCES = 8;
/** The application's own answers to a case. Any other status comes from a gateway, a login or a wrong address. */
const APPLICATION_STATUSES = [400, 422, 500];
const LONGEST_EXCERPT = 200;

/** Messages name the variable and never its value, since a preview's address is often a secret. */
function endpointOf(variable: string, env: Env, type: string): { url: URL; headers: Headers } {
  const address = env[variable]?.trim();
  if (!address) throw new RunError(`${variable} is not set. Set it to the address of the deployment.`);
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new RunError(`${variable} does not hold an address. Set it to one that starts with https:// or http://.`);
  }
  const url = new URL(address);
  const headers = new Headers({ 'content-type': type });
  try {
    if (url.username || url.password) {
      const credentials = decodeURIComponent(`${url.username}:${url.password}`);
      headers.set('authorization', `Basic ${Buffer.from(credentials).toString('base64')}`);
      Object.assign(url, { username: '', password: '' });
    }
    for (const line of env[`${variable}_HEADERS`]?.split('\n').filter((line) => line.trim()) ?? []) {
      const [, name = '', value = ''] = /^([^:]*):(.*)/s.exec(line) ?? [];
      headers.set(name.trim(), value);
    }
  } catch {
    const fix = `Write one "Name: value" a line in ${variable}_HEADERS.`;
    throw new RunError(`The headers for ${variable} cannot be sent. ${fix}`);
  }
  return { url, headers };
}

/** An application at the address that a variable holds. */
export class Deployment {
  readonly name: string;
  readonly mask;
  private readonly maskOutput;
  private readonly endpoint;
  private readonly fetch;
  /** Node loads its HTTP client on the first request, which is no part of a case's latency. */
  private readonly warm: Promise<unknown>;
  private silences = 0;

  /** Throws when the variable holds no address. `type` is that of the bodies that will be sent. */
  constructor(
    variable: string,
    env: Env,
    type: string,
    private readonly timeoutMs: number,
  ) {
    this.name = `The deployment at ${variable}`;
    this.endpoint = endpointOf(variable, env, type);
    this.mask = secretMasker(env, 'message');
    this.maskOutput = secretMasker(env, 'output');
    this.fetch = openFetch(env, timeoutMs);
    this.warm = this.fetch('data:,').catch(() => {});
  }

  async post(body: string): Promise<Received | Failure> {
    if (this.silences >= MOST_SILENCES) {
      return {
        failure: 'error',
        message: `${this.name} left ${MOST_SILENCES} cases in a row unanswered. Check that it is up.`,
      };
    }
    const policy = { attempts: ATTEMPTS, retry: ({ retry = false }: Attempt) => retry, longestWaitMs: LONGEST_WAIT_MS };
    const { result, silent } = await withRetries(() => this.attempt(body), policy);
    this.silences = silent ? this.silences + 1 : 0;
    return result;
  }

  /** The start of a body, fit for a message. */
  excerpt(text: string): string {
    return clip(this.mask(text).replace(/\s+/g, ' ').trim(), LONGEST_EXCERPT);
  }

  private async attempt(body: string): Promise<Attempt> {
    const failure = (what: string, failure: Failure['failure'] = 'error'): Failure => ({
      failure,
      message: `${this.name} ${what}`,
    });
    const { url, headers } = this.endpoint;
    await this.warm;
    const started = performance.now();
    const signal = AbortSignal.timeout(this.timeoutMs);
    try {
      // A redirect could carry the headers elsewhere, or end at a login page that would pass for an output.
      const response = await this.fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal });
      const text = await response.text();
      const { ok, status } = response;
      const type = response.headers.get('content-type') ?? '';
      if (ok && type.includes('text/html') && /^\s*<(!doctype|html)/i.test(text)) {
        return { result: failure('answered with a web page. Check its address, and whether it needs a login.') };
      }
      if (ok) return { result: { text: this.maskOutput(text), type, ms: performance.now() - started } };

      const said = this.excerpt(text);
      const misread =
        status === 400 || status === 422 ? 'If it takes another body, give the target a "request".' : 'Check its logs.';
      const advice = status < 400 ? 'Redirects are not followed: use the final address.' : misread;
      const kind = APPLICATION_STATUSES.includes(status) ? 'crashed' : 'error';
      const result = failure(`answered HTTP ${status}${said && `: ${said}`}. ${advice}`, kind);
      return { result, retry: isTransient(status) && (retryAfterMs(response.headers) ?? true) };
    } catch (error) {
      if (error instanceof ReplyTooLarge)
        return { result: failure(`sent over ${LARGEST_REPLY_MB} MB. Shorten its outputs.`) };
      if (signal.aborted) {
        const what = `timed out after ${this.timeoutMs / 1000} s. Raise "timeout" if it needs longer.`;
        return { result: failure(what, 'crashed'), silent: true };
      }
      // Anything but a bare code may hold the address.
      const code = /^\w+$/.exec(causeOf(error))?.[0] ?? 'the connection failed';
      return { result: failure(`could not be reached (${code}). Check that it is up.`), retry: true, silent: true };
    }
  }
}
