import PQueue from 'p-queue';
import type { Failure } from '../core/outcome.js';
import { packageFile } from '../core/package-file.js';
import { nodeFor } from './environment.js';
import { DEFAULT_CONCURRENCY, type Processes } from './processes.js';
import { pythonFor } from './python.js';
import { type Called, type FunctionProgram, type Result, Worker } from './worker.js';

export type { Called, FunctionProgram, Returned } from './worker.js';

/** Calls that go to one process, one after another, such as the turns of a conversation. */
export interface Session {
  call(request: unknown, tag?: string): Promise<Called>;
  /** Must be called, since the session counts against `concurrency` from its first call until then. */
  end(): void;
}

/** A process that takes no further call for this long is running a function that blocks. */
const BLOCKED_MS = 100;

function reported({ shared: _shared, ...called }: Result): Called {
  return called;
}

/** Calls a function, many calls at once, in a process that stays loaded. A function that blocks gets more processes. */
export class FunctionPool {
  private readonly queue;
  /** Calls are handed out one at a time. */
  private readonly turns = new PQueue({ concurrency: 1 });
  private workers: Worker[] = [];
  private command: string[] = [];
  private firstLoad?: Promise<Failure | undefined>;
  private blocks = false;
  private wake = (): void => {};

  constructor(
    private readonly program: FunctionProgram,
    private readonly processes: Processes,
  ) {
    this.queue = new PQueue({ concurrency: program.concurrency ?? DEFAULT_CONCURRENCY });
  }

  /** Loads the file without calling the function. Resolves to the reason why it cannot be loaded, if there is one. */
  async ready(): Promise<Failure | undefined> {
    const failure = await this.load();
    for (const worker of this.workers) worker.rest();
    return failure;
  }

  /**
   * Never rejects. A function that throws, exits, hangs or cannot be loaded has `crashed`. The model calls that the
   * function makes carry `tag`, with "#2" added if it has to run again because a process that it shared crashed.
   */
  call(request: unknown, tag?: string): Promise<Called> {
    return this.queue.add(async () => {
      const failure = await this.load();
      if (failure) return failure;
      const { used } = await this.handOut('free', (worker) => worker.call(request, tag));
      const result = await used;
      if (!result.shared) return reported(result);
      const alone = this.startWorker();
      alone.retire();
      return reported(await alone.call(request, tag && `${tag}#2`));
    });
  }

  /** A session has its process to itself, and the process ends with it, so that no other session meets its state. */
  session(): Session {
    let end = (): void => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    const open = (opened: (worker: Worker | Failure) => void): Promise<void> =>
      this.queue.add(async () => {
        const failure = await this.load();
        if (failure) return opened(failure);
        const { worker } = await this.handOut('unused', (chosen) => chosen.hold());
        opened(worker);
        await ended;
        worker.retire();
        worker.rest();
      });
    let opening: Promise<Worker | Failure> | undefined;
    return {
      end,
      async call(request: unknown, tag?: string): Promise<Called> {
        opening ??= new Promise((resolve, reject) => open(resolve).catch(reject));
        const worker = await opening;
        return 'failure' in worker ? worker : reported(await worker.call(request, tag));
      },
    };
  }

  private load(): Promise<Failure | undefined> {
    this.firstLoad ??= this.runnerCommand().then((command) => {
      this.command = command;
      return this.startWorker().loaded;
    });
    return this.firstLoad;
  }

  /**
   * Waits for a worker, and calls `use` before anything else can take it. A pool that has a process starts another
   * only while the run has room: pools that took each other's places would restart a process for every call.
   */
  private handOut<T>(state: 'free' | 'unused', use: (worker: Worker) => T): Promise<{ worker: Worker; used: T }> {
    return this.turns.add(async () => {
      let worker: Worker | undefined;
      while (!worker) {
        this.workers = this.workers.filter(({ retired }) => !retired);
        const grows = this.workers.length === 0 || ((this.blocks || state === 'unused') && this.processes.hasRoom);
        worker = this.workers.find((each) => each[state]) ?? (grows ? this.startWorker() : undefined);
        if (!worker && !(await this.woken()) && state === 'free') this.blocks = true;
      }
      const used = use(worker);
      if (!this.blocks && state === 'free') await worker.loaded;
      return { worker, used };
    });
  }

  /** Whether a worker comes free soon. */
  private woken(): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, BLOCKED_MS, false);
      this.wake = (): void => {
        clearTimeout(timer);
        resolve(true);
      };
    });
  }

  private startWorker(): Worker {
    const worker = new Worker(this.program, this.processes, this.command, () => this.wake());
    this.workers.push(worker);
    return worker;
  }

  private async runnerCommand(): Promise<string[]> {
    const { root, file, adapter, env } = this.program;
    const settings = { root, file, adapter, name: this.program.export, concurrency: this.queue.concurrency };
    if (file.endsWith('.py')) {
      return [pythonFor(file, root, env), packageFile('runners', 'function.py'), JSON.stringify(settings)];
    }
    const { location: transpiler } = await import('../../runners/transpiler.mjs');
    return [nodeFor(env), packageFile('runners', 'function.mjs'), JSON.stringify({ ...settings, transpiler })];
  }
}
