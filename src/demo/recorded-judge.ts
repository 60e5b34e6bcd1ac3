import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import * as z from 'zod';

const recordingsSchema = z.array(z.object({ output: z.string(), judgements: z.array(z.unknown()).min(1) }));
const requestSchema = z.object({ messages: z.array(z.object({ content: z.string() })) });

/** A loopback Chat Completions endpoint that replays each output's recorded judgements in turn. */
export async function startRecordedJudge(file: string): Promise<{ url: string; stop(): void }> {
  const recordings = recordingsSchema
    .parse(JSON.parse(readFileSync(file, 'utf8')))
    .map((item) => ({ ...item, turn: 0 }));
  const server = createServer(async (request, response) => {
    const asked = requestSchema.safeParse(await json(request).catch(() => undefined)).data?.messages.at(-1)?.content;
    const recording = recordings.find(({ output }) => asked?.includes(output));
    const content = JSON.stringify(recording?.judgements[recording.turn++ % recording.judgements.length]);
    const body = recording
      ? { model: 'recorded', choices: [{ message: { role: 'assistant', content }, finish_reason: 'stop' }] }
      : { error: { message: 'The demo has no recorded judgement of this output.' } };
    response.writeHead(recording ? 200 : 400, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    stop: () => server.close().closeAllConnections(),
  };
}
