import { describe, expect, test } from 'vitest';
import { jsonl } from '../support/repo.js';
import { casesOf, load, rules } from './support.js';

async function caseOf(row, suite) {
  const { cases, problems } = await casesOf('c.jsonl', jsonl([{ id: 'a', ...row }]), suite);
  expect(problems).toEqual([]);
  const { id, ...fields } = cases[0];
  return fields;
}
const [command, fn] = [{ target: { command: 'x' } }, { target: { function: 'app.py' } }];
const say = (role, content) => ({ role, content });
const history = [say('user', 'Hi'), say('assistant', 'Hello'), say('user', 'q')];
const whole = { input: 'q', output: 'x', expected: 'y' };

test.each([
  ['Ragas', { user_input: 'q', response: 'x', reference: 'y', retrieved_contexts: ['c'] }, { context: ['c'] }],
  ['older Ragas', { question: 'q', answer: 'x', ground_truths: ['y'], contexts: ['c'] }, { context: ['c'] }],
  [
    'Ragas, multi-turn',
    {
      user_input: [
        { type: 'human', content: 'q' },
        { type: 'ai', content: 'x', tool_calls: null },
      ],
      reference: 'y',
    },
    {},
  ],
  ['Azure AI', { query: 'q', response: 'x', ground_truth: 'y', context: 'c' }, { context: ['c'] }],
  [
    'Azure AI, a conversation',
    { conversation: { messages: [say('user', 'q'), say('assistant', 'x')] }, ground_truth: 'y' },
    {},
  ],
  [
    'Azure AI, an agent',
    {
      query: history,
      response: [
        say('assistant', [{ type: 'tool_call', tool_call_id: '1', name: 'find', arguments: {} }]),
        say('tool', [{ type: 'tool_result', tool_result: 'r' }]),
        say('assistant', [{ type: 'text', text: 'x' }]),
      ],
      ground_truth: 'y',
    },
    {
      tool_calls: [{ function: { name: 'find' } }],
      messages: [...history, {}, say('tool', 'r'), say('assistant', 'x')],
    },
  ],
  [
    'OpenAI evals',
    { input: history, ideal: ['y', 'z'], output: 'x' },
    { messages: history, expected: ['y', 'z'], expected_any: true },
  ],
  ['Inspect', { input: 'q', target: 'y', metadata: {}, output: { choices: [{ message: say('assistant', 'x') }] } }, {}],
  [
    'OpenTelemetry',
    {
      'gen_ai.input.messages': JSON.stringify(history),
      'gen_ai.output.messages': JSON.stringify([say('assistant', 'x')]),
      expected: 'y',
    },
    {},
  ],
])('a row of %s loads as it is', async (_, row, more) => {
  expect(await caseOf(row)).toMatchObject({ ...whole, ...more });
});

test.each([
  { query: 'q', ground_truth: 'secret' },
  { topic: 'q', Ideal: 'secret' },
  { input: 'q', target: 'secret' },
  { input: 'q', expected: 'e', reference: 'secret' },
  { user_input: 'q', reference_contexts: ['secret'] },
])('no reference in %j is left for a target', async (row) => {
  const { expected, references, ...sent } = await caseOf(row, command);
  expect([JSON.stringify(sent).includes('secret'), JSON.stringify([expected, references]).includes('secret')]).toEqual([
    false,
    true,
  ]);
});

test.each([
  [
    { query: 'q', response: 'r', expected: 'y' },
    { input: { query: 'q', response: 'r' }, vars: { query: 'q', response: 'r' }, expected: 'y' },
  ],
  [
    { input: 'q', target: 'French', tone: 't' },
    { input: 'q', vars: { target: 'French', tone: 't' } },
  ],
  [
    { input: 'q', vars: { reference: 'r' } },
    { input: 'q', vars: { reference: 'r' } },
  ],
  [
    { input: 'q', tokens: 5, metrics: { a: 1 } },
    { input: 'q', vars: { tokens: 5, metrics: { a: 1 } } },
  ],
  [{ input: history }, { input: history }],
])("a command's own variables in %j stay as they are", async (row, loaded) => {
  expect(await caseOf(row, command)).toEqual(loaded);
});

