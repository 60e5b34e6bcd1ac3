import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../core/package-file.js';
import type { Shell } from '../core/shell.js';
import { check } from '../engine/pipeline.js';
import type { Report } from '../model/report.js';
import { git } from '../repo/git.js';

/** New text for files of an example, from their old text. */
export type Edits = Record<string, (text: string) => string>;

/** The user's hooks, signing and name have no place in a throwaway repository. */
const PLAIN_GIT = { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
const AUTHOR = ['-c', 'user.name=Rubric Gate demo', '-c', 'user.email=demo@example.invalid'];

/** Copies a folder of this package to a temporary repository for as long as `use` runs. `commit` returns the new commit's id. */
export async function withExample<T>(
  folder: string,
  use: (root: string, commit: (edits: Edits) => string) => Promise<T>,
): Promise<T> {
  const root = mkdtempSync(join(tmpdir(), 'rubric-gate-demo-'));
  const commit = (edits: Edits): string => {
    for (const [path, edit] of Object.entries(edits)) {
      const file = join(root, 'evals', path);
      writeFileSync(file, edit(readFileSync(file, 'utf8')));
    }
    git(root, ['add', '--all'], { env: PLAIN_GIT });
    git(root, [...AUTHOR, 'commit', '--message', folder], { env: PLAIN_GIT });
    return git(root, ['rev-parse', 'HEAD']);
  };
  try {
    cpSync(packageFile(folder), join(root, 'evals'), { recursive: true });
    git(root, ['init'], { env: PLAIN_GIT });
    return await use(root, commit);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** Commits an example with the `base` edits, then the `head` edits, and runs the gate. */
export function gateExample(folder: string, edits: { base?: Edits; head: Edits }, env: Shell['env']): Promise<Report> {
  return withExample(folder, (cwd, commit) => {
    const baseCommit = commit(edits.base ?? {});
    commit(edits.head);
    return check({ cwd, env, base: 'main', baseCommit });
  });
}
