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

/** Answers each input of a JSON Lines file of cases with the output on the same line of another. */
export function recordedReplies(cases: string, outputs: string): Recording[] {
  const column = (file: string, field: string): string[] =>
    readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => z.string().parse(JSON.parse(line)[field]));
  const replies = column(outputs, 'output');
  return column(cases, 'input').map((cue, line) => ({ cue, replies: replies.slice(line, line + 1) }));
}

export interface RecordedModel {
  url: string;
  /** From now on it answers with these recordings, under this name. */
  replay(model: string, recordings: readonly Recording[]): void;
  stop(): void;
}

/** A loopback Chat Completions endpoint that replays recordings. */
export async function startRecordedModel(): Promise<RecordedModel> {
  let model = '';
  let queues: (Recording & { turn: number })[] = [];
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
    replay(name, recordings) {
      model = name;
      queues = recordings.map((recording) => ({ ...recording, turn: 0 }));
    },
    stop: () => server.close().closeAllConnections(),
  };
}
