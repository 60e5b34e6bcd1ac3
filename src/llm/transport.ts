import OpenAI from 'openai';
import { messageOf } from '../core/errors.js';
import type { Endpoint } from './endpoint.js';
import { redactKey } from './redact.js';

export type Exchange =
  | { kind: 'response'; status: number; headers: Headers; body: unknown }
  | { kind: 'timeout'; connecting: boolean }
  | { kind: 'unreachable'; cause: string };

export type Transport = (body: object, timeoutSeconds: number, signal: AbortSignal) => Promise<Exchange>;

/** Node's own fetch waits no longer than this for an answer, and ignores proxies. */
const BUILT_IN_PATIENCE_SECONDS = 300;
/** The throttle decides when a request has waited too long, so the SDK's own timer must never fire. */
const NEVER_MS = 2 ** 31 - 1;

class Client extends OpenAI {
  // The SDK keeps only `body.error`, which loses Gemini's arrays and vLLM's flat errors.
  protected override makeStatusError(
    status: number,
    body: object | undefined,
    text: string | undefined,
    headers: Headers,
  ): InstanceType<typeof OpenAI.APIError> {
    return new OpenAI.APIError(status, { body: body ?? text }, undefined, headers);
  }
}

async function patientFetch({ proxy }: Endpoint): Promise<typeof fetch> {
  const undici = await import('undici');
  const patience = { headersTimeout: 0, bodyTimeout: 0 };
  const dispatcher = proxy ? new undici.EnvHttpProxyAgent({ ...proxy, ...patience }) : new undici.Agent(patience);
  return ((url: string, init: object) => undici.fetch(url, { ...init, dispatcher })) as unknown as typeof fetch;
}

function rootCause(error: unknown): string {
  if (error instanceof Error && error.cause) return rootCause(error.cause);
  return (error as NodeJS.ErrnoException).code ?? messageOf(error);
}

function parseBody(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** One attempt at a Chat Completions call. It never throws and never retries. */
export function openTransport(endpoint: Endpoint): Transport {
  // These replace the SDK's headers whole, since it adds the process's OPENAI_… variables for any server.
  const headers = {
    accept: 'application/json',
    'content-type': 'application/json',
    'user-agent': 'rubric-gate',
    ...endpoint.headers,
  };
  const clientOver = (send: typeof fetch): Client =>
    new Client({
      baseURL: endpoint.url,
      defaultQuery: endpoint.query,
      apiKey: 'replaced',
      maxRetries: 0,
      timeout: NEVER_MS,
      logLevel: 'off',
      fetch: (url, init) => send(url, { ...init, headers, redirect: 'manual' }),
    });
  const plain = clientOver(fetch);
  let patient: Promise<Client> | undefined;

  return async (body, timeoutSeconds, signal) => {
    const started = performance.now();
    try {
      const needsPatient = endpoint.proxy !== undefined || timeoutSeconds >= BUILT_IN_PATIENCE_SECONDS;
      if (needsPatient) patient ??= patientFetch(endpoint).then(clientOver);
      const client = (await patient) ?? plain;
      const response = await client.chat.completions
        .create(body as OpenAI.ChatCompletionCreateParamsNonStreaming, { signal })
        .asResponse();
      const text = redactKey(await response.text(), endpoint.key);
      return { kind: 'response', status: response.status, headers: response.headers, body: parseBody(text) };
    } catch (error) {
      if (signal.aborted) return { kind: 'timeout', connecting: false };
      if (error instanceof OpenAI.APIConnectionTimeoutError) {
        // The SDK does not say which of fetch's own timers fired.
        return { kind: 'timeout', connecting: performance.now() - started < (BUILT_IN_PATIENCE_SECONDS * 1000) / 2 };
      }
      if (!(error instanceof OpenAI.APIError) || !error.status) return { kind: 'unreachable', cause: rootCause(error) };
      return { kind: 'response', status: error.status, headers: error.headers, body: error.error.body };
    }
  };
}
