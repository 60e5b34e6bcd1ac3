import { expect, test } from 'vitest';
import { invoke } from '../support/cli.js';
import { scratch } from '../support/repo.js';
import { startJudge } from '../support/servers.js';

test('the demo needs no key, shows each verdict, says who judged, and exits 0', async () => {
  const { code, stdout, log } = await invoke(scratch(), ['demo']);
  expect(stdout.match(/^[✔✖!] .*/gm), log).toEqual([
    '✖ agent: 2 cases broke',
    '✖ refunds: 2 cases broke',
    '✔ refunds: proven better on balance, though 1 case broke',
    '✖ tickets: 2 cases broke',
    expect.stringMatching(/^✖ refunds: the target drifted/),
  ]);
  expect(stdout).toMatch(/recorded, not live, and model-labelled[\s\S]*assistant-1 → assistant-2/);
  expect(code).toBe(0);
});

test('demo --live asks the real judge, and has no verdict without one', async () => {
  const judge = await startJudge(() => 1);
  expect((await invoke(scratch(), ['demo', '--live', '--model', 'mine'], judge.env)).code).toBe(0);
  expect(new Set(judge.requests.map(({ model }) => model))).toEqual(new Set(['mine']));
  expect((await invoke(scratch(), ['demo', '--live'])).code).toBe(3);
});
