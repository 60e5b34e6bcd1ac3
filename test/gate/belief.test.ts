// One table for the rule that says when base can be believed. Every situation is tried with and without main's record.
import fs from 'node:fs';
import os from 'node:os';
import { describe, expect, test } from 'vitest';
import { caseKey } from '../../src/base/identity.js';
import { check } from '../../src/index.js';
import { accessTimesIn } from '../../src/repo/access-times.js';
import { cli, invoke } from '../support/cli.js';
import { commit, git, repo, scratch, write } from '../support/repo.js';
import { app, judgedSuite, markedJudge, rows } from '../support/suites.js';

const CHECK = ['check', '--base', 'main'];
const [GREEN, WORSE, UNRECORDED, CONTRADICTED] = [
  'pass',
  'regression',
  'the base branch has no record',
  'base no longer does what was recorded',
];
const outcome = ({ suite }) => (suite.status === 'error' ? suite.errors[0].title : suite.status);

const expression = (text) => `$\u{7b}{ ${text} }}`;
const FILE = '.github/workflows/gate.yml';
const job = (before = [], settings = {}) => {
  const steps = before.map((step) => (typeof step === 'string' ? { run: step } : step));
  return { [FILE]: { jobs: { gate: { ...settings, steps: [...steps, { uses: 'acme/rubric-gate@v0' }] } } } };
};
const IN_CI = { CI: 'true', GITHUB_JOB: 'gate', GITHUB_WORKFLOW_REF: `acme/app/${FILE}@refs/heads/main` };
const PLAIN = [
  { uses: 'actions/checkout@v7' },
  { uses: 'actions/setup-node@v6' },
  'corepack enable && npm ci --no-audit',
];

/** Case 0 fails on main. Case 1 passes where `condition` holds. */
const needs = (condition, target) => app(`n === 2 || (n === 1 && (${condition}))`, target);
const TIDIED = { 'notes.txt': 'Tidied.' };
const reads = (file, target) => needs(`fs.readFileSync(${JSON.stringify(file)}, 'utf8') === 'good'`, target);
const loads = (name) => {
  const side = needs('value === "good"');
  return { ...side, 'app.mjs': `import value from '${name}';\n${side['app.mjs']}`, '.gitignore': 'node_modules' };
};
const library = (at, value, manifest) => ({
  [`${at}/index.js`]: `module.exports = '${value}';`,
  [`${at}/package.json`]: manifest,
});
const keepsAccessTimes = Object.values(accessTimesIn(os.tmpdir())).every(Boolean);
const shared = (files = {}) => write(scratch(), files);

/** Head's job gives both sides something that breaks case 1. */
const spoiltJob = (workflow, change = TIDIED) => ({
  base: { ...needs('!process.env.SPOILT'), ...workflow },
  change,
  onMain: { env: IN_CI },
  onHead: { env: { ...IN_CI, SPOILT: '1' } },
  expected: [UNRECORDED, CONTRADICTED],
});
const harmlessJob = (workflow, change, expected) => ({
  ...spoiltJob(workflow, change),
  onHead: { env: IN_CI },
  expected,
});
const ignored = (base, file, expected) => ({
  base: { ...base, '.gitignore': file.split('/')[0] },
  onMain: { files: { [file]: 'good' } },
  onHead: { files: { [file]: 'bad' } },
  expected,
});
const variable = (name, file, expected = [WORSE, WORSE]) => ({
  base: { ...needs(`process.env.${name} === 'big'`, { inputs: ['app.mjs'] }), ...file('big') },
  change: file('small'),
  onMain: { env: { [name]: 'big' } },
  onHead: { env: { [name]: 'small' } },
  expected,
});

