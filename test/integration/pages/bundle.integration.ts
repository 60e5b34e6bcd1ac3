import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratch, write } from '../../support/repo.js';
import { open } from './browser.js';

test('a bundle writes both pages with no packages installed, and credits what is in them', async () => {
  const out = scratch();
  execFileSync(process.execPath, ['scripts/bundle.mjs', '--out', out, 'cli']);
  const cases = [{ id: 'a', input: 'Hi', output: 'Hello' }];
  const cwd = write(scratch(), { 'a.eval.yml': { cases, checks: [{ type: 'contains', value: 'Hello' }] } });
  const pageOf = async (...args) => {
    execFileSync(process.execPath, [path.join(out, 'cli/index.js'), ...args], { cwd });
    return (await open(fs.readFileSync(path.join(cwd, args.at(-1))))).page;
  };

  const report = await pageOf('run', '--cache-dir', scratch(), '--html', 'report.html');
  expect(await report.locator('h1').innerText()).toContain('passed');
  const builder = await pageOf('builder', '--out', 'builder.html');
  expect(await builder.getByLabel('Name').inputValue()).toBe('support-replies');

  const licences = fs.readFileSync(path.join(out, 'cli/licenses.txt'), 'utf8');
  for (const name of ['preact', 'diff', 'yaml', 'zod', 'commander', 'picomatch', 'openai', 'fast-string-width']) {
    expect(licences.split('\n').filter((line) => line === name)).toHaveLength(1);
  }
  expect(fs.readFileSync(path.join(out, 'cli/index.js'), 'utf8')).not.toContain('Add a criterion');
});
