import * as z from 'zod';
import type { Check } from './check.js';
import type { Message } from './message.js';
import { figureKeys } from './metric.js';

const mapping = z.record(z.string(), z.unknown());
/** Any mapping may be written, and load/logs has converted it by now. */
const message = mapping as z.ZodType as z.ZodType<Message>;

/** A case's own fields, once their spellings are evened out. Labels and rubrics are checked against their scales later. */
export const caseSchema = z.object({
  id: z.string().optional().describe('Pairs the case with itself on base. By default, a hash of the input.'),
  input: z.unknown().optional().describe('What the application is given: text or any JSON value.'),
  output: z.unknown().optional().describe('What it answered: text or any JSON value.'),
  error: z.string().optional().describe('Why no output arrived. The case then fails.'),
  expected: z.unknown().optional().describe('The reference answer.'),
  context: z.array(z.string()).optional().describe('Passages for the judge, such as retrieved ones.'),
  messages: z.array(message).optional().describe('The conversation, as any common SDK logs it.'),
  tool_calls: z.array(mapping).optional().describe('The tool calls, as logged.'),
  ...figureKeys,
  tags: z.array(z.string()).optional().describe('Names to filter and group by.'),
  labels: z
    .record(z.string(), z.union([z.number(), z.enum(['pass', 'fail'])]))
    .optional()
    .describe('Scores that you trust, by criterion id, and verdict.'),
  checks: z.array(z.custom<Check>()).optional().describe("Checks for this case, beside the suite's."),
  rubric: z
    .union([z.string().min(1), mapping])
    .optional()
    .describe("A rubric that replaces the suite's, or its path."),
  criteria: z.array(z.string().trim().min(1)).optional().describe('Plain sentences that must each hold.'),
});
export type CaseFields = z.infer<typeof caseSchema>;
