import { expect, test } from 'vitest';
import { calibrate, check, run, validate } from '../../src/index.js';
import { git, repo, scratch } from '../support/repo.js';
import { files, markedJudge, rows } from '../support/suites.js';

const app = (word) => ({
  'app.eval.yml': {
    cases: [{ id: 'a', input: 'q', expected: 'good' }],
    checks: ['equals'],
    target: { function: 'app.mjs' },
  },
  'app.mjs': `export default () => '${word}';`,
});

test('calls run at once, each in its own repository, and leave nothing behind', async () => {
  const listeners = () => process.eventNames().map((name) => [name, process.listenerCount(name)]);
  const before = listeners();
  const folders = [repo(app('good'), app('bad')), repo(app('bad'), app('good'))];
  const reports = await Promise.all(folders.map((cwd) => check({ cwd })));
  expect(reports.map(({ status }) => status)).toEqual(['regression', 'pass']);
  for (const folder of folders) expect(git(folder, 'worktree', 'list').split('\n')).toHaveLength(1);
  expect(listeners()).toEqual(before);
});

test('every function takes its environment from the options, and resolves to a report even on failure', async () => {
  const options = { cwd: repo(files(rows(2))), env: (await markedJudge()).env, probeCases: 0 };
  const reports = await Promise.all([validate, run, check, calibrate].map((call) => call(options)));
  expect(reports.map(({ command, status }) => `${command} ${status}`)).toEqual([
    'validate pass',
    'run pass',
    'check pass',
    'calibrate pass',
  ]);
  expect(await check({ cwd: scratch() })).toMatchObject({ status: 'invalid', errors: [expect.any(String)] });
});
