import { isUtf8 } from 'node:buffer';
import { deflateSync, inflateSync } from 'node:zlib';
import * as z from 'zod';
import { parseJson } from '../core/json.js';
import type { Mask } from '../core/secrets.js';
import type { Store } from '../store/store.js';
import { Reply } from './reply.js';
import type { SeenRequest } from './request.js';

const storedSchema = z.object({
  head: z.object({ status: z.number(), headers: z.record(z.string(), z.string()), ms: z.number() }),
  /** Deflated, in base64: a stream spends some 200 bytes on each token. */
  body: z.base64(),
  /** When each chunk came, and its size. */
  chunks: z.array(z.tuple([z.number(), z.number()])),
  costUsd: z.number().optional(),
});

const LARGEST_REPLY = 8 * 2 ** 20;
/** Others may name the account, or hold a cookie. */
const KEPT_HEADERS = /^(content-type|(x-)?request-id)$/;
const JSON_STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/g;
/** No JSON text holds a raw NUL. */
const MARK = '\0';
/** Shorter strings are names and settings. */
const SHORTEST_PASSAGE = 16;

function passagesIn(value: unknown): string[] {
  if (typeof value === 'string') return value.length >= SHORTEST_PASSAGE ? [value] : [];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(passagesIn) : [];
}

/** Some APIs repeat the instructions and tools in each reply. The store holds only their places in the request. */
function withoutEchoes(text: string, request: SeenRequest): string {
  const places = new Map<unknown, number>(passagesIn(request.identity.body).map((passage, place) => [passage, place]));
  return text.replace(JSON_STRING, (written) => {
    const place = written.length > SHORTEST_PASSAGE ? places.get(parseJson(written)) : undefined;
    return place === undefined ? written : `${MARK}${place}${MARK}`;
  });
}

function withEchoes(text: string, request: SeenRequest): string {
  const passages = passagesIn(request.identity.body);
  return text
    .split(MARK)
    .map((piece, index) => (index % 2 ? JSON.stringify(passages[Number(piece)]) : piece))
    .join('');
}

/** A reply that is not text is left out, and so is one that would crowd the judgements out of the store. */
export function storeReply(store: Store, key: string, request: SeenRequest, reply: Reply, mask: Mask): void {
  const { head, body, costUsd } = reply;
  if (!head || body.length > LARGEST_REPLY || !isUtf8(body) || body.includes(MARK)) return;
  const headers = Object.fromEntries(Object.entries(head.headers).filter(([name]) => KEPT_HEADERS.test(name)));
  store.put(key, {
    head: { ...head, headers },
    body: deflateSync(mask(withoutEchoes(body.toString(), request))).toString('base64'),
    chunks: reply.chunks.map(({ ms, bytes }) => [ms, bytes.length]),
    costUsd,
  });
}

export function storedReply(store: Store, key: string, request: SeenRequest): Reply | undefined {
  const stored = store.get(key, storedSchema);
  if (!stored) return undefined;
  const { head, body, chunks, costUsd } = stored.value;
  const bytes = Buffer.from(withEchoes(inflateSync(Buffer.from(body, 'base64')).toString(), request));
  const reply = new Reply();
  let start = 0;
  for (const [index, [ms, size]] of chunks.entries()) {
    // An echo may now be spelt with other escapes, so the last chunk takes whatever is left.
    reply.chunks.push({ ms, bytes: bytes.subarray(start, index < chunks.length - 1 ? start + size : undefined) });
    start += size;
  }
  return Object.assign(reply, { head, costUsd, ending: 'whole', epoch: stored.epoch });
}
