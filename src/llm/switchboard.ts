import { digest } from '../core/hash.js';
import type { Budget } from './budget.js';
import { Channel } from './channel.js';
import type { Endpoint } from './endpoint.js';
import type { LlmOptions } from './llm.js';
import type { Meter } from './meter.js';
import { Quirks } from './quirks.js';
import type { ChatRequest } from './request.js';
import { Throttle } from './throttle.js';

const DEFAULT_CONCURRENCY = 64;

/** All that only a run which really calls a model needs: a channel for each model, and a throttle for each endpoint. */
export class Switchboard {
  private readonly lines = new Map<string, { channel: Channel; quirks: Quirks; caller: string }>();
  private readonly throttles = new Map<string, Throttle>();

  constructor(
    private readonly options: LlmOptions,
    private readonly meter: Meter,
    private readonly budget?: Budget,
  ) {}

  channelFor({ role, model, params }: ChatRequest, endpoint: Endpoint): Channel {
    // What a reasoning model refuses depends on its effort.
    const name = digest(endpoint.url, role, model, params?.reasoning_effort);
    const line = this.lines.get(name);
    if (line) return line.channel;

    const { store, concurrency = DEFAULT_CONCURRENCY, noKeyAdvice } = this.options;
    const throttle = this.throttles.get(endpoint.url) ?? new Throttle(concurrency);
    this.throttles.set(endpoint.url, throttle);
    const quirks = new Quirks(store, role, name);
    const channel = new Channel({ endpoint, throttle, quirks, meter: this.meter, budget: this.budget, noKeyAdvice });
    this.lines.set(name, { channel, quirks, caller: `The ${role} ${model}` });
    return channel;
  }

  notes(): string[] {
    return [...this.lines.values()].flatMap(({ quirks, caller }) =>
      quirks.effects.length ? `${caller} refuses ${quirks.effects.join('; and ')}.` : [],
    );
  }
}
