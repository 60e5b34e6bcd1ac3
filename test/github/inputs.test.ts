import fc from 'fast-check';
import { expect, it } from 'vitest';
import { INPUT_NAMES, pipelineEnv, readInputs } from '../../src/action/inputs.js';

const read = (given) =>
  readInputs(Object.fromEntries(Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])));

it.each([
  ['a.eval.yml\nevals/b\n\n', ['a.eval.yml', 'evals/b']],
  ['a.eval.yml, evals/b', ['a.eval.yml', 'evals/b']],
  ['a.eval.yml b.eval.json', ['a.eval.yml', 'b.eval.json']],
  ['- a.eval.yml\r\n# not now\r\n- "evals/b"', ['a.eval.yml', 'evals/b']],
  ['["a.eval.yml", "evals/b"]', ['a.eval.yml', 'evals/b']],
  ['{api,web}/**/*.eval.{yml,json},my evals/a.eval.yml', ['{api,web}/**/*.eval.{yml,json}', 'my evals/a.eval.yml']],
  ['[ab]/evals/[cd]', ['[ab]/evals/[cd]']],
])('reads the list %j', (suites, expected) => {
  expect(read({ suites }).inputs.suites).toEqual(expected);
});

it('reads numbers and words as people write them', () => {
  const given = {
    shard: '2 / 8',
    budget: '$2.50',
    concurrency: ' 4 ',
    'on-error': 'Warn',
    comment: 'False',
    cache: 'no',
  };
  expect(read(given)).toMatchObject({
    errors: [],
    inputs: {
      shard: { index: 2, count: 8 },
      budget: 2.5,
      concurrency: 4,
      'on-error': 'warn',
      comment: 'never',
      cache: false,
    },
  });
});

it.each([
  ['shard', '0/8'],
  ['shard', '9/8'],
  ['shard', '2'],
  ['budget', '2,50'],
  ['budget', '-1'],
  ['concurrency', '0'],
  ['concurrency', '1.5'],
  ['concurrency', 'many'],
  ['on-error', 'ignore'],
  ['comment', 'sometimes'],
  ['artifact', 'maybe'],
])('names a bad %s of %j once, and keeps the other inputs', (name, value) => {
  const { inputs, errors } = read({ [name]: value, tags: 'smoke' });
  expect(errors).toEqual([expect.stringContaining(`The input ${name} is "${value}". Set it to `)]);
  expect(inputs.tags).toEqual(['smoke']);
});

it('never throws, whatever the inputs', () => {
  const given = fc.dictionary(fc.constantFrom(...INPUT_NAMES), fc.string());
  fc.assert(
    fc.property(given, (inputs) => Array.isArray(read(inputs).errors)),
    { seed: 1 },
  );
});

it('lets an input override the environment, but not the empty secret that a fork gets', () => {
  const env = { JUDGE_API_KEY: 'from-the-env', JUDGE_BASE_URL: 'http://env', 'INPUT_JUDGE-API-KEY': '' };
  Object.assign(env, { 'INPUT_JUDGE-BASE-URL': 'http://input?key=1', 'INPUT_TARGET-API-KEY': 'none' });
  const { inputs } = readInputs(env);
  const endpoints = { JUDGE_API_KEY: 'from-the-env', JUDGE_BASE_URL: 'http://input?key=1', TARGET_API_KEY: 'none' };
  expect(pipelineEnv(env, inputs)).toEqual(endpoints);
});
