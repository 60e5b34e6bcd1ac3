import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { RunError } from '../core/errors.js';
import { git, gitBytes } from './git.js';
import { FileTooLarge } from './source.js';

/** Only small files are read on the chance that they will be wanted. */
const LARGEST_READ_AHEAD = 256 * 1024;
const LARGEST_BATCH = 64 * 2 ** 20;
/** Each batch has this many times the files of the last, so a few reads stay cheap and thousands need few batches. */
const BATCH_GROWTH = 16;
const LONGEST_BATCH = 4096;

/** Reads files from git's objects. Starting git costs more than a small file, so a run of reads is batched. */
export class Blobs {
  private readonly ahead = new Map<string, Buffer>();
  private batch = 1;

  /** `stored` lists, sorted by path, the path and object id of every file that may be asked for. */
  constructor(
    private readonly root: string,
    private readonly stored: () => readonly (readonly [string, string])[],
  ) {}

  read(path: string, id: string, limit: number): Buffer {
    const bytes = this.ahead.get(path) ?? this.readBatch(path, id, limit);
    this.ahead.delete(path);
    if (bytes.length > limit) throw new FileTooLarge(path, bytes.length, limit);
    return bytes;
  }

  private readBatch(path: string, id: string, limit: number): Buffer {
    const extension = posix.extname(path);
    const alike = ([other]: readonly [string, string]): boolean =>
      other !== path && posix.extname(other) === extension && !this.ahead.has(other);
    const others = this.batch > 1 ? this.stored().filter(alike) : [];
    const next = [...others.filter(([other]) => other > path), ...others.filter(([other]) => other < path)];
    const files = [[path, id] as const, ...next.slice(0, this.batch - 1)];
    this.batch = Math.min(LONGEST_BATCH, this.batch * BATCH_GROWTH);

    const ids = files.map(([, id]) => `${id}\n`).join('');
    const sizes = git(this.root, ['cat-file', '--batch-check=%(objectsize)'], { input: ids }).split('\n').map(Number);
    const [size = Number.NaN] = sizes;
    if (Number.isNaN(size)) throw new RunError(`git does not have the content of "${path}". Fetch it, and run again.`);
    if (size > limit) throw new FileTooLarge(path, size, limit);
    let room = LARGEST_BATCH;
    const wanted = files.filter((_, index) => {
      const bytes = Number(sizes[index]);
      if (index > 0 && !(bytes <= Math.min(room, LARGEST_READ_AHEAD))) return false;
      room -= bytes;
      return true;
    });

    // Filters give the bytes that a checkout would: the user's line endings, and Git LFS content. Git reports sizes
    // from before the filters, so the files are told apart by a boundary.
    const boundary = randomUUID();
    const input = wanted.map(([name, id]) => `${id} ${name.replaceAll('\n', '_')}\n`).join('');
    const output = gitBytes(this.root, ['cat-file', '--filters', `--batch=${boundary}`], { input });
    let start = 0;
    for (const [name] of wanted) {
      const end = output.indexOf(boundary, start + 1);
      this.ahead.set(name, output.subarray(start + boundary.length + 1, (end < 0 ? output.length : end) - 1));
      start = end;
    }
    return this.ahead.get(path) as Buffer;
  }
}
