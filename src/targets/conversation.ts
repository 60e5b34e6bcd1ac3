// The turns of one conversation, for every kind of target.
import { randomUUID } from 'node:crypto';
import type { Failure } from '../core/outcome.js';
import { asText } from '../core/text.js';
import type { Llm } from '../llm/llm.js';
import { callsIn, type LoggedCall, type Message, outputOf, showsCalls, textOf } from '../model/message.js';
import { METRIC_IDS } from '../model/metric.js';
import type { Answer, Case } from '../model/suite.js';
import { repliesIn } from '../model/turns.js';
import type { User } from '../model/user-schema.js';
import { sum } from '../stats/numbers.js';
import { nextUtterance, type Utterance } from './simulated-user.js';
import type { Request } from './types.js';

/** A target's side of one conversation. */
export interface Speaker {
  answer(turn: Case): Promise<Answer | Failure>;
  /** All the tool calls that its model has made in the conversation, where those are seen. */
  observedCalls?(): Promise<LoggedCall[] | undefined>;
  /** For a target that keeps no state. Any other gets an id that no side, trial or run has had. */
  conversationId?: string;
}

/** A turn as the target is given it, with nothing of the scenario or of what the user will say later. */
export function turnCase({ user: _, ...testCase }: Case, messages: Message[], conversation_id: string): Case {
  const last = messages.at(-1);
  return { ...testCase, input: last ? textOf(last) : '', messages, vars: { ...testCase.vars, conversation_id } };
}

/** The messages that an answer adds. A target may return only those, or the whole conversation. */
function addedBy(answer: Answer, asked: unknown): Message[] {
  const { messages = [] } = answer;
  const echo = messages.findLastIndex((message) => message.role === 'user' && textOf(message) === asked);
  const start = echo >= 0 ? echo : messages.findLastIndex(({ role }) => role === 'user');
  const own = messages.slice(start + 1).filter(({ role }) => role !== 'user' && role !== 'system');
  const content = asText(outputOf(answer) ?? '');
  const isLogged = own.length > 0 && (repliesIn(own).at(-1) ?? '') === content;
  return isLogged || (own.length > 0 && !content) ? own : [...own, { role: 'assistant', content }];
}

/** Each built-in figure is the total of the turns, where all have it. The rest of the answer is the last turn's. */
function joined(answers: readonly Answer[], messages: Message[], tool_calls: LoggedCall[] | undefined): Answer {
  const totals = METRIC_IDS.map((id) => {
    const values = answers.flatMap((answer) => answer[id] ?? []);
    return [id, values.length === answers.length ? sum(values) : undefined];
  });
  const passages = answers.some(({ context }) => context) ? answers.flatMap(({ context = [] }) => context) : undefined;
  const { metadata, metrics, model } = answers.at(-1) ?? {};
  const output = answers.map(outputOf).findLast((said) => said !== undefined && said !== '') ?? '';
  const context = passages && [...new Set(passages)];
  const fields = Object.entries({ output, messages, tool_calls, context, metadata, metrics, model });
  return Object.fromEntries([...fields, ...totals].filter(([, value]) => value !== undefined));
}

/** Has the case's user talk with the target until one of them fails, or the user is done. */
export async function converse({ testCase, draw }: Request, speaker: Speaker, llm: Llm): Promise<Answer | Failure> {
  const { turns, simulated } = testCase.user as User;
  const id = speaker.conversationId ?? randomUUID();
  const script = [...turns];
  // The target is sent back only what it gave as messages: an API refuses a call that has no id or no result.
  const [sent, transcript] = [[...(testCase.messages ?? [])], [...(testCase.messages ?? [])]];
  const answers: Answer[] = [];
  const calls: LoggedCall[] = [];
  let observed: LoggedCall[] | undefined;

  async function next(): Promise<Utterance | Failure> {
    const text = script.shift();
    if (text !== undefined || !simulated || answers.length >= simulated.max_turns)
      return { text: text ?? '', isLast: false };
    return nextUtterance(llm, simulated, sent, { ...draw, isFirst: answers.length === 0 });
  }

  for (let isOver = false; !isOver; ) {
    if (sent.at(-1)?.role !== 'user') {
      const utterance = await next();
      if ('failure' in utterance) return utterance;
      if (!utterance.text) break;
      for (const messages of [sent, transcript]) messages.push({ role: 'user', content: utterance.text });
      isOver = utterance.isLast;
    }
    const turn = turnCase(testCase, [...sent], id);
    const answer = await speaker.answer(turn);
    if ('failure' in answer)
      return answers.length > 0 ? { ...answer, message: `In turn ${answers.length + 1}: ${answer.message}` } : answer;

    const known = observed?.length;
    observed = await speaker.observedCalls?.();
    const added = addedBy(answer, turn.input);
    const isInMessages = answer.messages?.some((message) => callsIn(message).length > 0);
    const beside = (!isInMessages && (showsCalls(answer) ? answer.tool_calls : observed?.slice(known))) || [];
    const made = [...(beside.length > 0 ? [{ role: 'assistant', tool_calls: beside }] : []), ...added];
    sent.push(...added);
    transcript.push(...made);
    calls.push(...made.flatMap(callsIn));
    answers.push(answer);
  }
  return joined(answers, transcript, observed || answers.every(showsCalls) ? calls : undefined);
}
