import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, it, vi } from 'vitest';
import { DIST, harshOnRuined, judgedSuite } from '../../github/runner.js';
import { commit, git, repo, scratch, write } from '../../support/repo.js';
import { startJudge } from '../../support/servers.js';
import { freePort, startGitea } from './gitea.js';

const workflowIn = (page) => fs.readFileSync(page, 'utf8').match(/^```yaml\n(.*?)^```/ms)[1];

/** All that a runner gets of the Action: no sources, and no node_modules. */
function shippedAction() {
  const folder = scratch();
  for (const name of ['action.yml', 'package.json']) fs.cpSync(name, path.join(folder, name));
  fs.cpSync(DIST, path.join(folder, 'dist'), { recursive: true });
  return folder;
}

/** A private repository on Gitea, and a way to run its workflow under act. */
async function hosted(author, judge) {
  expect(process.version).toMatch(/^v24\./);
  const gitea = await startGitea();
  const repository = await gitea.api('/user/repos', { name: 'app', private: true, default_branch: 'main' });
  const signedIn = ['-c', `http.extraheader=Authorization: token ${gitea.token}`];
  const push = (...refs) => git(author, ...signedIn, 'push', repository.clone_url, ...refs);
  const clone = (branch) => {
    const workspace = scratch();
    git(workspace, ...signedIn, 'clone', '--depth=1', `--branch=${branch}`, repository.clone_url, '.');
    return workspace;
  };
  push('main', 'change');

  const [home, action, port] = [scratch(), shippedAction(), await freePort()];
  /** `workspace` is a depth-1 checkout that kept no credentials. */
  async function act(name, payload, workspace, env) {
    write(home, { 'event.json': { ...payload, repository } });
    const variables = {
      GITHUB_REPOSITORY: 'acme/app',
      GITHUB_SERVER_URL: gitea.url,
      GITHUB_API_URL: `${gitea.url}/api/v1`,
      GITHUB_GRAPHQL_URL: `${gitea.url}/api/graphql`,
      JUDGE_BASE_URL: judge.url,
      ...env,
    };
    const flags = (flag, values) => Object.entries(values).flatMap(([key, value]) => [flag, `${key}=${value}`]);
    const args = [
      [name, '--eventpath', path.join(home, 'event.json'), '--platform', 'ubuntu-latest=-self-hosted'],
      ['--action-offline-mode', '--local-repository', `OWNER/rubric-gate@v0=${action}`],
      ['--cache-server-addr', '127.0.0.1', '--cache-server-port', String(port), '--artifact-server-addr', '127.0.0.1'],
      ['--container-daemon-socket', '-'],
      flags('--secret', { GITHUB_TOKEN: gitea.token, OPENAI_API_KEY: 'test-judge-key' }),
      flags('--env', variables),
    ].flat();
    const options = { cwd: workspace, env: { PATH: process.env.PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' } };
    const before = judge.requests.length;
    const { code, log } = await new Promise((resolve) => {
      execFile('act', args, options, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, log: stdout + stderr }),
      );
    });
    return { code, log, calls: judge.requests.length - before };
  }
  return { gitea, push, clone, act };
}

it("the manual's workflow, under act, blocks a pull request on Gitea and then lets it through", async () => {
  const base = { ...judgedSuite(['good', 'good']), '.github/workflows/rubric-gate.yml': workflowIn('docs/github.md') };
  const author = repo(base, judgedSuite(['good', 'ruined']));
  const { gitea, push, clone, act: start } = await hosted(author, await startJudge(harshOnRuined));
  const opened = { title: 'Change the replies', base: 'main', head: 'change' };
  await vi.waitFor(() => gitea.api('/repos/acme/app/pulls', opened), { timeout: 60_000, interval: 500 });
  async function act(env) {
    const [workspace, pull_request] = [clone('change'), await gitea.api('/repos/acme/app/pulls/1')];
    pull_request.head.sha = git(workspace, 'rev-parse', 'HEAD');
    const result = await start('pull_request', { number: 1, pull_request }, workspace, env);
    return { ...result, comments: await gitea.api('/repos/acme/app/issues/1/comments') };
  }

  const red = await act({ GITHUB_RUN_ID: '1' });
  expect(red, red.log).toMatchObject({ code: 1, comments: [{ body: expect.stringContaining('case-2') }] });
  expect(red.log).toContain('status=regression');
  expect(red.calls).toBeGreaterThan(0);

  const again = await act({ GITHUB_RUN_ID: '1', GITHUB_RUN_ATTEMPT: '2' });
  expect(again, again.log).toMatchObject({ code: 1, calls: 0, comments: [{ id: red.comments[0].id }] });

  git(author, 'revert', '--no-edit', 'HEAD');
  push('change');
  const green = await act({ GITHUB_RUN_ID: '2' });
  expect(green, green.log).toMatchObject({ code: 0, comments: [{ id: red.comments[0].id }] });
  expect(green.comments[0].body).toMatch(/no regression/i);
});

it('the nightly workflow keeps records on Gitea through rejected pushes, and opens and closes an issue', async () => {
  let score = 5;
  const suite = judgedSuite(['a', 'b', 'c', 'd', 'e', 'f']);
  const author = repo({ ...suite, '.github/workflows/rubric-gate.yml': workflowIn('docs/monitoring.md') });
  const { gitea, clone, act } = await hosted(author, await startJudge(() => score));
  // With no cache, only the branch can carry the records.
  const night = (GITHUB_RUN_ID, env) =>
    act('schedule', {}, clone('main'), { GITHUB_RUN_ID, ACTIONS_CACHE_MODE: 'none', ...env });
  const records = () => git(clone('rubric-gate-history'), 'ls-files').match(/monitor\.json/g).length;
  const issues = () => gitea.api('/repos/acme/app/issues?state=all');

  const first = await night('1');
  expect([first.code, records()], first.log).toEqual([0, 1]);

  // Just before the Action's first push, another run adds a record.
  const rival = clone('rubric-gate-history');
  const [record] = git(rival, 'ls-files', '*.json').split('\n');
  commit(rival, { [record.replace(/-\w+-monitor/, '-rival-monitor')]: fs.readFileSync(path.join(rival, record)) });
  const realGit = execFileSync('which', ['git'], { encoding: 'utf8' }).trim();
  const bin = write(scratch(), {
    git: `#!/bin/sh
      if [ "$1" = push ] && mkdir ${rival}/.git/pushed 2>/dev/null; then ${realGit} -C ${rival} push --quiet; fi
      exec ${realGit} "$@"`,
  });
  fs.chmodSync(path.join(bin, 'git'), 0o755);
  score = 2;
  const red = await night('2', { PATH: `${bin}:${process.env.PATH}` });
  expect([red.code, records()], red.log).toEqual([1, 3]);
  expect(await issues()).toMatchObject([{ state: 'open', title: 'Rubric Gate: drift in judged (judge)' }]);

  await gitea.api('/repos/acme/app/branch_protections', { rule_name: 'rubric-gate-history', enable_push: false });
  score = 5;
  const green = await night('3');
  expect([green.code, records()], green.log).toEqual([0, 3]);
  expect(green.log).toContain('The push to rubric-gate-history was rejected');
  expect(await issues()).toMatchObject([{ state: 'closed', comments: 1 }]);
});
