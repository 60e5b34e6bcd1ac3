import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { repo } from '../support/repo.js';
import { criterion, markedJudge } from '../support/suites.js';

const app = (more) => ({ 'app.mjs': `export default () => ({ output: '[[5]]', ...${JSON.stringify(more)} });` });
const project = (field, more = {}) => ({
  'app.eval.yml': {
    cases: ['a', 'b', 'c'].map((id) => ({ id, input: id })),
    target: { function: 'app.mjs' },
    judge: 'test-judge',
    rubric: { pass_threshold: 0.7, criteria: [criterion('grounded', 1, { evidence: ['output', field] })] },
  },
  ...app(more),
});

test.each([
  ['context', {}, ['run'], 3],
  ['messages', {}, ['run'], 3],
  ['tool_calls', {}, ['run'], 3],
  ['context', {}, ['monitor'], 3],
  ['context', {}, ['run', '--case', 'a'], 0],
  ['context', { context: [] }, ['run'], 0],
  ['tool_calls', { tool_calls: [] }, ['run'], 0],
])('a criterion that needs %s, with answers that hold %j, under %j', async (field, more, args, expected) => {
  const { code, suite } = await cli(repo(project(field, more)), args, { judge: await markedJudge() });
  expect([code, suite.errors.map(({ title }) => title)]).toEqual([
    expected,
    expected ? ['the judge lacks its evidence'] : [],
  ]);
});

test('a change that stops the target from supplying evidence is not green, and one that starts it is', async () => {
  const [lacking, supplied] = [project('context'), project('context', { context: ['A passage.'] })];
  const check = async (folder) => (await cli(folder, ['check', '--base', 'main'], { judge: await markedJudge() })).code;
  expect([await check(repo(supplied, lacking)), await check(repo(lacking, supplied))]).toEqual([3, 0]);
});
