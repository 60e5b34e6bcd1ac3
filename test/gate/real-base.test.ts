import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cli, invoke } from '../support/cli.js';
import { commit, git, repo, scratch, write } from '../support/repo.js';
import { serve } from '../support/servers.js';
import { app, judgedSuite, markedJudge, rows } from '../support/suites.js';

const CHECK = ['check', '--base', 'main'];

test('a real fix passes beside a build that base does not need', async () => {
  const folder = write(repo({ ...app('n > 0'), '.gitignore': 'dist' }, app('true')), { 'dist/site.js': '' });
  const { code, suite } = await cli(folder, CHECK);
  expect([code, suite.cases[0].change]).toEqual([0, 'fixed']);
});

test("base never writes into the user's build", async () => {
  const building = (side, condition) =>
    app(`(fs.mkdirSync('out', { recursive: true }), fs.writeFileSync('out/a.js', '${side}'), ${condition})`);
  const folder = write(repo({ ...building('base', 'n > 0'), '.gitignore': 'out' }, building('head', 'true')), {
    'out/a.js': '',
  });
  await cli(folder, CHECK);
  expect(fs.readFileSync(`${folder}/out/a.js`, 'utf8')).toBe('head');
});

test.each([
  [
    'pointed at a stub while the application is edited',
    { ...app('false', { function: 'stub.mjs' }), 'stub.mjs': "export default () => 'good';" },
    1,
  ],
  ['given inputs that leave out only the README', app('true', { inputs: ['app.mjs', 'prompts'] }), 0],
  [
    'left behind by its prompt',
    { ...app('true', { inputs: ['app.mjs'] }), 'prompts/a.txt': null, 'b.txt': 'Be kind.' },
    1,
  ],
])('a target that is %s exits as it should', async (_, head, code) => {
  const base = { ...app('true'), 'README.md': 'An application.', 'prompts/a.txt': 'Be kind.' };
  expect((await cli(repo(base, head), CHECK)).code).toBe(code);
});

test.each([
  ['imports', "(await import('./lib/answer.mjs')).default", 'lib/answer.mjs', (text) => `export default '${text}';`],
  ['reads', "fs.readFileSync('lib/answer.txt', 'utf8')", 'lib/answer.txt'],
  ['reads by a template', `((name) => fs.readFileSync(\`lib/\${name}.txt\`, 'utf8'))('answer')`, 'lib/answer.txt'],
  ['finds in a folder', "fs.readFileSync(path.join('lib', fs.readdirSync('lib')[0]), 'utf8')", 'lib/answer.txt'],
])('a file outside inputs that the program %s still counts', async (_, answer, file, holding = (text) => text) => {
  const base = (inputs) => ({
    ...app('true', { inputs }),
    'app.mjs': `import fs from 'node:fs';\nimport path from 'node:path';\nexport default async () => ${answer};`,
    [file]: holding('good'),
  });
  const gate = (inputs, change) => cli(repo(base(inputs), change), CHECK);
  const { code, suite } = await gate(['app.mjs'], { [file]: holding('bad') });
  expect([code, suite.touched_by]).toEqual([1, [file]]);
  expect((await gate(['app.mjs'], { 'other.txt': '' })).suite.kind).toBe('untouched');
  expect((await gate(['app.mjs', '!lib'], { [file]: holding('bad') })).suite.kind).toBe('untouched');
});

test('a log that the program writes is no input', async () => {
  const folder = repo(app("!fs.appendFileSync('calls.txt', '.')", { inputs: ['app.mjs'] }));
  await cli(folder, ['run']);
  expect((await cli(folder, CHECK)).suite.kind).toBe('untouched');
});

test('a drop shows beside a base that has improved since it was stored', async () => {
  const side = (score) => ({
    'app.eval.yml': { ...judgedSuite, cases: rows(20), target: { function: 'app.mjs' } },
    'app.mjs': `export default ({ input }) => input + ' ${score} [[' + (${score} + Number(process.env.PROVIDER)) + ']]';`,
  });
  const [folder, store, judge] = [repo(side(4)), scratch(), await markedJudge()];
  await cli(folder, ['run'], { store, judge, env: { PROVIDER: '0' } });
  const { code } = await cli(write(folder, side(3)), CHECK, { store, judge, env: { PROVIDER: '1' } });
  expect(code).toBe(1);
});