/** `expected` is the outcome with nothing stored, and then with main's run stored. */
const SITUATIONS = {
  'a step starts a service': () => spoiltJob(job(['go run . &'])),
  'a step runs a script': () => spoiltJob(job(['bash up.sh'])),
  'a step follows an install on its line': () => spoiltJob(job(['npm ci; make up'])),
  'a step installs for the whole machine': () => spoiltJob(job(['npm install -g .'])),
  'a step uses an unknown action': () => spoiltJob(job([{ uses: './.github/actions/up' }])),
  "the gate's own step starts a service": () =>
    spoiltJob({ [FILE]: { jobs: { gate: { steps: [{ run: 'node server.js & npx rubric-gate check' }] } } } }),
  'the job has a service container': () => spoiltJob(job([], { services: { db: { image: 'qdrant' } } })),
  'another job deploys head': () => spoiltJob(job([], { needs: 'deploy' })),
  'the job is in no workflow that the gate can read': () => spoiltJob({}),
  'the change edits a step': () => spoiltJob(job(['pip install dep==1']), job(['pip install dep==2'])),
  'the job only checks out and installs': () => harmlessJob(job(PLAIN), TIDIED, [GREEN, GREEN]),
  'the change adds the workflow': () => harmlessJob({}, job(PLAIN), [GREEN, GREEN]),
  'the change adds "df -h"': () => harmlessJob(job(PLAIN), job([...PLAIN, 'df -h']), [UNRECORDED, GREEN]),
  'an unused secret is empty': () => ({
    ...harmlessJob(job([], { env: { OPENAI_API_KEY: expression('secrets.KEY') } }), TIDIED, [GREEN, GREEN]),
    onHead: { env: { ...IN_CI, OPENAI_API_KEY: '' } },
  }),
  'nothing falls short, whatever the job does': () => ({
    ...harmlessJob({}, TIDIED, [GREEN, GREEN]),
    base: { ...app('true'), ...job(['go run . &']) },
  }),

  'a variable with KEY in its name is edited': () => variable('KEYWORDS', (KEYWORDS) => job([], { env: { KEYWORDS } })),
  'a script sets an edited variable': () => variable('SIZE', (size) => job([`echo SIZE=${size} >> $GITHUB_ENV`])),
  'mise sets an edited variable': () => variable('SIZE', (size) => ({ 'mise.toml': `[env]\nSIZE = "${size}"` })),
  'direnv sets an edited variable': () => variable('SIZE', (size) => ({ '.envrc': `export SIZE=${size}` })),
  'a variable comes from another setting': () =>
    variable('SIZE', (size) => job([], { env: { SIZE: expression(`vars.${size}`) } }), [UNRECORDED, CONTRADICTED]),
  'a secret is renamed': () => {
    const side = (name) => ({
      ...app(`process.env.${name}.length`),
      ...job([], { env: { [name]: expression('secrets.A') } }),
    });
    const [onMain, onHead] = ['OLD', 'NEW'].map((name) => ({ env: { [name]: 'q7Zr4Tn8Wm2X' } }));
    return { base: side('OLD'), change: side('NEW'), onMain, onHead, expected: [GREEN, GREEN] };
  },

  'ignored data is built from head': () => ignored(reads('index.db'), 'index.db', [UNRECORDED, CONTRADICTED]),
  'an ignored build is made from head': () => ignored(reads('dist/a.js'), 'dist/a.js', [UNRECORDED, CONTRADICTED]),
  'a cache is filled by head': () => ignored(reads('.cache/a'), '.cache/a', [UNRECORDED, CONTRADICTED]),
  'ignored data is read after a setup': () =>
    ignored(reads('index.db', { setup: 'true' }), 'index.db', [UNRECORDED, CONTRADICTED]),
  'a child that cannot be observed reads ignored data': () => {
    const side = needs("execSync('cat index.db').toString() === 'good'");
    const reader = { ...side, 'app.mjs': `import { execSync } from 'node:child_process';\n${side['app.mjs']}` };
    return ignored(reader, 'index.db', [UNRECORDED, CONTRADICTED]);
  },
  'a shell reads ignored data for a program that can be observed': () => {
    const { 'app.eval.yml': suite } = needs('true');
    const target = { command: 'node app.mjs $(cat dist/a.js)' };
    const code = `import fs from 'node:fs';
      for (const { id, input: n } of fs.readFileSync(0, 'utf8').trim().split('\\n').map((line) => JSON.parse(line)))
        console.log(JSON.stringify({ id, output: n === 2 || (n === 1 && process.argv[2] === 'good') ? 'good' : 'bad' }));`;
    const base = { 'app.eval.yml': { ...suite, target }, 'app.mjs': code };
    return ignored(base, 'dist/a.js', [keepsAccessTimes ? UNRECORDED : GREEN, CONTRADICTED]);
  },
  ...Object.fromEntries(
    ['dist/a.js', 'dist/a.tar.gz'].map((file) => [
      `a child that cannot be observed never opens ${file}`,
      () => {
        const side = needs("execSync('echo').length");
        const parent = { ...side, 'app.mjs': `import { execSync } from 'node:child_process';\n${side['app.mjs']}` };
        return ignored(parent, file, [keepsAccessTimes ? GREEN : UNRECORDED, GREEN]);
      },
    ]),
  ),
  'an ignored build is never opened': () => ignored(needs('true'), 'dist/a.js', [GREEN, GREEN]),
  'the application reads its .env': () => ignored(needs("fs.readFileSync('.env').length"), '.env', [GREEN, GREEN]),
  'the .env is a copy of an edited file': () => ({
    ...ignored({ ...reads('.env'), '.env.example': 'good' }, '.env', [WORSE, WORSE]),
    change: { '.env.example': 'bad' },
  }),
  'base lacks a file that lies beside the repository': () => {
    const has = "fs.existsSync('../sibling.db')";
    const onHead = { files: { '../sibling.db': '' } };
    return { base: needs(has), change: needs('false'), onMain: onHead, onHead, expected: [UNRECORDED, CONTRADICTED] };
  },

  'a package is upgraded with no setup': () => ({
    base: { ...loads('lib'), 'package.json': { dependencies: { lib: '1' } } },
    change: { 'package.json': { dependencies: { lib: '2' } } },
    onMain: { files: library('node_modules/lib', 'good', { name: 'lib', version: '1.0.0' }) },
    onHead: { files: library('node_modules/lib', 'bad', { name: 'lib', version: '2.0.0' }) },
    expected: [UNRECORDED, CONTRADICTED],
    says: 'lib 1.0.0 → 2.0.0. This change edits package.json',
  }),
  'an unpinned package has moved': () => ({
    ...SITUATIONS['a package is upgraded with no setup'](),
    change: TIDIED,
    expected: [GREEN, CONTRADICTED],
    says: 'lib 1.0.0 → 2.0.0. This change edits no manifest or lock file, so it is not the cause',
  }),
  'a linter is upgraded with no setup': () => {
    const { base, onMain } = SITUATIONS['a package is upgraded with no setup']();
    const change = { 'package.json': { dependencies: { lib: '1' }, devDependencies: { lint: '2' } } };
    return { base, change, onMain, onHead: onMain, expected: [UNRECORDED, GREEN] };
  },
  "a workspace's package is installed as a copy": () => {
    const [own, installed] = ['packages/lib', 'node_modules/lib'].map(
      (at) => (value) => library(at, value, { name: 'lib', version: '1' }),
    );
    return {
      base: { ...loads('lib'), ...own('good'), 'package.json': { dependencies: { lib: 'workspace:*' } } },
      change: own('bad'),
      onMain: { files: installed('good') },
      onHead: { files: installed('bad') },
      expected: [WORSE, WORSE],
    };
  },
  'a tool generates a package from head': () => {
    const [onMain, onHead] = ['good', 'bad'].map((value) => ({ files: library('node_modules/made', value, {}) }));
    return { base: loads('made'), onMain, onHead, expected: [UNRECORDED, CONTRADICTED] };
  },

  ...Object.fromEntries(
    ['homedir()', 'tmpdir()'].map((folder) => [
      `the application keeps its defaults in ${folder}`,
      () => {
        const side = (value) => {
          const { 'app.mjs': code, ...rest } = needs("fs.readFileSync(file, 'utf8') === 'good'", { concurrency: 1 });
          const first = `import os from 'node:os'; const file = os.${folder} + '/.config/app';
            fs.mkdirSync(os.${folder} + '/.config', { recursive: true }); fs.existsSync(file) || fs.writeFileSync(file, '${value}');`;
          return { ...rest, 'app.mjs': `${first}\n${code}` };
        };
        const machine = { env: { HOME: shared({ '.config/git/ignore': '' }) } };
        return { base: side('good'), change: side('bad'), onMain: machine, onHead: machine, expected: [WORSE, WORSE] };
      },
    ]),
  ),
  'both setups fill one database': () => {
    const database = `${shared()}/db`;
    const base = { ...reads(database, { setup: `cp notes.txt ${database}` }), 'notes.txt': 'good' };
    return { base, expected: [CONTRADICTED, CONTRADICTED] };
  },
  'both setups fill one database, and the change is harmless': () => ({
    ...SITUATIONS['both setups fill one database'](),
    change: { 'other.txt': '' },
    expected: [GREEN, GREEN],
  }),

  'one case crashes on both sides': () => ({ base: app('n > 0 || missing()'), expected: [GREEN, GREEN] }),
  'one case crashes on both sides, after a step': () => ({
    ...harmlessJob({}, TIDIED, [UNRECORDED, GREEN]),
    base: { ...app('n > 0 || missing()'), ...job(['make up']) },
  }),
  "head's job makes one case crash on both sides": () => ({
    ...spoiltJob({}),
    base: { ...app('n > 0 || !process.env.SPOILT || missing()'), ...job(['make up']) },
  }),
  'most cases crash on both sides': () => ({
    base: app('n > 1 || missing()'),
    expected: ['the target crashed', 'the target crashed'],
    says: 'More than half of the cases crash on both sides',
    // Head's own crash is listed first.
    inError: 1,
  }),
  'base crashes on a case that head fails': () => ({
    base: app('n > 0 || missing()'),
    change: app('n > 0'),
    expected: ['the target crashed', 'the target crashed'],
    says: 'Base crashed where head gives a failing answer',
  }),
};

