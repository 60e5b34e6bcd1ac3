import { posix } from 'node:path';
import { decode } from '../core/decode.js';
import { OutsideRepository, RunError } from '../core/errors.js';
import { digest } from '../core/hash.js';
import { remember } from '../core/remember.js';
import { grouped } from '../core/text.js';
import type { Checkout } from './checkout.js';
import { type Entry, EXECUTABLE, FILE, LINK, SUBMODULE } from './git.js';
import { exclusionsIn, literalGlob, matchingSorted, resolveInside } from './paths.js';

/** Node cannot hold a longer text. */
export const LARGEST_FILE = 500 * 2 ** 20;
/** As many as Linux follows. */
const MOST_LINKS = 40;

export class FileTooLarge extends RunError {
  readonly code = 'EFBIG';

  constructor(
    readonly path: string,
    readonly bytes: number,
    limit: number,
  ) {
    const megabytes = (size: number): string => `${grouped(Math.round(size / 2 ** 20))} MB`;
    super(`"${path}" is ${megabytes(bytes)}, and the limit is ${megabytes(limit)}`);
  }
}

const isShortcut = (entry?: Entry): boolean => entry?.mode === LINK || entry?.mode === SUBMODULE;

/** The repository's files at one revision. Every path is relative to its root, with forward slashes. */
export abstract class Source {
  /** The user's own checkout. */
  abstract readonly root: string;
  /** Whether these files are not on disk, and so can run only in a temporary checkout. */
  abstract readonly temporary: boolean;
  private sorted?: string[];
  private shortcuts?: string[];
  private readonly compiled = new Map<string, (path: string) => boolean>();
  private readonly matches = new Map<string, string[]>();
  private readonly selections = new Map<string, Map<string, string>>();
  private readonly fingerprints = new Map<string, string>();
  private readonly changes = new Map<Source, string[]>();
  private readonly checkouts = new Map<string, Checkout>();

  /**
   * A file's bytes, or undefined when there is none. Throws `OutsideRepository` for a path or link that leaves it, and
   * `FileTooLarge` for a file of over `limit` bytes.
   */
  abstract read(path: string, limit?: number): Buffer | undefined;
  /** The commit that this source is, or that the working tree sits on. */
  abstract commit(): string | undefined;
  /** Every file that git does not ignore, as git recorded it. */
  abstract entries(): ReadonlyMap<string, Entry>;
  /** The same, with the present mode and content of at least these paths. */
  abstract currentEntries(paths: readonly string[]): ReadonlyMap<string, Entry>;
  protected abstract linkText(path: string): string;
  protected abstract makeCheckout(): Checkout;

  /** A file's text, which is empty when there is none. */
  text(path: string): string {
    return decode(this.read(path) ?? Buffer.of());
  }

  /** The files that match any of the globs, sorted. Files that git ignores are left out. */
  glob(patterns: readonly string[]): string[] {
    return [...this.matching(patterns)];
  }

  /** Whether git lists anything that matches, also behind a link or in a submodule. */
  lists(patterns: readonly string[]): boolean {
    return this.matching(patterns).length > 0 || this.withLinked(patterns).length > 0;
  }

  /** The id of the content of each file that matches, and of each that a matching link leads to. */
  files(patterns: readonly string[]): ReadonlyMap<string, string> {
    return remember(this.selections, patterns.join('\0'), () => new Map(this.idsOf(patterns)));
  }

  /** A hash of `files`, equal across sources when the files are. */
  fingerprint(patterns: readonly string[]): string {
    return remember(this.fingerprints, patterns.join('\0'), () => digest(this.idsOf(patterns)));
  }

  /** The paths at which this source may differ from `base`: any that git cannot tell to be the same without reading. */
  changesSince(base: Source): string[] {
    return remember(this.changes, base, () => {
      const [before, after] = [base.entries(), this.currentEntries([])];
      const changed = this.paths.filter((path) => {
        const [was, is] = [before.get(path), after.get(path)];
        return was?.id !== is?.id || was?.mode !== is?.mode || this.isEdited(path);
      });
      return [...new Set([...changed, ...base.paths.filter((path) => !after.has(path))])];
    });
  }

