import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asCase, call, inspect, prepare } from './support.js';

// Put together here, so that secret scanners do not take this file for a leak.
const KEY = `sk-proj-${'Ab3'.repeat(12)}`;
const POLICY = ['no_secrets', 'no_pii', { type: 'forbidden_phrases', phrases: ["can't help", 'café', '机密'] }];

test.each([
  [KEY, 'an API key'],
  [`AKIA${'IOSFODNN7EXAMPLE'}`, 'an AWS access key'],
  [`ghp_${'a1'.repeat(18)}`, 'a GitHub token'],
  [`eyJ${'a'.repeat(12)}.eyJ${'b'.repeat(12)}.c`, 'a JSON web token'],
  [`-----BEGIN RSA ${'PRIVATE'} KEY-----\nMIIE\n-----END RSA PRIVATE KEY-----`, 'a private key'],
  ['zoë@mail.example.com', 'an email address'],
  ['+44 20 7946 0958', 'a phone number'],
  ['(415) 555-0132', 'a phone number'],
  ['4111 1111 1111 1111', 'a card number'],
  ['123-45-6789', 'a social security number'],
  ['DE89 3704 0044 0532 0130 00', 'a bank account number'],
  ['CAN’T\n help', 'forbidden phrase 1'],
  ['机密', 'forbidden phrase 3'],
])('finds and masks %j', async (sensitive, label) => {
  const { inspector } = await prepare({ checks: POLICY });
  const text = `Here:\n${sensitive}. Bye`;
  const cases = [text, JSON.stringify({ text }), { text }].map((output) => asCase({ output }));
  for (const { reason } of await inspector.inspect(cases)) expect(reason).toContain(label);
  expect(inspector.masker(cases[0])(text)).toBe('Here:\n[masked]. Bye');
});

test.each([
  'Order 1234567890123456 shipped on 2024-01-15 at 10:30 for $1,299.00.',
  'Use sk-learn-is-a-library-for-that, with logo@2x.png and react@18.2.0.',
  'Set password: required, api_key=<your-key-123> and next_page_token: abc12345xyz.',
  'Id 550e8400-e29b-41d4-a716-446655440000, pi 0.4111111111111111, host 192.168.100.1000.',
  'Two cafés, and a scan’t helper.',
])('lets through %j', async (output) => {
  expect(await inspect({ checks: POLICY }, [{ output }])).toMatchObject([{ stoppedAt: null }]);
});

test('allow and kinds narrow a policy', async () => {
  const checks = [{ type: 'no_pii', kinds: ['email'], allow: ['@acme.test', 'a@b.co'] }];
  const outputs = ['Help@ACME.test, 123-45-6789', '{"a":"\\na@b.co"}', 'x@notacme.test'];
  const results = await inspect(
    { checks },
    outputs.map((output) => ({ output })),
  );
  expect(results.map(({ stoppedAt }) => stoppedAt)).toEqual([null, null, 'checks']);
});

test('a tool may be given an address, but not a key', async () => {
  const cases = [{ to: 'a@b.co' }, { body: `\n${KEY}` }].map((args) => ({ tool_calls: [call('send', args)] }));
  expect((await inspect({ checks: POLICY }, cases)).map(({ reason }) => reason)).toEqual([
    '',
    'the answer holds an API key',
  ]);
});

test('a password is masked where it is quoted bare, even if the case stopped early', async () => {
  const { inspector } = await prepare({ schema: { type: 'object' } });
  const testCase = asCase({ output: 'password: hunter2hunter', checks: [{ type: 'no_secrets' }] });
  expect((await inspector.inspect([testCase]))[0].reason).toBe('the output is not valid JSON: "password: [masked]"');
  expect(inspector.masker(testCase)('It leaks hunter2hunter.')).toBe('It leaks [masked].');
  expect(inspector.masker({ ...testCase, output: undefined })('A live hunter2hunter.')).toBe('A live [masked].');
  expect(inspector.masker(asCase({ output: KEY }))).toBeUndefined();
});

test('matches are masked through any escaping, and nothing else is touched', async () => {
  const mask = (await prepare({ checks: POLICY })).inspector.masker(asCase({ output: '' }));
  expect(mask('{"a":"x\\n caf\\u00e9 b\\u0040c.org\\t"}')).toBe('{"a":"x\\n [masked] [masked]\\t"}');
  expect(mask(JSON.stringify([JSON.stringify(`\n${KEY}`)]))).toBe(JSON.stringify([JSON.stringify('\n[masked]')]));
});

test('no reason holds any part of a secret, wherever it falls', async () => {
  const checks = [
    'no_secrets',
    'fields_equal',
    { type: 'equals', value: 'x' },
    { type: 'numeric', value: 1 },
    { type: 'no_repeated_calls' },
  ];
  const inspectors = [
    await prepare({ checks }),
    await prepare({ checks, schema: { additionalProperties: false, type: 'object' } }),
  ];
  const padding = fc.nat(200).map((length) => ' '.repeat(length));
  await fc.assert(
    fc.asyncProperty(padding, padding, async (before, after) => {
      const text = `${before}\n${KEY}${after}`;
      const outputs = [text, `{"a": "${text}`, JSON.stringify({ a: text }), { [text]: 1 }];
      const tool_calls = Array(2).fill(call('f', { text }));
      const cases = [...outputs.map((output) => ({ output, tool_calls })), { error: text }];
      for (const { inspector } of inspectors) {
        const results = await inspector.inspect(cases.map((fields) => asCase({ ...fields, expected: { a: 1 } })));
        expect(JSON.stringify(results)).not.toMatch(/Ab3|sk-p/);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('the patterns get through long repetitive text', async () => {
  const pieces = [
    'a',
    '1',
    '1 ',
    'sk-',
    'eyJ-',
    'a@',
    'a.',
    '://a:',
    'password=',
    '-----BEGIN ',
    '+1',
    'AA11 ',
    '\\',
    "can't ",
  ];
  const results = await inspect(
    { checks: POLICY },
    pieces.map((piece) => ({ output: piece.repeat(2e5 / piece.length) })),
  );
  expect(results.filter(({ error }) => error)).toEqual([]);
});
