import * as z from 'zod';
import { type Difference, differences, ownValue, parseJson } from '../../core/json.js';
import { type JsonPath, parsePath, select } from '../../core/json-path.js';
import { isLongInteger } from '../../core/long-integers.js';
import { isFields, listOf } from '../../core/values.js';
import type { Case } from '../../model/suite.js';
import { parseUnrounded } from '../answer-view.js';
import {
  amount,
  boundsInOrder,
  defineCheck,
  ignore_case,
  name,
  names,
  OR_EXPECTED,
  path,
  Unreadable,
} from '../definition.js';
import { findJson, findNearJson } from '../find-json.js';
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
        const expected = parseUnrounded(answer.testCase.expected);
        if (fields.length === 0) return answer.explain(differences(expected, answer.unrounded, likeness));
        const found: Difference[] = [];
        for (const field of fields) {
          differences(fieldOf(expected, field), fieldOf(answer.unrounded, field), likeness, field.name, found);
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
      found: (answer) => `${check.path} is ${answer.show(select(answer.unrounded, steps))}`,
      mismatch(answer) {
        if (answer.json === undefined) return new Unreadable(answer.whyNotJson);
        const got = select(answer.unrounded, steps);
        if (check.value === undefined) return got === undefined ? `${check.path} is missing` : undefined;
        return answer.explain(differences(check.value, got, likeness, check.path));
      },
    };
  },
});

/** The loader keeps a long integer as its digits. */
const number = z.union([z.number(), z.string().refine(isLongInteger, 'expected a number')]).optional();

/** A long integer is a `bigint`, so that its last digits count. */
function numberOf(value: unknown): number | bigint | undefined {
  if (typeof value !== 'string') return Number.isFinite(value) ? Number(value) : undefined;
  const written = value.trim();
  if (isLongInteger(written)) return BigInt(written);
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(written) ? numberOf(Number(written)) : undefined;
}

function isWithin(got: number | bigint, expected: number | bigint, allowed: number): boolean {
  const [a, b] = [Number(got), Number(expected)];
  if (Number.isInteger(a) && Number.isInteger(b))
    return Math.abs(Number(BigInt(got) - BigInt(expected))) <= allowed * (1 + 2 * Number.EPSILON);
  // In binary, 1.1 − 1 is a hair more than 0.1.
  return Math.abs(a - b) <= allowed + (allowed && 2 * Number.EPSILON * Math.max(Math.abs(a), Math.abs(b)));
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
    value: number.describe(`${OR_EXPECTED} Not needed with \`min\` or \`max\`.`),
    tolerance: amount.optional().describe('How far off it may be. By default 0.'),
    relative_tolerance: amount.optional().describe('How far off it may be, as a share: 0.01 is 1%.'),
    min: number.describe('The least allowed.'),
    max: number.describe('The most allowed.'),
    path,
  },
  refine: boundsInOrder,
  normalise: (check) => (onlyBounded(check) ? check : { tolerance: 0, ...check }),
  asStrict: { tolerance: ifBothSet(lower()), relative_tolerance: lower(0), min: higher(), max: lower() },
  test(check) {
    const [min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY] = [check.min, check.max].map(numberOf);
    const focus = new Focus(check.path);
    const compares = !onlyBounded(check);
    const wanted = (testCase: Case): number | bigint | undefined => numberOf(check.value ?? focus.expected(testCase));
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
        const allowed = Math.max(check.tolerance ?? 0, (check.relative_tolerance ?? 0) * Math.abs(Number(expected)));
        if (isWithin(got, expected, allowed)) return undefined;
        const margin = allowed ? ` ± ${Number(allowed.toPrecision(12))}` : '';
        return `${check.path ? `${check.path}: ` : ''}expected ${expected}${margin}, got ${got}`;
      },
    };
  },
});

const schema = z.record(z.string(), z.unknown()).optional().describe('A JSON Schema that the value must meet.');

const isJson = defineCheck('is_json', {
  description: 'The output is valid JSON.',
  keys: { schema },
  asStrict: { schema: schemaAsStrict },
  async test(check, services) {
    const compiled = check.schema && (await services.schema(check.schema));
    return {
      fingerprint: compiled?.fingerprint,
      found: () => `the output is JSON${compiled ? ' that meets the schema' : ''}`,
      mismatch: (answer) => (answer.json === undefined ? answer.whyNotJson : compiled?.test(answer.json, answer)),
    };
  },
});

const containsJson = defineCheck('contains_json', {
  description: 'The output holds a JSON object or list, perhaps among other text.',
  keys: {
    schema,
    lenient: z
      .boolean()
      .optional()
      .describe("Count only objects, and those that are nearly JSON too, such as {a: 'b',}."),
  },
  asStrict: { schema: schemaAsStrict },
  async test(check, services) {
    const compiled = check.schema && (await services.schema(check.schema));
    const find = check.lenient ? findNearJson : findJson;
    return {
      fingerprint: compiled?.fingerprint,
      found: () => `the output contains JSON${compiled ? ' that meets the schema' : ''}`,
      mismatch(answer) {
        const reasons = find(answer.text).map((value) => compiled?.test(value, answer));
        if (reasons.includes(undefined)) return undefined;
        return reasons[0] ?? `the output contains no JSON object${check.lenient ? '' : ' or list'}`;
      },
    };
  },
});

export const VALUE_CHECKS = [fieldsEqual, jsonPath, numeric, isJson, containsJson];
