import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { turnNumbers } from '../../src/model/turns.js';
import { cli } from '../support/cli.js';
import { jsonl, repo } from '../support/repo.js';
import { assistant, CHECK, FAULT, judged, startModels, user } from './support.js';

const log = (second, ...tools) => [
  assistant('Hello.'),
  user('Cancel my trip.'),
  assistant('Which one?'),
  user('Denver, I think.'),
  assistant(null, 'look_up', ...tools),
  { role: 'tool', content: '{"found":true}' },
  assistant(second),
  user('Thanks.'),
  assistant('You are welcome!'),
  user('Bye.'),
];
const files = (messages, suite = {}, row = {}) => ({
  'app.eval.yml': { cases: 'cases.jsonl', grade: 'conversation', ...judged, ...suite },
  'cases.jsonl': jsonl([{ id: 'trip', messages, ...row }]),
});
const run = async (...given: Parameters<typeof files>) => {
  const judge = await startModels();
  return { judge, ...(await cli(repo(files(...given)), ['run'], { judge })) };
};

test('a turn is what the user says and all that follows it', () => {
  expect(turnNumbers(log('Sure?'))).toEqual([1, 1, 1, 2, 2, 2, 2, 3, 3, 4]);
  const roles = fc.array(fc.constantFrom('user', 'assistant', 'tool', 'system'));
  const countsInOnes = (list) =>
    turnNumbers(list.map((role) => ({ role }))).every((turn, at, all) => [turn, turn - 1].includes(all[at - 1] ?? 1));
  fc.assert(fc.property(roles, countsInOnes), { seed: 1 });
});

describe('the judge', () => {
  test('names the turn, and the comment shows it with what led to it', async () => {
    const head = files([...log(FAULT).with(1, user('Please cancel my trip.')).slice(0, -1), user('So long.')]);
    const { code, suite, markdown, stdout } = await cli(repo(files(log('Sure?')), head), CHECK, {
      judge: await startModels(),
    });
    expect(code).toBe(1);
    expect(suite.cases[0].head.criteria.asks_first.turn).toBe(2);
    expect(suite.cases[0].base.criteria.asks_first.turn).toBeUndefined();
    for (const text of [markdown, stdout]) {
      expect(text).toMatch(/turn 1.*Which one.*turn 2.*Denver.*Sure\?.*look.{1,2}up.*cancelled without asking/s);
      expect(text).not.toMatch(/welcome|So long|Please cancel|input was edited/);
    }
  });

  test('sees every turn once, even for a criterion whose evidence is the output', async () => {
    const criteria = [{ ...judged.rubric.criteria[0], evidence: ['input', 'output'] }];
    const { judge, code } = await run(log(FAULT), { rubric: { ...judged.rubric, criteria } });
    expect(code).toBe(1);
    expect(judge.requests[0].messages[1].content.match(/You are welcome|<output>|<input>/g)).toEqual([
      'You are welcome',
    ]);
  });

  test('sees an input and an output that the messages leave out', async () => {
    const { suite } = await run([user('Hi.'), assistant('Hello.')], {}, { input: 'Cancel it.', output: FAULT });
    expect(suite.cases[0].head.criteria.asks_first.turn).toBe(2);
  });

  test('is asked for no turn without grade: conversation', async () => {
    const { judge } = await run(log('Sure?').slice(0, -1), { grade: undefined });
    expect(JSON.stringify(judge.requests)).not.toMatch(/number=|"turn"/);
  });

  test('keeps the turn, and its number, in a conversation that the report shortens', async () => {
    const long = Array.from({ length: 99 }, (_, at) => [user(`Q${at + 1}`), assistant(at === 49 ? FAULT : 'Fine.')]);
    const { stdout } = await run(long.flat());
    expect(stdout).toMatch(/user, turn 50 +Q50\n.*turn 50 +I cancelled/);
  });
});

test.each([
  [{ type: 'forbidden_phrases', phrases: 'without asking' }, 2],
  [{ type: 'contains', value: 'Which one', not: true }, 1],
  [{ type: 'regex', pattern: 'cancelled', not: true }, 2],
  [{ type: 'forbidden_tools', tools: 'cancel' }, 2],
  [{ type: 'max_steps', max: 1 }, 2],
  [{ type: 'tool_order', tools: ['cancel', 'look_up'] }, 2],
  [{ type: 'tool_arguments', tool: 'cancel', arguments: { id: 2 } }, 2],
  [{ type: 'tool_arguments', column: 'calls' }, 2],
  [{ type: 'required_tools', tools: 'refund' }, undefined],
  [{ type: 'contains', value: 'refund' }, undefined],
])('the check %j fails in turn %s', async (check, turn) => {
  const calls = [{ name: 'cancel', arguments: { id: 2 } }];
  const { suite } = await run(log(FAULT, 'cancel'), { checks: [check] }, { calls });
  const [result] = suite.cases[0].head.checks;
  expect([result.status, result.turn]).toEqual(['fail', turn]);
});

test('a check that searches finds text in any reply, and never in what the user said', async () => {
  const checks = [
    { type: 'contains', value: 'Which one' },
    { type: 'forbidden_phrases', phrases: 'Denver' },
    { type: 'equals', value: 'You are welcome!' },
  ];
  expect((await run(log('Sure?'), { checks })).code).toBe(0);
});

test.each([
  ['user', log('Sure?'), 'error'],
  ['tool', log('Sure?').slice(0, 6), 'warning'],
])('a log that ends with a message from the %s is told of grade: conversation', async (role, messages, severity) => {
  const { report } = await run(messages, { grade: undefined });
  expect(report.problems.filter(({ rule }) => rule !== 'no-anchors')).toMatchObject([
    { severity, message: expect.stringContaining(`"${role}"`), fix: expect.stringContaining('grade: conversation') },
  ]);
});

test('where nothing names a turn, the comment shows the first whose calls changed, and not a reworded one', async () => {
  const suite = { checks: [{ type: 'required_tools', tools: 'confirm' }] };
  const head = files(log('Sure?').with(2, assistant('Which trip?')), suite);
  const { markdown } = await cli(repo(files(log('Sure?', 'confirm'), suite), head), CHECK, {
    judge: await startModels(),
  });
  expect(markdown).toMatch(/turn 2 changed.*Base, turn 2.*confirm\(.*Head, turn 2/s);
  expect(markdown).not.toContain('welcome');
});

test('what a policy finds in a middle turn is masked wherever that turn is shown', async () => {
  const { report, markdown, stdout } = await run(log('Write to ann@shop.test.'), { checks: ['no_pii'] });
  expect(stdout).toMatch(/turn 2 .*Write to \[masked\]/);
  expect(JSON.stringify([report, markdown, stdout])).not.toContain('ann@');
});
