import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { repo } from '../support/repo.js';
import { CHECK, FAULT, judged, startModels } from './support.js';

const agent = (third) => `export default ({ messages = [] }) => messages.length === 5 ? '${third}' : 'Go on.';`;
const side = (suite, third = 'Sure?') => ({
  'app.eval.yml': { target: { function: 'app.mjs' }, ...judged, ...suite },
  'app.mjs': agent(third),
});
const simulated = (max_turns) => ({ user: { model: 'customer', max_turns }, cases: [{ id: 'a', scenario: 'Waver.' }] });
const scripted = (...user_turns) => ({ user: 'scripted', cases: [{ id: 'a', user_turns }] });
const single = { cases: [{ id: 'a', input: 'One.' }] };
const gate = async (base, head) => cli(repo(base, head), CHECK, { judge: await startModels() });

test.each([
  ['drops grade: conversation', { ...single, grade: 'conversation' }, single],
  ['drops the user', scripted('One.', 'Two.'), { ...single, grade: 'conversation' }],
  ['lowers max_turns', simulated(3), simulated(2)],
  ['shortens user_turns', scripted('One.', 'Two.', 'Three.'), scripted('One.', 'Two.')],
  ['replaces a scenario with a script', simulated(3), scripted('One.')],
])('a change that %s needs a waiver', async (_, base, head) => {
  const { code, suite } = await gate(side(base), side(head));
  expect([code, suite.findings.map(({ rule }) => rule)]).toEqual([1, ['loosened']]);
  const accept = suite.waivers.map((waiver) => ({ ...waiver, reason: 'It costs too much.' }));
  expect((await gate(side(base), side({ ...head, accept }))).code).toBe(0);
});

test('a change that lengthens the conversation needs none', async () => {
  expect((await gate(side(simulated(2)), side(simulated(3)))).code).toBe(0);
});

test('a waiver for fewer turns does not hide a fault in the turn that was cut', async () => {
  const accept = [{ change: 'conversation', reason: 'It costs too much.' }];
  const { code, suite } = await gate(side(simulated(3)), side({ ...simulated(2), accept }, FAULT));
  expect([code, suite.cases[0].change]).toEqual([1, 'regressed']);
});
