import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { Readable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { onExit } from 'signal-exit';
import { type Environment, secretMasker } from './environment.js';

/** One of the repository's own programs. */
export interface Program {
  /** As a message starts: `On base, the target "node app.js"`. */
  name: string;
  /** A line for the shell, or an executable and its arguments. */
  command: string | string[];
  cwd: string;
  env: Environment;
  /** The whole environment, whose secret values must not reach a message. */
  secrets: Environment;
  timeoutMs: number;
}

export interface Ending {
  /** How it went wrong: "exited with code 1". Undefined for a clean exit. */
  trouble?: string;
  timedOut: boolean;
  /** The end of its log, with secrets masked. */
  log: string;
}

export interface Running {
  ended: Promise<Ending>;
  /** Starts the timeout again. */
  madeProgress(): void;
  stop(): void;
}

const KEPT_LOG = 64 * 1024;
const SHOWN_LINES = 12;
const SHOWN_CHARACTERS = 1500;
const WINDOWS = process.platform === 'win32';

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has already gone.
  }
}

/** Also finds the descendants that left the process group, as servers and browsers do. */
function killTree({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  if (WINDOWS) return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  const table = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
  const rows = table.split('\n').map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set([pid]);
  for (const member of family) for (const [child, parent] of rows) if (child && parent === member) family.add(child);
  kill(-pid);
  for (const member of family) kill(member);
}

function endOf(log: string, secrets: Environment): string {
  const masked = secretMasker(secrets, 'message')(stripVTControlCharacters(log));
  // Node prints a dozen frames of its own below the line that matters.
  const lines = masked.split(/[\r\n]+/).filter((line) => line.trim() && !/^\s+at .*\bnode:/.test(line));
  return lines.slice(-SHOWN_LINES).join('\n').slice(-SHOWN_CHARACTERS);
}

/** Starts a program that leaves nothing running behind it. Without `onOutput`, standard output joins the log. */
export function start(program: Program, input: Iterable<string> = [], onOutput?: (text: string) => void): Running {
  const { command, cwd, timeoutMs } = program;
  const [file = '', ...args] = [command].flat();
  const env = { ...program.env, PWD: cwd };
  const child = spawn(file, args, { cwd, env, shell: typeof command === 'string', detached: !WINDOWS });
  let exited = false;
  const stop = (): void => {
    if (!exited) killTree(child);
  };
  const forget = onExit(stop);
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = !exited;
    stop();
  }, timeoutMs);

  let log = '';
  const keep = (text: string): void => {
    log = (log + text).slice(-KEPT_LOG);
  };
  child.stderr.setEncoding('utf8').on('data', keep);
  child.stdout.setEncoding('utf8').on('data', onOutput ?? keep);
  // A program may end without reading its input. Its exit says why.
  Readable.from(input).pipe(child.stdin.on('error', () => {}));

  child.on('exit', () => {
    exited = true;
    if (!WINDOWS && child.pid) kill(-child.pid);
    // A daemon that it started may hold the pipes open for ever. What is already in them is read first.
    const release = (): void => void [child.stdout.destroy(), child.stderr.destroy()];
    setTimeout(() => setImmediate(release), 1000).unref();
  });
  const ended = new Promise<string | undefined>((resolve) => {
    child.on('error', (error) => resolve(`could not start (${error.message})`));
    child.on('close', (code, signal) =>
      resolve(code === 0 ? undefined : signal ? `was ended by ${signal}` : `exited with code ${code}`),
    );
  }).then((trouble) => {
    clearTimeout(timer);
    forget();
    return { trouble, timedOut, log: endOf(log, program.secrets) };
  });
  return { ended, stop, madeProgress: () => void timer.refresh() };
}
