import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import * as z from 'zod';

const judgementsSchema = z.array(z.object({ output: z.string(), judgements: z.array(z.unknown()).min(1) }));
const requestSchema = z.object({ messages: z.array(z.unknown()) });

export interface Recording {
  /** A few words of the request that this answers. */
  cue: string;
  /** Replayed in turn. */
  replies: string[];
}

export function recordedJudgements(file: string): Recording[] {
  return judgementsSchema
    .parse(JSON.parse(readFileSync(file, 'utf8')))
    .map(({ output, judgements }) => ({ cue: output, replies: judgements.map((item) => JSON.stringify(item)) }));
}

/** A loopback Chat Completions endpoint that replays recordings. Its replies say that they come from `model`. */
export async function startRecordedModel(
  model: string,
  recordings: readonly Recording[],
): Promise<{ url: string; stop(): void }> {
  const queues = recordings.map((recording) => ({ ...recording, turn: 0 }));
  const server = createServer(async (request, response) => {
    const asked = requestSchema.safeParse(await json(request).catch(() => undefined)).data?.messages.at(-1);
    const queue = queues.find(({ cue }) => JSON.stringify(asked ?? '').includes(cue));
    const content = queue?.replies[queue.turn++ % queue.replies.length];
    const body = queue
      ? { model, choices: [{ message: { role: 'assistant', content }, finish_reason: 'stop' }] }
      : { error: { message: 'The demo has no recorded reply to this request.' } };
    response.writeHead(queue ? 200 : 400, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    stop: () => server.close().closeAllConnections(),
  };
}
