import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import * as z from 'zod';
import { messageOf } from '../core/errors.js';
import type { Job } from './job.js';

const REQUEST_TIMEOUT_MS = 20_000;
const ATTEMPTS = 3;
/** The verdict is known by now. A limit that lifts later than this is not worth holding the check for. */
const LONGEST_WAIT_S = 65;

const account = z.object({ login: z.string() });
const commentSchema = z.object({
  id: z.number(),
  body: z.string().nullish(),
  html_url: z.string().optional(),
  user: account.nullish(),
});
const failureSchema = z.object({
  status: z.number(),
  response: z.object({ headers: z.record(z.string(), z.unknown()) }).optional(),
});

export type Comment = z.infer<typeof commentSchema>;

/** One pull request's comments. */
export class CommentApi {
  private readonly octokit: ReturnType<typeof getOctokit>;
  private readonly issue: string;
  private readonly comments: string;
  /** The token's own login. It is asked for at once, to be known by the time that there is a verdict. */
  private author: Promise<string | undefined>;

  constructor(
    job: Job,
    number: number,
    token: string,
    private readonly graphqlUrl = `${job.apiUrl.replace(/\/v3\/?$/, '')}/graphql`,
  ) {
    this.octokit = getOctokit(token, { baseUrl: job.apiUrl.replace(/\/$/, '') });
    this.octokit.hook.before('request', ({ request }) => {
      request.signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    });
    this.issue = `/repos/${job.repository}/issues/${number}/comments`;
    this.comments = `/repos/${job.repository}/issues/comments`;
    this.author = this.findAuthor();
  }

  /** The comments that this token wrote, oldest first. */
  async listOwn(): Promise<Comment[]> {
    const all = z.array(commentSchema).parse(await this.octokit.paginate(`GET ${this.issue}`, { per_page: 100 }));
    const author = (await this.author) ?? (await this.findAuthor()) ?? 'github-actions';
    // GraphQL may leave the suffix off an app's name.
    return all.filter(({ user }) => user?.login === author || user?.login === `${author}[bot]`);
  }

  async create(body: string): Promise<Comment> {
    return commentSchema.parse((await this.octokit.request(`POST ${this.issue}`, { body })).data);
  }

  async update({ id }: Comment, body: string): Promise<void> {
    await this.octokit.request(`PATCH ${this.comments}/${id}`, { body });
  }

  /** GitHub denies /user to a workflow's token, and Gitea has no GraphQL. */
  private findAuthor(): Promise<string | undefined> {
    return this.octokit
      .request(`POST ${this.graphqlUrl}`, { query: 'query { viewer { login } }' })
      .then(({ data }) => account.parse(data.data.viewer).login)
      .catch(async () => account.parse((await this.octokit.request('GET /user')).data).login)
      .catch(() => undefined);
  }
}

export function statusOf(error: unknown): number | undefined {
  return failureSchema.safeParse(error).data?.status;
}

/** How long GitHub wants us to wait, if this is its throttling, which comes as a 403 or a 429. */
export function throttledFor(error: unknown): number | undefined {
  const { status, response } = failureSchema.safeParse(error).data ?? {};
  const headers = response?.headers ?? {};
  if (status !== 403 && status !== 429) return undefined;
  if (Number(headers['retry-after']) >= 0) return Number(headers['retry-after']);
  if (headers['x-ratelimit-remaining'] === '0' && Number(headers['x-ratelimit-reset']) > 0) {
    return Math.max(1, Number(headers['x-ratelimit-reset']) - Date.now() / 1000);
  }
  return status === 429 || /rate limit/i.test(messageOf(error)) ? 60 : undefined;
}

/** Repeats the whole of `work`, not one request of it: a write that was answered with a 502 may have been made. */
export async function withRetries<T>(work: () => Promise<T>): Promise<T> {
  let waited = 0;
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      const seconds = throttledFor(error) ?? ((statusOf(error) ?? 0) >= 500 ? attempt : undefined);
      if (seconds === undefined || waited + seconds > LONGEST_WAIT_S || attempt === ATTEMPTS) throw error;
      waited += seconds;
      await sleep(seconds * 1000);
    }
  }
}
