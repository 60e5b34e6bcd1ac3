// Lint cannot know what a target will answer with, so evidence that only the target could supply is looked for afterwards.
import { neededBy } from '../load/lint/evidence.js';
import type { Measurement } from '../measure/measure.js';
import type { SuiteReport } from '../model/report.js';
import type { Evidence } from '../model/rubric-schema.js';
import type { Suite } from '../model/suite.js';

/** A smaller part of a suite, as `--case` picks, may happen to hold no case that retrieves or calls anything. */
const LEAST_SHARE = 0.5;

function isSupplied(field: Evidence, { task, answered }: Measurement, { target }: Suite): boolean {
  if (field === 'context') return answered.context !== undefined || task.context.length > 0;
  // A model's reply always shows its calls, so none means that it made none.
  if (field === 'tool_calls') return Boolean(answered.tool_calls ?? answered.messages ?? target?.prompt);
  return field !== 'messages' || answered.messages !== undefined;
}

/** An error for each field that a criterion needs and no answer has. The judge scored that criterion on nothing. */
export function unsuppliedEvidence(suite: Suite, measurements: readonly Measurement[]): SuiteReport['errors'] {
  const answers = suite.target ? measurements.filter(({ failure }) => !failure) : [];
  if (answers.length === 0 || answers.length < LEAST_SHARE * suite.cases.length) return [];
  const criteria = new Set(answers.flatMap(({ task }) => task.rubric?.criteria ?? []));
  const needed = new Map(
    [...criteria].flatMap((criterion) => neededBy(criterion).map((field) => [field, criterion.id])),
  );
  return [...needed]
    .filter(([field]) => !answers.some((answer) => isSupplied(field, answer, suite)))
    .map(([field, id]) => ({
      title: 'the judge lacks its evidence',
      message: `Criterion "${id}" needs "${field}", which no answer of the target has. Return "${field}" beside "output", as an empty list where there is none, or change the criterion's "evidence".`,
      cases: [],
    }));
}
