import type { SuiteRecord } from '../base/record.js';
import type { Commit } from '../model/history.js';
import { isAncestor, OFFLINE, tryGit } from '../repo/git.js';

function log(root: string, args: string[]): Commit[] | undefined {
  const text = tryGit(root, ['log', '--no-show-signature', '--format=%H %s', ...args, '--'], OFFLINE);
  return text
    ?.split('\n')
    .filter(Boolean)
    .map((line) => ({ sha: line.split(' ', 1)[0] ?? '', subject: line.replace(/^\w+ ?/, '') }));
}

export function headCommit(root: string): Commit | undefined {
  return log(root, ['-1', 'HEAD'])?.[0];
}

/** Oldest first. A shallow clone may not reach back that far, and then the commits that have records stand in. */
export function commitsSince(root: string, since: SuiteRecord, records: readonly SuiteRecord[]): Commit[] {
  const from = since.commit?.sha;
  if (!from) return [];
  if (isAncestor(root, from, 'HEAD')) {
    return log(root, ['--first-parent', '--reverse', `${from}..HEAD`]) ?? [];
  }
  const later = [...records.filter(({ name }) => name > since.name).map(({ commit }) => commit), headCommit(root)];
  return [
    ...new Map(later.flatMap((commit) => (commit && commit.sha !== from ? [[commit.sha, commit]] : []))).values(),
  ];
}
