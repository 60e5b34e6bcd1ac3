import { posix } from 'node:path';
import { OutsideRepository } from '../core/errors.js';
import { closest, quote } from '../core/wording.js';
import type { TextFile } from '../model/suite.js';
import { literalGlob, resolveInside } from '../repo/paths.js';
import { FileTooLarge, type Source } from '../repo/source.js';
import { fileScope, type ProblemList, type Scope } from './lint/scope.js';
import { type Document, parseDocument } from './syntax/document.js';
import { textOf } from './syntax/text.js';

const GLOB = /[*?[{]/;
export const SUITE_FILE = /\.eval\.(ya?ml|json)$/i;

/** A path or glob as a file writes it, and the place to report a problem with it. */
export interface Named {
  written: string;
  scope: Scope;
}

/** Parses a YAML or JSON file by its path in the repository. */
export function readDocument(source: Source, file: string, problems: ProblemList): Document | undefined {
  return new Folder(source, '.').document({ written: file, scope: fileScope(file, problems) });
}

/** Reads the files that a file in `folder` names. */
export class Folder {
  constructor(
    readonly source: Source,
    private readonly folder: string,
  ) {}

  document(named: Named): (Document & { path: string }) | undefined {
    const file = this.read(named);
    if (file === 'missing') this.reportMissing(named);
    if (typeof file !== 'object') return undefined;
    const document = parseDocument(file.text, file.path, named.scope.problems);
    return document && { ...document, path: file.path };
  }

  /** Each file once, in the order named. `complete` is false if a name led to nothing readable. */
  texts(names: readonly Named[]): { files: TextFile[]; complete: boolean } {
    const excluded = names
      .filter(({ written }) => written.startsWith('!'))
      .flatMap((named) => this.guarded(named, () => `!${this.pattern(named.written.slice(1))}`) ?? []);
    const found = names.flatMap((named) => (named.written.startsWith('!') ? [] : this.expand(named, excluded)));
    const files = new Map(found.flatMap((file) => (file ? [[file.path, file]] : [])));
    return { files: [...files.values()], complete: found.every(Boolean) };
  }

  private expand(named: Named, excluded: readonly string[]): (TextFile | undefined)[] {
    // A name such as "cases [v2].csv" is a file before it is a glob.
    const file = this.read(named);
    if (file !== 'missing') return [file];
    const matches = GLOB.test(named.written) ? this.source.glob([this.pattern(named.written), ...excluded]) : [];
    const paths = matches.filter((match) => !SUITE_FILE.test(match));
    if (paths.length > 0) return paths.map((match) => this.read(named, match)).filter((read) => read !== 'missing');
    this.reportMissing(named);
    return [undefined];
  }

  /** The folder's own name is never a glob, even when it is "[locale]". Throws if it leaves the repository. */
  private pattern(written: string): string {
    resolveInside(this.folder, written);
    return posix.join(literalGlob(this.folder), written.replaceAll('\\', '/'));
  }

  /** The file that a name leads to, or a `match` of its glob. Undefined if a problem was reported. */
  private read(named: Named, match?: string): TextFile | 'missing' | undefined {
    return this.guarded(named, () => {
      const path = match ?? resolveInside(this.folder, named.written);
      const bytes = this.source.read(path);
      if (!bytes) return 'missing';
      const text = textOf(bytes, path, named.scope.problems);
      return text === undefined ? undefined : { path, text };
    });
  }

  private guarded<T>({ written, scope }: Named, step: () => T): T | undefined {
    try {
      return step();
    } catch (error) {
      if (error instanceof OutsideRepository) {
        const fix = 'Keep the file in the repository, and name it by a relative path.';
        scope.report('outside-repository', `${quote(written)} leads outside the repository`, fix);
      } else if (error instanceof FileTooLarge) {
        scope.report('too-large', error.message, 'Split it, and name the parts with a glob.');
      } else if (error instanceof Error && 'code' in error) {
        const fix = 'Check that it is a file that you may read.';
        scope.report('unreadable-file', `${quote(written)} cannot be read (${error.code})`, fix);
      } else throw error;
      return undefined;
    }
  }

  private reportMissing({ written, scope }: Named): void {
    if (GLOB.test(written)) {
      const fix = 'Correct the glob, which starts from the folder of this file and skips what git ignores.';
      scope.report('missing-file', `no file matches ${quote(written)}`, fix);
      return;
    }
    const fix = 'Commit the file, or correct the path. It starts from the folder of this file.';
    scope.suggest('missing-file', `there is no file ${quote(written)}`, this.nearest(written), fix);
  }

  private nearest(written: string): string | undefined {
    const wanted = resolveInside(this.folder, written).replace(/\/$/, '');
    const all = this.source.glob(['**']);
    if (all.some((path) => path.startsWith(`${wanted}/`))) return posix.join(written, '*');
    const siblings = all.filter((path) => posix.dirname(path) === posix.dirname(wanted) && !SUITE_FILE.test(path));
    const name = closest(
      posix.basename(wanted),
      siblings.map((path) => posix.basename(path)),
    );
    const path = name ? posix.join(posix.dirname(wanted), name) : all.find((path) => path === posix.normalize(written));
    return path && posix.relative(`/${this.folder}`, `/${path}`);
  }
}