test('an input of messages is a conversation, with the same id for any target', async () => {
  const [saved, live, sent] = await Promise.all(
    [{}, fn, command].map(
      async (suite) => (await casesOf('c.json', [{ input: history, output: 'x' }], suite)).cases[0],
    ),
  );
  expect([saved, live]).toMatchObject(Array(2).fill({ id: sent.id, input: 'q', messages: history }));
});

test('"tokens" and "metrics" are figures only where they hold figures', async () => {
  const figures = { tokens: 5, metrics: { a: 1 } };
  const words = { tokens: ['a'], metrics: 'all' };
  expect(await caseOf({ ...whole, ...figures })).toEqual({ ...whole, ...figures });
  expect(await caseOf({ ...whole, ...words })).toEqual({ ...whole, vars: words });
  const { cases } = await casesOf('c.csv', 'id,input,output,Tokens,latency_ms,cost_usd\na,q,x,5,12 ms,$0.5\n');
  expect(cases).toEqual([{ id: 'a', input: 'q', output: 'x', tokens: 5, latency_ms: 12, cost_usd: 0.5 }]);
});

test("the labelling page's rows ignore the suite's columns", async () => {
  const rows = [
    { id: 'a', ...whole, rubric_gate_labels: 1 },
    { id: 'b', input: 'q', prediction: 'x', output: 'y' },
  ];
  const { cases } = await casesOf('c.json', rows, { columns: { expected: 'output', output: 'prediction' } });
  expect(cases).toEqual(['a', 'b'].map((id) => ({ id, ...whole })));
});

test.each([
  { actual_output: null },
  { output: null, tool_calls: [] },
  { output: null, messages: [say('assistant', null)] },
])('%j is a recorded failure, and no empty answer', async (row) => {
  const { cases, problems } = await casesOf('c.json', [whole, { input: 'r', ...row }]);
  expect([problems, cases[1].error, cases[1].output]).toEqual([[], 'the saved output is null', undefined]);
});

describe('values stay as they were written', () => {
  const long = '1234567890123456789';
  const row = `{"id": ${long}, "input": "q", "output": {"order": ${long}}, "expected": {"order": ${long}}}`;

  test.each([
    ['c.jsonl', row],
    ['c.json', `{"cases": [${row}]}`],
    ['c.yml', `- ${row}`],
  ])('a long integer in %s', async (name, text) => {
    expect((await casesOf(name, text)).cases).toEqual([
      { id: long, input: 'q', output: `{"order":${long}}`, expected: { order: long } },
    ]);
  });

  test("a long integer in a suite's check", async () => {
    const { suite } = await load({ 's.eval.yml': `cases: [${row}]\nchecks: [{ type: contains, value: ${long} }]` });
    expect(suite.checks[0].value).toBe(long);
  });

  test("an id inside a value is the user's data", async () => {
    const { cases } = await casesOf(
      'c.yml',
      '- { id: 1.0, input: q, output: [{ tags: [1.50] }], expected: { id: 1.0 } }',
    );
    expect(cases).toEqual([{ id: '1.0', input: 'q', output: [{ tags: [1.5] }], expected: { id: 1 } }]);
  });

  test.each([['a|b'], ['| a | a |\n| a | a |'], [['same', 'same']]])('the context %j', async (context) => {
    expect((await caseOf({ input: 'q', actual_output: 'x', retrieval_context: context })).context).toEqual(
      [context].flat(),
    );
  });

  test.each([
    ['input,notes\nq,"Here:\n| ID | Error | Context |\n| 1 | a | b |"\n', 1],
    ['input,notes\nerror,context\nq,n\n', 2],
    ['input\nq\ninput\nerror\n', 3],
    ['"My\nnotes",input\nn,q\n', 1],
  ])('every row of %j', async (text, rows) => {
    const { cases, problems } = await casesOf('c.csv', text, command);
    expect([rules(problems), cases.length]).toEqual([[], rows]);
  });
});
