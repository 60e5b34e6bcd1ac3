import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkIds } from '../../src/checks/check-id.js';
import { checkSchema } from '../../src/checks/check-schema.js';
import { parsePath, select } from '../../src/core/json-path.js';
import { asCase, call, inspect, prepare } from './support.js';

const calls = (...names) => ({ tool_calls: names.map((name) => call(name)) });
const order = '{"total": 10.5, "items": [{"sku": "a"}, {"sku": "b"}], "note": null}';
const answer = (value) => (typeof value === 'string' ? { output: value } : value);

// A check, an answer that passes it, one that fails it, and the reason.
const TABLE = [
  [{ type: 'equals', value: 'yes' }, 'yes', 'yes\n', 'expected yes, got "yes\\n"'],
  [{ type: 'equals', value: 'Yes', trim: true, ignore_case: true }, ' YES\n', 'no', 'expected Yes, got no'],
  [{ type: 'equals', value: { a: 1, b: 2 } }, '{"b":2,"a":1}', '{"a":1,"b":2,"c":3}', 'c: expected nothing, got 3'],
  [{ type: 'equals' }, { output: '4', expected: 4 }, { output: '5', expected: 4 }, 'expected 4, got 5'],
  [{ type: 'equals' }, { output: [1], expected: '[1]' }, { output: [2], expected: '[1]' }, '[0]: expected 1, got 2'],
  [{ type: 'equals', value: 'caf\u00e9' }, 'cafe\u0301', 'cafe', 'expected café, got cafe'],
  [
    { type: 'equals', path: 'a' },
    { output: '{"a":"1"}', expected: { a: '1' } },
    { output: '{"a":1}', expected: { a: '1' } },
    'a: expected "1", got 1',
  ],
  [
    { type: 'equals', value: '5 kg' },
    '5 kg',
    '5\u00a0kg',
    'expected "5 kg", got "5\\u00a0kg" (character 2 is U+00A0, not U+0020)',
  ],
  [
    { type: 'equals', value: 'ok' },
    'ok',
    'ok\u200b',
    'expected ok, got "ok\\u200b" (character 3 is U+200B, not the end of the text)',
  ],
  [
    { type: 'equals', value: 'a-b' },
    'a-b',
    'a\u2011b',
    'expected a-b, got "a\u2011b" (character 2 is U+2011, not U+002D (-))',
  ],
  [
    { type: 'equals', value: 'cop' },
    'cop',
    'c\u043ep',
    'expected cop, got c\u043ep (character 2 is U+043E, not U+006F (o))',
  ],
  [{ type: 'contains', value: 'caf\u00e9', normalize: false }, 'caf\u00e9', 'cafe\u0301', 'the output lacks "café"'],
  [
    { type: 'equals' },
    { output: 'NYC', expected: ['New York', 'NYC'], expected_any: true },
    { output: 'LA', expected: ['New York', 'NYC'], expected_any: true },
    'expected "New York", got LA, and no other of the 2 right answers fits',
  ],
  [
    { type: 'contains' },
    { output: 'It is b.', expected: ['a', 'b'], expected_any: true },
    { output: 'It is b.', expected: ['a', 'b'] },
    'the output lacks "a"',
  ],
  [
    { type: 'fields_equal' },
    { output: '{"n": 1234567890123456789}', expected: { n: '1234567890123456789' } },
    { output: '{"n": 1234567890123456788}', expected: '{"n": 1234567890123456789}' },
    'n: expected "1234567890123456789", got "1234567890123456788"',
  ],
  [
    { type: 'numeric', value: '9007199254740993' },
    '9007199254740993',
    '9007199254740992',
    'expected 9007199254740993, got 9007199254740992',
  ],
  [
    { type: 'length', max: 3, unit: 'words' },
    '- A well-known fact !',
    '我们已经收到您的申请',
    'the output has 6 words, over the limit of 3',
  ],
  [{ type: 'length', max: 2, unit: 'words' }, 'สวัสดีครับ', 'yes—and no', 'the output has 3 words, over the limit of 2'],
  [
    { type: 'length', max: 1, unit: 'whitespace_words' },
    '我们已经',
    '- a',
    'the output has 2 words, over the limit of 1',
  ],
  [{ type: 'contains_json', lenient: true }, "So: {a: 'b', c: {", '[1] x', 'the output contains no JSON object'],
  [
    { type: 'retrieval_recall', threshold: 1 },
    { output: '', context: ['Doc-2: x', 'See\ndoc-1.'], vars: { expected_context: '["doc-1", "doc-2"]' } },
    { output: '', context: ['doc-12', 'doc-2', 'doc-2'], references: { reference_contexts: ['doc-1', 'doc-2'] } },
    'retrieved 1 of 2 expected passages: 0.5 is under the threshold of 1',
  ],
  [{ type: 'contains', value: 14 }, 'in 14 days', 'soon', 'the output lacks "14"'],
  [{ type: 'contains', all: ['a', 'b', 'c'] }, 'cba', 'b', 'the output lacks "a" and "c"'],
  [{ type: 'icontains-any', value: ['Sorry', 'Oh'] }, 'SORRY', 'no', 'the output contains none of "Sorry" and "Oh"'],
  [{ type: 'starts-with', value: 'Hi' }, 'Hi you', 'hi you', 'the output does not start with "Hi"'],
  [{ type: 'ends_with', value: '.' }, 'Yes.', 'Yes', 'the output does not end with "."'],
  [
    { type: 'regex', pattern: '^(?=.*\\d)\\w+$', flags: 'g' },
    'a1',
    'ab',
    'the output does not match /^(?=.*\\d)\\w+$/',
  ],
  [{ type: 'regex', value: '(?i)^\\p{L}+$' }, 'Ünï', '1', 'the output does not match /^\\p{L}+$/iu'],
  [{ type: 'length', max: 2 }, '👍👍', 'abc', 'the output has 3 characters, over the limit of 2'],
  [{ type: 'length', min: 2, unit: 'words' }, 'a b', ' a ', 'the output has 1 word, under the minimum of 2'],
  [{ type: 'length', max: 1, unit: 'lines' }, 'a\n', 'a\nb', 'the output has 2 lines, over the limit of 1'],
  [{ type: 'length', path: 'items', min: 1 }, order, '{"items":[]}', 'items has 0 items, under the minimum of 1'],
  [
    { type: 'fields_equal' },
    { output: '{"category":"billing","x":1}', expected: '{"category":"billing"}' },
    { output: '{"category":"shipping"}', expected: { category: 'billing' } },
    'category: expected billing, got shipping',
  ],
  [
    { type: 'fields_equal' },
    { output: { a: { b: null, c: 1 } }, expected: { a: { b: null } } },
    { output: { a: {} }, expected: { a: { b: null }, constructor: 'x' } },
    'a.b: expected null, got nothing; constructor: expected x, got nothing',
  ],
  [
    { type: 'fields_equal', fields: ['a.b'] },
    { output: { a: { b: 1 }, c: 0 }, expected: { a: { b: 1 }, c: 2 } },
    { output: { a: { b: 2 } }, expected: { a: { b: 1 } } },
    'a.b: expected 1, got 2',
  ],
  [{ type: 'json_path', path: '$.note' }, order, '{}', '$.note is missing'],
  [
    { type: 'json_path', path: 'items[*].sku', equals: ['a', 'b'] },
    order,
    '{}',
    'items[*].sku: expected ["a","b"], got nothing',
  ],
  [{ type: 'numeric', value: 1, tolerance: 0.1 }, ' 1.1 ', '1.11', 'expected 1 ± 0.1, got 1.11'],
  [
    { type: 'numeric', path: 'total', relative_tolerance: 0.05 },
    { output: order, expected: { total: 10 } },
    { output: order, expected: { total: 20 } },
    'total: expected 20 ± 1, got 10.5',
  ],
  [{ type: 'numeric', min: 0 }, '0', '-1', 'the output is -1, under the minimum of 0'],
  [
    { type: 'levenshtein', value: 'kitten', threshold: 2 },
    'sitten',
    'sitting',
    'the output is 3 edits from "kitten", over the limit of 2',
  ],
  [{ type: 'is_json' }, 'null', '```json\n{}\n```', 'the output is not JSON: it is wrapped in a code fence'],
  [{ type: 'is_json', schema: { required: ['a'], type: 'object' } }, '{"a":1}', '{}', 'a is missing'],
  [{ type: 'contains_json' }, 'A 5" disk {x} {"a":"}"} ok', '{no}', 'the output contains no JSON object or list'],
  [
    { type: 'latency', max_ms: 5 },
    { output: '', latency_ms: 5 },
    { output: '', latency_ms: 6 },
    'took 6 ms, over the budget of 5 ms',
  ],
  [
    { type: 'cost', max_usd: 0.1 },
    { output: '', cost_usd: 0 },
    { output: '', cost_usd: 0.2 },
    'cost $0.2, over the budget of $0.1',
  ],
  [
    { type: 'required_tools', tools: ['a', 'b'] },
    calls('b', 'a'),
    calls('a', 'c'),
    'never called b (the calls were a → c)',
  ],
  [
    { type: 'forbidden_tools', tools: 'rm' },
    { output: 'ok', ...calls() },
    calls('ls', 'rm'),
    'called the forbidden rm',
  ],
  [
    { type: 'tool_arguments', tool: 'refund', arguments: { id: 7 } },
    { tool_calls: [call('refund', { id: 1 }), { name: 'refund', args: { id: 7, note: 'x' } }] },
    { messages: [{ role: 'assistant', content: null, tool_calls: [call('refund', { id: '7' })] }] },
    'refund.id: expected 7, got "7"',
  ],
  [
    { type: 'tool_arguments', tool: 'f', arguments: {}, exact: true },
    { tool_calls: [{ name: 'f', input: {} }] },
    { tool_calls: [{ function: { name: 'f', arguments: '{"a":' } }] },
    'f: expected {}, got "{\\"a\\":"',
  ],
  [
    { type: 'tool_order', tools: ['a', 'b'] },
    calls('a', 'x', 'a', 'b'),
    calls('b', 'a', 'b'),
    'expected a → b, but the calls were b → a → b',
  ],
  [
    { type: 'tool_order', tools: ['a'], exact: true },
    calls('a'),
    calls('a', 'x'),
    'expected exactly a, but the calls were a → x',
  ],
  [{ type: 'max_steps', max: 1 }, calls('a'), calls('a', 'b'), 'made 2 tool calls, over the budget of 1'],
  [
    { type: 'no_repeated_calls' },
    { tool_calls: [call('f', { a: 1 }), call('f', { a: 2 })] },
    { tool_calls: [call('f', { a: 1, b: 2 }), call('f', { b: 2, a: 1 })] },
    'called f 2 times with {"a":1,"b":2}',
  ],
];

