import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { installPeers, withOnlyLoopback } from '../../../bench/peers.mjs';
import { FILES, ODD_TEXT } from '../../export/fixture.js';
import { invoke } from '../../support/cli.js';
import { repo } from '../../support/repo.js';

beforeAll(installPeers);

function runPeer(folder, ...args) {
  const [command, ...rest] = withOnlyLoopback([
    process.execPath,
    path.join(import.meta.dirname, 'run-peer.mjs'),
    ...args,
  ]);
  return JSON.parse(execFileSync(command, rest, { cwd: folder, maxBuffer: 2 ** 28 }).toString());
}

function runPromptfoo(folder) {
  const { prompts, stdout, stderr } = runPeer(
    folder,
    'promptfoo',
    'eval',
    '--no-cache',
    '--no-table',
    '--output',
    'results.json',
  );
  const file = path.join(folder, 'results.json');
  expect(fs.existsSync(file), stdout + stderr).toBe(true);
  const { results } = JSON.parse(fs.readFileSync(file, 'utf8')).results;
  const byTest = (pick) => Object.fromEntries(results.map((result) => [result.testCase.description, pick(result)]));
  return { prompts, verdicts: byTest(({ success }) => (success ? 'pass' : 'fail')), byTest };
}

test('promptfoo runs an export, and reaches our weighted scores and verdicts', async () => {
  const answer = (description, output) => ({
    description,
    vars: { input: 'Can I return it?', expected: { days: 30 }, output },
  });
  const tests = [
    answer('good', '[accuracy=0.75 coverage=0.9 tone=0]'),
    answer('better', '[accuracy=0.75 coverage=0.5 tone=1]'),
  ];
  const config = { prompts: ['{{output}}'], providers: ['echo'], defaultTest: 'file://exported.yaml', tests };
  const folder = repo({ ...FILES, 'promptfooconfig.yaml': config });
  expect((await invoke(folder, ['export', '--out', 'exported.yaml'])).code).toBe(0);

  const { prompts, verdicts, byTest } = runPromptfoo(folder);
  expect(byTest(({ score }) => Number(score.toFixed(6)))).toEqual({ good: 0.645, better: 0.725 });
  expect(verdicts).toEqual({ good: 'fail', better: 'pass' });
  expect(byTest(({ namedScores }) => namedScores.coverage).good).toBeCloseTo(0.9);
  expect(prompts).toHaveLength(6);
  const accuracy = prompts.find((prompt) => prompt.includes('Criterion: accuracy'));
  for (const text of [ODD_TEXT, 'thirty days', 'Input: Can I return it?', '{"days":30}'])
    expect(accuracy).toContain(text);
  expect(prompts.find((prompt) => prompt.includes('Criterion: tone'))).not.toContain('Can I return it?');
});

test('DeepEval runs an export, and reaches our scores and verdicts', async () => {
  const folder = repo({
    ...FILES,
    'use.py': `import json
from deepeval import evaluate
from deepeval.test_case import LLMTestCase
from exported import metrics, passes
outputs = ["[accuracy=4 coverage=5 tone=1]", "[accuracy=4 coverage=9 tone=0]", "[accuracy=2.9 coverage=10 tone=1]"]
cases = [LLMTestCase(input="Can I return it?", actual_output=output) for output in outputs]
[result] = evaluate(cases[:1], metrics).test_results
print("\\n" + json.dumps({"scores": [data.score for data in result.metrics_data], "passes": [passes(case) for case in cases]}))
`,
  });
  expect((await invoke(folder, ['export', '--out', 'exported.py'])).code).toBe(0);

  const { stdout, stderr, prompts } = runPeer(folder, 'deepeval', 'use.py');
  const printed = stdout.match(/^\{"scores.*/m)?.[0];
  expect(printed, stdout + stderr).toBeDefined();
  // The second misses the threshold, and the third the min.
  expect(JSON.parse(printed)).toEqual({ scores: [0.75, 0.5, 1], passes: [true, false, false] });
  expect(prompts).toHaveLength(12);
  const accuracy = prompts.find((prompt) => prompt.includes('Omits a condition'));
  for (const text of [ODD_TEXT, 'Find the rule', 'thirty days', 'Can I return it?']) expect(accuracy).toContain(text);
});
