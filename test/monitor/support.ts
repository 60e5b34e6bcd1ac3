import fs from 'node:fs';
import path from 'node:path';
import { cli } from '../support/cli.js';
import { repo, scratch } from '../support/repo.js';
import { startJudge } from '../support/servers.js';
import { files, marked, markedJudge, rows } from '../support/suites.js';

export const questions = (size) => rows(size).map(({ output, ...rest }) => rest);

export function recordFiles(store, ending = '.json') {
  const folder = path.join(store, 'history');
  const names = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [];
  return names
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => path.join(folder, name));
}

/**
 * A repository whose prompt target and judge can be changed from outside it, as a provider changes them.
 * `world.target(index)` gives a case's output, and `world.judge(score)` the score that it gets.
 */
export async function watched({ size = 12, suite = {}, saved = false } = {}) {
  const world = { target: (_index) => marked(5), judge: (score) => score, model: 'app-2026', down: false };
  const judge = await markedJudge((score, prompt) => world.judge(score, prompt));
  const target = await startJudge(({ prompt }) => {
    if (world.down) return { status: 400, body: { error: { message: 'no such model' } } };
    return { content: world.target(Number(/Question (\d+)/.exec(prompt)[1])), model: world.model };
  });
  const live = {
    ...files(questions(size), { target: { prompt: 'prompt.txt', model: 'app' }, ...suite }),
    'prompt.txt': '{{input}}',
  };
  const folder = repo(saved ? files(rows(size), suite) : live);
  const store = scratch();
  const run = async (args, env = {}) => {
    const before = judge.requests.length;
    const result = await cli(folder, args, { judge, store, env: { TARGET_BASE_URL: target.url, ...env } });
    return { ...result, drift: result.suite?.drift, calls: judge.requests.length - before };
  };
  return { world, folder, store, run, night: (...flags) => run(['monitor', ...flags]) };
}
