import { posix } from 'node:path';
import type { KeyPath } from '../core/problem.js';
import { isFields } from '../core/values.js';
import { quote } from '../core/wording.js';
import { Folder } from '../load/files.js';
import { Scope } from '../load/lint/scope.js';
import { TextMap } from '../load/syntax/text-map.js';
import type { TextFile } from '../model/suite.js';
import { literalGlob } from '../repo/paths.js';
import type { Source } from '../repo/source.js';

export interface Variable {
  name: string;
  scope: Scope;
}

/** An included file whose path, from `folder`, has a case's variables in it. */
export interface Choice {
  folder: string;
  path: (string | Variable)[];
  trimmed?: true;
  scope: Scope;
}

/** A template is cut into parts once, before any case is seen, so a case's text can never be read as a tag. */
export type Part = string | Variable | Choice;

/** A piece of text in a prompt or a request, with its tags. */
export class Template {
  constructor(readonly parts: readonly Part[]) {}

  /** Stands for it in a fingerprint, without the places of its tags. */
  toJSON(): unknown {
    const named = (part: Part): unknown =>
      typeof part === 'string' ? part : 'name' in part ? [part.name] : [part.folder, part.path.map(named)];
    return this.parts.map(named);
  }
}

/** A copy of a JSON value with `change` applied to every leaf. */
export function mapLeaves(
  value: unknown,
  change: (leaf: unknown, path: KeyPath) => unknown,
  path: KeyPath = [],
): unknown {
  if (Array.isArray(value)) return value.map((item, index) => mapLeaves(item, change, [...path, index]));
  if (!isFields(value) || value instanceof Template) return change(value, path);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapLeaves(item, change, [...path, key])]));
}

/** The tags of all the templates in a value. */
export function tagsIn(value: unknown): (Variable | Choice)[] {
  if (value instanceof Template) return value.parts.filter((part) => typeof part !== 'string');
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(tagsIn) : [];
}

const TAG = /\\\{[{%]|\{\{>((?:[^{}\n]|\{\{[^{}\n]*\}\})*)\}\}|\{\{\{([^{}]*)\}\}\}|\{\{([^{}]*)\}\}|\{%[^%\n]*%\}/g;
const NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_ -]*(\.[\p{L}\p{N}_-]+|\[\d+\])*$/u;
const SINGLE_BRACES = /(?<!\{)\{([^{}\s][^{}\n]*)\}/g;
const MOST_INCLUDES = 1000;

/** Reads templates, with the files that they always include. Problems go to the scopes that it is given. */
export class TemplateReader {
  /** Names in single braces, as in Python. They stay text. */
  readonly lookalikes: Variable[] = [];
  /** The files that it has read. */
  readonly paths: string[] = [];
  private includes = 0;

  /** `fileVariables` hold the paths of files, which start from `folder`. */
  constructor(
    private readonly source: Source,
    private readonly fileVariables: { folder: string; names: readonly string[] } = { folder: '.', names: [] },
  ) {}

  /** Reads the file, or one part of its text. */
  file({ path, text }: TextFile, named: Scope, holders: readonly string[] = [], part = text): Part[] {
    this.paths.push(path);
    const map = new TextMap(path, text);
    const scopeAt = (offset: number, length: number): Scope =>
      new Scope(named.problems, () => map.place(text.indexOf(part) + offset, length));
    return this.text(part.replace(/\n$/, ''), [...holders, path], scopeAt);
  }

  /** `files` ends with the file that holds the text, after those that include it. */
  text(text: string, files: readonly string[], scopeAt: (offset: number, length: number) => Scope): Part[] {
    for (const { 0: tag, 1: name = '', index } of text.matchAll(SINGLE_BRACES)) {
      if (NAME.test(name)) this.lookalikes.push({ name, scope: scopeAt(index, tag.length) });
    }
    const parts: Part[] = [];
    let done = 0;
    for (const { 0: tag, 1: include, 2: triple, 3: double, index } of text.matchAll(TAG)) {
      parts.push(text.slice(done, index));
      done = index + tag.length;
      const scope = scopeAt(index, tag.length);
      const name = (triple ?? double ?? '').trim();
      if (tag.startsWith('\\')) parts.push(tag.slice(1));
      else if (include !== undefined) parts.push(...this.include(include.trim(), files, scope));
      else if (this.fileVariables.names.includes(name)) {
        parts.push({ folder: this.fileVariables.folder, path: [{ name, scope }], scope, trimmed: true });
      } else if (NAME.test(name)) parts.push({ name, scope });
      else {
        const fix = `Templates have no filters, loops or conditions. To send it as it is, write \\${tag.slice(0, 2)}.`;
        scope.report('invalid-value', `${quote(tag)} is neither a {{variable}} nor an {{> included/file}}`, fix);
      }
    }
    return [...parts, text.slice(done)].filter((part) => part !== '');
  }

  /** promptfoo's `file://PATH`. Its paths start from its config's folder, which is that of `file` or one above. */
  fileLink(written: string, file: string, scope: Scope): Part[] {
    const above = posix
      .dirname(file)
      .split('/')
      .map((_, levels) => '../'.repeat(levels + 1) + written);
    const exists = (path: string): boolean => this.source.lists([literalGlob(posix.join(posix.dirname(file), path))]);
    return this.include([written, ...above].find(exists) ?? written, [file], scope);
  }

  private include(written: string, files: readonly string[], scope: Scope): Part[] {
    const folder = posix.dirname(files.at(-1) ?? '');
    const pieces = written.split(/\{\{(.*?)\}\}/);
    if (pieces.length > 1) {
      return [{ folder, scope, path: pieces.map((piece, i) => (i % 2 ? { name: piece.trim(), scope } : piece)) }];
    }
    if (++this.includes > MOST_INCLUDES) {
      const message = `the prompt has more than ${MOST_INCLUDES} includes`;
      if (this.includes === MOST_INCLUDES + 1) scope.report('too-large', message, 'Join some of the files.');
      return [];
    }
    return new Folder(this.source, folder).texts([{ written, scope }]).files.flatMap((file, index) => {
      if (!files.includes(file.path)) return [index > 0 ? '\n\n' : '', ...this.file(file, scope, files)];
      scope.report('invalid-value', `${quote(written)} includes itself`, 'Remove this include.');
      return [];
    });
  }
}
