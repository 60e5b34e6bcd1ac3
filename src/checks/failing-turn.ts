import { conversationOf, repliesIn, turnNumbers } from '../model/turns.js';
import type { AnswerView } from './answer-view.js';

/**
 * The first turn by whose end `hasFailed` holds of the conversation. Undefined if it holds before anything is said,
 * as it does where a call is missing: no one turn is to blame for that.
 */
export function failingTurn(answer: AnswerView, hasFailed: (soFar: AnswerView) => boolean): number | undefined {
  const conversation = conversationOf(answer.testCase);
  const numbers = turnNumbers(conversation);
  const turn = [0, ...new Set(numbers)].find((last) => {
    const messages = conversation.slice(0, numbers.lastIndexOf(last) + 1);
    const output = repliesIn(messages).at(-1) ?? '';
    const soFar = { input: '', messages, output, tool_calls: undefined, messages_are_history: undefined };
    return hasFailed(answer.forCase({ ...answer.testCase, ...soFar }));
  });
  return turn || undefined;
}
