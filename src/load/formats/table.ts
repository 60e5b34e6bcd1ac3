import { CsvError, type Options, parse } from 'csv-parse/sync';
import { quote } from '../../core/wording.js';
import type { TextFile } from '../../model/suite.js';
import type { ProblemList } from '../lint/scope.js';
import type { KnowsColumn, Row } from './rows.js';

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down a header may stand, below titles and export details. */
const HEADER_LINES = 30;

const OPTIONS: Options = { record_delimiter: '\n', trim: true, relax_quotes: true, relax_column_count: true };

interface Header {
  names: string[];
  delimiter: string;
  line: number;
}

export function readTable({ path: file, text }: TextFile, knows: KnowsColumn, problems: ProblemList): Row[] {
  const { names, delimiter, line: headerLine } = findHeader(text, knows);
  const header = { file, line: headerLine, column: 1 };
  const above = text.split('\n', headerLine);
  const fence = above.findIndex((written) => written.startsWith('```')) + 1;
  const twice = names.find((name, index) => name !== '' && names.indexOf(name) < index);
  if (fence > 0) {
    const fix = 'Delete the lines that start with ```.';
    problems.add('syntax', 'a Markdown code fence is left in the file', fix, () => ({ file, line: fence, column: 1 }));
    return [];
  }
  if (twice) {
    const message = `two columns are named ${quote(twice)}`;
    problems.add('duplicate-key', message, 'Rename or delete one.', () => header);
  }

  const rows: Row[] = [];
  let line = headerLine + 1;
  const add = (cells: string[], { lines }: { lines: number }): null => {
    const at = { file, line, column: 1 };
    line = headerLine + lines + 1;
    if (cells.every((cell) => cell === '') || names.every((name, index) => name === cells[index])) return null;
    if (cells.slice(names.findLastIndex(Boolean) + 1).some(Boolean)) {
      const message = `the row has more cells than the header has names (${cells.length} against ${names.filter(Boolean).length})`;
      problems.add(
        'syntax',
        message,
        `Put text that holds ${quote(delimiter)} in double quotes, or name the column.`,
        () => at,
      );
      return null;
    }
    const entries = cells.map((cell, index) => [names[index], cell]).filter(([name]) => name);
    rows.push({ fields: Object.fromEntries(entries), at, locate: () => at, delimiter, header });
    return null;
  };
  try {
    parse(text.slice(above.join('\n').length + 1), { ...OPTIONS, delimiter, on_record: add });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause = error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'is never closed' : 'is followed by more text';
    const fix = 'Put the whole cell in double quotes, and write each quote inside it twice.';
    problems.add('syntax', `a quoted cell in this row ${cause}`, fix, () => ({ file, line, column: 1 }));
  }
  return endsInTotals(rows) ? rows.slice(0, -1) : rows;
}

/** A last row of "Total" and sums, which leaves empty a column that every case fills. */
function endsInTotals(rows: readonly Row[]): boolean {
  const cells = Object.entries(rows.at(-1)?.fields ?? {}) as [string, string][];
  const [word, ...others] = cells.map(([, cell]) => cell).filter((cell) => /\p{L}/u.test(cell));
  if (others.length > 0 || !/^(grand )?(totals?|sum|average|mean):?$/i.test(word ?? '') || rows.length < 2)
    return false;
  return cells.some(([name, cell]) => cell === '' && rows.slice(0, -1).every(({ fields }) => fields[name]));
}

/** The line and delimiter that give the most expected names; failing any, the most columns. */
function findHeader(text: string, knows: KnowsColumn): Header {
  const lines = text.slice(0, 1_000_000).split('\n', HEADER_LINES);
  const candidates = lines.flatMap((written, index) =>
    DELIMITERS.map((delimiter) => {
      const [names = []]: string[][] = parse(written, { ...OPTIONS, delimiter, skip_records_with_error: true });
      return {
        names,
        delimiter,
        line: index + 1,
        known: names.filter(knows).length,
        filled: names.filter(Boolean).length,
      };
    }),
  );
  const mostKnown = Math.max(...candidates.map(({ known }) => known));
  const likely = candidates.filter(({ known, filled }) => known === mostKnown && filled > (mostKnown > 0 ? 0 : 1));
  const [best] = likely.filter(({ line }) => line === likely[0]?.line).sort((a, b) => b.filled - a.filled);
  return best ?? candidates.find(({ filled }) => filled > 0) ?? { names: [], delimiter: ',', line: 1 };
}
