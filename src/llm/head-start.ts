import { setTimeout as sleep } from 'node:timers/promises';

const STEP_MS = 10;

/**
 * Sends a model's first request a moment ahead of the rest. Refusals come back quickly, so a bad key or a refused
 * parameter costs one call rather than one for every place in the queue.
 */
export class HeadStart {
  private ahead?: Promise<void>;
  private clear: boolean;

  constructor(private readonly headStartMs: number) {
    this.clear = headStartMs === 0;
  }

  /** `refused` says that the result taught something, and the next request should go ahead alone too. */
  async lead<T>(attempt: () => Promise<T>, refused: (result: T) => boolean): Promise<T> {
    while (this.ahead) await this.ahead;
    if (this.clear) return attempt();

    const result = attempt();
    const taught = result.then(refused, () => false);
    const headStart = new AbortController();
    this.ahead = Promise.race([taught, this.wait(headStart.signal)]).then((wasRefused) => {
      headStart.abort();
      this.clear = !wasRefused;
      this.ahead = undefined;
    });
    return result;
  }

  /** Counted in short steps, so that the time which a first request spends loading code is left out. */
  private async wait(signal: AbortSignal): Promise<false> {
    for (let waited = 0; waited < this.headStartMs && !signal.aborted; waited += STEP_MS) await sleep(STEP_MS);
    return false;
  }
}
