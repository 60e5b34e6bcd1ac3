import fs from 'node:fs';
import path from 'node:path';
import {
  byStanding,
  CLOSING_KEY,
  fileName,
  type Line,
  linesOf,
  ownFiles,
  parseLine,
  readIfAble,
} from './store-file.js';

export interface StoreLimits {
  bytes: number;
  files: number;
}

/** A file with no closing line belongs to a live run, or after this long to one that was killed. */
const ABANDONED_AFTER_MS = 6 * 60 * 60 * 1000;
/** Trimming to below the limit leaves room, so that it is not needed again by the next run. */
const TRIM_TO = 0.75;
const TRIMMED = '-trimmed';

interface Kept {
  line: Line;
  epoch: string;
  /** The file of the last run that used it. */
  lastUsedIn: string;
}

function isFinished(file: string, lines: Line[]): boolean {
  if (file.endsWith(`${TRIMMED}.log`) || lines.at(-1)?.key === CLOSING_KEY) return true;
  return Date.now() - (fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > ABANDONED_AFTER_MS;
}

/** Replays the finished files in order, which leaves their entries least recently used first. */
function replay(files: string[], ownFile: string): { entries: Kept[]; finished: string[] } {
  const entries = new Map<string, Kept>();
  const finished: string[] = [];
  const touch = (key: string, entry: Kept | undefined, lastUsedIn: string): void => {
    entries.delete(key);
    if (entry) entries.set(key, { ...entry, lastUsedIn });
  };
  for (const file of [...files.filter((other) => other !== ownFile), ownFile]) {
    const bytes = readIfAble(file);
    const lines = bytes ? [...linesOf(bytes)] : [];
    if (!bytes || !isFinished(file, lines)) continue;
    finished.push(file);
    for (const line of lines) {
      const parsed = parseLine(line);
      if (!parsed) continue;
      if (line.key === CLOSING_KEY) {
        for (const key of Array.isArray(parsed.value) ? parsed.value : []) touch(key, entries.get(key), file);
        continue;
      }
      const rival = entries.get(line.key);
      const standing =
        rival && byStanding(rival.epoch, parsed.epoch) <= 0 ? rival : { line, epoch: parsed.epoch, lastUsedIn: file };
      touch(line.key, standing, file);
    }
  }
  return { entries: [...entries.values()], finished };
}

/** Past a limit, folds the finished files into one, less the least recently used. What run `epoch` used stays. */
export function trim(folder: string, limits: StoreLimits, epoch: string): void {
  const files = ownFiles(folder);
  const size = files.reduce((sum, file) => sum + (fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0), 0);
  if (size <= limits.bytes && files.length <= limits.files) return;

  const ownFile = path.join(folder, fileName(epoch));
  const { entries, finished } = replay(files, ownFile);
  let room = limits.bytes * TRIM_TO;
  const kept: Buffer[] = [];
  const newline = Buffer.from('\n');
  for (const { line, lastUsedIn } of entries.reverse()) {
    room -= line.end - line.start + 1;
    if (room < 0 && lastUsedIn !== ownFile) break;
    kept.push(newline, line.bytes.subarray(line.start, line.end));
  }

  // The old files go only once the new one is whole. Until it is renamed it counts as a live run's.
  const draft = path.join(folder, fileName(`${epoch}-draft`));
  const trimmed = path.join(folder, fileName(`${epoch}${TRIMMED}`));
  try {
    fs.writeFileSync(draft, Buffer.concat(kept.reverse()), { flush: true });
    fs.renameSync(draft, trimmed);
  } finally {
    fs.rmSync(draft, { force: true });
  }
  for (const file of finished) if (file !== trimmed) fs.rmSync(file, { force: true });
}
