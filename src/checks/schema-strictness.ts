import { asList, isFields } from '../core/values.js';
import { mapSchema, modernised } from './schema-drafts.js';
import {
  type AsStrict,
  addedOr,
  always,
  grown,
  higher,
  keysAsStrict,
  lower,
  same,
  shrunk,
  turnedOn,
} from './strictness.js';

const ANNOTATIONS = /^(title|description|default|examples?|deprecated|readOnly|writeOnly|\$comment|x-.*)$/;
/** Under these, a part that passes less can make the whole pass more. */
const REVERSING = /^(not|if|oneOf|contains)$/;

function withoutAnnotations(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(withoutAnnotations);
  return mapSchema(modernised(schema), (part) =>
    Object.fromEntries(Object.entries(part).filter(([key]) => !ANNOTATIONS.test(key))),
  );
}

/** Whether a keyword's effect reaches beyond its own place, so that the schema cannot be compared part by part. */
function hasDistantEffects(schema: unknown): boolean {
  let found = false;
  JSON.stringify(schema, (key, value: unknown) => {
    found ||= key.startsWith('unevaluated') || (REVERSING.test(key) && /"\$\w*ref"/i.test(JSON.stringify(value)));
    return value;
  });
  return found;
}

const added = addedOr(same);
const eachOf = (now: unknown, before: unknown): boolean =>
  asList(before).every((old) => asList(now).some((part) => partAsStrict(part, old)));
const itemByItem: AsStrict = (now, before) =>
  Array.isArray(now) && Array.isArray(before)
    ? now.length === before.length && now.every((part, index) => partAsStrict(part, before[index]))
    : !Array.isArray(now) && !Array.isArray(before) && partAsStrict(now, before);
/** A name that is new on head was governed by `others` before. */
const byName =
  (others: unknown): AsStrict =>
  (now = {}, before = {}) =>
    isFields(now) &&
    isFields(before) &&
    Object.keys({ ...now, ...before }).every((key) =>
      partAsStrict(now[key], Object.hasOwn(before, key) ? before[key] : others),
    );

const KEYWORDS: Record<string, AsStrict> = {
  type: addedOr((now, before) => shrunk(now, grown(before, 'number') ? [...asList(before), 'integer'] : before)),
  enum: addedOr(shrunk),
  required: grown,
  uniqueItems: turnedOn,
  nullable: (now) => !now,
  allOf: eachOf,
  anyOf: addedOr((now, before) => asList(now).every((part) => asList(before).some((old) => partAsStrict(part, old)))),
  items: itemByItem,
  prefixItems: itemByItem,
  $defs: byName(true),
  definitions: byName(true),
};
for (const key of ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties']) KEYWORDS[key] = higher();
for (const key of ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties']) KEYWORDS[key] = lower();
for (const key of ['const', 'pattern', 'format', 'multipleOf', 'not', 'oneOf', 'dependentRequired'])
  KEYWORDS[key] = added;
for (const key of ['additionalProperties', 'additionalItems', 'propertyNames']) KEYWORDS[key] = partAsStrict;

function partAsStrict(now: unknown = true, before: unknown = true): boolean {
  if (now === false || before === true || same(before, {})) return true;
  if (!isFields(now) || !isFields(before)) return same(now, before);
  const rules: Record<string, AsStrict> = { ...KEYWORDS, properties: byName(before.additionalProperties) };
  if (before.if === undefined)
    Object.assign(rules, Object.fromEntries(['if', 'then', 'else'].map((key) => [key, always])));
  return keysAsStrict(now, before, rules);
}

/** The rule for a JSON Schema. For a list, that of a schema and then the files that it refers to. */
export const schemaAsStrict: AsStrict = (now, before) => {
  const [tight, loose] = [withoutAnnotations(now), withoutAnnotations(before)];
  if (before === undefined || same(tight, loose)) return true;
  return !hasDistantEffects(loose) && itemByItem(tight, loose);
};
