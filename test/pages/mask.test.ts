import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { jsonl, repo } from '../support/repo.js';
import { startJudge } from '../support/servers.js';
import { judgedSuite } from '../support/suites.js';

const KEY = 'judge-key-0123456789abcdefghij';
const filler = (size) => Array.from({ length: size }, (_, index) => `word${index}`).join(' ');
const turns = (...texts) => texts.map((content, index) => ({ role: index % 2 ? 'assistant' : 'user', content }));

function compare(base, head, checks = [{ type: 'not_contains', value: 'zebra' }]) {
  const file = (rows) => jsonl(rows.map((row, index) => ({ id: `c${index}`, input: 'Hello', ...row })));
  const folder = repo({ 'a.eval.yml': { cases: 'c.jsonl', checks }, 'c.jsonl': file(base) }, { 'c.jsonl': file(head) });
  return cli(folder, ['check', '--base', 'main'], { env: { JUDGE_API_KEY: KEY } });
}

test('what differs is decided before anything is masked or cut', async () => {
  const call = (text) => ({ tool_calls: [{ function: { name: 'refund', arguments: text } }] });
  const rows = (days, json, address) => [
    { output: `${filler(3000)} ${days} ${filler(3000)}` },
    { messages: turns('Returns?', days, 'Thanks', 'Goodbye') },
    { output: json, ...call(json) },
    { output: 'Yes', context: [`Write to ${address}`] },
  ];
  const { suite } = await compare(
    rows('30 days', '{"a":1,"b":"\\u00e9"}', 'ann@corp.io'),
    rows('any time', '{"b":"é","a":1}', 'bob@corp.io'),
    [{ type: 'no_pii' }],
  );
  expect(suite.cases.map(({ differs }) => differs)).toEqual([
    ['output'],
    ['messages'],
    ['output', 'tool_calls'],
    ['context'],
  ]);
  const [long, , , masked] = suite.cases;
  expect(long.base.output).toContain('word2999 30 days word0');
  expect(long.head.output).toContain('word2999 any time word0');
  expect(long.head.output.length).toBeLessThanOrEqual(10_000);
  expect([masked.base.context, masked.head.context]).toEqual([['Write to [masked]'], ['Write to [masked]']]);
});

test('no field holds a key or a policy match, even where a cut would split it', async () => {
  const secret = `${KEY} ann@corp.io`;
  const rows = (word) => [
    {
      input: `${word} ${secret}`,
      expected: `${word} ${secret}`,
      context: [secret],
      messages: [
        { role: 'assistant', tool_calls: [{ function: { name: 'send', arguments: JSON.stringify({ secret }) } }] },
        ...turns(secret, word),
      ],
    },
    ...Array.from({ length: 8 }, (_, shift) => ({ output: `${'x'.repeat(shift * 5)}${`${secret},`.repeat(900)}` })),
  ];
  const { report, markdown } = await compare(rows('one'), rows('two'), [{ type: 'no_pii' }]);
  expect(JSON.stringify(report) + markdown).not.toMatch(/judge-key|abcdefghij|ann@|corp\.io/);
});

test('a long conversation keeps its changed turn, its ends, and a count of the rest', async () => {
  const talk = (text) => [{ messages: turns(...Array.from({ length: 500 }, () => filler(200)).with(251, text)) }];
  const [{ base, head }] = (await compare(talk('30 days'), talk('any time'))).suite.cases;
  expect(head.messages.filter(({ text }) => text === 'any time')).toHaveLength(1);
  expect(base.messages.filter(({ text }) => text === '30 days')).toHaveLength(1);
  const skipped = head.messages.filter(({ role }) => !role).map(({ text }) => Number(/\d+/.exec(text)));
  expect(skipped.reduce((sum, amount) => sum + amount - 1, head.messages.length)).toBe(500);
  expect(JSON.stringify(head.messages).length).toBeLessThan(25_000);
});

test('past a budget, only the cases that matter keep their passages', async () => {
  const rows = (last) =>
    Array.from({ length: 200 }, (_, index) => ({ output: index < 199 ? 'Yes' : last, context: ['p'.repeat(19_000)] }));
  const { suite } = await compare(rows('Yes'), rows('zebra'));
  expect([0, 198, 199].map((index) => suite.cases[index].head?.context?.length)).toEqual([1, undefined, 1]);
});

test('calibration lists its cases, worst first and masked', async () => {
  const calibration = [
    { id: 'right', input: 'One', output: 'Fine', labels: { accuracy: 5, clarity: 5 } },
    { id: 'wrong', input: 'Two ann@corp.io', output: 'Mail ann@corp.io', labels: { accuracy: 1, clarity: 1 } },
  ];
  const cases = [{ id: 'a', input: 'Hi', output: 'Hello' }];
  const folder = repo({ 'a.eval.yml': { ...judgedSuite, cases, calibration, checks: [{ type: 'no_pii' }] } });
  const { suite } = await cli(folder, ['calibrate', '--probe-cases', '0'], { judge: await startJudge(() => 5) });
  expect(suite.labelled.map(({ id, input, label_verdict }) => [id, input, label_verdict])).toEqual([
    ['wrong', 'Two [masked]', 'fail'],
    ['right', 'One', 'pass'],
  ]);
  expect(JSON.stringify(suite)).not.toContain('corp.io');
});

test('a problem shows no key, in its message or in the line that it quotes', async () => {
  const folder = repo({ 'a.eval.yml': `cases: [{ id: a, input: Hi, output: Hello }]\n${KEY}: 1\n` });
  const { report, log } = await cli(folder, ['validate'], { env: { JUDGE_API_KEY: KEY } });
  expect(report.problems.map(({ rule }) => rule)).toContain('unknown-key');
  expect(JSON.stringify(report) + log).not.toContain('abcdefghij');
});

test("a renamed case is masked by base's policy for it too", async () => {
  const row = { output: 'Write to ann@corp.io' };
  const { suite } = await compare([{ ...row, checks: [{ type: 'no_pii' }] }], [{ ...row, id: 'renamed' }]);
  expect(JSON.stringify(suite.cases)).toContain('Write to [masked]');
  expect(JSON.stringify(suite.cases.map(({ base }) => base))).not.toContain('corp.io');
});
