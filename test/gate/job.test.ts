import { describe, expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { repo, scratch, write } from '../support/repo.js';
import { app, changes } from '../support/suites.js';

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

describe("a provider's error in the application's own call", () => {
  /** Case 0 throws `message` the first `times` times that it is asked. */
  const throwing = (message, times, then = 'true') => {
    const log = `${write(scratch(), { log: '' })}/log`;
    const count = `(fs.appendFileSync('${log}', '.'), fs.statSync('${log}').size)`;
    return app(`(n > 0 || (${count} > ${times} ? ${then} : (() => { throw Error('${message}'); })()))`);
  };

  test.each([
    ['Error code: 503', 2, 0],
    ['Rate limit reached', 1, 0],
    ['Error code: 503', 1000, 3],
    ['KeyError: content_filter_results in rateLimiter', 1000, 1],
    ['at app.js:503:7', 1, 3],
  ])(
    '%s, %i times on head, exits %i',
    async (message, times, code) => {
      expect((await cli(repo(app('true'), throwing(message, times)), CHECK)).code).toBe(code);
    },
    60_000,
  );

  test('from a content filter, on most cases of both sides, leaves too little to compare', async () => {
    const side = (answer) => app(`(n > 0 ? (() => { throw Error('content_filter'); })() : ${answer})`);
    const { code, suite } = await cli(repo(side('true'), side('1')), CHECK);
    expect([code, suite.errors[0].title]).toEqual([3, 'a content filter refuses most cases']);
  });

  test('that is caught and apologised for is not stored', async () => {
    const head = app('true');
    head['app.mjs'] = head['app.mjs'].replace('=> (', "=> (process.env.DOWN && n === 0 ? 'Try again later.' : ");
    const [folder, store] = [repo(app('true'), head), scratch()];
    expect((await cli(folder, CHECK, { store, env: { DOWN: '1' } })).code).toBe(1);
    expect((await cli(folder, CHECK, { store })).code).toBe(0);
  });

  test('on base hides no break', async () => {
    const { suite } = await cli(repo(throwing('Overloaded', 1), app('n > 0')), CHECK);
    expect(changes(suite, 'regressed')).toEqual(['case-0']);
  });

  test.each([
    ['both sides', true, true, 0],
    ['base', true, false, 0],
    ['head', false, true, 3],
  ])('from a content filter, on %s', async (_, onBase, onHead, code) => {
    const side = (filtered) => throwing('400 content_filter', filtered ? 1000 : 0);
    expect((await cli(repo(side(onBase), side(onHead)), CHECK)).code).toBe(code);
  });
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
