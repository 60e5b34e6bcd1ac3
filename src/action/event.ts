import { readFileSync } from 'node:fs';
import * as z from 'zod';
import type { Env } from '../core/secrets.js';

const repository = z.object({ full_name: z.string().optional(), default_branch: z.string().optional() });
const side = z.object({ ref: z.string().optional(), sha: z.string().optional(), repo: repository.nullish() });
const pullRequest = z.object({
  number: z.number().optional(),
  base: side.optional(),
  head: side.optional(),
  user: z.object({ login: z.string() }).nullish(),
});

const payloadSchema = z.object({
  repository: repository.nullish(),
  number: z.number().optional(),
  pull_request: pullRequest.nullish(),
  issue: z.object({ number: z.number(), pull_request: z.unknown().optional() }).nullish(),
  workflow_run: z
    .object({
      head_sha: z.string().optional(),
      head_repository: repository.nullish(),
      pull_requests: z.array(pullRequest).nullish(),
    })
    .nullish(),
  merge_group: z.object({ base_sha: z.string(), base_ref: z.string().optional() }).nullish(),
  before: z.string().optional(),
  forced: z.boolean().optional(),
});

/** These run the default branch's workflow, with its secrets, and anyone who can open a pull request can start them. */
const PRIVILEGED = ['pull_request_target', 'workflow_run', 'issue_comment'];

export interface PullRequest {
  number?: number;
  headSha?: string;
  headRef?: string;
  headRepository?: string;
  baseRef?: string;
  /** May be hours older than the base that the test merge was made from. */
  baseSha?: string;
  /** Why the run has no secrets, if it has none. */
  outsider?: 'fork' | 'dependabot';
}

export interface QueueEntry {
  baseRef?: string;
  parent: string;
}

/** What started the run. */
export interface Event {
  name: string;
  /** `GITHUB_SHA`: under `pull_request` the test merge, under a privileged event the default branch's tip. */
  sha?: string;
  privileged: boolean;
  /** Set whenever the event is about proposed code, even if the payload does not say which. */
  pullRequest?: PullRequest;
  queue?: QueueEntry;
  /** Where the ref was before a push. */
  before?: string;
  forced: boolean;
  defaultBranch?: string;
  onDefaultBranch: boolean;
  /** The run is of a branch, not of a proposed change, so what it stores is for later pull requests to read. */
  warmsStore: boolean;
}

export function readEvent(env: Env, file?: string): Event {
  const name = env.GITHUB_EVENT_NAME ?? '';
  const payload = payloadSchema.parse(file ? JSON.parse(readFileSync(file, 'utf8')) : {});
  const privileged = PRIVILEGED.includes(name);
  const group = payload.merge_group;
  const defaultBranch = payload.repository?.default_branch;
  return {
    name,
    sha: env.GITHUB_SHA,
    privileged,
    pullRequest:
      payload.pull_request || privileged || name === 'pull_request' ? pullRequestOf(payload, env) : undefined,
    queue: group ? { baseRef: group.base_ref, parent: group.base_sha } : undefined,
    before: /^0*$/.test(payload.before ?? '') ? undefined : payload.before,
    forced: payload.forced ?? false,
    defaultBranch,
    // A schedule always runs there, and its payload may not name the repository.
    onDefaultBranch: name === 'schedule' || !defaultBranch || env.GITHUB_REF === `refs/heads/${defaultBranch}`,
    warmsStore: ['push', 'workflow_dispatch', 'schedule'].includes(name),
  };
}

function pullRequestOf(payload: z.infer<typeof payloadSchema>, env: Env): PullRequest {
  const { number, base, head, user } = payload.pull_request ?? payload.workflow_run?.pull_requests?.[0] ?? {};
  const home = base?.repo?.full_name ?? env.GITHUB_REPOSITORY;
  // A fork that was deleted leaves a null in its place.
  const fork = head?.repo === null || (head?.repo?.full_name ?? home) !== home;
  const dependabot = [env.GITHUB_ACTOR, user?.login].includes('dependabot[bot]');
  return {
    number: number ?? payload.number ?? (payload.issue?.pull_request ? payload.issue.number : undefined),
    headSha: payload.workflow_run?.head_sha ?? head?.sha,
    headRef: head?.ref,
    headRepository: (payload.workflow_run?.head_repository ?? head?.repo)?.full_name,
    baseRef: base?.ref,
    baseSha: base?.sha,
    outsider: fork ? 'fork' : dependabot ? 'dependabot' : undefined,
  };
}
