import * as z from 'zod';
import { type Difference, differences, findJson, ownValue, parseJson } from '../../core/json.js';
import { type JsonPath, parsePath, select } from '../../core/json-path.js';
import { isFields, listOf } from '../../core/values.js';
import type { Case } from '../../model/suite.js';
import type { AnswerView } from '../answer-view.js';
import {
  amount,
  boundsInOrder,
  type Definition,
  defineCheck,
  ignore_case,
  type Mismatch,
  name,
  names,
  OR_EXPECTED,
  path,
  type SchemaTest,
  Unreadable,
} from '../definition.js';
import { Focus } from '../focus.js';
import { schemaAsStrict } from '../schema-strictness.js';
import { addedOr, grown, higher, ifBothSet, lower, same, turnedOff } from '../strictness.js';

/** A field's name may itself hold a dot. */
function fieldOf(value: unknown, field: { name: string; path: JsonPath }): unknown {
  const own = isFields(value) ? ownValue(value, field.name) : undefined;
  return own === undefined ? select(value, field.path) : own;
}

const fieldsEqual = defineCheck('fields_equal', {
  description: "Each field of the case's `expected` has the same value in the JSON output.",
  keys: { fields: names.optional().describe('Compare only these fields or JSON paths.'), ignore_case },
  subject: ({ fields }) => listOf(fields),
  asStrict: { fields: ifBothSet(grown), ignore_case: turnedOff },
  test(check) {
    const likeness = { subset: true, ignoreCase: check.ignore_case };
    const fields = listOf(check.fields).map((field) => ({ name: field, path: parsePath(field, 'fields') }));
    return {
      found: () => 'every field equals its expected value',
      lacks(testCase) {
        const expected = parseJson(testCase.expected);
        const hasFields = Array.isArray(expected) || (isFields(expected) && Object.keys(expected).length > 0);
        if (!hasFields) return '"expected" object with fields';
        const comparable = fields.length === 0 || fields.some((field) => fieldOf(expected, field) !== undefined);
        return comparable ? undefined : `"expected" value for ${listOf(check.fields).join(' or ')}`;
      },
      mismatch(answer) {
        if (answer.json === undefined) return new Unreadable(answer.whyNotJson);
        const expected = parseJson(answer.testCase.expected);
        if (fields.length === 0) return answer.explain(differences(expected, answer.json, likeness));
        const found: Difference[] = [];
        for (const field of fields) {
          differences(fieldOf(expected, field), fieldOf(answer.json, field), likeness, field.name, found);
        }
        return answer.explain(found);
      },
    };
  },
});

const jsonPath = defineCheck('json_path', {
  description: 'The JSON output has a value at a path.',
  keys: {
    path: name.describe('Such as $.items[0].sku.'),
    value: z.unknown().optional().describe('What it must equal. Without this, it only has to be there.'),
    ignore_case,
  },
  asStrict: { value: addedOr(same), ignore_case: turnedOff },
  test(check) {
    const steps = parsePath(check.path);
    const likeness = { ignoreCase: check.ignore_case };
    return {
      found: (answer) => `${check.path} is ${answer.show(select(answer.json, steps))}`,
      mismatch(answer) {
        if (answer.json === undefined) return new Unreadable(answer.whyNotJson);
        const got = select(answer.json, steps);
        if (check.value === undefined) return got === undefined ? `${check.path} is missing` : undefined;
        return answer.explain(differences(check.value, got, likeness, check.path));
      },
    };
  },
});

function numberOf(value: unknown): number | undefined {
  const decimal = typeof value === 'string' && /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(value.trim());
  const number = decimal || typeof value === 'number' ? Number(value) : Number.NaN;
  return Number.isFinite(number) ? number : undefined;
}

