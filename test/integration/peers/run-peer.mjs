// Runs a peer in the working folder, beside a loopback judge, and prints its log and the judge's prompts as JSON.
// usage, inside withOnlyLoopback(): run-peer.mjs promptfoo|deepeval ARG…
// An output states its own scores, as in [accuracy=4 tone=1], in the terms that the peer asks for.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import { deepevalPython, peerEnv, promptfoo } from '../../../bench/peers.mjs';

const SIGNS = { accuracy: 'Omits a condition', coverage: 'How much of the question', tone: 'Is it courteous' };
const prompts = [];

const server = http.createServer(async (request, response) => {
  const { messages, model } = JSON.parse(Buffer.concat(await request.toArray()).toString());
  const prompt = messages.flatMap(({ content }) => content.map?.((part) => part.text) ?? content).join('\n');
  prompts.push(prompt);
  const criterion = Object.keys(SIGNS).find((id) => prompt.includes(SIGNS[id]));
  const score = Number(new RegExp(`${criterion}=([\\d.]+)`).exec(prompt)?.[1]);
  const message = { role: 'assistant', content: JSON.stringify({ reason: 'As stated.', pass: score > 0, score }) };
  const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
  response.setHeader('content-type', 'application/json');
  response.end(JSON.stringify({ id: 'reply', model, choices: [{ index: 0, message, finish_reason: 'stop' }], usage }));
});
await once(server.listen(0, '127.0.0.1'), 'listening');

const [peer, ...args] = process.argv.slice(2);
const [program, ...first] = peer === 'promptfoo' ? promptfoo : [deepevalPython];
const child = spawn(program, [...first, ...args], {
  env: peerEnv(process.cwd(), `http://127.0.0.1:${server.address().port}/v1`),
  stdio: ['ignore', 'pipe', 'pipe'],
});
const [stdout, stderr] = await Promise.all(
  [child.stdout, child.stderr].map(async (stream) => Buffer.concat(await stream.toArray()).toString()),
);
console.log(JSON.stringify({ stdout, stderr, prompts }));
server.close();
server.closeAllConnections();
