import { digest } from '../core/hash.js';
import type { Failure } from '../core/outcome.js';
import { remember } from '../core/remember.js';
import type { Store } from '../store/store.js';
import { callFor, nonceOf, withSuffix } from './call.js';
import { type CallError, tooLong } from './call-error.js';
import { type Answered, Connection, type ConnectionParts, type Outgoing, type Sent } from './connection.js';
import { HeadStart } from './head-start.js';
import { PromptCache } from './prompt-cache.js';
import { addedCap } from './protocols/messages.js';
import { type Completion, partsOf } from './protocols/protocol.js';
import { type QuirkName, Quirks } from './quirks.js';
import { type Ask, type ModelRequest, type Reply, UnusableReply } from './request.js';
import { wasCut } from './tokens.js';

const READ_ATTEMPTS = 3;
const MOST_CONTINUATIONS = 5;
const CAP_GROWTH = 4;
const LARGEST_TOKEN_CAP = 32_768;
/** The same text, five times running, up to the end. */
const LOOP = /([\s\S]{10,100})\1{4}[\s\S]{0,100}$/;
/** When this many requests have failed and none has gone well, the rest would fail too. */
const HOPELESS_TO_HALT = 100;
/** About the time in which a hosted endpoint, and a local one, can refuse a request. */
const HEAD_START_MS = { hosted: 1000, local: 30 };
/** The Responses API allows no lower cap. */
const SMALLEST_TOKEN_CAP = 16;
const WORTH_ANOTHER_SAMPLE: readonly CallError['kind'][] = ['capped', 'unusable', 'withheld'];

/** Which sample of a request is wanted. */
export interface Sample {
  /** Differs for each request and sample. */
  key: string;
  /** The same request may have been sent before, so it must differ from that on the wire. */
  repeat: boolean;
}

/** Gets usable replies from one model. */
export class ModelClient {
  /** The store shows that this model has answered at this endpoint. */
  hasAnswered = false;
  private readonly connection: Connection;
  private readonly promptCache = new PromptCache();
  private readonly kinds = new Map<string, Pick<Outgoing, 'quirks' | 'headStart'>>();
  private readonly replyIds = new Set<string>();
  private readonly replies = new Set<string>();
  private succeeded = false;
  private hopeless = 0;
  /** What a reasoning model has turned out to need. */
  private tokenFloor = 0;

  constructor(
    private readonly name: string,
    private readonly parts: ConnectionParts,
    private readonly store: Store,
  ) {
    this.connection = new Connection(parts);
  }

  async ask<T>(ask: Ask<T>, sample: Sample): Promise<{ value: T } | Failure> {
    return this.promptCache.send(ask, (cacheFields) =>
      this.parts.throttle.request(async () => {
        const call = { ...callFor(ask), ...cacheFields };
        const result = await this.untilRead(ask, { ...this.kindOf(ask), request: ask, call }, sample);
        if ('value' in result) this.succeeded = true;
        // Any other failure is this request's own, and says nothing of the other side's.
        else if (result.failure === 'error' && !this.succeeded && ++this.hopeless >= HOPELESS_TO_HALT) {
          this.connection.halt(result);
        }
        return result;
      }),
    );
  }

  /** What this run has learned that the model refuses, where that bears on the results. */
  notes(): string[] {
    const refusals = new Set([...this.kinds.values()].flatMap(({ quirks }) => quirks.effects));
    return refusals.size > 0 ? [`The ${this.name} refuses ${[...refusals].join('; and ')}.`] : [];
  }

  /** An endpoint may refuse one setting only beside another, so a lesson holds only for the same combination. */
  private kindOf(request: ModelRequest): Pick<Outgoing, 'quirks' | 'headStart'> {
    const { role, api, model, params = {}, preferences } = request;
    const { url, protocol } = this.parts.endpoint;
    const kind = JSON.stringify([preferences?.reasoningEffort, preferences?.temperature, Object.keys(params)]);
    return remember(this.kinds, kind, () => ({
      quirks: new Quirks(this.store, protocol, role === 'target', digest(url, api, role, model, kind)),
      headStart: new HeadStart(
        this.hasAnswered || this.succeeded ? 0 : HEAD_START_MS[url.startsWith('https:') ? 'hosted' : 'local'],
      ),
    }));
  }

