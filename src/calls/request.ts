// What makes two of an application's requests the same one.
import type { IncomingHttpHeaders } from 'node:http';
import { digest } from '../core/hash.js';
import { parseJson } from '../core/json.js';
import { exactJson, withDigits } from '../core/long-integers.js';
import { type Fields, isFields, nestsTooDeep } from '../core/values.js';
import type { Credentials } from './credentials.js';
import { modelInPath } from './providers.js';

export interface SeenRequest {
  url: URL;
  /** As they are to be passed on. */
  headers: Record<string, string>;
  bytes: Buffer<ArrayBuffer>;
  model: string;
  /** All that counts, with no credential in it. Two requests are the same if this is. */
  identity: { address: string; headers: Record<string, string>; body: Fields };
  hash: string;
  /** The variables whose values it carries. */
  credentials: string[];
}

/** These describe one connection, and are not passed on to the next. */
export const HOP_HEADERS =
  /^(host|connection|keep-alive|expect|te|upgrade|transfer-encoding|content-(length|encoding)|accept-encoding|proxy-.*|x-rubric-gate-.*)$/;
/** What an SDK or a tracer changes by itself. Any other header counts, so an unknown one costs a call and hides nothing. */
const INCIDENTAL_HEADERS =
  /^(accept|accept-language|user-agent|sec-fetch-.*|x-stainless-.*|x-goog-api-client|idempotency-key|x-(client-)?request-id|traceparent|tracestate|baggage|sentry-trace)$/;

/** The model reads these objects as text, so the order of their keys counts. */
const READ_IN_ORDER = ['properties', 'input', 'args', 'response'];

function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isFields(value)) return value;
  const inner = (key: string): unknown =>
    READ_IN_ORDER.includes(key) && isFields(value[key]) ? value[key] : withSortedKeys(value[key]);
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((key) => [key, inner(key)]),
  );
}

/** Undefined for a request that names no model: other services have paths such as /messages too. */
export function readRequest(
  url: URL,
  received: IncomingHttpHeaders,
  bytes: Buffer<ArrayBuffer>,
  known: Credentials,
): SeenRequest | undefined {
  const text = bytes.toString();
  const parsed = parseJson(text);
  if (!isFields(parsed) || nestsTooDeep(parsed)) return undefined;
  const model = typeof parsed.model === 'string' ? parsed.model : modelInPath(url);
  if (!model) return undefined;

  const credentials: string[] = [];
  const counted = ([name, value]: [string, string]): [string, string] => {
    const { shown, variable } = known.describe(name, value);
    if (variable) credentials.push(variable);
    return [name, name === 'content-type' ? value.replace(/; ?charset=utf-8$/i, '') : shown];
  };
  const passed = Object.entries(received).flatMap(([name, value]): [string, string][] =>
    HOP_HEADERS.test(name) ? [] : [[name, String(value)]],
  );
  const query = [...url.searchParams].map((pair) => counted(pair).join('=')).join('&');
  const exact = exactJson(text, parsed);
  const identity = {
    address: `${url.origin}${url.pathname}${query && `?${query}`}`,
    headers: Object.fromEntries(
      passed
        .filter(([name]) => !INCIDENTAL_HEADERS.test(name))
        .map(counted)
        .sort(),
    ),
    body: withSortedKeys(exact ? withDigits(exact) : parsed) as Fields,
  };
  return { url, headers: Object.fromEntries(passed), bytes, model, identity, hash: digest(identity), credentials };
}
