import { canonical } from '../core/json.js';
import { exactOutput } from '../core/long-integers.js';
import { remember } from '../core/remember.js';
import { type Fields, isFields, valueAt } from '../core/values.js';
import { closest, didYouMean, quote } from '../core/wording.js';
import type { CaseFields } from '../model/case-schema.js';
import { closingReply, type Message, toolCallsOf, userTurns } from '../model/message.js';
import { FIGURE_FIELDS } from '../model/metric.js';
import type { Case } from '../model/suite.js';
import { idFromInput, stableDigest } from './case-id.js';
import { checkedColumns, withheldForChecks } from './checked-columns.js';
import { columnsIn, listsAlternatives } from './column-names.js';
import { readConversation } from './conversation.js';
import type { Row } from './formats/row.js';
import { type ColumnMap, LABELLED_HERE, type Layout, mapColumns, pathFor, type Sorted, sortRow } from './layout.js';
import { type Locate, type ProblemList, Scope } from './lint/scope.js';
import { parseShape } from './lint/shape.js';
import { respellCase } from './spellings.js';
import type { SuiteFile } from './suite-file.js';
import { readUser } from './users.js';

/** The fields that say how a case is measured. */
const MEASURING_FIELDS = ['expected', 'checks', 'criteria', 'rubric'];

/** A row whose fields are named and typed as a case's are. It has no id if it has neither an id nor an input. */
export interface Entry {
  fields: CaseFields & { expected_any?: true; references?: Fields } & Pick<Case, 'grade' | 'user'>;
  vars?: Fields;
  /** Whether the id was made from the input. */
  unnamed: boolean;
  row: Row;
  columns: ColumnMap;
  problems: ProblemList;
}

export interface EntryOptions extends Layout {
  /** Whether a target will answer these cases. */
  live: boolean;
  /** The columns that the suite's checks compare with. */
  checked: readonly string[];
}

/** The rows of one file as entries. */
export function readEntries(rows: readonly Row[], suite: SuiteFile, options: EntryOptions): Entry[] {
  const { settings, schemas, has } = suite;
  const { problems } = suite.scope;
  const { live, outputsElsewhere } = options;
  const grade = has('user') || settings.grade === 'conversation' ? 'conversation' : undefined;
  const known = new Map<string, ColumnMap>();
  const maps = rows.map((row) => remember(known, Object.keys(row.fields).join('\0'), () => mapColumns(row, options)));
  const sorted = rows.map((row, index) => sortRow(row, maps[index] as ColumnMap));
  const hasInputs = sorted.some(({ values }) => values.input || values.messages);
  const hasOutputs = !outputsElsewhere && sorted.some(({ values }) => values.output || values.error);
  const linted = new Set<ColumnMap>();
  return rows.map((row, index) => {
    const [columns, cells] = [maps[index] as ColumnMap, sorted[index] as Sorted];
    if (row.table) dropEmptyCells(cells, hasInputs, hasOutputs);
    const scope = scopeOf({ fields: cells.values, row, columns, problems });
    if (!linted.has(columns)) lintColumns(columns, scope);
    linted.add(columns);
    // An id is made from the input as it is written.
    const { input } = cells.values;
    const values = respellCase(cells, columns, row.table, scope);
    const { output } = values;
    const inputTurns = readConversation(values, typeof input === 'string', { live, target: settings.target }, scope);
    const fields: Entry['fields'] = parseShape(schemas.case, values, scope, 'the case') ?? {};
    const checked = [...options.checked, ...checkedColumns([fields.checks, fields.rubric])];
    const { vars, references } = withheldForChecks(cells, checked, options.columns.vars ?? []);
    if (row.exact && typeof output === 'object' && values.output === output)
      fields.output = exactOutput(valueAt(row.exact, pathFor(columns, 'output') ?? []));
    if (hasOutputs && fields.output === undefined && isNullOutput(fields, row, columns))
      fields.error = 'the saved output is null';
    if (fields.expected !== undefined) readAlternatives(fields, columns);
    if (references) fields.references = references;
    if (grade) fields.grade = grade;
    const unnamed = fields.id === undefined;
    const entry: Entry = { fields, vars, unnamed, row, columns, problems };
    if (live && settings.user) {
      // The user is called at the judge's endpoint, which speaks the judge's protocol.
      const user = isFields(settings.user) ? { api: settings.judge?.api, ...settings.user } : settings.user;
      entry.vars = readUser(fields, vars, user, scope);
      fields.id ??= idFromInput([fields.input, fields.user?.turns, userTurns(fields.messages)]);
      return entry;
    }

    const turns = turnsThatName(fields, inputTurns);
    // All that the user says in a log depends on the answers, so none of it is the question that the case asks.
    if (grade && !live && !unnamed && turns.length > 0) fields.input ??= '';
    fields.input ??= turns.at(-1) ?? (columns.deepEval ? (vars?.scenario ?? undefined) : undefined);
    if (outputsElsewhere && !hasInputs)
      fields.input ??= vars && (columns.unchosen && columnsIn(vars).length > 1 ? vars : { ...vars });
    if (live && fields.messages) fields.messages = beforeReply(fields.messages, fields.input);
    if (unnamed && fields.input !== undefined)
      fields.id = idFromInput(turns.length > 1 ? turns : (turns[0] ?? input ?? fields.input));
    return entry;
  });
}

