import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, posix, relative, sep } from 'node:path';
import { stringify } from 'yaml';
import type { Fields } from '../../core/values.js';
import { EDITOR_FILES, EDITOR_LINE } from '../../init/starter.js';
import { isInside } from '../../process/python.js';
import { DiskSource } from '../../repo/disk.js';

/** Beyond this many cases, YAML is slow to read and to review. */
const MOST_YAML_CASES = 1000;

/** The same place with links followed, even where its last parts are still to be made. */
export function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

/** The repository that an existing folder belongs to. Outside git it is the working folder, if that holds it. */
export function sourceAround(folder: string, cwd: string): DiskSource {
  const own = new DiskSource(folder);
  return own.gitFolder || !isInside(cwd, folder) ? own : new DiskSource(cwd);
}

/** A name for a file or a case: lower-case words in any script, joined by hyphens. */
export function slug(text: string, mostWords = 10): string {
  const words =
    text
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  return [...words.slice(0, mostWords).join('-')].slice(0, 60).join('').replace(/-$/, '');
}

/** `name`, or the first of `name-2`, `name-3`… that is not in `taken`, which it joins. */
export function unique(name: string, taken: Set<string>): string {
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++) candidate = `${name}-${number}`;
  taken.add(candidate);
  return candidate;
}

export function defined(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

export function toYaml(value: unknown): string {
  return stringify(value, { aliasDuplicateObjects: false, lineWidth: 120 });
}

/** The files that an import will write, all in one folder. Nothing reaches the disk here. */
export class Destination {
  readonly files = new Map<string, string>();
  readonly suites: { file: string; cases?: number }[] = [];
  /** The repository's files that these name where they are. */
  readonly named = new Set<string>();
  private readonly root: string;

  constructor(
    readonly folder: string,
    private readonly from: DiskSource,
    cwd: string,
  ) {
    let existing = folder;
    while (!existsSync(existing)) existing = dirname(existing);
    const source = sourceAround(existing, cwd);
    this.root = source.gitFolder || isInside(cwd, folder) ? source.root : folder;
  }

  /** Returns the file's name, which is that of an earlier file of its kind if the text is the same. */
  add(stem: string, ending: string, text: string): string {
    const ofKind = [...this.files.keys()].filter((name) => name.endsWith(ending));
    const stems = new Set(ofKind.map((name) => name.slice(0, -ending.length)));
    const name = ofKind.find((known) => this.files.get(known) === text) ?? unique(stem, stems) + ending;
    this.files.set(name, text);
    return name;
  }

  addCases(stem: string, cases: readonly Fields[]): string {
    if (cases.length <= MOST_YAML_CASES)
      return this.add(stem, '.cases.yml', cases.map((item) => toYaml([item])).join('\n'));
    return this.add(stem, '.cases.jsonl', cases.map((item) => `${JSON.stringify(item)}\n`).join(''));
  }

  addSuite(stem: string, suite: Fields, cases: number, comment?: string): void {
    const sections = Object.entries(defined(suite)).map(([key, value]) => toYaml({ [key]: value }));
    const file = this.add(stem, '.eval.yml', [`${EDITOR_LINE}\n`, comment ?? [], sections].flat().join('\n'));
    if (!this.suites.some((known) => known.file === file)) this.suites.push({ file, cases });
    for (const [name, text] of Object.entries(EDITOR_FILES)) {
      if (!existsSync(join(this.folder, name))) this.files.set(name, text);
    }
  }

  /** Adds a last key to every suite. */
  endSuites(section: Fields): void {
    for (const { file } of this.suites) this.files.set(file, `${this.files.get(file)}\n${toYaml(section)}`);
  }

  /** The way from this folder to a path in the imported file's repository. */
  pathTo(path: string): string {
    this.named.add(path);
    return relative(this.folder, join(this.from.root, path)).replaceAll(sep, '/') || '.';
  }

  get pathToRoot(): string {
    return relative(this.folder, this.root).replaceAll(sep, '/') || '.';
  }

  /** Whether a suite here may name the path. */
  reaches(path: string): boolean {
    return isInside(this.root, join(this.from.root, path));
  }

  /** How a suite names a text file: where it is, so that later edits are gated, or else as a copy. */
  link(path: string): string {
    if (this.reaches(path)) return this.pathTo(path);
    const { name, ext } = posix.parse(path);
    return this.add(name, ext || '.txt', this.from.text(path));
  }
}
