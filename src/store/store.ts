import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type * as z from 'zod';
import { messageOf } from '../core/errors.js';
import type { Dated } from '../core/outcome.js';
import {
  byStanding,
  closingLine,
  entryLine,
  FRESH,
  fileName,
  type Index,
  readIndex,
  versionsOf,
} from './store-file.js';
import { type StoreLimits, trim } from './store-trim.js';

export type StoreEntries = Record<string, Dated<unknown>>;

/** Finished judgements and outputs, each under a hash of all that could change it. */
export interface Store {
  /** Names this run. Epochs sort by time. */
  readonly epoch: string;
  /** An entry that does not fit `shape`, or whose run `isDiscarded`, counts as missing. */
  get<T>(key: string, shape: z.ZodType<T>, isDiscarded?: (epoch: string) => boolean): Dated<T> | undefined;
  /** Saves at once, so that a killed run loses nothing. Never throws: a full disk costs reuse, not the verdict. */
  put<T>(key: string, value: T): Dated<T>;
  /**
   * What earlier runs saved under keys that start with `prefix`, the last key first. A `fresh` store finds these too. They are
   * trimmed as they age, unless asked to `keep` them.
   */
  earlier<T>(prefix: string, shape: z.ZodType<T>, options?: { keep?: boolean }): Iterable<T>;
  /** Every entry that this run read or wrote, for a shard to hand on. */
  used(): StoreEntries;
  /** Takes in a shard's entries with their epochs. They win over this store's own. */
  adopt(entries: StoreEntries): void;
  /** Trims the store to its size limit, and returns warnings for the report. */
  close(): string[];
}

const LIMITS: StoreLimits = { bytes: 100 * 2 ** 20, files: 200 };

function newEpoch(): string {
  // Microseconds keep apart, and in order, runs that start within one millisecond.
  const now = performance.timeOrigin + performance.now();
  const micro = String(Math.floor((now % 1) * 1000)).padStart(3, '0');
  return `${new Date(now).toISOString().replace(/[-:.]/g, '')}-${micro}${randomBytes(3).toString('hex')}`;
}

/** When a run began, in milliseconds. It is 0 for an epoch that holds no time. */
export function startOf(epoch: string): number {
  return Date.parse(epoch.replace(/^(\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\d).*/, '$1-$2-$3:$4:$5Z')) || 0;
}

/** Touches the disk only when first asked for something. A `fresh` store finds nothing of earlier runs, and replaces it. */
export function openStore(folder: string, { limits = LIMITS, fresh = false } = {}): Store {
  const epoch = newEpoch() + (fresh ? FRESH : '');
  const used = new Map<string, Dated<unknown>>();
  const adopted = new Map<string, Dated<unknown>>();
  let index: Index | undefined;
  let wrote = false;
  let warning: string | undefined;

  function writing(action: () => void): void {
    try {
      action();
    } catch (error) {
      warning ??= `The store could not be written (${messageOf(error)}), so a later run may pay for this work again. Free some space, or choose another folder with --cache-dir.`;
    }
  }

  function append(line: string): void {
    writing(() => {
      if (!wrote) fs.mkdirSync(folder, { recursive: true });
      // A write that failed may have left half a line, which must not spoil this one.
      fs.appendFileSync(path.join(folder, fileName(epoch)), warning ? `\n${line}` : line);
      wrote = true;
    });
  }

  function onDisk(key: string): Dated<unknown>[] {
    if (fresh) return [];
    index ??= readIndex(folder);
    return versionsOf(index, key);
  }

  return {
    epoch,
    get(key, shape, isDiscarded) {
      const known = adopted.get(key) ?? used.get(key);
      for (const version of known ? [known] : onDisk(key)) {
        const parsed = shape.safeParse(version.value);
        if (!parsed.success || isDiscarded?.(version.epoch)) continue;
        const entry = { value: parsed.data, epoch: version.epoch };
        used.set(key, entry);
        return entry;
      }
      return undefined;
    },
    put(key, value) {
      const entry = { value, epoch };
      adopted.delete(key);
      used.set(key, entry);
      append(entryLine(key, entry));
      return entry;
    },
    *earlier(prefix, shape, { keep = false } = {}) {
      index ??= readIndex(folder);
      const keys = [...index.keys()].filter((key) => key.startsWith(prefix));
      for (const key of keys.sort().reverse()) {
        const [entry] = versionsOf(index, key);
        const parsed = shape.safeParse(entry?.value);
        if (!entry || !parsed.success) continue;
        if (keep) used.set(key, entry);
        yield parsed.data;
      }
    },
    used: () => Object.fromEntries(used),
    adopt(entries) {
      for (const [key, entry] of Object.entries(entries)) {
        const rival = adopted.get(key);
        if (rival && byStanding(rival.epoch, entry.epoch) <= 0) continue;
        adopted.set(key, entry);
        if (!onDisk(key).some((version) => version.epoch === entry.epoch)) append(entryLine(key, entry));
      }
    },
    close() {
      if (wrote) {
        const reused = [...used].flatMap(([key, entry]) => (entry.epoch === epoch ? [] : key));
        append(closingLine(epoch, reused));
        index = undefined;
        writing(() => trim(folder, limits, epoch));
        wrote = false;
      }
      return warning ? [warning] : [];
    },
  };
}
