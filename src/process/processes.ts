import PQueue from 'p-queue';
import { Child, type Listener, type Program } from './process.js';

export const DEFAULT_CONCURRENCY = 8;
/** Both sides of one suite fit, and fifty suites cannot start hundreds. */
const MOST_PROCESSES = 2 * DEFAULT_CONCURRENCY;

/** The programs of one run. */
export class Processes {
  private readonly slots = new PQueue({ concurrency: MOST_PROCESSES });
  private readonly running = new Set<Child>();
  private readonly idle = new Map<Child, () => void>();
  private closed = false;

  /** Whether another program could start without waiting for a busy one to end. */
  get hasRoom(): boolean {
    return this.slots.pending + this.slots.size - this.idle.size < MOST_PROCESSES;
  }

  /** Waits for room to start it. */
  start(program: Program, listener?: Listener): Promise<Child> {
    return new Promise((resolve, reject) => {
      const run = async (): Promise<void> => {
        if (this.closed) throw new Error('the run has ended');
        const child = new Child(program, listener);
        this.running.add(child);
        resolve(child);
        await child.ended;
        this.running.delete(child);
        this.idle.delete(child);
      };
      this.slots.add(run).catch(reject);
      this.makeRoom();
    });
  }

  /** An idle program is kept until another needs its place, and is then told through `onStop`. */
  markIdle(child: Child, onStop: () => void): void {
    child.setAwaited(false);
    this.idle.set(child, onStop);
    // Its owner may have the next call ready.
    setImmediate(() => this.makeRoom());
  }

  markBusy(child: Child): void {
    child.setAwaited(true);
    this.idle.delete(child);
  }

  /** Ends every program that still runs. */
  async close(): Promise<void> {
    this.closed = true;
    for (const child of this.running) child.stop();
    await this.slots.onIdle();
  }

  private makeRoom(): void {
    for (const [child, onStop] of [...this.idle].slice(0, this.slots.size)) {
      this.idle.delete(child);
      onStop();
      child.stop();
    }
  }
}
