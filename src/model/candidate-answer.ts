import type { CandidateResult } from './candidates.js';
import type { Part, Result } from './report.js';

/** A candidate's result with the turns, passages and checks of its trial, which older reports lack. */
export interface CandidateAnswer extends CandidateResult, Partial<Omit<Result, keyof CandidateResult>> {
  /** What differs from the best candidate's answer, decided before any text was masked or cut. */
  differs?: Part[];
}
