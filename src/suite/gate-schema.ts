import * as z from 'zod';

const share = z.number().min(0).max(1);

export const DEFAULT_MIN_DROP = 0.02;

export const gateSchema = z.strictObject({
  alpha: z.number().gt(0).max(0.5).optional(),
  /** One number, or one for each criterion id, `score`, `pass_rate` and `default`. */
  min_drop: z.union([share, z.record(z.string(), share)]).default(DEFAULT_MIN_DROP),
  min_case_drop: share.default(0.2),
  /** A count, or a share of the compared cases written as 0.02 or "2%". */
  max_flips: z.union([z.number().min(0), z.string().regex(/^\d+(\.\d+)? ?%$/)]).default(0),
  flips: z.enum(['each', 'net']).default('each'),
  critical_tags: z.array(z.string()).default([]),
  min_pass_rate: share.optional(),
  new_cases: z.enum(['report', 'must_pass']).default('report'),
  mode: z.enum(['block', 'report']).default('block'),
});
export type Gate = z.infer<typeof gateSchema>;

const caseId = z.union([z.string(), z.number().transform(String)]);

/** Has exactly one of `case`, `criterion` and `change`. */
export const waiverSchema = z.strictObject({
  case: z.union([caseId, z.array(caseId)]).optional(),
  criterion: z.string().optional(),
  change: z.string().optional(),
  reason: z.string().min(1),
});
export type Waiver = z.infer<typeof waiverSchema>;
