import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { git, tryGit } from './git.js';

/** A commit checked out away from the repository, so that it cannot pick up the working tree's dependencies. */
export class Worktree {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'rubric-gate-base-')));
  private readonly forget: () => void;

  constructor(
    private readonly root: string,
    sha: string,
  ) {
    this.forget = onExit(() => this.remove(), { alwaysLast: true });
    git(root, ['-c', `core.hooksPath=${devNull}`, 'worktree', 'add', '--detach', this.folder, sha]);
  }

  remove(): void {
    this.forget();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
    tryGit(this.root, ['worktree', 'remove', '--force', this.folder]);
  }
}
