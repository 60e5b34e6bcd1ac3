import * as z from 'zod';
import { judgeCase } from '../../src/judge/judge.js';
import { Llm } from '../../src/llm/llm.js';
import { openStore } from '../../src/store/store.js';
import { scratch } from '../support/repo.js';

export const quality = { id: 'quality', weight: 1, scale: 'likert_1_5' };
export const rubricOf = (...criteria) => ({ pass_threshold: 0.7, criteria });
export const verdict = (score, reason = 'Because.') => JSON.stringify({ quality: { reason, score } });

/** A provider's error, in OpenAI's shape. */
export const refusal = (status, error, headers?) => ({ status, headers, body: { error } });

/** One run against `env`'s endpoint. `judge` takes a case's fields, and any of the task's or the draw's. */
export function openRun(env, { folder = scratch(), ...options } = {}) {
  const store = openStore(folder);
  const llm = new Llm({ env, store, ...options });
  const judge = (fields = {}, { sample = '', storedOnly = false, settings = {}, ...task } = {}) =>
    judgeCase(
      llm,
      {
        testCase: { id: 'case', input: 'The question.', output: 'The answer.', ...fields },
        rubric: rubricOf(quality),
        context: [],
        settings: { model: 'test-model', ...settings },
        ...task,
      },
      { sample, storedOnly },
    );
  const judgeMany = (amount, task = {}) =>
    Promise.all(Array.from({ length: amount }, (_, index) => judge({ output: `Answer ${index}.` }, task)));
  /** Asks as a prompt target does, and gives the whole reply. */
  const target = (request = {}, sample = '') =>
    llm.ask(
      {
        role: 'target',
        model: 'm',
        messages: [{ role: 'user', content: 'Hi.' }],
        shape: z.any(),
        read: (reply) => reply,
        ...request,
      },
      { sample },
    );
  return { folder, store, llm, judge, judgeMany, target };
}

/** A reply of these tokens. Each is text or bytes, or `[token, { token: probability }]` where the judge had doubts. */
export function tokenised(...pieces) {
  const content = pieces.map((piece) => {
    const [token, chances] = Array.isArray(piece) ? piece : [piece, { [piece]: 1 }];
    const top_logprobs = Object.entries(chances).map(([token, chance]) => ({ token, logprob: Math.log(chance) }));
    return { token: String(token), bytes: [...Buffer.from(token)], logprob: Math.log(chances[token]), top_logprobs };
  });
  return { content: Buffer.from(content.flatMap(({ bytes }) => bytes)).toString(), logprobs: { content } };
}

export const doubting = (...score) => tokenised('{"quality":{"reason":"Because.","score":', ...score, '}}');
