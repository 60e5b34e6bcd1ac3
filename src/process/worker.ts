// The runners in /runners read {key, request, tag} lines. They write {free} when they have loaded the file and whenever
// they can take another call, and {key, ms, log} for each call, with one of these:
// `value`; `pieces` that were streamed, with any content `type`; `error`, if it threw; `unreadable`, if it gave no data.
import { stripVTControlCharacters } from 'node:util';
import * as z from 'zod';
import { messageOf } from '../core/errors.js';
import type { Failure } from '../core/outcome.js';
import { secretMasker } from '../core/secrets.js';
import { clip } from '../core/text.js';
import { type Child, jsonLine, type Program, parseReply } from './process.js';
import type { Processes } from './processes.js';
import { Stream } from './stream.js';

/** A function in a TypeScript, JavaScript or Python file. `timeoutMs` is for loading the file, and for each call. */
export interface FunctionProgram extends Omit<Program, 'command'> {
  /** The checkout, and the file inside it, as absolute paths. */
  root: string;
  file: string;
  export?: string;
  /** A file in the same language whose `call(exported, request)` is called in place of the export itself. */
  adapter?: string;
  concurrency?: number;
  /** A likely cause of a crash, given the end of the log. */
  adviceFor?(log: string): string | undefined;
}

export interface Returned {
  /** A long integer in it is a `bigint`. */
  value: unknown;
  ms: number;
  /** The end of what the function printed during the call, with secrets masked. */
  log?: string;
}

/** `shared` marks a crash or hang of a process that had other calls too, any of which may have caused it. */
export type Called = (Returned | (Failure & Pick<Returned, 'log'>)) & { shared?: boolean };

const LONGEST_LOG = 4000;
const LONGEST_ERROR = 500;

const PLAIN_DATA = "Return text, numbers, lists and mappings. From an SDK's result, take its text and its tool calls.";

const lineSchema = z.object({
  key: z.number().optional(),
  value: z.unknown().optional(),
  pieces: z.array(z.unknown()).optional(),
  type: z.string().default(''),
  unreadable: z.string().optional(),
  ms: z.number().default(0),
  error: z.string().optional(),
  log: z.string().default(''),
});

/** One process, which holds the loaded function. */
export class Worker {
  /** Resolves once the file is loaded, or to the reason why it cannot be. */
  readonly loaded: Promise<Failure | undefined>;
  /** Takes no more calls from its pool. */
  retired = false;
  private child?: Child;
  private ending?: Called;
  private readonly calls = new Map<number, (result: Called) => void>();
  private sent = 0;
  /** One for loading the file, then one for each call. */
  private freed = 0;

  constructor(
    private readonly settings: FunctionProgram,
    private readonly processes: Processes,
    command: string[],
    private readonly onFree: () => void,
  ) {
    const mask = secretMasker(settings.secrets, 'output');
    this.loaded = new Promise((resolve) => {
      const onLine = (text: string): void => {
        const line = lineSchema.safeParse(parseReply(mask(text))).data;
        if (line?.key !== undefined) this.calls.get(line.key)?.(this.resultOf(line));
        if (!line || line.key !== undefined) return;
        this.freed++;
        this.child?.cancelTimeout();
        resolve(undefined);
        onFree();
      };
      const run = async (): Promise<Failure & Pick<Returned, 'log'>> => {
        this.child = await processes.start({ ...settings, command }, { descriptor: 3, onLine });
        const { cause = 'exited', timedOut, log } = await this.child.ended;
        const what = timedOut ? `took over ${settings.timeoutMs / 1000} s` : cause;
        const said = `${what} ${this.freed > 0 ? 'before it answered' : 'while loading'}. ${settings.adviceFor?.(log) ?? ''}`;
        return {
          failure: 'crashed',
          message: `${settings.name} ${said.trim()}${log && `\nThe end of its log:\n${log}`}`,
          ...(log && { log }),
        };
      };
      run()
        .catch(
          (error): Failure => ({ failure: 'error', message: `${settings.name} could not start: ${messageOf(error)}` }),
        )
        .then((failure) => {
          this.retired = true;
          this.ending = failure;
          resolve(failure);
          const shared = this.calls.size > 1;
          for (const settle of [...this.calls.values()]) settle({ ...failure, shared });
        });
    });
  }

  get free(): boolean {
    return !this.retired && (this.calls.size === 0 || this.freed > this.sent);
  }

  get isNew(): boolean {
    return !this.retired && this.sent === 0;
  }

  /** Keeps the process, and what it remembers, for these calls alone. */
  only<T>(work: (call: Worker['call']) => Promise<T>): Promise<T> {
    this.retired = true;
    return work((request, tag) => this.call(request, tag)).finally(() => this.loaded.then(() => this.rest()));
  }

  /** Lets the process go if it has nothing to do. */
  rest(): void {
    if (!this.child || this.ending || this.calls.size > 0) return;
    if (this.retired) this.child.stop();
    else {
      this.processes.markIdle(this.child, () => {
        this.retired = true;
      });
    }
    this.onFree();
  }

  async call(request: unknown, tag?: string): Promise<Called> {
    if (this.ending) return this.ending;
    const key = ++this.sent;
    const result = new Promise<Called>((resolve) => this.calls.set(key, resolve));
    if (this.child) this.processes.markBusy(this.child);
    const failure = await this.loaded;
    const { child } = this;
    if (failure || !child) return failure ?? result;
    child.input.write(jsonLine({ key, request, tag }));
    const { name, timeoutMs } = this.settings;
    const timer = setTimeout(() => {
      this.retired = true;
      const message = `${name} timed out after ${timeoutMs / 1000} s. Raise "timeout" if it needs longer.`;
      const log = child.endOfLog();
      this.calls.get(key)?.({ failure: 'crashed', message, ...(log && { log }), shared: this.sent > 1 });
    }, timeoutMs);
    await result;
    clearTimeout(timer);
    this.calls.delete(key);
    return result;
  }

  /** The text, or the answer that a stream of events holds. A key may be whole only once the pieces are joined. */
  private streamed(pieces: unknown[], type: string): unknown {
    const text = pieces.every((piece) => typeof piece === 'string') ? pieces.join('') : undefined;
    const stream = text === undefined ? Stream.of(pieces) : Stream.parse(text, type);
    const mask = secretMasker(this.settings.secrets, 'output');
    if (!stream) return mask(text ?? '');
    const answer = stream.answer();
    if (typeof answer.output === 'string') answer.output = mask(answer.output);
    if ((answer.output ?? answer.tool_calls) === undefined)
      answer.error ??= "no event in its stream is known to hold the answer. Yield the answer's text alone.";
    return answer;
  }

  private resultOf({ value, pieces, type, unreadable, ms, error, log }: z.infer<typeof lineSchema>): Called {
    const mask = (text: string): string => secretMasker(this.settings.secrets, 'message')(text);
    const printed = log ? { log: mask(stripVTControlCharacters(log)).slice(-LONGEST_LOG) } : {};
    if (unreadable !== undefined) {
      const message = `${this.settings.name} returned ${clip(mask(unreadable), LONGEST_ERROR)}. ${PLAIN_DATA}`;
      return { failure: 'error', message, ...printed };
    }
    if (error === undefined) return { value: pieces ? this.streamed(pieces, type) : value, ms, ...printed };
    const message = `${this.settings.name} threw ${clip(mask(error), LONGEST_ERROR)}`;
    return { failure: 'crashed', message, ...printed };
  }
}
