import { type Difference, differences, ownValue, parseJson } from '../core/json.js';
import { type JsonPath, parsePath, valueAt } from '../core/json-path.js';
import { isFields, listOf } from '../core/values.js';
import type { Case } from '../model/suite.js';
import type { CheckOf } from './check-schema.js';
import type { SchemaTest } from './json-schema.js';
import type { Subject } from './subject.js';
import { Focus, type Test, Unreadable } from './test.js';

/** A field's name may itself hold a dot. */
function fieldOf(value: unknown, name: string, path: JsonPath): unknown {
  const own = isFields(value) ? ownValue(value, name) : undefined;
  return own === undefined ? valueAt(value, path) : own;
}

export function fieldsEqual(check: CheckOf<'fields_equal'>): Test {
  const likeness = { subset: true, ignoreCase: check.ignore_case };
  const fields = listOf(check.fields).map((name) => ({ name, path: parsePath(name, 'fields') }));
  return {
    met: () => 'every field equals its expected value',
    lacks(testCase) {
      const expected = parseJson(testCase.expected);
      const hasFields = Array.isArray(expected) || (isFields(expected) && Object.keys(expected).length > 0);
      if (!hasFields) return '"expected" object with fields';
      const comparable = fields.length === 0 || fields.some((f) => fieldOf(expected, f.name, f.path) !== undefined);
      return comparable ? undefined : `"expected" value for ${fields.map(({ name }) => name).join(' or ')}`;
    },
    fault(subject) {
      if (subject.json === undefined) return new Unreadable(subject.whyNotJson);
      const expected = parseJson(subject.testCase.expected);
      if (fields.length === 0) return subject.explain(differences(expected, subject.json, likeness));
      const found: Difference[] = [];
      for (const { name, path } of fields) {
        differences(fieldOf(expected, name, path), fieldOf(subject.json, name, path), likeness, name, found);
      }
      return subject.explain(found);
    },
  };
}

export function jsonPath(check: CheckOf<'json_path'>): Test {
  const path = parsePath(check.path);
  const likeness = { ignoreCase: check.ignore_case };
  return {
    met: (subject) => `${check.path} is ${subject.show(valueAt(subject.json, path))}`,
    fault(subject) {
      if (subject.json === undefined) return new Unreadable(subject.whyNotJson);
      const got = valueAt(subject.json, path);
      if (check.value === undefined) return got === undefined ? `${check.path} is missing` : undefined;
      return subject.explain(differences(check.value, got, likeness, check.path));
    },
  };
}

function numberOf(value: unknown): number | undefined {
  const decimal = typeof value === 'string' && /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(value.trim());
  const number = decimal || typeof value === 'number' ? Number(value) : Number.NaN;
  return Number.isFinite(number) ? number : undefined;
}

export function numeric(check: CheckOf<'numeric'>): Test {
  const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = check;
  const focus = new Focus(check.path);
  const onlyBounded =
    (check.value ?? check.tolerance ?? check.relative_tolerance) === undefined &&
    (check.min ?? check.max) !== undefined;
  const wanted = (testCase: Case): number | undefined => check.value ?? numberOf(focus.expected(testCase));
  return {
    met: (subject) => `${focus.name} is ${numberOf(focus.value(subject))}`,
    lacks: (testCase) => (onlyBounded || wanted(testCase) !== undefined ? undefined : '"expected" number'),
    fault(subject) {
      const value = focus.value(subject);
      if (value instanceof Unreadable) return value;
      const got = numberOf(value);
      if (got === undefined) return new Unreadable(`${focus.name} is not a number: ${subject.quote(value)}`);
      if (got < min) return `${focus.name} is ${got}, under the minimum of ${min}`;
      if (got > max) return `${focus.name} is ${got}, over the limit of ${max}`;
      const expected = onlyBounded ? got : (wanted(subject.testCase) ?? got);
      const allowed = Math.max(check.tolerance ?? 0, (check.relative_tolerance ?? 0) * Math.abs(expected));
      // In binary, 1.1 − 1 is a hair more than 0.1.
      const rounding = allowed && 2 * Number.EPSILON * Math.max(Math.abs(got), Math.abs(expected));
      if (Math.abs(got - expected) <= allowed + rounding) return undefined;
      const margin = allowed ? ` ± ${Number(allowed.toPrecision(12))}` : '';
      return `${check.path ? `${check.path}: ` : ''}expected ${expected}${margin}, got ${got}`;
    },
  };
}

export function budget(field: 'latency_ms' | 'cost_usd', limit: number): Test {
  const amount = (value = 0): string => (field === 'cost_usd' ? `$${value}` : `${value} ms`);
  const spent = ({ testCase }: Subject): string =>
    `${field === 'cost_usd' ? 'cost' : 'took'} ${amount(testCase[field])}`;
  return {
    met: spent,
    lacks: (testCase) => (testCase[field] === undefined ? `"${field}"` : undefined),
    fault: (subject) =>
      (subject.testCase[field] ?? 0) > limit ? `${spent(subject)}, over the budget of ${amount(limit)}` : undefined,
  };
}

export function isJson(schema?: SchemaTest): Test {
  return {
    met: () => `the output is JSON${schema ? ' that meets the schema' : ''}`,
    fault: (subject) => (subject.json === undefined ? subject.whyNotJson : schema?.(subject.json, subject)),
  };
}

/** The outermost JSON objects and lists in a text. */
function embeddedJson(text: string): unknown[] {
  const found: { start: number; value: unknown }[] = [];
  const open: number[] = [];
  const token = /[{}[\]]|"(?:[^"\\\n]|\\.)*"/g;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [mark] = match;
    // Outside brackets, a quotation mark is only prose.
    if (mark.startsWith('"') && open.length === 0) token.lastIndex = match.index + 1;
    if (mark === '{' || mark === '[') open.push(match.index);
    const start = mark === '}' || mark === ']' ? open.pop() : undefined;
    const value = start === undefined ? undefined : parseJson(text.slice(start, token.lastIndex));
    if (start === undefined || value === undefined) continue;
    while ((found.at(-1)?.start ?? -1) > start) found.pop();
    found.push({ start, value });
  }
  return found.map(({ value }) => value);
}

export function containsJson(schema?: SchemaTest): Test {
  return {
    met: () => `the output contains JSON${schema ? ' that meets the schema' : ''}`,
    fault(subject) {
      const faults = embeddedJson(subject.text).map((value) => schema?.(value, subject));
      return faults.includes(undefined) ? undefined : (faults[0] ?? 'the output contains no JSON object or list');
    },
  };
}
