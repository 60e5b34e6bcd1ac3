import { asText } from '../core/text.js';
import { asList, type Fields, isFields } from '../core/values.js';
import { quote } from '../core/wording.js';
import type { Plan, Sorted } from './layout.js';
import type { Scope } from './lint/scope.js';
import { fromToolsCalled, fromTurns } from './logs/deepeval.js';

const PASS = /^(pass(ed)?|true|yes|y)$/i;
const FAIL = /^(fail(ed)?|false|no|n)$/i;
const NOTHING = /^(|-|n\/?a|null|none|nan)$/i;
const DECIMAL = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;

/**
 * Turns a row's values, as files and spreadsheets spell them, into the forms of `caseSchema`. What it does not
 * recognise it leaves for the schema to report.
 */
export function respellCase(
  { values, labels }: Sorted,
  plan: Plan,
  delimiter: string | undefined,
  scope: Scope,
): Fields {
  const { id, error, tags, criteria, retrieved } = values;
  if (id !== undefined) values.id = idOf(id, scope);
  if (error !== undefined)
    values.error =
      error === false || (delimiter && /^(null|none|false)$/i.test(String(error)))
        ? undefined
        : asText(error) || undefined;
  if (tags !== undefined) values.tags = asList(fromJson(tags)).flatMap(Array.isArray(tags) ? textOf : splitTags);
  if (criteria !== undefined) values.criteria = delimiter ? splitCell(criteria, /[\n|]/) : asList(criteria);
  for (const field of ['checks', 'rubric', 'messages', 'tool_calls', 'labels'] as const) {
    if (typeof values[field] === 'string') values[field] = parseCell(field, values[field], scope);
  }
  for (const field of ['latency_ms', 'cost_usd'] as const) {
    if (typeof values[field] === 'string') values[field] = amountOf(field, values[field], delimiter, scope);
  }
  if (labels || values.labels !== undefined) values.labels = labelsOf(values.labels, labels);

  const turns = Array.isArray(values.messages) ? fromTurns(values.messages) : undefined;
  if (turns) values.messages = turns.messages;
  if (Array.isArray(values.tool_calls)) values.tool_calls = values.tool_calls.map(fromToolsCalled);
  if (retrieved !== undefined || values.context !== undefined || turns?.retrieved.length) {
    const passages = [retrieved, turns?.retrieved.flat(), values.context].flatMap((part) =>
      plan.deepEval ? splitCell(part, /\|/) : asList(delimiter ? fromJson(part) : part),
    );
    const texts = passages.filter((passage) => passage !== null && passage !== '').map(asText);
    values.context = plan.deepEval ? [...new Set(texts)] : texts;
  }
  return values;
}

function idOf(id: unknown, scope: Scope): unknown {
  if (typeof id === 'string') return id.trim().normalize() || undefined;
  if (typeof id === 'number' && Math.abs(id) > Number.MAX_SAFE_INTEGER) {
    scope
      .at('id')
      .report('invalid-value', `the id ${id} has too many digits to be kept as a number`, 'Put it in quotes.');
  }
  return textOf(id);
}

function textOf(value: unknown): unknown {
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;
}

function splitTags(tags: unknown): unknown[] {
  return typeof tags === 'string'
    ? splitCell(tags.replace(/^\[|\]$|'(?=[,\]])|(?<=[[ ])'/g, ''), /[,;|\n]/)
    : [textOf(tags)];
}

/** A list that is written as one, as JSON text, or with a separator. */
function splitCell(cell: unknown, separator: RegExp): unknown[] {
  const value = fromJson(cell);
  if (typeof value !== 'string') return asList(value);
  return value
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}

function fromJson(cell: unknown): unknown {
  try {
    return typeof cell === 'string' && /^\s*[[{]/.test(cell) ? JSON.parse(cell) : cell;
  } catch {
    return cell;
  }
}

function parseCell(field: string, cell: string, scope: Scope): unknown {
  const value = fromJson(cell);
  if (NOTHING.test(cell)) return undefined;
  if (typeof value !== 'string' || !/^\s*[[{]/.test(cell)) return value;
  const fix = 'Write it as JSON, with double quotes. In Python, use json.dumps.';
  scope.at(field).report('invalid-value', `"${field}" is not valid JSON: ${quote(cell)}`, fix);
  return undefined;
}

function numberOf(written: string): number | string {
  const digits = written.normalize('NFKC').replace(/(?<=\d) (?=\d{3})| ?%$/g, '');
  return DECIMAL.test(digits) ? Number(digits.replace(',', '.')) : written;
}

function amountOf(field: string, written: string, delimiter: string | undefined, scope: Scope): unknown {
  const text = written.trim().replace(field === 'latency_ms' ? /\s?ms$/ : /^\$/, '');
  if (NOTHING.test(text)) return undefined;
  // A file with semicolons comes from a spreadsheet that groups thousands with a point.
  if (!(delimiter === ';' ? /^[1-9]\d{0,2}[.,]\d{3}$/ : /^[1-9]\d{0,2},\d{3}$/).test(text)) return numberOf(text);
  const readings = `${text.replace(/[.,]/, '')} or ${Number(text.replace(',', '.'))}`;
  const fix = 'Write numbers without a thousands separator, and with more or fewer than three decimals.';
  scope.at(field).report('invalid-value', `"${field}" is ${quote(written)}, which could mean ${readings}`, fix);
  return undefined;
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
