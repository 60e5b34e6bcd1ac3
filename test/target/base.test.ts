import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { commit, git, repo, scratch, write } from '../support/repo.js';
import { app, openBoth, outputOf, suiteWith } from './support.js';

const command = 'node app.cjs';
const suite = (target = {}) => ({ 'a.eval.yml': suiteWith({ command, ...target }) });
const saying = (expression, target = {}) => ({
  ...suite(target),
  'app.cjs': app(`const fs = require('fs'); say({ id: c.id, output: ${expression} })`),
});
const outputs = ({ base, head }) => Promise.all([base, head].map(outputOf));
const touched = ({ base, head }) => base.target.fingerprint !== head.target.fingerprint;

describe('packages', () => {
  test("base borrows what is installed, but a workspace's package is its own", async () => {
    const files = { ...saying("[require('lib'), require('@own/words')]"), '.gitignore': 'node_modules/' };
    const words = (side) => ({ 'words/index.js': `module.exports = '${side}'` });
    const folder = repo({ ...files, ...words('base') }, words('head'));
    write(folder, { 'node_modules/lib/index.js': "module.exports = 'lib'", 'node_modules/@own/.keep': '' });
    fs.symlinkSync('../../words', path.join(folder, 'node_modules/@own/words'));
    expect(await outputs(await openBoth(folder))).toEqual([
      ['lib', 'base'],
      ['lib', 'head'],
    ]);
  });

  test("base borrows head's setup, with its script, and does without one that fails there", async () => {
    const files = { ...saying("fs.existsSync('made') ? fs.readFileSync('made', 'utf8') : 'none'"), side: 'base' };
    const added = { ...suite({ setup: 'sh make.sh' }), 'make.sh': 'cp side made', side: 'head' };
    expect(await outputs(await openBoth(repo(files, added)))).toEqual(['base', 'head']);
    const onlyOnHead = { ...added, 'make.sh': 'cp new made', new: 'new' };
    expect(await outputs(await openBoth(repo(files, onlyOnHead)))).toEqual(['none', 'new']);
  });
});

test('base has its own commit of a submodule, even when the clone is shallow', async () => {
  const library = repo({ 'say.txt': 'base' }, { 'say.txt': 'head' });
  const folder = repo(saying("fs.readFileSync('lib/say.txt', 'utf8')"));
  const local = ['-c', 'protocol.file.allow=always'];
  git(folder, 'switch', 'main');
  git(folder, ...local, 'submodule', 'add', '-b', 'main', `file://${library}`, 'lib');
  commit(folder, {});
  git(folder, 'switch', '-C', 'change');
  git(path.join(folder, 'lib'), 'switch', 'change');
  commit(folder, {});
  const clone = scratch();
  git(clone, ...local, 'clone', '--recurse-submodules', '--shallow-submodules', folder, '.');
  git(clone, 'branch', 'main', 'origin/main');
  const sides = await openBoth(clone);
  expect(await outputs(sides)).toEqual(['base', 'head']);
  expect(sides.base.suite.source.read('lib/say.txt').toString()).toBe('base');
});

describe('variables', () => {
  const FILE = '.github/workflows/gate.yml';
  const workflow = (env) => ({ [FILE]: { jobs: { gate: { env, steps: [{ uses: 'acme/rubric-gate@v0' }] } } } });
  const files = saying("process.env.TONE ?? 'unset'", { inputs: ['app.cjs'] });

  test('each side has the values of its own suite', async () => {
    const folder = repo(saying('process.env.TONE', { env: { TONE: 1 } }), suite({ env: { TONE: 2 } }));
    expect(await outputs(await openBoth(folder, { env: { TONE: '3' } }))).toEqual(['1', '2']);
  });

  test.each([
    [{ TONE: 'calm' }, workflow({ TONE: 'rude' }), { TONE: 'rude' }, ['calm', 'rude']],
    [{}, workflow({ TONE: 'rude' }), { TONE: 'rude' }, ['unset', 'rude']],
    [{ TONE: 'calm' }, { ...workflow({}), ...suite({ env: { TONE: 'calm' } }) }, {}, ['calm', 'calm']],
  ])("base gets its own workflow's %j", async (before, changes, env, expected) => {
    const sides = await openBoth(repo({ ...files, ...workflow(before) }, changes), { env });
    expect([touched(sides), await outputs(sides)]).toEqual([true, expected]);
  });
});

describe('what touches a target', () => {
  test.each(['src', 'src/prompts', 'src/prompts/*.txt', 'src/prompts/a.txt'])(
    'a file behind a link in %s',
    async (input) => {
      const folder = repo({ ...saying('1', { inputs: [input] }), 'src/x': '', 'shared/a.txt': 'base' });
      git(folder, 'switch', 'main');
      fs.symlinkSync('../shared', path.join(folder, 'src/prompts'));
      commit(folder, {});
      git(folder, 'switch', '-C', 'change');
      expect(touched(await openBoth(write(folder, { 'README.md': '' })))).toBe(false);
      expect(touched(await openBoth(write(folder, { 'shared/a.txt': 'head' })))).toBe(true);
    },
  );

  test('a changed executable bit, committed or not', async () => {
    const folder = repo({ ...saying('1'), 'helper.sh': '' });
    fs.chmodSync(path.join(folder, 'helper.sh'), 0o755);
    expect(touched(await openBoth(folder))).toBe(true);
    commit(folder, {});
    expect(touched(await openBoth(folder))).toBe(true);
  });

  test.each([
    ['"odd\\name.txt', true],
    ['fix.accept.yml', false],
    ['b.eval.yml', false],
  ])('the untracked file %s: %s', async (name, expected) => {
    const sides = await openBoth(write(repo(saying('1', { inputs: ['.'] })), { [name]: 'x' }));
    const { target } = sides.head;
    expect([touched(sides), target.watches(name), target.inputFiles().has(name)]).toEqual(Array(3).fill(expected));
  });

  test('files that a sparse checkout leaves out are still run', async () => {
    const files = { ...saying("fs.readFileSync('prompts/a.txt', 'utf8')"), 'prompts/a.txt': 'base' };
    const folder = repo(files, { 'prompts/a.txt': 'head' });
    git(folder, 'sparse-checkout', 'set', 'elsewhere');
    expect(await outputs(await openBoth(folder))).toEqual(['base', 'head']);
    expect(fs.existsSync(path.join(folder, 'prompts'))).toBe(false);
  });
});
