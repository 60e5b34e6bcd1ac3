import { Readable } from 'node:stream';
import PQueue from 'p-queue';
import type * as z from 'zod';
import { messageOf } from '../core/errors.js';
import type { Failure } from '../core/outcome.js';
import { secretMasker } from '../core/secrets.js';
import { clip } from '../core/text.js';
import { isFields } from '../core/values.js';
import { type Child, type Ending, jsonLine, type Program, parseReply } from './process.js';
import { DEFAULT_CONCURRENCY, type Processes } from './processes.js';

/** The lines that a program is to write back. */
interface LineFormat<Reply> {
  schema: z.ZodType<Reply>;
  example: string;
  /** A likely cause of a crash, given the end of the log. */
  adviceFor?(log: string): string | undefined;
}

interface Question<Reply> {
  request: { id: string };
  /** Only the first call counts. */
  settle(reply: Reply | Failure): void;
}

/** One run of the program. */
interface Run<Reply> {
  child: Child;
  /** What waits for the line with each id. */
  open: Map<string, (reply: Reply) => void>;
  /** `violation` says how a line broke the protocol, for which the program was stopped. */
  ended: Promise<Ending & { violation?: string; crashed: boolean }>;
}

/** The last reply waits this long for the program's exit, so that a bad exit fails a case and no re-run hides it. */
const EXIT_GRACE_MS = 1000;
/** A program that answers nothing in this many runs in a row is broken, whatever it is asked. */
const MOST_FRUITLESS_RUNS = 3;

/** What npm, pnpm and Yarn print around a script. No answer starts like that. */
const RUNNER_BANNER = /^([>$] |yarn run v|Done in )/;

const LINE_BY_LINE = 'In a conversation, answer each line as it comes, flush, and read on until the input ends.';

/** It holds no counts, so that one cause has the same words in every run. */
function whatWentWrong(program: Program, ending: Ending, finished: boolean): string {
  if (ending.timedOut) {
    const advice = finished ? 'Make it exit when its input ends.' : 'Raise "timeout" if it needs longer.';
    return `timed out: nothing came for ${program.timeoutMs / 1000} s. ${advice}`;
  }
  if (ending.cause) return `${ending.cause} ${finished ? 'after its last answer' : 'before it answered'}.`;
  return 'ended, and some ids are missing. Write one line for each case.';
}

/** A program that reads requests as JSON Lines, and writes a line with the same id for each. */
export class LineProgram<Reply> {
  private readonly queue;
  private readonly maskOutput;
  /** A program that never answers while its input is open would make every conversation wait out the timeout. */
  private readonly timeouts: Failure[] = [];
  private answersLineByLine = false;

  constructor(
    private readonly program: Program,
    private readonly format: LineFormat<Reply>,
    private readonly processes: Processes,
    concurrency = DEFAULT_CONCURRENCY,
  ) {
    this.queue = new PQueue({ concurrency });
    this.maskOutput = secretMasker(program.secrets, 'output');
  }

  /**
   * One promise for each request, settled as its line arrives. None rejects. Requests that share an id, such as
   * several samples of one case, go to separate runs of the program.
   */
  ask(requests: readonly { id: string }[]): Promise<Reply | Failure>[] {
    const runs: Question<Reply>[][] = [];
    const times = new Map<string, number>();
    const replies = requests.map(
      (request) =>
        new Promise<Reply | Failure>((settle) => {
          const run = times.get(request.id) ?? 0;
          times.set(request.id, run + 1);
          runs[run] ??= [];
          runs[run].push({ request, settle });
        }),
    );
    for (const run of runs) {
      this.queue
        .add(() => this.answer(run))
        .catch((error) => {
          for (const { settle } of run) settle(this.cannotStart(error));
        });
    }
    return replies;
  }

  /** Gives `talk` a run of its own, with these settings, which answers each line before it is sent the next. */
  alone<T>(
    settings: Partial<Program>,
    talk: (ask: (request: { id: string }) => Promise<Reply | Failure>) => Promise<T>,
  ): Promise<T | Failure> {
    const run = async (settle: (result: T | Failure) => void): Promise<void> => {
      const [, secondTimeout] = this.timeouts;
      if (secondTimeout && !this.answersLineByLine) return settle(secondTimeout);
      const { child, open, ended } = await this.start({ ...this.program, ...settings });
      const failure = ended.then((ending): Failure => {
        const { violation, crashed, timedOut } = ending;
        const cause = crashed ? whatWentWrong(this.program, ending, false) : 'ended before it answered.';
        const advised = crashed && !timedOut ? cause : `${cause} ${LINE_BY_LINE}`;
        const message = this.messageFor(violation ?? advised, ending, crashed);
        if (timedOut) this.timeouts.push({ failure: 'crashed', message });
        return { failure: violation ? 'error' : 'crashed', message };
      });
      const ask = (request: { id: string }): Promise<Reply | Failure> =>
        new Promise((answer) => {
          child.restartTimeout();
          child.input.write(jsonLine(request));
          open.set(request.id, (reply) => {
            this.answersLineByLine = true;
            child.cancelTimeout();
            answer(reply);
          });
          void failure.then(answer);
        });
      child.cancelTimeout();
      settle(await talk(ask));
      child.input.end();
      setTimeout(() => child.stop(), EXIT_GRACE_MS).unref();
      await failure;
    };
    return new Promise((settle) => this.queue.add(() => run(settle)).catch((error) => settle(this.cannotStart(error))));
  }

