import { groupBy } from '../core/batch.js';
import { count, list } from '../core/text.js';
import { either, quote } from '../core/wording.js';
import type { Columns } from '../model/suite-schema.js';
import { columnsHint, guessColumns } from './column-hints.js';
import { type Entry, scopeOf } from './entries.js';
import { pathFor } from './layout.js';

const NEEDED = ['input', 'output'] as const;
type Needed = (typeof NEEDED)[number];

const FOR_A_CASE: Record<Needed, string> = {
  input: 'Add "input", or delete the row.',
  output: 'Add "output" or "error", or give the suite "outputs" or a "target".',
};
const FOR_A_TABLE: Record<Needed, string> = {
  input: 'Name a column "input".',
  output: 'Name a column "output", or give the suite "outputs" or a "target".',
};

type Lacks = (entry: Entry, field: Needed) => boolean;

function hasColumn({ columns }: Entry, field: string): boolean {
  return pathFor(columns, field) !== undefined;
}

function itHas({ row }: Entry): string {
  const names = Object.keys(row.fields);
  return names.length > 0 ? ` (it has ${list(names.map(quote), 12)})` : '';
}

/** Reports, once, the fields that a whole file lacks or calls by another name, and returns them. */
function reportForFile(entries: readonly Entry[], lacks: Lacks, columns?: Columns): Needed[] {
  const [first] = entries as [Entry];
  const header = first.row.table?.header;
  const names = Object.keys({ ...first.vars, ...first.fields.references });
  const absent = NEEDED.filter((field) => entries.every((entry) => lacks(entry, field) && !hasColumn(entry, field)));
  const guesses = guessColumns(absent, names);
  const guessed = (field: Needed): boolean => guesses.some(([other]) => other === field);
  const fields = header ? absent : absent.filter(guessed);
  if (!fields[0]) return [];

  const remedies = fields.filter((field) => !guessed(field)).map((field) => FOR_A_TABLE[field]);
  const expected = hasColumn(first, 'expected') ? [] : guessColumns(['expected'], names);
  if (guesses.length > 0) remedies.push(columnsHint([...guesses, ...expected], columns));
  const [rule, fix] = [`missing-${fields[0]}` as const, remedies.join(' ')];
  if (header) first.problems.add(rule, `the header has no ${either(fields)} column${itHas(first)}`, fix, header);
  else {
    const others = entries.length > 1 ? `, nor in ${count(entries.length - 1, 'other case')}` : '';
    scopeOf(first).report(rule, `there is no ${either(fields)}${itHas(first)}${others}`, fix);
  }
  return fields;
}

function byFile(entries: readonly Entry[]): Entry[][] {
  return [...groupBy(entries, ({ row }) => row.at.file).values()];
}

/** Reports missing inputs and outputs: once for a file when its names are the cause, and otherwise for each case. */
export function reportMissing(entries: readonly Entry[], lacks: Lacks, columns?: Columns): void {
  for (const group of byFile(entries)) {
    const told = reportForFile(group, lacks, columns);
    for (const field of NEEDED.filter((field) => !told.includes(field))) {
      for (const entry of group.filter((entry) => lacks(entry, field))) {
        const message = `there is no ${field}${entry.vars && !entry.row.table ? itHas(entry) : ''}`;
        scopeOf(entry).report(`missing-${field}`, message, FOR_A_CASE[field]);
      }
    }
  }
}

/**
 * Reports logs that do not end on an answer, once for each file and last role. One that ends in a tool's use has an
 * empty output, which suits tool checks but gives a judge nothing to grade.
 */
export function reportUnanswered(entries: readonly Entry[], judged: boolean): void {
  const lastRole = ({ fields }: Entry): string | undefined => fields.messages?.at(-1)?.role;
  for (const [role, group] of byFile(entries).flatMap((inFile) => [...groupBy(inFile, lastRole)])) {
    const refused = group.filter(({ fields }) => fields.output === undefined);
    const [first, ...rest] = refused.length > 0 || !judged ? refused : group;
    const others = rest.length > 0 ? `, like ${count(rest.length, 'other')}` : '';
    if (first)
      scopeOf(first).report(
        refused.length > 0 ? 'missing-output' : 'unanswered-log',
        `the conversation ends with a message from ${quote(role)}${others}, so it has no last answer to grade`,
        'To grade all that the assistant did, whoever spoke last, add "grade: conversation" to the suite.',
      );
  }
}

/** Whether a file of saved outputs lacks them under a name that is known, which is then reported. */
export function reportUnnamedOutputs(outputs: readonly Entry[], columns?: Columns): boolean {
  const lacks = ({ fields }: Entry, field: Needed): boolean =>
    field === 'output' && (fields.output ?? fields.error ?? fields.messages ?? fields.tool_calls) === undefined;
  return byFile(outputs).flatMap((group) => reportForFile(group, lacks, columns)).length > 0;
}
