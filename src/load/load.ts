import { posix } from 'node:path';
import { withDigits } from '../core/long-integers.js';
import type { Problem } from '../core/problem.js';
import { asList, type Fields, isFields, valueAt } from '../core/values.js';
import { quote } from '../core/wording.js';
import type { Check } from '../model/check.js';
import { gateSchema } from '../model/gate-schema.js';
import type { Schemas } from '../model/schemas.js';
import type { Reading, Suite } from '../model/suite.js';
import { suiteSchema } from '../model/suite-schema.js';
import type { Source } from '../repo/source.js';
import { stemOf } from '../repo/suite-files.js';
import { readCaseSets } from './case-sets.js';
import { Folder, readDocument, SUITE_FILE } from './files.js';
import { lintImported } from './imported.js';
import { ProblemList, Scope } from './lint/scope.js';
import { mentions, parseShape } from './lint/shape.js';
import { lintSuite } from './lint/suite.js';
import { holdsRubric } from './rubric-file.js';
import { namesAt, rubricAt, type SuiteFile } from './suite-file.js';

const SUITE_KEYS = Object.keys(suiteSchema.shape);

/**
 * Reads and validates a suite, its rubric and its cases. `suite` is there whenever the cases could be read, and then
 * leaves out only what could not be parsed: check `problems` for errors before running it. With `readAs`, the cases
 * and outputs are found and read as another version of the suite says.
 */
export async function loadSuite(
  source: Source,
  file: string,
  schemas: Schemas,
  readAs?: Reading,
): Promise<{ suite?: Suite; problems: Problem[] }> {
  const problems = new ProblemList();
  const suiteFile = readSuiteFile(source, file, problems, schemas, readAs);
  const suite = suiteFile && (await assemble(source, file, suiteFile));
  return { suite, problems: problems.sorted() };
}

/** A suite's name, without reading its cases. */
export function suiteName(source: Source, file: string, schemas: Schemas): string {
  return readSuiteFile(source, file, new ProblemList(), schemas)?.settings.name ?? stemOf(file);
}

function readSuiteFile(
  source: Source,
  file: string,
  problems: ProblemList,
  schemas: Schemas,
  readAs?: Reading,
): SuiteFile | undefined {
  const document = readDocument(source, file, problems);
  if (!document) return undefined;
  const scope = new Scope(problems, document.locate);
  if (!isFields(document.value)) {
    const message =
      document.value === null ? 'the suite is empty' : `the file holds ${quote(document.value)}, not a suite`;
    scope.report('invalid-value', message, 'Write "cases:", and a "rubric:" or "checks:" to measure them with.');
    return undefined;
  }
  if (holdsRubric(document.value)) {
    const named = SUITE_FILE.test(file) ? 'rubric.yml' : posix.basename(file);
    const rename = SUITE_FILE.test(file) ? `Rename it to ${named}. ` : '';
    const fix = `${rename}Write "rubric: ${named}" in a suite beside it, with a "judge" and "cases", and run that suite.`;
    scope.report('invalid-value', 'this file is a rubric, not a suite', fix);
    return undefined;
  }
  if (document.exact) keepLongIntegers(document.value, document.exact);
  if (readAs)
    for (const version of [document.value, document.exact]) if (isFields(version)) replaceReading(version, readAs);
  // Deleting the last waiver leaves a bare "accept:", which means none.
  const emptied = (key: string, value: unknown): boolean =>
    value === null && /^(accept|checks|context|gate)$/.test(key);
  const written = Object.fromEntries(Object.entries(document.value).filter((entry) => !emptied(...entry)));
  const has = (key: string): boolean => mentions(written, key, SUITE_KEYS);
  if (!has('cases'))
    scope.report('missing-key', '"cases" is missing', 'Add "cases": a file, a glob or the cases themselves.');
  const settings = parseShape(schemas.suiteDraft, written, scope, 'the suite') ?? {};
  return {
    document,
    settings,
    folder: new Folder(source, posix.dirname(file)),
    scope,
    schemas,
    rubrics: new Map(),
    has,
  };
}

