import type { Rubric } from '../suite/rubric-schema.js';
import { parseDocument } from '../suite/syntax/document.js';
import type { Problem } from './problem.js';
import { readRubric } from './rubric.js';
import { ProblemList, Scope } from './scope.js';

/** Validates a rubric file's YAML or JSON. `rubric` holds what could be parsed, even when there are errors. */
export function validateRubricText(text: string, file: string): { rubric?: Rubric; problems: Problem[] } {
  const problems = new ProblemList();
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), file, problems);
  const rubric = document && readRubric(document.value, new Scope(problems, document.locate));
  return { rubric, problems: problems.sorted() };
}