  private async untilRead<T>(ask: Ask<T>, outgoing: Outgoing, sample: Sample): Promise<{ value: T } | Failure> {
    let cap = outgoing.call.maxTokens;
    for (let tries = 1; ; tries++) {
      cap &&= Math.max(cap, this.tokenFloor);
      const nonce = sample.repeat || tries > 1 ? nonceOf(sample.key, tries, tries > 1 && this.store.epoch) : undefined;
      const sent = await this.wholeReply({ ...outgoing, call: { ...outgoing.call, maxTokens: cap, nonce } });
      const read = 'reply' in sent ? ((await this.cutError(outgoing, sent.reply)) ?? readReply(ask, sent.reply)) : sent;
      if ('value' in read && tries > 1) this.tokenFloor = Math.max(this.tokenFloor, cap ?? 0);
      if (!('kind' in read)) return read;
      if (tries === READ_ATTEMPTS || !WORTH_ANOTHER_SAMPLE.includes(read.kind))
        return this.connection.failure(read, ask);
      if (read.kind === 'unusable') outgoing.quirks.assume('short_schema');
      if (read.kind === 'capped') cap &&= Math.max(cap, Math.min(cap * CAP_GROWTH, LARGEST_TOKEN_CAP));
    }
  }

  /** Anthropic pauses a long run of its own tools, such as web search, and goes on when it is sent the reply so far. */
  private async wholeReply(outgoing: Outgoing): Promise<Sent> {
    const { call } = outgoing;
    let sent = await this.freshReply(outgoing);
    for (let left = MOST_CONTINUATIONS; left > 0 && 'reply' in sent && sent.reply.finishReason === 'paused'; left--) {
      const { message, resume } = sent.reply;
      const longer = { ...call, messages: [...call.messages, message], params: { ...call.params, ...resume } };
      const next = await this.sendAcceptably({ ...outgoing, call: longer });
      sent = 'reply' in next ? { ...next, reply: joined(sent.reply, next.reply) } : next;
    }
    return sent;
  }

  /** A gateway that ignores our tags gives itself away by sending a reply twice. From then on the text differs too. */
  private async freshReply(outgoing: Outgoing): Promise<Sent> {
    const tagged = outgoing.call.nonce !== undefined && outgoing.quirks.apply(outgoing.call).tags.length > 0;
    const sent = await this.sendAcceptably(outgoing);
    if (!('reply' in sent) || !this.wasSeen(outgoing, sent.reply) || !tagged) return sent;
    outgoing.quirks.assume('seed_tag', 'user_tag');
    return this.sendAcceptably(outgoing);
  }

  private wasSeen({ request }: Outgoing, { id, message }: Completion): boolean {
    // Some servers give every reply one id, and some draw it from a thousand.
    if (this.replyIds.size < 2) this.replyIds.add(id);
    const reply = digest(id, message, request.identity ?? request.messages);
    const seen = this.replies.has(reply);
    this.replies.add(reply);
    return seen && this.replyIds.size > 1;
  }

  /** A request must not fail over something that we added, even where the endpoint does not say what it dislikes. */
  private async sendAcceptably(outgoing: Outgoing): Promise<Sent> {
    const { call, quirks } = outgoing;
    for (const suspected: QuirkName[] = []; ; ) {
      // Taken now, since another request may teach more while this one is away.
      const mended = quirks.apply(call, suspected);
      const sent = await this.connection.send({ ...outgoing, suspected });
      if ('reply' in sent) quirks.assume(...suspected.slice(-1));
      const next = 'kind' in sent && sent.kind === 'invalid' && quirks.suspect(mended);
      if (!next) return sent;
      suspected.push(next);
    }
  }