describe.each([
  ['nothing stored', 0],
  ["main's run stored", 1],
])('with %s', (_, isRecorded) => {
  test.each(Object.keys(SITUATIONS))('%s', async (name) => {
    const { base, change = TIDIED, onMain = {}, onHead = {}, expected, says, inError = 0 } = SITUATIONS[name]();
    // A folder further down, so that "beside the repository" is this test's own.
    const [folder, store] = [`${scratch()}/app`, scratch()];
    fs.renameSync(repo(base), folder);
    if (isRecorded) await cli(write(folder, onMain.files ?? {}), ['run'], { store, env: onMain.env });
    commit(folder, change);
    const result = await cli(write(folder, onHead.files ?? {}), CHECK, { store, env: onHead.env });
    expect(outcome(result)).toBe(expected[isRecorded]);
    if (says && isRecorded) expect(result.suite.errors[inError].message).toContain(says);
  });
});

/** Main is run after each merge but the last, whose change is checked. */
async function afterMerges(base, changes, { env, unrecorded = [] } = {}) {
  const [folder, store] = [repo(base), scratch()];
  for (const change of changes) {
    git(folder, 'branch', '-f', 'main');
    if (!unrecorded.includes(changes.indexOf(change))) await cli(folder, ['run'], { store });
    commit(folder, change);
  }
  return { folder, store, ...(await cli(folder, CHECK, { store, env })) };
}

