import { expect, it } from 'vitest';
import { StickyComment } from '../../src/action/comment.js';
import { readInputs } from '../../src/action/inputs.js';
import { describeJob } from '../../src/action/job.js';
import { BOT, DENIED, startGitHub } from './github.js';

function post(github, markdown, { updateOnly = false, outsider, ...env } = {}) {
  const given = { GITHUB_REPOSITORY: 'acme/app', GITHUB_JOB: 'gate', GITHUB_RUN_ID: '10', ...github.env, ...env };
  const job = describeJob(given, readInputs(given).inputs);
  return new StickyComment(job, { number: 7, outsider }, 'token', {}).post(markdown, { updateOnly });
}

const shown = ({ comments }) => comments.map(({ body }) => body.split('\n')[0]);
const writes = ({ calls }) => calls.filter(({ method, path }) => method !== 'GET' && path.includes('comments'));

it('edits its comment on any page, and leaves copies of it by others alone', async () => {
  const first = await startGitHub();
  await post(first, 'red');
  const [own] = first.comments;
  const chatter = Array.from({ length: 230 }, (_, index) => ({ id: index + 100, body: 'LGTM', user: BOT }));
  const copies = ['someone', 'github-actions', 'other[bot]'].map((login, id) => ({
    ...own,
    id: id + 2,
    user: { login },
  }));
  const github = await startGitHub({ comments: [...copies, { id: 9, body: null, user: null }, ...chatter, own] });
  expect(await post(github, 'green')).toEqual({ url: own.html_url });
  expect(writes(github).map(({ path }) => path)).toEqual(['/repos/acme/app/issues/comments/1']);
  expect(own.body).toMatch(/^green/);
});

it.each([
  { GITHUB_JOB: 'other' },
  { GITHUB_WORKFLOW: 'other' },
  { INPUT_MATRIX: '{"service":"search"}' },
  { INPUT_SUITES: 'search' },
  { INPUT_TAGS: 'smoke' },
  { 'INPUT_COMMENT-KEY': '--> @everyone' },
])('keeps a comment of its own for %j', async (other) => {
  const github = await startGitHub();
  for (const round of [1, 2]) {
    await post(github, `one ${round}`);
    await post(github, `two ${round}`, other);
  }
  expect(shown(github)).toEqual(['one 2', 'two 2']);
});

it('shares a comment between workflows with one comment-key', async () => {
  const github = await startGitHub();
  for (const GITHUB_WORKFLOW of ['a', 'b'])
    await post(github, GITHUB_WORKFLOW, { GITHUB_WORKFLOW, 'INPUT_COMMENT-KEY': 'k' });
  expect(shown(github)).toEqual(['b']);
});

it("is not misled by its marker in the text of another job's comment", async () => {
  const first = await startGitHub();
  await post(first, 'red');
  const github = await startGitHub();
  await post(github, first.comments[0].body, { GITHUB_JOB: 'other' });
  await post(github, 'green');
  expect(shown(github)).toEqual(['red', 'green']);
});

it('lets no older run, or re-run of one, overwrite a newer', async () => {
  const github = await startGitHub();
  await post(github, 'newer', { GITHUB_RUN_ID: '10', GITHUB_RUN_ATTEMPT: '2' });
  expect(await post(github, 'older', { GITHUB_RUN_ID: '9', GITHUB_RUN_ATTEMPT: '5' })).toHaveProperty('skipped');
  expect(await post(github, 'first try', { GITHUB_RUN_ID: '10' })).toHaveProperty('skipped');
  expect(shown(github)).toEqual(['newer']);
  await post(github, 'newest', { GITHUB_RUN_ID: '11' });
  expect(shown(github)).toEqual(['newest']);
});

it('writes nothing for an unchanged body, and only updates when told to', async () => {
  const github = await startGitHub();
  await post(github, 'green', { updateOnly: true });
  await post(github, 'red');
  await post(github, 'red');
  await post(github, 'green', { updateOnly: true });
  expect(writes(github).map(({ method }) => method)).toEqual(['POST', 'PATCH']);
});

it("uses an Enterprise Server's addresses", async () => {
  const github = await startGitHub({ prefix: '/api/v3' });
  await post(github, 'red');
  await post(github, 'green');
  expect(shown(github)).toEqual(['green']);
  expect(github.calls.map(({ path }) => path)).toContain('/api/graphql');
});

it('asks /user who it is where there is no GraphQL', async () => {
  const intercept = ({ path }) =>
    ({ '/graphql': { status: 404, body: {} }, '/user': { body: { login: 'robot' } } })[path];
  const github = await startGitHub({ intercept });
  await post(github, 'red');
  github.comments[0].user = { login: 'robot' };
  await post(github, 'green');
  expect(shown(github)).toEqual(['green']);
});

const onWrite = (answer) => (call, proceed) =>
  call.method === 'POST' && call.path.includes('comments') ? answer(proceed) : undefined;

it.each([403, 429])('waits out throttling that comes as a %i', async (status) => {
  const answers = [{ status, headers: { 'retry-after': '0' }, body: { message: 'Slow down' } }];
  const github = await startGitHub({ intercept: onWrite(() => answers.pop()) });
  expect(await post(github, 'red')).toHaveProperty('url');
});

it('does not post twice when a 502 hides that the comment was made', async () => {
  const github = await startGitHub({ intercept: onWrite((proceed) => ({ ...proceed(), status: 502 })) });
  expect(await post(github, 'red')).toHaveProperty('url');
  expect(shown(github)).toEqual(['red']);
});

const spent = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.round(Date.now() / 1000) + 3000) };

it.each([
  [DENIED, undefined, 'pull-requests: write'],
  [DENIED, 'fork', "A fork's token"],
  [{ status: 401, body: {} }, undefined, 'github-token'],
  [{ ...DENIED, headers: spent }, undefined, 'rate limit'],
])('gives up at once on a refusal, with its remedy (%#)', async (refusal, outsider, remedy) => {
  const github = await startGitHub({ intercept: onWrite(() => refusal) });
  expect((await post(github, 'red', { outsider })).failed).toContain(remedy);
  expect(writes(github)).toHaveLength(1);
});
