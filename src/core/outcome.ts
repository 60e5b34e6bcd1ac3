/**
 * Why a judge or a target gave nothing. It is never a score.
 * - `not_stored`: calls were ruled out (an untouched suite, or a dry run) and the store lacks it.
 * - `no_key`: a call was needed and no endpoint or key is set.
 * - `crashed`: the application was given the case and failed on it: it threw, exited, hung or answered nothing.
 * - `filtered`: a provider's content filter refuses this content, so asking again will not help.
 * - `error`: anything else, after retries.
 */
export interface Failure {
  failure: 'not_stored' | 'no_key' | 'crashed' | 'filtered' | 'error';
  /** What went wrong, then the remedy. The same cause gives the same words, so that reports can group them. */
  message: string;
}

/** A paid-for result. `epoch` names the run that made it, since a provider may change between one run and the next. */
export interface Dated<T> {
  value: T;
  epoch: string;
}

export type Outcome<T> = Dated<T> | Failure;

export function failed<T>(outcome: Outcome<T>): outcome is Failure {
  return 'failure' in outcome;
}

/** Which of many possible samples is wanted. */
export interface Draw {
  /** Part of the store key. Empty for a case's first sample; any other value asks for an independent one. */
  sample: string;
  /** Answer from the store or not at all. */
  storedOnly?: boolean;
  /** Run the application even if its answer is stored. Its model calls are still replayed. */
  rerun?: boolean;
  /** In a dry run: the call is made only where a conversation is as short, or as long, as it can be. */
  only?: 'shortest' | 'longest';
}