describe("an ancestor's record", () => {
  const base = { ...needs('!process.env.SPOILT'), ...job(['make up']) };
  const gate = (env) => afterMerges(base, [{ a: '' }, TIDIED], { env: { ...IN_CI, ...env }, unrecorded: [1] });

  test('vouches for a shortfall that it shows too', async () => expect(outcome(await gate())).toBe(GREEN));
  test('vouches for no other', async () => expect(outcome(await gate({ SPOILT: '1' }))).toBe(UNRECORDED));
  test('never stands in for base', async () =>
    expect(outcome(await afterMerges(needs('false'), [needs('true'), needs('false')], { unrecorded: [1] }))).toBe(
      WORSE,
    ));

  test('is not a run of uncommitted edits', async () => {
    const [folder, store, env] = [write(repo(base), TIDIED), scratch(), { ...IN_CI, SPOILT: '1' }];
    git(folder, 'branch', '-f', 'main');
    await cli(folder, ['run'], { store, env });
    expect(outcome(await cli(folder, CHECK, { store, env }))).toBe(UNRECORDED);
  });
});

describe('a main that cannot start', () => {
  const broken = { 'app.mjs': "import 'a-missing-package';" };

  test.each([
    ['true', GREEN],
    ['n > 0', WORSE],
  ])('is repaired to %s, and compared with the last commit that could', async (condition, expected) => {
    const result = await afterMerges(app('true'), [broken, app(`${condition} /* Repaired. */`)]);
    expect([outcome(result), result.suite.notes[0]]).toEqual([
      expected,
      expect.stringContaining('latest commit that could'),
    ]);
  });

  test('with no record, gives no verdict, and accept writes the waiver that it advises', async () => {
    const folder = repo({ ...app('true'), ...broken }, app('true'));
    expect(outcome(await cli(folder, CHECK))).toBe('base cannot run');
    expect((await invoke(folder, ['accept', '--base', 'main', '--reason', 'Main could not start.'])).code).toBe(0);
  });
});

