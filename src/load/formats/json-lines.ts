import { parseJson as parse } from '../../core/json.js';
import { exactJson } from '../../core/long-integers.js';
import { isFields, nestsTooDeep } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import type { TextFile } from '../../model/suite.js';
import type { Locate, ProblemList } from '../lint/scope.js';
import { locateInJson, parseJson } from '../syntax/json.js';
import { TextMap } from '../syntax/text-map.js';
import { type Row, rowOf } from './row.js';

/** The hot path: one `JSON.parse` a line, and no other work unless something is wrong. */
export function readJsonLines({ path: file, text }: TextFile, problems: ProblemList): Row[] {
  const rows: Row[] = [];
  let line = 0;
  for (const written of text.split('\n')) {
    const at = { file, line: ++line, column: 1 };
    const source = written.trim();
    if (source === '') continue;
    const fields = parse(source);
    if (fields === undefined || nestsTooDeep(fields)) parseJson(new TextMap(file, written, line), problems);
    else if (isFields(fields)) {
      const locate: Locate = (path, part) => locateInJson(new TextMap(file, written, at.line))(path, part);
      rows.push(rowOf(fields, exactJson(source, fields), at, locate));
    } else {
      problems.add(
        'invalid-value',
        `the line holds ${quote(fields)}, not a case`,
        'Write one JSON object a line.',
        () => at,
      );
    }
  }
  return rows;
}
