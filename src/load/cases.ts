import { asText } from '../core/text.js';
import type { Fields } from '../core/values.js';
import { closingReply, toolCallsOf } from '../model/message.js';
import type { Rubric } from '../model/rubric-schema.js';
import { ANSWER_FIELDS, type Case } from '../model/suite.js';
import { repliesIn } from '../model/turns.js';
import { type Entry, indexEntries, placeOf, scopeOf } from './entries.js';
import { lintJudgeText } from './lint/judge-text.js';
import { readLabels } from './lint/labels.js';
import { PASS_FAIL } from './lint/scores.js';
import { reportMissing, reportUnanswered } from './missing-fields.js';
import { rubricAt, type SuiteFile } from './suite-file.js';

export interface CaseOptions {
  /** The suite's rubric, and whether that is free of errors. */
  rubric?: Rubric;
  sound: boolean;
  live: boolean;
  /** False when a missing output may follow from a problem that is reported already. */
  expectsOutputs: boolean;
  expectsInputs: boolean;
}

/** Copies each saved answer to its case. */
export function joinOutputs(cases: ReadonlyMap<string, Entry>, outputs: readonly Entry[], complete: boolean): void {
  for (const entry of outputs.filter(({ fields }) => fields.id === undefined)) {
    scopeOf(entry).report('missing-key', 'the saved output has no "id"', 'Add the id of its case.');
  }
  for (const [id, saved] of indexEntries(outputs, 'output')) {
    const entry = cases.get(id);
    if (!entry) {
      const fix = 'Correct the id, or delete the output.';
      if (complete) scopeOf(saved).report('unmatched-output', 'there is a saved output, but no such case', fix);
      continue;
    }
    const { output, error } = entry.fields;
    if (
      (output !== undefined || error !== undefined) &&
      (asText(output) !== asText(saved.fields.output) || error !== saved.fields.error)
    ) {
      const message = `it has an output of its own, and another ${placeOf(saved, entry)}`;
      scopeOf(entry).report('conflicting-output', message, 'Keep outputs in the cases or in "outputs", not in both.');
    }
    for (const field of ANSWER_FIELDS) {
      if (saved.fields[field] !== undefined) Object.assign(entry.fields, { [field]: saved.fields[field] });
    }
  }
}

export function toCases(
  entries: readonly Entry[],
  byId: ReadonlyMap<string, Entry>,
  suite: SuiteFile,
  options: CaseOptions,
): Case[] {
  const { live, expectsInputs, expectsOutputs } = options;
  const judged = suite.has('rubric');
  const saved = live ? [] : entries;
  const unanswered = new Set(saved.filter(endsUnanswered));
  for (const { fields } of saved) if (fields.error === undefined) fields.output ??= loggedOutput(fields);
  if (expectsOutputs) reportUnanswered([...unanswered], judged);
  const lacks = (entry: Entry, field: string): boolean => {
    const { id, input, output, error, rubric, criteria } = entry.fields;
    if (field === 'output')
      return expectsOutputs && !live && !unanswered.has(entry) && output === undefined && error === undefined;
    // With only checks to meet, an id and an output are all that a case needs.
    const needed = judged || live || rubric !== undefined || criteria !== undefined || id === undefined;
    return expectsInputs && needed && input === undefined;
  };
  reportMissing(entries, lacks, suite.settings.columns);
  return entries
    .filter((entry) => entry.fields.id !== undefined && byId.get(entry.fields.id) === entry)
    .map((entry) => toCase(entry, suite, options));
}

function loggedOutput(fields: Entry['fields']): string | undefined {
  if (fields.grade) return repliesIn(fields.messages).at(-1) ?? (toolCallsOf(fields).length > 0 ? '' : undefined);
  return closingReply(fields.messages) ?? (endsInToolUse(fields) ? '' : undefined);
}

function endsInToolUse(fields: Entry['fields']): boolean {
  return (
    Boolean(fields.tool_calls?.length) || (fields.messages?.at(-1)?.role === 'tool' && toolCallsOf(fields).length > 0)
  );
}

/** A log in which the assistant has spoken, but not last. */
function endsUnanswered({ fields: { grade, output, error, messages } }: Entry): boolean {
  return (grade ?? output ?? error ?? closingReply(messages)) === undefined && repliesIn(messages).length > 0;
}

function toCase(entry: Entry, suite: SuiteFile, { rubric: shared, sound }: CaseOptions): Case {
  const { rubric, labels, criteria } = entry.fields;
  const testCase: Fields = { id: entry.fields.id, input: '' };
  for (const key in entry.fields) {
    const value = (entry.fields as Fields)[key];
    const empty =
      value === undefined ||
      (Array.isArray(value) && value.length === 0 && /^(criteria|checks|tags|context)$/.test(key));
    if (!empty && key !== 'rubric' && key !== 'labels') testCase[key] = value;
  }
  if (entry.vars) testCase.vars = entry.vars;
  testCase.at = entry.row.at;
  const scope = scopeOf(entry);
  const own = rubric ? rubricAt(suite, rubric, entry.row.at.file, scope.at('rubric')).rubric : undefined;
  if (own) testCase.rubric = own;
  const givenOn = entry.row.fields.labelled_on;
  if (labels) testCase.labels = readLabels(labels, rubric ? own : shared, sound, scope.at('labels'), givenOn);
  for (const [index, text] of criteria?.entries() ?? []) lintJudgeText(text, PASS_FAIL, scope.at('criteria', index));
  return testCase as unknown as Case;
}
