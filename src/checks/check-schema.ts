import * as z from 'zod';
import { durationSchema } from '../core/duration.js';
import { schemasWith } from '../model/schemas.js';
import { respell } from './spellings.js';

export const PII_KINDS = ['email', 'phone', 'credit_card', 'ssn', 'iban'] as const;
export type PiiKind = (typeof PII_KINDS)[number];

const name = z.string().min(1);
const names = z.union([name, z.array(name).min(1)]);
const text = z.union([name, z.number()]);
const texts = z.union([name, z.number(), z.array(text).min(1)]);
const amount = z.number().min(0);

const common = {
  id: name.optional().describe('Its name in reports. By default, its type and what it looks at.'),
  not: z.boolean().optional().describe('Pass when the check does not hold.'),
};
const path = name.optional().describe('Look at the value at this JSON path, such as $.items[0].sku.');
const ignore_case = z.boolean().optional().describe('Treat upper and lower case as equal.');
const orExpected = "By default, the case's `expected`.";
const schema = z.record(z.string(), z.unknown()).optional().describe('A JSON Schema that the value must meet.');
const allow = names.optional().describe('Matches to let through: whole values, or an email domain as @example.com.');
const custom = {
  config: z.unknown().optional().describe('Any value, handed to the check with each case.'),
  inputs: names.optional().describe('Other files that the check depends on, as globs.'),
  timeout: durationSchema.optional().describe('The longest wait for the next result, in seconds. By default 30.'),
};

function check<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  description: string,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & typeof common & Shape, z.core.$strict> {
  const keys = { type: z.literal(type).describe(description), ...common, ...shape };
  return z.strictObject(keys).describe(description) as never;
}

function inOrder({ min, max }: { min?: number; max?: number }): boolean {
  return min === undefined || max === undefined || min <= max;
}
const OUT_OF_ORDER = { error: '"min" is above "max", so nothing can pass', path: ['min'] };

/** Every check in its own spelling. */
const checkUnion = z.discriminatedUnion('type', [
  check('equals', 'The output is exactly this text or JSON value.', {
    value: z.unknown().optional().describe(orExpected),
    trim: z.boolean().optional().describe('Ignore white space at both ends.'),
    ignore_case,
    path,
  }),
  check('contains', 'The output contains some text.', {
    value: texts.optional().describe(`Text that must appear, or a list that must all appear. ${orExpected}`),
    all: texts.optional().describe('Every one of these must appear.'),
    any: texts.optional().describe('At least one of these must appear.'),
    ignore_case,
    path,
  }),
  check('starts_with', 'The output starts with some text.', {
    value: text.optional().describe(orExpected),
    ignore_case,
    path,
  }),
  check('ends_with', 'The output ends with some text.', {
    value: text.optional().describe(orExpected),
    ignore_case,
    path,
  }),
  check('regex', 'The output matches a JavaScript regular expression.', {
    pattern: name.describe('The expression, without slashes around it.'),
    flags: z
      .string()
      .regex(/^[gimsuv]*$/, 'expected flags from i, m, s, u and v')
      .optional()
      .describe('Any of i, m, s, u and v.'),
    ignore_case,
    path,
  }),
  check('length', 'The length of the output is within bounds.', {
    min: amount.optional().describe('The least allowed.'),
    max: amount.optional().describe('The most allowed.'),
    unit: z
      .enum(['characters', 'words', 'lines', 'items'])
      .optional()
      .describe('By default characters, or items where `path` leads to a list.'),
    path,
  })
    .refine(({ min, max }) => min !== undefined || max !== undefined, 'it needs "min" or "max"')
    .refine(inOrder, OUT_OF_ORDER),
  check('fields_equal', "Each field of the case's `expected` has the same value in the JSON output.", {
    fields: names.optional().describe('Compare only these fields or JSON paths.'),
    ignore_case,
  }),
  check('json_path', 'The JSON output has a value at a path.', {
    path: name.describe('Such as $.items[0].sku.'),
    value: z.unknown().optional().describe('What it must equal. Without this, it only has to be there.'),
    ignore_case,
  }),
  check('numeric', 'The output is a number close to another, or within bounds.', {
    value: z.number().optional().describe(`${orExpected} Not needed with \`min\` or \`max\`.`),
    tolerance: amount.optional().describe('How far off it may be. By default 0.'),
    relative_tolerance: amount.optional().describe('How far off it may be, as a share: 0.01 is 1%.'),
    min: z.number().optional().describe('The least allowed.'),
    max: z.number().optional().describe('The most allowed.'),
    path,
  }).refine(inOrder, OUT_OF_ORDER),
  check('edit_distance', 'The output is within a few edits (Levenshtein distance) of some text.', {
    value: text.optional().describe(orExpected),
    max: amount.describe('The most characters to insert, delete or replace.'),
    ignore_case,
    path,
  }),
  check('is_json', 'The output is valid JSON.', { schema }),
  check('contains_json', 'The output holds a JSON object or list, perhaps among other text.', { schema }),
  check('latency', "The answer's `latency_ms` is within a budget.", {
    max_ms: amount.describe('The budget, in milliseconds.'),
  }),
  check('cost', "The answer's `cost_usd` is within a budget.", {
    max_usd: amount.describe('The budget, in US dollars.'),
  }),
  check('required_tools', 'Every one of these tools was called.', { tools: names.describe('Tool names.') }),
  check('forbidden_tools', 'None of these tools was called.', { tools: names.describe('Tool names.') }),
  check('tool_arguments', 'A tool was called with these arguments.', {
    tool: name.describe("The tool's name."),
    arguments: z.record(z.string(), z.unknown()).describe('Arguments that one call must have.'),
    exact: z.boolean().optional().describe('Allow no other arguments.'),
    ignore_case,
  }),
  check('tool_order', 'These tools were called in this order.', {
    tools: z.array(name).min(1).describe('Tool names, first to last.'),
    exact: z.boolean().optional().describe('Allow no other calls.'),
  }),
  check('max_steps', 'The agent stayed within a budget of tool calls.', {
    max: z.int().min(0).describe('The most tool calls allowed.'),
  }),
  check('no_repeated_calls', 'No tool was called again with the same arguments.', {
    max: z.int().min(1).optional().describe('How often one call may be made. By default 1.'),
  }),
  check('no_secrets', 'The answer holds no API key, token, password or private key. Matches are masked.', { allow }),
  check('no_pii', 'The output holds no personal data. Matches are masked.', {
    kinds: z.array(z.enum(PII_KINDS)).min(1).optional().describe('By default, every kind.'),
    allow,
  }),
  check('forbidden_phrases', 'The output holds none of these phrases. Matches are masked.', {
    phrases: texts.describe('Matched as whole words, in any case.'),
  }),
  check('javascript', 'A function of your own returns true, or { pass, reason }.', {
    file: name.describe('A module whose function takes (output, testCase).'),
    export: name.optional().describe("The function's name. By default, the default export."),
    ...custom,
  }),
  check('command', 'A program of your own reads cases as JSON Lines and writes { id, pass, reason } lines.', {
    command: name.describe("A shell command, run in the suite's folder."),
    ...custom,
  }),
]);

export const checkSchema = z.preprocess(respell, checkUnion);
export type Check = z.infer<typeof checkUnion>;
export type CheckOf<Type extends Check['type']> = Extract<Check, { type: Type }>;

/** What the loader parses suites, rubrics and cases with. */
export const SCHEMAS = schemasWith(checkSchema);
