// Records on a git branch. Neither the checkout's files nor its index are touched.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { HISTORY, RecordFolder } from '../base/record-folder.js';
import { git } from '../repo/git.js';

const AUTHOR = { name: 'Rubric Gate', email: 'rubric-gate@users.noreply.github.com' };
/** Files must be taken as they are, whatever the repository's settings. */
const SETTINGS = ['core.symlinks', 'core.autocrlf', 'core.sparseCheckout', 'core.fsmonitor', 'core.splitIndex'].flatMap(
  (name) => ['-c', `${name}=false`],
);

type Git = (args: string[], input?: string) => string;

/** Runs git with the store's folder for its working tree, and an index of its own. */
function withStore<T>(repository: string, storeFolder: string, work: (run: Git) => T): T {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'rubric-gate-'));
  fs.mkdirSync(path.join(storeFolder, HISTORY), { recursive: true });
  const env = {
    GIT_DIR: git(repository, ['rev-parse', '--absolute-git-dir']),
    GIT_WORK_TREE: storeFolder,
    GIT_INDEX_FILE: path.join(scratch, 'index'),
    ...{ GIT_AUTHOR_NAME: AUTHOR.name, GIT_AUTHOR_EMAIL: AUTHOR.email },
    ...{ GIT_COMMITTER_NAME: AUTHOR.name, GIT_COMMITTER_EMAIL: AUTHOR.email },
  };
  try {
    return work((args, input) => git(storeFolder, [...SETTINGS, ...args], { env, input }));
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

function copyOut(run: Git, commit: string): void {
  run(['read-tree', commit]);
  run(['checkout-index', '--force', '-z', '--stdin'], run(['ls-files', '-z', '--', `${HISTORY}/`]));
}

/** Adds a commit's records to the store's. */
export function readRecords(repository: string, storeFolder: string, commit: string): void {
  withStore(repository, storeFolder, (run) => copyOut(run, commit));
}

/** A commit on top of `tip` with its records and the store's together. Undefined when it has them all already. */
export function commitRecords(repository: string, storeFolder: string, tip?: string): string | undefined {
  return withStore(repository, storeFolder, (run) => {
    if (tip) copyOut(run, tip);
    const folders = RecordFolder.all(storeFolder);
    if (folders.length === 0) return undefined;
    for (const folder of folders) folder.thin();
    run(['add', '--all', '--force', '--', HISTORY]);
    const tree = run(['write-tree']);
    if (tip && tree === run(['rev-parse', `${tip}^{tree}`])) return undefined;
    return run(['commit-tree', '--no-gpg-sign', ...(tip ? ['-p', tip] : []), '-m', 'Add records [skip ci]', tree]);
  });
}
