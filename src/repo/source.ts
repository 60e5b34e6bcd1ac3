/** The repository's files at one revision. Every path is relative to its root, with forward slashes. */
export interface Source {
  /** The user's own checkout. */
  readonly root: string;
  /** A file's bytes, or undefined when there is none. Throws `OutsideRepository` for a path or link that leaves it. */
  read(path: string): Buffer | undefined;
  /** The files that match any of the globs, sorted. Files that git ignores are left out. */
  glob(patterns: readonly string[]): string[];
  /** A hash of the names and content of the files that match, equal across sources when the files are. */
  fingerprint(patterns: readonly string[]): string;
  /** A folder on disk that holds these files. For a git revision it is a temporary worktree, made on first use. */
  checkout(): Promise<string>;
  /** Whether `checkout()` is a temporary worktree, which lacks installed dependencies. */
  readonly temporary: boolean;
  /** The commit that this source is, or that the working tree sits on. */
  commit(): string | undefined;
}
