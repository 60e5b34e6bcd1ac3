import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { OpenedFiles } from '../../src/process/opened-files.js';
import { withPreload } from '../../src/process/preload.js';
import { folderWith, hasPython, poolOf } from './support.js';

function observe(files: Record<string, string>) {
  const root = folderWith(files);
  const opened = new OpenedFiles(path.join(folderWith({}), 'log'), [root]);
  const env = { ...withPreload({ ...process.env, PYTHONPATH: path.join(root, 'lib') }), ...opened.env };
  const inside = (paths: string[] = []) =>
    paths.filter((each) => each.startsWith(root)).map((each) => path.relative(root, each));
  return {
    root,
    env,
    opened,
    run: (program: string, ...args: string[]) => execFileSync(program, args, { cwd: root, env, encoding: 'utf8' }),
    seen() {
      const { read, written, missing, packages, unobserved } = opened.seen() ?? {};
      const paths = { read: inside(read), written: inside(written), missing: inside(missing) };
      return { ...paths, packages: inside(packages), unobserved };
    },
  };
}

describe('the files that a Node program opens', () => {
  it('are unknown until one has run', () => {
    const { run, opened } = observe({});
    run('git', '--version');
    expect(opened.seen()).toBeUndefined();
  });

  it('are seen through every form of fs, require and import', () => {
    const { run, seen } = observe({
      'app.mjs': `import fs, { readFileSync, existsSync } from 'node:fs';
        import { readFile, open, writeFile } from 'node:fs/promises';
        import { promisify } from 'node:util';
        import './esm.mjs'; import './common.cjs'; import '@scope/x';
        readFileSync('a', 'utf8'); await readFile(new URL('b', import.meta.url)); await promisify(fs.readFile)('c');
        await fs.createReadStream('d').toArray(); await (await open('e')).close();
        await writeFile('out', ''); fs.copyFileSync('f', 'copy'); existsSync('absent'); existsSync('unread');
        console.log(await readFile('gone').catch((error) => error.code), await promisify(fs.exists)('a'));`,
      'esm.mjs': '',
      'common.cjs': "require('./data.json'); require('.prisma/client');",
      'data.json': '1',
      'node_modules/@scope/x/index.js': '',
      'node_modules/.prisma/client/index.js': '',
      ...Object.fromEntries([...'abcdef', 'unread'].map((name) => [name, ''])),
    });
    expect(run('node', 'app.mjs')).toBe('ENOENT true\n');
    expect(seen()).toEqual({
      read: ['a', 'app.mjs', 'b', 'c', 'common.cjs', 'd', 'data.json', 'e', 'esm.mjs', 'f'],
      written: ['copy', 'out'],
      missing: ['absent', 'gone'],
      packages: ['node_modules/.prisma', 'node_modules/@scope/x'],
      unobserved: false,
    });
  });

  it.each([false, true])("include a TypeScript function's imports (with tsx: %s)", async (tsx) => {
    const { root, env, seen } = observe({
      'package.json': '{"type": "module"}',
      'app.ts': "import { a } from './a'; import { b } from './b.mjs'; export default (): string => a + b;",
      'a.ts': "export const a: string = 'a';",
      'b.mjs': "export const b = 'b';",
    });
    fs.mkdirSync(path.join(root, 'node_modules'));
    if (tsx) fs.symlinkSync(path.resolve('node_modules/tsx'), path.join(root, 'node_modules/tsx'));
    expect(await poolOf(root, 'app.ts', { env }).call({})).toMatchObject({ value: 'ab' });
    expect(seen()).toMatchObject({ read: expect.arrayContaining(['a.ts', 'app.ts', 'b.mjs']), unobserved: false });
  });

  it.each([
    ["spawnSync(process.execPath, ['child.js'])", false],
    ["fork('child.js')", false],
    ["spawnSync(process.execPath, ['child.js'], { env: {} })", true],
    ["spawn('git', ['--version'])", true],
    ["execSync('git --version')", true],
  ])('after %s, may be incomplete: %s', (call, unobserved) => {
    const { run, seen } = observe({ 'app.js': `require('node:child_process').${call}`, 'child.js': '' });
    run('node', 'app.js');
    expect(seen()).toMatchObject({ read: unobserved ? ['app.js'] : ['app.js', 'child.js'], unobserved });
  });
});

describe.skipIf(!hasPython)('the files that a Python program opens', () => {
  it('are seen, with imports from bytecode, databases and packages', () => {
    const { root, run, seen } = observe({
      'app.py': `import pathlib, platform, sqlite3, sys
sys.path.append('env/site-packages')
import helper, sdk.client
platform.platform(); pathlib.Path('a').read_text(); open('out', 'w'); sqlite3.connect('file:db?mode=ro', uri=True)
try: open('gone')
except FileNotFoundError: print(sys.modules['sitecustomize'].own)`,
      'helper.py': '',
      'lib/sitecustomize.py': 'own = "loaded"',
      'env/site-packages/sdk/client.py': '',
      a: '',
      db: '',
    });
    execFileSync('python3', ['-m', 'py_compile', 'helper.py'], { cwd: root });
    expect(run('python3', 'app.py')).toBe('loaded\n');
    expect(seen()).toEqual({
      read: ['a', 'app.py', 'db', 'helper.py', 'lib/sitecustomize.py'],
      written: ['out'],
      missing: ['gone'],
      packages: ['env/site-packages/sdk'],
      unobserved: false,
    });
  });

  it.each([
    ["subprocess.run([sys.executable, 'child.py'])", false],
    ["subprocess.run([sys.executable, '-I', 'child.py'])", true],
    ["subprocess.run(['git', '--version'])", true],
    ["os.system('git --version')", true],
  ])('after %s, may be incomplete: %s', (call, unobserved) => {
    const { run, seen } = observe({ 'app.py': `import os, subprocess, sys\n${call}`, 'child.py': '' });
    run('python3', 'app.py');
    expect(seen()).toMatchObject({ read: unobserved ? ['app.py'] : ['app.py', 'child.py'], unobserved });
  });
});
