import * as z from 'zod';
import { type Draw, type Failure, failed } from '../core/outcome.js';
import { withoutThinking } from '../core/thinking.js';
import type { Llm } from '../llm/llm.js';
import { type Reply, UnusableReply } from '../llm/request.js';
import { type Message, textOf } from '../model/message.js';
import type { User } from '../model/user-schema.js';

export const END = '[END]';
const TASK = `You play a person who is chatting with an assistant. Write only that person's next message, as they would type it: short, and in the language of the scenario.
Follow the scenario. Give its details when they are needed or asked for, and not all at once. Invent no facts: if you are asked for one that the scenario lacks, say that you do not know.
Never act as the assistant, and never mention the scenario.
When you have what you came for, or the assistant clearly cannot give it, reply with only ${END}

The scenario:`;
const OPENING = '(The chat is open. Write your first message.)';
const SILENCE = '(The assistant did not reply.)';
const USUAL_TOKENS = 40;

const utteranceSchema = z.object({ text: z.string(), isLast: z.boolean() });
/** What the user says next. An empty text ends the conversation at once, and `isLast` after the assistant's reply. */
export type Utterance = z.infer<typeof utteranceSchema>;

/** The model speaks as the user, so the roles are swapped. Like a real user, it sees no tool call or result. */
function asTheUserSees(conversation: readonly Message[]): { role: string; content: string }[] {
  const chat: { role: string; parts: string[] }[] = [{ role: 'user', parts: [OPENING] }];
  for (const message of conversation.filter(({ role }) => role === 'user' || role === 'assistant')) {
    const role = message.role === 'user' ? 'assistant' : 'user';
    if (chat.at(-1)?.role !== role) chat.push({ role, parts: [] });
    chat.at(-1)?.parts.push(textOf(message));
  }
  return chat.map(({ role, parts }) => ({ role, content: parts.join('\n\n').trim() || SILENCE }));
}

function utteranceIn({ content, refusal, finishReason }: Reply, isFirst: boolean): Utterance {
  if (refusal) throw new UnusableReply('was a refusal');
  if (finishReason) throw new UnusableReply('was cut off');
  const written = withoutThinking(content);
  // In "Yes, cancel it. [END]", the assistant has yet to act on the words.
  const [words = '', after] = written.split(END);
  const isLast = after !== undefined;
  const text = isLast && !/[\p{L}\p{N}]/u.test(words) ? '' : words.trim();
  if (!text && !isLast) throw new UnusableReply('was empty');
  if (!text && isFirst) throw new UnusableReply('ended the conversation before it began');
  return { text, isLast };
}

/** The reply is stored under the conversation and the trial, so two sides meet one user until they answer differently. */
export async function nextUtterance(
  llm: Llm,
  { model, api, params, price, scenario }: NonNullable<User['simulated']>,
  conversation: readonly Message[],
  { isFirst, ...draw }: Draw & { isFirst: boolean },
): Promise<Utterance | Failure> {
  const messages = [{ role: 'system', content: `${TASK}\n${scenario}` }, ...asTheUserSees(conversation)];
  const request = { model, api, params, price, messages, expectedOutputTokens: USUAL_TOKENS, midAnswer: true };
  const read = (reply: Reply): Utterance => utteranceIn(reply, isFirst);
  const outcome = await llm.ask({ role: 'judge', ...request, shape: utteranceSchema, read }, draw);
  if (!failed(outcome)) return outcome.value;
  // A case that is `filtered` on both sides would be left out, and on head alone it would count against the target.
  const failure = outcome.failure === 'filtered' ? 'error' : outcome.failure;
  return { failure, message: `The simulated user, who uses the judge's endpoint, could not speak. ${outcome.message}` };
}
