import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse as parseYaml, stringify } from 'yaml';
import { readRows } from '../../src/load/formats/rows.js';
import { ProblemList } from '../../src/load/lint/scope.js';
import { jsonl } from '../support/repo.js';
import { brief, casesOf, judged, load, rules } from './support.js';

const clean = [
  { id: '007', input: 'Olá, "you"\n{{7*7}}', output: '35', tags: ['a', 'b'], labels: { accuracy: 4.5, verdict: 1 } },
  { id: '__proto__', input: 'Why?', output: 'No; never', labels: { accuracy: 2, verdict: 0 } },
];
const table = (separator, header = 'id,input,output,tags,labels.accuracy,labels.verdict') =>
  [
    header.split(','),
    ['007', '"Olá, ""you""\n{{7*7}}"', '35', 'a|b', separator === ';' ? '4,5' : '4.5', 'PASS'],
    ['__proto__', 'Why?', '"No; never"', '', '2', 'FALSE'],
  ].map((cells) => `${cells.join(separator)}\n`);
const csv = table(',').join('');
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

describe('gives the same cases from', () => {
  test.each([
    ['JSONL', 'c.jsonl', jsonl(clean)],
    ['JSONL with a mark, CRLF and blank lines', 'c.JSONL', `\ufeff${jsonl(clean).replaceAll('\n', '\r\n \r\n')}`],
    ['JSONL named .json', 'c.json', jsonl(clean)],
    ['an array named .jsonl', 'c.jsonl', clean],
    ['JSON', 'c.json', clean],
    ['JSON in a wrapper', 'c.json', { version: 1, goldens: clean }],
    ['UTF-16 JSON', 'c.json', utf16(JSON.stringify(clean))],
    ['YAML', 'c.yaml', stringify(clean).replace('"007"', '007')],
    ['CSV', 'c.csv', csv],
    ['CSV with CRLF', 'c.csv', csv.replaceAll('\n', '\r\n')],
    ['CSV with CR', 'c.csv', csv.replaceAll('\n', '\r')],
    ['semicolons and decimal commas', 'c.csv', table(';').join('')],
    ['spaces after commas', 'c.csv', table(', ').join('')],
    ['TSV', 'c.tsv', table('\t').join('')],
    ["Excel's Unicode text", 'c.txt', utf16(table('\t').join(''))],
    ['big-endian UTF-16', 'c.csv', utf16(csv).swap16()],
    [
      'capitals and spaces',
      'c.csv',
      table(',', 'ID , Input,Actual Output,TAGS,Label: Accuracy,label verdict').join(''),
    ],
    ['a title and export details', 'c.csv', `Refund cases; May,,\nID,1234\n\n${csv}`],
    ['a sep line', 'c.csv', `sep=;\n${table(';').join('')}`],
    ['blank rows and columns', 'c.csv', `${table(',').join(',,,,,,\n \n').replace('verdict', 'verdict,')},,\n`],
  ])('%s', async (_, name, content) => {
    const { cases, problems } = await casesOf(name, content);
    expect(problems).toEqual([]);
    expect(cases).toEqual(clean);
  });
});

test('each case knows its line', async () => {
  expect((await casesOf('c.csv', `Title\n\n${table(',').join('\n')}`)).lines).toEqual([5, 8]);
  expect((await casesOf('c.jsonl', `\n${jsonl(clean)}`)).lines).toEqual([2, 3]);
  expect((await casesOf('c.json', { cases: clean })).lines).toEqual([3, 16]);
});

