import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { repo, scratch } from './support/repo.js';

const node = (args, cwd?) => execFileSync(process.execPath, args, { cwd, encoding: 'utf8' });

test('the library builds alone, adds no listener to the process when imported, and runs a check', async () => {
  const home = scratch();
  const library = path.join(home, 'dist/lib');
  node(['scripts/bundle.mjs', '--out', path.dirname(library), 'lib']);
  expect(fs.readdirSync(path.dirname(library))).toEqual(['lib']);
  fs.cpSync('runners', path.join(home, 'runners'), { recursive: true });

  const folder = repo({
    'a.eval.yml': { cases: [{ id: 'a', input: 'b', output: 'c' }], checks: [{ type: 'javascript', file: 'check.ts' }] },
    'check.ts': 'export default (output: string) => output === "c"',
  });
  const program = `const events = () => process.eventNames().map(String).join();
    const before = events();
    const { run } = await import(${JSON.stringify(pathToFileURL(path.join(library, 'index.js')))});
    console.log(events() === before, (await run()).status);`;
  expect(node(['--input-type=module', '-e', program], folder)).toBe('true pass\n');
});
