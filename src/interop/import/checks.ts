import Ajv from 'ajv';
import { parse } from 'yaml';
import { checkSchema } from '../../checks/check-schema.js';
import { fullFormats } from '../../checks/schema-formats.js';
import { parseJson } from '../../core/json.js';
import { remember } from '../../core/remember.js';
import { type Fields, isFields } from '../../core/values.js';
import { type Assertion, readValue } from './assertions.js';
import type { Config } from './config.js';
import { defined } from './destination.js';
import { fill } from './placeholders.js';

/** promptfoo validates with this draft, where our default is a later one. */
const DRAFT_07 = 'http://json-schema.org/draft-07/schema#';
/** Our checks differ on rounding, on references and what stands beside them, and on keys that every object inherits. */
const READ_OTHERWISE = /"(multipleOf|\$ref|\$id|constructor|toString|valueOf)"/;
const DEFAULT_EDITS = 5;
const compiled = new Map<string, unknown>();
const ajv = new Ajv({ formats: fullFormats, logger: false });

/** Throws, or makes an invalid check, for a value that only promptfoo can rule on. */
type Converter = (value: unknown, assertion: Assertion, structured: boolean) => Fields | undefined;

/** promptfoo takes a list, or text with commas in which an item may be quoted. */
function itemsOf(value: unknown): string[] | undefined {
  if (typeof value !== 'string') return Array.isArray(value) ? value.map(String) : undefined;
  const items = [...value.matchAll(/\s*(?:"((?:[^"\\]|\\.|"")*)"\s*(?=,|$)|([^,]+))/g)];
  if (items.some(([, , bare]) => bare?.startsWith('"'))) return undefined;
  return items.flatMap(([, quoted, bare = '']) => quoted?.replace(/\\(["\\])|"(")/g, '$1$2') ?? (bare.trim() || []));
}

/** Ours would take both spellings of "é" as one, and promptfoo does not. */
const exactly = (check: Fields): Fields => ({ ...check, normalize: false });

function contains(key: 'value' | 'any' | 'all', ignore_case?: true): Converter {
  return (value) => {
    const wanted = key !== 'value' ? itemsOf(value) : /string|number/.test(typeof value) && String(value);
    return wanted ? exactly({ type: 'contains', [key]: wanted, ignore_case }) : undefined;
  };
}

/** Throws where promptfoo does, as for an unknown keyword or a later draft. */
function readAlike(schema: string): boolean {
  return !READ_OTHERWISE.test(schema) && Boolean(remember(compiled, schema, () => ajv.compile(JSON.parse(schema))));
}

function json(check: Fields): Converter {
  return (value) => {
    if (!value) return check;
    const schema = typeof value === 'string' ? parse(value) : value;
    return isFields(schema) && readAlike(JSON.stringify(schema))
      ? { ...check, schema: { $schema: DRAFT_07, ...schema } }
      : undefined;
  };
}

function equals(value: unknown, _: Assertion, structured: boolean): Fields | undefined {
  if (value === undefined) return undefined;
  if (typeof value === 'object') return { type: 'equals', value };
  // An output that is structured must still match as text.
  const json = parseJson(String(value));
  const asText = typeof json === 'object' || (structured && json !== undefined);
  return exactly({ type: asText ? 'edit_distance' : 'equals', value: String(value), max: asText ? 0 : undefined });
}

function regex(value: unknown): Fields | undefined {
  // Ours reads \p{L} as a class of characters, and promptfoo as plain text.
  if (typeof value !== 'string' || /\\p\{/i.test(value)) return undefined;
  return new RegExp(value) && { type: 'regex', pattern: value };
}

function wordCount(value: unknown): Fields {
  const { min, max } = isFields(value) ? value : { min: Number(value), max: Number(value) };
  return { type: 'length', min, max, unit: 'whitespace_words' };
}

const CONVERTERS = new Map<string, Converter>(
  Object.entries({
    equals,
    regex,
    contains: contains('value'),
    icontains: contains('value', true),
    'contains-any': contains('any'),
    'icontains-any': contains('any', true),
    'contains-all': contains('all'),
    'icontains-all': contains('all', true),
    'starts-with': (value) => (typeof value === 'string' ? exactly({ type: 'starts_with', value }) : undefined),
    levenshtein: (value, { threshold = DEFAULT_EDITS }) =>
      typeof value === 'string' ? exactly({ type: 'edit_distance', value, max: Math.floor(threshold) }) : undefined,
    'is-json': json({ type: 'is_json' }),
    'contains-json': json({ type: 'contains_json', lenient: true }),
    latency: (_, { threshold }) => ({ type: 'latency', max_ms: threshold }),
    cost: (_, { threshold }) => ({ type: 'cost', max_usd: threshold }),
    'word-count': wordCount,
    'trajectory:tool-used': (value, { negated }) => {
      const tools = [value].flat();
      if (!tools.every((tool) => typeof tool === 'string' && !tool.includes('*'))) return undefined;
      // Negated, it means that none was used, and not merely that one was missed.
      return { type: negated ? 'forbidden_tools' : 'required_tools', tools, not: undefined };
    },
  } satisfies Record<string, Converter>),
);

/** Our own check, where one gives promptfoo's verdict for these variables on any reply. A `structured` output may be any JSON value. */
export function checkOf(config: Config, assertion: Assertion, vars: Fields, structured: boolean): Fields | undefined {
  const convert = CONVERTERS.get(assertion.type);
  if (!convert) return undefined;
  try {
    const value = readValue(config, assertion, (text) => fill(text, vars));
    const check = convert(value, assertion, structured);
    const settings = defined({ type: '', not: assertion.negated || undefined, ...check });
    return checkSchema.safeParse(settings).success ? settings : undefined;
  } catch {
    return undefined;
  }
}
