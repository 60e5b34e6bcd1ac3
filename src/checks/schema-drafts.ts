import { isLongInteger } from '../core/long-integers.js';
import { type Fields, isFields } from '../core/values.js';

/** Keywords whose value is data, in which a key such as "id" or "title" is no keyword. */
const DATA = /^(const|enum|default|examples?|dependentRequired)$/;
/** Keywords whose value maps names of the user's choice to schemas. */
const NAMED = /^(properties|patternProperties|\$defs|definitions|dependentSchemas|dependencies)$/;

/** A copy of a JSON Schema in which `change` has been applied to it and to every schema inside it. */
export function mapSchema(schema: unknown, change: (part: Fields) => Fields): unknown {
  if (Array.isArray(schema)) return schema.map((part) => mapSchema(part, change));
  if (!isFields(schema)) return schema;
  const entries = Object.entries(change(schema)).map(([key, value]) => {
    if (!NAMED.test(key) || !isFields(value)) return [key, DATA.test(key) ? value : mapSchema(value, change)];
    return [key, Object.fromEntries(Object.entries(value).map(([name, part]) => [name, mapSchema(part, change)]))];
  });
  return Object.fromEntries(entries);
}

/** The draft that a document names, if it is draft-07 or older. */
export function oldDraftOf(document: unknown): number | undefined {
  const [, draft] = /draft-0(\d)/.exec(isFields(document) ? String(document.$schema) : '') ?? [];
  return draft === undefined ? undefined : Number(draft);
}

/** Says what a document of any draft means in the keywords of today, which are all that Ajv knows. */
export function modernised(document: unknown, draft = oldDraftOf(document)): unknown {
  const written = JSON.stringify(document);
  return mapSchema(document, (original) => {
    const part = { ...original };
    for (const [bound, exclusive] of [
      ['minimum', 'exclusiveMinimum'],
      ['maximum', 'exclusiveMaximum'],
    ] as const) {
      // The loader keeps a long integer, such as the largest int64, as its digits.
      for (const key of [bound, exclusive]) if (isLongInteger(String(part[key]))) part[key] = Number(part[key]);
      // Draft-04 and OpenAPI 3.0 write a flag beside the bound.
      if (typeof part[exclusive] !== 'boolean') continue;
      if (part[exclusive] && bound in part) part[exclusive] = part[bound];
      else delete part[exclusive];
    }
    if (draft === undefined) return part;
    if (draft <= 4 && typeof part.id === 'string') {
      // Generators repeat ids that nothing refers to, and Ajv refuses repeats.
      if (original === document || written.includes(`"$ref":${JSON.stringify(part.id)}`)) part.$id = part.id;
      delete part.id;
    }
    if (typeof part.$ref !== 'string') return part;
    // Up to draft-07, what stands beside a reference checks nothing.
    return Object.fromEntries(Object.entries(part).filter(([key]) => /^(\$\w+|definitions)$/.test(key)));
  });
}
