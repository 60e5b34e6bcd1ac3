import fs from 'node:fs';
import path from 'node:path';
import { expect, it, vi } from 'vitest';
import { invoke } from '../support/cli.js';
import { commit, git, repo, scratch } from '../support/repo.js';
import { app, files, markedJudge, rows } from '../support/suites.js';
import { DENIED, startGitHub } from './github.js';
import { startResults } from './results.js';
import { action, checkout, openPullRequest } from './runner.js';

const BRANCH = { 'history-branch': 'records' };

/** Each run gets a new machine. `world.harsher` lowers every score. */
async function setUp({ inputs = BRANCH, intercept, cache } = {}) {
  const world = { harsher: 0 };
  const origin = repo(files(rows(8)), files(rows(8, {}, 'second')));
  git(origin, 'switch', 'main');
  const [github, judge] = [await startGitHub({ intercept }), await markedJudge((score) => score - world.harsher)];
  let runs = 0;
  const start = (event, more = {}) => {
    const env = { ...cache?.envFor(event), GITHUB_RUN_ID: String(++runs), INPUT_ARTIFACT: 'false', ...more.env };
    return action(origin, event, { github, judge, ...more, inputs: { ...inputs, ...more.inputs }, env });
  };
  const on = (name, more, payload = {}) =>
    start({ name, sha: git(origin, 'rev-parse', 'main'), ref: 'refs/heads/main', payload }, more);
  const push = (changed) => {
    const before = git(origin, 'rev-parse', 'main');
    const sha = commit(origin, changed);
    return on('push', {}, { before }).then((result) => ({ ...result, sha }));
  };
  const records = () => git(origin, 'ls-tree', '-r', '--name-only', 'records').match(/(monitor|push)(?=\.json)/g);
  return { world, origin, github, start, on, push, records };
}

it('fails a schedule on drift, keeps one issue up to date, and closes it on recovery', async () => {
  const { world, github, on } = await setUp();
  expect(await on('schedule')).toMatchObject({ code: 0, report: { command: 'monitor' } });
  expect(github.issues).toEqual([]);
  world.harsher = 2;
  const red = await on('schedule');
  expect(red).toMatchObject({ code: 1, status: 'regression', outputs: { 'issue-url': github.issues[0].html_url } });
  world.harsher = 3;
  const redder = await on('schedule');
  expect(github.issues).toMatchObject([{ state: 'open', title: 'Rubric Gate: drift in app (judge)' }]);
  expect(github.issues[0].body).toContain(redder.summary.trim());

  expect((await on('schedule', { inputs: { 'judge-api-key': '', 'judge-base-url': '' } })).status).toBe('error');
  expect(github.issues[0].state).toBe('open');
  world.harsher = 0;
  expect((await on('schedule')).code).toBe(0);
  expect(github.issues).toMatchObject([{ state: 'closed', comments: [expect.stringContaining('recovered')] }]);
});

it('accepts a drift in a manual run, and needs no permission for issues', async () => {
  const { world, on } = await setUp({ intercept: ({ path }) => (path.includes('/issues') ? DENIED : undefined) });
  await on('schedule');
  world.harsher = 2;
  const red = await on('schedule');
  expect(red).toMatchObject({ code: 1, log: expect.stringContaining('"issues: write"') });
  expect(red.annotations.filter((line) => line.startsWith('::warning'))).toEqual([]);
  expect((await on('schedule', { inputs: { accept: 'true' } })).status).toBe('invalid');
  expect((await on('workflow_dispatch', { inputs: { accept: 'true' } })).code).toBe(0);
  expect((await on('schedule')).code).toBe(0);
});

it('records pushes and not pull requests, which get the trend', async () => {
  const { origin, start, on, push, records } = await setUp();
  await push({ 'README.md': 'Hello' });
  await on('schedule');
  const event = openPullRequest(origin);
  const workspace = checkout(origin, event.sha);
  const pull = await start(event, { workspace });
  expect(pull.report.suites[0].trend).toMatchObject([{ score: 1 }, { score: 1 }]);
  expect(records()).toEqual(['push', 'monitor']);
  expect(git(workspace, 'status', '--porcelain', '--ignored')).toBe('');
  expect((await invoke(origin, ['history', '--branch', 'records'])).stdout).toMatch(/push .*\n.* monitor /);
});