/** With bounds alone, the number is not compared with another. */
function onlyBounded(
  check: Partial<Record<'value' | 'tolerance' | 'relative_tolerance' | 'min' | 'max', unknown>>,
): boolean {
  return (
    (check.value ?? check.tolerance ?? check.relative_tolerance) === undefined && (check.min ?? check.max) !== undefined
  );
}

const numeric = defineCheck('numeric', {
  description: 'The output is a number close to another, or within bounds.',
  keys: {
    value: z.number().optional().describe(`${OR_EXPECTED} Not needed with \`min\` or \`max\`.`),
    tolerance: amount.optional().describe('How far off it may be. By default 0.'),
    relative_tolerance: amount.optional().describe('How far off it may be, as a share: 0.01 is 1%.'),
    min: z.number().optional().describe('The least allowed.'),
    max: z.number().optional().describe('The most allowed.'),
    path,
  },
  refine: boundsInOrder,
  normalise: (check) => (onlyBounded(check) ? check : { tolerance: 0, ...check }),
  asStrict: { tolerance: ifBothSet(lower()), relative_tolerance: lower(0), min: higher(), max: lower() },
  test(check) {
    const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = check;
    const focus = new Focus(check.path);
    const compares = !onlyBounded(check);
    const wanted = (testCase: Case): number | undefined => check.value ?? numberOf(focus.expected(testCase));
    return {
      found: (answer) => `${focus.name} is ${numberOf(focus.value(answer))}`,
      lacks: (testCase) => (compares && wanted(testCase) === undefined ? '"expected" number' : undefined),
      mismatch(answer) {
        const value = focus.value(answer);
        if (value instanceof Unreadable) return value;
        const got = numberOf(value);
        if (got === undefined) return new Unreadable(`${focus.name} is not a number: ${answer.quote(value)}`);
        if (got < min) return `${focus.name} is ${got}, under the minimum of ${min}`;
        if (got > max) return `${focus.name} is ${got}, over the limit of ${max}`;
        const expected = compares ? (wanted(answer.testCase) ?? got) : got;
        const allowed = Math.max(check.tolerance ?? 0, (check.relative_tolerance ?? 0) * Math.abs(expected));
        // In binary, 1.1 − 1 is a hair more than 0.1.
        const rounding = allowed && 2 * Number.EPSILON * Math.max(Math.abs(got), Math.abs(expected));
        if (Math.abs(got - expected) <= allowed + rounding) return undefined;
        const margin = allowed ? ` ± ${Number(allowed.toPrecision(12))}` : '';
        return `${check.path ? `${check.path}: ` : ''}expected ${expected}${margin}, got ${got}`;
      },
    };
  },
});

function jsonCheck(
  verb: 'is' | 'contains',
  description: string,
  mismatch: (answer: AnswerView, schema?: SchemaTest) => Mismatch,
): Definition {
  return defineCheck(`${verb}_json`, {
    description,
    keys: { schema: z.record(z.string(), z.unknown()).optional().describe('A JSON Schema that the value must meet.') },
    asStrict: { schema: schemaAsStrict },
    async test(check, services) {
      const schema = check.schema && (await services.schema(check.schema));
      return {
        fingerprint: schema?.fingerprint,
        found: () => `the output ${verb} JSON${schema ? ' that meets the schema' : ''}`,
        mismatch: (answer) => mismatch(answer, schema?.test),
      };
    },
  });
}

const isJson = jsonCheck('is', 'The output is valid JSON.', (answer, schema) =>
  answer.json === undefined ? answer.whyNotJson : schema?.(answer.json, answer),
);

const containsJson = jsonCheck(
  'contains',
  'The output holds a JSON object or list, perhaps among other text.',
  (answer, schema) => {
    const reasons = findJson(answer.text).map(({ value }) => schema?.(value, answer));
    return reasons.includes(undefined) ? undefined : (reasons[0] ?? 'the output contains no JSON object or list');
  },
);

export const VALUE_CHECKS = [fieldsEqual, jsonPath, numeric, isJson, containsJson];
