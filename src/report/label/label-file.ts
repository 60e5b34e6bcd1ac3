// The file of labels that pages download: JSON Lines, which a suite's `calibration` reads as it is.
import * as z from 'zod/mini';
import { parseJson } from '../../core/json.js';
import { exactJson, exactOutput, withDigits } from '../../core/long-integers.js';
import type { CaseReport, Result } from '../../model/report.js';

const rowSchema = z.looseObject({
  id: z.string(),
  labels: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])),
  labelled_at: z.optional(z.string()),
  /** The scale that each label was given on, so that it keeps its meaning when the rubric's scale changes. */
  labelled_on: z.optional(z.record(z.string(), z.string())),
});

/** A case with its output, and a person's scores for it. */
export type LabelRow = z.infer<typeof rowSchema>;
export type Labels = LabelRow['labels'];

/** All of a case that a judge is shown, as text. */
export type Evidence = Pick<CaseReport, 'input' | 'expected'> &
  Pick<Result, 'output' | 'tool_calls' | 'messages' | 'context'>;

/** Where a suite's labels are kept. */
export interface LabelHome {
  fileName: string;
  /** The start of their names in the browser's storage. */
  key: string;
  /** Tells this page from every other, even one that was written to the same path. */
  page: string;
}

/** Tells the loader that the row uses our names for its fields, whatever the suite's `columns` say. */
const FORMAT = { rubric_gate_labels: 1 };

/** `checkout` tells apart the repositories that have a suite at one path. A report does not know its checkout. */
export function labelHome({ file }: { file: string }, checkout = ''): LabelHome {
  const stem = file.replace(/^.*\//, '').replace(/(\.eval)?\.\w+$/, '');
  const key = JSON.stringify(['rubric-gate scores', checkout, file]);
  return { fileName: `${stem}.labels.jsonl`, key, page: crypto.randomUUID() };
}

export function evidenceOf({ input, expected }: Pick<CaseReport, 'input' | 'expected'>, result: Result): Evidence {
  const { output, tool_calls, messages, context } = result;
  return { input, expected, output, tool_calls, messages, context };
}

/** FNV-1a, since a browser's own hashes are asynchronous. It only has to tell apart the outputs of one case. */
function shortHash(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** A label is for one output, and a case has many over time. Every page gives the same output the same id. */
export function labelId(caseId: string, { input, expected, output, tool_calls, messages, context }: Evidence): string {
  return `${caseId}@${shortHash(JSON.stringify([input, expected, output, tool_calls, messages, context]))}`;
}

/** A row that has no labels yet. */
export function blankRow(id: string, fields: object, criteria: readonly { id: string; scale?: string }[]): LabelRow {
  const scales = criteria.flatMap(({ id, scale }) => (scale ? [[id, scale]] : []));
  return { id, labels: {}, labelled_on: { verdict: 'pass_fail', ...Object.fromEntries(scales) }, ...fields, ...FORMAT };
}

/** The labels of `given` that answer today's questions about `blank`. A score on another scale answers none. */
export function fittingLabels(given: LabelRow | undefined, { labelled_on: scales = {} }: LabelRow): Labels {
  const fits = (id: string): boolean => Object.hasOwn(scales, id) && (given?.labelled_on ?? scales)[id] === scales[id];
  return Object.fromEntries(Object.entries(given?.labels ?? {}).filter(([id]) => fits(id)));
}

/** The fields of a case that would be shown as this evidence. */
export function fieldsFrom({ tool_calls, messages, ...texts }: Evidence): object {
  const logged = (call: object): object => ({ type: 'function', function: call });
  const areCallsInTurns = messages?.some((turn) => turn.tool_calls);
  return {
    ...texts,
    messages: messages?.map((turn) => ({
      role: turn.role,
      name: turn.name,
      content: turn.text,
      tool_calls: turn.tool_calls?.map(logged),
    })),
    tool_calls: areCallsInTurns ? undefined : parseJson(tool_calls),
  };
}

export function labelFileText(rows: Iterable<LabelRow>): string {
  return Array.from(rows, (row) => `${JSON.stringify(row)}\n`).join('');
}

export function parseRow(line: string): LabelRow | undefined {
  const value = parseJson(line);
  if (!rowSchema.safeParse(value).success) return undefined;
  // A row written by hand may hold a long integer, which must not be rounded on its way through the page.
  const exact = exactJson(line) as LabelRow | undefined;
  return (exact ? withDigits({ ...exact, output: exactOutput(exact.output) }) : value) as LabelRow;
}

/** Every row, or the reason why not: a file that was read in part would lose labels when it is saved again. */
export function parseLabelFile(text: string): { rows: LabelRow[] } | { error: string } {
  const rows = new Map<string, LabelRow>();
  for (const [index, line] of text.split('\n').entries()) {
    if (!line.trim()) continue;
    const row = parseRow(line.trim());
    if (!row) return { error: `line ${index + 1} is not a JSON object with an "id" and "labels"` };
    if (rows.has(row.id)) return { error: `line ${index + 1} repeats an id` };
    rows.set(row.id, row);
  }
  return { rows: [...rows.values()] };
}

/** One row for each id: the one that was labelled last. A tie goes to the row that is listed last. */
export function latestRows(rows: readonly LabelRow[]): Map<string, LabelRow> {
  const latest = new Map<string, LabelRow>();
  for (const row of rows) {
    if ((row.labelled_at ?? '') >= (latest.get(row.id)?.labelled_at ?? '')) latest.set(row.id, row);
  }
  return latest;
}
