import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { RunError } from '../core/errors.js';

interface GitOptions {
  input?: string;
  env?: Record<string, string | undefined>;
}

export function gitBytes(folder: string, args: readonly string[], { input, env }: GitOptions = {}): Buffer {
  const { status, stdout, stderr, error } = spawnSync('git', args, {
    cwd: folder,
    input,
    env: { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', ...env },
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (error) throw new RunError(`git could not run (${error.message}). Install git and put it on the PATH.`);
  if (status !== 0) throw new RunError(`git ${args[0]} failed: ${stderr.toString().trim()}`);
  return stdout;
}

export function git(folder: string, args: readonly string[], options?: GitOptions): string {
  return gitBytes(folder, args, options).toString().trimEnd();
}

/** For questions to which git says no by failing. */
export function tryGit(folder: string, args: readonly string[], options?: GitOptions): string | undefined {
  try {
    return git(folder, args, options);
  } catch {
    return undefined;
  }
}

/** A partial clone would otherwise fetch a missing commit, with all its ancestors, just to say whether it has it. */
export const OFFLINE = { env: { GIT_NO_LAZY_FETCH: '1' } };

/** The commit that a name stands for, if there is one. */
export function commitNamed(folder: string, name: string, options?: GitOptions): string | undefined {
  return tryGit(folder, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`], options);
}

export function isAncestor(folder: string, commit: string, descendant: string): boolean {
  return tryGit(folder, ['merge-base', '--is-ancestor', commit, descendant], OFFLINE) !== undefined;
}

/** The records of a command that was given `-z`. */
export function gitRecords(folder: string, args: readonly string[]): string[] {
  return gitBytes(folder, args).toString().split('\0').slice(0, -1);
}

/** A file as git records it. */
export interface Entry {
  mode: string;
  id: string;
}

export const FILE = '100644';
export const EXECUTABLE = '100755';
export const LINK = '120000';
export const SUBMODULE = '160000';

export function treeOf(folder: string, commit: string): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const record of gitRecords(folder, ['ls-tree', '-rz', '--full-tree', commit])) {
    const tab = record.indexOf('\t');
    entries.set(record.slice(tab + 1), { mode: record.slice(0, 6), id: record.slice(record.indexOf(' ', 7) + 1, tab) });
  }
  return entries;
}

/** Whether a submodule's clone has a commit. A shallow clone has only its own, so any other is fetched. */
export function hasOrFetches(submodule: string, commit: string): boolean {
  if (!existsSync(join(submodule, '.git'))) return false;
  if (tryGit(submodule, ['cat-file', '-e', `${commit}^{commit}`]) !== undefined) return true;
  const depth = tryGit(submodule, ['rev-parse', '--is-shallow-repository']) === 'true' ? ['--depth=1'] : [];
  return tryGit(submodule, ['fetch', '--no-tags', '--no-recurse-submodules', ...depth, 'origin', commit]) !== undefined;
}

export function dateOfCommit(root: string, commit: string): string | undefined {
  return tryGit(root, ['log', '-1', '--no-show-signature', '--format=%cI', commit, '--'], OFFLINE);
}

/** The text files of a commit that hold any of these words. */
export function filesMentioning(root: string, commit: string, words: readonly string[]): string[] {
  const found = tryGit(root, ['grep', '-IlzFw', '-f', '-', commit], { input: words.join('\n') }) ?? '';
  return found.split('\0').flatMap((record) => record.slice(commit.length + 1) || []);
}
