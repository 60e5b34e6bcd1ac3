import type { Env } from '../core/secrets.js';
import { adviceFor, GitHubApi, isRefused, type Post, retrying } from './api.js';
import type { PullRequest } from './event.js';
import type { Job, RunOrder } from './job.js';

const MARKERS = /<!-- rubric-gate (\w+) run (\d+)\.(\d+)\.(\d+) -->/g;

/** The last marker is the true one: it follows all text from cases and models. */
function markerOf({ body }: Post): { key?: string; order: number[] } {
  const [, key, ...order] = [...(body ?? '').matchAll(MARKERS)].at(-1) ?? [];
  return { key, order: order.map(Number) };
}

function isLater(order: number[], than: RunOrder): boolean {
  return (than.map((own, index) => (order[index] ?? 0) - own).find((step) => step !== 0) ?? 0) > 0;
}

export interface Posted {
  url?: string;
  /** Why the comment does not show this run, when that is as it should be. */
  skipped?: string;
  failed?: string;
}

/** The one comment that a step keeps on a pull request. */
export class StickyComment {
  private readonly api: GitHubApi;

  constructor(
    private readonly job: Job,
    private readonly pull: PullRequest & { number: number },
    token: string,
    env: Env,
  ) {
    this.api = new GitHubApi(job, token, env);
  }

  /** Never throws: a comment that cannot be posted has no bearing on the verdict. */
  async post(markdown: string, { updateOnly }: { updateOnly: boolean }): Promise<Posted> {
    const body = `${markdown.trimEnd()}\n\n<!-- rubric-gate ${this.job.key} run ${this.job.order.join('.')} -->`;
    try {
      return await retrying(() => this.write(body, updateOnly));
    } catch (error) {
      const advice =
        this.pull.outsider === 'fork' && isRefused(error)
          ? "A fork's token may not write comments."
          : adviceFor(error, 'pull-requests');
      return { failed: `The comment was not posted; the report is in the job summary. ${advice}` };
    }
  }

  /** Looks only now, just before writing, since a newer run may have finished while this one was judging. */
  private async write(body: string, updateOnly: boolean): Promise<Posted> {
    const comments = `issues/${this.pull.number}/comments`;
    const own = (await this.api.listOwn(comments)).filter((comment) => markerOf(comment).key === this.job.key);
    if (own.some((comment) => isLater(markerOf(comment).order, this.job.order))) {
      return { skipped: 'A newer run has written the comment, so it was left as it is.' };
    }
    if (own.length === 0) return updateOnly ? {} : { url: (await this.api.create(comments, { body })).html_url };
    // Two runs that end in the same instant can both create one, and neither may be left stale.
    for (const comment of own)
      if (comment.body !== body) await this.api.update(`issues/comments/${comment.id}`, { body });
    return { url: own[0]?.html_url };
  }
}
