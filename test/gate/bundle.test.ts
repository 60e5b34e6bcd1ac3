import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { invoke } from '../support/cli.js';
import { scratch } from '../support/repo.js';
import { startJudge } from '../support/servers.js';

const manifest = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const bundled = (...args) =>
  spawnSync(process.execPath, [manifest.bin['rubric-gate'], ...args], {
    env: { PATH: process.env.PATH },
    encoding: 'utf8',
  });

test('the bundled demo blocks both pull requests with no key, says who judged, and exits 0', () => {
  const { status, stdout } = bundled('demo');
  expect(stdout).toMatch(/refunds: 2 cases broke[\s\S]*recorded[\s\S]*model-labelled[\s\S]*tickets: 2 cases broke/);
  expect(status).toBe(0);
});

test("the bundle gives the package's version, and exits 2 for bad usage", () => {
  expect(bundled('--version').stdout.trim()).toBe(manifest.version);
  expect(bundled('check', '--nonsense').status).toBe(2);
});

test('demo --live asks the real judge, and has no verdict without one', async () => {
  const judge = await startJudge(() => 1);
  expect((await invoke(scratch(), ['demo', '--live', '--model', 'mine'], judge.env)).code).toBe(0);
  expect(new Set(judge.requests.map(({ model }) => model))).toEqual(new Set(['mine']));
  expect((await invoke(scratch(), ['demo', '--live'])).code).toBe(3);
});
