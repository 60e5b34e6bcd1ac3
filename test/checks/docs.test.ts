import fs from 'node:fs';
import { expect, test } from 'vitest';
import { DEFINITIONS } from '../../src/checks/check-schema.js';
import { cli } from '../support/cli.js';
import { repo, write } from '../support/repo.js';

const page = fs.readFileSync('docs/reference/checks.md', 'utf8');

test('the suites in the docs pass', async () => {
  const blocks = [...page.matchAll(/```\w+\n(?:#|\/\/) (\S+)\n(.*?)```/gs)];
  const { report } = await cli(repo(Object.fromEntries(blocks.map(([, file, text]) => [file, text]))), ['run']);
  expect(report.problems).toEqual([]);
  expect(report.suites.map(({ status }) => status)).toEqual(['pass', 'pass', 'pass']);
});

test('every check is documented with all its settings', () => {
  for (const { type, schema } of DEFINITIONS) {
    const { type: _, ...settings } = schema.shape;
    for (const word of [type, ...Object.keys(settings)]) expect(page, type).toMatch(new RegExp(`\`${word}[\`:]`));
  }
});

test('the tickets example passes, and blocks on a changed category', async () => {
  const read = (name) => [name, fs.readFileSync(`examples/tickets/${name}`, 'utf8')];
  const files = Object.fromEntries(fs.readdirSync('examples/tickets').map(read));
  const folder = repo(files);
  expect((await cli(folder, ['run'])).code).toBe(0);
  write(folder, { 'outputs.jsonl': files['outputs.jsonl'].replace('billing', 'shipping') });
  const { code, markdown } = await cli(folder, ['check', '--base', 'HEAD']);
  expect(code).toBe(1);
  expect(markdown).toContain('category: expected billing, got shipping');
});
