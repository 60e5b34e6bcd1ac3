// The observers in runners/preload find the log's path, and then the folders to watch, on the lines of
// RUBRIC_GATE_OPENED. Each entry that they append is a kind, a space, a path if the kind has one, and a NUL.
import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Env } from '../core/secrets.js';

/** Paths are absolute and sorted. Links stay unresolved, except that Node resolves a module's before it loads it. */
export interface Opened {
  /** Existing files that were opened for reading, or loaded as code. */
  read: string[];
  written: string[];
  /** Paths that were looked for and not found. In Python, only those that a program tried to open. */
  missing: string[];
  /** Each used package's own folder under node_modules or site-packages, wherever it is on the machine. */
  packages: string[];
  /** A child process or a native module may have opened files that are not listed. */
  unobserved: boolean;
}

/** The files that Node and Python programs open, as far as they run with `env` and the preload. */
export class OpenedFiles {
  /** Variables to add, beside those of `withPreload`. */
  readonly env: Env;

  /** Only paths inside these folders are written to the file `log`. */
  constructor(
    private readonly log: string,
    folders: readonly string[],
  ) {
    // A program knows its working folder by the real path.
    const watched = folders.flatMap((folder) => [
      resolve(folder),
      ...(existsSync(folder) ? [realpathSync(folder)] : []),
    ]);
    writeFileSync(this.log, '');
    this.env = { RUBRIC_GATE_OPENED: [this.log, ...new Set(watched)].join('\n') };
  }

  /** What has been opened so far. Undefined when no Node or Python program has started. */
  seen(): Opened | undefined {
    const entries = [...new Set(readFileSync(this.log, 'utf8').split('\0').slice(0, -1))].sort();
    const all = (kind: string): string[] =>
      entries.filter((entry) => entry.startsWith(`${kind} `)).map((entry) => entry.slice(kind.length + 1));
    if (all('started').length === 0) return undefined;
    return {
      read: all('read'),
      written: all('written'),
      missing: all('missing'),
      packages: all('packages'),
      unobserved: all('unobserved').length > 0,
    };
  }
}
