import { spawn } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { prepareRun } from '../../src/action/prepare.js';
import { readStep } from '../../src/action/step.js';
import { UsageError } from '../../src/core/errors.js';
import { commit, git, repo, scratch } from '../support/repo.js';
import { checkout, openPullRequest, REPOSITORY, stepEnv } from './runner.js';

const sha = (origin, ref) => git(origin, 'rev-parse', ref);
const plan = (event, workspace, options = {}) => prepareRun(readStep(stepEnv(event, { workspace, ...options })));

/** The base that a run finds, which must then be in the checkout. */
async function baseOf(origin, event, { ref = event.sha, workspace = checkout(origin, ref), ...options } = {}) {
  const { baseCommit: base } = (await plan(event, workspace, options)).options;
  if (base) git(workspace, 'ls-tree', '-r', base);
  return base;
}

function advance(origin, branch, commits = 1) {
  git(origin, 'switch', branch);
  for (let made = 1; made < commits; made++) git(origin, 'commit', '--allow-empty', '-m', `${branch} ${made}`);
  return commit(origin, { [branch]: String(Math.random()) });
}

const branched = () => repo({ file: 'base' }, { file: 'head' });

describe('pull_request', () => {
  it("compares the test merge with its first parent, not with the event's stale base", async () => {
    const origin = branched();
    const stale = sha(origin, 'main');
    const tip = advance(origin, 'main');
    const event = openPullRequest(origin, { base: { sha: stale } });
    advance(origin, 'main');
    expect(await baseOf(origin, event)).toBe(tip);
  });

  it('compares a checked-out head with the merge base, however far back it is', async () => {
    const origin = branched();
    const fork = sha(origin, 'main');
    advance(origin, 'main', 40);
    advance(origin, 'change', 3);
    expect(await baseOf(origin, openPullRequest(origin), { ref: 'change' })).toBe(fork);
  });

  it.each(['the test merge', 'the head'])(
    'sees that a head which merged main is no test merge, when GITHUB_SHA is %s',
    async (kind) => {
      const origin = branched();
      const stale = sha(origin, 'main');
      const merged = advance(origin, 'main');
      git(origin, 'switch', 'change');
      git(origin, 'merge', '--no-edit', 'main');
      advance(origin, 'main');
      const event = openPullRequest(origin, { base: { sha: stale } });
      if (kind === 'the head') event.sha = sha(origin, 'change');
      expect(await baseOf(origin, event, { ref: 'change' })).toBe(merged);
    },
  );

  it('does not stop at an older common commit that a short cut in history reaches first', async () => {
    const origin = repo({ file: 'base' });
    git(origin, 'branch', 'side', 'main');
    const fork = advance(origin, 'main');
    git(origin, 'branch', '-f', 'change', 'main');
    advance(origin, 'change');
    advance(origin, 'side');
    advance(origin, 'main', 40);
    git(origin, 'merge', '--no-edit', 'side');
    expect(await baseOf(origin, openPullRequest(origin), { ref: 'change' })).toBe(fork);
  });

  it('finds the same base on a re-run after the pull request was merged', async () => {
    const origin = branched();
    const fork = sha(origin, 'main');
    const event = { ...openPullRequest(origin), sha: sha(origin, 'change') };
    git(origin, 'branch', '-f', 'main', 'change');
    expect(await baseOf(origin, event)).toBe(fork);
  });

  it('takes the base from the home repository when the checkout is of a fork, whose main is out of date', async () => {
    const origin = branched();
    const stale = sha(origin, 'main');
    const merged = advance(origin, 'main');
    git(origin, 'switch', 'change');
    git(origin, 'rebase', 'main');
    const event = openPullRequest(origin, { head: { repo: { full_name: 'visitor/app' } } });
    const server = scratch();
    git(server, 'clone', '--mirror', origin, 'acme/app');
    git(server, 'clone', '--bare', `file://${origin}`, 'visitor/app');
    git(path.join(server, 'visitor/app'), 'branch', '-f', 'main', stale);
    expect(await baseOf(path.join(server, 'visitor/app'), event, { ref: 'change' })).toBe(merged);
  });

  it('works after an earlier step has committed on top of the checkout', async () => {
    const origin = branched();
    const tip = advance(origin, 'main');
    const event = openPullRequest(origin);
    const workspace = checkout(origin, event.sha);
    commit(workspace, { generated: 'outputs' });
    expect(await baseOf(origin, event, { workspace })).toBe(tip);
  });

  it.each([0, 1])('refuses a checkout of the base branch, %i commits on', async (later) => {
    const origin = branched();
    const event = openPullRequest(origin);
    if (later) advance(origin, 'main');
    await expect(baseOf(origin, event, { ref: 'main' })).rejects.toThrow(/does not show what commit \w{7} changes/);
  });

  it('leaves a full clone whole', async () => {
    const origin = branched();
    const workspace = scratch();
    git(workspace, 'clone', `file://${origin}`, '.');
    git(origin, 'config', 'uploadpack.allowAnySHA1InWant', 'true');
    const fork = sha(origin, 'main');
    advance(origin, 'main');
    expect(await baseOf(origin, openPullRequest(origin), { workspace })).toBe(fork);
    expect(git(workspace, 'rev-parse', '--is-shallow-repository')).toBe('false');
  });
});

