import type { Case } from '../model/suite.js';
import type { AnswerView } from './answer-view.js';
import { type Test, Unreadable } from './definition.js';

/** A case that lists several right answers, as one case for each. Undefined for any other. */
function alternativesOf(testCase: Case): Case[] | undefined {
  const { expected, expected_any } = testCase;
  if (!expected_any || !Array.isArray(expected) || expected.length === 0) return undefined;
  return expected.map((one) => ({ ...testCase, expected: one }));
}

/** Makes a test that compares with `expected` hold when it does so for any of a case's right answers. */
export function forAnyExpected(test: Test): Test {
  const { lacks } = test;
  if (!lacks) return test;
  const viewsOf = (answer: AnswerView): AnswerView[] | undefined =>
    alternativesOf(answer.testCase)?.flatMap((one) => (lacks(one) ? [] : answer.forCase(one)));
  return {
    ...test,
    lacks(testCase) {
      const needs = alternativesOf(testCase)?.map(lacks);
      if (!needs) return lacks(testCase);
      return needs.includes(undefined) ? undefined : needs[0];
    },
    found: (answer) => test.found(viewsOf(answer)?.find((view) => test.mismatch(view) === undefined) ?? answer),
    mismatch(answer) {
      const reasons = viewsOf(answer)?.map(test.mismatch);
      if (!reasons) return test.mismatch(answer);
      const [first] = reasons;
      if (reasons.includes(undefined)) return undefined;
      if (first instanceof Unreadable || new Set(reasons).size === 1) return first;
      return `${first}, and no other of the ${reasons.length} right answers fits`;
    },
  };
}
