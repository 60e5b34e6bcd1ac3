import type { Shell } from '../core/shell.js';

/** What the library's callers, the command line's flags and the Action's inputs all come down to. */
export interface Options {
  /** A folder in the repository, which relative paths start from. By default, the process's. */
  cwd?: string;
  /** Where keys and endpoints are read, and what targets inherit. By default, the process's. */
  env?: Shell['env'];
  /** Suite files, folders, globs or names. By default, every suite in the repository. */
  suites?: string[];
  /** Only the cases with one of these tags. */
  tags?: string[];
  /** Only the cases with these ids. */
  cases?: string[];
  /** Where judgements and outputs are stored. By default, .git/rubric-gate. */
  cacheDir?: string;
  /** The most calls at once. */
  concurrency?: number;
  /** Stop calling models and targets once this many dollars are spent. */
  budget?: number;
  /** Estimate calls and cost, and call nothing. */
  dryRun?: boolean;
  /** Measure everything again, and replace the stored results. */
  fresh?: boolean;
  /** Ask for the provider's cheaper, slower tier, for runs that nobody waits for. */
  serviceTier?: 'flex';
  /** Files that the caller will write into the working tree, such as reports. */
  written?: string[];
  /** Why the repository's own code (targets, custom checks) must not run, if it must not. */
  untrusted?: string;
  /** What to tell the user when a call needs a key and there is none. */
  noKeyAdvice?: string;
  /** Fills the store's folder. It may be asked more than once, and only by a run that needs the store. */
  restoreStore?: () => Promise<void>;
  /** `total` counts the calls to models and targets that are asked for so far. It grows, since each may lead to more. */
  onProgress?: (done: number, total: number) => void;
}

export interface RunOptions extends Options {
  /** A file for a target's outputs, or true for one beside each suite. */
  saveOutputs?: string | true;
  /** Make this many new trials of each case, up to 100. A case passes only if every trial does. */
  repeat?: number;
  /** Only the cases that did not pass when `run` or `check` last ran them. */
  failed?: boolean;
  /** Give each suite `traces`: every trial's transcript, model calls and log. */
  verbose?: boolean;
}

export interface CheckOptions extends Options {
  /** A branch, tag or commit. The working tree is compared with its merge base with this. By default, the main branch. */
  base?: string;
  /** Compare with exactly this commit instead. Null says that nothing came before, so every suite is a first run. */
  baseCommit?: string | null;
  /** Run every case, even once a drop is proven. */
  allCases?: boolean;
  /** Also measure untouched suites, to fill the store for later pull requests. */
  warm?: boolean;
  shard?: { index: number; count: number };
}

export interface CalibrateOptions extends Options {
  /** Judgements to average for each labelled case. By default 1. */
  samples?: number;
  /** How many outputs the probes use. By default 20. */
  probeCases?: number;
}