describe('privileged events', () => {
  const events = {
    pull_request_target: (payload) => payload,
    workflow_run: (payload) => ({ workflow_run: { head_sha: payload.pull_request.head.sha, pull_requests: [] } }),
    issue_comment: () => ({ issue: { number: 7, pull_request: {} } }),
  };

  it.each(Object.keys(events))('%s refuses the default checkout, and trusts no other', async (name) => {
    const origin = branched();
    const fork = sha(origin, 'main');
    const tip = advance(origin, 'main');
    const event = { name, sha: tip, ref: 'refs/heads/main', payload: events[name](openPullRequest(origin).payload) };
    await expect(baseOf(origin, event)).rejects.toThrow(UsageError);
    await expect(baseOf(origin, event, { inputs: { base: fork } })).rejects.toThrow(UsageError);
    const { options } = await plan(event, checkout(origin, 'change'));
    expect(options).toMatchObject({ baseCommit: fork, warm: false, untrusted: expect.stringContaining(name) });
  });
});

describe('other events', () => {
  const ZEROS = '0'.repeat(40);
  const on = (name, origin, branch, payload) => ({
    name,
    sha: sha(origin, branch),
    ref: `refs/heads/${branch}`,
    payload,
  });

  it('merge_group compares with the base branch, not with the entry ahead in the queue', async () => {
    const origin = branched();
    const [main, base_sha] = [sha(origin, 'main'), sha(origin, 'change')];
    advance(origin, 'change');
    const event = on('merge_group', origin, 'change', { merge_group: { base_sha, base_ref: 'refs/heads/main' } });
    expect((await plan(event, checkout(origin, event.sha))).options).toMatchObject({ baseCommit: main, warm: false });
    git(origin, 'branch', '--force', 'main', 'change');
    expect(await baseOf(origin, event), 'a re-run after the merge').toBe(base_sha);
  });

  it('a push to the default branch compares with what was there, and warms the store', async () => {
    const origin = branched();
    const before = sha(origin, 'main');
    advance(origin, 'main', 3);
    const event = on('push', origin, 'main', { before });
    expect((await plan(event, checkout(origin, event.sha))).options).toMatchObject({ baseCommit: before, warm: true });
    expect(await baseOf(origin, event, { inputs: { base: 'main' } })).toBe(before);
  });

  it('a push to another branch compares all of the branch, even under a ruleset', async () => {
    const origin = branched();
    const [fork, before] = [sha(origin, 'main'), sha(origin, 'change')];
    advance(origin, 'change');
    expect(await baseOf(origin, on('push', origin, 'change', { before }))).toBe(fork);
    expect(await baseOf(origin, on('push', origin, 'change', { before: ZEROS }))).toBe(fork);
    const env = { GITHUB_REF_PROTECTED: 'true' };
    expect(await baseOf(origin, on('push', origin, 'change', { before }), { env })).toBe(fork);
    expect(await baseOf(origin, on('push', origin, 'change', { before }), { inputs: { base: 'change' } })).toBe(before);
  });

  it('a forced push whose old commit is gone compares with the parent', async () => {
    const origin = branched();
    const parent = sha(origin, 'main');
    advance(origin, 'main');
    const before = '1'.repeat(40);
    expect(await baseOf(origin, on('push', origin, 'main', { before, forced: true }))).toBe(parent);
    await expect(baseOf(origin, on('push', origin, 'main', { before }))).rejects.toThrow(/could not fetch the base/);
  });

  it('the first push, and workflow_dispatch on the default branch, have no base', async () => {
    const origin = branched();
    expect(await baseOf(origin, on('push', origin, 'main', { before: ZEROS }))).toBeNull();
    expect(await baseOf(origin, on('workflow_dispatch', origin, 'main', {}))).toBeNull();
    expect(await baseOf(origin, on('workflow_dispatch', origin, 'change', {}))).toBe(sha(origin, 'main'));
  });

  it('measures afresh on workflow_dispatch of the default branch alone, and keeps flex from pull requests', async () => {
    const origin = branched();
    const inputs = { 'service-tier': 'flex', 'all-cases': 'true' };
    const options = async (event) => (await plan(event, checkout(origin, event.sha), { inputs })).options;
    expect(await options(on('workflow_dispatch', origin, 'main', {}))).toMatchObject({
      fresh: true,
      serviceTier: 'flex',
    });
    expect(await options(on('workflow_dispatch', origin, 'change', {}))).toMatchObject({ fresh: false });
    expect(await options(on('push', origin, 'main', {}))).toMatchObject({ fresh: false, serviceTier: 'flex' });
    expect(await options(openPullRequest(origin))).toMatchObject({ serviceTier: undefined, allCases: true });
  });

  it('takes the base input in every spelling', async () => {
    const origin = branched();
    const fork = sha(origin, 'main');
    git(origin, 'tag', '-a', 'v1', '-m', 'v1', 'main');
    const event = { ...on('workflow_dispatch', origin, 'change', {}), ref: 'refs/heads/main' };
    for (const base of ['main', 'origin/main', 'refs/heads/main', 'v1', fork, fork.slice(0, 8), 'HEAD~1']) {
      expect(await baseOf(origin, event, { inputs: { base } }), base).toBe(fork);
    }
    await expect(baseOf(origin, event, { inputs: { base: 'mian' } })).rejects.toThrow(/"mian", which is no branch/);
  });
});

