import * as z from 'zod';
import { isFields } from '../../core/values.js';
import { copyOf, pointerTo } from './adapter.js';
import { type Config, type Entry, isFileReference, scriptIn } from './config.js';
import { namedFiles } from './inputs.js';
import { textsIn, usesEnv } from './placeholders.js';
import { asGrader } from './providers.js';

const MOST_NESTED_SETS = 5;
/** Keys that change what an assertion does in ways that only promptfoo knows. */
const SPECIAL_KEYS = ['transform', 'contextTransform', 'rubricPrompt', 'normalizeUnicode'];
/** Types that read more of a provider's response than its output, cost and latency. */
const READS_RESPONSE = /^(finish-reason|perplexity|guardrails|is-refusal|is-valid-|skill-used|trace-|pi$)/;
/** The parts of an assertion's `context` that only a provider run by promptfoo can supply. */
const RESPONSE_WORDS = /\b(prompt|provider|providerResponse|metadata|logProbs|trace)\b/;
/** Code that reads `context.test.assert`, and does not merely import Node's module of that name. */
const READS_ASSERTIONS = /(?<!require\(|from |console)[.'"]assert\b/;

const assertionSchema = z.object({
  type: z.string(),
  value: z.unknown().optional(),
  threshold: z.number().optional(),
  weight: z.number().default(1),
  metric: z
    .string()
    .transform((name) => name || undefined)
    .optional(),
});
const OTHER_KEYS = ['assert', 'provider', 'config', 'description', 'name'];
const ASSERTION_KEYS = [...Object.keys(assertionSchema.shape), ...SPECIAL_KEYS, ...OTHER_KEYS];

export interface Assertion extends z.infer<typeof assertionSchema> {
  entry: Entry;
  /** `type` is without its "not-". */
  negated: boolean;
  /** For an `assert-set`. */
  members: Assertion[];
  /** It has a key that only promptfoo can apply, or its value comes from code. */
  special: boolean;
  readsResponse: boolean;
  readsAssertions: boolean;
}

export function readAssertions(config: Config, list: Entry, depth = 0): Assertion[] {
  const entries = config.items(list).flatMap((item) => config.inlineOrFile(item).flatMap((file) => config.items(file)));
  if (depth > MOST_NESTED_SETS && entries.length > 0) {
    list.scope.report('too-large', `assert-sets are nested more than ${MOST_NESTED_SETS} deep`, 'Flatten them.');
    return [];
  }
  return entries.flatMap((entry) => {
    const written = config.parse(assertionSchema, entry, 'the assertion');
    if (!written?.type) return [];
    config.noteOtherKeys(entry, ASSERTION_KEYS, "an assertion's");
    const type = written.type.replace(/^not-/, '');
    const members = readAssertions(config, config.get(entry, 'assert'), depth + 1);
    const value = copyOf(config, config.get(entry, 'value'));
    const specials = SPECIAL_KEYS.map((key) => config.get(entry, key).value).filter(Boolean);
    const computed = isComputed(value);
    const code = [...specials, ...(computed || /^(javascript|python|ruby)$/.test(type) ? [value] : [])];
    const source = sourceOf(config, code, entry);
    const readsAssertions = READS_ASSERTIONS.test(source);
    const unseen = code.some((value) => isComputed(value) && !isFileReference(value));
    const readsResponse =
      READS_RESPONSE.test(type) || RESPONSE_WORDS.test(source) || unseen || members.some((one) => one.readsResponse);
    // promptfoo refuses other kinds of file, and fills in the environment at any depth.
    const odd = textsIn(value).some((text) => usesEnv(text) || /^file:\/\/(?!.*\.(txt|json|ya?ml)$)/.test(text));
    const special = computed || specials.length > 0 || odd || written.weight < 0;
    const negated = type !== written.type;
    return [{ ...written, type, negated, value, entry, members, special, readsResponse, readsAssertions }];
  });
}

export const withMembers = (one: Assertion): Assertion[] => [one, ...one.members.flatMap(withMembers)];

/** Whether a value is a function, or names one. */
export function isComputed(value: unknown): boolean {
  if (typeof value !== 'string') return isFields(value) && '$from' in value;
  return value.startsWith('package:') || (isFileReference(value) && scriptIn(value) !== undefined);
}

/** Inline code, and the text of the files that it names. */
function sourceOf(config: Config, code: readonly unknown[], at: Entry): string {
  const texts = textsIn(code);
  return [...texts, ...namedFiles(config, texts, at).map((path) => config.source.text(path))].join('\n');
}

/** An assertion's value, with any data file that it names read. `render` fills in the text that is written inline. */
export function readValue(config: Config, { value, entry }: Assertion, render: (text: string) => string): unknown {
  const read = (item: unknown): unknown => {
    if (!isFileReference(item)) return typeof item === 'string' ? render(item) : item;
    const { value: content } = config.copied(item, config.get(entry, 'value'));
    return item.endsWith('.txt') ? String(content).trim() : content;
  };
  return Array.isArray(value) ? value.map(read) : read(value);
}

/** The assertion as promptfoo takes it. */
export function asWritten(config: Config, { entry, type, members }: Assertion): unknown {
  // A value of null is one to compare with.
  const fields = config.fields(entry).filter(([key, { value }]) => value !== undefined || key === 'value');
  return Object.fromEntries(
    fields.map(([key, inner]) => {
      if (key === 'assert') return [key, members.map((member) => asWritten(config, member))];
      if (key === 'provider') return [key, pointerTo(config, asGrader(config, inner))];
      const secret = (key === 'value' && type === 'webhook') || (key === 'config' && holdsKey(inner));
      return [key, (secret ? pointerTo(config, inner) : copyOf(config, inner)) ?? null];
    }),
  );
}

function holdsKey({ value }: Entry): boolean {
  return /key|token|secret|passw|auth|https?:/i.test(JSON.stringify(value));
}