describe('built-in checks', () => {
  test.each(TABLE)('%j', async (check, good, bad, reason) => {
    const { inspector, suite } = await prepare({ checks: [check, { ...check, not: true }] });
    const cases = [good, bad].map(answer).map(asCase);
    const [passing, failing] = await inspector.inspect(cases);
    expect(passing.checks.map(({ status }) => status)).toEqual(['pass', 'fail']);
    expect(failing.checks.map(({ status }) => status)).toEqual(['fail', 'pass']);
    expect(failing).toMatchObject({ stoppedAt: 'checks', reason });
    expect(passing.reason).toMatch(/, which it must not$/);
    expect(passing.reason).not.toMatch(/undefined|object Object/);
    expect(await inspector.holds(suite.checks[0], cases[1])).toEqual({ pass: false, reason });
    expect(await inspector.holds(suite.checks[1], cases[1])).toEqual({ pass: true, reason });
  });

  test.each([
    [{ type: 'fields_equal' }, { output: '{}' }, 'the case has no "expected" object with fields'],
    [{ type: 'fields_equal' }, { output: 'Sure!', expected: { a: 1 } }, 'the output is not valid JSON: "Sure!"'],
    [{ type: 'contains', path: 'a', value: 'x' }, { output: '{}' }, 'a is missing'],
    [{ type: 'numeric', value: 0 }, { output: '' }, 'the output is not a number: ""'],
    [{ type: 'latency', max_ms: 1 }, { output: 'x' }, 'the case has no "latency_ms"'],
  ])('what %j cannot read fails with or without not', async (check, fields, reason) => {
    const [{ checks }] = await inspect({ checks: [check, { ...check, not: true }] }, [fields]);
    expect(checks).toMatchObject(Array(2).fill({ status: 'fail', reason }));
  });
});

