import { list } from '../core/text.js';
import { asList, valueAt } from '../core/values.js';
import { closest, looseName, quote } from '../core/wording.js';
import type { Rubric } from '../model/rubric-schema.js';
import type { Case } from '../model/suite.js';
import type { Columns } from '../model/suite-schema.js';
import { joinOutputs, toCases } from './cases.js';
import { checkedColumns } from './checked-columns.js';
import { mappingsIn, pathOf } from './column-names.js';
import { type Entry, indexEntries, readEntries } from './entries.js';
import { readRows, rowsAt } from './formats/rows.js';
import type { Scope } from './lint/scope.js';
import { reportUnnamedOutputs } from './missing-fields.js';
import { namesAt, type SuiteFile } from './suite-file.js';

/**
 * The suite's cases with their saved outputs, and its calibration cases. `sound` says that its rubric is free of
 * errors, and `complete` is false if rows were lost.
 */
export async function readCaseSets(
  suite: SuiteFile,
  rubric: Rubric | undefined,
  sound: boolean,
): Promise<{ cases: Case[]; calibration?: Case[]; complete: boolean }> {
  const { settings, scope, has } = suite;
  const cases = await readSet(suite, 'cases', rubric);
  const outputs = await readSet(suite, 'outputs', rubric);
  const labelled = await readSet(suite, 'calibration', rubric);

  const sets = [cases, outputs, labelled];
  const maps = new Set(sets.flatMap(({ entries }) => entries.map(({ columns }) => columns)));
  const seen = [...new Set([...maps].flatMap(({ names }) => names))];
  const { columns = {} } = settings;
  if (sets.every(({ complete }) => complete) && cases.entries.length > 0) lintUnused(columns, seen, scope);
  const mapped = (field: 'input' | 'output'): boolean =>
    has('columns') === (settings.columns !== undefined) && asList(columns[field]).every((name) => pathOf(name, seen));
  const options = {
    rubric,
    sound,
    live: false,
    expectsInputs: mapped('input') && !has('user'),
    expectsOutputs: mapped('output'),
  };

  const { live } = cases;
  const byId = indexEntries(cases.entries, 'case');
  joinOutputs(byId, outputs.entries, cases.complete);
  const unnamed = options.expectsOutputs && !live && reportUnnamedOutputs(outputs.entries, settings.columns);
  const joined = outputs.complete && !unnamed && outputs.entries.every(({ fields }) => fields.id !== undefined);
  return {
    cases: toCases(cases.entries, byId, suite, { ...options, live, expectsOutputs: options.expectsOutputs && joined }),
    calibration: settings.calibration
      ? toCases(labelled.entries, indexEntries(labelled.entries, 'case'), suite, options)
      : undefined,
    complete: cases.complete,
  };
}

async function readSet(
  suite: SuiteFile,
  key: 'cases' | 'outputs' | 'calibration',
  rubric: Rubric | undefined,
): Promise<{ entries: Entry[]; complete: boolean; live: boolean }> {
  const { document, folder, scope, settings, has } = suite;
  const { columns = {} } = settings;
  const live = key === 'cases' && (has('target') || has('user'));
  if (settings[key] === undefined) return { entries: [], complete: !has(key) && key !== 'cases', live };
  const errors = scope.problems.errors;
  const groups = [rowsAt(document, [key], asList(valueAt(document.value, [key])))];
  const { files, complete: found } = folder.texts(namesAt(suite, key));
  for (const file of files) groups.push(await readRows(file, scope.problems, columns));
  const complete = found && scope.problems.errors === errors;
  if (complete && key !== 'outputs' && groups.every((rows) => rows.length === 0)) {
    const where = files.length > 0 ? list(files.map(({ path }) => quote(path))) : `"${key}"`;
    scope.at(key).report('no-cases', `there are no cases in ${where}`, 'Add at least one.');
  }

  // `label_tone` holds the label of the criterion `tone`. In calibration files, so does a bare `tone`.
  const prefixes = ['label', 'labels', ...(key === 'calibration' ? ['', 'human'] : [])];
  const ids = ['verdict', ...(rubric?.criteria.map(({ id }) => id) ?? [])];
  const labels = new Map(ids.reverse().flatMap((id) => prefixes.map((prefix) => [prefix + looseName(id), id])));
  const outputsElsewhere = live || (key === 'cases' && has('outputs'));
  const options = { columns, labels, outputsElsewhere, live, checked: checkedColumns([settings.checks, rubric]) };
  return { entries: groups.flatMap((rows) => readEntries(rows, suite, options)), complete, live };
}

/** Reports the entries of `columns` that no row has. A variable must be a whole column. */
function lintUnused(columns: Columns, seen: readonly string[], scope: Scope): void {
  const report = (column: string, ...path: string[]): void => {
    const fix = `Use one of ${list(seen.map(quote), 12)}.`;
    scope
      .at('columns', ...path)
      .suggest('unknown-column', `no case has a column ${quote(column)}`, closest(column, seen), fix);
  };
  for (const { role, label, column } of mappingsIn(columns))
    if (!pathOf(column, seen)) report(column, role, ...asList(label));
  for (const column of columns.vars ?? []) if (pathOf(column, seen)?.length !== 1) report(column, 'vars');
}
