import PQueue from 'p-queue';

/** When an attempt was sent, and the counts at that moment. */
export interface Start {
  at: number;
  answers: number;
  slowdowns: number;
}

/** How many requests one endpoint is sent at a time. It starts at the ceiling, and adapts to how the endpoint copes. */
export class Throttle {
  /** A request keeps its place here through its retries, so that a failing endpoint is not sent the whole queue. */
  private readonly requests: PQueue;
  private readonly attempts: PQueue;
  private limit: number;
  private answers = 0;
  private slowdowns = 0;
  private lastAnswerAt = 0;
  private quickestMs = Number.POSITIVE_INFINITY;
  private pause?: { until: number; timer: NodeJS.Timeout };

  constructor(private readonly ceiling: number) {
    this.limit = ceiling;
    this.requests = new PQueue({ concurrency: ceiling });
    this.attempts = new PQueue({ concurrency: ceiling });
  }

  request<T>(work: () => Promise<T>): Promise<T> {
    return this.requests.add(work);
  }

  attempt<T>(work: () => Promise<T>): Promise<T> {
    this.pause?.timer.ref();
    return this.attempts.add(work);
  }

  start(): Start {
    return { at: performance.now(), answers: this.answers, slowdowns: this.slowdowns };
  }

  answeredSince(start: Start): boolean {
    return this.answers > start.answers;
  }

  /** Aborts `send` once the endpoint has answered nothing for `timeoutMs`. Waiting in a queue that moves does not count. */
  async watch<T>(timeoutMs: number, send: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    const check = (): void => {
      const left = this.lastAnswerAt + timeoutMs - performance.now();
      if (this.answers > 0 && left > 0) timer = setTimeout(check, left);
      else controller.abort();
    };
    let timer = setTimeout(check, timeoutMs);
    try {
      return await send(controller.signal);
    } finally {
      clearTimeout(timer);
    }
  }

  answered(start: Start, timeoutMs: number): void {
    this.answers += 1;
    this.lastAnswerAt = performance.now();
    const tookMs = this.lastAnswerAt - start.at;
    this.quickestMs = Math.min(this.quickestMs, tookMs);
    const fairWaitMs = Math.max(timeoutMs / 2, 4 * this.quickestMs);
    if (tookMs <= fairWaitMs) this.resize(this.limit + 1 / this.limit);
    // It sat in the server's own queue. Keep no more there than the server gets through in a fair wait.
    else this.resize(Math.min(this.limit, ((this.answers - start.answers) * fairWaitMs) / tookMs));
  }

  /** Divides the limit, once for all the attempts that left together. Says whether this was the first of them. */
  slowDown(start: Start, divisor: number): boolean {
    if (start.slowdowns !== this.slowdowns) return false;
    this.slowdowns += 1;
    this.resize(this.limit / divisor);
    return true;
  }

  pauseFor(ms: number): void {
    const until = performance.now() + ms;
    if (this.pause && this.pause.until >= until) return;
    clearTimeout(this.pause?.timer);
    this.attempts.pause();
    this.pause = { until, timer: setTimeout(() => this.resume(), Math.ceil(ms) + 1) };
    // A pause that nothing waits for must not keep the process alive.
    if (this.attempts.size === 0) this.pause.timer.unref();
  }

  resume(): void {
    clearTimeout(this.pause?.timer);
    this.pause = undefined;
    this.attempts.start();
  }

  private resize(limit: number): void {
    this.limit = Math.min(this.ceiling, Math.max(1, limit));
    this.requests.concurrency = Math.floor(this.limit);
    this.attempts.concurrency = Math.floor(this.limit);
  }
}