/**
 * A logged conversation is known by all that the user said, since many end in the same "yes, please" and the
 * assistant's words change. An input that ends with the user's turn is known by the whole of it, like any other.
 */
function turnsThatName({ input, messages }: CaseFields, inputTurns: Message[] | undefined): string[] {
  if (inputTurns) return inputTurns.at(-1)?.role === 'assistant' ? userTurns(inputTurns) : [];
  return input === undefined ? userTurns(messages) : [];
}

/** A conversation without the logged reply to its input, which the target is to make afresh. */
function beforeReply(messages: Message[], input: unknown): Message[] {
  if (input === undefined || userTurns(messages).at(-1) !== input) return messages;
  return messages.slice(0, messages.findLastIndex(({ role }) => role !== 'assistant') + 1);
}

/** Whether the output is written as null, with nothing else that could be the answer. */
function isNullOutput(fields: CaseFields, row: Row, columns: ColumnMap): boolean {
  if (valueAt(row.fields, pathFor(columns, 'output') ?? []) !== null || fields.error !== undefined) return false;
  return !closingReply(fields.messages) && toolCallsOf(fields).length === 0;
}

function readAlternatives(fields: Entry['fields'], columns: ColumnMap): void {
  const answers = fields.expected;
  if (!Array.isArray(answers) || !listsAlternatives(pathFor(columns, 'expected')?.at(-1) ?? '')) return;
  fields.expected = answers.length > 1 ? answers : answers[0];
  if (answers.length > 1) fields.expected_any = true;
}

function lintColumns({ clash, roles, vars }: ColumnMap, scope: Scope): void {
  if (clash) {
    const message = `${clash.map(quote).join(' and ')} name the same field`;
    scope.report('duplicate-key', message, 'Keep one, or choose with "columns" in the suite.');
  }
  // Any other field is a variable, so a typo in one of these would quietly leave the case unmeasured.
  const absent = MEASURING_FIELDS.filter((field) => !roles.some(([role]) => role === field));
  for (const column of new Set(vars.map(([, column]) => column))) {
    const meant = closest(column, absent);
    if (!meant || roles.some(([, [name]]) => name === column)) continue;
    const message = `${quote(column)} is kept only as a variable${didYouMean(meant)}`;
    scope.report('misspelt-field', message, `If it is meant to measure the output, write it as ${quote(meant)}.`);
  }
}

