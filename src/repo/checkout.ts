import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { git, hasOrFetches, SUBMODULE, treeOf, tryGit } from './git.js';

const PLAIN_CHECKOUT = ['-c', `core.hooksPath=${devNull}`, '-c', 'core.sparseCheckout=false'];

/** A temporary folder, away from the repository so that it cannot pick up the working tree's dependencies. */
export class Checkout {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'rubric-gate-checkout-')));
  /** Submodules that the application may have had, and that could not be fetched. */
  readonly missingSubmodules: string[] = [];
  private readonly forget = onExit(() => this.remove(), { alwaysLast: true });

  /** With a commit it is a worktree, so that a program can ask git for a version. Without, it starts empty. */
  constructor(
    private readonly root: string,
    private readonly commit?: string,
  ) {
    if (!commit) return;
    try {
      git(root, [...PLAIN_CHECKOUT, 'worktree', 'add', '--detach', this.folder, commit]);
      this.addSubmodules('', commit);
    } catch (error) {
      this.remove();
      throw error;
    }
  }

  remove(): void {
    this.forget();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
    if (this.commit) tryGit(this.root, ['worktree', 'remove', '--force', this.folder]);
  }

  /** Copies each submodule from the user's clone of it, at the commit that `commit` names. */
  private addSubmodules(parent: string, commit: string): void {
    const holder = join(this.folder, parent);
    if (!existsSync(join(holder, '.gitmodules'))) return;
    for (const [name, { mode, id }] of treeOf(holder, commit)) {
      if (mode !== SUBMODULE) continue;
      const path = parent + name;
      const [clone, folder] = [join(this.root, path), join(this.folder, path)];
      if (hasOrFetches(clone, id)) {
        mkdirSync(folder, { recursive: true });
        git(folder, ['init', '--quiet']);
        git(folder, ['fetch', '--no-tags', '--depth=1', clone, id]);
        git(folder, [...PLAIN_CHECKOUT, 'checkout', '--detach', id]);
        this.addSubmodules(`${path}/`, id);
        continue;
      }
      // One that the user never checked out is not needed. One that the pull request removed has no clone to copy.
      const listed = tryGit(join(this.root, parent), ['--literal-pathspecs', 'ls-files', '-s', '--', name]);
      if (listed?.startsWith(SUBMODULE) && !existsSync(join(clone, '.git'))) continue;
      const update = ['submodule', 'update', '--init', '--recursive', '--', name];
      if (tryGit(holder, [...PLAIN_CHECKOUT, ...update]) === undefined) this.missingSubmodules.push(path);
    }
  }
}
