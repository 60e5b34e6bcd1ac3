// The hooks in runners/preload POST each call here, to a path that only their own program knows, with its real address
// in a header. The relay gives the provider's reply, or declines: it then returns the call's body under another header,
// and the program makes the call itself.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import * as z from 'zod';
import { parseJson } from '../core/json.js';
import { MODEL_PATHS } from './providers.js';
import type { Reply } from './reply.js';

const callSchema = z.object({
  url: z.url({ protocol: /^https?$/ }),
  /** Names the trial, where the hook knows it. A process that runs one trial alone may have it in RUBRIC_GATE_TAG. */
  tag: z.string().nullish(),
  /** The process that the gate started, which its children share. */
  family: z.string(),
  /** How the program would have connected: through this proxy, or in a way that only it can. */
  proxy: z.string().nullish(),
  own: z.boolean(),
});

export type Call = z.infer<typeof callSchema> & { headers: IncomingHttpHeaders; bytes: Buffer<ArrayBuffer> };

/** Answers a call, or says that the program has to make it. */
export type Handler = (call: Call, response: ServerResponse) => Promise<'declined' | undefined>;

/** The loopback server that all the programs of one run send their model calls to. */
export class Relay {
  /** By key, so that base and head share a reply even when they ask at the same moment. */
  readonly arriving = new Map<string, Reply>();
  /** Each part of a request that this run has seen, by its hash: its text, which is never stored, and its lines' hashes. */
  readonly parts = new Map<string, { text: string[]; lines: string }>();
  private readonly handlers = new Map<string | undefined, Handler>();
  private server?: Promise<Server>;

  /** The value of RUBRIC_GATE_RELAY that sends a program's calls to `handler`. */
  async admit(handler: Handler): Promise<string> {
    const path = `/${randomUUID()}`;
    this.handlers.set(path, handler);
    this.server ??= this.listen();
    const { port } = (await this.server).address() as AddressInfo;
    return JSON.stringify({ url: `http://127.0.0.1:${port}${path}`, paths: MODEL_PATHS });
  }

  async close(): Promise<void> {
    (await this.server)?.close().closeAllConnections();
  }

  private async listen(): Promise<Server> {
    const server = createServer({ requestTimeout: 0, headersTimeout: 0 }, async (request, response) => {
      const handler = this.handlers.get(request.url);
      const call = callSchema.safeParse(parseJson(request.headers['x-rubric-gate-call'])).data;
      // A connection for each call costs little on loopback, and none is ever found closed when it is used again.
      response.setHeader('connection', 'close');
      if (!handler || !call) return void response.writeHead(404).end();
      try {
        const bytes = (await buffer(request)) as Buffer<ArrayBuffer>;
        const declined = await handler({ ...call, headers: request.headers, bytes }, response);
        if (declined) response.writeHead(421, { 'x-rubric-gate-declined': '1' }).end(bytes);
      } catch {
        // The program hung up while it was sending.
        response.destroy();
      }
    });
    await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }).unref(), 'listening');
    return server;
  }
}