  /** A count that may be the mark of a cut is one if a longer prompt gives the same count. */
  private async cutError(outgoing: Outgoing, reply: Completion): Promise<CallError | undefined> {
    const { request, call } = outgoing;
    let cut = wasCut(request, reply);
    if (cut === 'perhaps') {
      const longer = { ...withSuffix(call, ' .'.repeat(SMALLEST_TOKEN_CAP)), maxTokens: SMALLEST_TOKEN_CAP };
      const probe = await this.connection.send({ ...outgoing, call: longer });
      cut = !('reply' in probe) || probe.reply.tokens?.input === reply.tokens?.input;
    }
    return cut ? tooLong(request, `${this.parts.endpoint.host} silently truncated it`, 'unfit') : undefined;
  }
}

function joined(first: Answered['reply'], next: Answered['reply']): Answered['reply'] {
  const [before, after] = [first.tokens, next.tokens];
  return {
    ...next,
    content: first.content + next.content,
    toolCalls: [...first.toolCalls, ...next.toolCalls],
    message: { ...next.message, content: [first, next].flatMap(({ message }) => partsOf(message.content)) },
    resume: next.resume ?? first.resume,
    tokens: before && after && { input: before.input + after.input, output: before.output + after.output },
    latencyMs: first.latencyMs + next.latencyMs,
    costUsd: first.costUsd === null || next.costUsd === null ? null : first.costUsd + next.costUsd,
  };
}

/** Why a reply is not what the application would have got. A cut at the application's own cap is, so it is read. */
function unfinished({ role, model, api, params = {} }: ModelRequest, { finishReason }: Reply): CallError | undefined {
  const subject = `The reply of the ${role} ${model}`;
  if (finishReason === 'paused') {
    const problem = `${subject} was still paused after ${MOST_CONTINUATIONS} requests to continue it`;
    return { kind: 'unfit', problem, remedy: "Lower `max_uses` on the provider's own tools." };
  }
  if (finishReason !== 'length' || role !== 'target' || api !== 'anthropic' || params.max_tokens) return undefined;
  return {
    kind: 'unfit',
    problem: `${subject} was cut off. The API demands max_tokens, and the target sets none, so ${addedCap(params)} was sent`,
    remedy: "Add your application's own cap to the target, as `params: { max_tokens: … }`.",
  };
}

function readReply<T>(ask: Ask<T>, reply: Reply): { value: T } | CallError {
  const { content, finishReason, toolCalls } = reply;
  const filtered = finishReason === 'content_filter';
  const notWhole = unfinished(ask, reply);
  if (notWhole) return notWhole;
  try {
    if (finishReason === 'malformed') throw new UnusableReply('failed its schema, or stopped for an unknown reason');
    if (filtered && !content && toolCalls.length === 0 && !ask.readsWithheld) throw new UnusableReply();
    return { value: ask.read(reply) };
  } catch (error) {
    if (!(error instanceof UnusableReply)) throw error;
    const how = filtered ? "was stopped by the provider's content filter" : error.message;
    const problem = `The reply of the ${ask.role} ${ask.model} ${how}, in ${READ_ATTEMPTS} tries`;
    if (filtered)
      return { kind: 'withheld', problem, remedy: `Reword the case, or relax the filter for the ${ask.role}.` };
    // A small model can loop inside a reason. More room would only let it loop for longer.
    const looped = content.trimStart().startsWith('{') && LOOP.test(content.slice(-600));
    if (finishReason !== 'length' || looped) {
      return { kind: 'unusable', problem, remedy: 'Run again; if it persists, use another model.' };
    }
    const remedy = 'Raise max_tokens, lower reasoning_effort, or give the model a larger context window.';
    return { kind: 'capped', problem, remedy };
  }
}
