import type * as z from 'zod';
import type { Dated } from './outcome.js';

export type StoreEntries = Record<string, Dated<unknown>>;

/** Finished judgements and outputs, each under a hash of all that could change it. */
export interface Store {
  /** Names this run. Epochs sort by time. */
  readonly epoch: string;
  /** An entry that does not fit `shape` counts as missing. */
  get<T>(key: string, shape: z.ZodType<T>): Dated<T> | undefined;
  /** Saves at once, so that a killed run loses nothing. Never throws: a full disk costs reuse, not the verdict. */
  put<T>(key: string, value: T): Dated<T>;
  /** Every entry that this run read or wrote, for a shard to hand on. */
  used(): StoreEntries;
  /** Takes in a shard's entries with their epochs. They win over this store's own. */
  adopt(entries: StoreEntries): void;
  /** Trims the store to its size limit, and returns warnings for the report. */
  close(): string[];
}

export declare function openStore(folder: string): Store;
