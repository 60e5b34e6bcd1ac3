import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { commit, git, repo } from '../support/repo.js';

const ROUTER = 'examples/router';
const rows = [
  ...fs.readFileSync(`${ROUTER}/README.md`, 'utf8').matchAll(/^\| `(\w+)` .* (\d+) \| (\d+) \| (Green|Red)/gm),
];

test('the router example has a pull request of each direction', () => {
  expect(rows.map(([, direction]) => direction)).toEqual(['better', 'level', 'trade', 'worse']);
});

test.each(rows.map((row) => row.slice(1)))('%s goes as its README says', async (direction, broke, fixed, colour) => {
  const folder = repo({});
  fs.cpSync(ROUTER, path.join(folder, ROUTER), { recursive: true });
  commit(folder, {});
  git(folder, 'apply', `${ROUTER}/pull-requests/${direction}.patch`);
  const { code, suite, log } = await cli(folder, ['check', ROUTER, '--base', 'HEAD']);
  const tally = (change) => String(suite.cases.filter((item) => item.change === change).length);
  const nowPass = suite.cases.filter(({ base, head }) => base.verdict === 'fail' && head.verdict === 'pass').length;
  expect([code, suite.direction, tally('regressed'), String(nowPass)], log).toEqual([
    Number(colour === 'Red'),
    direction,
    broke,
    fixed,
  ]);
});
