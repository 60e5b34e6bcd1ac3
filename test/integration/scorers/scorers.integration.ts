// Needs python3, and RUBRIC_GATE_SCORERS: a folder in which test/integration/scorers/install.sh has run.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { RevisionSource } from '../../../src/repo/revision.js';
import { inspect, prepareFrom } from '../../checks/support.js';
import { cli } from '../../support/cli.js';
import { git, repo, write } from '../../support/repo.js';

const outcomes = (results) => results.map(({ error, checks: [{ status, score }] }) => error ?? [status, score]);

describe('Python functions', () => {
  const python = { type: 'python', file: 'check.py' };
  const run = (code, cases = [{ output: 'ab', expected: 'abcd' }], more = {}) =>
    inspect({ checks: [{ ...python, ...more }] }, cases, { 'check.py': code });

  test.each([
    ["def f(output, case):\n  print('hi')\n  return output == case['expected']", ['fail', undefined]],
    ['def f(output): return len(output) / 4', ['pass', 0.5]],
    ['async def f(output, expected): return {"score": len(output) / len(expected)}', ['pass', 0.5]],
    ['def f(case): return {"pass": False, "score": 1, "reason": case["output"]}', ['fail', 1]],
    ['def f(o, c): return float("nan")', expect.stringContaining('its score is nan')],
    ['def f(o, c): return {"pass": True, "score": None}', expect.stringContaining('its score is null')],
    ['def f(o, c): pass', expect.stringContaining('it returned NoneType')],
    ['def f(o, c): return 1 / 0', expect.stringContaining('ZeroDivisionError')],
  ])('%s', async (code, outcome) => expect(outcomes(await run(code))).toEqual([outcome]));

  test('the best of several right answers counts', async () => {
    const cases = [{ output: 'b', expected: ['a', 'b'], expected_any: true }];
    expect(outcomes(await run('def f(output, expected): return output == expected', cases))).toEqual([
      ['pass', undefined],
    ]);
  });

  test("base's check imports base's helper, though PYTHONPATH names head's", async () => {
    const folder = repo(
      {
        'a.eval.yml': { cases: [{ id: 'a', output: 'x' }], checks: [python] },
        'check.py': 'from limits import LIMIT\ndef f(output): return LIMIT',
        'lib/limits.py': 'LIMIT = 1',
      },
      { 'lib/limits.py': 'LIMIT = 2' },
    );
    const env = { PATH: process.env.PATH, PYTHONPATH: path.join(folder, 'lib') };
    const base = await prepareFrom(new RevisionSource(folder, git(folder, 'rev-parse', 'main')), { env });
    expect(outcomes(await base.inspector.inspect(base.suite.cases))).toEqual([['pass', 1]]);
  });
});

describe('real libraries', () => {
  const installed = path.resolve(process.env.RUBRIC_GATE_SCORERS ?? '');
  const env = { PATH: `${installed}/python/bin:${process.env.PATH}`, DEEPEVAL_TELEMETRY_OPT_OUT: '1' };
  function project(files) {
    const folder = repo({ ...files, '.gitignore': 'node_modules\n.deepeval' });
    fs.symlinkSync(path.join(installed, 'node_modules'), path.join(folder, 'node_modules'));
    return folder;
  }
  const scores = ({ cases }) => cases.map(({ head }) => head.checks.map(({ score }) => Number(score.toFixed(2))));

  test('the example passes, and blocks on a worse reply', async () => {
    const read = (name) => [name, fs.readFileSync(`examples/scorers/${name}`, 'utf8')];
    const files = Object.fromEntries(['replies.eval.yml', 'similarity.mjs', 'metrics.py'].map(read));
    const folder = project(files);
    const first = await cli(folder, ['run'], { env });
    expect([first.code, scores(first.suite)], first.log).toEqual([
      0,
      [
        [0.89, 1, 1],
        [0.9, 1, 0.5],
      ],
    ]);

    write(folder, { 'replies.eval.yml': files['replies.eval.yml'].replace(/output: You can.*/, 'output: No idea.') });
    const { code, suite, log } = await cli(folder, ['check', '--base', 'HEAD'], { env });
    const { head } = suite.cases.find(({ id }) => id === 'refund');
    expect([code, head.checks.map(({ status }) => status)], log).toEqual([1, ['fail', 'fail', 'pass']]);
  }, 120_000);

  test('other forms of their scorers work too', async () => {
    const js = ['ExactMatch', 'NumericDiff', 'partial', 'ValidJSON'].map((name) => ({
      type: 'javascript',
      file: 's.ts',
      export: name,
      config: { schema: { type: 'string' } },
    }));
    const py = ['ExactMatchMetric', 'tools', 'Risk'].map((name) => ({ type: 'python', file: 's.py', export: name }));
    const folder = project({
      's.eval.yml': {
        checks: [...js, ...py],
        cases: [
          {
            id: 'a',
            input: 'Sum?',
            output: '30',
            expected: '10',
            tool_calls: [{ name: 'add', arguments: {} }],
            expected_tools: ['add', 'check'],
          },
        ],
      },
      's.ts': `import { Levenshtein } from 'autoevals';
export { ExactMatch, NumericDiff, ValidJSON } from 'autoevals';
export const partial = Levenshtein.partial({});`,
      's.py': `from deepeval.metrics import BaseMetric, ExactMatchMetric, ToolCorrectnessMetric
tools = ToolCorrectnessMetric()
class Risk(BaseMetric):
    threshold = 0.5
    def measure(self, test_case):
        self.score = 0.2
    def is_successful(self):
        return self.score <= self.threshold`,
    });
    // ToolCorrectnessMetric makes no call, but wants a key.
    const { suite, log } = await cli(folder, ['run'], { env: { ...env, OPENAI_API_KEY: 'unused' } });
    expect(suite.errors, log).toEqual([]);
    expect(scores(suite)).toEqual([[0, 0.5, 0.5, 0, 0, 0.5, 0.8]]);
  }, 120_000);
});
