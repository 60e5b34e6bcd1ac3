import * as z from 'zod';
import type { Outage } from '../calls/reply.js';
import { withDigits } from '../core/long-integers.js';
import type { Failure } from '../core/outcome.js';
import type { Mask } from '../core/secrets.js';
import { asText, clip } from '../core/text.js';
import { type Fields, isFields } from '../core/values.js';
import { closest, didYouMean, quote } from '../core/wording.js';
import { readAnswer, UnknownForm } from '../load/logs/answer.js';
import { type LoggedCall, type Message, outputOf, type Said, toolCallsOf } from '../model/message.js';
import { type Figures, figureKeys, METRIC_IDS, METRICS } from '../model/metric.js';
import { ANSWER_FIELDS, type Answer, type Case } from '../model/suite.js';

const fields = z.record(z.string(), z.unknown());
/** A reply has at least one of these. */
export const SAYING_FIELDS = ['output', 'messages', 'tool_calls', 'error'];
const REPLY_FIELDS: readonly string[] = ['id', ...ANSWER_FIELDS, 'metadata', 'model', 'retryable'];
/** Words in their own right, though each is close to the name of a field. */
const NO_TYPOS = ['content', 'errors', 'message', 'mode', 'tool', 'tools'];
const LONGEST_ERROR = 500;

/** What the store holds for a case. */
export const answerSchema = z.object({
  output: z.unknown().optional(),
  messages: z.custom<Message[]>(Array.isArray).optional(),
  tool_calls: z.custom<LoggedCall[]>(Array.isArray).optional(),
  context: z.array(z.string()).optional(),
  metadata: fields.optional(),
  model: z.string().optional(),
  ...figureKeys,
});

export function hasOutput(answer: Answer): boolean {
  return outputOf(answer) !== undefined || toolCallsOf(answer).length > 0;
}

/** Whether a function's value is an answer with its details, and not itself the output. */
export function isAnswer(value: unknown): value is Fields {
  if (!isFields(value) || !SAYING_FIELDS.some((field) => field in value)) return false;
  return 'output' in value || Object.keys(value).every((key) => REPLY_FIELDS.includes(key));
}

/** A key such as `toolCalls`, whose value would go unread. Other keys are the application's own, or echo the case. */
function misspelling(reply: Fields, sent: SentCase): string | undefined {
  const unset = REPLY_FIELDS.filter((field) => field !== 'id' && reply[field] == null);
  for (const [key, value] of Object.entries(reply)) {
    if (value == null || key in sent || REPLY_FIELDS.includes(key) || NO_TYPOS.includes(key)) continue;
    const meant = closest(key, unset);
    if (meant) return `the unknown key ${quote(key)}${didYouMean(meant)} Keep values of your own under "metadata".`;
  }
  return undefined;
}

export type SentCase = { id: string } & Fields;

/** A case as a target sees it: nothing that it will be measured against, and no earlier answer. */
export function sentCase({ id, input, messages, context, tags, vars }: Case): SentCase {
  const given = Object.entries({ input, messages, context, tags }).filter(([, value]) => value !== undefined);
  return { ...vars, id, ...Object.fromEntries(given) };
}

/** For a fingerprint. Settings that are not in use leave no trace in it, so that a new setting spoils no stored output. */
export function givenSettings(settings: Fields): Fields[] {
  const given = Object.entries(settings).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  return given.length > 0 ? [Object.fromEntries(given)] : [];
}

/** The built-in figures that we measured ourselves, by their units. */
export function measuredFigures(byUnit: { ms?: number; usd?: number | null; tokens?: number }): Figures {
  const values = { ...byUnit, ms: byUnit.ms && Math.round(byUnit.ms) };
  return Object.fromEntries(
    METRIC_IDS.map((id) => [id, values[METRICS[id].unit]]).filter(([, value]) => value != null),
  );
}

/** An answer in our form of messages and tool calls. A `verbatim` output keeps its thinking and its wrapping. */
export function converted(said: object, sent: Case | SentCase, verbatim: boolean): Answer | Failure {
  const unreadable = (why: string): Failure => ({
    failure: 'error',
    message: `The target's answer cannot be read: ${why}`,
  });
  try {
    const { output, ...rest } = said as Fields;
    const read = verbatim ? { ...readAnswer(rest), output: withDigits(output) } : readAnswer({ ...said });
    const { data, error } = answerSchema.safeParse(read);
    if (!data) return unreadable(`"${error.issues[0]?.path.join('.')}": ${error.issues[0]?.message}.`);
    // The calls in the conversation so far are not this answer's.
    const history: Pick<Said, 'messages_are_history'> = { messages_are_history: true };
    return sent.messages && !data.messages ? { ...data, ...history } : data;
  } catch (error) {
    if (!(error instanceof UnknownForm)) throw error;
    return unreadable(`${error.message}. ${error.fix}`);
  }
}

/** Who replied, as a message starts, and how to read it. */
export interface Replier {
  name: string;
  mask: Mask;
  verbatim: boolean;
}

/** What an application says about a case, as an answer. `ms` is the time that we saw it take. */
export function answerOf(
  reply: Fields,
  sent: SentCase,
  { name, mask, verbatim }: Replier,
  ms?: number,
): Answer | Outage {
  const { error, context, tool_calls: calls, model, metadata, ...rest } = reply;
  if (error) {
    const said = clip(mask(asText(withDigits(error))), LONGEST_ERROR);
    const message = `${name} reported an error: ${said}`;
    return reply.retryable === true ? { failure: 'error', message, retryAt: 0 } : { failure: 'crashed', message };
  }
  const misspelt = !verbatim && misspelling(reply, sent);
  if (misspelt) return { failure: 'error', message: mask(`${name} answered with ${misspelt}`) };
  const tidied = {
    ...rest,
    context: context ? [withDigits(context)].flat().map(asText) : undefined,
    tool_calls: Array.isArray(calls) ? calls.map((call) => (typeof call === 'string' ? { name: call } : call)) : calls,
    // An application may use these names for something else.
    model: typeof model === 'string' ? model : undefined,
    metadata: isFields(metadata) ? metadata : undefined,
  };
  // Many languages write null for a field that is not set.
  const read = converted(
    Object.fromEntries(Object.entries(tidied).filter(([, value]) => value != null)),
    sent,
    verbatim,
  );
  if ('failure' in read) return { ...read, message: mask(read.message) };
  if (!hasOutput(read)) return { failure: 'crashed', message: `${name} gave no output. Check its logs.` };
  return { ...measuredFigures({ ms }), ...read };
}
