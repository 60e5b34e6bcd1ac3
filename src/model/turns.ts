// A turn is what the user says and all that the assistant does in reply. People count turns, and not messages.
import { asText } from '../core/text.js';
import { type Message, type Said, textOf, turnsOf, userTurns } from './message.js';
import type { Turn } from './report.js';

type Talk = Said & { input?: unknown; grade?: 'conversation' };

/** The turn that each message is part of. A greeting before the user's first words is part of turn 1. */
export function turnNumbers(messages: readonly { role: string }[]): number[] {
  let [turn, isUserSpeaking] = [0, false];
  return messages.map(({ role }) => {
    if (role === 'user' && !isUserSpeaking) turn++;
    if (role !== 'system') isUserSpeaking = role === 'user';
    return Math.max(turn, 1);
  });
}

/** A report's messages, each with its turn. Those of a shortened conversation have theirs already. */
export function numbered(messages: readonly Turn[] = []): (Turn & { turn: number })[] {
  const numbers = turnNumbers(messages);
  return messages.map((message, index) => ({ turn: numbers[index] as number, ...message }));
}

/** What the assistant said, message by message. */
export function repliesIn(messages: readonly Message[] = []): string[] {
  return messages.flatMap((message) => (message.role === 'assistant' && textOf(message)) || []);
}

/** The whole conversation: the `messages`, with the input and the output wherever the messages leave them out. */
export function conversationOf({ input, output, messages = [], messages_are_history }: Talk): Message[] {
  const [asked, answered] = [asText(input ?? ''), asText(output ?? '')];
  const said = userTurns(messages);
  const question = asked && !said.includes(asked) ? [{ role: 'user', content: asked }] : [];
  const isLogged = !answered || (!messages_are_history && repliesIn(messages).at(-1) === answered);
  const reply = isLogged ? [] : [{ role: 'assistant', content: answered }];
  if (said.length === 0) return [...question, ...messages, ...reply];
  const startsTurn = !isLogged && messages.at(-1)?.role === 'assistant';
  return [...messages, ...(startsTurn ? question : []), ...reply];
}

/** A case's messages as reports show them. Those of a conversation that is graded whole are numbered. */
export function shownMessages(talk: Talk): Turn[] | undefined {
  return talk.grade ? numbered(turnsOf(conversationOf(talk))) : talk.messages && turnsOf(talk.messages);
}
