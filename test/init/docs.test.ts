import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { invoke } from '../support/cli.js';
import { scratch } from '../support/repo.js';
import { startJudge } from '../support/servers.js';

const page = (name) => fs.readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8');
const blocksOf = (name) =>
  [...page(name).matchAll(/^```(\w+)\n([\s\S]*?)^```/gm)].map(([, kind, text]) => ({ kind, text }));
const linesOf = (text) => text.trimEnd().split('\n');

/** Runs a block's commands, and returns the results of ours. */
async function type(folder, text, env) {
  const results = [];
  for (const line of linesOf(text)) {
    const [program, ...args] = line.split(' ');
    if (program === 'rubric-gate') results.push(await invoke(folder, args, env));
    else
      execSync(`git -c user.name=test -c user.email=test@example.com ${args.join(' ')}`, {
        cwd: folder,
        stdio: 'pipe',
      });
  }
  return results;
}

test('getting started goes red, then green, then judges', async () => {
  const folder = scratch();
  const app = path.join(folder, 'evals/function.app.mjs');
  const { env } = await startJudge(() => ({ scores: { policy_accuracy: 5, next_step: 5, tone: 1 } }));
  const results = [];
  for (const { kind, text } of blocksOf('getting-started')) {
    const [before, after] = linesOf(text).map((line) => line.slice(1));
    if (kind === 'sh') results.push(...(await type(folder, text, env)));
    if (kind === 'diff') fs.writeFileSync(app, fs.readFileSync(app, 'utf8').replace(before, after));
    if (kind === 'text') for (const line of linesOf(text)) expect(results.at(-1).log).toContain(line);
  }
  expect(results.map(({ code }) => code)).toEqual([0, 0, 1, 0, 0, 0]);
});
