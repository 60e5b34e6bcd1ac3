import * as z from 'zod';
import type { Check } from './check.js';
import { gateSchema, waiverSchema } from './gate-schema.js';
import { judgeSchema } from './judge-schema.js';
import { metricKeys } from './metric.js';
import { editorHint } from './rubric-schema.js';
import { candidatesSchema, targetSchema } from './target-schema.js';
import { userSchema } from './user-schema.js';

const path = z.string().min(1);
const mapping = z.record(z.string(), z.unknown());
const rows = z.union([path, z.array(z.union([path, mapping]))]);
const modelName = z.string().regex(/^\S+$/, 'expected the name of a model, or "model: NAME" with a plain space');
const column = z.string().min(1).optional();

const columnsSchema = z.strictObject({
  id: column.describe("The column that holds each case's id."),
  input: column.describe('The column that holds the input.'),
  output: column.describe('The column that holds the saved output.'),
  expected: column.describe('The column that holds the reference answer.'),
  error: column.describe('The column that says why no output arrived.'),
  context: column.describe('The column that holds passages for the judge.'),
  messages: column.describe('The column that holds the conversation.'),
  tool_calls: column.describe('The column that holds the tool calls.'),
  tags: column.describe('The column that holds the tags.'),
  ...metricKeys(({ label, unit }) => column.describe(`The column that holds the ${label}, in ${unit}.`)),
  metrics: column.describe('The column that holds other figures, by name.'),
  checks: column.describe("The column that holds the case's own checks."),
  rubric: column.describe("The column that holds the case's own rubric, or its path."),
  criteria: column.describe("The column that holds the case's own criteria."),
  labels: z
    .union([path, z.record(z.string(), path)])
    .optional()
    .describe('The column that holds the labels, or a column for each criterion id and for verdict.'),
  vars: z.array(path).optional().describe("The only columns that are the target's variables. Checks see the others."),
});
export type Columns = z.infer<typeof columnsSchema>;
export type CaseField = Exclude<keyof Columns, 'vars'>;
export const CASE_FIELDS = columnsSchema.keyof().exclude(['vars']).options;

const originalSchema = z.strictObject({
  file: path.describe('A file or glob that was copied from.'),
  digest: z.string().describe('What it held then.'),
  except: z.array(z.string()).optional().describe('Its top-level keys that were not copied.'),
});

/** A suite file. The loader parses inline cases and rubrics itself, as it does those in files of their own. */
export const suiteSchema = z.strictObject({
  $schema: editorHint,
  name: z.string().min(1).optional().describe("Its name in reports. By default, the file's name."),
  description: z.string().optional().describe('A note for people.'),
  cases: rows.describe('A file, a glob, a list of those, or the cases themselves.'),
  outputs: rows.optional().describe('Saved outputs, joined to the cases by id.'),
  columns: columnsSchema.optional().describe("What the case files call a case's fields."),
  context: z
    .union([path, z.array(path)])
    .optional()
    .describe('Files, or globs, that the judge sees with every case.'),
  judge: z
    .union([modelName.transform((model) => judgeSchema.parse({ model })), judgeSchema])
    .optional()
    .describe('The model that scores the rubric, and its settings.'),
  rubric: z.union([path, mapping]).optional().describe('The rubric, or the path of a YAML or JSON file that holds it.'),
  schema: z.union([path, mapping]).optional().describe('A JSON Schema for the output, or its path.'),
  checks: z.array(z.custom<Check>()).default([]).describe('Deterministic checks for every case.'),
  target: targetSchema.optional(),
  user: userSchema.optional(),
  grade: z
    .enum(['answer', 'conversation'])
    .optional()
    .describe('What is graded: the last answer (the default), or all that the assistant did. `user` implies that.'),
  candidates: candidatesSchema.optional(),
  calibration: rows.optional().describe('Outputs with labels, to measure the judge against.'),
  gate: gateSchema.prefault({}).describe('What blocks a pull request.'),
  accept: z.array(waiverSchema).default([]).describe('Waivers. Only those that a pull request adds count.'),
  imported: z
    .array(originalSchema)
    .optional()
    .describe('What "rubric-gate import" copied, which may not change unless it is imported again.'),
});
export type SuiteSettings = z.infer<typeof suiteSchema>;
