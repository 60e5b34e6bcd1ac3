import { UsageError } from '../../core/errors.js';
import { grouped } from '../../core/text.js';
import { type Fields, isFields, valueAt } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import type { TextFile } from '../../model/suite.js';
import { type Config, type Entry, isFileReference, scriptIn } from './config.js';
import { isPlain, replacePlaceholders } from './placeholders.js';

const MOST_CASES = 100_000;
const BINARY_FILE = /\.(png|jpe?g|gif|webp|bmp|svg|pdf|docx?|xlsx?|mp[34]|wav|m4a|ogg|webm|mov)$/i;
const KEY_NAME = /api[_-]?key|(access|auth|bearer|api)[_-]?token|client[_-]?secret|^authorization$/i;

/** One value of a variable, with the file that it was read from. */
interface Value {
  value: unknown;
  file?: TextFile;
}

export interface Variables {
  vars: Fields;
  /** The variables that were read from files. */
  files: Map<string, { file: TextFile; entry: Entry }>;
}

/** A test's `vars` by name: a mapping, or files that hold one. */
export function writtenVariables(config: Config, entry: Entry): [string, Entry][] {
  return config
    .items(entry)
    .flatMap((item) => config.inlineOrFile(item))
    .flatMap((mapping) => {
      if (isFields(mapping.value))
        return Object.keys(mapping.value).map((name): [string, Entry] => [name, config.get(mapping, name)]);
      mapping.scope.report(
        'invalid-value',
        '"vars" is not a mapping',
        'Write names and values, or the path of a YAML or JSON file.',
      );
      return [];
    });
}

export function refuseTooMany(cases: number): void {
  if (cases <= MOST_CASES) return;
  const limit = grouped(MOST_CASES);
  throw new UsageError(
    `The tests expand to more than ${limit} cases. Import them in parts, or shorten the list variables.`,
  );
}

/** One set for each combination of the variables that are lists of text or globs, as promptfoo makes them. */
export function expandVariables(config: Config, written: ReadonlyMap<string, Entry>, expand: boolean): Variables[] {
  let combinations: [string, Entry, Value][][] = [[]];
  for (const [name, entry] of written) {
    const isList = expand && Array.isArray(entry.value) && typeof entry.value[0] === 'string';
    const values = (isList ? config.items(entry) : [entry]).flatMap((item) => valuesOf(config, name, item));
    refuseTooMany(combinations.length * values.length);
    combinations = combinations.flatMap((earlier) => values.map((value) => earlier.concat([[name, entry, value]])));
  }
  return combinations.map((combination) => {
    const vars = Object.fromEntries(combination.map(([name, , { value }]) => [name, value]));
    const resolved = combination.map(([name, entry]) => [name, resolve(config, name, entry, vars)]);
    const files = combination.flatMap(([name, entry, { file }]) => (file ? [[name, { file, entry }] as const] : []));
    return { vars: Object.fromEntries(resolved), files: new Map(files) };
  });
}

function valuesOf(config: Config, name: string, entry: Entry): Value[] {
  const { value = '' } = entry;
  if (KEY_NAME.test(name)) {
    const message = `the variable ${quote(name)} looks like a key, so it is left empty`;
    config.notes.add('not-imported', entry, message, 'Have the target read it from the environment.');
    return [{ value: '' }];
  }
  if (!isFileReference(value)) return [{ value: typeof value === 'string' ? value.replace(/\n$/, '') : value }];
  if (scriptIn(value) || BINARY_FILE.test(value)) {
    const kind = scriptIn(value) ? 'is computed by code' : 'is not text';
    const message = `the variable ${quote(name)} ${kind}, so the cases hold only its file's path`;
    config.notes.add('needs-setup', entry, message, 'Write its text into the cases, or load it in a command target.');
    return [{ value }];
  }
  return config.texts(value, entry).map((file) => ({
    value: /\.ya?ml$/i.test(file.path) ? JSON.stringify(config.document(file)?.value) : file.text.trim(),
    file,
  }));
}

/** In promptfoo a variable may quote another. Here case data is never a template, so that is done once, now. */
function resolve(config: Config, name: string, entry: Entry, vars: Fields): unknown {
  const value = vars[name];
  if (typeof value !== 'string' || !value.includes('{')) return value;
  const text = replacePlaceholders(value, (path) => {
    const other = path === name ? undefined : valueAt(vars, path.split('.'));
    return other === undefined || typeof other === 'object' ? undefined : String(other);
  });
  if (!isPlain(text) || text.includes('{{')) {
    const message = `the variable ${quote(name)} holds template syntax, which is kept as plain text`;
    config.notes.add(
      'changed-on-import',
      entry,
      message,
      'If it was meant to be filled in, write the value into the cases.',
    );
  }
  return text;
}
