import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { repo, scratch, write } from '../../support/repo.js';
import { open, openBoth, outputOf, suiteWith } from '../../target/support.js';

async function answers(files, target = {}) {
  const suite = suiteWith({ function: Object.keys(files)[0], ...target });
  return (await open(write(scratch(), { 'a.eval.yml': suite, ...files }))).run();
}

test.each([
  ['def f(case):\n  print("é" * 99999)\n  return case["id"]', {}, { output: 'a', latency_ms: expect.any(Number) }],
  ['import threading\nboth = threading.Barrier(2)\ndef f(case): return both.wait(5) * 0', {}, { output: 0 }],
  [
    'import asyncio\nseen = []\nasync def f(case):\n  seen.append(1)\n  while len(seen) < 2: await asyncio.sleep(0.01)\n  return 2',
    {},
    { output: 2 },
  ],
  ['import asyncio\nasync def _g(): return 1\ndef f(case): return asyncio.run(_g())', {}, { output: 1 }],
  ['async def f(case):\n  yield "a"\n  yield "b"', {}, { output: 'ab' }],
  [
    'import dataclasses\n@dataclasses.dataclass\nclass A:\n  output: str\n  tokens: int\ndef f(case): return A("x", 3)',
    {},
    { output: 'x', tokens: 3 },
  ],
  ['def f(case): return {"order": 12345678901234567891}', {}, { output: '{"order":12345678901234567891}' }],
  ['class A:\n  def run(self, case): return 1\nagent = A()', { export: 'agent.run' }, { output: 1 }],
  [
    'import sqlite3\ndb = sqlite3.connect(":memory:")\ndef f(case): return db.execute("select 1").fetchone()[0]',
    { concurrency: 1 },
    { output: 1 },
  ],
  [
    'def f(case): return case["nope"]',
    {},
    { failure: 'crashed', message: expect.stringContaining("KeyError: 'nope'") },
  ],
  ['import sys\nasync def f(case): sys.exit(2)', {}, { failure: 'crashed' }],
  ['def f(case): pass', {}, { failure: 'crashed' }],
  ['def f(c): pass\ndef g(c): pass', {}, { message: expect.stringContaining('one of f, g') }],
])('%j', async (code, target, answer) => {
  expect((await answers({ 'app.py': code }, target))[0]).toMatchObject(answer);
});

test.each([
  [
    {
      'src/shop/app.py': 'from .a import A\nfrom shop.a import A\ndef f(c): return A',
      'src/shop/__init__.py': '',
      'src/shop/a.py': 'A = 1',
    },
  ],
  [{ 'shop/app.py': 'from .a import A\ndef f(c): return A', 'shop/a.py': 'A = 1' }],
  [
    {
      'evals/app.py': 'from a import A\nfrom shop.b import B\ndef f(c): return A * B',
      'evals/a.py': 'A = 1',
      'shop/b.py': 'B = 1',
    },
  ],
])('imports resolve in %j', async (files) => {
  expect((await answers(files))[0]).toMatchObject({ output: 1 });
});

test.each([[{ function: 'app.py' }], [{ command: 'python3 app.py' }], [{ command: 'python3 app.py', setup: 'true' }]])(
  'base keeps the activated .venv under %j',
  async (target) => {
    const app = `import json, sys, only_here
def f(case): return only_here.NAME
if __name__ == '__main__':
  for line in sys.stdin: print(json.dumps({'id': json.loads(line)['id'], 'output': f(0)}))`;
    const folder = repo({ 'a.eval.yml': suiteWith(target), 'app.py': app, '.gitignore': '.venv' }, { 'README.md': '' });
    const venv = path.join(folder, '.venv');
    execFileSync('python3', ['-m', 'venv', '--without-pip', venv]);
    const packages = execFileSync(`${venv}/bin/python3`, ['-c', 'import site; print(site.getsitepackages()[0])']);
    write(packages.toString().trim(), { 'only_here.py': 'NAME = "venv"' });
    const { base } = await openBoth(folder, { env: { VIRTUAL_ENV: venv, PATH: `${venv}/bin:${process.env.PATH}` } });
    expect(await outputOf(base)).toBe('venv');
  },
);

test("each side's pip installs into an environment of its own", async () => {
  const suite = suiteWith({ function: 'app.py', setup: 'pip install --no-index pip' });
  const folder = repo(
    { 'a.eval.yml': suite, 'app.py': 'import sys\ndef f(c): return sys.prefix' },
    { 'README.md': '' },
  );
  const { base, head } = await openBoth(folder);
  const prefixes = await Promise.all([base, head].map(outputOf));
  expect(prefixes).toEqual(Array(2).fill(expect.stringMatching(/\.venv$/)));
  expect(prefixes[0]).not.toBe(prefixes[1]);
});
