import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that is removed when the test ends. */
export function scratch() {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'rubric-gate-test-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const jsonl = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

export const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd, stdio: 'pipe' })
    .toString()
    .trim();

/** Writes `{ path: text | bytes | object }`. Objects become JSON, which is also YAML; null deletes. */
export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    const raw = typeof content === 'string' || Buffer.isBuffer(content);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (content === null) fs.rmSync(file);
    else fs.writeFileSync(file, raw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

export function commit(folder, files) {
  write(folder, files);
  git(folder, 'add', '-A');
  git(folder, 'commit', '--allow-empty', '-m', 'commit');
  return git(folder, 'rev-parse', 'HEAD');
}

/** A repository with `base` on main and `changes` on the checked-out branch `change`. */
export function repo(base, changes = {}) {
  const folder = scratch();
  git(folder, 'init', '-b', 'main');
  commit(folder, base);
  git(folder, 'switch', '-c', 'change');
  commit(folder, changes);
  return folder;
}
