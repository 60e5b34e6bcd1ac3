import { expect, onTestFinished } from 'vitest';
import { SCHEMAS } from '../../src/checks/check-schema.js';
import { Llm } from '../../src/llm/llm.js';
import { loadSuite } from '../../src/load/load.js';
import { DiskSource } from '../../src/repo/disk.js';

import { openStore } from '../../src/store/store.js';
import { prepareTarget, TargetRuntime } from '../../src/targets/target.js';
import { git, scratch } from '../support/repo.js';

export const suiteWith = (target, cases = ['a', 'b'].map((id) => ({ id, input: `to ${id}` }))) => ({
  cases,
  checks: ['no_secrets'],
  target,
});

/** One side's target. `run` gives each case's answer, or its failure. */
export async function open(
  folder,
  side = 'head',
  { env, file = 'a.eval.yml', store = openStore(scratch()), runtime = new TargetRuntime(), ...options } = {},
) {
  const disk = new DiskSource(folder);
  const source = side === 'head' ? disk : disk.at(git(folder, 'rev-parse', 'main'));
  onTestFinished(async () => {
    await runtime.close();
    disk.dispose();
  });
  const loaded = await loadSuite(source, file, SCHEMAS);
  expect(loaded.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  const all = { PATH: process.env.PATH, ...env };
  const llm = new Llm({ env: all, store, ...options });
  const { target, problems } = await prepareTarget(loaded.suite, { side, env: all, store, llm, runtime, ...options });
  const run = async (...draws) => {
    const requests = (draws.length ? draws : [{ sample: '' }]).flatMap((draw) =>
      loaded.suite.cases.map((testCase) => ({ testCase, draw })),
    );
    return (await Promise.all(target.generate(requests))).map((outcome) => outcome.value ?? outcome);
  };
  return { target, problems, run, store, runtime, suite: loaded.suite };
}

/** A command target that runs `body` for each case, `c`, with `say` to answer. */
export const app = (body) => `
const say = (reply) => console.log(JSON.stringify(reply));
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const c = JSON.parse(line);
  ${body}
});`;

/** Both sides of a pull request, in one run. */
export async function openBoth(folder, options = {}) {
  const head = await open(folder, 'head', options);
  const { store, runtime, suite } = head;
  return { head, base: await open(folder, 'base', { ...options, store, runtime, head: suite }) };
}

export const outputOf = async ({ run }) => {
  const [answer] = await run();
  return answer.output ?? answer;
};
