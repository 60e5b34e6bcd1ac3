import { delimiter, join, posix } from 'node:path';
import * as z from 'zod';
import { BadSetting } from '../core/bad-setting.js';
import { millisecondsOf } from '../core/duration.js';
import { messageOf } from '../core/errors.js';
import { digest } from '../core/hash.js';
import type { Failure } from '../core/outcome.js';
import { packageFile } from '../core/package-file.js';
import type { Env } from '../core/secrets.js';
import { listOf } from '../core/values.js';
import { toolCallsOf } from '../model/message.js';
import type { Case, Suite } from '../model/suite.js';
import { programEnvironment, relocated } from '../process/environment.js';
import { LineProgram } from '../process/exchange.js';
import { FunctionPool } from '../process/function-pool.js';
import { DEFAULT_CONCURRENCY, Processes } from '../process/processes.js';
import { ownPythonPath, pythonFor } from '../process/python.js';
import { checkoutForChecks } from '../repo/checkouts.js';
import { withHelperFiles } from '../repo/code-files.js';
import { filesRunBy, inputGlobs, inputsFingerprint } from '../repo/inputs.js';
import { resolveInside } from '../repo/paths.js';
import { bestResult, type Reply, readResult } from './check-result.js';
import type { ScorerSettings } from './definition.js';

export interface ScorerOptions {
  env: Env;
  /** Why the repository's code must not run, if it must not. */
  untrusted?: string;
  runtime?: { processes: Processes };
}

const DEFAULT_TIMEOUT_SECONDS = 30;
/** For a function that answers within this, the trip to its process would take most of the time. */
const QUICK_MS = 1;
const LARGEST_SLICE = 128;

/** A command's line. Its `error` counts whatever else it says. */
const lineSchema = z.looseObject({}).transform((line) => readResult(line.error ? { error: line.error } : line));
/** For each case that a function's runner reached, the results for each of its right answers. */
const resultsSchema = z.array(z.array(z.unknown())).min(1).catch([[]]);

type Request = Omit<Case, 'at' | 'calls'> & { config: unknown; calls?: unknown };
type Ask = (request: Request) => Promise<Reply | Failure>;

function codeFile(
  { source, folder: suiteFolder }: Suite,
  folder: string,
  { type, file }: { type: string; file: string },
): string {
  const found = [folder, suiteFolder]
    .map((start) => posix.join(start, file))
    .find((path) => source.read(resolveInside('.', path)));
  if (!found) {
    const message = `the check's file "${resolveInside(folder, file)}" does not exist`;
    throw new BadSetting('missing-file', message, 'Write its path relative to the file that holds the check.', [
      'file',
    ]);
  }
  const language = found.endsWith('.py') ? 'python' : 'javascript';
  if (language === type) return found;
  const fix = type === 'python' ? 'Name a .py file.' : 'Write "type: python".';
  throw new BadSetting('invalid-value', `"${file}" is no file for a ${type} check`, fix, ['file']);
}

/**
 * A command may read all its input before it answers, so it cannot be kept running. Instead, whatever is asked while
 * one run is under way waits for the next, and however many small batches come, few processes are started.
 */
function inBatches(program: LineProgram<Reply>): Ask {
  let next: { requests: Request[]; replies: Promise<Promise<Reply | Failure>[]> } | undefined;
  let running: Promise<unknown> = Promise.resolve();
  return async (request) => {
    if (!next) {
      const requests: Request[] = [];
      const replies = running
        .then(() => new Promise(setImmediate))
        .then(() => {
          next = undefined;
          return program.ask(requests);
        });
      running = replies.then((all) => Promise.all(all));
      next = { requests, replies };
    }
    const index = next.requests.push(request) - 1;
    return (await next.replies)[index] as Promise<Reply | Failure>;
  };
}

