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
const gate = async (base, head, models) => cli(repo(base, head), CHECK, { judge: await startModels(models) });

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

const played = (scenario, settings) => ({
  user: { model: 'customer', max_turns: 2, ...settings },
  cases: [{ id: 'a', scenario }],
});

test.each([
  ['the scenario', played('Cancel it.'), played('Chat about the weather.')],
  ['user_turns', scripted('Hello.', 'Cancel.'), scripted('Hello.', 'Thanks.')],
  ['the model that plays the user', played('Cancel it.'), played('Cancel it.', { model: 'meek' })],
  ['the user to a script', played('Cancel it.'), scripted('Hello.', 'Thanks.')],
])("a fault that is hidden by editing %s is found under base's version", async (_, base, head) => {
  const app = (reply) => ({ 'app.mjs': `export default ({ input }) => input === 'Cancel.' ? '${reply}' : 'Go on.';` });
  const say = (_turn, { messages }) => (messages[0].content.endsWith('Cancel it.') ? 'Cancel.' : 'Hello.');
  const { code, suite } = await gate({ ...side(base), ...app('Sure?') }, { ...side(head), ...app(FAULT) }, { say });
  expect([code, suite.cases]).toMatchObject([1, [{ change: 'regressed', scored_by: 'base' }]]);
});

test.each([
  ['renamed', 'c', 'd'],
  ['renumbered', 'a', 'b'],
])('conversations that open alike find themselves when they are reordered and %s', async (_, first, second) => {
  const [long, short] = [{ user_turns: ['Hello.', 'One.', 'Two.'] }, { user_turns: ['Hello.', 'Bye.'] }];
  const base = side({
    user: 'scripted',
    cases: [
      { id: 'a', ...long },
      { id: 'b', ...short },
    ],
  });
  const head = side({
    user: 'scripted',
    cases: [
      { id: first, ...short },
      { id: second, ...long },
    ],
  });
  const { code, suite } = await gate(base, head);
  expect([code, suite.kind]).toEqual([0, 'untouched']);
});
