import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';

const manifest = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const bundled = (...args) =>
  spawnSync(process.execPath, [manifest.bin['rubric-gate'], ...args], {
    env: { PATH: process.env.PATH },
    encoding: 'utf8',
  });

test("the bundle gives the package's version, and exits 2 for bad usage", () => {
  expect(bundled('--version').stdout.trim()).toBe(manifest.version);
  expect(bundled('check', '--nonsense').status).toBe(2);
});
