// A table holds only text, so its lists and mappings are written as JSON or, by pandas and NumPy, as Python.
import { parseExact, withDigits } from '../core/long-integers.js';
import { nestsTooDeep } from '../core/values.js';

const PYTHON_TOKEN = /'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"|[-+\w.]+|\S/gs;
const PYTHON_ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|.)/gs;
const IN_JSON = new Map(
  Object.entries({ True: 'true', False: 'false', None: 'null', nan: 'null', '(': '[', ')': ']' }),
);
const ESCAPED: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\\': '\\', "'": "'", '"': '"' };
/** How a list of texts, mappings or objects starts, unlike a text such as "[1] Smith, 2020". */
const STARTS_AS_LIST = /^\s*\[\s*(['"{]|\w+\()/;

/** The list or mapping that a cell spells, or else the cell. */
export function cellValue(cell: unknown): unknown {
  if (typeof cell !== 'string' || !/^\s*[[{]/.test(cell)) return cell;
  return jsonValue(cell) ?? jsonValue(pythonAsJson(cell)) ?? cell;
}

export function isPython(cell: unknown): boolean {
  return typeof cell === 'string' && cellValue(cell) !== cell && jsonValue(cell) === undefined;
}

/** Whether a value from `cellValue` is a list that was cut short, or that holds objects. */
export function isBrokenList(value: unknown): boolean {
  return typeof value === 'string' && STARTS_AS_LIST.test(value);
}

function jsonValue(text: string): unknown {
  try {
    const value = parseExact(text);
    return nestsTooDeep(value) ? undefined : withDigits(value);
  } catch {
    return undefined;
  }
}

/** Token by token. Whatever is not a literal is left as it is, and so is not JSON. */
function pythonAsJson(cell: string): string {
  const tokens: string[] = cell.match(PYTHON_TOKEN) ?? [];
  const isText = (token = ''): boolean => token.length > 1 && /^['"]/.test(token);
  const inJson = tokens.map((token, index) => {
    const next = tokens[index + 1] ?? '';
    if (token === ',' && /^[\])}]$/.test(next)) return '';
    if (!isText(token)) return IN_JSON.get(token) ?? token;
    // NumPy puts no commas between the items of an array.
    return JSON.stringify(token.slice(1, -1).replace(PYTHON_ESCAPE, unescaped)) + (isText(next) ? ',' : '');
  });
  return inJson.join(' ');
}

function unescaped(written: string, code: string): string {
  return code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPED[code] ?? written);
}
