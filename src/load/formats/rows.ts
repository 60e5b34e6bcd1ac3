import { posix } from 'node:path';
import type { KeyPath } from '../../core/problem.js';
import { list } from '../../core/text.js';
import { isFields, valueAt } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import type { TextFile } from '../../model/suite.js';
import type { Columns } from '../../model/suite-schema.js';
import { type Locate, type ProblemList, positionOf, Scope, topOf } from '../lint/scope.js';
import { type Document, isJson, parseDocument } from '../syntax/document.js';
import { readJsonLines } from './json-lines.js';
import { casesIn } from './mapping.js';
import { type Row, rowOf } from './row.js';

export type { Row };

/** The records of a JSONL, JSON, YAML, CSV or TSV file, with nothing renamed or converted. */
export async function readRows(file: TextFile, problems: ProblemList, columns: Columns = {}): Promise<Row[]> {
  const { path, text } = file;
  const extension = posix.extname(path).toLowerCase();
  if (text.trim() === '') return [];
  if (['.csv', '.tsv', '.tab', '.txt'].includes(extension)) {
    const { readTable } = await import('./table.js');
    return readTable(file, columns, problems);
  }
  if (!['.jsonl', '.ndjson', '.json', '.yaml', '.yml'].includes(extension)) {
    const fix = 'Name it .jsonl, .json, .yaml, .csv or .tsv, according to what it holds.';
    problems.add('unreadable-file', `cases cannot be read from a ${quote(extension)} file`, fix, topOf(path));
    return [];
  }
  // People mix up the two kinds of JSON file, so the content decides.
  const [firstLine = ''] = text.trimStart().split('\n', 1);
  const whole = /^(\[|\{$)/.test(firstLine.trimEnd());
  const several = text.trim().includes('\n');
  if (extension === '.json' ? !whole && several && isJson(firstLine) : extension.includes('json') && !whole) {
    return readJsonLines(file, problems);
  }
  const document = parseDocument(text, path, problems);
  return document ? rowsOfDocument(document, columns, problems) : [];
}

function rowsOfDocument(document: Document, columns: Columns, problems: ProblemList): Row[] {
  const { value, locate } = document;
  if (value === null) return [];
  const scope = new Scope(problems, locate);
  const layout = isFields(value) ? casesIn(value, columns) : {};
  if ('unread' in layout) {
    const message = `there may be cases under ${list(layout.unread.map(quote), 5)}, which would not be read as cases`;
    const fix = `${layout.fix} If the file is one case, write it as a list of one.`;
    scope.at(...layout.unread.slice(0, 1)).report('unknown-key', message, fix, 'key');
    return [];
  }
  if (isFields(value) && !layout.key) return [rowOf(value, document.exact, positionOf(locate([])), locate)];
  const path = layout.key ? [layout.key] : [];
  const items = valueAt(value, path);
  if (!Array.isArray(items)) {
    scope.report('invalid-value', `the file holds ${quote(value)}, not a list of cases`, 'Write a list of cases.');
    return [];
  }
  for (const [index, item] of items.entries()) {
    if (isFields(item)) continue;
    const message = `item ${index + 1} is ${quote(item)}, not a case`;
    scope.at(...path, index).report('invalid-value', message, 'Write it as a mapping with an "input".');
  }
  return rowsAt(document, path, items);
}

/** The mappings among the `items` of the list at `path`. */
export function rowsAt(document: Document, path: KeyPath, items: readonly unknown[]): Row[] {
  const starts = items.some(isFields) ? document.items(path) : [];
  return items.flatMap((fields, index): Row[] => {
    const locate: Locate = (inner, part) => document.locate([...path, index, ...inner], part);
    const exact = document.exact && valueAt(document.exact, [...path, index]);
    return isFields(fields) ? [rowOf(fields, exact, starts[index] ?? positionOf(locate([])), locate)] : [];
  });
}
