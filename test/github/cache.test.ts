import { expect, it } from 'vitest';
import { commit, git, repo, scratch } from '../support/repo.js';
import { startJudge } from '../support/servers.js';
import { startGitHub } from './github.js';
import { startResults } from './results.js';
import { action, harshOnRuined, judgedSuite, openPullRequest } from './runner.js';

/** Each run gets a new machine, with another temporary folder. */
async function setUp(origin) {
  const [cache, github, judge] = [await startResults(), await startGitHub(), await startJudge(harshOnRuined)];
  const run = async (event, { env, ...options } = {}) => {
    const before = judge.requests.length;
    const service = { ...cache.envFor(event), INPUT_ARTIFACT: 'false', ...env };
    const result = await action(origin, event, { github, judge, env: service, ...options });
    return { ...result, calls: judge.requests.length - before };
  };
  return { cache, run };
}

const pushTo = (origin) => ({
  name: 'push',
  sha: git(origin, 'rev-parse', 'main'),
  ref: 'refs/heads/main',
  payload: {},
});

it('saves after a red run, so that its re-run is red for free and saves nothing', async () => {
  const origin = repo(judgedSuite(['a', 'b']), judgedSuite(['a', 'ruined']));
  const { cache, run } = await setUp(origin);
  const event = openPullRequest(origin);
  expect(await run(event)).toMatchObject({ status: 'regression', state: { unsaved: '' } });
  expect(await run(event, { env: { GITHUB_RUN_ATTEMPT: '2' } })).toMatchObject({ status: 'regression', calls: 0 });
  expect(cache.entries).toHaveLength(1);
});

it("reads the pull request's own last run and what main has stored since", async () => {
  const origin = repo(judgedSuite(['a', 'b', 'c', 'd']), judgedSuite(['reworded', 'b', 'c', 'd']));
  const { run } = await setUp(origin);
  expect(await run(pushTo(origin))).toMatchObject({ status: 'pass', calls: 4 });
  // The reworded output, and a fresh look at the stored judgement that it is compared with.
  expect(await run(openPullRequest(origin), { env: { GITHUB_RUN_ID: '2' } })).toMatchObject({ calls: 2 });
  git(origin, 'switch', 'main');
  commit(origin, judgedSuite(['a', 'b', 'c', 'moved on']));
  expect(await run(pushTo(origin), { env: { GITHUB_RUN_ID: '3' } })).toMatchObject({ calls: 1 });
  const keyless = { env: { GITHUB_RUN_ID: '4' }, inputs: { 'judge-api-key': '' } };
  expect(await run(openPullRequest(origin), keyless)).toMatchObject({ status: 'pass', calls: 0 });
});

it("keeps shards from losing each other's judgements", async () => {
  const outputs = (word) => Array.from({ length: 8 }, () => word);
  const origin = repo(judgedSuite(outputs('good')), judgedSuite(outputs('reworded')));
  const { cache, run } = await setUp(origin);
  const event = openPullRequest(origin);
  await run(event, { inputs: { shard: '1/2' } });
  // The two run at once, so neither sees the other's entry.
  cache.entries[0].ref = 'unfinished';
  await run(event, { inputs: { shard: '2/2' } });
  cache.entries[0].ref = event.ref;
  for (const shard of ['1/2', '2/2']) {
    expect(await run(event, { inputs: { shard }, env: { GITHUB_RUN_ID: '2' } })).toMatchObject({ code: 0, calls: 0 });
  }
});

it('does not wait for the cache when no suite is touched, or when it is turned off', async () => {
  const origin = repo(judgedSuite(['a']), { 'README.md': 'Hello' });
  const { cache, run } = await setUp(origin);
  expect(await run(openPullRequest(origin), { env: { INPUT_ARTIFACT: 'true' } })).toMatchObject({ status: 'pass' });
  expect(await run(pushTo(origin), { inputs: { cache: 'false' } })).toMatchObject({ calls: 1 });
  expect(cache.requests).toBe(0);
});

it('keeps the verdict when a save fails or an entry is corrupt', async () => {
  const origin = repo(judgedSuite(['a']), judgedSuite(['reworded']));
  const { cache, run } = await setUp(origin);
  const event = openPullRequest(origin);
  await run(event);
  cache.entries[0].content = Buffer.from('not an archive');
  cache.refuseSaves = true;
  expect(await run(event)).toMatchObject({ code: 0, status: 'pass', calls: 2 });
});

it('saves in the post step what a cancelled run had judged, and does nothing else there', async () => {
  const origin = repo(judgedSuite(['a']), judgedSuite(['reworded']));
  const { cache, run } = await setUp(origin);
  const event = openPullRequest(origin);
  const temp = scratch();
  await run(event, { temp, inputs: { cache: 'false' } });
  await run(event, { temp, env: { STATE_started: 'true' } });
  expect(cache.entries).toEqual([]);
  const post = await run(event, { temp, env: { STATE_started: 'true', STATE_unsaved: 'as restored' } });
  expect(post).toMatchObject({ code: 0, summary: '', calls: 0 });
  expect(await run(event)).toMatchObject({ status: 'pass', calls: 0 });
});

it("reads what the monitor's own workflow has stored since the last push", async () => {
  const origin = repo(judgedSuite(['a']), { 'README.md': 'Hello' });
  const { run } = await setUp(origin);
  await run(pushTo(origin));
  git(origin, 'switch', 'main');
  commit(origin, judgedSuite(['renewed']));
  await run(pushTo(origin), { env: { GITHUB_RUN_ID: '2', GITHUB_WORKFLOW: 'Monitor' } });
  git(origin, 'switch', '-');
  git(origin, 'rebase', 'main');
  commit(origin, judgedSuite(['renewed', 'added']));
  expect(await run(openPullRequest(origin), { env: { GITHUB_RUN_ID: '3' } })).toMatchObject({ calls: 1 });
});