  private cannotStart(error: unknown): Failure {
    return { failure: 'error', message: `${this.program.name} could not start: ${messageOf(error)}` };
  }

  /** A crash on one case must not be blamed on those behind it: the suspect runs again alone, and then the rest. */
  private async answer(questions: Question<Reply>[]): Promise<void> {
    let fruitless = 0;
    for (const runs = [questions]; runs.length > 0; ) {
      const asked = runs.shift() ?? [];
      const { left, failure, crashed, timedOut } = await this.runOnce(asked);
      // Waiting out a timeout again would take long.
      fruitless = left.length < asked.length ? 0 : fruitless + (timedOut ? 2 : 1);
      const givingUp = fruitless >= MOST_FRUITLESS_RUNS;
      if (crashed && left.length > 1 && !givingUp) runs.unshift(left.slice(0, 1), left.slice(1));
      else for (const { settle } of givingUp ? [...left, ...runs.splice(0).flat()] : left) settle(failure);
    }
  }

  private async runOnce(
    questions: readonly Question<Reply>[],
  ): Promise<{ left: Question<Reply>[]; failure: Failure; crashed: boolean; timedOut: boolean }> {
    const { child, open, ended } = await this.start(this.program);
    let last: { question: Question<Reply>; reply: Reply; timer: NodeJS.Timeout } | undefined;
    for (const question of questions) {
      open.set(question.request.id, (reply) => {
        child.restartTimeout();
        if (open.size > 0) return question.settle(reply);
        const timer = setTimeout(() => {
          question.settle(reply);
          this.processes.markIdle(child, () => {});
        }, EXIT_GRACE_MS);
        last = { question, reply, timer };
      });
    }
    Readable.from(questions)
      .map(({ request }) => jsonLine(request))
      .pipe(child.input);

    const ending = await ended;
    const { violation, crashed, timedOut } = ending;
    const message = this.messageFor(violation ?? whatWentWrong(this.program, ending, open.size === 0), ending, crashed);
    const failure: Failure = { failure: violation || last ? 'error' : 'crashed', message };
    clearTimeout(last?.timer);
    last?.question.settle(violation || crashed ? failure : last.reply);
    return { left: questions.filter(({ request }) => open.has(request.id)), failure, crashed, timedOut };
  }

  private async start(program: Program): Promise<Run<Reply>> {
    const open: Run<Reply>['open'] = new Map();
    const answered = new Set<string>();
    let violation: string | undefined;
    const onLine = (line: string): void => {
      if (violation || !line.trim() || RUNNER_BANNER.test(line)) return;
      const read = this.read(line.trim(), open, answered);
      if (typeof read === 'string') {
        violation = read;
        child.stop();
        return;
      }
      const receive = open.get(read.id);
      open.delete(read.id);
      answered.add(read.id);
      receive?.(read.reply);
    };
    const child = await this.processes.start(program, { descriptor: 1, onLine });
    const ended = child.ended.then((ending) => ({ ...ending, violation, crashed: !violation && !!ending.cause }));
    return { child, open, ended };
  }

  private messageFor(cause: string, { timedOut, log }: Ending, crashed: boolean): string {
    const advice = crashed && !timedOut && this.format.adviceFor?.(log);
    return `${this.program.name} ${cause}${advice ? ` ${advice}` : ''}${log && `\nThe end of its stderr:\n${log}`}`;
  }

  /** A line's reply, or how it breaks the protocol. */
  private read(
    line: string,
    open: ReadonlyMap<string, unknown>,
    answered: ReadonlySet<string>,
  ): { id: string; reply: Reply } | string {
    const value = parseReply(this.maskOutput(line));
    const quoted = (text: string): string => clip(secretMasker(this.program.secrets, 'message')(text), 200);
    const wanted = `Write one ${this.format.example} line for each case, and send logs to stderr.`;
    if (!isFields(value)) return `wrote a line that is not a JSON object: ${quoted(line)}\n${wanted}`;
    if (value.id === undefined) return `wrote a line with no "id": ${quoted(line)}\n${wanted}`;
    const id = String(value.id);
    if (answered.has(id) && !open.has(id)) return `answered the id "${id}" twice. Write one line for each case.`;
    if (!open.has(id)) return `answered the unknown id "${quoted(id)}". Copy each id from the case.`;
    const { data, error } = this.format.schema.safeParse(value);
    if (!error) return { id, reply: data };
    const [issue] = error.issues;
    const why = issue?.code === 'invalid_union' ? '' : ` (${[...(issue?.path ?? []), issue?.message].join(': ')})`;
    return `wrote a line of the wrong shape for "${id}"${why}.\n${wanted}`;
  }
}
