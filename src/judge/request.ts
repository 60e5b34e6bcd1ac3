import { millisecondsOf } from '../core/duration.js';
import { digest } from '../core/hash.js';
import { remember } from '../core/remember.js';
import type { Ask, ChatRequest } from '../llm/request.js';
import type { JudgeSettings } from '../model/judge-schema.js';
import type { TextFile } from '../model/suite.js';
import { type JudgeCall, type Plan, preamble, replyFormat } from './prompt.js';
import { type Reading, readingSchema, readJudgement } from './reply.js';

/** Raise this when the way that a reply is read changes, so that older judgements are not reused. */
const READING_VERSION = 1;
/** Shows the judge's doubt, which is what a retry measures. */
const TEMPERATURE = 1;
/** The most that every provider with logprobs allows. */
const TOP_LOGPROBS = 5;
const TOKEN_CAP = 2048;
const TOKENS_A_CRITERION = 60;
/** These make a model repeat itself, and a repeated answer confirms nothing. */
const NARROWING = new Set(['seed', 'top_p', 'top_k', 'min_p']);

/** Two sides' contexts, each with a first sample and retries. */
const MOST_SHARED_PARTS = 4;

interface SharedPart {
  context: readonly TextFile[];
  settings: JudgeSettings;
  firstSample: boolean;
  weighting: boolean;
  params: Record<string, unknown>;
  hash: string;
}

const preambleDigests = new WeakMap<readonly TextFile[], string>();
const sharedParts = new WeakMap<Plan, SharedPart[]>();

/** What every request to the judge has in common. */
export function toJudge({ model, timeout, price }: JudgeSettings): Omit<ChatRequest, 'messages'> {
  return { role: 'judge', model, price, timeout: timeout === undefined ? undefined : millisecondsOf(timeout) / 1000 };
}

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

/** All of a request that does not depend on the case. It is built and hashed once, however many cases there are. */
function sharedPart(
  { items, rubricText }: Plan,
  context: readonly TextFile[],
  settings: JudgeSettings,
  firstSample: boolean,
): SharedPart {
  const weighting =
    (settings.weighting ?? settings.logprobs ?? true) && items.some(({ scale }) => scale.kind !== 'pass_fail');
  const params = {
    ...judgeParams(settings, firstSample, items.length),
    ...(weighting && { logprobs: true, top_logprobs: TOP_LOGPROBS }),
    response_format: replyFormat(items),
  };
  const opening = remember(preambleDigests, context, () => digest(preamble(context)));
  return {
    context,
    settings,
    firstSample,
    weighting,
    params,
    hash: digest(READING_VERSION, opening, rubricText, params),
  };
}

export function judgeRequest(
  call: JudgeCall,
  context: readonly TextFile[],
  settings: JudgeSettings,
  firstSample: boolean,
): Ask<Reading> {
  const { plan, items, messages } = call;
  const known = remember(sharedParts, plan, () => []);
  const fits = (part: SharedPart): boolean =>
    part.context === context && part.settings === settings && part.firstSample === firstSample;
  const shared = known.find(fits) ?? sharedPart(plan, context, settings, firstSample);
  if (!known.includes(shared)) sharedParts.set(plan, [shared, ...known].slice(0, MOST_SHARED_PARTS));
  return {
    ...toJudge(settings),
    messages,
    params: shared.params,
    identity: [shared.hash, messages[1].content],
    expectedOutputTokens: TOKENS_A_CRITERION * items.length,
    shape: readingSchema,
    read: (reply) => readJudgement(reply, call, shared.weighting),
  };
}
