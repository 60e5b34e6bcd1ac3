import PQueue from 'p-queue';
import type { Failure } from '../core/outcome.js';
import { packageFile } from '../core/package-file.js';
import { nodeFor } from './environment.js';
import { DEFAULT_CONCURRENCY, type Processes } from './processes.js';
import { pythonFor } from './python.js';
import { type Called, type FunctionProgram, Worker } from './worker.js';

/** A process that takes no further call for this long is running a function that blocks. */
const BLOCKED_MS = 100;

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

  /**
   * Never rejects. A function that throws, exits, hangs or cannot be loaded has `crashed`. The model calls that the
   * function makes carry `tag`, with "#2" added if it has to run again because a process that it shared crashed.
   */
  call(request: unknown, tag?: string): Promise<Called> {
    return this.queue.add(async () => {
      const failure = await this.load();
      if (failure) return failure;
      const { called } = await this.handOut(request, tag);
      const result = await called;
      return result.shared ? this.startWorker().only((call) => call(request, tag && `${tag}#2`)) : result;
    });
  }

  /** Gives `talk` a process of its own, which ends with it, so that nothing else meets its state. */
  alone<T>(talk: (call: Worker['call']) => Promise<T>): Promise<T | Failure> {
    return this.queue.add(async () => {
      const failure = await this.load();
      return failure ?? (this.workers.find(({ isNew }) => isNew) ?? this.startWorker()).only(talk);
    });
  }

  private load(): Promise<Failure | undefined> {
    this.firstLoad ??= this.runnerCommand().then((command) => {
      this.command = command;
      return this.startWorker().loaded;
    });
    return this.firstLoad;
  }

  /**
   * Waits for a free worker, and gives it the call. A pool that has a process starts another only while the run has
   * room: pools that took each other's places would restart a process for every call.
   */
  private handOut(request: unknown, tag?: string): Promise<{ called: Promise<Called> }> {
    return this.turns.add(async () => {
      let worker: Worker | undefined;
      while (!worker) {
        this.workers = this.workers.filter(({ retired }) => !retired);
        const grows = this.workers.length === 0 || (this.blocks && this.processes.hasRoom);
        worker = this.workers.find(({ free }) => free) ?? (grows ? this.startWorker() : undefined);
        if (!worker && !(await this.woken())) this.blocks = true;
      }
      const called = worker.call(request, tag).finally(() => worker.rest());
      if (!this.blocks) await worker.loaded;
      return { called };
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
