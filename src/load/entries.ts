import type { Fields } from '../core/values.js';
import { closest, didYouMean, quote } from '../core/wording.js';
import type { CaseFields } from '../model/case-schema.js';
import { userTurns } from '../model/message.js';
import type { Schemas } from '../model/schemas.js';
import { idFromInput, stableDigest } from './case-id.js';
import type { Row } from './formats/rows.js';
import { type Layout, type Plan, type Sorted, sortRow } from './layout.js';
import { type Locate, type ProblemList, Scope } from './lint/scope.js';
import { parseShape } from './lint/shape.js';
import { respellCase } from './spellings.js';

const RULER_FIELDS = ['expected', 'checks', 'criteria', 'rubric'];

/** A row whose fields are named and typed as a case's are. It has no id if it has neither an id nor an input. */
export interface Entry {
  fields: CaseFields;
  vars?: Fields;
  /** Whether the id was made from the input. */
  unnamed: boolean;
  row: Row;
  plan: Plan;
}

export interface EntryOptions {
  layout: Layout;
  /** Whether a target makes the outputs, or made them. It may take all it needs from a case's variables. */
  outputsElsewhere: boolean;
  problems: ProblemList;
  schemas: Schemas;
}

/** The rows of one file as entries. */
export function readEntries(
  rows: readonly Row[],
  { layout, outputsElsewhere, problems, schemas }: EntryOptions,
): Entry[] {
  const plans = rows.map((row) => layout.plan(row));
  const sorted = rows.map((row, index) => sortRow(row, plans[index] as Plan));
  const hasInputs = sorted.some(({ values }) => values.input || values.messages);
  const hasOutputs = !outputsElsewhere && sorted.some(({ values }) => values.output || values.error);
  const linted = new Set<Plan>();
  return rows.map((row, index) => {
    const [plan, cells] = [plans[index] as Plan, sorted[index] as Sorted];
    if (row.delimiter) dropEmptyCells(cells, hasInputs, hasOutputs);
    const scope = scopeOf({ fields: cells.values, row, plan }, problems);
    if (!linted.has(plan)) lintColumns(plan, scope);
    linted.add(plan);
    const fields = parseShape(schemas.case, respellCase(cells, plan, row.delimiter, scope), scope, 'the case') ?? {};
    const { vars } = cells;
    const answered = fields.error ?? fields.messages ?? fields.tool_calls;
    if (hasOutputs && row.fields.output === null && fields.output === undefined && !answered)
      fields.error = 'the saved output is null';
    // A conversation is known by all that the user said, since many end in the same "yes, please".
    const turns = fields.input === undefined && fields.messages ? userTurns(fields.messages) : [];
    fields.input ??= turns.at(-1) ?? (plan.deepEval ? (vars?.scenario ?? undefined) : undefined);
    if (outputsElsewhere && !hasInputs) fields.input ??= vars;
    const unnamed = fields.id === undefined;
    if (unnamed && fields.input !== undefined) fields.id = idFromInput(turns.length > 1 ? turns : fields.input);
    return { fields, vars, unnamed, row, plan };
  });
}

function lintColumns({ clash, roles, vars }: Plan, scope: Scope): void {
  if (clash) {
    const message = `${clash.map(quote).join(' and ')} name the same field`;
    scope.report('duplicate-key', message, 'Keep one, or choose with "columns" in the suite.');
  }
  // Any other field is a variable, so a slip in one of these would quietly leave the case unmeasured.
  const absent = RULER_FIELDS.filter((field) => !roles.some(([role]) => role === field));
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
export function scopeOf(entry: { fields: { id?: unknown }; row: Row; plan: Plan }, problems: ProblemList): Scope {
  const { fields, row, plan } = entry;
  const locate: Locate = ([field, ...inner], part) => {
    const column = plan.roles.find(([role]) => role === field)?.[1];
    const { excerpt, ...position } = row.locate(column ? [...column, ...inner] : [], part);
    // The rest of the line may hold an output that a policy check would mask, so only a first field is quoted.
    if (!column || !excerpt || excerpt.text.slice(0, position.column).includes(',')) return position;
    return { ...position, excerpt: { ...excerpt, text: excerpt.text.slice(0, position.column - 1 + excerpt.length) } };
  };
  const named = typeof fields.id === 'string' || typeof fields.id === 'number';
  return new Scope(
    problems,
    locate,
    [],
    named ? `case ${quote(String(fields.id))}` : `the case on line ${row.at.line}`,
  );
}

/** Entries by id. Rows with no id and one input are told apart by their other fields, so never by their order. */
export function indexEntries(entries: readonly Entry[], noun: string, problems: ProblemList): Map<string, Entry> {
  const byId = new Map<string, Entry>();
  const twins = new Map<string, Entry[]>();
  for (const entry of entries) {
    const { id } = entry.fields;
    if (id === undefined) continue;
    const first = byId.get(id);
    if (!first) byId.set(id, entry);
    else if (first.unnamed && entry.unnamed)
      twins
        .set(id, twins.get(id) ?? [first])
        .get(id)
        ?.push(entry);
    else {
      const message = `duplicate ${noun} id ${quote(id)}, first used ${placeOf(first, entry)}`;
      problems.add('duplicate-id', message, `Give each ${noun} an id of its own.`, () =>
        scopeOf(entry, problems).at('id').place(),
      );
    }
  }
  for (const [id, group] of twins) numberTwins(id, group, byId, problems);
  return byId;
}

function numberTwins(id: string, group: readonly Entry[], byId: Map<string, Entry>, problems: ProblemList): void {
  const keyed = group.map((entry) => {
    const { output, error, messages, tool_calls, latency_ms, cost_usd, ...question } = entry.fields;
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
      scopeOf(entry, problems).report(alike ? 'duplicate-id' : 'repeated-input', message, fix);
    }
    byId.set(entry.fields.id ?? id, entry);
  }
}

/** Where `entry` is, as seen from `other`. */
export function placeOf({ row: { at } }: Entry, other: Entry): string {
  return at.file === other.row.at.file ? `on line ${at.line}` : `at ${at.file}:${at.line}`;
}
