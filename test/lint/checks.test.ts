import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { repo } from '../support/repo.js';

test('a malformed check neither shifts the positions of later ones nor causes a second problem', async () => {
  const suite = [
    'cases: [{ id: a, input: a, output: a }]',
    'checks:',
    '  - { type: contians }',
    '  - { type: starts_with, value: [1] }',
    '  - { type: regex, pattern: "(" }',
  ];
  const { report } = await cli(repo({ 'a.eval.yml': suite.join('\n') }), ['validate']);
  expect(report.problems.map(({ line, rule }) => [line, rule])).toEqual([
    [3, 'unknown-check'],
    [4, 'invalid-value'],
    [5, 'invalid-regex'],
  ]);
  expect(report.problems[2].excerpt.text).toBe(suite[4]);
});