test.each([
  [{ base: 'LIVE', head: 'LIVE' }, {}, 1],
  [{ base: 'PRODUCTION', head: 'NEXT' }, { LIVE: '', PREVIEW: '' }, 0],
])('url_env that becomes %j', async (url_env, unset, code) => {
  const url = await serve(() => ({ body: { output: 'good' } }));
  const env = { LIVE: url, PRODUCTION: url, PREVIEW: `${url}/next`, NEXT: `${url}/next`, ...unset };
  const calling = (url_env) => app('true', { function: undefined, url_env });
  const folder = repo(calling({ base: 'LIVE', head: 'PREVIEW' }), calling(url_env));
  expect((await cli(folder, CHECK, { env })).code).toBe(code);
});

test.each([
  ['an alias', { 'src/app.ts': "import '@/rules';" }, 'lib/rules.ts'],
  [
    'a package of the workspace',
    { 'src/app.ts': "import '@shop/rules';", 'lib/package.json': { name: '@shop/rules' } },
    'lib/main.js',
  ],
  ['its settings', { 'src/app.ts': "read('app.json');", 'app.json': { prompt: 'lib/a.txt' } }, 'lib/a.txt'],
  ['a path from its own folder', { 'src/app.ts': `read(\`\${here}/../lib/\${name}.txt\`);` }, 'lib/a.txt'],
  ['the parts of a path', { 'src/app.ts': "read(join(here, '..', 'lib', 'a.txt'));" }, 'lib/a.txt'],
  [
    'a folder above it',
    { 'src/app.ts': "import './a/b.py';", 'src/a/b.py': "ROOT / 'lib' / name" },
    'src/lib/a.txt',
    { inputs: ['src/app.ts'] },
  ],
  ['a variable', { 'src/app.ts': '' }, 'lib/a.txt', { env: { PROMPT: 'lib/a.txt' } }],
  [
    'a script',
    { 'src/app.ts': "import '../lib/a.js';", 'package.json': { scripts: { eval: 'tsx src/app.ts' } } },
    'lib/a.js',
    { function: undefined, command: 'true npm run eval' },
  ],
  ['npm', { 'src/app.ts': '' }, 'package-lock.json', { setup: 'true npm ci' }],
  ['uv', { 'src/app.ts': '' }, 'uv.lock', { function: undefined, command: 'true uv run app' }],
])('a file that the program reaches by %s touches its suite', async (_, code, file, target) => {
  const base = { ...app('true', { function: 'src/app.ts', inputs: ['src'], ...target }), ...code, [file]: '' };
  const gate = async (change) => (await cli(repo(base, change), CHECK)).suite;
  expect((await gate({ [file]: 'a = 1' })).touched_by).toEqual([file]);
  expect((await gate({ 'docs/a.txt': ' ' })).kind).toBe('untouched');
});

test('a crash on base hides no leak on head, and only its own case needs a waiver', async () => {
  const side = (answer) => ({
    'app.eval.yml': { ...app('true')['app.eval.yml'], checks: ['equals', 'no_pii'] },
    'app.mjs': `export default ({ input }) => (input ? 'good' : ${answer});`,
  });
  const leak = await cli(repo(side('null.x'), side("'4111 1111 1111 1111'")), CHECK);
  expect([leak.code, leak.suite.cases[0].critical]).toEqual([1, true]);
  const { code, log } = await cli(repo(side('null.x'), side("'bad'")), CHECK);
  expect([code, log]).toEqual([3, expect.stringContaining('case: ID')]);
});

test('a submodule that the program reads counts, though inputs leave it out', async () => {
  const reading = app("fs.readFileSync('vendor/a.txt', 'utf8') === 'good'", { inputs: ['app.mjs'] });
  const folder = repo(reading);
  git(folder, '-c', 'protocol.file.allow=always', 'submodule', 'add', repo({ 'a.txt': 'good' }), 'vendor');
  git(folder, 'branch', '-f', 'main', commit(folder, {}));
  commit(`${folder}/vendor`, { 'a.txt': 'bad' });
  expect((await cli(folder, CHECK)).code).toBe(1);
});

