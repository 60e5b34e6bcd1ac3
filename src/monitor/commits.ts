import type { SuiteRecord } from '../base/record.js';
import type { Commit } from '../model/history.js';
import { OFFLINE, tryGit } from '../repo/git.js';

function log(root: string, args: string[]): Commit[] | undefined {
  const text = tryGit(root, ['log', '--no-show-signature', '--format=%H %s', ...args, '--'], OFFLINE);
  return text
    ?.split('\n')
    .filter(Boolean)
    .map((line) => ({ sha: line.split(' ', 1)[0] ?? '', subject: line.replace(/^\w+ ?/, '') }));
}

export function headCommit(root: string): Commit | undefined {
  const [commit] = log(root, ['-1', 'HEAD']) ?? [];
  // Untracked files are left out, since most are reports and logs.
  const isEdited = tryGit(root, ['status', '--porcelain', '--untracked-files=no']);
  return commit && isEdited ? { ...commit, uncommitted: true } : commit;
}

/** The commits that lead from one to another, oldest first. Undefined if this clone has no such line of commits. */
export function commitsBetween(root: string, from: string, to: string): Commit[] | undefined {
  if (from === to) return [];
  const commits = log(root, ['--first-parent', '--ancestry-path', '--reverse', `${from}..${to}`]);
  return commits?.length ? commits : undefined;
}

/** Oldest first. A shallow clone may not reach back that far, and then the commits that have records stand in. */
export function commitsSince(root: string, since: SuiteRecord, records: readonly SuiteRecord[]): Commit[] {
  const [from, head] = [since.commit?.sha, headCommit(root)];
  if (!from || !head) return [];
  const later = [...records.filter(({ name }) => name > since.name).map(({ commit }) => commit), head];
  const recorded = new Map(later.flatMap((commit) => (commit && commit.sha !== from ? [[commit.sha, commit]] : [])));
  return commitsBetween(root, from, head.sha) ?? [...recorded.values()];
}
