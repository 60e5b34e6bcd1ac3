// runs-v1/store was written by `rubric-gate run` on runs-v1/project. Never edit or remake either.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { repo, scratch } from '../support/repo.js';

const PINNED = `${import.meta.dirname}/runs-v1`;
const project = Object.fromEntries(
  fs.readdirSync(`${PINNED}/project`).map((name) => [name, fs.readFileSync(`${PINNED}/project/${name}`, 'utf8')]),
);

function withPinnedStore(change, args, env) {
  const store = scratch();
  fs.cpSync(`${PINNED}/store`, store, { recursive: true });
  return cli(repo(project, change), args, { store, env });
}

test("a run's record still vouches for a crash, in a job that the gate cannot see into", async () => {
  const [change, args] = [{ 'app.mjs': `${project['app.mjs']}\n` }, ['check', '--base', 'main']];
  expect((await cli(repo(project, change), args, { env: { CI: 'true' } })).code).toBe(3);
  expect((await withPinnedStore(change, args, { CI: 'true' })).code).toBe(0);
});

test('the files that a run opened still count as inputs', async () => {
  const { code, suite } = await withPinnedStore({ answer: 'bad' }, ['check', '--base', 'main']);
  expect([code, suite.touched_by]).toEqual([1, ['answer']]);
});

test("a run's failures are still those that --failed takes", async () => {
  const { suite } = await withPinnedStore({}, ['run', '--failed']);
  expect(suite.cases.map(({ id }) => id)).toEqual(['crashes']);
});
