// What the gate saw of an application's own model calls.
import * as z from 'zod';

/** Why a call was made afresh although an earlier run may have made it too, or why it was not seen at all. */
export interface CallLimit {
  /**
   * - `address`: it is no known hosted provider's.
   * - `state`: the request leans on something that the provider keeps.
   * - `connection`: only the application can connect there, so the call was not seen.
   */
  cause: 'address' | 'state' | 'connection';
  host: string;
}

// The type is written out, since the library's declarations must not need zod.
export const callLimitSchema: z.ZodType<CallLimit> = z.object({
  cause: z.enum(['address', 'state', 'connection']),
  host: z.string(),
});

/** One trial's calls, as its answer carries them. It holds no text of a request. */
export const callSummarySchema = z.object({
  /** The hash of each request that is known to be this trial's, in order. */
  requests: z.array(z.string()),
  /** Names the stored list of the program's requests that belong to no known case, such as all of a command's. */
  untied: z.string().optional(),
  /** A hash of all that was sent. It is left out unless every call was seen and can be replayed. */
  sent: z.string().optional(),
  /** If every reply was an earlier run's: the epoch of the latest. The answer is no newer than that. */
  replayed: z.string().optional(),
  limit: callLimitSchema.optional(),
});
export type CallSummary = z.infer<typeof callSummarySchema>;

/** One part of a request that differs between two sides. */
export interface ChangedPart {
  /** Such as "model", "message 1 (system)", "tool refund" or "parameter temperature". */
  part: string;
  /** The lines that only base sends, and those that only head sends. Left out where their text is not at hand. */
  base_lines?: string;
  head_lines?: string;
}

/** What the two sides of a suite sent their model. */
export interface CallsReport {
  /** The cases in which both sides' calls were seen, and how many of them sent exactly the same requests. */
  compared: number;
  same: number;
  /** The first request that differs, in the case with this id. `request` counts from 1, where the case's order is known. */
  difference?: { id: string; request?: number; parts: ChangedPart[] };
  /** What differs between two runs of one side on that case, such as the time. It keeps a request from being replayed. */
  varies?: { id: string; parts: ChangedPart[] };
  limit?: CallLimit;
}
