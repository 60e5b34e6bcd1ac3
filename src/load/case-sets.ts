import { list } from '../core/text.js';
import { asList, isFields, valueAt } from '../core/values.js';
import { closest, quote } from '../core/wording.js';
import type { Schemas } from '../model/schemas.js';
import type { Case } from '../model/suite.js';
import type { SuiteSettings } from '../model/suite-schema.js';
import { type CaseOptions, joinOutputs, toCases } from './cases.js';
import { checkedColumns } from './checked-columns.js';
import { type Entry, type EntryOptions, indexEntries, readEntries } from './entries.js';
import type { Folder, Named } from './files.js';
import { readRows, rowsAt } from './formats/rows.js';
import { Layout } from './layout.js';
import type { Scope } from './lint/scope.js';
import { reportUnnamedOutputs } from './missing-fields.js';
import type { Document } from './syntax/document.js';

/** A suite file that has been parsed. */
export interface SuiteFile {
  document: Document;
  settings: Partial<SuiteSettings>;
  folder: Folder;
  scope: Scope;
  schemas: Schemas;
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

/** The suite's cases with their saved outputs, and its calibration cases. `complete` is false if rows were lost. */
export async function readCaseSets(
  suite: SuiteFile,
  rubrics: Pick<CaseOptions, 'rubrics' | 'rubric' | 'sound' | 'judged'>,
): Promise<{ cases: Case[]; calibration?: Case[]; complete: boolean }> {
  const { settings, scope, has } = suite;
  const { problems } = scope;
  const live = has('target') || has('user');
  const labelIds = ['verdict', ...(rubrics.rubric?.criteria.map(({ id }) => id) ?? [])];
  const layout = new Layout(settings.columns, labelIds, 'cases');
  const labelLayout = new Layout(settings.columns, labelIds, 'calibration');
  const { command, url_env, request } = settings.target ?? {};
  const keepsInput = Boolean(command ?? (url_env && !request));
  const checked = checkedColumns([settings.checks, rubrics.rubric]);
  const chosen = settings.columns?.vars ?? [];
  const grade = has('user') || settings.grade === 'conversation' ? ('conversation' as const) : undefined;
  // The user is called at the judge's endpoint, which speaks the judge's protocol.
  const user = isFields(settings.user) ? { api: settings.judge?.api, ...settings.user } : settings.user;
  const saved = {
    layout,
    checked,
    chosen,
    outputsElsewhere: false,
    live: false,
    keepsInput,
    grade,
    problems,
    schemas: suite.schemas,
  };
  const cases = await readSet(suite, 'cases', { ...saved, live, user, outputsElsewhere: live || has('outputs') });
  const outputs = await readSet(suite, 'outputs', saved);
  const labelled = await readSet(suite, 'calibration', { ...saved, layout: labelLayout });

  const complete = cases.complete && outputs.complete && labelled.complete;
  const unused = layout.unused().filter(({ column }) => labelLayout.unused().some((other) => other.column === column));
  if (complete && cases.entries.length > 0) reportUnused(unused, [...layout.seen(), ...labelLayout.seen()], scope);
  const mapped = (field: string): boolean =>
    has('columns') === (settings.columns !== undefined) && !unused.some(({ role }) => role === field);
  const options = {
    ...rubrics,
    live: false,
    expectsInputs: mapped('input') && !has('user'),
    expectsOutputs: mapped('output'),
    columns: settings.columns,
    problems,
  };

  const byId = indexEntries(cases.entries, 'case', problems);
  joinOutputs(byId, outputs.entries, cases.complete, problems);
  const unnamed = options.expectsOutputs && !live && reportUnnamedOutputs(outputs.entries, options);
  const joined = outputs.complete && !unnamed && outputs.entries.every(({ fields }) => fields.id !== undefined);
  return {
    cases: toCases(cases.entries, byId, { ...options, live, expectsOutputs: options.expectsOutputs && joined }),
    calibration: settings.calibration
      ? toCases(labelled.entries, indexEntries(labelled.entries, 'case', problems), options)
      : undefined,
    complete: cases.complete,
  };
}

async function readSet(
  suite: SuiteFile,
  key: 'cases' | 'outputs' | 'calibration',
  options: EntryOptions,
): Promise<{ entries: Entry[]; complete: boolean }> {
  const { document, folder, scope, settings } = suite;
  if (settings[key] === undefined) return { entries: [], complete: !suite.has(key) && key !== 'cases' };
  const errors = scope.problems.errors;
  const groups = [rowsAt(document, [key], asList(valueAt(document.value, [key])))];
  const { files, complete: found } = folder.texts(namesAt(suite, key));
  for (const file of files)
    groups.push(await readRows(file, options.layout.knows, scope.problems, options.layout.holdsInput));
  const complete = found && scope.problems.errors === errors;
  if (complete && key !== 'outputs' && groups.every((rows) => rows.length === 0)) {
    const where = files.length > 0 ? list(files.map(({ path }) => quote(path))) : `"${key}"`;
    scope.at(key).report('no-cases', `there are no cases in ${where}`, 'Add at least one.');
  }
  return { entries: groups.flatMap((rows) => readEntries(rows, options)), complete };
}

function reportUnused(unused: ReturnType<Layout['unused']>, seen: readonly string[], scope: Scope): void {
  for (const { role, label, column } of unused) {
    const fix = `Use one of ${list([...new Set(seen)].map(quote), 12)}.`;
    const at = scope.at('columns', role, ...asList(label));
    at.suggest('unknown-column', `no case has a column ${quote(column)}`, closest(column, seen), fix);
  }
}
