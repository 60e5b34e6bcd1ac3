// causes-v1/ holds what `blame` first added to a suite's report. Never regenerate it: programs read these fields.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { repo } from '../support/repo.js';

const app = `import fs from 'node:fs';
const rules = fs.readFileSync('rules.txt', 'utf8');
export default ({ input }) => (rules.includes(input) || fs.existsSync(input) ? 'bad' : 'ok');
`;

test('a report gives its causes and their note as it first did', async () => {
  const cases = ['line', 'file', 'thrice'].map((id) => ({ id, input: id, expected: 'ok' }));
  const suite = { target: { function: 'app.mjs' }, checks: ['equals'], cases };
  const base = { 'app.eval.yml': suite, 'app.mjs': app, 'rules.txt': 'a\nb\nc\nd\ne\nf\ng\n' };
  const folder = repo(base, { 'rules.txt': 'line\nb\nthrice\nd\nthrice\nf\nthrice\n', file: 'new\n' });
  const { causes, causes_note } = (await cli(folder, ['blame', '--base', 'main'])).suite;
  const pinned = JSON.parse(fs.readFileSync(`${import.meta.dirname}/causes-v1/suite.json`, 'utf8'));
  expect({ causes: causes.sort((a, b) => a.file.localeCompare(b.file)), causes_note }).toMatchObject(pinned);
});
