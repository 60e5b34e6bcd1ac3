import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { repo, scratch } from '../support/repo.js';
import { startJudge } from '../support/servers.js';
import { startGitHub } from './github.js';
import { startResults } from './results.js';
import { checkout, DIST, harshOnRuined, judgedSuite, openPullRequest, stepEnv, stepResults } from './runner.js';

it('the bundle, away from node_modules, comments, uploads the page and keeps its judgements', async () => {
  const shipped = scratch();
  fs.cpSync(path.join(DIST, 'action'), shipped, { recursive: true });
  const origin = repo(judgedSuite(['good', 'good']), judgedSuite(['good', 'ruined']));
  const event = openPullRequest(origin);
  const [github, judge, results] = [await startGitHub(), await startJudge(harshOnRuined), await startResults()];
  const attempt = (GITHUB_RUN_ATTEMPT) => {
    const workspace = checkout(origin, event.sha);
    const env = stepEnv(event, { workspace, github, judge, env: { ...results.envFor(event), GITHUB_RUN_ATTEMPT } });
    return new Promise((resolve) => {
      execFile(process.execPath, [path.join(shipped, 'index.js')], { cwd: workspace, env }, (error, stdout, stderr) =>
        resolve({ code: error?.code, ...stepResults(env, stdout + stderr) }),
      );
    });
  };

  const first = await attempt('1');
  expect(first, first.log).toMatchObject({ code: 1, status: 'regression' });
  expect(github.comments[0].body).toContain('/acme/app/actions/runs/1#artifacts');
  expect(results.artifacts[0].content.toString()).toBe(fs.readFileSync(first.outputs.html, 'utf8'));

  expect(await attempt('2')).toMatchObject({ code: 1, report: { usage: { calls: 0 } } });
  expect(new Set(results.artifacts.map(({ name }) => name)).size).toBe(2);
  expect(github.comments).toHaveLength(1);
});