test('retrieval is scored, on passes too', async () => {
  const passages = ['a', 'b', 'c', 'd'];
  const checks = ['retrieval_recall', 'retrieval_precision', 'reciprocal_rank'].map((type) => ({
    type,
    passages,
    k: 5,
  }));
  const contexts = [['x', 'y', 'a b', 'c', 'z', 'd'], [], undefined];
  const results = await inspect(
    { checks },
    contexts.map((context) => ({ output: '', context })),
  );
  expect(results.map(({ stoppedAt, checks }) => [stoppedAt, ...checks.map(({ score }) => score)])).toEqual([
    [null, 3 / 4, 2 / 5, 1 / 3],
    [null, 0, 0, 0],
    ['checks', 0, 0, 0],
  ]);
});

test('long integers keep their digits from a suite file to the verdict', async () => {
  const { inspector, suite, problems } = await prepare(`
schema: { properties: { n: { type: integer, maximum: 9223372036854775807, enum: [1234567890123456789, 1234567890123456788] } } }
checks:
  - fields_equal
  - equals
  - { type: json_path, path: n, value: 1234567890123456789 }
  - { type: numeric, path: n, min: 1234567890123456789 }
cases:
  - { id: same, output: { n: 1234567890123456789 }, expected: { n: 1234567890123456789 } }
  - { id: other, output: { n: 1234567890123456788 }, expected: { n: 1234567890123456789 } }
`);
  expect(problems).toEqual([]);
  const results = await inspector.inspect(suite.cases);
  expect(results.map(({ checks }) => checks.map(({ status }) => status).join())).toEqual([
    'pass,pass,pass,pass',
    'fail,fail,fail,fail',
  ]);
});

