// Follows the model calls of one side's program, and says what they show about each of its trials.
import type { ServerResponse } from 'node:http';
import { digest } from '../core/hash.js';
import { remember } from '../core/remember.js';
import type { Env } from '../core/secrets.js';
import type { CallSummary } from '../model/calls.js';
import type { Answer } from '../model/suite.js';
import { CallLog, type Settled } from './call-log.js';
import { Credentials } from './credentials.js';
import { Outlines } from './outlines.js';
import { replayLimit } from './providers.js';
import type { Call } from './relay.js';
import { Replies, type ReplySources } from './replies.js';
import { type Outage, Reply } from './reply.js';
import { readRequest } from './request.js';

export interface ObserverOptions extends ReplySources {
  /** Alike on both sides, and from one commit to the next. */
  application: string;
  /** The variables that the job gave. One that the suite sets counts by its value, since a pull request can change it. */
  jobEnv: Env;
  /** `target.replay`. */
  replay?: boolean;
  /** The suite holds latency to a limit, so a call whose time cannot be added to a case's is never replayed fast. */
  timed?: boolean;
  /** Is given the log of each attempt at a trial, and that of the untied calls. */
  onLog?(log: CallLog, trial?: Trial): void;
}

/** One run of one case. */
export interface Trial {
  caseId: string;
  /** Empty for the case's first trial. */
  sample: string;
  /** Nothing is replayed for it, or stored. */
  live?: boolean;
}

interface OpenTrial extends Trial {
  /** By tag. A trial that ran again after its process crashed has two, and the later one counts. */
  logs: Map<string, CallLog>;
  /** A provider's failure in any other trial while this one was open. */
  nearby?: Outage;
}

export interface EndedTrial {
  log: CallLog;
  settled: Settled;
  /** A provider's failure that stands. It makes an error of whatever the application then said. */
  outage?: Outage;
  endedAt: number;
  hurriedAt: number;
}

export type Untied = Settled & { list: string };

function isProxyOf(env: Env, proxy: string): boolean {
  const hostOf = (address = ''): string | false => {
    const whole = address.includes('://') ? address : `http://${address}`;
    return URL.canParse(whole) && new URL(whole).host;
  };
  return Object.entries(env).some(([name, value]) => /^https?_proxy$/i.test(name) && hostOf(value) === hostOf(proxy));
}

