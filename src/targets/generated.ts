import type { Outcome } from '../core/outcome.js';
import type { Answer } from '../model/suite.js';

/** A target's answer, or its failure. */
export type Generated = Outcome<Answer> & {
  /** Set when base made it in head's job, where head's work may have reached it. It says how, as a clause. */
  exposure?: string;
  /** Base did not have to run: this is the answer that it gave on its own checkout. */
  recorded?: boolean;
};
