import path from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { repo, scratch, write } from '../support/repo.js';
import { rubric } from './support.js';

const suite = { cases: [{ input: 'q', output: 'x' }], judge: 'm', rubric: 'rubric.yml' };
const project = (files = {}) => repo({ 'rubric.yml': rubric, 's.eval.yml': suite, ...files });

test.each([
  [['rubric.yml'], '1 rubric is valid'],
  [['rubric.yml', 's'], '1 suite and 1 rubric are valid'],
])('validate %j says "%s"', async (named, headline) => {
  const { code, log, report } = await cli(project(), ['validate', ...named]);
  expect([code, report.rubrics, log]).toEqual([0, ['rubric.yml'], expect.stringContaining(headline)]);
});

test('a download is validated where it is, and called a rubric if it is invalid', async () => {
  const downloads = write(scratch(), { 'rubric.yml': { ...rubric, pass_threshold: 7 } });
  const { code, log, report } = await cli(project(), ['validate', path.join(downloads, 'rubric.yml')]);
  expect([code, log]).toEqual([2, expect.stringContaining('Invalid rubric')]);
  expect(report.problems).toMatchObject([{ rule: 'threshold-range' }]);
});

test.each([
  [['run', 'rubric.yml']],
  [['check', 'rubric.yml', '--base', 'HEAD']],
  [['calibrate', 'rubric.yml']],
  [['validate', 'named.eval.yml']],
])('%j gives one error, which says how a suite names a rubric', async (args) => {
  const { code, report } = await cli(project({ 'named.eval.yml': rubric }), args);
  expect(code).toBe(2);
  expect(report.problems).toMatchObject([
    { message: 'this file is a rubric, not a suite', fix: expect.stringContaining('"rubric: rubric.yml"') },
  ]);
});
