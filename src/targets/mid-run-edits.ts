// Head runs in the user's own checkout. If its files change meanwhile, the outputs are not those of the measured commit.
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Opened } from '../process/opened-files.js';
import { tryGit } from '../repo/git.js';

function stampOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
}

/** Notes how the inputs are now. The function that it returns names one that someone has edited since. */
export function watchForEdits(root: string, inputs: Iterable<string>): (opened?: Opened) => string | undefined {
  const stamps = new Map(Array.from(inputs, (path) => [join(root, path), { path, stamp: stampOf(join(root, path)) }]));
  const index = resolve(root, tryGit(root, ['rev-parse', '--git-path', 'index']) ?? '');
  const indexStamp = stampOf(index);
  return (opened) => {
    // After a git command any file may differ, also one that the program was not seen to open.
    const files = stampOf(index) === indexStamp ? (opened?.read ?? []) : [...stamps.keys()];
    const isEdited = (file: string): boolean => stamps.has(file) && stamps.get(file)?.stamp !== stampOf(file);
    return stamps.get(files.find((file) => isEdited(file) && !opened?.written.includes(file)) ?? '')?.path;
  };
}