describe('base is not paid for', () => {
  const counting = (log, condition) =>
    app(`(fs.appendFileSync('${log}', process.env.RUBRIC_GATE_SIDE[0]), ${condition})`);
  const baseRuns = (log) => fs.readFileSync(log, 'utf8').replaceAll('h', '').length;

  test('when head gives the very answers of its record', async () => {
    const log = `${scratch()}/log`;
    expect([outcome(await afterMerges(counting(log, 'n > 0'), [TIDIED])), baseRuns(log)]).toEqual([GREEN, 0]);
  });

  test('beyond one case, when head cannot load', async () => {
    const log = `${scratch()}/log`;
    const result = await cli(repo(counting(log, 'true'), { 'app.mjs': 'not JavaScript' }), CHECK);
    expect([outcome(result), baseRuns(log)]).toEqual([WORSE, 1]);
  });
});

test('a file that the program opens counts among its inputs, also between two pushes to one pull request', async () => {
  const reader = needs("fs.readFileSync(atob('bGltaXQ='), 'utf8') === 'good'", { inputs: ['app.mjs'] });
  const { suite } = await afterMerges({ ...reader, limit: 'good' }, [{ limit: 'bad' }]);
  expect([suite.status, suite.touched_by]).toEqual([WORSE, ['limit']]);
  expect(suite.notes[0]).toMatch(/because the program opened it\. .* add `"!limit"` to `inputs`/);

  const [folder, store] = [repo({ ...reader, limit: 'good' }, { 'app.mjs': `${reader['app.mjs']} ` }), scratch()];
  expect(outcome(await cli(folder, CHECK, { store }))).toBe(GREEN);
  expect(outcome(await cli(write(folder, { limit: 'bad' }), CHECK, { store }))).toBe(WORSE);
});

test.each(['libs/shared', 'libs/shared/src'])("a Python workspace's package in %s is an input", async (root) => {
  const side = (value) => ({ [`${root}/shared/__init__.py`]: `VALUE = '${value}'` });
  const base = {
    'app/app.eval.yml': { ...app('true')['app.eval.yml'], target: { function: 'app.py', inputs: ['.'] } },
    'app/app.py': 'from shared import VALUE\ndef answer(case): return VALUE',
    'libs/shared/pyproject.toml': '[project]\nname = "shared"',
  };
  const { suite } = await cli(repo({ ...base, ...side('good') }, side('bad')), CHECK);
  expect(suite.touched_by).toEqual([`${root}/shared/__init__.py`]);
});

test.each([
  ['package.json', (version) => ({ name: 'app', version })],
  ['package-lock.json', (version) => ({ version, packages: { '': { version }, 'node_modules/a': { version: '1' } } })],
  ['pyproject.toml', (version) => `[project]\nversion = "${version}"`],
  ['uv.lock', (version) => `[[package]]\nname = "a"\nversion = "${version}"\nsource = { editable = "." }`],
])("the package's own version in %s is no change", async (file, manifest) => {
  const { suite } = await cli(repo({ ...app('true'), [file]: manifest('1') }, { [file]: manifest('2') }), CHECK);
  expect(suite.kind).toBe('untouched');
});

test("outputs are not stored as one branch's when the checkout is switched to another during the run", async () => {
  const switching = "(process.env.SWITCH && (await import('node:child_process')).execSync('git switch -q main'))";
  const { 'app.mjs': code, ...rest } = reads('limit');
  const base = { ...rest, 'app.mjs': `${switching};\n${code}`, limit: 'good' };
  const [folder, store] = [repo(base, { limit: 'bad' }), scratch()];
  expect((await cli(folder, ['run'], { store, env: { SWITCH: '1' } })).log).toContain('changed while the target was');
  git(folder, 'switch', 'change');
  expect(outcome(await cli(folder, CHECK, { store }))).toBe(WORSE);
});

