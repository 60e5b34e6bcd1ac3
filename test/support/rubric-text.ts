import type { Problem } from '../../src/core/problem.js';
import { readRubric } from '../../src/load/lint/rubric.js';
import { ProblemList, Scope } from '../../src/load/lint/scope.js';
import { parseDocument } from '../../src/load/syntax/document.js';
import type { Rubric } from '../../src/model/rubric-schema.js';
import type { Schemas } from '../../src/model/schemas.js';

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
