import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../core/package-file.js';
import type { Shell } from '../core/shell.js';
import { check } from '../engine/pipeline.js';
import type { Report } from '../model/report.js';
import { git } from '../repo/git.js';

type Edits = Record<string, (text: string) => string>;

/** The user's hooks, signing and name have no place in a throwaway repository. */
const PLAIN_GIT = { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
const AUTHOR = ['-c', 'user.name=Rubric Gate demo', '-c', 'user.email=demo@example.invalid'];

export function exampleFolder(name: string): string {
  return packageFile('examples', name);
}

/** Commits an example to a temporary repository with the `base` edits, then the `head` edits, and runs the gate. */
export async function gateExample(name: string, edits: { base?: Edits; head: Edits }, shell: Shell): Promise<Report> {
  const root = mkdtempSync(join(tmpdir(), 'rubric-gate-demo-'));
  const commit = (changes: Edits): string => {
    for (const [path, edit] of Object.entries(changes)) {
      const file = join(root, 'evals', path);
      writeFileSync(file, edit(readFileSync(file, 'utf8')));
    }
    git(root, ['add', '--all'], { env: PLAIN_GIT });
    git(root, [...AUTHOR, 'commit', '--message', name], { env: PLAIN_GIT });
    return git(root, ['rev-parse', 'HEAD']);
  };
  try {
    cpSync(exampleFolder(name), join(root, 'evals'), { recursive: true });
    git(root, ['init'], { env: PLAIN_GIT });
    const base = commit(edits.base ?? {});
    commit(edits.head);
    return await check({ cwd: root, env: shell.env, base: 'main', baseCommit: base });
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
