import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { gateSchema } from '../../src/model/gate-schema.js';
import { BLOCKING_RULES, NO_VERDICT_TITLES } from '../../src/model/red.js';
import { cli, invoke } from '../support/cli.js';
import { repo, scratch } from '../support/repo.js';
import { startJudge } from '../support/servers.js';

const read = (file) => fs.readFileSync(file, 'utf8');
const pages = [
  'README.md',
  'bench/README.md',
  ...fs.readdirSync('docs', { recursive: true }).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

test.each(['README.md', 'docs/reference/gate.md'])('the suite in %s passes with no problems', async (page) => {
  const [, name, text] = /```yaml\n# (\S+\.eval\.yml)\n(.*?)```/s.exec(read(page));
  const { report } = await cli(repo({ [name]: text }), ['run'], { judge: await startJudge(() => 5) });
  expect([report.status, report.problems]).toEqual(['pass', []]);
});

test('every setting of the gate, and every command, is documented', async () => {
  for (const key of Object.keys(gateSchema.shape)) expect(read('docs/reference/gate.md')).toContain(`| \`${key}\` |`);
  const help = (await invoke(scratch(), ['--help'])).stdout.split('Commands:')[1].split('  help ')[0];
  const commands = [...help.matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name);
  expect(commands).toContain('check');
  for (const name of commands) expect(read('docs/reference/commands.md')).toContain(`\`${name}\``);
});

test('the table of what turns a check red has a row for each rule and each cause of no verdict', () => {
  const table = read('docs/verdict.md').split('## What can turn a check red')[1].split('\n## ')[0].toLowerCase();
  for (const name of [...BLOCKING_RULES.map((rule) => `\`${rule}\``), ...NO_VERDICT_TITLES])
    expect(table).toContain(`| ${name} |`);
});

test.each(pages)('the links in %s lead to files and headings', (page) => {
  const prose = read(page)
    .replace(/```.*?```/gs, '')
    .replace(/`[^`\n]*`/g, '');
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? path.join(path.dirname(page), file) : page;
    if (!fs.existsSync(target)) return true;
    return anchor && ![...read(target).matchAll(/^#+ (.+)$/gm)].some(([, heading]) => slug(heading) === anchor);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
