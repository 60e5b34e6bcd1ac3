import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import type { Socket } from 'node:net';
import { stripVTControlCharacters } from 'node:util';
import { onExit } from 'signal-exit';
import { parseExact } from '../core/long-integers.js';
import { type Env, secretMasker } from '../core/secrets.js';

/** One of the repository's own programs. */
export interface Program {
  /** As a message starts: `Base's target "node app.js"`. */
  name: string;
  /** A line for the shell, or an executable and its arguments. */
  command: string | string[];
  cwd: string;
  env: Env;
  /** The whole environment, whose secret values must not reach a message. */
  secrets: Env;
  timeoutMs: number;
  /** Hears its log as it comes, with nothing masked. */
  onLog?(text: string): void;
}

export interface Ending {
  /** How it went wrong: "exited with code 1". Undefined for a clean exit. */
  cause?: string;
  timedOut: boolean;
  /** The end of its log, with secrets masked. */
  log: string;
}

/** Where a program writes its replies, a line each. All else that it prints is its log. */
export interface Listener {
  descriptor: 1 | 3;
  onLine(line: string): void;
}

const LONGEST_LINE_MB = 32;
const KEPT_CHARACTERS = 64 * 1024;
const SHOWN_LINES = 12;
const SHOWN_CHARACTERS = 1500;
/** A daemon that the program started may hold its pipes open for ever. */
const PIPE_GRACE_MS = 1000;
const WINDOWS = process.platform === 'win32';

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has already gone.
  }
}

/** Also finds the descendants that left the process group, as servers and browsers do. */
function killTree(pid: number): void {
  if (WINDOWS) return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  const table = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
  const rows = table.split('\n').map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set([pid]);
  for (const member of family) for (const [child, parent] of rows) if (child && parent === member) family.add(child);
  kill(-pid);
  for (const member of family) kill(member);
}

/** A running program, which leaves nothing running behind it. */
export class Child {
  readonly ended: Promise<Ending>;
  private readonly process: ChildProcess;
  private readonly pipes: Socket[];
  private timer?: NodeJS.Timeout;
  private exited = false;
  private timedOut = false;
  private cause?: string;
  private log = '';

  constructor(
    private readonly program: Program,
    listener?: Listener,
  ) {
    const { command, cwd } = program;
    const [file = '', ...args] = [command].flat();
    const child = spawn(file, args, {
      cwd,
      env: { ...program.env, PWD: cwd },
      shell: typeof command === 'string',
      detached: !WINDOWS,
      stdio: Array(listener?.descriptor === 3 ? 4 : 3).fill('pipe'),
    });
    this.process = child;
    this.pipes = child.stdio as unknown as Socket[];
    const forget = onExit(() => this.stop());
    let unfinished = '';
    for (const [descriptor, pipe] of this.pipes.entries()) {
      // A program may end without reading its input. Its exit says why.
      pipe.on('error', () => {});
      if (descriptor === 0) continue;
      pipe.setEncoding('utf8').on('data', (text: string) => {
        if (descriptor !== listener?.descriptor) return this.keep(text);
        const lines = text.split('\n');
        lines[0] = unfinished + lines[0];
        unfinished = lines.pop() ?? '';
        for (const line of lines) if (!this.cause) listener.onLine(line);
        if (unfinished.length <= LONGEST_LINE_MB * 2 ** 20) return;
        pipe.destroy();
        this.stop(`wrote a line of over ${LONGEST_LINE_MB} MB`);
      });
    }
    child.on('exit', () => {
      this.exited = true;
      if (!WINDOWS && child.pid) kill(-child.pid);
      const release = (): void => void this.pipes.map((pipe) => pipe.destroy());
      setTimeout(() => setImmediate(release), PIPE_GRACE_MS).unref();
    });
    this.ended = new Promise<string | undefined>((resolve) => {
      child.on('error', (error) => resolve(`could not start (${error.message})`));
      child.on('close', (code, signal) =>
        resolve(code === 0 ? undefined : signal ? `was ended by ${signal}` : `exited with code ${code}`),
      );
    }).then((exit) => {
      this.exited = true;
      clearTimeout(this.timer);
      forget();
      const cause = this.cause ?? exit;
      // A crash may cut the last line short, and then the crash is the news.
      if (!cause) listener?.onLine(unfinished);
      return { cause, timedOut: this.timedOut, log: this.endOfLog() };
    });
    this.restartTimeout();
  }

  get input(): Socket {
    return this.pipes[0] as Socket;
  }

  restartTimeout(): void {
    this.cancelTimeout();
    if (this.exited) return;
    this.timer = setTimeout(() => {
      this.timedOut = !this.exited;
      this.stop();
    }, this.program.timeoutMs);
  }

  cancelTimeout(): void {
    clearTimeout(this.timer);
  }

  /** Whether Node stays alive for it. */
  setAwaited(awaited: boolean): void {
    for (const handle of [this.process, ...this.pipes]) handle[awaited ? 'ref' : 'unref']();
  }

  stop(cause?: string): void {
    this.cause ??= cause;
    this.setAwaited(true);
    if (!this.exited && this.process.pid) killTree(this.process.pid);
  }

  private keep(text: string): void {
    this.program.onLog?.(text);
    this.log += text;
    if (this.log.length < 2 * KEPT_CHARACTERS) return;
    this.log = secretMasker(this.program.secrets, 'message')(this.log).slice(-KEPT_CHARACTERS);
  }

  endOfLog(): string {
    if (!this.log) return '';
    const masked = secretMasker(this.program.secrets, 'message')(stripVTControlCharacters(this.log));
    // Node prints a dozen frames of its own below the line that matters.
    const lines = masked.split(/[\r\n]+/).filter((line) => line.trim() && !/^\s+at .*\bnode:/.test(line));
    return lines.slice(-SHOWN_LINES).join('\n').slice(-SHOWN_CHARACTERS);
  }
}

/** The value of a reply's JSON, with each long integer as a `bigint`. Undefined when it is not JSON. */
export function parseReply(text: string): unknown {
  try {
    return parseExact(text);
  } catch {
    return undefined;
  }
}

/** A value as one line of JSON. Some line readers also break at the characters that are escaped here. */
export function jsonLine(value: object): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\u0085\u2028\u2029]/g, escaped)}\n`;
}
