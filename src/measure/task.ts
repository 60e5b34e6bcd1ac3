import type { Inspector } from '../checks/inspector.js';
import { rubricFor } from '../judge/rubric-for.js';
import type { JudgeSettings } from '../model/judge-schema.js';
import type { Rubric } from '../model/rubric-schema.js';
import { ANSWER_FIELDS, type Answer, type Case, type TextFile } from '../model/suite.js';
import type { Target } from '../targets/target.js';
import type { PreparedSuite } from './prepared-suite.js';

/** A case with all that measuring it takes. The target may come from one side and the scoring from the other. */
export interface Task {
  testCase: Case;
  target?: Target;
  context: TextFile[];
  inspector: Pick<Inspector, 'inspect' | 'holds' | 'masker'>;
  rubric?: Rubric;
  settings?: JudgeSettings;
}

/** A target is given a case's messages and context, so those stay unless it answers with its own. */
const NO_ANSWER: Answer = Object.fromEntries(
  ANSWER_FIELDS.filter((field) => field !== 'messages' && field !== 'context').map((field) => [field, undefined]),
);

export function taskOf({ suite, inspector, target }: PreparedSuite, testCase: Case): Task {
  const { context, judge: settings } = suite;
  return { testCase, target, context, inspector, rubric: rubricFor(suite, testCase), settings };
}

/** The case with a target's answer in place of any saved one. */
export function withAnswer(testCase: Case, answer: Answer): Case {
  return { ...testCase, ...NO_ANSWER, ...answer };
}