/** A check compares a long integer by its digits. The bounds in a JSON Schema must stay numbers. */
function keepLongIntegers(suite: Fields, exact: unknown): void {
  if (!Array.isArray(suite.checks)) return;
  suite.checks = suite.checks.map((check, index) =>
    isFields(check) && !('schema' in check) ? withDigits(valueAt(exact, ['checks', index])) : check,
  );
}

function pathsIn(rows: unknown): string[] | undefined {
  const paths = asList(rows).filter((row) => typeof row === 'string');
  return paths.length > 0 ? paths : undefined;
}

/** Inline cases and outputs keep their places, so that problems still point at them. */
function replaceReading(suite: Fields, { columns, ...paths }: Reading): void {
  for (const key of ['cases', 'outputs'] as const) {
    const spare = [...(paths[key] ?? [])];
    const kept = asList(suite[key]).flatMap((row) => (typeof row === 'string' ? spare.splice(0, 1) : [row]));
    suite[key] = [...kept, ...spare];
    if (kept.length + spare.length === 0) delete suite[key];
  }
  if (columns) suite.columns = columns;
  else delete suite.columns;
}

async function assemble(source: Source, file: string, suiteFile: SuiteFile): Promise<Suite | undefined> {
  const { settings, scope, folder } = suiteFile;
  const errors = scope.problems.errors;
  const { rubric, scope: rubricScope } = settings.rubric
    ? rubricAt(suiteFile, settings.rubric, file, scope.at('rubric'))
    : {};
  const { cases, calibration, complete } = await readCaseSets(suiteFile, rubric, scope.problems.errors === errors);
  const checks = soundChecks(suiteFile);
  const suite: Suite = {
    name: settings.name ?? stemOf(file),
    file,
    folder: posix.dirname(file),
    source,
    cases,
    columns: settings.columns,
    reading: { cases: pathsIn(settings.cases), outputs: pathsIn(settings.outputs), columns: settings.columns },
    context: folder.texts(namesAt(suiteFile, 'context')).files,
    judge: settings.judge,
    rubric,
    schema: readSchema(file, suiteFile),
    checks: checks.map(({ check }) => check),
    target: settings.target,
    candidates: settings.candidates,
    calibration,
    gate: settings.gate ?? gateSchema.parse({}),
    accept: settings.accept ?? [],
    locate: (path) => {
      const [key, index, ...rest] = path;
      if (key === 'rubric' && index !== undefined && rubricScope) return rubricScope.at(index, ...rest).place();
      const written = key === 'checks' && typeof index === 'number' ? checks[index]?.index : undefined;
      return scope.at(...(written === undefined ? path : ['checks', written, ...rest])).place();
    },
  };
  lintSuite(suite, suiteFile, { cases: complete, rubrics: scope.problems.errors === errors });
  // Base is compared as it was, so that the pull request which imports again can pass.
  if (!source.temporary) lintImported(file, suiteFile);
  return complete || cases.length > 0 ? suite : undefined;
}

/** A check with an error is left out whole, since what remained of it would be another check with problems of its own. */
function soundChecks({ document, schemas }: SuiteFile): { check: Check; index: number }[] {
  const written = valueAt(document.value, ['checks']);
  return (Array.isArray(written) ? written : []).flatMap((item, index) => {
    const { data: check } = schemas.check.safeParse(item);
    return check ? [{ check, index }] : [];
  });
}

function readSchema(file: string, { settings: { schema }, folder, scope, document }: SuiteFile): Suite['schema'] {
  if (typeof schema !== 'string') return schema && { path: file, document: valueAt(document.value, ['schema']) };
  const read = folder.document({ written: schema, scope: scope.at('schema') });
  return read && { path: read.path, document: read.value };
}
