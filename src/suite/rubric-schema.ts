import * as z from 'zod';
import { type Check, checkSchema } from '../checks/check-schema.js';

export const EVIDENCE = ['input', 'output', 'expected', 'context', 'messages', 'tool_calls'] as const;
export type Evidence = (typeof EVIDENCE)[number];

/** A leaf is a score on the criterion's scale. */
export type TreeNode =
  | number
  | 'pass'
  | 'fail'
  | { ask: string; yes: TreeNode; no: TreeNode }
  | { check: Check; yes: TreeNode; no: TreeNode };

const treeSchema: z.ZodType<TreeNode> = z.lazy(() =>
  z.union([
    z.number(),
    z.enum(['pass', 'fail']),
    z.strictObject({ ask: z.string().min(1), yes: treeSchema, no: treeSchema }),
    z.strictObject({ check: checkSchema, yes: treeSchema, no: treeSchema }),
  ]),
);

export const criterionSchema = z.strictObject({
  id: z.string().min(1),
  weight: z.number(),
  scale: z.string(),
  description: z.string().optional(),
  anchors: z.record(z.string(), z.string()).optional(),
  steps: z.array(z.string()).optional(),
  min: z.union([z.number(), z.literal('pass')]).optional(),
  evidence: z.array(z.enum(EVIDENCE)).optional(),
  isolate: z.boolean().optional(),
  tree: treeSchema.optional(),
});
export type Criterion = z.infer<typeof criterionSchema>;

export const rubricSchema = z.strictObject({
  name: z.string().optional(),
  pass_threshold: z.number(),
  criteria: z.array(criterionSchema).min(1),
});
export type Rubric = z.infer<typeof rubricSchema>;
