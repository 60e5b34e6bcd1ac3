import { posix } from 'node:path';
import { UsageError } from '../../core/errors.js';
import { grouped } from '../../core/text.js';
import { type Fields, isFields, valueAt } from '../../core/values.js';
import type { TextFile } from '../../model/suite.js';
import { copyOf, pointerTo } from './adapter.js';
import { isComputed } from './assertions.js';
import { type Config, type Entry, isFileReference } from './config.js';
import { isPlain, replacePlaceholders, textsIn, usesEnv } from './placeholders.js';

const MOST_CASES = 100_000;
/** How often promptfoo fills one variable into another. */
const RESOLVE_ROUNDS = 5;
const MEDIA_FILE =
  /\.(png|jpe?g|gif|webp|bmp|svg|tiff?|ico|avif|heic|pdf|mp[34]|wav|m4a|aac|flac|ogg|webm|mov|avi|mkv)$/i;
const KEY_NAME = /api[_-]?key|(access|auth|bearer|api)[_-]?token|client[_-]?secret|^authorization$/i;

export interface Variable {
  value: unknown;
  /** What promptfoo is to be given, where that is not `value`. */
  written?: unknown;
  /** The text file that `value` was read from. */
  file?: TextFile;
  /** Only promptfoo can work out its value. */
  computed?: boolean;
}

export interface Variables {
  /** The values, by name. */
  vars: Fields;
  variables: Map<string, Variable>;
}

/** A test's `vars` by name: a mapping, or files that hold one. */
export function writtenVariables(config: Config, entry: Entry): [string, Entry][] {
  return config
    .items(entry)
    .flatMap((item) => filesOfVariables(config, item))
    .flatMap((mapping) => {
      if (isFields(mapping.value)) return config.fields(mapping);
      const fix = 'Write names and values, or the path of a YAML or JSON file.';
      mapping.scope.report('invalid-value', '"vars" is not a mapping', fix);
      return [];
    });
}

/** A file of tests names its files of variables from its own folder. */
function filesOfVariables(config: Config, entry: Entry): Entry[] {
  if (isFileReference(entry.value)) {
    const message = 'promptfoo reads no variables from a "vars" that starts with file://, so the case has none from it';
    config.notes.add('not-imported', entry, message, 'Write the path without file://, and import again.');
    return [];
  }
  if (typeof entry.value !== 'string' || !entry.origin) return config.inlineOrFile(entry);
  const path = posix.join(posix.dirname(entry.origin.file), entry.value);
  return config.inlineOrFile(config.isListed(path) ? { ...entry, value: config.referenceTo(path) } : entry);
}

export function refuseTooMany(cases: number): void {
  if (cases <= MOST_CASES) return;
  const fix = 'Import them in parts, or shorten the list variables.';
  throw new UsageError(`The tests expand to more than ${grouped(MOST_CASES)} cases. ${fix}`);
}

/** One set for each combination of the variables that are lists of text or globs, as promptfoo makes them. */
export function expandVariables(config: Config, written: ReadonlyMap<string, Entry>, expand: boolean): Variables[] {
  let combinations: [string, Variable][][] = [[]];
  for (const [name, entry] of written) {
    const isList = expand && Array.isArray(entry.value) && typeof entry.value[0] === 'string';
    const values = (isList ? config.items(entry) : [entry]).flatMap((item) => valuesOf(config, name, item));
    refuseTooMany(combinations.length * values.length);
    combinations = combinations.flatMap((earlier) => values.map((value) => earlier.concat([[name, value]])));
  }
  return combinations.map((combination) => {
    const values = (pairs: [string, Variable][]): Fields =>
      Object.fromEntries(pairs.map(([name, { value }]) => [name, value]));
    const raw = values(combination);
    const resolved = combination.map(([name, variable]): [string, Variable] => [name, resolve(variable, name, raw)]);
    return { vars: values(resolved), variables: new Map(resolved) };
  });
}

function valuesOf(config: Config, name: string, entry: Entry): Variable[] {
  const value = copyOf(config, entry);
  if (value === undefined) return [{ value: '', written: null }];
  if (KEY_NAME.test(name) && entry.origin) return [{ value: '', written: pointerTo(config, entry), computed: true }];
  if (isComputed(value) || (typeof value === 'object' && textsIn(value).some(usesEnv)))
    return [{ value, computed: true }];
  if (!isFileReference(value)) {
    // promptfoo takes off a last line break, but only after a prompt function has seen it.
    const endsLine = typeof value === 'string' && value.endsWith('\n');
    return [endsLine ? { value: value.slice(0, -1), written: value } : { value }];
  }
  if (MEDIA_FILE.test(value)) {
    const matches = value.includes('*') ? config.source.glob([config.pathOf(value)]) : [];
    const references = matches.length > 0 ? matches.map((path) => config.referenceTo(path)) : [value];
    return references.map((reference) => ({ value: reference, computed: true }));
  }
  return config.linkable(value, entry).map((file) => {
    const written = config.referenceTo(file.path);
    if (!/\.ya?ml$/i.test(file.path)) return { written, file, value: file.text.trim() };
    return { file, value: JSON.stringify(config.document(file)?.value) };
  });
}

/** In promptfoo a variable may quote another. Here case data is never a template, so that is done once, now. */
function resolve(variable: Variable, name: string, vars: Fields): Variable {
  if (typeof variable.value !== 'string' || !variable.value.includes('{')) return variable;
  let value = variable.value;
  for (let round = 0; round < RESOLVE_ROUNDS; round++) {
    value = replacePlaceholders(value, (path) => {
      const other = path === name ? undefined : valueAt(vars, path.split('.'));
      return other === undefined ? undefined : String(other);
    });
  }
  const computed = variable.computed || !isPlain(value);
  return { ...variable, value, computed, written: variable.written ?? (computed ? variable.value : undefined) };
}
