import { sortedBy } from '../core/batch.js';
import { millisecondsOf } from '../core/duration.js';
import { digest } from '../core/hash.js';
import type { Fields } from '../core/values.js';
import type { Ask, ModelRequest, ReplySchema } from '../llm/request.js';
import type { JudgeSettings } from '../model/judge-schema.js';
import type { TextFile } from '../model/suite.js';
import { type JudgeCall, memo, preamble, replySchema } from './prompt.js';
import { type Reading, readingSchema, readJudgement } from './reply.js';

/** Raise this when the way that a reply is read changes, so that older judgements are not reused. */
const READING_VERSION = 1;
/** Shows the judge's doubt, which is what a retry measures. */
const TEMPERATURE = 1;
/** The most that every provider with logprobs allows. */
const TOP_LOGPROBS = 5;
const TOKEN_CAP = 2048;
/** A usual reason and score, and a long one. */
const TOKENS_A_CRITERION = { usual: 60, most: 240 };
/** These make a model repeat itself, and a repeated answer confirms nothing. */
const NARROWING = new Set(['seed', 'top_p', 'top_k', 'min_p']);

interface Wanted {
  format: ReplySchema;
  /** How many criteria the reply covers. */
  size: number;
  firstSample: boolean;
  weighting?: boolean;
}

export function firstTemperature(settings?: JudgeSettings): number {
  return settings?.temperature ?? Number(settings?.params?.temperature ?? TEMPERATURE);
}

/** A request to the judge, less its messages, and what stands for its settings in a store key. */
export function toJudge(
  settings: JudgeSettings,
  { format, size, firstSample, weighting }: Wanted,
): { request: Omit<ModelRequest, 'messages'>; stored: Fields } {
  const { model, api, price, timeout, service_tier: serviceTier } = settings;
  const { temperature: _, max_tokens, max_completion_tokens, ...extra } = settings.params ?? {};
  const kept = Object.entries(extra).filter(([name]) => firstSample || !NARROWING.has(name));
  const own = Object.fromEntries(sortedBy(kept, ([name]) => name));
  const { reasoning_effort: effortAsParam, max_output_tokens, ...params } = own;
  const pinned = firstTemperature(settings);
  const temperature = firstSample ? pinned : Math.max(pinned, TEMPERATURE);
  const cap =
    settings.max_tokens ?? max_tokens ?? max_completion_tokens ?? Math.max(TOKEN_CAP, TOKENS_A_CRITERION.most * size);
  const preferences = {
    temperature,
    maxTokens: Number(max_output_tokens ?? cap),
    reasoningEffort: settings.reasoning_effort ?? (effortAsParam as string | undefined),
    topLogprobs: weighting ? TOP_LOGPROBS : undefined,
    ephemeral: true,
    format,
  };
  return {
    request: {
      role: 'judge',
      api,
      model,
      params,
      preferences,
      serviceTier,
      price,
      timeout: timeout === undefined ? undefined : millisecondsOf(timeout) / 1000,
      expectedOutputTokens: TOKENS_A_CRITERION.usual * size,
    },
    // Stored judgements are found by these names in this order, whatever is really sent.
    stored: {
      ...own,
      temperature,
      max_tokens: cap,
      ...(settings.reasoning_effort && { reasoning_effort: settings.reasoning_effort }),
      ...(weighting && { logprobs: true, top_logprobs: TOP_LOGPROBS }),
      response_format: { type: 'json_schema', json_schema: { name: format.name, strict: true, schema: format.schema } },
    },
  };
}

/** What a suite gives to each of its judge's calls. */
export interface Judging {
  context: readonly TextFile[];
  settings: JudgeSettings;
}

export function judgeRequest(call: JudgeCall, { context, settings }: Judging, firstSample: boolean): Ask<Reading> {
  const { shared, items, messages } = call;
  const weighting =
    (settings.weighting ?? settings.logprobs ?? true) && items.some(({ scale }) => scale.kind !== 'pass_fail');
  const forEveryCase = memo.of(shared).of(context).of(settings);
  const { request, prefix, hash } = forEveryCase.once(firstSample ? 'first' : 'retry', () => {
    const wanted = { format: replySchema(shared), size: items.length, firstSample, weighting };
    const { request, stored } = toJudge(settings, wanted);
    const opening = memo.of(context).once('digest', () => digest(preamble(context)));
    const { rubricText } = shared;
    return { request, prefix: digest(opening, rubricText), hash: digest(READING_VERSION, opening, rubricText, stored) };
  });
  return {
    ...request,
    prefix,
    messages,
    identity: [hash, messages[1].content],
    shape: readingSchema,
    read: (reply) => readJudgement(reply, call, weighting),
  };
}
