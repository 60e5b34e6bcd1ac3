import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { SCHEMAS } from '../../src/checks/check-schema.js';
import { judged, rubric } from './support.js';

const { check: checkSchema, rubric: rubricSchema, case: caseSchema, suite: suiteSchema } = SCHEMAS;

// Named parts are written once and referred to.
z.globalRegistry.add(checkSchema, { id: 'check' });
z.globalRegistry.add(rubricSchema.shape.criteria.element, { id: 'criterion' });

const { context, tags, criteria } = caseSchema.shape;
const oneOrMany = (list) => z.union([z.string(), list.unwrap()]).optional().describe(list.description);
const inlineCase = z.looseObject({
  ...caseSchema.shape,
  id: z.union([z.string(), z.number()]).optional().describe(caseSchema.shape.id.description),
  context: oneOrMany(context),
  tags: oneOrMany(tags),
  criteria: oneOrMany(criteria),
  rubric: z.union([z.string(), rubricSchema]).optional().describe(caseSchema.shape.rubric.description),
});

z.globalRegistry.add(inlineCase, { id: 'case' });

// The loader parses inline cases and rubrics apart from the suite, but an editor should complete them too.
const rows = z.union([z.string(), z.array(z.union([z.string(), inlineCase]))]);
const inPlaceOf = (key, schema) => schema.describe(suiteSchema.shape[key].description);
const inlineParts = {
  cases: inPlaceOf('cases', rows),
  outputs: inPlaceOf('outputs', rows.optional()),
  calibration: inPlaceOf('calibration', rows.optional()),
  rubric: inPlaceOf('rubric', z.union([z.string(), rubricSchema]).optional()),
};

// `use` fills in a criterion's id and scale before the schema sees it.
function override({ jsonSchema }) {
  if (!jsonSchema.properties?.use || !jsonSchema.properties.anchors) return;
  Object.assign(jsonSchema, { required: ['weight'], anyOf: [{ required: ['use'] }, { required: ['id', 'scale'] }] });
}

const generate = (title, schema) => ({
  title,
  ...z.toJSONSchema(schema, { io: 'input', target: 'draft-7', override }),
});
const schemas = {
  suite: generate('Rubric Gate suite', suiteSchema.extend(inlineParts)),
  rubric: generate('Rubric Gate rubric', rubricSchema),
};

// After a change to a zod schema, `npm run schema` writes the files again.
test.each(Object.keys(schemas))('schema/%s.schema.json is what the zod schemas give', async (name) => {
  await expect(`${JSON.stringify(schemas[name], null, 2)}\n`).toMatchFileSnapshot(`../../schema/${name}.schema.json`);
});

test('an editor accepts a good suite and marks a bad one', () => {
  const valid = new Ajv({ strict: false }).compile(schemas.suite);
  const suite = { cases: [{ id: 1, input: 'a', topic: 'b' }], ...judged, checks: [{ type: 'equals' }] };
  expect(valid(suite)).toBe(true);
  const using = (criterion) => valid({ ...suite, rubric: { ...rubric, criteria: [{ weight: 1, ...criterion }] } });
  expect([using({ use: 'safety' }), using({ id: 'safety' })]).toEqual([true, false]);
  expect(valid({ ...suite, gate: { min_dorp: 0.1 } })).toBe(false);
  expect(valid({ ...suite, checks: [{ type: 'equal' }] })).toBe(false);
  expect(valid({ ...suite, rubric: { ...rubric, pass_threshold: 70 } })).toBe(false);
});

test('every key of a suite and a rubric has a description', () => {
  for (const { properties, definitions } of Object.values(schemas)) {
    const described = (node) =>
      node.description ?? described(definitions[(node.$ref ?? node.allOf[0].$ref).split('/').at(-1)]);
    for (const property of Object.values(properties)) expect(described(property)).toMatch(/\w/);
  }
});
