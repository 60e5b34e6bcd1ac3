import fs from 'node:fs';
import { expect, test } from 'vitest';
import { checkSchema } from '../../src/checks/check-schema.js';
import { cli } from '../support/cli.js';
import { repo, write } from '../support/repo.js';
import { serve, startJudge } from '../support/servers.js';

const page = (name) => fs.readFileSync(`docs/${name}.md`, 'utf8');

test.each([
  ['checks', 2],
  ['targets', 3],
])('the suites in docs/%s.md pass', async (name, suites) => {
  const blocks = [...page(name).matchAll(/```\w+\n(?:#|\/\/) (\S+)\n(.*?)```/gs)];
  const folder = repo({
    ...Object.fromEntries(blocks.map(([, file, text]) => [file, text])),
    'plans/basic.md': '30 days.',
  });
  const model = await startJudge(() => ({ content: 'No, sorry.' }));
  const env = { TARGET_BASE_URL: model.url, PREVIEW_URL: await serve(() => ({ body: { output: 'Hi' } })) };
  const { report } = await cli(folder, ['run'], { env });
  expect(report.problems).toEqual([]);
  expect(report.suites.map(({ status }) => status)).toEqual(Array(suites).fill('pass'));
});

test('every check is documented with all its settings', () => {
  const rows = page('checks').split('\n');
  for (const { shape } of checkSchema.out.options) {
    const { type, id, not, critical, ...settings } = shape;
    const row = rows.find((line) => line.split('|')[1]?.includes(`\`${type.value}\``));
    for (const key of Object.keys(settings)) expect(row, type.value).toContain(`\`${key}\``);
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
