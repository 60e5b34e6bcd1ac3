import { posix } from 'node:path';
import { parse } from 'yaml';
import type * as z from 'zod';
import { parsePointer } from '../../core/json-path.js';
import { remember } from '../../core/remember.js';
import type { Env } from '../../core/secrets.js';
import { isFields, valueAt } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import { Folder } from '../../load/files.js';
import { fileScope, type Locate, ProblemList, Scope } from '../../load/lint/scope.js';
import { parseShape } from '../../load/lint/shape.js';
import { parseDocument } from '../../load/syntax/document.js';
import type { TextFile } from '../../model/suite.js';
import type { Source } from '../../repo/source.js';
import type { Destination } from './destination.js';
import { Notes } from './notes.js';

const MOST_REFERENCES = 20;
const CODE_FILE = /^(.+\.(?:[cm]?[jt]s|py|rb))(?::([\w.:]+))?$/i;
const DATA_FILE = /\.(ya?ml|json)$/i;
/** `{{ env.NAME }}`, perhaps with a default. */
const ENV_TAG = /\{\{\s*env\.(\w+)\s*(?:(?:\|\s*d(?:efault)?\(|or)\s*(['"])(.*?)\2[^}]*)?\}\}/g;

/** A value in a promptfoo file, and where it is written. */
export interface Entry {
  value: unknown;
  scope: Scope;
  /** The whole file, which a `$ref` that starts with # points into. */
  root?: Entry;
  /** The YAML or JSON file that holds it, and its keys there. A table's cells have none. */
  origin?: { file: string; keys: readonly (string | number)[] };
  /** In a file of tests, promptfoo puts a file's content in place of any `file://` outside `vars`. */
  loadsFiles?: boolean;
}

export function withoutScheme(reference: string): string {
  return reference.replace(/^file:\/\//, '');
}

export function isFileReference(value: unknown): value is string {
  return typeof value === 'string' && value.startsWith('file://');
}

/** A function in one of the user's files of code. The path starts from the config's folder. */
export function scriptIn(reference: string): { file: string; name?: string } | undefined {
  const [, file, name] = CODE_FILE.exec(withoutScheme(reference)) ?? [];
  return file ? { file, name } : undefined;
}

/** Our own loader keeps an unquoted 007 or 2024-01-02 as text. Undefined for a file that only ours can read. */
function asPromptfooReads(yaml: string): unknown {
  try {
    return parse(yaml, { merge: true, customTags: ['timestamp'], maxAliasCount: -1, logLevel: 'error' });
  } catch {
    return undefined;
  }
}

export interface ImportOptions {
  /** The judge that the user asked for. */
  judge?: string;
  /** Whether code that makes the config or its tests may be run. */
  runCode?: boolean;
  env: Env;
  /** The working folder, from the repository's root. */
  cwd: string;
}

/** One promptfoo config being imported: reads its values and its files. */
export class Config {
  readonly problems = new ProblemList();
  readonly notes = new Notes();
  /** Where the paths in it start: its own folder, or its `basePath`. */
  folder: string;
  /** The top-level keys that a `$ref` has reached into. */
  readonly referenced = new Set<string>();
  /** Whether each criterion passed the linter, which `defaultTest` would otherwise send there for every test. */
  readonly soundDrafts = new Map<string, boolean>();
  /** The config's top level, once it has been read. */
  top: Entry;
  /** What each file of code imports. Many tests name the same file. */
  readonly imports = new Map<string, string[]>();
  /** The files that each path or glob has named. */
  readonly read = new Map<string, TextFile[]>();
  /** The files among those that were copied from, even if a suite also names them where they are. */
  readonly copies = new Set<string>();
  /** Whether a suite has a provider's settings written in it. */
  copiesProviders = false;
  private listed?: Set<string>;

  constructor(
    readonly source: Source,
    readonly file: string,
    readonly out: Destination,
    readonly options: ImportOptions,
  ) {
    this.top = { value: undefined, scope: fileScope(file, this.problems) };
    this.folder = posix.dirname(file);
  }

  entry(value: unknown, locate: Locate): Entry {
    return { value, scope: new Scope(this.problems, locate) };
  }

  /** A value inside an entry, with `$ref` followed. YAML's empty value counts as absent. */
  get(entry: Entry, key: string | number): Entry {
    const value = valueAt(entry.value, [key]) ?? undefined;
    const origin = entry.origin && { ...entry.origin, keys: [...entry.origin.keys, key] };
    const loadsFiles = entry.loadsFiles && key !== 'vars';
    const inner = this.follow({ value, scope: entry.scope.at(key), root: entry.root ?? entry, origin, loadsFiles });
    return loadsFiles && isFileReference(value) && !scriptIn(value) ? this.copied(value, inner) : inner;
  }

  /** The entry at a path from the config's top level. */
  setting(...keys: string[]): Entry {
    return keys.reduce((entry, key) => this.get(entry, key), this.top);
  }

  /** What a file holds: its data if it is YAML or JSON, and otherwise its text. */
  copied(reference: string, at: Entry): Entry {
    const parts = this.texts(reference, at).map(
      (file) => (DATA_FILE.test(file.path) && this.document(file)) || { ...at, value: file.text, origin: undefined },
    );
    return parts.length > 1 ? { scope: at.scope, value: parts.flatMap(({ value }) => value) } : (parts[0] ?? at);
  }

  /** A mapping's values by key. */
  fields(entry: Entry): [string, Entry][] {
    return Object.keys(isFields(entry.value) ? entry.value : {}).map((key) => [key, this.get(entry, key)]);
  }

  /** A variable as promptfoo would see it now: the config's `env` wins, and may quote the shell's. */
  env(name: string): string | undefined {
    const own = valueAt(this.top.value, ['env', name]);
    return own === undefined ? this.options.env[name] : this.withEnv(String(own), (inner) => this.options.env[inner]);
  }

  /** Fills in `{{ env.NAME }}` where NAME has a value or a default. For names and paths only. */
  withEnv(text: string, from = (name: string): string | undefined => this.env(name)): string {
    return text.replace(ENV_TAG, (tag, name, _, fallback) => from(name) ?? fallback ?? tag);
  }

  /** The path in the repository of a file that the config names. */
  pathOf(reference: string): string {
    return posix.join(this.folder, this.withEnv(withoutScheme(reference)));
  }

  referenceTo(path: string): string {
    return `file://${posix.relative(`/${this.folder}`, `/${path}`)}`;
  }

  /** Whether git lists the file, so that `inputs` can name it. */
  isListed(path: string): boolean {
    this.listed ??= new Set(this.source.glob(['**']));
    return this.listed.has(path);
  }

  /** A list's items. Anything else is a list of one, or of none if it is absent. */
  items(entry: Entry): Entry[] {
    if (!Array.isArray(entry.value)) return entry.value === undefined ? [] : [entry];
    return entry.value.map((_, index) => this.get(entry, index)).filter(({ value }) => value !== undefined);
  }

  /** A mapping checked against a schema, with the `$ref` of each of its values followed. */
  parse<T>(schema: z.ZodType<T>, entry: Entry, name: string): T | undefined {
    const followed = this.fields(entry).map(([key, { value }]) => [key, value]);
    const value = isFields(entry.value) ? Object.fromEntries(followed) : entry.value;
    return parseShape(schema, value, entry.scope, name);
  }

  /** Notes each key of a mapping that is not one of `known`. */
  noteOtherKeys(entry: Entry, known: readonly string[], owner: string): void {
    for (const key of Object.keys(isFields(entry.value) ? entry.value : {})) {
      if (known.includes(key)) continue;
      const fix = 'Check that the suite does what you need without it.';
      this.notes.add('not-imported', { scope: entry.scope.at(key) }, `${owner} ${quote(key)} has no counterpart`, fix);
    }
  }

  /** The files that a path or glob names, to copy from. A missing one is reported as an error. */
  texts(reference: string, entry: Entry): TextFile[] {
    const files = this.linkable(reference, entry);
    for (const { path } of files) this.copies.add(path);
    return files;
  }

  /** As `texts`, for files that a suite may name where they are. */
  linkable(reference: string, { scope }: Entry): TextFile[] {
    const written = this.withEnv(withoutScheme(reference));
    return remember(this.read, written, () => new Folder(this.source, this.folder).texts([{ written, scope }]).files);
  }

  document({ path, text }: TextFile, problems = this.problems): Entry | undefined {
    const document = parseDocument(text, path, problems);
    if (!document) return undefined;
    const value = (/\.ya?ml$/i.test(path) && asPromptfooReads(text)) || document.value;
    return { ...this.entry(value, document.locate), origin: { file: path, keys: [] } };
  }

  documents(reference: string, entry: Entry): Entry[] {
    return this.texts(reference, entry).flatMap((file) => this.document(file) ?? []);
  }

  /** An entry, or what is in the YAML or JSON file that it names. */
  inlineOrFile(entry: Entry): Entry[] {
    const named = typeof entry.value === 'string' && DATA_FILE.test(entry.value);
    return named ? this.documents(String(entry.value), entry) : [entry];
  }

  private follow(entry: Entry, followed = 0): Entry {
    const reference = valueAt(entry.value, ['$ref']);
    if (typeof reference !== 'string' || reference === '#') return entry;
    const [file, pointer = ''] = reference.split('#');
    const keys = parsePointer(`#${pointer}`);
    // promptfoo looks for this file, unlike any other, in the folder that it is run from.
    const fromCwd = posix.join(this.options.cwd, withoutScheme(file ?? ''));
    const named = file && this.isListed(fromCwd) ? this.referenceTo(fromCwd) : file;
    const root = named ? this.documents(named, entry)[0] : entry.root;
    const value = valueAt(root?.value, keys);
    if (root && value !== undefined && followed < MOST_REFERENCES) {
      if (!file && keys[0]) this.referenced.add(keys[0]);
      const { $ref: _, ...own } = entry.value as Record<string, unknown>;
      const origin = Object.keys(own).length > 0 ? entry.origin : root.origin && { ...root.origin, keys };
      const merged = isFields(value) ? { ...value, ...own } : value;
      return this.follow({ value: merged, scope: root.scope.at(...keys), root, origin }, followed + 1);
    }
    // A JSON Schema's own definitions are not the config's.
    if (/^#\/(\$defs|definitions)\//.test(reference) && value === undefined) return entry;
    if (root) entry.scope.report('invalid-value', `$ref ${quote(reference)} leads to no value`, 'Correct its path.');
    return { ...entry, value: undefined };
  }
}