test('no push becomes the record while an outage lasts, and the first one after it does', async () => {
  const [folder, cacheDir] = [repo(app('!process.env.DOWN || n > 0')), scratch()];
  await cli(folder, ['run'], { store: cacheDir });
  const outcomes = [];
  for (const [push, DOWN] of ['1', '1', '1', '', ''].entries()) {
    const baseCommit = git(folder, 'rev-parse', 'HEAD');
    commit(folder, { 'notes.txt': `Push ${push}.` });
    const { suites } = await check({
      cwd: folder,
      cacheDir,
      baseCommit,
      warm: true,
      env: { PATH: process.env.PATH, DOWN },
    });
    outcomes.push(outcome({ suite: suites[0] }));
  }
  expect(outcomes).toEqual([CONTRADICTED, CONTRADICTED, CONTRADICTED, GREEN, GREEN]);
});

describe('an application that hides an outage behind an apology', () => {
  const side = (score) => ({
    'app.eval.yml': { ...judgedSuite, cases: rows(4), target: { function: 'app.mjs' } },
    'app.mjs': `export default ({ input }) => (process.env.DOWN ? 'Sorry [[2]]' : input + '[[${score}]]');`,
  });

  test.each([
    ['nothing', '1', 1],
    ['base', '1', 1],
    ['base', '5,5', 0],
  ])('gets no verdict with %s stored, and the right one for %s once it is over', async (stored, score, code) => {
    const [folder, store, judge] = [repo(side(5)), scratch(), await markedJudge()];
    if (stored === 'base') await cli(folder, ['run'], { store, judge });
    commit(folder, side(score));
    expect((await cli(folder, CHECK, { store, judge, env: { DOWN: '1' } })).code).toBe(3);
    expect((await cli(folder, CHECK, { store, judge })).code).toBe(code);
    expect((await cli(folder, CHECK, { store, judge })).report.usage.calls).toBe(0);
  });
});

test('scores that pass but are below the top are a shortfall too', async () => {
  const reader = "import fs from 'node:fs';\nexport default () => fs.readFileSync('index.db', 'utf8');";
  const suite = { ...judgedSuite, cases: [{ id: 'a', input: 'a' }], target: { function: 'app.mjs' } };
  const folder = repo({ 'app.eval.yml': suite, 'app.mjs': reader, '.gitignore': '*.db' }, TIDIED);
  const judge = await markedJudge();
  expect(outcome(await cli(write(folder, { 'index.db': '[[4]]' }), CHECK, { judge }))).toBe(UNRECORDED);
  expect(outcome(await cli(write(folder, { 'index.db': '[[5]]' }), CHECK, { judge }))).toBe(GREEN);
});

describe('a change that starts to show the tool calls that a check needs', () => {
  const suite = { ...app('true')['app.eval.yml'], checks: [{ type: 'forbidden_tools', tools: ['wipe'] }] };
  const repair = (calls) =>
    repo(
      { ...app('true'), 'app.eval.yml': suite },
      { 'app.mjs': `export default ({ input: n }) => ({ output: 'good', tool_calls: ${calls} });` },
    );

  test('passes where head does', async () => expect(outcome(await cli(repair('[]'), CHECK))).toBe(GREEN));
  test('is offered a waiver where head fails', async () => {
    const { code, suite } = await cli(repair("n ? [] : [{ name: 'wipe', arguments: {} }]"), CHECK);
    expect([code, suite.waivers]).toEqual([3, [{ change: 'base' }]]);
  });
});

test('a conversation with other turns is another case to a record', () => {
  const talk = (turns) => caseKey({ target: {} }, { id: 'a', grade: 'conversation', user: { turns } });
  expect(talk(['One.'])).not.toBe(talk(['One.', 'Two.']));
});

test('the fall that a green check could have missed allows for the noise that the fall itself would bring', async () => {
  const cases = Array.from({ length: 30 }, (_, n) => ({ id: `case-${n}`, input: n, expected: 'good' }));
  const base = { ...app('true'), 'app.eval.yml': { ...app('true')['app.eval.yml'], cases } };
  const { suite } = await cli(repo(base, TIDIED), CHECK);
  expect(suite.missable.fall).toBeGreaterThan(0.15);
});