export class Observer {
  /** Calls from a command, from `setup`, from a child process, or while a function's file loads. */
  readonly untied = new CallLog();
  private readonly open = new Map<string, OpenTrial>();
  private readonly credentials;
  private readonly replies;
  private readonly outlines;
  private opened = 0;
  /** When an untied call was last replayed faster than it was made. */
  private hurriedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly options: ObserverOptions) {
    this.credentials = new Credentials(options.jobEnv, options.store, options.application);
    this.replies = new Replies(options, this.credentials);
    this.outlines = new Outlines(options.store, options.relay);
    this.untied.paced = options.timed ?? false;
    options.onLog?.(this.untied);
  }

  /** What the program's environment needs, beside the preload. */
  async variables(): Promise<Env> {
    const { relay, replay } = this.options;
    const address = await relay.admit((call, response) => this.answer(call, response));
    return {
      ...(replay !== false && this.credentials.placeholders),
      RUBRIC_GATE_RELAY: address,
      RUBRIC_GATE_FAMILY: undefined,
    };
  }

  /** Gives the tag that the trial's calls are to carry. */
  begin(trial: Trial): string {
    const tag = String(++this.opened);
    this.open.set(tag, { ...trial, logs: new Map() });
    return tag;
  }

  /** The tool calls that the replies to an open trial show so far, if they show any list of them. */
  async toolCallsSoFar(tag: string): Promise<Answer['tool_calls']> {
    const log = this.open.get(tag)?.logs.get(tag);
    await log?.settle();
    return this.hasUntied && (await this.untied.settle()).declaresTools
      ? undefined
      : log?.shown(this.replies.mask).tool_calls;
  }

  /** The program has answered the trial, or failed to. */
  async end(tag: string): Promise<EndedTrial> {
    const { logs, nearby, ...trial } = this.open.get(tag) as OpenTrial;
    const log = [...logs.values()].at(-1) ?? new CallLog();
    const times = { endedAt: performance.now(), hurriedAt: this.hurriedAt };
    const settled = await log.settle();
    this.open.delete(tag);
    this.options.onLog?.(log, trial);
    // A queue that cases share can give one's call another's tag, and a circuit breaker makes none at all.
    return { log, settled, outage: settled.failed?.reply.outage ?? (log.size === 0 ? nearby : undefined), ...times };
  }

  get hasUntied(): boolean {
    return this.untied.size > 0;
  }

  /** What the untied calls come to, so far. */
  async settleUntied(answered: boolean): Promise<Untied> {
    const settled = await this.untied.settle();
    if (answered) this.replies.keep(this.untied, false);
    return { ...settled, list: this.outlines.list(this.untied.calls) };
  }

  /** The answer with what its calls show. What the application says itself stands, but for the time that replay saved. */
  complete(answer: Answer, { log, settled, endedAt, hurriedAt }: EndedTrial, untied?: Untied): Answer {
    if (log.size === 0 && !untied) return answer;
    this.replies.keep(log, true);
    const { tool_calls, ...figures } = log.shown(this.replies.mask);
    const lacksTools = !answer.messages && !answer.tool_calls && !untied?.declaresTools;
    const { latency_ms: measured } = answer;
    const isTimed = measured !== undefined && hurriedAt < endedAt - measured;
    const requests = log.calls.map(({ request }) => request.hash);
    const { epoch } = this.options.store;
    const epochs = [...settled.epochs, ...(untied?.epochs ?? [])].map((made = epoch) => made).sort();
    const calls: CallSummary = {
      requests,
      untied: untied?.list,
      // Calls that overlap may arrive in any order.
      sent:
        settled.isReplayable && (untied?.isReplayable ?? true) ? digest(requests.toSorted(), untied?.list) : undefined,
      replayed: epochs.includes(epoch) ? undefined : epochs.at(-1),
      limit: settled.limit ?? untied?.limit,
    };
    const completed = {
      ...figures,
      ...answer,
      ...(lacksTools && tool_calls && { tool_calls }),
      latency_ms: isTimed ? Math.max(0, Math.round(measured + log.lagMs)) : undefined,
      calls,
    };
    return Object.fromEntries(Object.entries(completed).filter(([, value]) => value !== undefined));
  }

  private async answer(call: Call, response: ServerResponse): Promise<'declined' | undefined> {
    const { env, replay } = this.options;
    const url = new URL(call.url);
    const request = readRequest(url, call.headers, call.bytes, this.credentials);
    if (!request) return 'declined';
    const tag = call.tag ?? '';
    const trial = this.open.get(tag.replace(/#.*/, ''));
    const log = trial ? remember(trial.logs, tag, () => new CallLog()) : this.untied;
    // An untied call may be any open trial's, and a retry must be independent of every other trial.
    const possible = trial ? [trial] : [...this.open.values()];
    const isFirst = possible.every(({ sample }) => sample === '');
    const limit = replay === false ? undefined : replayLimit(url, request.identity.body, replay === true);
    const mayReplay = replay !== false && !limit && (trial || isFirst) && !possible.some(({ live }) => live);

    const logged = log.add(request, trial ? '' : call.family, (occurrence) => {
      if (call.own || (call.proxy && !isProxyOf(env, call.proxy))) {
        return { reply: Object.assign(new Reply(), { ending: 'declined' }) };
      }
      const key = mayReplay ? digest('reply/1', trial?.caseId, trial?.sample, request.hash, occurrence) : undefined;
      return { key, limit, reply: this.replies.to(request, key) };
    });
    const { reply } = logged;
    const speed = this.replies.speedOf(logged, log);
    await log.time(reply, reply.play(response, speed));

    if (!trial && reply.epoch && speed > 1) this.hurriedAt = performance.now();
    if (reply.outage) for (const other of this.open.values()) other.nearby = reply.outage;
    this.outlines.add(request, isFirst);
    if (reply.ending !== 'declined') return undefined;
    logged.limit = { cause: 'connection', host: url.host };
    return 'declined';
  }
}
