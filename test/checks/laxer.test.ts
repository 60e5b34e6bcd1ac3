import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkSchema, isCritical } from '../../src/checks/check-schema.js';
import { laxer, laxerSchema } from '../../src/checks/laxer.js';
import { asCase, call, inspect, prepare } from './support.js';

const parse = (check) => checkSchema.parse(check);

// A type, its settings, and stricter ones.
const TIGHTENINGS = [
  ['equals', { value: 'a', trim: true, ignore_case: true }, { value: 'a' }],
  ['contains', { value: 'a' }, { all: ['b', 'a'] }],
  ['contains', { value: 'a', ignore_case: true }, { value: 'ab' }],
  ['contains', { any: ['a', 'b'] }, { any: 'a' }],
  ['contains', { any: ['a', 'b'] }, { any: ['a', 'b'], all: 'A' }],
  ['contains', { value: 'a' }, { value: 'a', any: ['b', '1'] }],
  ['regex', { pattern: 'a', ignore_case: true }, { pattern: 'a' }],
  ['regex', { pattern: '^[^a]', ignore_case: true }, { pattern: '^[^a]' }, 'unproven'],
  ['starts_with', { value: 'a' }, { value: 'ab' }],
  ['ends_with', { value: 'a' }, { value: 'ba' }],
  ['length', { max: 3 }, { max: 2, min: 1, unit: 'characters' }],
  ['edit_distance', { value: 'ab', max: 2 }, { value: 'ab', max: 1 }],
  ['numeric', { value: 1, tolerance: 1 }, { value: 1 }],
  ['numeric', { min: 1 }, { min: 2, max: 11 }],
  ['numeric', { min: 0 }, { min: 0, tolerance: 1 }, 'unproven'],
  ['fields_equal', { fields: 'a' }, { fields: ['a', 'b'] }],
  ['json_path', { path: 'a' }, { path: 'a', value: 1 }],
  ['is_json', {}, { schema: { type: 'object' } }],
  ['latency', { max_ms: 2 }, { max_ms: 1 }],
  ['required_tools', { tools: 'a' }, { tools: ['b', 'a'] }],
  ['forbidden_tools', { tools: 'a' }, { tools: ['a', 'b'] }],
  ['tool_arguments', { tool: 'a', arguments: {} }, { tool: 'a', arguments: { x: 1 } }],
  ['tool_arguments', { tool: 'a', arguments: {} }, { tool: 'a', arguments: {}, exact: true }],
  ['tool_order', { tools: ['a'] }, { tools: ['a', 'b'], exact: true }],
  ['max_steps', { max: 2 }, { max: 1 }],
  ['no_repeated_calls', { max: 2 }, {}],
  ['no_pii', { kinds: ['email'], allow: 'a@b.co' }, {}],
  ['forbidden_phrases', { phrases: 'a' }, { phrases: ['a', 'b'] }],
];

test.each(TIGHTENINGS)('%s: %j to %j', (type, loose, tight, unproven) => {
  const [base, head] = [loose, tight].map((keys) => parse({ type, ...keys }));
  expect([laxer(base, head), laxer(head, base)]).toEqual([Boolean(unproven), true]);
  expect(laxer({ ...base, not: true }, { ...head, not: true })).toBe(true);
  expect(laxer(base, { ...base, id: 'renamed', critical: true, not: false })).toBe(false);
});

test('an edit that is not laxer never passes an answer that failed before', async () => {
  const written = TIGHTENINGS.flatMap(([type, a, b]) => [a, b].map((keys) => ({ type, ...keys })));
  written.push({ type: 'contains' }, { type: 'numeric' }, { type: 'tool_order', tools: ['a'], exact: true });
  const { inspector, suite } = await prepare({ checks: written.flatMap((check) => [check, { ...check, not: true }]) });
  const small = fc.constantFrom(0, 1, 2, 'a');
  const value = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'abA1 '), maxLength: 4 }),
    small,
    fc.record({ a: small, b: small }),
  );
  const calls = fc.array(fc.tuple(fc.constantFrom('a', 'b'), fc.constantFrom({}, { x: 1 })), { maxLength: 3 });
  const answers = fc.record({ output: value, expected: value, latency_ms: fc.nat(3), calls });
  const cases = fc.sample(answers, { seed: 1, numRuns: 400 });
  const results = await inspector.inspect(
    cases.map(({ calls, ...fields }) =>
      asCase({ ...fields, tool_calls: calls.map(([name, args]) => call(name, args)) }),
    ),
  );
  const unsound = suite.checks.flatMap((base, b) =>
    suite.checks.flatMap((head, h) => {
      const freed = ({ checks }) => checks[b].status === 'fail' && checks[h].status === 'pass';
      return !laxer(base, head) && results.some(freed) ? [[base, head]] : [];
    }),
  );
  expect(unsound).toEqual([]);
});

