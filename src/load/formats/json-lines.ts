import { parseJson } from '../../core/json.js';
import { exactJson } from '../../core/long-integers.js';
import type { Position } from '../../core/problem.js';
import { type Fields, isFields, nestsTooDeep } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import type { TextFile } from '../../model/suite.js';
import type { Locate, ProblemList } from '../lint/scope.js';
import { parseDocument } from '../syntax/document.js';
import { locateInJson } from '../syntax/json.js';
import { TextMap } from '../syntax/text-map.js';
import { type Row, rowOf } from './row.js';

/** A class, since a closure for each of many thousand rows takes more memory and time. */
class Line implements Row {
  constructor(
    readonly fields: Fields,
    readonly at: Position,
    private readonly written: string,
  ) {}

  get locate(): Locate {
    return locateInJson(new TextMap(this.at.file, this.written, this.at.line));
  }
}

/** The hot path: one `JSON.parse` a line, and no other work unless something is wrong. */
export function readJsonLines({ path: file, text }: TextFile, problems: ProblemList): Row[] {
  const rows: Row[] = [];
  let line = 0;
  for (const written of text.split('\n')) {
    const at = { file, line: ++line, column: 1 };
    const source = written.trim();
    if (source === '') continue;
    const fields = parseJson(source);
    if (fields === undefined || nestsTooDeep(fields)) parseDocument(written, file, problems, line);
    else if (isFields(fields)) {
      const row = new Line(fields, at, written);
      const exact = exactJson(source, fields);
      rows.push(exact ? rowOf(fields, exact, at, row.locate) : row);
    } else
      problems.add('invalid-value', `the line holds ${quote(fields)}, not a case`, 'Write one JSON object a line.', at);
  }
  return rows;
}
