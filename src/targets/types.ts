import type { Draw, Outcome } from '../core/outcome.js';
import type { Env } from '../core/secrets.js';
import type { Llm } from '../llm/llm.js';
import type { Answer, Case, Suite } from '../model/suite.js';
import type { Store } from '../store/store.js';
import type { TargetRuntime } from './runtime.js';

export interface Request {
  testCase: Case;
  draw: Draw;
}

/** A target's answer, or its failure. */
export type Generated = Outcome<Answer> & {
  /** Set when base made it in head's job, where head's work may have reached it. It says how, as a clause. */
  exposure?: string;
  /** Base did not have to run: this is the answer that it gave on its own checkout. */
  recorded?: boolean;
};

/** A file outside `inputs` that counts all the same. */
export interface UnlistedInput {
  /** Why, as a clause. */
  reason: string;
  /** Equal on two sides when what counts of the file is. */
  id: string;
}

/** The application under test, at one side's revision. */
export interface Target {
  /** Equal on base and head when the pull request did not touch the target. Read it once both are prepared. */
  readonly fingerprint: string;
  /** On base: head differs only in a package's own version number, which is no change. */
  readonly onlyVersionDiffers?: boolean;
  model?: string;
  /** One promise for each request, settled as its answer arrives. None rejects, and no failure is stored. */
  generate(requests: Request[]): Promise<Generated>[];
  /**
   * For a program: runs a case's first trial on stored replies alone, so that the text of its requests is at hand. It
   * gives their hashes, up to the first that has no stored reply, and pays nothing. Undefined if it could not be run.
   */
  rehearse?(testCase: Case): Promise<string[] | undefined>;
  /** For an application: keeps later runs from using the outputs that these runs made. */
  discard?(epochs: Iterable<string>): void;
  /** The files that its settings list or name, each with an id of its content. Equal ids on two sides mean equal files. */
  inputFiles(): ReadonlyMap<string, string>;
  unlistedInputs?(): ReadonlyMap<string, UnlistedInput>;
  /** Whether a change to a file at this path, which need not exist yet, would change the fingerprint. */
  watches(path: string): boolean;
  /** On base: why it is head under another name, with the remedy. */
  readonly isHead?: string;
  /** Its `setup` does more than install, so it may fill something that the other side reads, such as a database. */
  readonly setupReaches?: boolean;
  /** The versions of the packages that it has loaded in this run, by name. */
  packages?(): Record<string, string>;
}

export interface TargetOptions {
  side: 'base' | 'head';
  /** On base: head's version of the suite, whose `setup` a base with none may borrow. */
  head?: Suite;
  env: Env;
  store: Store;
  llm: Llm;
  runtime: TargetRuntime;
  /** Why the repository's code must not run, if it must not. */
  untrusted?: string;
  dryRun?: boolean;
  concurrency?: number;
}

/** What each kind of target is made with. */
export interface Context extends TargetOptions {
  /** Names the application for the budget, alike on both sides and from one commit to the next. */
  name: string;
  /** A candidate's own endpoint. */
  endpoint?: string;
}