test.each([
  ['c.csv', 'version https://git-lfs.github.com/spec/v1\noid sha256:0\n', 'c.csv:1:1 unreadable-file', 'Git LFS'],
  ['c.csv', Buffer.from('input,output\ncafé,x\n', 'latin1'), 'c.csv:2:4 unreadable-file', 'UTF-8'],
  ['c.csv', Buffer.from(csv, 'utf16le'), 'c.csv:1:1 unreadable-file', 'UTF-16'],
  ['c.xlsx', Buffer.from('PK\x03\x04\0'), 'c.xlsx:1:1 unreadable-file', 'workbook'],
  ['c.csv', 'input,output\na,b\nHi, you,x\n', 'c.csv:3:1 syntax', 'more cells'],
  ['c.csv', 'input,output\na,"b\nc,d\n', 'c.csv:2:1 syntax', 'never closed'],
  ['c.csv', 'input,output\na,"b\nc,"d"\n', 'c.csv:2:1 syntax', 'more text'],
  ['c.csv', '```csv\ninput,output\na,b\n```\n', 'c.csv:1:1 syntax', 'code fence'],
  ['c.csv', 'input,output,output\na,b,c\n', 'c.csv:1:1 duplicate-key', '"output"'],
  ['c.csv', 'input,output,Actual Output\na,b,c\n', 'c.csv:2:1 duplicate-key', 'same field'],
  ['c.csv', 'input,answer\na,b\n', 'c.csv:1:1 missing-output', '"answer"'],
  ['c.csv', 'input,output\na,\n', 'c.csv:2:1 missing-output', 'no output'],
  ['c.csv', 'id,input,output,cost_usd\na,b,c,1\nd,,,1\n', 'c.csv:3:1 missing-input', 'case "d"'],
  ['c.csv', 'input,output,latency_ms\na,b,"1,200"\n', 'c.csv:2:1 invalid-value', '1200 or 1.2'],
  ['c.csv', 'input,output,label:tone\na,b,#REF!\n', 'c.csv:2:1 invalid-value', '#REF!'],
  ['c.csv', "input,output,messages\na,b,[{'role': user}]\n", 'c.csv:2:1 invalid-value', 'not valid JSON'],
  ['c.csv', 'input,output,expcted\na,b,c\nd,e,f\n', 'c.csv:2:1 misspelt-field', 'did you mean "expected"?'],
  ['c.csv', 'input,output\n', 's.eval.yml:2:12 no-cases', '"c.csv"'],
  ['c.jsonl', '{"input":"a","output":"b"}\n{"input":"c","out', 'c.jsonl:2:14 syntax', 'closing quote'],
  ['c.jsonl', '{"input":"a","output":NaN}\n', 'c.jsonl:1:23 syntax', 'NaN'],
  ['c.jsonl', '{"input":"a","output":"b"}\n"c"\n', 'c.jsonl:2:1 invalid-value', 'not a case'],
  ['c.parquet', 'PAR1', 'c.parquet:1:1 unreadable-file', 'Parquet'],
  ['c.csv', Buffer.from('PAR1\x15\xff', 'latin1'), 'c.csv:1:1 unreadable-file', 'Parquet'],
  [
    'c.tsv',
    'input\toutput\tlatency_ms\tcost_usd\na\tb\t1.450\t\nc\td\t\t0,02\n',
    'c.tsv:2:1 invalid-value',
    '1450 or 1.45',
  ],
  ['c.csv', 'Frage,Antwort\nOslo,error\nRom,gut\n', 'c.csv:2:1 syntax', 'could be the header'],
  ['c.csv', 'input,output,n\na,b,1\nTotal,,1\n', 'c.csv:3:1 totals-row', 'read as a case'],
  ['c.jsonl', '{"input":"a","tool_calls":[{"did":1}]}', 'c.jsonl:1:14 unknown-message', '"did"'],
  ['c.jsonl', `{"output":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, 'c.jsonl:1:210 too-large', 'nested'],
  ['c.json', '[\n{"input":"a","output":"b"},\n]', 'c.json:3:1 syntax', 'comma follows the last'],
  ['c.json', '// cases\n[]', 'c.json:1:2 syntax', 'comments'],
])('names the cause of mistake %# in %s', async (name, content, where, words) => {
  const { problems } = await casesOf(name, content);
  expect(brief(problems)).toEqual([where]);
  expect(problems[0].message).toContain(words);
});

test('an empty cell is an empty output where other rows have theirs', async () => {
  const { cases } = await casesOf('c.csv', 'id,input,output,error\na,q,x,\nb,q,,\nc,q,,timeout\n');
  expect(cases.map(({ output, error }) => [output, error])).toEqual([
    ['x', undefined],
    ['', undefined],
    [undefined, 'timeout'],
  ]);
});

test('a null output among real ones is a recorded failure', async () => {
  const { cases, problems } = await casesOf('c.json', [clean[0], { id: 'b', input: 'q', output: null }]);
  expect([problems, cases[1]]).toEqual([[], { id: 'b', input: 'q', error: 'the saved output is null' }]);
});

test('a column that only starts with "label" is a variable', async () => {
  const { cases } = await casesOf('c.csv', 'id,input,output,label_text,label_tone\na,q,x,spam,1\n');
  expect(cases).toEqual([{ id: 'a', input: 'q', output: 'x', labels: { tone: 1 }, vars: { label_text: 'spam' } }]);
});

test('a problem does not quote the output beside it', async () => {
  const { problems } = await casesOf('c.jsonl', jsonl([1, 2].map(() => ({ input: 'q', output: 'private', id: 'a' }))));
  expect(rules(problems)).toEqual(['duplicate-id']);
  expect(JSON.stringify(problems)).not.toContain('private');
});

test('columns maps other layouts', async () => {
  const columns = { input: 'question', output: 'Model answer', labels: { tone: 'Polite?' } };
  const flat = await casesOf('c.csv', 'Export\nQuestion;Model Answer;Polite?;id;Home Town\nq;x;yes;a;Oslo\n', {
    columns,
  });
  expect(flat.cases).toMatchObject([
    { input: 'q', output: 'x', labels: { tone: 1 }, vars: { 'Home Town': 'Oslo', home_town: 'Oslo' } },
  ]);
  const nested = await casesOf('c.jsonl', jsonl([{ call: { q: 'q', a: ['x'] } }]), {
    columns: { input: 'call.q', output: 'call.a.0' },
  });
  expect(nested.cases).toMatchObject([{ input: 'q', output: 'x' }]);
});

test('variables stand for the input, alike for a target and for a replay of its outputs', async () => {
  const live = await casesOf('c.csv', 'city\nOslo\n', { target: { command: 'x' } });
  const replay = await casesOf('c.csv', 'city\nOslo\n', { outputs: [{ id: live.cases[0].id, output: 'x' }] });
  expect([replay.problems, replay.cases]).toEqual([[], [{ ...live.cases[0], input: { city: 'Oslo' }, output: 'x' }]]);
});

test('a mapped reference is not handed to the target as a variable', async () => {
  const { cases } = await casesOf('c.csv', 'id,input,gold\na,q,x\n', {
    columns: { expected: 'gold' },
    target: { command: 'x' },
  });
  expect(cases).toEqual([{ id: 'a', input: 'q', expected: 'x' }]);
});

test('in a calibration file, a column named after a criterion is its label', async () => {
  const suite = { cases: clean, calibration: 'l.csv', ...judged };
  const loaded = await load({
    's.eval.yml': suite,
    'l.csv': 'input;output;Accuracy;Tone;Verdict\nq;x;3,667;n/a;pass\n',
  });
  expect([loaded.problems, loaded.suite.calibration[0].labels]).toEqual([[], { accuracy: 3.667, verdict: 1 }]);
});

describe('a case with no id', () => {
  const ids = async (rows) => (await casesOf('c.jsonl', jsonl(rows))).cases.map(({ id }) => id);

  test('gets one from its input alone', async () => {
    expect(await ids([{ input: 'q', output: 'x' }])).toEqual(['case-ecdcb213e02a']);
    expect(await ids([{ input: { b: ['é', { 2: 1, 10: 2 }], a: null }, output: 'x' }])).toEqual(['case-4c01d63aa463']);
    expect(await ids([{ input: { a: 'é', b: 2 }, output: 'x' }])).toEqual(
      await ids([{ input: { b: 2, a: 'e\u0301' }, output: 'y', expected: 'z' }]),
    );
  });

  test('keeps it in any order when the input repeats', async () => {
    const rows = ['a', 'b', 'c'].map((name) => ({ input: 'q', output: 'x', name }));
    expect(new Set(await ids(rows)).size).toBe(3);
    expect((await ids(rows.toReversed())).toReversed()).toEqual(await ids(rows));
    expect(rules((await casesOf('c.json', rows)).problems)).toEqual(['repeated-input', 'repeated-input']);
  });

  test('is an error if only its place could pair it', async () => {
    const { problems } = await casesOf(
      'c.json',
      ['x', 'y'].map((output) => ({ input: 'q', output })),
    );
    expect(rules(problems)).toEqual(['duplicate-id']);
  });
});

describe('DeepEval', () => {
  const golden = { input: 'q', output: 'x', expected: 'y', context: ['r1', 'r2', 'c'] };
  const tool_calls = [{ type: 'function', function: { name: 'find', arguments: '{"q":1}' } }];

  test('goldens load from JSON and CSV', async () => {
    const tools = [{ name: 'find', inputParameters: { q: 1 } }];
    const row = {
      input: 'q',
      actual_output: 'x',
      expected_output: 'y',
      retrieval_context: ['r1', 'r2'],
      context: ['c'],
      tools_called: tools,
    };
    const cells = `q,x,y,r1|r2,c,"${JSON.stringify(tools).replaceAll('"', '""')}"`;
    expect((await casesOf('c.json', [row])).cases).toMatchObject([{ ...golden, tool_calls }]);
    expect((await casesOf('c.csv', `${Object.keys(row)}\n${cells}\n`)).cases).toMatchObject([
      { ...golden, tool_calls },
    ]);
  });

  test('a conversation gives its input and output', async () => {
    const turns = [
      { role: 'user', content: 'q', retrieval_context: null },
      { role: 'assistant', content: 'x', retrieval_context: ['r1', 'r2'] },
    ];
    for (const written of [turns, JSON.stringify(turns)]) {
      const { cases } = await casesOf('c.json', [
        { scenario: 's', turns: written, expected_outcome: 'y', context: ['c'] },
      ]);
      expect(cases).toMatchObject([{ ...golden, vars: { scenario: 's' } }]);
      expect(cases[0].messages).toEqual([
        { role: 'user', content: 'q' },
        { role: 'assistant', content: 'x' },
      ]);
    }
  });

  test('a bar in any other file is only text', async () => {
    const { cases } = await casesOf('c.csv', 'input,output,context\nq,x,| a | b |\n');
    expect(cases[0].context).toEqual(['| a | b |']);
  });
});