describe('check ids', () => {
  const checks = [
    'fields_equal',
    { type: 'not-contains', value: 'sorry' },
    { type: 'length', path: '$.a', max: 5 },
    { type: 'length', path: '$.a', min: 1 },
    { type: 'max_steps', max: 1 },
    { type: 'no_pii', id: 'max_steps' },
    { type: 'forbidden_phrases', phrases: ['codename'] },
  ].map((check) => checkSchema.parse(check));
  const ids = [
    'fields_equal',
    'not_contains:sorry',
    'length:$.a',
    'length:$.a#2',
    'max_steps#2',
    'max_steps',
    'forbidden_phrases',
  ];

  test('are readable, unique and the same in any order', () => {
    const shuffled = fc.shuffledSubarray([...checks.keys()], { minLength: checks.length });
    fc.assert(
      fc.property(shuffled, (order) => {
        expect(checkIds(order.map((index) => checks[index]))).toEqual(order.map((index) => ids[index]));
      }),
      { seed: 1 },
    );
  });

  test('survive a new limit', () => {
    expect(checkIds([{ ...checks[2], max: 9 }])).toEqual(['length:$.a']);
  });
});

describe('JSON paths', () => {
  test.each([
    ['$', JSON.parse(order)],
    ['$.items[0].sku', 'a'],
    ['items.1.sku', 'b'],
    ["$['items'][-1].sku", 'b'],
    ['/items/0/sku', 'a'],
    ['items.length', undefined],
    ['__proto__', undefined],
  ])('%s', (path, value) => expect(select(JSON.parse(order), parsePath(path))).toEqual(value));

  test('a pointer reaches any key', () => {
    fc.assert(
      fc.property(fc.array(fc.string(), { minLength: 1 }), (keys) => {
        const value = keys.reduceRight((inner, key) => ({ [key]: inner }), 1);
        const pointer = keys.map((key) => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
        expect(select(value, parsePath(pointer))).toBe(1);
      }),
      { seed: 1 },
    );
  });
});
