import { posix } from 'node:path';
import { remember } from '../core/remember.js';
import { asText } from '../core/text.js';
import type { Fields } from '../core/values.js';
import { closingReply, toolCallsOf } from '../model/message.js';
import type { Rubric } from '../model/rubric-schema.js';
import type { Schemas } from '../model/schemas.js';
import { ANSWER_FIELDS, type Case } from '../model/suite.js';
import { repliesIn } from '../model/turns.js';
import type { Source } from '../repo/source.js';
import { type Entry, indexEntries, placeOf, scopeOf } from './entries.js';
import { Folder } from './files.js';
import { lintJudgeText } from './lint/judge-text.js';
import { readLabels } from './lint/labels.js';
import { readRubric } from './lint/rubric.js';
import { type ProblemList, Scope } from './lint/scope.js';
import { PASS_FAIL } from './lint/scores.js';
import { type MissingOptions, reportMissing, reportUnanswered } from './missing-fields.js';

/** Reads rubrics that are written inline or named by a path, each once however many cases share it. */
export class Rubrics {
  private readonly known = new Map<string, { rubric?: Rubric; scope?: Scope }>();

  constructor(
    private readonly source: Source,
    private readonly schemas: Schemas,
  ) {}

  /** `scope` in the result is where the rubric's own keys are. */
  read(written: string | Fields, holder: string, scope: Scope): { rubric?: Rubric; scope?: Scope } {
    const folder = posix.dirname(holder);
    const key = typeof written === 'string' ? posix.join(folder, written) : JSON.stringify(written);
    return remember(this.known, key, () => {
      if (typeof written !== 'string') return { rubric: readRubric(written, scope, this.schemas), scope };
      const document = new Folder(this.source, folder).document({ written, scope });
      const inner = document && new Scope(scope.problems, document.locate);
      return { rubric: inner && readRubric(document.value, inner, this.schemas), scope: inner };
    });
  }
}

export interface CaseOptions extends MissingOptions {
  rubrics: Rubrics;
  /** The suite's rubric, whether that is free of errors, and whether the suite names one at all. */
  rubric?: Rubric;
  sound: boolean;
  judged: boolean;
  live: boolean;
  /** False when a missing output may follow from a problem that is reported already. */
  expectsOutputs: boolean;
  expectsInputs: boolean;
}

/** Copies each saved answer to its case. */
export function joinOutputs(
  cases: ReadonlyMap<string, Entry>,
  outputs: readonly Entry[],
  complete: boolean,
  problems: ProblemList,
): void {
  for (const entry of outputs.filter(({ fields }) => fields.id === undefined)) {
    scopeOf(entry, problems).report('missing-key', 'the saved output has no "id"', 'Add the id of its case.');
  }
  for (const [id, saved] of indexEntries(outputs, 'output', problems)) {
    const entry = cases.get(id);
    if (!entry) {
      const fix = 'Correct the id, or delete the output.';
      if (complete)
        scopeOf(saved, problems).report('unmatched-output', 'there is a saved output, but no such case', fix);
      continue;
    }
    const { output, error } = entry.fields;
    if (
      (output !== undefined || error !== undefined) &&
      (asText(output) !== asText(saved.fields.output) || error !== saved.fields.error)
    ) {
      const message = `it has an output of its own, and another ${placeOf(saved, entry)}`;
      scopeOf(entry, problems).report(
        'conflicting-output',
        message,
        'Keep outputs in the cases or in "outputs", not in both.',
      );
    }
    for (const field of ANSWER_FIELDS) {
      if (saved.fields[field] !== undefined) Object.assign(entry.fields, { [field]: saved.fields[field] });
    }
  }
}

export function toCases(entries: readonly Entry[], byId: ReadonlyMap<string, Entry>, options: CaseOptions): Case[] {
  const unanswered = options.live ? [] : entries.filter(endsUnanswered);
  for (const { fields } of options.live ? [] : entries) {
    if (fields.error === undefined) fields.output ??= loggedOutput(fields);
  }
  if (options.expectsOutputs) reportUnanswered(unanswered, options);
  const told = new Set(unanswered);
  const lacks = (entry: Entry, field: string): boolean =>
    field === 'input' ? lacksInput(entry, options) : !told.has(entry) && lacksOutput(entry, options);
  reportMissing(entries, lacks, options);
  return entries
    .filter((entry) => entry.fields.id !== undefined && byId.get(entry.fields.id) === entry)
    .map((entry) => toCase(entry, options));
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

function lacksInput({ fields }: Entry, { judged, live, expectsInputs }: CaseOptions): boolean {
  // With only checks to meet, an id and an output are all that a case needs.
  const needed = judged || live || fields.rubric !== undefined || fields.criteria !== undefined;
  return expectsInputs && fields.input === undefined && (needed || fields.id === undefined);
}

function lacksOutput({ fields }: Entry, { live, expectsOutputs }: CaseOptions): boolean {
  return expectsOutputs && !live && fields.output === undefined && fields.error === undefined;
}

function toCase(entry: Entry, { rubrics, rubric: shared, sound, problems }: CaseOptions): Case {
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
  if (rubric || labels || criteria) {
    const scope = scopeOf(entry, problems);
    const own = rubric ? rubrics.read(rubric, entry.row.at.file, scope.at('rubric')).rubric : undefined;
    if (own) testCase.rubric = own;
    if (labels)
      testCase.labels = readLabels(
        labels,
        rubric ? own : shared,
        sound,
        scope.at('labels'),
        entry.row.fields.labelled_on,
      );
    for (const [index, sentence] of criteria?.entries() ?? []) {
      lintJudgeText(sentence, PASS_FAIL, scope.at('criteria', index));
    }
  }
  return testCase as unknown as Case;
}
