import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Credentials } from '../../src/calls/credentials.js';
import { Outlines } from '../../src/calls/outlines.js';
import { Relay } from '../../src/calls/relay.js';
import { Reply } from '../../src/calls/reply.js';
import { readRequest } from '../../src/calls/request.js';
import { storedReply, storeReply } from '../../src/calls/stored-replies.js';
import { openStore } from '../../src/store/store.js';
import { scratch } from '../support/repo.js';

const PASSAGE = 'Help with each refund.\nBe kind.';

function requestOf(text, credentials = new Credentials({}, openStore(scratch()), 'app'), key = 'none') {
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
  return readRequest(new URL('https://models.test/v1/responses'), headers, Buffer.from(text), credentials);
}

function replyOf(text, cut) {
  const [reply, bytes] = [new Reply(), Buffer.from(text)];
  reply.head = { status: 200, headers: { 'content-type': 'application/json' }, ms: 5 };
  reply.chunks.push({ ms: 5, bytes: bytes.subarray(0, cut) }, { ms: 9, bytes: bytes.subarray(cut) });
  return reply;
}

test('any reply comes back as it was, whatever it repeats and wherever it was cut into chunks', () => {
  const store = openStore(scratch());
  const text = fc.string({ unit: 'binary', minLength: 12, maxLength: 30 });
  const comesBack = fc.property(text, fc.jsonValue(), fc.nat(80), (instructions, other, cut) => {
    const request = requestOf(JSON.stringify({ model: 'm', instructions, other }));
    const body = JSON.stringify({ instructions, other, text: `${instructions}!` });
    storeReply(store, 'key', request, replyOf(body, cut), (kept) => kept);
    expect(storedReply(store, 'key', request).body.toString()).toBe(body);
  });
  fc.assert(comesBack, { seed: 1, numRuns: 100 });
});

test('integers that a double cannot tell apart make different requests', () => {
  const [a, b] = ['3', '2'].map((last) => requestOf(`{"model":"m","seed":900719925474099${last}}`).hash);
  expect(a).not.toBe(b);
});

test("a store of the first format still has a request's credential, outline and reply", () => {
  const store = openStore(path.join(import.meta.dirname, '../formats/calls-v1'));
  const credentials = new Credentials({ OPENAI_API_KEY: '' }, store, 'app');
  const body = JSON.stringify({ model: 'm', instructions: PASSAGE });
  const request = requestOf(body, credentials, credentials.placeholders.OPENAI_API_KEY);
  expect(new Outlines(store, new Relay()).of(request.hash).map(({ part }) => part)).toContain('instructions');
  expect(JSON.parse(storedReply(store, request.hash, request).body)).toEqual({ instructions: PASSAGE, text: 'Done.' });
});
