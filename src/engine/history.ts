import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { RecordFolder } from '../base/record-folder.js';
import { UsageError } from '../core/errors.js';
import { list } from '../core/text.js';
import type { History, HistoryPoint, SuiteHistory } from '../model/history.js';
import { readRecords } from '../monitor/branch.js';
import { commitsBetween } from '../monitor/commits.js';
import { summarise } from '../monitor/summary.js';
import { commitNamed, tryGit } from '../repo/git.js';
import { isWanted } from '../repo/suite-files.js';
import type { Options } from './options.js';
import { Workspace } from './workspace.js';

export interface HistoryOptions extends Pick<Options, 'cwd' | 'env' | 'suites' | 'cacheDir'> {
  /** Read the records on this git branch, as the Action's `history-branch` keeps them, and not the store's. */
  branch?: string;
}

const MOST_COMMITS = 20;

/** A summary of the suites' records. It calls nothing, and rejects if a suite or the branch is not there. */
export async function history(options: HistoryOptions = {}): Promise<History> {
  const { cwd, storeFolder, wanted } = new Workspace(options);
  const copy = options.branch && fs.mkdtempSync(path.join(os.tmpdir(), 'rubric-gate-'));
  try {
    if (copy) readRecords(cwd, copy, tipOf(cwd, options.branch ?? ''));
    const all = RecordFolder.all(copy || storeFolder).map((folder) => {
      const [latest] = folder.newestFirst();
      return { folder, suite: { name: latest?.suite ?? '', file: latest?.file ?? '' } };
    });
    const missing = wanted.find((item) => !all.some(({ suite }) => isWanted(suite, [item])));
    if (missing && all.length > 0) {
      const names = list(all.map(({ suite }) => suite.name));
      throw new UsageError(`There are no records of "${missing.typed}". There are records of ${names}.`);
    }
    const chosen = all.filter(({ suite }) => isWanted(suite, wanted)).map(({ folder }) => folder);
    const suites = chosen.flatMap((folder): SuiteHistory | [] => summarise(folder.newestFirst()) ?? []);
    for (const point of suites.flatMap(({ points }) => points)) addCommits(point, cwd);
    return { version: 1, commit_url: commitUrl(cwd), notes: chosen.flatMap((folder) => folder.notes()), suites };
  } finally {
    if (copy) fs.rmSync(copy, { recursive: true, force: true });
  }
}

/** Any commit between two records may be the one that moved the scores, so a point lists the whole range. */
function addCommits(point: HistoryPoint, cwd: string): void {
  const [from, to] = [point.since?.commit?.sha, point.commit?.sha];
  const commits = from && to ? commitsBetween(cwd, from, to) : undefined;
  point.commits = commits?.slice(-MOST_COMMITS);
  point.commit_count = commits?.length;
}

/** The remote's branch comes first, since a local one is only as new as its last pull. */
function tipOf(cwd: string, branch: string): string {
  const tip = commitNamed(cwd, `refs/remotes/origin/${branch}`) ?? commitNamed(cwd, branch);
  if (!tip) throw new UsageError(`There is no branch "${branch}" here. Run "git fetch origin" first.`);
  return tip;
}

/** From the address of `origin`, less any credentials. GitHub, GitLab and Gitea all know this path. */
function commitUrl(cwd: string): string | undefined {
  const remote = tryGit(cwd, ['config', 'remote.origin.url']) ?? '';
  const web = remote.replace(/^(?:ssh:\/\/)?[\w.-]+@([\w.-]+)(?::\d+\/|[:/])/, 'https://$1/');
  if (!/^https?:/.test(web) || !URL.canParse(web)) return undefined;
  const { origin, pathname } = new URL(web);
  return `${origin}${pathname.replace(/(\.git)?\/?$/, '')}/commit/`;
}