/** A table cannot leave a field out. An empty input or output is a value only where the other rows have theirs. */
function dropEmptyCells({ values }: Sorted, hasInputs: boolean, hasOutputs: boolean): void {
  const keepsInput = hasInputs && values.output && !values.messages;
  const keepsOutput = hasOutputs && !values.error && !values.messages;
  for (const role of Object.keys(values) as (keyof typeof values)[]) {
    const kept = (role === 'input' && keepsInput) || (role === 'output' && keepsOutput);
    if (values[role] === '' && !kept) values[role] = undefined;
  }
}

/** Reports under a field's name here, at the place of the file's own column for it. */
export function scopeOf({
  fields,
  row,
  columns,
  problems,
}: Omit<Entry, 'fields' | 'unnamed'> & { fields: { id?: unknown } }): Scope {
  const locate: Locate = ([field, ...inner], part) => {
    const column = pathFor(columns, field);
    const { excerpt, ...position } = row.locate(column ? [...column, ...inner] : [], part);
    // The rest of the line may hold an output that a policy check would mask, so only a first field is quoted.
    if (!column || !excerpt || excerpt.text.slice(0, position.column).includes(',')) return position;
    return { ...position, excerpt: { ...excerpt, text: excerpt.text.slice(0, position.column - 1 + excerpt.length) } };
  };
  const { id } = fields;
  const named = typeof id === 'string' || typeof id === 'number';
  return new Scope(problems, locate, [], () =>
    named ? `case ${quote(String(id))}` : `the case on line ${row.at.line}`,
  );
}

/** Entries by id. Rows with no id and one input are told apart by their other fields, so never by their order. */
export function indexEntries(entries: readonly Entry[], noun: string): Map<string, Entry> {
  const byId = new Map<string, Entry>();
  const twins = new Map<string, Entry[]>();
  for (const entry of entries) {
    const { id } = entry.fields;
    if (id === undefined) continue;
    const first = byId.get(id);
    if (!first) byId.set(id, entry);
    else if (first.unnamed && entry.unnamed) remember(twins, id, () => [first]).push(entry);
    else {
      // A second round's download from the labelling page repeats the rows of the first.
      const labelled = LABELLED_HERE in entry.row.fields;
      if (labelled && canonical(first.fields) === canonical(entry.fields)) continue;
      const message = `duplicate ${noun} id ${quote(id)}, first used ${placeOf(first, entry)}`;
      const fix = labelled
        ? 'Two files label this output differently. Keep one row, or join the files with "Merge a file" in the labelling page.'
        : `Give each ${noun} an id of its own.`;
      entry.problems.add('duplicate-id', message, fix, () => scopeOf(entry).at('id').place());
    }
  }
  for (const [id, group] of twins) numberTwins(id, group, byId);
  return byId;
}

function numberTwins(id: string, group: readonly Entry[], byId: Map<string, Entry>): void {
  const keyed = group.map((entry) => {
    const { output, error, messages, tool_calls, ...question } = entry.fields;
    for (const field of FIGURE_FIELDS) delete question[field];
    return {
      entry,
      question: stableDigest([question, entry.vars]),
      answer: stableDigest([output, error, messages, tool_calls]),
    };
  });
  keyed.sort((a, b) => a.question.localeCompare(b.question, 'en'));
  for (const [index, { entry, question, answer }] of keyed.entries()) {
    const before = keyed[index - 1];
    if (before) {
      const alike = before.question === question && before.answer !== answer;
      const message = `it has no id and the same input as the case ${placeOf(before.entry, entry)}, ${quote(entry.fields.input)}`;
      entry.fields.id = `${id}-${index + 1}`;
      const fix = 'Give each an "id", so that it always pairs with itself on base.';
      scopeOf(entry).report(alike ? 'duplicate-id' : 'repeated-input', message, fix);
    }
    byId.set(entry.fields.id ?? id, entry);
  }
}

/** Where `entry` is, as seen from `other`. */
export function placeOf({ row: { at } }: Entry, other: Entry): string {
  return at.file === other.row.at.file ? `on line ${at.line}` : `at ${at.file}:${at.line}`;
}
