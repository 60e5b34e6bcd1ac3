// On runs-v1/project, `rubric-gate run` wrote runs-v1/store and `monitor` wrote committed-v1. Never edit or remake them.
import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { cli } from '../support/cli.js';
import { git, repo, scratch, write } from '../support/repo.js';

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

test("a history record's `committed` still orders it before base, where a shallow clone cannot", async () => {
  // The record's commit is of 1 January 2026, and the record itself was made a year later.
  const checkWithBaseOf = async (date) => {
    vi.stubEnv('GIT_COMMITTER_DATE', date);
    const edited = (lines) => ({ 'app.mjs': project['app.mjs'] + '\n'.repeat(lines) });
    const [origin, clone, store] = [repo({ ...project, ...edited(1) }), scratch(), scratch()];
    vi.unstubAllEnvs();
    git(clone, 'clone', '--depth=1', `file://${origin}`, '.');
    fs.cpSync(`${import.meta.dirname}/committed-v1`, store, { recursive: true });
    return (await cli(write(clone, edited(2)), ['check', '--base', 'HEAD'], { store, env: { CI: 'true' } })).code;
  };
  expect([await checkWithBaseOf('2026-06-01T00:00:00Z'), await checkWithBaseOf('2025-06-01T00:00:00Z')]).toEqual([
    0, 3,
  ]);
});
