// A change as a list of edits, and the repository's files with some of them undone.
import { isUtf8 } from 'node:buffer';
import { diffArrays } from 'diff';
import { groupBy } from '../core/batch.js';
import { FILE } from '../repo/git.js';
import type { Source } from '../repo/source.js';
import { EditedSource, type Replacement } from './edited-source.js';

/** A file with more changed lines than this is one edit, since a diff takes time by their square. */
const MOST_CHANGED_LINES = 2000;

/** A run of changed lines, each with its line ending. */
export interface Edit {
  file: string;
  /** How many of head's lines come before it. */
  start: number;
  removed: string[];
  added: string[];
  /** Set where only the whole file can be put back. */
  whole?: 'added' | 'deleted' | 'replaced';
}

function linesOf(bytes?: Buffer): string[] {
  return bytes && isUtf8(bytes) && !bytes.includes(0) ? (bytes.toString().match(/[^\n]*\n|[^\n]+/g) ?? []) : [];
}

/** None for a link or a submodule, which cannot be undone. */
export function editsIn(file: string, base: Source, head: Source): Edit[] {
  if (base.shortcutOn(file) || head.shortcutOn(file)) return [];
  const [was, is] = [base.entries().get(file), head.currentEntries([file]).get(file)];
  if (was?.id === is?.id && was?.mode === is?.mode) return [];
  const [before, after] = [linesOf(was && base.read(file)), linesOf(is && head.read(file))];
  if (!was || !is) return [{ file, start: 0, removed: before, added: after, whole: was ? 'deleted' : 'added' }];
  const byLine = before.length > 0 && after.length > 0 && was.mode === is.mode;
  const changes = byLine && diffArrays(before, after, { maxEditLength: MOST_CHANGED_LINES });
  if (!changes) return [{ file, start: 0, removed: [], added: [], whole: 'replaced' }];

  const edits = new Map<number, Edit>();
  let [start, line] = [0, 0];
  for (const { added, removed, value } of changes) {
    if (!removed) line += value.length;
    if (added || removed)
      edits.set(start, {
        file,
        start,
        removed: [],
        added: [],
        ...edits.get(start),
        [added ? 'added' : 'removed']: value,
      });
    else start = line;
  }
  return [...edits.values()];
}

/** An edit a line at a time: its first removed line with its first added line, and so on. */
export function linesIn({ file, start, removed, added, whole }: Edit): Edit[] {
  return Array.from({ length: whole ? 0 : Math.max(removed.length, added.length) }, (_, index) => ({
    file,
    start: start + Math.min(index, added.length),
    removed: removed.slice(index, index + 1),
    added: added.slice(index, index + 1),
  }));
}

/** `edits` are of this one text. Those that start on one line must be in their order. */
export function undoIn(bytes: Buffer | undefined, edits: readonly Edit[]): Buffer {
  let lines = linesOf(bytes);
  for (const { start, added, removed } of edits.toSorted((a, b) => a.start - b.start).reverse())
    lines = [...lines.slice(0, start), ...removed, ...lines.slice(start + added.length)];
  // A line that ended one side's file may now have another after it.
  return Buffer.from(
    lines.map((line, index) => (index < lines.length - 1 ? line.replace(/\n?$/, '\n') : line)).join(''),
  );
}

export function withUndone(edits: readonly Edit[], base: Source, head: Source): Source {
  const files = [...groupBy(edits, ({ file }) => file)].map(([file, own]): [string, Replacement] => {
    const bytes = own[0]?.whole ? base.read(file) : undoIn(head.read(file), own);
    return [file, bytes && { bytes, mode: base.entries().get(file)?.mode ?? FILE }];
  });
  return new EditedSource(head, new Map(files));
}
