import PQueue from 'p-queue';
import type * as z from 'zod';
import { parseJson } from '../core/json.js';
import type { Failure } from '../core/outcome.js';
import { clip, count } from '../core/text.js';
import { isFields } from '../core/values.js';
import { secretMasker } from './environment.js';
import { type Ending, type Program, start } from './process.js';

/** The lines that a program is to write back. */
export interface Protocol<Reply> {
  schema: z.ZodType<Reply>;
  example: string;
  /** A likely cause of a crash, given the end of the log. */
  adviceFor?(log: string): string | undefined;
}

export const DEFAULT_CONCURRENCY = 8;
export const LONGEST_REPLY = 32 * 1024 * 1024;

/** Shared by every suite, so that fifty of them cannot start hundreds of processes. */
const processes = new PQueue({ concurrency: 2 * DEFAULT_CONCURRENCY });

function* linesOf(requests: readonly object[]): Generator<string> {
  // Some line readers also break at these characters.
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  for (const request of requests) yield `${JSON.stringify(request).replace(/[\u0085\u2028\u2029]/g, escaped)}\n`;
}

/** Collects a program's replies, up to the first line that breaks the protocol. */
class Replies<Reply> {
  readonly byId = new Map<string, Reply>();
  violation?: string;
  private partial = '';
  private readonly maskOutput;

  constructor(
    private readonly ids: ReadonlySet<string>,
    private readonly protocol: Protocol<Reply>,
    private readonly program: Program,
  ) {
    this.maskOutput = secretMasker(program.secrets, 'output');
  }

  take(text: string): void {
    const lines = text.split('\n');
    lines[0] = this.partial + lines[0];
    this.partial = lines.pop() ?? '';
    for (const line of lines) this.violation ??= this.read(line.trim());
    if (this.partial.length > LONGEST_REPLY) this.violation ??= 'wrote a line of over 32 MB. Shorten its outputs.';
  }

  private read(line: string): string | undefined {
    if (!line) return undefined;
    const value = parseJson(this.maskOutput(line));
    const quoted = (): string => clip(secretMasker(this.program.secrets, 'message')(line), 200);
    const wanted = `Write one ${this.protocol.example} line for each case, and send logs to stderr.`;
    if (!isFields(value)) return `wrote a line that is not a JSON object: ${quoted()}\n${wanted}`;
    if (value.id === undefined) return `wrote a line with no "id": ${quoted()}\n${wanted}`;
    const id = typeof value.id === 'string' ? value.id : JSON.stringify(value.id);
    if (!this.ids.has(id)) return `answered the unknown id "${clip(id, 80)}". Copy each id from the case.`;
    if (this.byId.has(id)) return `answered the id "${id}" twice. Write one line for each case.`;
    const { data, error } = this.protocol.schema.safeParse(value);
    if (!error) return void this.byId.set(id, data);
    const [issue] = error.issues;
    const why = issue?.code === 'invalid_union' ? '' : ` (${[...(issue?.path ?? []), issue?.message].join(': ')})`;
    return `wrote a line of the wrong shape for "${id}"${why}.\n${wanted}`;
  }
}

function whatWentWrong(program: Program, ending: Ending, answered: number, asked: number): string {
  const progress = `after answering ${answered} of ${count(asked, 'case')}`;
  if (ending.timedOut) {
    const advice = answered < asked ? 'Raise "timeout" if it needs longer.' : 'Make it exit when its input ends.';
    return `timed out: nothing came for ${program.timeoutMs / 1000} s, ${progress}. ${advice}`;
  }
  if (ending.trouble) return `${ending.trouble} ${progress}.`;
  return `ended ${progress}, so some ids are missing. Write one line for each case.`;
}

async function runOnce<Reply>(
  program: Program,
  requests: readonly { id: string }[],
  protocol: Protocol<Reply>,
): Promise<(Reply | Failure)[]> {
  const replies = new Replies(new Set(requests.map(({ id }) => id)), protocol, program);
  const running = start(program, linesOf(requests), (text) => {
    if (replies.violation) return;
    const before = replies.byId.size;
    replies.take(text);
    if (replies.violation) running.stop();
    else if (replies.byId.size > before) running.madeProgress();
  });
  const ending = await running.ended;
  // A crash may cut the last line short, and then the crash is the news.
  if (!ending.trouble) replies.take('\n');

  const answered = replies.byId.size;
  const cause = replies.violation ?? whatWentWrong(program, ending, answered, requests.length);
  const advice = ending.trouble && !replies.violation && !ending.timedOut && protocol.adviceFor?.(ending.log);
  const log = ending.log && `\nThe end of its stderr:\n${ending.log}`;
  const failure: Failure = { failure: 'error', message: `${program.name} ${cause}${advice ? ` ${advice}` : ''}${log}` };
  // Answers given before a crash are paid for and sound. But were all of a bad run kept, a re-run would hide it.
  const discard = replies.violation || (ending.trouble && answered === requests.length);
  return requests.map(({ id }) => (discard ? failure : (replies.byId.get(id) ?? failure)));
}

/**
 * Sends requests to a program as JSON Lines, and gives each its reply. Replies are matched by id, so requests that
 * share an id, such as several samples of one case, go to separate runs of the program.
 */
export async function exchange<Reply>(
  program: Program,
  requests: readonly { id: string }[],
  protocol: Protocol<Reply>,
  queue = new PQueue({ concurrency: DEFAULT_CONCURRENCY }),
): Promise<(Reply | Failure)[]> {
  const runs: { id: string }[][] = [];
  const times = new Map<string, number>();
  const places = requests.map((request) => {
    const run = times.get(request.id) ?? 0;
    times.set(request.id, run + 1);
    runs[run] ??= [];
    return { run, line: runs[run].push(request) - 1 };
  });
  const replies = await Promise.all(
    runs.map((run) => queue.add(() => processes.add(() => runOnce(program, run, protocol)))),
  );
  return places.map(({ run, line }) => replies[run]?.[line] as Reply | Failure);
}
