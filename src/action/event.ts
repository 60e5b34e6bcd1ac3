import { readFileSync } from 'node:fs';
import * as z from 'zod';
import type { Env } from './inputs.js';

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
  merge_group: z.object({ base_sha: z.string() }).nullish(),
  before: z.string().optional(),
  forced: z.boolean().optional(),
});

/** These run the default branch's workflow, with its secrets, at the say-so of anyone who can open a pull request. */
const PRIVILEGED = ['pull_request_target', 'workflow_run', 'issue_comment'];

export interface PullRequest {
  number?: number;
  headSha?: string;
  headRepository?: string;
  baseRef?: string;
  /** May be hours older than the base that the test merge was made from. */
  baseSha?: string;
  /** Why the run has no secrets, if it has none. */
  outsider?: 'fork' | 'dependabot';
}

/** What started the run. */
export interface Event {
  name: string;
  /** `GITHUB_SHA`: under `pull_request` the test merge, under a privileged event the default branch's tip. */
  sha?: string;
  privileged: boolean;
  /** Set whenever the event is about proposed code, even if the payload does not say which. */
  pullRequest?: PullRequest;
  queueBase?: string;
  /** Where the ref was before a push. */
  before?: string;
  forced: boolean;
  defaultBranch?: string;
  /** Whether the ref is one that changes land on: the default branch, or a protected one. */
  onTrunk: boolean;
}

export function readEvent(env: Env, file?: string): Event {
  const name = env.GITHUB_EVENT_NAME ?? '';
  const payload = payloadSchema.parse(file ? JSON.parse(readFileSync(file, 'utf8')) : {});
  const privileged = PRIVILEGED.includes(name);
  const defaultBranch = payload.repository?.default_branch;
  return {
    name,
    sha: env.GITHUB_SHA,
    privileged,
    pullRequest:
      payload.pull_request || privileged || name === 'pull_request' ? pullRequestOf(payload, env) : undefined,
    queueBase: payload.merge_group?.base_sha,
    before: /^0*$/.test(payload.before ?? '') ? undefined : payload.before,
    forced: payload.forced ?? false,
    defaultBranch,
    onTrunk: !defaultBranch || env.GITHUB_REF === `refs/heads/${defaultBranch}` || env.GITHUB_REF_PROTECTED === 'true',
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
    headRepository: (payload.workflow_run?.head_repository ?? head?.repo)?.full_name,
    baseRef: base?.ref,
    baseSha: base?.sha,
    outsider: fork ? 'fork' : dependabot ? 'dependabot' : undefined,
  };
}
