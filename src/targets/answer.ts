import * as z from 'zod';
import type { Failure } from '../core/outcome.js';
import { asText, clip } from '../core/text.js';
import type { Answer, Case } from '../model/suite.js';

const records = z.array(z.record(z.string(), z.unknown()));
const ANSWER_FIELDS = ['output', 'messages', 'tool_calls', 'error'] as const;

/** What the store holds for a case. */
export const answerSchema = z.object({
  output: z.unknown().optional(),
  messages: records.optional(),
  tool_calls: records.optional(),
  context: z.array(z.string()).optional(),
  latency_ms: z.number().optional(),
  cost_usd: z.number().optional(),
});

/** What a command or a deployment says about a case. Many languages write null for a field that is not set. */
export const replySchema = z
  .object({
    output: z.unknown().optional(),
    error: z.unknown().optional(),
    messages: records.nullish(),
    tool_calls: z
      .array(z.preprocess((call) => (typeof call === 'string' ? { name: call } : call), records.element))
      .nullish(),
    context: z.unknown().optional(),
    latency_ms: z.number().min(0).nullish(),
    cost_usd: z.number().min(0).nullish(),
  })
  .refine((reply) => ANSWER_FIELDS.some((field) => reply[field] !== undefined), 'it has no "output" or "error"');

export type SentCase = { id: string } & Record<string, unknown>;

/** A case as a target sees it: nothing that it will be measured against, and no earlier answer. */
export function sentCase({ id, input, messages, context, tags, vars }: Case): SentCase {
  const fields = Object.entries({ input, messages, context, tags }).filter(([, value]) => value !== undefined);
  return { ...vars, id, ...Object.fromEntries(fields) };
}

/** `name` starts the message for a reply that reports an error. */
export function answerOf(
  reply: z.infer<typeof replySchema>,
  sent: SentCase,
  name: string,
  mask: (text: string) => string,
): Answer | Failure {
  const { error, context, ...fields } = reply;
  if (error) return { failure: 'error', message: `${name} reported an error: ${clip(mask(asText(error)), 500)}` };
  const answer: Answer = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
  if (context) answer.context = [context].flat().map(asText);
  // The calls in the conversation so far are not this answer's.
  if (sent.messages && !answer.messages) answer.tool_calls ??= [];
  return answer;
}
