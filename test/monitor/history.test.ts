import fs from 'node:fs';
import { expect, it } from 'vitest';
import { RecordFolder } from '../../src/base/record-folder.js';
import { history } from '../../src/index.js';
import { cli, invoke } from '../support/cli.js';
import { git, repo, scratch } from '../support/repo.js';
import { startJudge } from '../support/servers.js';
import { changes, markedJudge } from '../support/suites.js';
import { recordFiles } from './support.js';
import { writeNights } from './year.js';

const twenty = () => writeNights(scratch(), { nights: 20, cases: 30 });

it('prints the series with its marks, and skips a damaged record with a note', async () => {
  const store = twenty();
  fs.writeFileSync(recordFiles(store)[1], '{');
  const { code, stdout } = await invoke(scratch(), ['history', 'refunds', '--cache-dir', store, '--last', '15']);
  const on = (date) => stdout.split('\n').find((line) => line.includes(date));
  expect([code, on('2026-01-05')]).toEqual([0, undefined]);
  expect(stdout).toMatch(/the last 15 of 19 records.*Flakiest: case-.*Skipped 1 record/s);
  expect(on('2026-01-07')).toContain('new series');
  expect(on('2026-01-15')).toContain('the target drifted; target model app-spring → app-autumn');
  expect(on('2026-01-16')).toContain('accepted');
});

it('names what is missing', async () => {
  const folder = repo({});
  expect(await invoke(folder, ['history'])).toMatchObject({ code: 0, stdout: expect.stringContaining('no records') });
  expect(await invoke(folder, ['history', '--branch', 'none'])).toMatchObject({ code: 2 });
  const misspelt = await invoke(folder, ['history', 'refnuds', '--cache-dir', twenty()]);
  expect(misspelt).toMatchObject({ code: 2, stderr: expect.stringContaining('There are records of refunds') });
});

it.each([
  'https://x-access-token:secret@example.com/acme/app.git',
  'git@example.com:acme/app.git',
  'ssh://git@example.com:2222/acme/app',
])('links to commits on %s, with no credentials', async (remote) => {
  const cwd = repo({});
  git(cwd, 'remote', 'add', 'origin', remote);
  expect((await history({ cwd })).commit_url).toBe('https://example.com/acme/app/commit/');
});

it("keeps every night, but of old pushes only each day's last", () => {
  const store = writeNights(scratch(), { nights: 2, cases: 1 });
  const folder = RecordFolder.of(store, 'refunds.eval.yml');
  const [night] = folder.newestFirst();
  for (let push = 0; push < 230; push++) {
    folder.append({ ...night, trigger: 'push', name: `202602${10 + Math.floor(push / 20)}T${1000 + push}-push` });
  }
  expect([recordFiles(store, 'monitor.json').length, recordFiles(store, 'push.json').length]).toEqual([2, 201]);
});

it('still compares with records of the first format, and judges their answers again', async () => {
  const fixture = 'test/formats/history-v1';
  const folder = repo({ 'app.eval.yml': fs.readFileSync(`${fixture}/suite.yml`), 'prompt.txt': '{{input}}' });
  const night = async (judge, says) => {
    const store = scratch();
    fs.cpSync(`${fixture}/store`, store, { recursive: true });
    const target = await startJudge(() => ({ content: says }));
    return cli(folder, ['monitor'], { store, judge, env: { TARGET_BASE_URL: target.url } });
  };
  const [fair, harsh] = [await markedJudge(), await markedJudge(() => 1)];
  expect((await night(fair, 'Hello [[5]]')).suite).toMatchObject({ drift: { state: 'steady' }, notes: [] });
  expect((await night(harsh, 'Hello [[5]]')).suite.drift.source).toBe('judge');
  const { suite } = await night(fair, 'Go away [[1]]');
  expect([suite.drift.source, suite.cases[0].base.output]).toEqual(['target', 'Hello [[5]]']);
  expect(changes(suite, 'regressed')).toHaveLength(4);
});
