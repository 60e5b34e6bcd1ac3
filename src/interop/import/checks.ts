import { parse } from 'yaml';
import { checkSchema } from '../../checks/check-schema.js';
import { asText } from '../../core/text.js';
import { type Fields, isFields } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import { stableDigest } from '../../load/case-id.js';
import { addAdapter, scriptPath } from './adapter.js';
import { type Assertion, leaveOut } from './assertions.js';
import { type Config, isFileReference, scriptIn } from './config.js';
import { fill, isPlain } from './placeholders.js';

type Converter = (value: unknown, threshold: number | undefined) => Fields | undefined;

/** promptfoo takes a list, or text with commas in which an item may be quoted. */
function itemsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.map(asText);
  const items = [...asText(value).matchAll(/\s*(?:"((?:[^"\\]|\\.|"")*)"|([^,]+))/g)];
  return items
    .map(([, quoted, bare = '']) => quoted?.replace(/\\(["\\])|"(")/g, '$1$2') ?? bare.trim())
    .filter(Boolean);
}

function contains(key: 'value' | 'any' | 'all', ignore_case?: true): Converter {
  return (value) => ({ type: 'contains', [key]: key === 'value' ? asText(value) : itemsOf(value), ignore_case });
}

function json(type: string): Converter {
  return (value) => ({ type, schema: (typeof value === 'string' ? parse(value) : value) ?? undefined });
}

const CONVERTERS = new Map<string, Converter>(
  Object.entries({
    equals: (value) =>
      value === undefined ? undefined : { type: 'equals', value: typeof value === 'object' ? value : String(value) },
    contains: contains('value'),
    icontains: contains('value', true),
    'contains-any': contains('any'),
    'icontains-any': contains('any', true),
    'contains-all': contains('all'),
    'icontains-all': contains('all', true),
    'starts-with': (value) => ({ type: 'starts_with', value: asText(value) }),
    regex: (value) => ({ type: 'regex', pattern: new RegExp(asText(value)) && asText(value) }),
    levenshtein: (value, threshold = 5) => ({
      type: 'edit_distance',
      value: asText(value),
      max: Math.floor(threshold),
    }),
    'is-json': json('is_json'),
    'contains-json': json('contains_json'),
    latency: (_, threshold) => ({ type: 'latency', max_ms: threshold }),
    cost: (_, threshold) => ({ type: 'cost', max_usd: threshold }),
    'word-count': (value) => {
      const { min, max } = isFields(value) ? value : { min: Number(value), max: Number(value) };
      return { type: 'length', min, max, unit: 'words' };
    },
    'trajectory:tool-used': (value) =>
      isFields(value) || asText(value).includes('*') ? undefined : { type: 'required_tools', tools: itemsOf(value) },
  } satisfies Record<string, Converter>),
);

const ADVICE: [RegExp, string][] = [
  [/^(similar|rouge|bleu|gleu|meteor)/, 'Say what must hold in a "criteria" sentence, or use an edit_distance check.'],
  [/tool|function-call|^trajectory/, 'Use the required_tools, tool_arguments and tool_order checks.'],
  [
    /^(select-best|max-score)$/,
    'It ranks outputs against each other; each suite is compared with its own base instead.',
  ],
];

export function isScript({ type }: Assertion): boolean {
  return type === 'javascript' || type === 'python';
}

/** The check that does what a deterministic assertion does for these variables, if there is one. */
export function checkOf(config: Config, assertion: Assertion, vars: Fields): Fields | undefined {
  const { type, value, threshold, negated } = assertion;
  const convert = CONVERTERS.get(type);
  if (!convert && !isScript(assertion)) {
    const advice = ADVICE.find(([types]) => types.test(type))?.[1];
    return leaveOut(
      config,
      assertion,
      'has no counterpart',
      advice ?? 'Replace it with a "criteria" sentence or a check of your own.',
    );
  }
  if (![value].flat().every((item) => typeof item !== 'string' || isPlain(item))) {
    return leaveOut(
      config,
      assertion,
      'has Nunjucks beyond {{variable}} in its value',
      'Write the value out in a check.',
    );
  }
  const filled = (item: unknown): unknown => (typeof item === 'string' ? fill(item, vars) : item);
  const rendered = Array.isArray(value) ? value.map(filled) : filled(value);
  if (!convert) return scriptCheck(config, assertion, asText(rendered));
  if (isFileReference(value)) {
    return leaveOut(config, assertion, 'gets its value from code', 'Write the value out, or use a javascript check.');
  }
  const check = attempt(() => convert(rendered, threshold));
  const defined =
    check &&
    Object.fromEntries(
      Object.entries({ ...check, not: negated || undefined }).filter(([, setting]) => setting !== undefined),
    );
  if (checkSchema.safeParse(defined).success) return defined;
  return leaveOut(
    config,
    assertion,
    'has a value or threshold that is missing, empty or malformed',
    'Add the check by hand.',
  );
}

/** A pattern or a schema that promptfoo could not have read either throws here. */
function attempt(convert: () => Fields | undefined): Fields | undefined {
  try {
    return convert();
  } catch {
    return undefined;
  }
}

function scriptCheck(config: Config, assertion: Assertion, code: string): Fields {
  const { type, entry, threshold, negated } = assertion;
  const script = isFileReference(code) ? scriptIn(code) : undefined;
  const message = `the assertion ${quote(type)} runs through the adapter, and its score counts only as pass or fail`;
  config.notes.add('changed-on-import', entry, message, 'Its context has vars and config, but no prompt or provider.');
  const path = script && scriptPath(config, script, entry);
  const source = path ? { ...script, file: config.out.pathTo(path) } : { [type]: code.trimEnd() };
  return {
    type: 'javascript',
    id: script ? (script.name ?? script.file) : `${type}-${stableDigest(assertion.value).slice(0, 6)}`,
    file: addAdapter(config),
    export: 'assertion',
    inputs:
      path && config.out.reaches(path) && config.source.glob([path]).length > 0 ? config.out.pathTo(path) : undefined,
    config: { ...source, threshold, negated: negated || undefined, config: assertion.config },
  };
}
