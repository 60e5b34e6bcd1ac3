import type { Problem } from '../../core/problem.js';
import type { Rubric } from '../../model/rubric-schema.js';
import type { Schemas } from '../../model/schemas.js';
import { parseDocument } from '../syntax/document.js';
import { readRubric } from './rubric.js';
import { ProblemList, Scope } from './scope.js';

/** Validates a rubric file's YAML or JSON. `rubric` holds what could be parsed, even when there are errors. */
export function validateRubricText(
  text: string,
  file: string,
  schemas: Schemas,
): { rubric?: Rubric; problems: Problem[] } {
  const problems = new ProblemList();
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), file, problems);
  const rubric = document && readRubric(document.value, new Scope(problems, document.locate), schemas);
  return { rubric, problems: problems.sorted() };
}
