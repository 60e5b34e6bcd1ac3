import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { repo, write } from '../support/repo.js';
import { app } from '../support/suites.js';

const CHECK = ['check', '--base', 'main'];
const GATE = { uses: 'acme/rubric-gate@v0' };
const job = (settings) => ({ '.github/workflows/gate.yml': { jobs: { gate: { steps: [GATE], ...settings } } } });

test.each([['build.py'], ['notes/a.txt']])(
  '%s, from which ignored data is built, counts outside inputs',
  async (file) => {
    const side = {
      ...app("fs.readFileSync('index.db', 'utf8')", { inputs: ['app.mjs'] }),
      'build.py': "save(load('notes/'), 'index.db')",
      'notes/a.txt': 'good',
      '.gitignore': '*.db',
    };
    const gate = async (change) => (await cli(write(repo(side, change), { 'index.db': 'data' }), CHECK)).suite;
    expect((await gate({ [file]: `${side[file]} ` })).touched_by).toEqual([file]);
    expect((await gate({ 'other.py': '' })).kind).toBe('untouched');
  },
);

test('a script that the job runs before the gate counts outside inputs', async () => {
  const side = { ...app('true', { inputs: ['app.mjs'] }), ...job({ steps: [{ run: 'node ingest.mjs' }, GATE] }) };
  const { suite } = await cli(repo({ ...side, 'ingest.mjs': '' }, { 'ingest.mjs': ' ' }), CHECK);
  expect(suite.touched_by).toEqual(['ingest.mjs']);
});

test('a step cannot make the cases, which base would never have', async () => {
  const suite = { ...app('true')['app.eval.yml'], cases: '*.jsonl' };
  const folder = repo({ ...app('true'), 'app.eval.yml': suite, 'a.jsonl': '{"input":1,"expected":"good"}' });
  write(folder, { 'b.jsonl': '{"input":2,"expected":"better"}' });
  expect((await cli(folder, CHECK)).code).toBe(0);
  expect((await cli(folder, CHECK, { env: { GITHUB_ACTIONS: 'true' } })).code).toBe(3);
});

test.each([
  ['https://b.example/v1', [{ change: 'target' }]],
  ['https://a.example/v1/', []],
])('the job may send prompts to %s', async (url, waivers) => {
  const at = (url) => ({ '.github/workflows/gate.yml': `uses: acme/rubric-gate@v0\ntarget-base-url: ${url}` });
  const suite = app('true', { function: undefined, prompt: 'a.txt', model: 'm' });
  const folder = repo({ ...suite, 'a.txt': '{{input}}', ...at('https://a.example/v1') }, at(url));
  expect((await cli(folder, CHECK)).suite.waivers).toEqual(waivers);
});

test('an edited LFS file that the job has not fetched is no verdict', async () => {
  const pointer = (digit) => ({ 'a.db': `version https://git-lfs.github.com/spec/v1\noid sha256:${digit.repeat(64)}` });
  const { code, log } = await cli(repo({ ...app("fs.readFileSync('a.db')"), ...pointer('1') }, pointer('2')), CHECK);
  expect([code, log]).toEqual([3, expect.stringContaining('lfs: true')]);
});

test('a suite that moves out of what the job selects needs a waiver', async () => {
  const suite = { cases: [{ input: 'a', output: 'a' }], checks: ['no_pii'] };
  const moved = { 'evals/a.eval.yml': null, 'bot/a.eval.yml': suite };
  const folder = repo({ 'evals/a.eval.yml': suite }, moved);
  const { code, log } = await cli(folder, [...CHECK, 'evals']);
  expect([code, log]).toEqual([1, expect.stringContaining('moved to bot/a.eval.yml')]);
  expect((await cli(folder, CHECK)).code).toBe(0);
});

test.each([
  ['app.mjs', 'package.json', (one, other) => ({ dependencies: { '@acme/llm': `^${one}`, lint: other } })],
  [
    'app.mjs',
    'package-lock.json',
    (one, other) => ({
      packages: { 'node_modules/@acme/llm': { version: one }, 'node_modules/lint': { version: other } },
    }),
  ],
  ['app.py', 'requirements.txt', (one, other) => `acme-llm==${one}\nlint==${other}`],
  [
    'app.py',
    'uv.lock',
    (one, other) =>
      `[[package]]\nname = "acme-llm"\nversion = "${one}"\n[[package]]\nname = "lint"\nversion = "${other}"`,
  ],
])('an upgrade of what %s imports counts, though inputs leave out %s', async (program, file, manifest) => {
  const gate = async (change, inputs = [program]) => {
    const code = program === 'app.py' ? 'from acme_llm import ask' : "import '@acme/llm';";
    const base = { ...app('true', { function: program, inputs }), [program]: code, [file]: manifest('1.0', '1.0') };
    return (await cli(repo(base, { [file]: change }), CHECK)).suite;
  };
  expect((await gate(manifest('1.1', '1.0'))).notes[0]).toContain(`add \`"!${file}"\``);
  expect((await gate(manifest('1.0', '1.1'))).kind).toBe('untouched');
  expect((await gate(manifest('1.1', '1.0'), [program, `!${file}`])).kind).toBe('untouched');
});
