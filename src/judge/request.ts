import { digest } from '../hash.js';
import type { Ask } from '../llm/request.js';
import type { TextFile } from '../suite/model.js';
import type { JudgeSettings } from './judge-schema.js';
import { type JudgeCall, preamble, replyFormat } from './prompt.js';
import { type Reading, readingSchema, readJudgement } from './reply.js';

/** Raise this when the reply's schema or its reading changes, so that older judgements are not reused. */
const READING_VERSION = 1;
/** Shows the judge's doubt, which is what a retry measures. */
const TEMPERATURE = 1;
/** The most that every provider with logprobs allows. */
const TOP_LOGPROBS = 5;
const TOKEN_CAP = 2048;
const TOKENS_A_CRITERION = 60;
/** These make a model repeat itself, and a repeated answer confirms nothing. */
const NARROWING = new Set(['seed', 'top_p', 'top_k', 'min_p']);

const preambleDigests = new WeakMap<readonly TextFile[], string>();

/** The request's body, less its model, messages and reply format. */
export function judgeParams(settings: JudgeSettings, firstSample: boolean, replySize = 1): Record<string, unknown> {
  const { temperature, max_tokens, max_completion_tokens, ...extra } = settings.params ?? {};
  const pinned = settings.temperature ?? Number(temperature ?? TEMPERATURE);
  const kept = Object.entries(extra).filter(([name]) => firstSample || !NARROWING.has(name));
  return {
    ...Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1))),
    temperature: firstSample ? pinned : Math.max(pinned, TEMPERATURE),
    max_tokens:
      settings.max_tokens ??
      max_tokens ??
      max_completion_tokens ??
      Math.max(TOKEN_CAP, 4 * TOKENS_A_CRITERION * replySize),
    ...(settings.reasoning_effort && { reasoning_effort: settings.reasoning_effort }),
  };
}

export function judgeRequest(
  call: JudgeCall,
  context: readonly TextFile[],
  settings: JudgeSettings,
  firstSample: boolean,
): Ask<Reading> {
  const { items, messages, rubricText } = call;
  const weighting =
    (settings.weighting ?? settings.logprobs ?? true) && items.some(({ scale }) => scale.kind !== 'pass_fail');
  const params = {
    ...judgeParams(settings, firstSample, items.length),
    ...(weighting && { logprobs: true, top_logprobs: TOP_LOGPROBS }),
  };
  // Context files can be long, so they are hashed once for the suite and not once for each case.
  const shared = preambleDigests.get(context) ?? digest(preamble(context));
  preambleDigests.set(context, shared);
  return {
    role: 'judge',
    model: settings.model,
    messages,
    // Built when it is sent, so that stored and queued requests do not pay for a schema.
    get params() {
      return { ...params, response_format: replyFormat(items) };
    },
    identity: digest(READING_VERSION, shared, rubricText, messages[1].content, params),
    timeout: settings.timeout,
    price: settings.price,
    expectedOutputTokens: TOKENS_A_CRITERION * items.length,
    shape: readingSchema,
    read: (reply) => readJudgement(reply, call, weighting),
  };
}
