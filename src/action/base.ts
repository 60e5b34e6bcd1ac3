import { RunError, UsageError } from '../core/errors.js';
import type { Event, PullRequest } from './event.js';
import type { History } from './history.js';

/** The commit to compare the checkout with, fetched. Undefined when nothing came before it. */
export async function findBase(history: History, event: Event, named?: string): Promise<string | undefined> {
  if (event.pullRequest) return pullRequestBase(history, event, event.pullRequest, named);
  if (named) {
    const base = await meeting(history, await resolveName(history, named), named);
    return (base === history.head && (await beforePush(history, event))) || base;
  }
  if (event.queueBase) return history.obtain(event.queueBase);
  // Against the previous push alone, a regression on a branch would turn green with the next commit.
  const trunk = !event.onTrunk && event.defaultBranch && (await history.remote(event.defaultBranch));
  const base = trunk && (await meeting(history, trunk, event.defaultBranch));
  return base && base !== history.head ? base : beforePush(history, event);
}

async function pullRequestBase(history: History, event: Event, pull: PullRequest, named?: string): Promise<string> {
  const { head } = history;
  const [first, second] = history.parents(head);
  // A head that merged its base in has two parents as well, and its first is the branch's own previous commit.
  const isRunsCommit = head === event.sha && !event.privileged;
  const isTestMerge = second !== undefined && head !== pull.headSha && (second === pull.headSha || isRunsCommit);
  const isProposed = isTestMerge || (pull.headSha ? head === pull.headSha : head !== event.sha);
  if (event.privileged && !isProposed) throw wrongCheckout(event, pull);
  if (first && isTestMerge && !named) return history.obtain(first);

  const tip = named ? await resolveName(history, named) : await baseTip(history, event, pull);
  let base = await meeting(history, tip, named ?? pull.baseRef);
  // On a re-run after the merge, the base branch holds the head.
  if (base === head && isProposed && !named && pull.baseSha) {
    base = await meeting(history, pull.baseSha, pull.baseRef);
  }
  const holdsChange = isProposed || isRunsCommit || named || (pull.headSha && history.contains(pull.headSha));
  if (base === head || !holdsChange) throw wrongCheckout(event, pull);
  return base;
}

/** The base branch as the run's test merge saw it, so that a re-run finds the same; failing that, as it is now. */
async function baseTip(history: History, event: Event, pull: PullRequest): Promise<string> {
  const merge = event.privileged || event.sha === pull.headSha ? undefined : event.sha;
  const fetched = merge && (await history.obtain(merge).catch(() => undefined));
  const [first, second] = fetched ? history.parents(fetched) : [];
  if (first && second) return first;
  const branch = pull.baseRef ?? event.defaultBranch;
  const tip = branch && (await history.remote(branch).catch(() => history.local(`refs/remotes/origin/${branch}`)));
  const known = tip || pull.baseSha;
  if (!known) throw new UsageError(`The ${event.name} event names no base branch that exists. Set the base input.`);
  return known;
}

async function resolveName(history: History, name: string): Promise<string> {
  if (/^[0-9a-f]{40}$/.test(name)) return name;
  const branch = name.replace(/^(refs\/remotes\/)?origin\//, '');
  // A short id, or a name such as HEAD~1, can only be found in history that is here.
  const found =
    history.local(name) ??
    history.local(`refs/remotes/origin/${branch}`) ??
    (await history.remote(branch)) ??
    (/^[0-9a-f]{7,}$|^HEAD[~^]/.test(name) ? await history.search([], () => history.local(name)) : undefined);
  if (!found) throw new UsageError(`The input base is "${name}", which is no branch, tag or commit. Correct it.`);
  return found;
}

async function meeting(history: History, tip: string, name = tip): Promise<string> {
  const base = await history.mergeBase(await history.obtain(tip));
  if (!base) throw new RunError(`The checkout shares no history with ${name}. Set the base input to one that it does.`);
  return base;
}

async function beforePush(history: History, { before, forced }: Event): Promise<string | undefined> {
  try {
    return before && (await history.obtain(before));
  } catch (error) {
    // The server may have dropped what a forced push replaced.
    if (!forced) throw error;
    return history
      .parents(history.head)
      .slice(0, 1)
      .map((parent) => history.obtain(parent))[0];
  }
}

function wrongCheckout(event: Event, pull: PullRequest): UsageError {
  const remedy = event.privileged
    ? `Under ${event.name}, actions/checkout takes the default branch. Run the gate on pull_request, or check out the pull request's head commit by its id.`
    : 'Leave the "ref" of actions/checkout unset, and name no base that already holds this commit.';
  const change = pull.headSha ? `commit ${pull.headSha.slice(0, 7)}` : 'the pull request';
  return new UsageError(`The checkout does not show what ${change} changes, so nothing was compared. ${remedy}`);
}