it('finds decay across pushes from a shallow checkout, and lists their commits', async () => {
  const { on, push } = await setUp();
  const suite = { gate: { min_drop: 0.1 } };
  await push(files(rows(8), suite));
  const merges = [];
  for (const lowered of [2, 4, 6]) merges.push(await push(files(rows(8, Array(lowered).fill(4)), suite)));
  expect(merges.map(({ code }) => code)).toEqual([0, 0, 0]);
  const { code, report } = await on('schedule');
  expect([code, report.suites[0].drift.source]).toEqual([1, 'target']);
  expect(report.suites[0].drift.commits.map(({ sha }) => sha)).toEqual(merges.map(({ sha }) => sha));
});

it.each([{ temperature: 0 }, { params: { temperature: 0 } }])(
  'does not hold its samples to pushes that were judged with %j',
  async (setting) => {
    const { world, on, push } = await setUp();
    await push(files(rows(8), { judge: { model: 'cold-judge', ...setting } }));
    world.harsher = 2;
    expect((await on('schedule')).code).toBe(0);
  },
);

it('takes a merged waiver for the new normal', async () => {
  const { on, push } = await setUp();
  await on('schedule');
  const accept = [{ case: ['case-0', 'case-1', 'case-2'], reason: 'These are now refused.' }];
  expect((await push(files(rows(8, [1, 1, 1]), { accept }))).code).toBe(0);
  expect((await on('schedule')).code).toBe(0);
});

it("loses neither run's record when another pushes first, and only warns when it may not push", async () => {
  const { origin, on, records } = await setUp();
  const hook = (script) =>
    fs.writeFileSync(path.join(origin, '.git/hooks/pre-receive'), `#!/bin/sh\n${script}`, { mode: 0o755 });
  await on('schedule');
  const [first, second] = [
    git(origin, 'rev-parse', 'records'),
    await on('schedule').then(() => git(origin, 'rev-parse', 'records')),
  ];
  git(origin, 'branch', '--force', 'records', first);
  hook(`rm "$0"; env -u GIT_QUARANTINE_PATH git update-ref refs/heads/records ${second}`);
  expect((await on('schedule')).annotations).toEqual([]);
  expect(records()).toHaveLength(3);

  hook('exit 1');
  expect(await on('schedule')).toMatchObject({ code: 0, annotations: [expect.stringContaining('contents: write')] });
});

it('gives no verdict when the branch cannot be read, and refuses the default branch', async () => {
  const { origin, on } = await setUp();
  const workspace = checkout(origin, 'main');
  git(workspace, 'remote', 'set-url', 'origin', scratch());
  expect((await on('schedule', { workspace })).status).toBe('error');
  expect((await on('schedule', { inputs: { 'history-branch': 'main' } })).status).toBe('invalid');
});

it('keeps records in the cache, and shares them between workflows', async () => {
  const { world, on, start, origin } = await setUp({ inputs: {}, cache: await startResults() });
  const nightly = { env: { GITHUB_WORKFLOW: 'nightly' } };
  await on('push');
  await on('schedule', nightly);
  await on('push');
  world.harsher = 2;
  expect((await on('schedule', nightly)).code).toBe(1);
  await on('push');
  expect((await start(openPullRequest(origin))).report.suites[0].trend).toHaveLength(5);
});

it('records a main that cannot start, so that its repair gets a verdict on another machine', async () => {
  const { origin, start, push } = await setUp();
  await push(app('true'));
  await push({ 'app.mjs': "import 'a-missing-package';" });
  const repair = async (condition) => {
    git(origin, 'switch', '-C', 'change', 'main');
    commit(origin, app(`${condition} /* Repaired. */`));
    git(origin, 'switch', 'main');
    return (await start(openPullRequest(origin))).status;
  };
  expect([await repair('true'), await repair('n > 0')]).toEqual(['pass', 'regression']);
  const { report } = await push(app('true /* Repaired. */'));
  expect(report.suites[0].trend.map(({ pass_rate }) => pass_rate)).toEqual([1, 1]);
});

it("believes an ancestor's record that was written after base was committed", async () => {
  const { origin, start, push } = await setUp();
  vi.stubEnv('GIT_COMMITTER_DATE', '2020-01-01T10:00:00Z');
  await push(app('n > 0'));
  vi.stubEnv('GIT_COMMITTER_DATE', '2020-01-01T10:01:00Z');
  commit(origin, app('n > 0 /* Unrecorded. */'));
  git(origin, 'switch', '-C', 'change', 'main');
  commit(origin, app('n > 0 /* Tidied. */'));
  expect((await start(openPullRequest(origin), { env: { CI: 'true' } })).status).toBe('pass');
});
