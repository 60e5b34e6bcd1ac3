import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asCase, call, inspect, prepare } from './support.js';

// Put together here, so that secret scanners do not take this file for a leak.
const KEY = `sk-proj-${'Ab3'.repeat(12)}`;
const POLICY = [
  'no_secrets',
  'no_pii',
  { type: 'forbidden_phrases', phrases: ["can't help", 'café', '机密', 'money-back'] },
];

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
  ...['money\u2011back', 'mo\u00adney–ba\u200dck', 'money\u00adback', 'ｍｏｎｅｙ－ｂａｃｋ', '𝐦𝐨𝐧𝐞𝐲-back'].map(
    (text) => [text, 'phrase 4'],
  ),
  ...["can't\u00a0help", "can't\u200bhelp", "can't \u2060\u202fhelp"].map((text) => [text, 'phrase 1']),
  ['cafe\u0301', 'phrase 2'],
  [KEY.replaceAll('-', '\u2011').replace('b', 'b\u200b'), 'an API key'],
  ['jo\u200be＠example.com', 'an email address'],
  ['123\u201145\u20116789', 'a social security number'],
  ...[
    '4111\u00a01111\u202f1111\u20091111',
    '3056 930902 5904',
    '30569309025904',
    '378282246310005',
    '4222222222222',
    '6205 5000 0000 0000 004',
    '2223-0031-2200-3222',
  ].map((text) => [text, 'a card number']),
  ...[
    '415\u2011555\u20110132',
    '06 12 34 56 78',
    '06.12.34.56.78',
    '030 12345678',
    '030/12345678',
    '0151-23456789',
    '090-1234-5678',
    '０３－１２３４－５６７８',
    '010-2345-6789',
    '138 0013 8000',
    '138-0013-8000',
    '(11) 91234-5678',
    '612 34 56 78',
    '(02) 9374 4000',
    '8 (912) 345-67-89',
    '098765 43210',
    '98765 43210',
    '٠٥٠ ١٢٣ ٤٥٦٧',
  ].map((text) => [text, 'a phone number']),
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
  'Run git clone git@github.com:acme/app.git, ssh -T git@gitlab.com, scp a deploy@host.example:/srv or ssh://me@host.example/x.',
  'Barcode 4006381333931, parcel 2000000000000006, time 1700000000000, ISBN 0-306-40615-2 or 978-3-16-148410-0.',
  'On 01.02.2024 10:30, 05-06-2024 or 2024/01/15 12 people paid 612 345 678 or 1.234.567.890 at 02134-1234.',
  'Order 4155550132, invoice 2024-001234, version 10.0.19045.3803, 0.12345678901, in 2019 2020 2021.',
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

test.each([
  ['Call us on 4155552671.', 'Call us on [masked].'],
  ['我的手机号是13800138000。', '我的手机号是[masked]。'],
  ['Tel.: 612 345 678', 'Tel.: [masked]'],
  ['Card 4111 1111 1111 1111 123', 'Card [masked] 123'],
  ['Login a@b.co:hunter', 'Login [masked]:hunter'],
  ['\u200bﬁne 𝐚 a\u200b@b.co\u200b, ﬁn', '\u200bﬁne 𝐚 [masked]\u200b, ﬁn'],
])('%j is read in its context', async (output, masked) => {
  const { inspector } = await prepare({ checks: POLICY });
  expect(await inspector.inspect([asCase({ output })])).toMatchObject([{ stoppedAt: 'checks' }]);
  expect(inspector.masker(asCase({ output }))(output)).toBe(masked);
});

test('an allowed number is allowed however it is spaced', async () => {
  const checks = [{ type: 'no_pii', allow: ['+44 20 7946 0958', '0612345678'] }];
  const output = 'Ring +44\u00a020\u00a07946\u00a00958, +44 20 7946 0958, +442079460958 or 06 12 34 56 78.';
  expect(await inspect({ checks }, [{ output }])).toMatchObject([{ stoppedAt: null }]);
});

test('invisible characters anywhere in a key hide none of it', async () => {
  const { inspector } = await prepare({ checks: POLICY });
  const hidden = fc.constantFrom('\u200b', '\u00ad', '\ufeff', '\u{e0041}');
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.integer({ min: 1, max: KEY.length - 1 }), hidden)), (inserts) => {
      const characters = [...KEY];
      for (const [index, character] of inserts) characters[index] = character + characters[index];
      const output = `é ${characters.join('')} é`;
      expect(inspector.masker(asCase({ output }))(output)).toBe('é [masked] é');
    }),
    { seed: 1 },
  );
});

test('a key from the environment is masked before a reason is cut', async () => {
  const env = { JUDGE_API_KEY: 'plain0words0key' };
  const output = `${'x'.repeat(110)}${env.JUDGE_API_KEY}`;
  const [{ reason }] = await inspect({ checks: [{ type: 'equals', value: 'a' }] }, [{ output }], {}, { env });
  expect(reason).toContain('x[secret');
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
  expect((await inspector.inspect([testCase]))[0].reason).toBe(
    'the output is not valid JSON: "password: [masked]"; the output holds a password or key',
  );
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
    '12 345 678 91, ',
    '\u200b\u2011',
    'e\u0301',
    '\\',
    "can't ",
  ];
  const results = await inspect(
    { checks: POLICY },
    pieces.map((piece) => ({ output: piece.repeat(2e5 / piece.length) })),
  );
  expect(results.filter(({ error }) => error)).toEqual([]);
});
