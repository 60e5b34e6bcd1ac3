import { posix } from 'node:path';
import { remember } from '../core/remember.js';
import { asList, type Fields, valueAt } from '../core/values.js';
import type { Rubric } from '../model/rubric-schema.js';
import type { Schemas } from '../model/schemas.js';
import type { SuiteSettings } from '../model/suite-schema.js';
import { Folder, type Named } from './files.js';
import { readRubric } from './lint/rubric.js';
import { Scope } from './lint/scope.js';
import type { Document } from './syntax/document.js';

/** `scope` is where the rubric's own keys are. */
type ReadRubric = { rubric?: Rubric; scope?: Scope };

/** A suite file that has been parsed. */
export interface SuiteFile {
  document: Document;
  settings: Partial<SuiteSettings>;
  folder: Folder;
  scope: Scope;
  schemas: Schemas;
  rubrics: Map<string, ReadRubric>;
  /** Whether the file has a key, even a misspelt or invalid one. */
  has(key: keyof SuiteSettings): boolean;
}

/** The paths and globs under a key of the suite. */
export function namesAt({ document, scope }: SuiteFile, key: keyof SuiteSettings): Named[] {
  const value = valueAt(document.value, [key]);
  return asList(value).flatMap((written, index) =>
    typeof written === 'string' && written
      ? [{ written, scope: Array.isArray(value) ? scope.at(key, index) : scope.at(key) }]
      : [],
  );
}

/** A rubric that the file `holder` has inline or names by a path. Each is read once, however many cases share it. */
export function rubricAt(suite: SuiteFile, written: string | Fields, holder: string, scope: Scope): ReadRubric {
  const folder = posix.dirname(holder);
  const key = typeof written === 'string' ? posix.join(folder, written) : JSON.stringify(written);
  return remember(suite.rubrics, key, () => {
    if (typeof written !== 'string') return { rubric: readRubric(written, scope, suite.schemas), scope };
    const document = new Folder(suite.folder.source, folder).document({ written, scope });
    const inner = document && new Scope(scope.problems, document.locate);
    return { rubric: inner && readRubric(document.value, inner, suite.schemas), scope: inner };
  });
}
