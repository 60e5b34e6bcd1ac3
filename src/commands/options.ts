/** What the command line's flags and the Action's inputs both come down to. */
export interface Options {
  /** Suite files, folders, globs or names. Empty means every suite in the repository. */
  suites: string[];
  tags?: string[];
  cases?: string[];
  cacheDir?: string;
  concurrency?: number;
  /** Stop calling models once this many dollars are spent. */
  budget?: number;
  dryRun?: boolean;
  /** Files that the caller will write into the working tree, such as reports. */
  written?: string[];
  /** Why the repository's own code (command targets, custom checks) must not run, if it must not. */
  untrusted?: string;
  /** What to tell the user when a call needs a key and there is none. */
  noKeyAdvice?: string;
  /** Fills the store's folder. Awaited once, and only by a run that may have to pay for something. */
  restoreStore?: () => Promise<void>;
  onProgress?: (done: number, total: number) => void;
}

export interface RunOptions extends Options {
  /** A file for a target's outputs, or true for one beside each suite. */
  saveOutputs?: string | true;
}

export interface CheckOptions extends Options {
  /** The commit to compare with, already in the repository. Without one, every suite is a first run. */
  base?: string;
  /** Also judge untouched suites, to fill the store for later pull requests. */
  warm?: boolean;
  shard?: { index: number; count: number };
}
