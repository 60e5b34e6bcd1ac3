// Needs Node 24, openssl, and RUBRIC_GATE_CLIENTS set to a folder that install.sh has filled.
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { toolCallsOf } from '../../../src/model/message.js';
import { app, observe, startProvider } from '../../calls/support.js';
import { scratch } from '../../support/repo.js';
import { startHosted } from './hosted.js';

const installed = process.env.RUBRIC_GATE_CLIENTS;
if (!installed) throw new Error('Run test/integration/clients/install.sh FOLDER, and set RUBRIC_GATE_CLIENTS to it.');

/** Runs one of the applications beside this file, with the clients installed. */
function run(file, cases, options) {
  const root = scratch();
  fs.symlinkSync(path.join(installed, 'node_modules'), path.join(root, 'node_modules'));
  const env = { ...options.env, PATH: `${installed}/python/bin:${process.env.PATH}`, HOME: root };
  const code = fs.readFileSync(path.join(import.meta.dirname, file), 'utf8');
  // One process, since each takes seconds to import its clients.
  const pool = { export: file.endsWith('.py') ? 'answer' : undefined, concurrency: 1 };
  return observe(code, cases, { ...options, file, root, env, pool });
}

test.each(['node-app.mjs', 'python_app.py'])(
  '%s: over HTTPS and through a proxy, every client is seen, and then replayed with no key',
  async (file) => {
    const [{ env, requests }, store] = [await startHosted(), scratch()];
    const options = { store, env, replay: undefined };
    const [clients] = (await run(file, ['list'], options)).outputs;
    const first = await run(file, clients, options);
    for (const [index, client] of clients.entries()) {
      const answer = first.answers[index];
      const tools = client.endsWith('tools') ? [{ name: 'refund', arguments: { order: 'A1' } }] : [];
      expect.soft({ client, ...answer, tools: toolCallsOf(answer) }, answer.message).toMatchObject({
        client,
        output: expect.stringMatching(/^[\w.-]{10,}$/),
        tokens: 1100,
        cost_usd: expect.any(Number),
        tools,
        calls: { requests: [expect.any(String)], sent: expect.any(String) },
      });
    }
    expect(requests).toHaveLength(clients.length);

    const keyless = { ...env, OPENAI_API_KEY: '', ANTHROPIC_API_KEY: '', GEMINI_API_KEY: '' };
    const second = await run(file, clients, { ...options, env: keyless });
    expect(second.outputs).toEqual(first.outputs);
    expect(requests).toHaveLength(clients.length);
  },
);

describe('with each Python library', () => {
  const LIBRARIES = ['httpx', 'httpx2', 'httpx2 async', 'requests', 'urllib', 'aiohttp'];
  const body = { model: 'gpt-6-luna' };
  const orders = (orderFor) => LIBRARIES.map((library, id) => JSON.stringify({ library, body, ...orderFor(id) }));
  const each = (value) => LIBRARIES.map(() => value);

  /** Starts a stream at /ID/chat/completions, and acts on it at /ID/then. */
  async function startStreams(then) {
    const streams = new Map();
    const { port } = await startProvider(async ({ request, response }) => {
      const [, id, step] = request.url.split('/');
      if (step === 'then') return void (await then(...streams.get(id)));
      streams.set(id, [response, once(response, 'close')]);
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: 1\n\n');
      return true;
    });
    const origin = `http://127.0.0.1:${port}`;
    return (id) =>
      Object.fromEntries([
        ['url', `${origin}/${id}/chat/completions`],
        ['then', `${origin}/${id}/then`],
      ]);
  }

  test('a stream arrives as it is sent', async () => {
    const orderFor = await startStreams((response) => response.end('data: [DONE]\n\n'));
    const { outputs, usage } = await run('plain_app.py', orders(orderFor), {});
    expect([outputs, usage.calls]).toEqual([each('200 data: 1 data: [DONE]'), LIBRARIES.length]);
  });

  test('cancelling reaches the provider', async () => {
    const orderFor = await startStreams((_, closed) => closed);
    const { answers } = await run(
      'plain_app.py',
      orders((id) => ({ ...orderFor(id), cancel: true })),
      {},
    );
    expect(answers.map(({ output, calls }) => [output, calls?.requests.length, calls?.sent])).toEqual(
      each(['200 data: 1', 1, undefined]),
    );
  });

  test.each(['/orders', '/channels/1/messages'])('a POST to %s is untouched, though it fails', async (route) => {
    const { port, requests } = await startProvider(() => ({ status: 503, body: {} }));
    const order = { url: `http://127.0.0.1:${port}${route}`, body: { text: 'Hello' } };
    const { answers } = await run(
      'plain_app.py',
      orders(() => order),
      {},
    );
    expect(answers.map(({ output, calls }) => [output, calls])).toEqual(each(['503 {}', undefined]));
    expect(
      requests.map(({ body, headers }) => [body, headers.host, JSON.stringify(headers).includes('rubric')]),
    ).toEqual(each([order.body, `127.0.0.1:${port}`, false]));
  });

  test.each([
    ['a client certificate', { requestCert: true }, { certified: true }],
    ['a server that only the application trusts', { trusted: false }, {}],
  ])('a call with %s goes direct, and is said to', async (_, server, more) => {
    const { env, port } = await startHosted(server);
    const order = { url: `https://127.0.0.1:${port}/v1/chat/completions`, ...more };
    const { answers } = await run(
      'plain_app.py',
      orders(() => order),
      { env: { ...env, HTTPS_PROXY: undefined } },
    );
    expect(answers).toMatchObject(
      each({ output: expect.stringMatching(/^200 /), calls: { limit: { cause: 'connection' } } }),
    );
  });

  test("a child process's call is seen and replayed", async () => {
    const [{ env, requests }, store] = [await startProvider(), scratch()];
    const cases = orders((id) => ({ url: `${env.APP_URL}/${id}/chat/completions`, child: true }));
    const first = await run('plain_app.py', cases, { store });
    const second = await run('plain_app.py', cases, { store });
    expect([requests.length, second.outputs]).toEqual([LIBRARIES.length, first.outputs]);
  });
});

test.each([
  ['fetch', "return chat('Help.', input);"],
  [
    'https.request',
    `const https = await import('node:https');
    const request = https.request(process.env.APP_URL + '/chat/completions', { method: 'POST' }).end('{"model":"m"}');
    return new Promise((resolve, reject) => request.on('error', reject).on('response', (reply) => resolve(reply.resume().statusCode)));`,
  ],
])('in Node, %s goes direct to a server that only the application trusts', async (_, body) => {
  const { env, port } = await startHosted({ trusted: false });
  const direct = { ...env, HTTPS_PROXY: undefined, APP_URL: `https://127.0.0.1:${port}/v1` };
  const { answer } = await observe(app(body), ['one'], { env: direct });
  expect(answer).toMatchObject({ output: expect.anything(), calls: { limit: { cause: 'connection' } } });
});
