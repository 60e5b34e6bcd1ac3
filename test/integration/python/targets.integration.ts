import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../../support/cli.js';
import { git, repo, scratch, write } from '../../support/repo.js';

const regressed = (suite) => suite.cases.filter(({ change }) => change === 'regressed').map(({ id }) => id);

test('the agent example passes, and blocks when it stops asking before a refund', async () => {
  const read = (name) => [name, fs.readFileSync(`examples/agent/${name}`, 'utf8')];
  const files = Object.fromEntries(fs.readdirSync('examples/agent').map(read));
  const folder = repo(files);
  expect((await cli(folder, ['run'])).code).toBe(0);

  write(folder, { 'agent.py': files['agent.py'].replace('ASK_FIRST = True', 'ASK_FIRST = False') });
  const { code, suite } = await cli(folder, ['check', '--base', 'HEAD']);
  expect([code, regressed(suite)]).toEqual([1, ['changes-mind']]);
  expect(git(folder, 'status', '--porcelain')).toBe('M agent.py');
  expect(git(folder, 'worktree', 'list').split('\n')).toHaveLength(1);
});

test("base imports its own package when head's is installed as editable", async () => {
  const app = `import json, sys, shop
for line in sys.stdin: print(json.dumps({'id': json.loads(line)['id'], 'output': shop.ANSWER}))`;
  const suite = {
    target: { command: 'python3 app.py' },
    cases: [{ id: 'a', input: 'x', expected: 'right' }],
    checks: ['equals'],
  };
  const folder = repo(
    { 'a.eval.yml': suite, 'app.py': app, 'pyproject.toml': '', 'src/shop.py': 'ANSWER = "right"' },
    { 'src/shop.py': 'ANSWER = "wrong"' },
  );
  const venv = scratch();
  execFileSync('python3', ['-m', 'venv', '--without-pip', venv]);
  const packages = execFileSync(`${venv}/bin/python3`, ['-c', 'import site; print(site.getsitepackages()[0])']);
  // What `pip install -e .` leaves behind.
  write(packages.toString().trim(), { '__editable__.shop.pth': path.join(folder, 'src') });

  const result = await cli(folder, ['check', '--base', 'main'], { env: { PATH: `${venv}/bin:${process.env.PATH}` } });
  expect([result.code, regressed(result.suite)]).toEqual([1, ['a']]);
});
