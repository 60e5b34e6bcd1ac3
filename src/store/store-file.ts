// A store file is lines of `checksum <tab> key <tab> epoch <tab> JSON`. The checksum covers the rest of its line.
import fs from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import type { Dated } from '../core/outcome.js';

const OWN_FILE = /^rubric-gate-v1-[\w-]+\.log$/;
const CHECKSUM_LENGTH = 8;
const [TAB, NEWLINE] = [9, 10];

/** The key of a line that lists what a finished run read. No entry has it, since keys are URL-encoded. */
export const CLOSING_KEY = '#used';

/** Where a line lies. It is checked and parsed only when it is wanted. */
export interface Line {
  key: string;
  bytes: Buffer;
  start: number;
  end: number;
}

export type Index = Map<string, Line[]>;

export function fileName(epoch: string): string {
  return `rubric-gate-v1-${epoch}.log`;
}

function checksum(text: string): string {
  return crc32(text).toString(16).padStart(CHECKSUM_LENGTH, '0');
}

function lineOf(key: string, { epoch, value }: Dated<unknown>): string {
  const rest = `${key}\t${encodeURIComponent(epoch)}\t${JSON.stringify(value) ?? 'null'}`;
  return `${checksum(rest)}\t${rest}\n`;
}

export function entryLine(key: string, entry: Dated<unknown>): string {
  return lineOf(encodeURIComponent(key), entry);
}

export function closingLine(epoch: string, keys: string[]): string {
  return lineOf(CLOSING_KEY, { epoch, value: keys.map(encodeURIComponent) });
}

/** Undefined for a line that is damaged. */
export function parseLine({ bytes, start, end }: Line): Dated<unknown> | undefined {
  const rest = bytes.toString('utf8', start + CHECKSUM_LENGTH + 1, end);
  if (checksum(rest) !== bytes.toString('latin1', start, start + CHECKSUM_LENGTH)) return undefined;
  const [, epoch = '', json = ''] = rest.split('\t');
  try {
    return { epoch: decodeURIComponent(epoch), value: JSON.parse(json) };
  } catch {
    return undefined;
  }
}

export function* linesOf(bytes: Buffer): Generator<Line> {
  for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
    end = bytes.indexOf(NEWLINE, start);
    if (end < 0) end = bytes.length;
    const keyStart = start + CHECKSUM_LENGTH + 1;
    const keyLength = bytes.subarray(keyStart, end).indexOf(TAB);
    if (keyLength > 0) yield { key: bytes.toString('latin1', keyStart, keyStart + keyLength), bytes, start, end };
  }
}

/** The store's own files, oldest first. A folder that cannot be listed holds none. */
export function ownFiles(folder: string): string[] {
  try {
    return fs
      .readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && OWN_FILE.test(entry.name))
      .map((entry) => path.join(folder, entry.name))
      .sort();
  } catch {
    return [];
  }
}

export function readIfAble(file: string): Buffer | undefined {
  try {
    return fs.readFileSync(file);
  } catch {
    return undefined;
  }
}

export function readIndex(folder: string): Index {
  const index: Index = new Map();
  const files = new Set(ownFiles(folder));
  for (const file of files) {
    const bytes = readIfAble(file);
    // Another run may have just trimmed this file into a new one.
    if (!bytes) for (const other of ownFiles(folder)) files.add(other);
    for (const line of bytes ? linesOf(bytes) : []) index.set(line.key, index.get(line.key)?.concat(line) ?? [line]);
  }
  return index;
}

/** Ends the epoch of a run whose entries replace all earlier ones. */
export const FRESH = '-fresh';

/**
 * Sorts first the epoch whose entry stands. That is the oldest, so that a later run cannot replace the judgement that a
 * verdict rested on, unless a fresh run asked to: then it is the latest of those.
 */
export function byStanding(a: string, b: string): number {
  const [freshA, freshB] = [a.endsWith(FRESH), b.endsWith(FRESH)];
  const older = Number(a > b) - Number(a < b);
  return Number(freshB) - Number(freshA) || (freshA ? -older : older);
}

/** A key's sound entries, the one that stands first. */
export function versionsOf(index: Index, key: string): Dated<unknown>[] {
  return (index.get(encodeURIComponent(key)) ?? [])
    .flatMap((line) => parseLine(line) ?? [])
    .sort((a, b) => byStanding(a.epoch, b.epoch));
}
