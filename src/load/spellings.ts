import { asText } from '../core/text.js';
import { asList, type Fields, isFields } from '../core/values.js';
import { quote } from '../core/wording.js';
import { METRIC_IDS } from '../model/metric.js';
import { cellValue, isBrokenList, isPython } from './cells.js';
import { metricOf, NOTHING, numberOf } from './figures.js';
import type { Table } from './formats/row.js';
import type { ColumnMap, Sorted } from './layout.js';
import type { Scope } from './lint/scope.js';
import { fromTurns } from './logs/deepeval.js';

const PASS = /^(pass(ed)?|true|yes|y)$/i;
const FAIL = /^(fail(ed)?|false|no|n)$/i;
const JSON_CELLS = ['checks', 'rubric', 'messages', 'tool_calls', 'labels', 'metrics'] as const;
/** A bar with space or nothing beside it is part of a text, such as a Markdown table or a shell pipe. */
const BAR_IN_TEXT = /(^|[\s|])\||\|(\s|$)/;

/**
 * Turns a row's values, as files and spreadsheets spell them, into the forms of `caseSchema`. What it does not
 * recognise it leaves for the schema to report.
 */
export function respellCase(
  { values, labels, references = {} }: Sorted,
  map: ColumnMap,
  table: Table | undefined,
  scope: Scope,
): Fields {
  const { id, error, tags, criteria, retrieved } = values;
  if (table) {
    // An output is graded as it was written, unless pandas plainly wrote both it and its reference.
    if (isPython(values.expected) && isPython(values.output)) values.output = cellValue(values.output);
    for (const field of ['input', 'expected'] as const) if (values[field]) values[field] = cellValue(values[field]);
  }
  for (const name in references)
    if (/context/i.test(name)) references[name] = listIn(name, references[name], table, scope);
  if (id !== undefined) values.id = idOf(id);
  if (error !== undefined)
    values.error =
      error === false || (table && /^(null|none|false)$/i.test(String(error))) ? undefined : asText(error) || undefined;
  if (tags !== undefined) values.tags = tagsOf(tags);
  if (criteria !== undefined) values.criteria = splitCell(listIn('criteria', criteria, table, scope), table && /[\n|]/);
  for (const field of JSON_CELLS) {
    if (typeof values[field] === 'string') values[field] = parseCell(field, values[field], scope);
  }
  for (const metric of METRIC_IDS) {
    if (typeof values[metric] === 'string') values[metric] = metricOf(metric, values[metric], table, scope);
  }
  if (labels || values.labels !== undefined) values.labels = labelsOf(values.labels, labels);

  const turns = Array.isArray(values.messages) ? fromTurns(values.messages) : undefined;
  if (turns) values.messages = turns.messages;
  if (retrieved !== undefined || values.context !== undefined || turns?.retrieved.length)
    values.context = passagesOf(
      [retrieved, ...(turns?.retrieved ?? []), values.context].map((written) =>
        listIn('context', written, table, scope),
      ),
      map,
    );
  return values;
}

/** Joins lists of passages. One that an earlier list has is left out, but repeats within a list stay. */
function passagesOf(lists: readonly unknown[], { joinsPassages }: ColumnMap): string[] {
  let passages: string[] = [];
  for (const value of lists) {
    const joined = joinsPassages && typeof value === 'string' && !BAR_IN_TEXT.test(value);
    const texts = (joined ? value.split('|') : asList(value))
      .filter((each) => each !== null && each !== '')
      .map(asText);
    const earlier = new Set(passages);
    passages = passages.concat(texts.filter((text) => !earlier.has(text)));
  }
  return passages;
}

function idOf(id: unknown): unknown {
  return typeof id === 'string' ? id.trim().normalize() || undefined : textOf(id);
}

function textOf(value: unknown): unknown {
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;
}

function tagsOf(written: unknown): unknown[] {
  const value = cellValue(written);
  // People also type a list with no quotes, as [a, b].
  return splitCell(typeof value === 'string' ? value.replace(/^\[|\]$/g, '') : value, /[,;|\n]/).map(textOf);
}

/** A list that is written as one, or as text with a separator. */
function splitCell(value: unknown, separator: RegExp | undefined): unknown[] {
  if (typeof value !== 'string' || !separator) return asList(value);
  return value
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** For a field that may be a list or one text. A list that was taken for one text would match nothing on either side. */
function listIn(field: string, written: unknown, table: Table | undefined, scope: Scope): unknown {
  const value = cellValue(written);
  if (table && isBrokenList(value)) reportUnreadable(field, value, scope);
  return Array.isArray(value) ? value : written;
}

function parseCell(field: string, cell: string, scope: Scope): unknown {
  const value = cellValue(cell);
  if (NOTHING.test(cell)) return undefined;
  return typeof value === 'string' && /^\s*[[{]/.test(cell) ? reportUnreadable(field, cell, scope) : value;
}

function reportUnreadable(field: string, cell: unknown, scope: Scope): undefined {
  const fix = 'Write it as JSON, and see that nothing cut it short. In Python, use json.dumps.';
  scope.at(field).report('invalid-value', `"${field}" is not valid JSON: ${quote(cell)}`, fix);
}

function labelsOf(written: unknown, columns: Sorted['labels'] = []): unknown {
  // A bare pass or fail is the verdict.
  const bare = labelOf(written);
  const labels = bare === 'pass' || bare === 'fail' ? { verdict: bare } : (written ?? {});
  if (!isFields(labels)) return written;
  const entries = [...Object.entries(labels), ...columns].map(([id, score]) => [id, labelOf(score)]);
  const given = entries.filter(([, score]) => score !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

function labelOf(score: unknown): unknown {
  if (typeof score !== 'string' && typeof score !== 'boolean') return score ?? undefined;
  const text = String(score).trim();
  if (NOTHING.test(text)) return undefined;
  return PASS.test(text) ? 'pass' : FAIL.test(text) ? 'fail' : numberOf(text);
}
