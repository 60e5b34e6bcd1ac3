import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import * as z from 'zod';

const judgementsSchema = z.array(z.object({ output: z.string(), judgements: z.array(z.unknown()).min(1) }));

export interface Recording {
  /** Words of the request that this answers. Of the recordings that fit a request, the one with the most cues does. */
  cues: string[];
  /** Replayed in turn. */
  replies: (string | { tool_calls: object[] })[];
}

export function recordedJudgements(file: string): Recording[] {
  return judgementsSchema
    .parse(JSON.parse(readFileSync(file, 'utf8')))
    .map(({ output, judgements }) => ({ cues: [output], replies: judgements.map((item) => JSON.stringify(item)) }));
}

/** Answers each input of a JSON Lines file of cases with the output on the same line of another. */
export function recordedReplies(cases: string, outputs: string): Recording[] {
  const column = (file: string, field: string): string[] =>
    readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => z.string().parse(JSON.parse(line)[field]));
  const replies = column(outputs, 'output');
  return column(cases, 'input').map((cue, line) => ({ cues: [cue], replies: replies.slice(line, line + 1) }));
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
    const asked = await text(request).catch(() => '');
    const queue = queues.find(({ cues }) => cues.every((cue) => asked.includes(cue)));
    const reply = queue?.replies[queue.turn++ % queue.replies.length];
    const message = { role: 'assistant', ...(typeof reply === 'string' ? { content: reply } : reply) };
    const body = queue
      ? { model, choices: [{ message, finish_reason: 'stop' }] }
      : { error: { message: 'The demo has no recorded reply to this request.' } };
    response.writeHead(queue ? 200 : 400, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    replay(name, recordings) {
      model = name;
      queues = recordings.map((recording) => ({ ...recording, turn: 0 })).sort((a, b) => b.cues.length - a.cues.length);
    },
    stop: () => server.close().closeAllConnections(),
  };
}
