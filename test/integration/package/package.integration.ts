import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { harshOnRuined, judgedSuite } from '../../github/runner.js';
import { git, repo, scratch, write } from '../../support/repo.js';
import { startJudge } from '../../support/servers.js';

const run = (cwd, program, args, env = {}) =>
  new Promise((resolve) => {
    execFile(program, args, { cwd, env: { ...process.env, ...env } }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, log: stdout + stderr }),
    );
  });

const sources = {
  'npm pack': async () => {
    const clone = scratch();
    git(clone, 'clone', process.cwd(), '.');
    return path.join(clone, (await run(clone, 'npm', ['pack', '--silent'])).stdout.trim());
  },
  'a git URL': async () => `git+file://${process.cwd()}#${git('.', 'rev-parse', 'HEAD')}`,
};

const USER = `import { check, type Report, validate } from 'rubric-gate';
export async function both(gated: string, other: string): Promise<string[]> {
  const [first, second]: Report[] = await Promise.all([check({ cwd: gated, base: 'main' }), validate({ cwd: other })]);
  // @ts-expect-error The types must be real ones.
  first.nonsense;
  return [first.status, first.suites[0].direction ?? '', second.status];
}`;

const MAIN = `const state = () => JSON.stringify([process.eventNames(), process.env, process.cwd()]);
const before = state();
const { both } = await import('./user.mjs');
const untouched = state() === before;
console.log(JSON.stringify({ untouched, results: await both(...process.argv.slice(2)) }));`;

it.each(Object.keys(sources))(
  'the last commit, installed from %s, runs the command line and the library',
  async (source) => {
    const home = write(scratch(), { 'package.json': { private: true } });
    const install = await run(home, 'npm', ['install', '--no-audit', '--no-fund', await sources[source]()]);
    expect(install.code, install.log).toBe(0);
    const modules = path.join(home, 'node_modules');
    expect(fs.readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['rubric-gate']);
    expect(fs.readFileSync(path.join(modules, 'rubric-gate/dist/cli/licenses.txt'), 'utf8')).toContain('zod');

    const command = path.join(modules, '.bin/rubric-gate');
    const demo = await run(scratch(), command, ['demo']);
    expect(demo.code, demo.log).toBe(0);
    expect(demo.log).toMatch(/refund/);

    const judge = await startJudge(harshOnRuined);
    const folder = repo(judgedSuite(['good', 'good']), judgedSuite(['good', 'ruined']));
    const page = path.join(scratch(), 'report.html');
    const args = ['check', '--base', 'main', '--html', page, '--cache-dir', scratch()];
    const check = await run(folder, command, args, judge.env);
    expect(check.code, check.log).toBe(1);
    expect(check.log).toContain('case-2');
    expect(fs.readFileSync(page, 'utf8')).toMatch(/^<!doctype html>/i);

    const fresh = repo({ 'README.md': '' });
    expect((await run(fresh, command, ['init', '--template', 'function'])).code).toBe(0);
    const live = await run(fresh, command, ['run'], judge.env);
    expect(live.log).not.toMatch(/no verdict/);

    write(home, {
      'user.mts': USER,
      'tsconfig.json': { compilerOptions: { module: 'nodenext', strict: true, types: [] } },
    });
    const compiled = await run(home, process.execPath, [path.resolve('node_modules/typescript/bin/tsc')]);
    expect(compiled.code, compiled.log).toBe(0);
    write(home, { 'main.mjs': MAIN });
    const used = await run(home, process.execPath, ['main.mjs', folder, fresh], judge.env);
    expect(JSON.parse(used.stdout), used.log).toEqual({ untouched: true, results: ['regression', 'worse', 'pass'] });
  },
);
