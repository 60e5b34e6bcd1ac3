import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { repo, scratch } from '../support/repo.js';
import { startJudge } from '../support/servers.js';
import { startGitHub } from './github.js';
import { startResults } from './results.js';
import { checkout, DIST, harshOnRuined, judgedSuite, openPullRequest, stepEnv, stepResults } from './runner.js';

const runStep = (folder, cwd, env) =>
  new Promise((resolve) => {
    execFile(process.execPath, [path.join(folder, 'index.js')], { cwd, env }, (error, stdout, stderr) =>
      resolve({ code: error?.code, ...stepResults(env, stdout + stderr) }),
    );
  });

it('the bundle, away from node_modules, comments, uploads the page and keeps its judgements', async () => {
  const shipped = scratch();
  fs.cpSync(path.join(DIST, 'action'), shipped, { recursive: true });
  const origin = repo(judgedSuite(['good', 'good']), judgedSuite(['good', 'ruined']));
  const event = openPullRequest(origin);
  const [github, judge, results] = [await startGitHub(), await startJudge(harshOnRuined), await startResults()];
  const attempt = (GITHUB_RUN_ATTEMPT) => {
    const workspace = checkout(origin, event.sha);
    const env = stepEnv(event, { workspace, github, judge, env: { ...results.envFor(event), GITHUB_RUN_ATTEMPT } });
    return runStep(shipped, workspace, env);
  };

  const first = await attempt('1');
  expect(first, first.log).toMatchObject({ code: 1, status: 'regression' });
  expect(github.comments[0].body).toContain('/acme/app/actions/runs/1#artifacts');
  expect(results.artifacts[0].content.toString()).toBe(fs.readFileSync(first.outputs.html, 'utf8'));

  expect(await attempt('2')).toMatchObject({ code: 1, report: { usage: { calls: 0 } } });
  expect(new Set(results.artifacts.map(({ name }) => name)).size).toBe(2);
  expect(github.comments).toHaveLength(1);
});

it('the bundle, away from node_modules, runs a TypeScript target and a JSON Schema check', async () => {
  const shipped = scratch();
  fs.cpSync(path.join(DIST, 'action'), path.join(shipped, 'dist/action'), { recursive: true });
  fs.cpSync('runners', path.join(shipped, 'runners'), { recursive: true });
  const app = (answer) => ({ 'app.ts': `export default (input: string): object => (${answer});` });
  const checks = [{ type: 'is_json', schema: { type: 'object', required: ['said'] } }];
  const suite = { target: { function: 'app.ts' }, cases: [{ id: 'a', input: 'Hi' }], checks };
  const origin = repo({ 'a.eval.yml': suite, ...app('{ said: input }') }, app('{ other: input }'));
  const event = openPullRequest(origin);
  const workspace = checkout(origin, event.sha);

  const result = await runStep(path.join(shipped, 'dist/action'), workspace, stepEnv(event, { workspace }));
  expect(result, result.log).toMatchObject({ code: 1, status: 'regression' });
});
