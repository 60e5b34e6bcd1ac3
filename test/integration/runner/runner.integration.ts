import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, it, vi } from 'vitest';
import { DIST, harshOnRuined, judgedSuite } from '../../github/runner.js';
import { git, repo, scratch, write } from '../../support/repo.js';
import { startJudge } from '../../support/servers.js';
import { freePort, startGitea } from './gitea.js';

const WORKFLOW = fs.readFileSync('docs/github.md', 'utf8').match(/^```yaml\n(.*?)^```/ms)[1];

/** All that a runner gets of the Action: no sources, and no node_modules. */
function shippedAction() {
  const folder = scratch();
  for (const name of ['action.yml', 'package.json']) fs.cpSync(name, path.join(folder, name));
  fs.cpSync(DIST, path.join(folder, 'dist'), { recursive: true });
  return folder;
}

it("the manual's workflow, under act, blocks a pull request on Gitea and then lets it through", async () => {
  expect(process.version).toMatch(/^v24\./);
  const [gitea, judge] = [await startGitea(), await startJudge(harshOnRuined)];
  const base = { ...judgedSuite(['good', 'good']), '.github/workflows/rubric-gate.yml': WORKFLOW };
  const author = repo(base, judgedSuite(['good', 'ruined']));
  const repository = await gitea.api('/user/repos', { name: 'app', private: true, default_branch: 'main' });
  const signedIn = ['-c', `http.extraheader=Authorization: token ${gitea.token}`];
  git(author, ...signedIn, 'push', repository.clone_url, 'main', 'change');
  const opened = { title: 'Change the replies', base: 'main', head: 'change' };
  await vi.waitFor(() => gitea.api('/repos/acme/app/pulls', opened), { timeout: 60_000, interval: 500 });

  const [home, action, port] = [scratch(), shippedAction(), await freePort()];
  /** In a depth-1 checkout that kept no credentials. */
  async function act(env) {
    const workspace = scratch();
    git(workspace, ...signedIn, 'clone', '--depth=1', '--branch=change', repository.clone_url, '.');
    const pull_request = await gitea.api('/repos/acme/app/pulls/1');
    pull_request.head.sha = git(workspace, 'rev-parse', 'HEAD');
    write(home, { 'event.json': { number: 1, pull_request, repository } });
    const variables = {
      GITHUB_REPOSITORY: 'acme/app',
      GITHUB_SERVER_URL: gitea.url,
      GITHUB_API_URL: `${gitea.url}/api/v1`,
      GITHUB_GRAPHQL_URL: `${gitea.url}/api/graphql`,
      JUDGE_BASE_URL: judge.url,
      ...env,
    };
    const args = [
      ['pull_request', '--eventpath', path.join(home, 'event.json'), '--platform', 'ubuntu-latest=-self-hosted'],
      ['--action-offline-mode', '--local-repository', `OWNER/rubric-gate@v0=${action}`],
      ['--cache-server-addr', '127.0.0.1', '--cache-server-port', String(port), '--artifact-server-addr', '127.0.0.1'],
      ['--container-daemon-socket', '-'],
      ['--secret', `GITHUB_TOKEN=${gitea.token}`, '--secret', 'OPENAI_API_KEY=test-judge-key'],
      ...Object.entries(variables).map(([name, value]) => ['--env', `${name}=${value}`]),
    ].flat();
    const options = { cwd: workspace, env: { PATH: process.env.PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' } };
    const before = judge.requests.length;
    const { code, log } = await new Promise((resolve) => {
      execFile('act', args, options, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, log: stdout + stderr }),
      );
    });
    const comments = await gitea.api('/repos/acme/app/issues/1/comments');
    return { code, log, comments, calls: judge.requests.length - before };
  }

  const red = await act({ GITHUB_RUN_ID: '1' });
  expect(red, red.log).toMatchObject({ code: 1, comments: [{ body: expect.stringContaining('case-2') }] });
  expect(red.log).toContain('status=regression');
  expect(red.calls).toBeGreaterThan(0);

  const again = await act({ GITHUB_RUN_ID: '1', GITHUB_RUN_ATTEMPT: '2' });
  expect(again, again.log).toMatchObject({ code: 1, calls: 0, comments: [{ id: red.comments[0].id }] });

  git(author, 'revert', '--no-edit', 'HEAD');
  git(author, ...signedIn, 'push', repository.clone_url, 'change');
  const green = await act({ GITHUB_RUN_ID: '2' });
  expect(green, green.log).toMatchObject({ code: 0, comments: [{ id: red.comments[0].id }] });
  expect(green.comments[0].body).toMatch(/no regression/i);
});
