import { expect, test } from 'vitest';
import { asCase, prepare } from './support.js';

const DRAFT_04 = 'http://json-schema.org/draft-04/schema#';
const DRAFT_07 = 'http://json-schema.org/draft-07/schema#';
const DRAFT_2020 = 'https://json-schema.org/draft/2020-12/schema';
const number = { type: 'number' };
const withA = (a, rest) => ({ type: 'object', properties: { a }, ...rest });

test.each([
  [
    { $schema: DRAFT_2020, $id: 'https://example.com/s.json', prefixItems: [number] },
    '[1]',
    '["x"]',
    '[0]: must be number, got x',
  ],
  [
    { $schema: DRAFT_07, items: [number], additionalItems: false },
    '[1]',
    '[1,2]',
    'the output: must not have more than 1 items, got [1,2]',
  ],
  [
    withA(
      { id: '/a', minimum: 0, exclusiveMinimum: true, maximum: 1, exclusiveMaximum: false },
      { $schema: DRAFT_04, id: 'https://example.com/s.json' },
    ),
    '{"a":1}',
    '{"a":0}',
    'a: must be > 0, got 0',
  ],
  [
    { $schema: DRAFT_04, properties: { id: { $ref: '#it' } }, definitions: { it: { id: '#it', enum: [{ id: 'x' }] } } },
    '{"id":{"id":"x"}}',
    '{"id":1}',
    'id: expected one of {"id":"x"}; got 1',
  ],
  [
    withA({ $ref: '#/definitions/n', type: 'string', maximum: 1 }, { $schema: DRAFT_07, definitions: { n: number } }),
    '{"a":2}',
    '{"a":"x"}',
    'a: must be number, got x',
  ],
  [withA({ $ref: '#/$defs/n', maximum: 1 }, { $defs: { n: number } }), '{"a":1}', '{"a":2}', 'a: must be <= 1, got 2'],
  [{ items: [number] }, '[1]', '[null]', '[0]: must be number, got null'],
  [
    withA({ $ref: '#/definitions/n' }, { definitions: { n: number } }),
    '{"a":1}',
    '{"a":"1"}',
    'a: must be number, got "1"',
  ],
  [withA({ enum: ['low', 'high'] }), '{"a":"low"}', '{"a":"mid"}', 'a: expected one of low, high; got mid'],
  [
    withA(number, { required: ['a', 'toString'], additionalProperties: number }),
    '{"a":1,"toString":1}',
    '{"a":1}',
    'toString is missing',
  ],
  [withA(number, { additionalProperties: false }), '{}', '{"b":1}', 'b is not allowed'],
  [
    withA({ format: 'date' }),
    '{"a":"2024-02-29"}',
    '{"a":"2023-02-29"}',
    'a: must match format "date", got "2023-02-29"',
  ],
  [withA({ pattern: '^T\\-\\d$' }), '{"a":"T-1"}', '{"a":"T1"}', 'a: must match pattern "^T\\-\\d$", got T1'],
  [withA({ multipleOf: 0.01 }), '{"a":19.99}', '{"a":0.001}', 'a: must be multiple of 0.01, got 0.001'],
  [withA({ type: 'string', nullable: true, 'x-order': 1 }), '{"a":null}', '{"a":1}', 'a: must be string, got 1'],
  [{ enum: ['yes', 'no'] }, 'yes', 'maybe', 'the output: expected one of yes, no; got maybe'],
  [{ type: 'string', maxLength: 2 }, '42', '420', 'the output: must not have more than 2 characters, got "420"'],
])('%j', async (schema, good, bad, reason) => {
  const { inspector, problems } = await prepare({ schema: 's.json' }, { 's.json': schema });
  expect(problems).toEqual([]);
  const results = await inspector.inspect([good, bad].map((output) => asCase({ output })));
  expect(results).toMatchObject([{ stoppedAt: null }, { stoppedAt: 'schema', reason }]);
});

test.each([undefined, 'https://example.com/root.json', 'root.json'])(
  '$refs lead to files, under the $id %s',
  async ($id) => {
    const properties = { a: { $ref: '../common/a.yml#/$defs/a' }, b: { $ref: 'https://example.com/b.json' } };
    const { inspector, problems } = await prepare(
      { schema: 'schemas/root.json' },
      {
        'schemas/root.json': { $id, properties },
        'schemas/b.json': { $id: 'https://example.com/b.json', properties: { up: { $ref: 'root.json' } } },
        'common/a.yml': '$id: https://other.example/a\n$defs: { a: { $ref: "a number.json" } }',
        'common/a number.json': number,
      },
    );
    expect(problems).toEqual([]);
    const results = await inspector.inspect([{ a: 1 }, { b: { up: { a: 'x' } } }].map((output) => asCase({ output })));
    expect(results.map(({ reason }) => reason)).toEqual(['', 'b.up.a: must be number, got x']);
  },
);

test.each([
  [withA({ type: 'text' }), 'properties.a.type is "text", but must be equal to one of the allowed values (array,'],
  [withA('string'), 'properties.a is "string", but must be object'],
  [withA({ required: true }), 'properties.a.required is true, but must be array'],
  [withA({ minLength: -1 }), 'properties.a.minLength is -1, but must be >= 0'],
  [{ items: 'string' }, 'items is "string"'],
  [withA({ pattern: '(' }), 'Invalid regular expression'],
  [{ $ref: '#/$defs/gone' }, 'the $ref to "s.json#/$defs/gone" leads nowhere'],
  [{ $ref: 'gone.json' }, 'the $ref to "gone.json" leads nowhere'],
  [{ $ref: 'https://example.com/remote.json' }, 'leads nowhere'],
  [{ $ref: '../out.json' }, 'leads outside the repository'],
  [{ $async: true, type: 'object' }, '"$async" is not supported'],
  [[number], 'it is not an object'],
  [{ name: 'ticket', strict: true, schema: withA(number) }, 'it is wrapped in "schema"'],
])('refuses %j', async (schema, message) => {
  const { problems } = await prepare({ schema: 's.json' }, { 's.json': schema });
  expect(problems).toMatchObject([
    { severity: 'error', file: 'a.eval.yml', message: expect.stringContaining(message) },
  ]);
});

test('warns of a keyword that checks nothing', async () => {
  const { problems } = await prepare({ schema: { type: 'object', requried: ['a'] } });
  expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringContaining('"requried"') }]);
});
