// Waivers in files of their own, so that pull requests do not conflict over one list.
import { posix } from 'node:path';
import * as z from 'zod';
import type { Problem } from '../core/problem.js';
import { asList, isFields } from '../core/values.js';
import { type Waiver, waiverSchema } from '../model/gate-schema.js';
import type { Source } from '../repo/source.js';
import { stemOf, WAIVER_GLOB } from '../repo/suite-files.js';
import { readDocument } from './files.js';
import { ProblemList, Scope } from './lint/scope.js';
import { parseShape } from './lint/shape.js';
import { lintWaiver } from './lint/suite.js';

const entrySchema = waiverSchema.extend({ suite: z.string().min(1).optional() });

export interface FiledWaiver extends Waiver {
  /** A suite's name or file. Without one, the waiver is for the suites in its own folder and below. */
  suite?: string;
  folder: string;
}

export function waiverFilesIn(source: Source): string[] {
  return source.glob([WAIVER_GLOB, '!**/node_modules/**']);
}

/** A waiver file holds one entry, a list of them, or such a list under `accept`, as a suite does. */
export function writtenWaivers(
  source: Source,
  file: string,
  problems: ProblemList,
): { item: unknown; scope: Scope; suite?: string }[] {
  const document = readDocument(source, file, problems);
  if (!document) return [];
  const { value } = document;
  const nested = isFields(value) && 'accept' in value;
  const written = (nested ? value.accept : value) ?? [];
  const list = new Scope(problems, document.locate, nested ? ['accept'] : []);
  const suite = nested && typeof value.suite === 'string' ? value.suite : undefined;
  return asList(written).map((item, index) => ({ item, scope: Array.isArray(written) ? list.at(index) : list, suite }));
}

export function loadWaiverFiles(source: Source): { waivers: FiledWaiver[]; problems: Problem[] } {
  const problems = new ProblemList();
  const waivers = waiverFilesIn(source).flatMap((file) =>
    writtenWaivers(source, file, problems).flatMap(({ item, scope, suite }, index) => {
      const errors = problems.errors;
      const entry = parseShape(entrySchema, item, scope, 'the waiver');
      if (!entry || problems.errors > errors) return [];
      lintWaiver(item, scope.about(`waiver ${index + 1}`));
      return { suite, ...entry, folder: posix.dirname(file) };
    }),
  );
  return { waivers, problems: problems.sorted() };
}

export function waiversFor({ name, file }: { name: string; file: string }, filed: readonly FiledWaiver[]): Waiver[] {
  return filed.flatMap(({ suite, folder, ...waiver }) => {
    const names = suite === undefined ? [] : [suite, posix.join(folder, suite)];
    const applies =
      suite === undefined
        ? folder === '.' || file.startsWith(`${folder}/`)
        : [name, stemOf(file)].includes(suite) || names.includes(file);
    return applies ? waiver : [];
  });
}
