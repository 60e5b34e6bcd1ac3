// The hashes by which records are matched. Changing what one covers starts every suite's history again.
import { digest } from '../core/hash.js';
import { canonical } from '../core/json.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import { ANSWER_FIELDS, type Answer, type Case } from '../model/suite.js';

const hash = (length: number, ...parts: unknown[]): string => digest(canonical(parts)).slice(0, length);

/** Covers all that turns an answer into a score. */
export function seriesOf({ suite, inspector }: PreparedSuite): string {
  const { price, timeout, ...judge } = suite.judge ?? {};
  const context = suite.context.map(({ text }) => text);
  return hash(16, suite.rubric ?? null, judge, context, inspector.fingerprint);
}

export function applicationOf({ suite, target }: PreparedSuite): string {
  return hash(16, target?.fingerprint ?? suite.cases.map(answerHash).sort());
}

/** An edited case is a new one. Where outputs are saved, the conversation and the passages are part of the answer. */
export function caseKey({ target }: PreparedSuite, testCase: Case): string {
  const { id, input, expected, references, vars, checks, rubric, criteria, messages, context } = testCase;
  return hash(12, {
    id,
    input,
    expected,
    references,
    checks,
    rubric,
    criteria,
    ...(target && { vars, messages, context }),
    ...(testCase.grade && { grade: testCase.grade, user: testCase.user }),
  });
}

/** Every field of an answer, the missing ones too, so that it replaces the whole of another. */
export function wholeAnswer(answered: Answer): Answer {
  return Object.fromEntries([...ANSWER_FIELDS, 'metadata' as const].map((field) => [field, answered[field]]));
}

export function answerHash({ output, error, messages, tool_calls, context }: Answer): string {
  return hash(6, { output, error, messages, tool_calls, context });
}