test('conversations that end alike have different ids, whatever the assistant said', async () => {
  const talk = (first, reply) => ({
    messages: [first, reply, 'yes', reply].map((content, turn) => ({ role: turn % 2 ? 'assistant' : 'user', content })),
  });
  const base = await casesOf('c.json', [talk('a', 'x'), talk('b', 'x')]);
  const head = await casesOf('c.json', [talk('a', 'y')]);
  expect([base.problems, head.cases[0].id, head.cases[0].input]).toEqual([[], base.cases[0].id, 'yes']);
});

test('any quoted cell comes back as it was written', async () => {
  const cell = fc.string({ unit: fc.constantFrom('a', ' ', ',', ';', '\t', '"', '\n', '|', 'é'), maxLength: 6 });
  const property = fc.asyncProperty(
    fc.array(cell, { minLength: 1 }),
    fc.constantFrom(',', ';', '\t'),
    async (cells, separator) => {
      const body = cells.map((text, index) => `${index}${separator}"${text.replaceAll('"', '""')}"\n`).join('');
      const problems = new ProblemList();
      const rows = await readRows({ path: 'c.csv', text: `n${separator}__expected\n${body}` }, problems);
      expect([problems.sorted(), rows.map(({ fields }) => fields.__expected)]).toEqual([[], cells]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ['c.csv', 'Prompt,Reply,Expected\na,b,c\nd,e,f\n', {}, 'c.csv:1:1 missing-input', '{ input: Prompt, output: Reply }'],
  [
    'c.csv',
    '\nQuestion ID,Gold,"Model, answer",User question\n1,a,b,c\n2,d,e,f\n',
    {},
    'c.csv:2:1 missing-input',
    '{ input: User question, output: "Model, answer", expected: Gold }',
  ],
  [
    'c.csv',
    'Q,Reply\na,b\nc,d\n',
    { columns: { input: 'Q' } },
    'c.csv:1:1 missing-output',
    '{ input: Q, output: Reply }',
  ],
  [
    'c.jsonl',
    '{"prompt":"a","reply":"b"}\n{"prompt":"c","reply":"d"}',
    {},
    'c.jsonl:1:1 missing-input',
    '{ input: prompt, output: reply }',
  ],
  [
    'o.csv',
    'id,Answer\na,x\nb,y\n',
    { cases: ['a', 'b'].map((id) => ({ id, input: id })), outputs: 'o.csv' },
    'o.csv:1:1 missing-output',
    '{ output: Answer }',
  ],
])(
  'other names in file %# give one problem, whose line mends the suite',
  async (name, content, suite, where, mapping) => {
    const { problems } = await casesOf(name, content, suite);
    expect(brief(problems)).toEqual([where]);
    expect(problems[0].fix.split(': columns: ')[1]).toBe(mapping);
    const mended = await casesOf(name, content, { ...suite, columns: parseYaml(mapping) });
    expect([mended.problems, mended.cases.length]).toEqual([[], 2]);
  },
);

test('a header that suggests nothing gives one problem, which lists each column once', async () => {
  const { problems } = await casesOf('c.csv', 'Frage,Antwort\na,b\nc,d\n');
  expect(problems.map(({ message }) => message)).toEqual([
    'the header has no input or output column (it has "Frage" and "Antwort")',
  ]);
});

test.each([
  ['c.xlsx', 'input,output\na,b\n'],
  ['c.XLS', Buffer.from('d0cf11e0a1b11ae10000', 'hex')],
  ['c.ods', ''],
  ['c.csv', Buffer.from('PK\x03\x04\0')],
])('the workbook %s is to be saved as CSV', async (name, content) => {
  const { problems } = await casesOf(name, content);
  expect(problems).toMatchObject([{ rule: 'unreadable-file', fix: expect.stringContaining('"CSV UTF-8"') }]);
});
