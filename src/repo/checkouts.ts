import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onExit } from 'signal-exit';
import { gitRecords } from './git.js';
import type { Source } from './source.js';
import { Worktree } from './worktree.js';

function oncePerSource(make: (source: Source) => string): (source: Source) => string {
  const folders = new WeakMap<Source, string>();
  return (source) => {
    const folder = folders.get(source) ?? make(source);
    folders.set(source, folder);
    return folder;
  };
}

function temporaryFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'rubric-gate-head-')));
  onExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }), { alwaysLast: true });
  return folder;
}

/** The working tree's files, uncommitted ones included, where `setup` can install and build without harm. */
export const copyOfWorkingTree = oncePerSource((source) => {
  const commit = source.commit();
  // A worktree, as base has, so that a setup which asks git for a version or a submodule works on both sides.
  const folder = commit ? new Worktree(source.root, commit).folder : temporaryFolder();
  const changed = commit
    ? [
        ...gitRecords(source.root, ['diff-index', '-z', '--name-only', commit]),
        ...gitRecords(source.root, ['ls-files', '-zo', '--exclude-standard']),
      ]
    : source.glob(['**']);
  for (const path of changed) rmSync(join(folder, path), { recursive: true, force: true });
  for (const path of changed) {
    const file = join(source.root, path);
    if (!lstatSync(file, { throwIfNoEntry: false })) continue;
    cpSync(file, join(folder, path), { recursive: true, verbatimSymlinks: true });
  }
  return folder;
});

/**
 * Where a revision's custom checks run. They have no `setup`, so they borrow what is installed in the working tree.
 * That is why they cannot share the worktree in which base's target runs.
 */
export const checkoutForChecks = oncePerSource((source) => {
  const commit = source.temporary && source.commit();
  if (!commit) return source.root;
  const { folder } = new Worktree(source.root, commit);
  for (const ignored of gitRecords(source.root, ['ls-files', '-zoi', '--exclude-standard', '--directory'])) {
    const path = ignored.replace(/\/$/, '');
    if (existsSync(join(folder, path))) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    symlinkSync(join(source.root, path), join(folder, path), 'junction');
  }
  return folder;
});