test("a custom check's threshold may rise, and its timeout is free", () => {
  const base = parse({ type: 'javascript', file: 'a.js', threshold: 0.5 });
  const edits = [
    { threshold: 0.6, timeout: 1, inputs: 'x' },
    { threshold: undefined },
    { config: 1 },
    { file: 'b.js' },
  ];
  expect(edits.map((edit) => laxer(base, { ...base, ...edit }))).toEqual([false, true, true, true]);
});

test('policies and marked checks are critical, and losing that is laxer', async () => {
  const checks = [
    'no_pii',
    { type: 'no_pii', critical: false },
    { type: 'length', max: 1 },
    { type: 'length', max: 2, critical: true },
  ];
  expect(checks.map(parse).map(isCritical)).toEqual([true, false, false, true]);
  expect(laxer(parse(checks[0]), parse(checks[1]))).toBe(true);
  const [failing, passing] = await inspect({ checks }, [{ output: 'a@b.co' }, { output: 'a' }]);
  expect(failing.checks.map(({ critical }) => critical)).toEqual([true, undefined, undefined, true]);
  expect(passing.checks.some(({ critical }) => critical)).toBe(false);
});

const withA = (a, rest = {}) => ({ type: 'object', properties: { a }, ...rest });
const closed = { additionalProperties: false };

test.each([
  [{ type: 'number' }, { type: 'integer', minimum: 0 }],
  [withA({ enum: [1, 2] }), withA({ enum: [1] }, { required: ['a'] })],
  [withA({}), withA({}, closed)],
  [{ type: 'object' }, withA({ type: 'string' })],
  [{ properties: {} }, { properties: { title: { maxLength: 3 } } }],
  [withA({ type: ['string', 'null'] }), withA({ type: 'string', pattern: 'a' })],
  [{ anyOf: [{ type: 'string' }, { type: 'null' }] }, { anyOf: [{ type: 'string' }] }],
  [
    { $ref: '#/$defs/a', $defs: { a: { maxItems: 3 } } },
    { $ref: '#/$defs/a', $defs: { a: { maxItems: 2 } } },
  ],
  [{ items: {} }, { items: { type: 'string' } }],
])('the schema %j is tightened by %j', (loose, tight) => {
  expect([laxerSchema([loose], [tight]), laxerSchema([tight], [loose])]).toEqual([false, true]);
  expect(laxerSchema([loose], [{ ...loose, title: 'T', description: 'D' }])).toBe(false);
  expect([laxerSchema([], [loose]), laxerSchema([tight], [])]).toEqual([false, true]);
});

test.each([
  [{ properties: {}, ...closed }, withA({ type: 'string' }, closed)],
  [{ not: { maxLength: 3 } }, { not: { maxLength: 2 } }],
  [{ const: { title: 'a' } }, { const: { title: 'b' } }],
  [{ items: { type: 'string' } }, { items: { type: 'string' }, prefixItems: [{}] }],
  [
    { items: [{}], additionalItems: false },
    { items: [{}, {}], additionalItems: false },
  ],
  [
    { not: { $ref: '#/$defs/a' }, $defs: { a: { maxLength: 3 } } },
    { not: { $ref: '#/$defs/a' }, $defs: { a: { maxLength: 2 } } },
  ],
  [{ unevaluatedProperties: false }, { unevaluatedProperties: false, properties: { a: { type: 'string' } } }],
  [{ type: 'string' }, { type: 'string', nullable: true }],
  [{ type: 'string' }, { type: 'string', $ref: '#/definitions/any', definitions: { any: {} } }],
])('the schema %j is loosened by %j', (base, head) => expect(laxerSchema([base], [head])).toBe(true));

test("each check's fingerprint follows its own helper files", async () => {
  const checks = [
    { type: 'javascript', file: 'a.ts' },
    { type: 'command', command: 'python3 b.py' },
    { type: 'is_json', schema: { $ref: 's.json' } },
  ];
  const files = {
    'a.ts': "import './lib/one.js'; import '@/two'; read('words.txt');",
    'lib/one.ts': "require('./deep')",
    'b.py': 'import os, three\nfrom pkg.sub import (\n  four,\n)',
    'pkg/sub/four.py': 'from .. import five',
  };
  const owners = {
    'lib/deep/index.js': 0,
    'src/two.ts': 0,
    'words.txt': 0,
    'three.py': 1,
    'pkg/__init__.py': 1,
    'pkg/five.py': 1,
    's.json': 2,
    'other.py': -1,
  };
  const of = async (edited) => {
    const helpers = Object.keys(owners).map((file) => [file, file === edited ? '{"type":"object"}' : '{}']);
    const { inspector, suite } = await prepare({ checks }, { ...files, ...Object.fromEntries(helpers) });
    return suite.checks.map((check) => inspector.fingerprintOf(check));
  };
  const before = await of();
  for (const [file, owner] of Object.entries(owners)) {
    expect(
      (await of(file)).map((hash, index) => hash !== before[index]),
      file,
    ).toEqual(checks.map((_, index) => index === owner));
  }
});
