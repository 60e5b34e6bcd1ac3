// Every key here is made up.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { withoutKeys } from '../../src/checks/masking.js';
import { cli } from '../support/cli.js';
import { repo, scratch, write } from '../support/repo.js';
import { startJudge } from '../support/servers.js';
import { judgedSuite } from '../support/suites.js';

const BODY = 'Zq81mVx04TTkd93LwpY7';
const TOKEN = `ghp_${BODY}${'a1'.repeat(8)}`;
const PEM = `-----BEGIN PRIVATE KEY-----\n${BODY}AAAA\nBBBB${BODY}\n-----END PRIVATE KEY-----\n`;
const CHECK = ['check', '--base', 'main'];
const live = (checks, more = {}) => ({
  target: { function: 'app.mjs' },
  cases: [{ id: 'a', input: 'q', ...more }],
  checks,
});
const saying = (text) => ({ 'app.mjs': `export default () => ${JSON.stringify(text)};` });
const textsIn = (folder) => fs.readdirSync(folder).map((name) => fs.readFileSync(path.join(folder, name), 'utf8'));

test.each([
  TOKEN,
  PEM,
  `https://${BODY}@pypi.example.com/simple`,
  JSON.stringify(`\n${TOKEN}`),
  `g\u200b${TOKEN.slice(1)}`,
])('a suite with no check for secrets publishes no %j, and grades the real text', async (key) => {
  const cases = (output) => [{ id: 'sk-learn-pipeline-question-01', input: 'q', expected: `Use ${key}`, output }];
  const suite = (output) => ({ 's.eval.yml': { cases: cases(output), checks: ['equals'] } });
  const other = `Use ${key.replace('Zq81', 'Zq82')}`;
  const result = await cli(repo(suite(`Use ${key}`), suite(other)), CHECK);
  expect([result.code, result.suite.cases[0].differs]).toEqual([1, ['output']]);
  expect(JSON.stringify(result)).not.toContain(BODY.slice(4));
  expect(JSON.stringify(result.report.accept)).toContain('sk-learn-pipeline-question-01');
});

test.each(['export', 'prompt', 'steps', 'label'])('%s quotes no key from the line of a problem', async (command) => {
  const result = await cli(repo({ 's.eval.yml': `cases: [{ input: q, output: ${TOKEN} }]\nchecks: [${TOKEN}]\n` }), [
    command,
  ]);
  expect([result.code, result.log]).toEqual([2, expect.stringContaining('s.eval.yml:2')]);
  expect(JSON.stringify(result)).not.toContain(BODY);
});

test('a password that the judge quotes without its label is masked', async () => {
  const judge = await startJudge(({ criteria }) => ({
    content: JSON.stringify(Object.fromEntries(criteria.map((id) => [id, { reason: `Says ${BODY}.`, score: 1 }]))),
  }));
  const cases = [{ id: 'a', input: 'q', output: `password: ${BODY}` }];
  const result = await cli(repo({ 's.eval.yml': { ...judgedSuite, cases } }), ['run'], { judge });
  expect(JSON.stringify(result.report)).toContain('Says [masked]');
  expect(JSON.stringify(result)).not.toContain(BODY);
});

test('a key in a crash is masked before the log is cut to its last lines', async () => {
  const key = PEM.replace('BBBB', `${BODY}\n`.repeat(40));
  const app = `export default () => { console.error(${JSON.stringify(key)}); process.exit(1); };`;
  const result = await cli(repo({ 's.eval.yml': live(['no_pii']), 'app.mjs': app }), ['run']);
  expect(JSON.stringify(result)).toContain('[masked]');
  expect(JSON.stringify(result)).not.toContain(BODY);
});

test.each([
  ['.env', `SEARCH_KEY=${BODY}`],
  ['.streamlit/secrets.toml', `model = "gpt4omini20240718"\n[services]\nsearch = "${BODY}"`],
  ['config.local.yml', `search:\n  model: gpt4omini20240718\n  api_key: ${BODY}`],
  ['local.settings.json', JSON.stringify({ Values: { Storage: `AccountName=shop;AccountKey=${BODY};` } })],
  ['shop-1a2b3c.json', JSON.stringify({ private_key: PEM.replace('AAAA', '') })],
  ['app.ini', `[one]\npassword = ${BODY}\n[two]\npassword = another-long-password`],
  ['secrets.toml', `broken [\napi_key = "${BODY}"`],
])('the key in a git-ignored %s reaches no report or store, and fails no_secrets', async (file, text) => {
  const checks = [{ type: 'contains', value: 'gpt4omini20240718' }, 'no_secrets'];
  const files = {
    's.eval.yml': live(checks),
    ...saying(`gpt4omini20240718 ${BODY}`),
    '.gitignore': file.split('/')[0],
  };
  const [folder, store] = [write(repo(files), { [file]: text }), scratch()];
  for (const _ of ['fresh', 'stored']) {
    const result = await cli(folder, ['run'], { store });
    expect(result.suite.cases[0].head.checks.map(({ status }) => status)).toEqual(['pass', 'fail']);
    expect(JSON.stringify([result, textsIn(store)])).not.toContain(BODY);
  }
});

test('git-ignored data is not taken for secrets', async () => {
  const files = { 's.eval.yml': live(['equals'], { expected: BODY }), ...saying(BODY), '.gitignore': 'data' };
  const folder = write(repo(files), { 'data/products.json': { key: BODY, token: BODY } });
  expect((await cli(folder, ['run'])).suite.cases[0].head.output).toBe(BODY);
});

async function throughShard(folder, beforeMerge = () => {}) {
  const { report } = await cli(folder, [...CHECK, '--shard', '1/1']);
  expect(JSON.stringify(report)).not.toContain(BODY);
  beforeMerge();
  return cli(folder, ['merge', path.join(write(scratch(), { 'shard.json': report }), 'shard.json')]);
}

test('a shard holds no key, and the merge still grades the real answer', async () => {
  const suite = live(['equals'], { expected: TOKEN });
  const folder = repo({ 's.eval.yml': suite, ...saying(TOKEN) }, saying(`${TOKEN}x`));
  expect((await throughShard(folder)).code).toBe(1);
});

test('a leak that only a shard saw is still reported by the merge', async () => {
  const flag = path.join(write(scratch(), { leaking: '' }), 'leaking');
  const app = `import fs from 'node:fs'; export default () => fs.existsSync(${JSON.stringify(flag)}) ? '${TOKEN}' : 'Hi';`;
  const folder = repo({ 's.eval.yml': live(['no_secrets']), ...saying('Hi') }, { 'app.mjs': app });
  expect((await throughShard(folder, () => fs.rmSync(flag))).log).toContain('a critical failure was seen');
});

test('an answer to be saved keeps its shape, and the keys that its case expects', () => {
  const answer = { output: { password: BODY, note: `Use ${TOKEN}`, count: 1 } };
  const mark = '[secret:masked]';
  expect(withoutKeys(answer)).toEqual({ output: { password: mark, note: `Use ${mark}`, count: 1 } });
  expect(withoutKeys({ output: TOKEN }, `Say ${TOKEN}`)).toEqual({ output: TOKEN });
});

test.each(['validate', 'prompt'])('%s quotes no key from an invalid suite', async (command) => {
  const result = await cli(repo({ 's.eval.yml': `cases: [{ input: Hi, output: Hello }]\nkee: ${TOKEN}\n` }), [command]);
  expect([result.code, JSON.stringify(result).includes(BODY)]).toEqual([2, false]);
});