  /** The files that both sources have and only one may execute, each with its mode here. */
  modesUnlike(base: Source): [path: string, mode: string][] {
    return this.changesSince(base).flatMap((path): [string, string][] => {
      const modes = [this, base].map((source) => source.entries().get(path)?.mode ?? '');
      return modes.includes(FILE) && modes.includes(EXECUTABLE) ? [[path, modes[0] as string]] : [];
    });
  }

  /** Whether the file is there, and has not been added to git. */
  isUntracked(_path: string): boolean {
    return false;
  }

  /** Whether a sparse checkout left the file out. */
  isSparse(_path: string): boolean {
    return false;
  }

  /** A temporary copy of these files, made and prepared on first use. Each `use` has its own. */
  checkout(use: string, prepare?: (checkout: Checkout) => void): Checkout {
    const made = this.checkouts.has(use);
    const checkout = remember(this.checkouts, use, () => this.makeCheckout());
    if (!made) prepare?.(checkout);
    return checkout;
  }

  /** Removes the temporary copies. */
  dispose(): void {
    for (const checkout of this.checkouts.values()) checkout.remove();
    this.checkouts.clear();
  }

  protected isEdited(_path: string): boolean {
    return false;
  }

  protected get paths(): string[] {
    this.sorted ??= Array.from(this.entries().keys()).sort();
    return this.sorted;
  }

  protected matching(patterns: readonly string[]): readonly string[] {
    return remember(this.matches, patterns.join('\0'), () => matchingSorted(this.paths, patterns, this.compiled));
  }

  /** The path itself, or the folder on its way, that is a link or a submodule. */
  shortcutOn(path: string): { path: string; entry: Entry } | undefined {
    const parts = path.split('/');
    for (let length = 1; length <= parts.length; length++) {
      const start = parts.slice(0, length).join('/');
      const entry = this.entries().get(start);
      if (entry && isShortcut(entry)) return { path: start, entry };
    }
    return undefined;
  }

  /** Where a path leads, after each link on its way. `followed` collects those links. */
  protected followLinks(start: string, followed: string[] = []): string {
    const link = this.shortcutOn(start);
    if (link?.entry.mode !== LINK || followed.push(link.path) > MOST_LINKS) return start;
    const destination = this.linkText(link.path) + start.slice(link.path.length);
    return this.followLinks(resolveInside(posix.dirname(link.path), destination).replace(/\/$/, ''), followed);
  }

  private idsOf(patterns: readonly string[]): [path: string, id: string][] {
    const paths = this.withLinked(patterns);
    const entries = this.currentEntries(paths);
    return paths.filter((path) => entries.has(path)).map((path) => [path, (entries.get(path) as Entry).id]);
  }

  private withLinked(patterns: readonly string[]): readonly string[] {
    this.shortcuts ??= this.paths.filter((path) => isShortcut(this.entries().get(path)));
    const matched = this.matching(patterns);
    if (this.shortcuts.length === 0) return matched;
    const found = new Set(matched);
    const throughShortcuts = patterns.filter((glob) => !glob.startsWith('!') && this.shortcutOn(glob));
    const ways = new Set([...this.shortcuts.filter((path) => found.has(path)).map(literalGlob), ...throughShortcuts]);
    for (const way of ways) {
      const links: string[] = [];
      try {
        const end = this.followLinks(way.replaceAll('\\', ''), links);
        const globs = [literalGlob(this.shortcutOn(end)?.path ?? end), end].flatMap((glob) => [glob, `${glob}/**`]);
        for (const path of [
          ...links,
          ...this.matching([...(end === '.' ? ['**'] : globs), ...exclusionsIn(patterns)]),
        ]) {
          if (this.entries().get(path)?.mode === LINK) ways.add(literalGlob(path));
          found.add(path);
        }
      } catch (error) {
        if (!(error instanceof OutsideRepository)) throw error;
      }
    }
    return [...found].sort();
  }
}
