import { getOctokit } from '@actions/github';
import * as z from 'zod';
import { messageOf } from '../core/errors.js';
import type { Env } from '../core/secrets.js';
import { openFetch } from '../http/fetch.js';
import { isTransient, retryAfterMs, withRetries } from '../http/retry.js';
import type { Job } from './job.js';

const REQUEST_TIMEOUT_MS = 20_000;
const ATTEMPTS = 3;
/** What GitHub asks for when it throttles a token and names no time. */
const THROTTLED_WAIT_MS = 60_000;
/** The verdict is known by now. A limit that lifts later than this is not worth holding the check for. */
const LONGEST_WAIT_MS = 65_000;

const account = z.object({ login: z.string() });
const postSchema = z.object({
  id: z.number(),
  number: z.number().optional(),
  body: z.string().nullish(),
  html_url: z.string().optional(),
  user: account.nullish(),
});
const failureSchema = z.object({
  status: z.number(),
  response: z.object({ headers: z.record(z.string(), z.coerce.string()) }).optional(),
});

/** A comment or an issue. */
export type Post = z.infer<typeof postSchema>;

/** One repository's comments and issues. Paths are relative to the repository's. */
export class GitHubApi {
  private readonly octokit: ReturnType<typeof getOctokit>;
  /** The token's own login. It is asked for at once, to be known by the time that there is a verdict. */
  private readonly author: Promise<string | undefined>;

  constructor(
    private readonly job: Job,
    token: string,
    env: Env,
  ) {
    this.octokit = getOctokit(token, { baseUrl: job.apiUrl, request: { fetch: openFetch(env) } });
    this.octokit.hook.before('request', ({ request }) => {
      request.signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    });
    this.author = this.findAuthor();
  }

  /** What this token wrote, from every page. */
  async listOwn(path: string): Promise<Post[]> {
    const all = z.array(postSchema).parse(await this.octokit.paginate(this.route('GET', path), { per_page: 100 }));
    const author = (await this.author) ?? (await this.findAuthor()) ?? 'github-actions';
    // GraphQL may leave the suffix off an app's name.
    return all.filter(({ user }) => user?.login === author || user?.login === `${author}[bot]`);
  }

  async create(path: string, fields: Record<string, string>): Promise<Post> {
    return postSchema.parse((await this.octokit.request(this.route('POST', path), fields)).data);
  }

  async update(path: string, fields: Record<string, string>): Promise<void> {
    await this.octokit.request(this.route('PATCH', path), fields);
  }

  private route(method: string, path: string): string {
    return `${method} /repos/${this.job.repository}/${path}`;
  }

  /** GitHub denies /user to a workflow's token, and Gitea has no GraphQL. */
  private findAuthor(): Promise<string | undefined> {
    return this.octokit
      .request(`POST ${this.job.graphqlUrl}`, { query: 'query { viewer { login } }' })
      .then(({ data }) => account.parse(data.data.viewer).login)
      .catch(async () => account.parse((await this.octokit.request('GET /user')).data).login)
      .catch(() => undefined);
  }
}

function statusOf(error: unknown): number {
  return failureSchema.safeParse(error).data?.status ?? 0;
}

/** How long GitHub wants us to wait, if this is its throttling, which comes as a 403 or a 429. */
function throttledFor(error: unknown): number | undefined {
  const { status, response } = failureSchema.safeParse(error).data ?? {};
  if (status !== 403 && status !== 429) return undefined;
  const surely = status === 429 || /rate limit/i.test(messageOf(error));
  return retryAfterMs(new Headers(response?.headers)) ?? (surely ? THROTTLED_WAIT_MS : undefined);
}

/** Repeats the whole of `work`, not one request of it: a write that was answered with a 502 may have been made. */
export async function retrying<T>(work: () => Promise<T>): Promise<T> {
  const [result] = await withRetries(() => Promise.allSettled([work()]), {
    attempts: ATTEMPTS,
    longestWaitMs: LONGEST_WAIT_MS,
    retry: ([made]) => made.status === 'rejected' && (throttledFor(made.reason) ?? isTransient(statusOf(made.reason))),
  });
  if (result.status === 'rejected') throw result.reason;
  return result.value;
}

/** The token lacks the permission, or the repository has the feature turned off. */
export function isRefused(error: unknown): boolean {
  return [403, 404, 410].includes(statusOf(error)) && throttledFor(error) === undefined;
}

export function adviceFor(error: unknown, permission: string): string {
  const status = statusOf(error);
  if (isRefused(error)) {
    return `The token may not write it (${status}). Add "${permission}: write" to the workflow's permissions.`;
  }
  if (throttledFor(error) !== undefined) return "The token has reached GitHub's rate limit. Re-run the job later.";
  if (status === 401) return 'GitHub refused the token (401). Check the github-token input.';
  return `The request failed: ${messageOf(error)}`;
}
