import { setTimeout as sleep } from 'node:timers/promises';
import { millisecondsOf } from '../core/duration.js';

const FIRST_WAIT_MS = 250;
const LONGEST_BACKOFF_MS = 30_000;

/** Doubles with each attempt. The jitter keeps requests that failed together from returning together. */
export function backoffMs(attempts: number): number {
  return Math.min(LONGEST_BACKOFF_MS, FIRST_WAIT_MS * 2 ** (attempts - 1)) * (1 + Math.random() / 4);
}

/** Whether the same request may succeed later. */
export function isTransient(status: number): boolean {
  return status === 408 || status === 429 || (status >= 500 && status !== 501);
}

/** How long a server asks us to wait, in any of the ways in which servers say it. Never negative. */
export function retryAfterMs(headers: Pick<Headers, 'get'>, body = ''): number | undefined {
  const header = (name: string): string => headers.get(name)?.trim() ?? '';
  const duration = (text = ''): number => (/^[\d.][\d.hms]*$/.test(text) ? millisecondsOf(text) : Number.NaN);
  const spent = ['-requests', '-tokens', ''].find((limit) => header(`x-ratelimit-remaining${limit}`) === '0');
  const reset = spent === undefined ? '' : header(`x-ratelimit-reset${spent}`);
  const wait = [
    Number.parseFloat(header('retry-after-ms')),
    duration(header('retry-after')),
    /[a-z]/i.test(header('retry-after')) ? Date.parse(header('retry-after')) - Date.now() : Number.NaN,
    duration(/(?:retryDelay": ?"|(?:try again|retry) in )([\d.]+[hms][\d.hms]*)/i.exec(body)?.[1]),
    // GitHub gives the moment in seconds since 1970, and OpenRouter in milliseconds. OpenAI gives a duration.
    /^\d{10}(\d{3})?$/.test(reset) ? Number(reset.padEnd(13, '0')) - Date.now() : duration(reset),
  ].find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

export interface RetryPolicy<T> {
  attempts: number | ((result: T) => number);
  /** False for a result that is final. Otherwise the wait that the server asked for, or true to back off. */
  retry(result: T): boolean | number;
  /** Gives up rather than wait longer than this in all. */
  longestWaitMs?: number;
}

/** Repeats `attempt` until its result is final or the policy's limits are reached, and returns the last result. */
export async function withRetries<T>(attempt: () => Promise<T>, policy: RetryPolicy<T>): Promise<T> {
  const { attempts, retry, longestWaitMs = Number.POSITIVE_INFINITY } = policy;
  for (let made = 1, waited = 0; ; made++) {
    const result = await attempt();
    const asked = retry(result);
    if (asked === false || made >= (typeof attempts === 'number' ? attempts : attempts(result))) return result;
    const wait = Math.max(asked === true ? 0 : asked, backoffMs(made));
    waited += wait;
    if (waited > longestWaitMs) return result;
    await sleep(wait);
  }
}
