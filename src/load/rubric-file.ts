import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { decode } from '../core/decode.js';
import type { Problem } from '../core/problem.js';
import { isFields } from '../core/values.js';
import type { Rubric } from '../model/rubric-schema.js';
import type { Schemas } from '../model/schemas.js';
import { readRubric } from './lint/rubric.js';
import { type Locate, ProblemList, Scope } from './lint/scope.js';
import { parseDocument } from './syntax/document.js';

/** Whether a file holds a rubric alone, as the builder downloads it. */
export function holdsRubric(value: unknown): boolean {
  return (
    isFields(value) && ('criteria' in value || 'pass_threshold' in value) && !('cases' in value || 'rubric' in value)
  );
}

/** Lints a rubric file that the user named, even outside the repository. Undefined for any other name. */
export function readRubricFile(
  typed: string,
  cwd: string,
  schemas: Schemas,
): { rubric?: Rubric; locate: Locate; problems: Problem[] } | undefined {
  const path = resolve(cwd, typed);
  if (/\.eval\.\w+$/i.test(typed) || !statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const problems = new ProblemList();
  const document = parseDocument(decode(readFileSync(path)), typed, problems);
  if (!document || !holdsRubric(document.value)) return undefined;
  const rubric = readRubric(document.value, new Scope(problems, document.locate), schemas);
  return { rubric, locate: document.locate, problems: problems.sorted() };
}