describe('a private repository', () => {
  const header = (token) => `basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;

  /** Git's own HTTP server, behind GitHub's rule of exactly one Authorization header. */
  async function serveGit(origin, token) {
    const server = http.createServer(async (request, response) => {
      if (String(request.headersDistinct.authorization) !== header(token)) return response.writeHead(403).end();
      const advertising = request.method === 'GET';
      const args = ['upload-pack', '--stateless-rpc', ...(advertising ? ['--advertise-refs'] : []), origin];
      const child = spawn('git', args, { env: { ...process.env, GIT_PROTOCOL: 'version=2' } });
      const kind = advertising ? 'advertisement' : 'result';
      response.writeHead(200, { 'content-type': `application/x-git-upload-pack-${kind}` });
      request.pipe(child.stdin);
      child.stdout.pipe(response);
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => server.close());
    return `http://127.0.0.1:${server.address().port}`;
  }

  async function privateCheckout(token) {
    const origin = branched();
    const event = openPullRequest(origin);
    const workspace = checkout(origin, event.sha);
    const server = await serveGit(origin, token);
    git(workspace, 'remote', 'set-url', 'origin', `${server}/${REPOSITORY.full_name}`);
    const options = { workspace, env: { GITHUB_SERVER_URL: server }, inputs: { 'github-token': 'workflow-token' } };
    return { origin, event, workspace, server, options };
  }

  it('is fetched with the token under persist-credentials: false, which is left nowhere', async () => {
    const { origin, event, workspace, options } = await privateCheckout('workflow-token');
    const config = () => fs.readFileSync(path.join(workspace, '.git/config'), 'utf8');
    const before = config();
    expect(await baseOf(origin, event, options)).toBe(sha(origin, 'main'));
    expect(config()).toBe(before);
  });

  it("is fetched with the checkout's own credentials when it kept them", async () => {
    const { origin, event, workspace, server, options } = await privateCheckout('checkout-token');
    await expect(baseOf(origin, event, options)).rejects.toThrow(/contents: read/);
    git(workspace, 'config', `http.${server}/.extraheader`, `AUTHORIZATION: ${header('checkout-token')}`);
    expect(await baseOf(origin, event, options)).toBe(sha(origin, 'main'));
  });
});

describe('finding the checkout', () => {
  function workspaceWith(...folders) {
    const origin = repo({ 'api/evals/a.eval.yml': '' }, { file: 'head' });
    const event = openPullRequest(origin);
    const workspace = scratch();
    for (const [index, folder] of folders.entries()) {
      checkout(origin, index === 0 ? event.sha : 'main', path.join(workspace, folder));
    }
    const find = async (inputs) => {
      const { cwd, options } = await plan(event, workspace, { inputs });
      return [path.relative(workspace, cwd), ...options.suites];
    };
    return find;
  }

  it("finds one in a subfolder, by the run's commit, with suites named from either place", async () => {
    const find = workspaceWith('src/app', 'other');
    expect(await find({})).toEqual(['src/app']);
    expect(await find({ suites: 'src/app/api/**/*.eval.yml' })).toEqual(['src/app', 'api/**/*.eval.yml']);
    expect(await find({ suites: 'api/evals' })).toEqual(['src/app', 'api/evals']);
    expect(await find({ 'working-directory': 'src/app' })).toEqual(['src/app']);
  });

  it("keeps to the suites of a monorepo's working-directory", async () => {
    expect(await workspaceWith('.')({ 'working-directory': 'api' })).toEqual(['api', '.']);
  });

  it('says what to do when there is none', async () => {
    await expect(workspaceWith()({})).rejects.toThrow(/Run actions\/checkout before this step/);
    await expect(workspaceWith('.')({ 'working-directory': 'apj' })).rejects.toThrow(/"apj" does not exist/);
  });
});
