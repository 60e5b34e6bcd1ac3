// The hosted providers, played by one HTTPS server on loopback, behind a proxy that sends every tunnel there.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import tls from 'node:tls';
import { KEY, listen, startProvider } from '../../calls/support.js';
import { scratch } from '../../support/repo.js';

const HOSTS = ['api.openai.com', 'api.anthropic.com', 'generativelanguage.googleapis.com'];
const ARGUMENTS = ['{"order"', ':"A1"}'];

/** A self-signed certificate for the hosts and for loopback. */
export function certificate() {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => `${scratch()}/${name}`);
  const names = `subjectAltName=${HOSTS.map((host) => `DNS:${host}`)},IP:127.0.0.1`;
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext'.split(' ');
  execFileSync('openssl', [...request, names, '-keyout', key, '-out', cert], { stdio: 'ignore' });
  return { files: { key, cert }, key: fs.readFileSync(key, 'utf8'), cert: fs.readFileSync(cert, 'utf8') };
}

/** Each gives a whole reply and its stream, of 1,000 and 100 tokens, with a call of `refund` if there are tools. */
const APIS = {
  'chat/completions': ({ model, tools }, text) => {
    const usage = { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1100 };
    const call = { id: 'call_1', type: 'function', function: { name: 'refund', arguments: ARGUMENTS.join('') } };
    const message = { role: 'assistant', content: text, ...(tools && { tool_calls: [call] }) };
    const common = { id: randomUUID(), created: 1, model };
    const chunk = (delta, finish_reason = null) => ({ ...common, choices: [{ index: 0, delta, finish_reason }] });
    const pieces = ARGUMENTS.map((piece, index) => ({
      index: 0,
      ...(index === 0 && call),
      function: { ...(index === 0 && call.function), arguments: piece },
    }));
    return {
      whole: { ...common, object: 'chat.completion', choices: [{ index: 0, message, finish_reason: 'stop' }], usage },
      events: [
        chunk({ role: 'assistant', content: text }),
        ...(tools ? pieces.map((piece) => chunk({ tool_calls: [piece] })) : []),
        chunk({}, 'stop'),
        { ...common, choices: [], usage },
        '[DONE]',
      ],
    };
  },
  responses: ({ model, tools, instructions }, text) => {
    const content = [{ type: 'output_text', text, annotations: [] }];
    const call = { type: 'function_call', id: 'fc_1', call_id: 'c', name: 'refund', arguments: ARGUMENTS.join('') };
    const output = [{ type: 'message', id: 'msg_1', role: 'assistant', status: 'completed', content }];
    const details = { input_tokens_details: { cached_tokens: 0 }, output_tokens_details: { reasoning_tokens: 0 } };
    const usage = { input_tokens: 1000, output_tokens: 100, total_tokens: 1100, ...details };
    const whole = { id: `resp_${text}`, object: 'response', created_at: 1, status: 'completed', model, instructions };
    Object.assign(whole, { output: [...output, ...(tools?.length ? [call] : [])], usage });
    return {
      whole,
      events: [
        { type: 'response.created', response: { ...whole, status: 'in_progress', output: [], usage: null } },
        { type: 'response.output_text.delta', delta: text },
        { type: 'response.completed', response: whole },
      ],
    };
  },
  messages: ({ model, tools }, text) => {
    const use = { type: 'tool_use', id: 'toolu_1', name: 'refund', input: { order: 'A1' } };
    const content = [{ type: 'text', text }, ...(tools ? [use] : [])];
    const usage = { input_tokens: 1000, output_tokens: 100 };
    const whole = { id: 'msg_1', type: 'message', role: 'assistant', model, content, stop_reason: 'end_turn', usage };
    const block = (index, content_block, deltas) => [
      { type: 'content_block_start', index, content_block },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ];
    const pieces = ARGUMENTS.map((partial_json) => ({ type: 'input_json_delta', partial_json }));
    return {
      whole,
      events: [
        { type: 'message_start', message: { ...whole, content: [], usage: { ...usage, output_tokens: 1 } } },
        ...block(0, { type: 'text', text: '' }, [{ type: 'text_delta', text }]),
        ...(tools ? block(1, { ...use, input: {} }, pieces) : []),
        { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 100 } },
        { type: 'message_stop' },
      ],
    };
  },
  enerateContent: ({ tools }, text) => {
    const parts = [{ text }, ...(tools ? [{ functionCall: { name: 'refund', args: { order: 'A1' } } }] : [])];
    const usageMetadata = { promptTokenCount: 1000, candidatesTokenCount: 60, thoughtsTokenCount: 40 };
    const candidates = [{ content: { role: 'model', parts }, finishReason: 'STOP' }];
    const whole = { candidates, usageMetadata, modelVersion: 'gemini-2.5-flash' };
    return { whole, events: [whole] };
  },
  embeddings: ({ model }) => ({
    whole: { model, data: [{ index: 0, embedding: [Math.random()] }], usage: { prompt_tokens: 1100 } },
  }),
};

function answer({ body, request, response }) {
  const [path] = request.url.split('?');
  const { whole, events } = Object.entries(APIS).find(([end]) => path.endsWith(end))[1](body, randomUUID());
  if (!body.stream && !path.includes(':stream')) return { body: whole };
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of events) {
    const name = event.type ? `event: ${event.type}\n` : '';
    response.write(`${name}data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`);
  }
  response.end();
  return true;
}

/** A proxy that opens tunnels to the hosts only, and ends every one at this loopback port. */
export async function startProxy(port) {
  const tunnels = [];
  const proxy = http.createServer((_, response) => response.writeHead(403).end());
  proxy.on('connect', ({ url }, socket) => {
    socket.on('error', () => {});
    if (!HOSTS.includes(url.split(':')[0])) return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    tunnels.push(url);
    const onward = net.connect(port, '127.0.0.1').on('error', () => socket.destroy());
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(onward).pipe(socket);
  });
  return { tunnels, url: `http://127.0.0.1:${await listen(proxy)}` };
}

/** With `trusted: false`, the relay does not know the certificate, and the application does. */
export async function startHosted({ trusted = true, ...serverOptions } = {}) {
  const { files, key, cert } = certificate();
  tls.setDefaultCACertificates(trusted ? [cert] : []);
  const secure = (listener) => https.createServer({ key, cert, ca: cert, ...serverOptions }, listener);
  const { requests, port } = await startProvider(answer, secure);
  const proxy = await startProxy(port);
  const env = {
    HTTPS_PROXY: proxy.url,
    ...Object.fromEntries(
      ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'REQUESTS_CA_BUNDLE'].map((name) => [name, files.cert]),
    ),
    CLIENT_KEY_FILE: files.key,
    OPENAI_API_KEY: KEY,
    ANTHROPIC_API_KEY: `${KEY}-anthropic`,
    GEMINI_API_KEY: `${KEY}-gemini`,
  };
  return { requests, port, env };
}
