import { RunError, UsageError } from '../core/errors.js';
import { commitNamed, tryGit } from './git.js';

const USUAL_BASES = ['origin/HEAD', 'origin/main', 'main', 'origin/master', 'master'];

/** The commit where the checked-out branch left `ref`, or by default the repository's main branch. */
export function mergeBase(cwd: string, wanted: string | undefined): { ref: string; sha: string } {
  if (!commitNamed(cwd, 'HEAD')) {
    throw new UsageError(
      'check compares with a commit, and there is none here. Commit first, or score the files with "rubric-gate run".',
    );
  }
  for (const ref of wanted === undefined ? USUAL_BASES : [wanted, `origin/${wanted}`]) {
    const commit = commitNamed(cwd, ref);
    if (!commit) continue;
    const sha = tryGit(cwd, ['merge-base', commit, 'HEAD']);
    if (sha) return { ref, sha };
    throw new RunError(`${ref} and HEAD share no history here. If the clone is shallow, run "git fetch --unshallow".`);
  }
  const what =
    wanted === undefined
      ? 'There is no main or master branch to compare with'
      : `git does not know the base "${wanted}"`;
  throw new UsageError(`${what}. Give --base a branch, tag or commit, and fetch it first if need be.`);
}