/** A quick function is sent many cases in a call. Any that such a call leaves unanswered is asked again alone. */
function inSlices(pool: FunctionPool): Ask {
  const waiting: { request: Request; settle(reply: Reply | Failure): void }[] = [];
  let size = 1;
  let senders = 0;

  async function send(slice: typeof waiting): Promise<void> {
    const result = await pool.call(slice.map(({ request }) => request));
    if ('failure' in result && slice.length === 1) return slice[0]?.settle(result);
    const replies = 'failure' in result ? [] : resultsSchema.parse(result.value).map(bestResult);
    size = 'ms' in result && result.ms < QUICK_MS * replies.length ? Math.min(2 * size, LARGEST_SLICE) : 1;
    for (const [index, reply] of replies.entries()) slice[index]?.settle(reply);
    await Promise.all(slice.slice(replies.length).map((question) => send([question])));
  }

  async function sendAll(): Promise<void> {
    senders++;
    while (waiting.length > 0) await send(waiting.splice(0, size));
    senders--;
  }

  return (request) =>
    new Promise((settle) => {
      waiting.push({ request, settle });
      if (senders < DEFAULT_CONCURRENCY) void sendAll();
    });
}

/** The user's own function or command, as it is on one side. Nothing runs until it is asked. */
export class ScorerProgram {
  readonly name: string;
  private readonly file: string = '';
  private readonly inputs: string[];
  private hash?: string;
  private started?: Ask;

  /** `folder` is that of the file that holds the check. */
  constructor(
    private readonly settings: ScorerSettings,
    private readonly suite: Suite,
    folder: string,
    private readonly options: ScorerOptions,
  ) {
    this.name = `check "${'command' in settings ? settings.command : [settings.file, ...listOf(settings.export)].join(':')}"`;
    this.inputs = inputGlobs(suite.source, folder, listOf(settings.inputs));
    if ('file' in settings) this.file = codeFile(suite, folder, settings);
  }

  get fingerprint(): string {
    if (this.hash) return this.hash;
    const { source, folder } = this.suite;
    const named = 'command' in this.settings ? filesRunBy(source, folder, this.settings.command) : [this.file];
    // By content alone, so that moving a suite with its checks changes nothing. Git may check text out with CRLF.
    const contents = withHelperFiles(source, named, folder).map((file) =>
      source.read(file)?.toString('latin1').replaceAll('\r\n', '\n'),
    );
    this.hash = digest(contents, this.inputs.length > 0 && inputsFingerprint(source, this.inputs));
    return this.hash;
  }

  async ask(request: Request): Promise<Reply | Failure> {
    if (this.options.untrusted) return { failure: 'error', message: this.options.untrusted };
    try {
      this.started ??= this.start();
    } catch (error) {
      return { failure: 'error', message: `The ${this.name} could not start: ${messageOf(error)}` };
    }
    return this.started(request);
  }

  /** Base's code must find base's helpers, wherever PYTHONPATH or an editable install points. */
  private environmentIn(root: string): Env {
    const { source } = this.suite;
    const env = programEnvironment(this.options.env);
    if (root === source.root) return env;
    const moved = relocated(env, source.root, root);
    if (this.settings.type === 'javascript' || source.glob(['**/{pyproject.toml,setup.py,setup.cfg}']).length === 0)
      return moved;
    const python = pythonFor(join(source.root, this.file || this.suite.file), source.root, env);
    const own = ownPythonPath([python], env, source.root, root);
    return { ...moved, PYTHONPATH: [moved.PYTHONPATH ?? [], own].flat().join(delimiter) };
  }

  private start(): Ask {
    const { settings, suite, options } = this;
    const root = checkoutForChecks(suite.source);
    const processes = options.runtime?.processes ?? new Processes();
    const program = {
      name: `The ${this.name}`,
      cwd: join(root, suite.folder),
      env: this.environmentIn(root),
      secrets: options.env,
      timeoutMs: millisecondsOf(settings.timeout ?? DEFAULT_TIMEOUT_SECONDS),
    };
    if ('command' in settings) {
      const protocol = { schema: lineSchema, example: '{"id": …, "pass": true, "reason": …}' };
      return inBatches(new LineProgram({ ...program, command: settings.command }, protocol, processes));
    }
    const python = settings.type === 'python';
    const adapter = packageFile('runners', python ? 'check.py' : 'check.mjs');
    const pool = new FunctionPool(
      { ...program, root, file: join(root, this.file), export: settings.export, adapter },
      processes,
    );
    const ask = inSlices(pool);
    // DeepEval wants the tool calls in one form, however they were logged.
    return python ? (request) => ask({ ...request, calls: toolCallsOf(request) }) : ask;
  }
}
