import * as z from 'zod';
import type { Check } from './check.js';

export const EVIDENCE = ['input', 'output', 'expected', 'context', 'messages', 'tool_calls'] as const;
export type Evidence = (typeof EVIDENCE)[number];

/** load/ready-made.ts has their text. */
export const READY_MADE_NAMES = [
  'faithfulness',
  'answer_relevance',
  'context_recall',
  'context_precision',
  'correctness',
  'task_completion',
  'instruction_following',
  'safety',
] as const;
export type ReadyMadeName = (typeof READY_MADE_NAMES)[number];

/** A leaf is a score on the criterion's scale. */
export type TreeNode =
  | number
  | 'pass'
  | 'fail'
  | { ask: string; yes: TreeNode; no: TreeNode }
  | { check: Check; yes: TreeNode; no: TreeNode };

// The linter checks ranges and scales, since it can say more about them. The bounds in `meta` are for editors.
export const criterionSchema = z.strictObject({
  use: z.enum(READY_MADE_NAMES).optional().describe('A ready-made criterion. Any other key overrides it.'),
  id: z.string().min(1).describe('Its name in reports, labels and waivers.'),
  weight: z.number().meta({ description: 'Its share of the score. The weights sum to 1.', minimum: 0, maximum: 1 }),
  scale: z.string().meta({
    description: 'likert_<low>_<high>, pass_fail or percentage.',
    pattern: '^(likert_\\d+_\\d+|pass_fail|percentage)$',
    examples: ['likert_1_5', 'pass_fail', 'percentage'],
  }),
  description: z.string().optional().describe('What the judge is asked.'),
  anchors: z
    .record(z.string(), z.string())
    .optional()
    .describe('What each score means, keyed by a level (3), a band ("0-2"), or pass and fail.'),
  steps: z.array(z.string()).optional().describe('Evaluation steps that the judge follows in order.'),
  min: z
    .union([z.number(), z.literal('pass')])
    .optional()
    .describe('A score below this fails the case, whatever the total.'),
  evidence: z.array(z.enum(EVIDENCE)).optional().describe('The only fields of a case that the judge may see for it.'),
  critical: z.boolean().optional().describe('Failing it may never become more common, however rare it is.'),
  isolate: z.boolean().optional().describe('Judge it in a call of its own.'),
  tree: z
    .custom<TreeNode>()
    .optional()
    .describe('A decision tree of checks and yes or no questions, whose leaves are scores.'),
});
export type Criterion = z.infer<typeof criterionSchema>;

export const editorHint = z.string().optional().describe("Where an editor finds this file's JSON Schema.");

export const rubricSchema = z.strictObject({
  $schema: editorHint,
  name: z.string().optional().describe("The rubric's name."),
  description: z.string().optional().describe('A note for people. The judge does not see it.'),
  pass_threshold: z
    .number()
    .meta({ description: 'A case passes at or above this weighted score, from 0 to 1.', minimum: 0, maximum: 1 }),
  criteria: z.array(criterionSchema).min(1).describe('What the judge scores.'),
});
export type Rubric = z.infer<typeof rubricSchema>;
