/** One of an application's model calls, as text. */
export interface TracedCall {
  /** The request's body as YAML, less what the call before it also sent. */
  request: string;
  reply: string;
  /** The reply came from the store. */
  replayed: boolean;
}

/** What `run --verbose` saw of one trial. It is masked, and never stored. */
export interface Trace {
  /** The case. It is missing for what belongs to no one case, such as the stderr of a command that answers them all. */
  id?: string;
  /** Under `repeat`, counting from 1. */
  trial?: number;
  /** The verdict, and the reason for it. */
  outcome?: string;
  transcript: string;
  calls: TracedCall[];
  log: string;
}