test.each([
  ["fs.existsSync('vendor/a.txt') || true", 3],
  ['true', 0],
])('a moved submodule that is not checked out, for a program with %s', async (condition, code) => {
  const folder = repo(app(condition));
  fs.mkdirSync(`${folder}/vendor`);
  for (const digit of '12') {
    git(folder, 'branch', '-f', 'main');
    git(folder, 'update-index', '--add', '--cacheinfo', `160000,${digit.repeat(40)},vendor`);
    git(folder, 'commit', '-m', 'commit');
  }
  const { code: exit, log } = await cli(folder, CHECK);
  expect([exit, log.includes('submodules: true')]).toEqual([code, code === 3]);
});

describe('one deployment for both sides', () => {
  const gate = async (url_env, output, { env, change = 'src/a.js' } = {}) => {
    const url = await serve((_, { input }) => ({ body: { output: input ? 'good' : output } }));
    const side = { ...app('true', { function: undefined, url_env, inputs: ['src'] }), 'src/a.js': '' };
    return (await cli(repo(side, { [change]: ' ' }), CHECK, { env: { LIVE: url, PREVIEW: `${url}/`, ...env } })).code;
  };
  const two = { base: 'LIVE', head: 'PREVIEW' };

  test('is no comparison', async () => expect(await gate(two, 'good')).toBe(3));
  test('may tell the sides apart by a header', async () =>
    expect(await gate(two, 'good', { env: { PREVIEW_HEADERS: 'X-Branch: change' } })).toBe(0));
  test('does not matter to an untouched suite', async () =>
    expect(await gate(two, 'good', { change: 'README.md' })).toBe(0));
  test('that each run starts is enough only when head has nothing to hide', async () => {
    const one = { base: 'LIVE', head: 'LIVE' };
    expect([await gate(one, 'good'), await gate(one, 'bad')]).toEqual([0, 3]);
  });
});

test.each([
  ["'fine'", 1, 'regressed'],
  ["'4111 1111 1111 1111'", 0, 'added'],
])('an added case that leaks on head, where base says %s', async (onBase, code, change) => {
  const side = (answer, ...inputs) => ({
    'app.eval.yml': {
      cases: inputs.map((input) => ({ id: input, input })),
      checks: ['no_pii'],
      target: { function: 'app.mjs' },
    },
    'app.mjs': `export default ({ input }) => (input === 'old' ? 'fine' : ${answer});`,
  });
  const folder = repo(side(onBase, 'old'), side("'Use 4111 1111 1111 1111'", 'old', 'new'));
  const { code: exit, suite } = await cli(folder, CHECK);
  expect([exit, suite.cases[1].change, suite.direction]).toEqual([code, change, code ? 'worse' : 'level']);
  await invoke(folder, ['accept', '--base', 'main', '--reason', 'A test card.']);
  expect((await cli(folder, CHECK)).code).toBe(0);
});

test("a key in the application's own .env is masked, and is not added to its environment", async () => {
  const key = 'q7Zr4Tn8Wm2Xc6Vb1Lk9Jh3G';
  const leaking =
    "import fs from 'node:fs';\nexport default () => { throw Error(fs.readFileSync('.env') + Object.keys(process.env).join().includes('SHOP')); };";
  const folder = write(repo({ ...app('true'), 'app.mjs': leaking, '.gitignore': '.env' }), {
    '.env': `SHOP_API_KEY=${key}`,
  });
  const { log, markdown, report } = await cli(folder, ['run']);
  expect(log).toContain('[secret:.env:SHOP_API_KEY]false');
  expect(log + markdown + JSON.stringify(report)).not.toContain(key);
});

test.each([['listed.md'], ['read.md']])("no report replaces the target's %s", async (file) => {
  const folder = repo({
    ...app("fs.existsSync('read.md')", { inputs: ['listed.md'] }),
    'listed.md': 'a',
    'read.md': 'a',
  });
  expect((await invoke(folder, ['run', '--markdown', file])).code).toBe(2);
  expect(fs.readFileSync(`${folder}/${file}`, 'utf8')).toBe('a');
});
