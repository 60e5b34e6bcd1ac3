// The Node hook must not change what an application does. test/integration/clients has Python and the real SDKs.
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { app, project } from './support.js';

const event = (content) => `data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`;

/** `send(path, body, signal)` gives the status and the body's chunks. */
const CLIENTS = {
  fetch: `async function send(path, body, signal) {
    const response = await post(body, { path, signal });
    return { status: response.status, chunks: response.body };
  }`,
  'fetch with a Request': `async function send(path, body, signal) {
    const headers = { authorization: 'Bearer ' + process.env.OPENAI_API_KEY };
    const response = await fetch(new Request(process.env.APP_URL + path, { method: 'POST', headers, body: JSON.stringify(body), signal }));
    return { status: response.status, chunks: response.body };
  }`,
  'http.request': `import { request } from 'node:http';
  const send = (path, body, signal) => new Promise((resolve, reject) => {
    request(process.env.APP_URL + path, { method: 'POST', signal }, (reply) => resolve({ status: reply.statusCode, chunks: reply }))
      .on('error', reject).setHeader('authorization', 'Bearer ' + process.env.OPENAI_API_KEY).end(JSON.stringify(body));
  });`,
};

describe.each(Object.entries(CLIENTS))('%s', (_, client) => {
  const READ = "let text = ''; for await (const chunk of chunks) text += Buffer.from(chunk);";

  test('a stream arrives as it is sent, and is replayed', async () => {
    let stream = null;
    const { run } = await project(({ request, response }) => {
      if (request.url.endsWith('/next')) return void stream.end(`${event('two')}data: [DONE]\n\n`);
      stream = response.writeHead(200, { 'content-type': 'text/event-stream' });
      stream.write(event('one'));
      return true;
    });
    const reading = (each) =>
      app(
        `const { chunks } = await send('/chat/completions', { model: 'm' });
        let text = '';
        for await (const chunk of chunks) { ${each}; text += Buffer.from(chunk); }
        return text;`,
        client,
      );
    const first = await run(reading("if (!text) await fetch(process.env.APP_URL + '/next')"));
    expect(first.outputs).toEqual([`${event('one')}${event('two')}data: [DONE]\n\n`]);
    expect(await run(reading(''))).toMatchObject({ paid: 0, outputs: first.outputs });
  });

  test('cancelling reaches the provider, and half a reply is not stored', async () => {
    const closed = [];
    const { run } = await project(async ({ request, response }) => {
      if (request.url.endsWith('/closed')) return void (await Promise.all(closed));
      closed.push(once(response, 'close'));
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write(event('one'));
      return true;
    });
    const code = app(
      `const stop = new AbortController();
      const { chunks } = await send('/chat/completions', { model: 'm' }, stop.signal);
      try { for await (const chunk of chunks) stop.abort(); } catch { await fetch(process.env.APP_URL + '/closed'); return 'cancelled'; }`,
      client,
    );
    expect((await run(code)).outputs).toEqual(['cancelled']);
    const { paid, answer } = await run(code);
    expect([paid, answer.calls.sent]).toEqual([2, undefined]);
  });

  test.each([
    ['another path', '/orders', { model: 'm' }],
    ['a like path with no model', '/channels/1/messages', { text: 'Hello' }],
  ])('%s is untouched, though it fails', async (_, path, body) => {
    const { run, provider } = await project(() => ({ status: 503, body: { down: true } }));
    const { answer, paid } = await run(
      app(
        `const { status, chunks } = await send('${path}', ${JSON.stringify(body)}); ${READ} return status + text;`,
        client,
      ),
    );
    expect([paid, answer.output, answer.calls]).toEqual([1, '503{"down":true}', undefined]);
    const [{ headers, body: received }] = provider.requests;
    expect([received, headers.host, headers.authorization]).toEqual([
      body,
      `127.0.0.1:${provider.port}`,
      expect.stringMatching(/^Bearer sk-/),
    ]);
    expect(Object.keys(headers).join()).not.toContain('rubric');
  });
});

test('a connection that only the application can make goes direct, and is said to', async () => {
  const { run } = await project();
  const code = app(
    `const agent = new (class Tunnel extends http.Agent {})();
    const request = http.request(process.env.APP_URL + '/chat/completions', { method: 'POST', agent }).end('{"model":"m"}');
    return (await once(request, 'response'))[0].statusCode;`,
    "import http from 'node:http'; import { once } from 'node:events';",
  );
  const { answer, paid, usage } = await run(code);
  expect([paid, usage.calls, answer.output, answer.calls.sent, answer.calls.limit.cause]).toEqual([
    1,
    0,
    200,
    undefined,
    'connection',
  ]);
});

test("a child process's calls are seen and replayed, though tied to no case", async () => {
  const { run } = await project();
  const child = `${app().split('export default')[0]} console.log(await chat('Help.', process.argv[1]));`;
  const code = app(
    `return (await promisify(execFile)(process.execPath, ['--input-type=module', '-e', ${JSON.stringify(child)}, input])).stdout;`,
    "import { execFile } from 'node:child_process'; import { promisify } from 'node:util';",
  );
  const first = await run(code, ['one', 'two']);
  const second = await run(code, ['one', 'two']);
  expect([first.usage.calls, second.paid, second.outputs]).toEqual([2, 0, first.outputs]);
  expect(second.answer.calls).toMatchObject({ requests: [], sent: first.answer.calls.sent });
});

test('the relay answers no one but the programs that it was started for', async () => {
  const { run } = await project();
  const code =
    app(`const call = JSON.stringify({ url: process.env.APP_URL + '/chat/completions', family: '1', own: false });
    const elsewhere = new URL('/other', JSON.parse(process.env.RUBRIC_GATE_RELAY).url);
    return (await fetch(elsewhere, { method: 'POST', headers: { 'x-rubric-gate-call': call }, body: '{"model":"m"}' })).status;`);
  expect(await run(code)).toMatchObject({ paid: 0, outputs: [404] });
});
