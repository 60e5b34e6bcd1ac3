import { once } from 'node:events';
import http from 'node:http';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { retryAfterMs, withRetries } from '../../src/http/retry.js';
import { openRun } from '../judge/support.js';

const MEGABYTE = Buffer.alloc(2 ** 20, ' ');

test.each([
  ['that says its length', { 'content-length': 600 * 2 ** 20 }, MEGABYTE],
  ['that does not', {}, MEGABYTE],
  ['that is compressed', { 'content-encoding': 'gzip' }, gzipSync(MEGABYTE)],
])('a 600 MB reply %s is refused by its size, once', async (_, headers, chunk) => {
  const sent = { requests: 0, bytes: 0 };
  const server = http.createServer((_, response) => {
    sent.requests++;
    Readable.from(Array(600).fill(chunk))
      .on('data', ({ length }) => (sent.bytes += length))
      .pipe(response.writeHead(200, headers));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const outcome = await openRun({ JUDGE_BASE_URL: `http://127.0.0.1:${server.address().port}` }).judge();
  expect([outcome.message, sent.requests]).toEqual([expect.stringContaining('over 32 MB'), 1]);
  expect(sent.bytes).toBeLessThan(100 * 2 ** 20);
});

const inAMinute = () => Date.now() + 60_000;
const spent = (reset) => ({ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(reset) });

test.each([
  ['seconds', () => ({ 'retry-after': '60' })],
  ['milliseconds', () => ({ 'retry-after-ms': '60000', 'retry-after': '1' })],
  ['a date', () => ({ 'retry-after': new Date(inAMinute()).toUTCString() })],
  ['GitHub’s reset', () => spent(Math.floor(inAMinute() / 1000))],
  ['OpenRouter’s reset', () => spent(inAMinute())],
  ['OpenAI’s reset', () => ({ 'x-ratelimit-remaining-tokens': '0', 'x-ratelimit-reset-tokens': '1m0s' })],
  ['words', () => ({}), 'Please try again in 59.9s.'],
])('a wait of a minute is read from %s', (_, headers, body) => {
  expect(retryAfterMs(new Headers(headers()), body)).toBeCloseTo(60_000, -4);
});

test.each([
  {},
  { 'retry-after': 'soon' },
  { 'retry-after': '-5' },
  { 'x-ratelimit-remaining': '9', 'x-ratelimit-reset': '60' },
])('%j asks for no wait', (headers) => expect(retryAfterMs(new Headers(headers))).toBeUndefined());

test.each([
  ['a final result', { attempts: 3, retry: () => false }, 1],
  ['the last attempt', { attempts: 2, retry: () => true }, 2],
  ['a wait that is too long', { attempts: 3, retry: () => 5000, longestWaitMs: 1000 }, 1],
])('retries end at %s', async (_, policy, attempts) => {
  let made = 0;
  expect(await withRetries(async () => ++made, policy)).toBe(attempts);
});
