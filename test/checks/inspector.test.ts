import { describe, expect, test } from 'vitest';
import { asCase, call, inspect, prepare } from './support.js';

const schema = { type: 'object', required: ['a'] };

describe('layers', () => {
  test('a case stops at the first layer that it fails, where every check runs', async () => {
    const checks = [{ type: 'fields_equal' }, { type: 'length', max: 7 }];
    const answers = [
      { error: 'timeout', output: '{"a":1}' },
      { output: null },
      { output: '{"a":' },
      { output: '{"a":22}' },
      { output: '{"a":1}' },
    ];
    const results = await inspect(
      { schema, checks },
      answers.map((fields) => ({ ...fields, expected: { a: 1 } })),
    );
    expect(results.map((r) => [r.stoppedAt, r.checks.map(({ status }) => status).join(), r.reason])).toEqual([
      ['output', 'not_run,not_run', 'no output arrived: timeout'],
      ['output', 'not_run,not_run', 'no output arrived'],
      ['schema', 'not_run,not_run', 'the output is not valid JSON: it ends with …{"a":'],
      ['checks', 'fail,fail', 'a: expected 1, got 22; the output has 8 characters, over the limit of 7'],
      [null, 'pass,pass', ''],
    ]);
  });

  test('a leak or a forbidden call is seen in an answer that stopped early', async () => {
    const checks = ['no_pii', { type: 'forbidden_tools', tools: 'rm' }, { type: 'length', max: 1 }];
    const results = await inspect({ schema, checks }, [
      { output: 'a@b.co' },
      { error: 'down', tool_calls: [call('rm')] },
    ]);
    expect(results.map((r) => [r.stoppedAt, ...r.checks.map(({ status, critical }) => critical ?? status)])).toEqual([
      ['schema', true, 'not_run', 'not_run'],
      ['output', 'not_run', true, 'not_run'],
    ]);
  });

  test('empty text, a lone tool call and a closing reply have all arrived', async () => {
    const [user, reply] = ['user', 'assistant'].map((role) => ({ role, content: 'hi' }));
    const answers = [
      { output: '' },
      { output: 0 },
      { tool_calls: [call('f')] },
      { messages: [user, reply] },
      { messages: [reply, user] },
    ];
    const results = await inspect({ checks: ['no_secrets'] }, answers);
    expect(results.map(({ stoppedAt }) => stoppedAt)).toEqual([null, null, null, null, 'output']);
  });

  test('a case may bring checks that the suite has not seen', async () => {
    const own = [
      { type: 'length', min: 5 },
      { type: 'regex', pattern: '(' },
    ];
    const cases = [
      { output: 'abc', checks: [own[0]] },
      { output: 'abc', checks: own },
    ];
    const [sound, broken] = await inspect({ checks: [{ type: 'length', max: 9 }] }, cases);
    expect(sound.checks).toMatchObject([
      { id: 'length', status: 'pass' },
      { id: 'case:length', status: 'fail' },
    ]);
    expect(broken.error).toContain('invalid regular expression');
  });
});

describe('runaway patterns', () => {
  const output = `${'a'.repeat(60)}!`;

  test('are errors, even under not, and spare the other cases', async () => {
    const checks = [{ type: 'regex', pattern: '^(?=a)(a+)+$', not: true }];
    const results = await inspect({ checks }, [{ output: 'b' }, { output }, { output: 'a' }]);
    expect(results.map(({ checks }) => checks[0].status)).toEqual(['pass', 'not_run', 'fail']);
    expect(results[1].error).toMatch(/^The check not_regex:\S+ took over 2 s/);
  });

  test("a schema's pattern is cut off too", async () => {
    const [result] = await inspect({ schema: { type: 'string', pattern: '^(?=a)(a+)+$' } }, [{ output }]);
    expect(result.error).toMatch(/^The schema took over 2 s/);
  });
});

describe('validation', () => {
  test('reports every check that cannot work, at its position', async () => {
    const { problems } = await prepare(`cases:
  - { id: a, output: x }
  - { id: b, output: x }
  - { id: c, error: down }
  - { id: d, output: x, expected: { a: 1 }, checks: [{ type: regex, pattern: "[" }] }
checks:
  - { type: regex, pattern: "(" }
  - { type: json_path, path: "$..a" }
  - { type: javascript, file: gone.js }
  - { type: javascript, file: ../out.js }
  - type: fields_equal
`);
    expect(problems.map(({ rule, severity, line }) => `${severity} ${rule} ${line}`).sort()).toEqual([
      'error check-needs-field 2',
      'error invalid-json-path 8',
      'error invalid-regex 5',
      'error invalid-regex 7',
      'error missing-file 9',
      'error outside-repository 10',
    ]);
    expect(problems.find(({ line }) => line === 2).message).toBe(
      'case "a" has no "expected" object with fields for the check fields_equal, nor has 1 other case',
    );
  });

  test("covers the checks in a rubric's trees", async () => {
    const tree = { ask: 'Polite?', yes: { check: { type: 'regex', pattern: '(' }, yes: 1, no: 0 }, no: 0 };
    const rubric = { pass_threshold: 1, criteria: [{ id: 'a', weight: 1, scale: 'pass_fail', tree }] };
    const { problems } = await prepare({ judge: { model: 'm' }, rubric });
    expect(problems).toMatchObject([{ rule: 'invalid-regex' }]);
  });
});

test('the fingerprint follows the schema, the checks and their code, and nothing else', async () => {
  const checks = [
    { type: 'command', command: 'sh e.sh' },
    { type: 'javascript', file: 'c.mjs' },
  ];
  const files = { 'b.json': schema, 'c.mjs': "export { default } from './d.mjs';", 'd.mjs': '', 'e.sh': '' };
  const of = async (suite, changes) =>
    (await prepare({ schema: { $ref: 'b.json' }, checks, ...suite }, { ...files, ...changes })).inspector.fingerprint;
  const first = await of();
  expect(await of({ checks: checks.toReversed() }, { 'other.txt': 'x' })).toBe(first);
  const others = [of({ checks: [checks[1]] }), ...Object.keys(files).map((name) => of({}, { [name]: '{}' }))];
  expect(new Set([first, ...(await Promise.all(others))]).size).toBe(6);
});

test('an output nested past the stack is an error', async () => {
  const { inspector } = await prepare({ schema: { items: { $ref: '#' } } });
  const [result] = await inspector.inspect([asCase({ output: '['.repeat(1e5) + ']'.repeat(1e5) })]);
  expect(result.error).toContain('too deeply nested');
});

test.each([
  ['input', {}, 'add to the suite: columns: { expected: Gold }'],
  ['Q', { columns: { input: 'Q' } }, 'with: columns: { input: Q, expected: Gold }'],
])('a check that needs "expected" points to the column that seems to hold it (%#)', async (input, suite, hint) => {
  const files = { 'c.csv': `${input},output,Gold\na,b,c\n` };
  const { problems } = await prepare({ cases: 'c.csv', checks: [{ type: 'equals' }], ...suite }, files);
  expect(problems).toMatchObject([{ rule: 'check-needs-field', fix: expect.stringContaining(hint) }]);
});
