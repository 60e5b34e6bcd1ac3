/**
 * Sends a model's first request a moment ahead of the rest. Refusals come back quickly, so a bad key or a refused
 * parameter costs one call rather than one for every place in the queue.
 */
export class Scout {
  private ahead?: Promise<void>;
  private clear = false;

  constructor(private readonly headStartMs: number) {}

  /** `refused` says that the result taught something, and the next request should go ahead alone too. */
  async lead<T>(attempt: () => Promise<T>, refused: (result: T) => boolean): Promise<T> {
    while (this.ahead) await this.ahead;
    if (this.clear) return attempt();

    const result = attempt();
    this.ahead = new Promise((resolve) => {
      let over = false;
      const finish = (clear: boolean): void => {
        if (over) return;
        over = true;
        clearTimeout(timer);
        this.clear = clear;
        this.ahead = undefined;
        resolve();
      };
      const timer = setTimeout(finish, this.headStartMs, true);
      result.then(
        (value) => finish(!refused(value)),
        () => finish(true),
      );
    });
    return result;
  }
}
