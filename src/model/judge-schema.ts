import * as z from 'zod';
import { durationSchema } from '../core/duration.js';
import { apiSchema, paramsSchema, priceSchema, serviceTierSchema } from './llm-schema.js';

export const judgeSchema = z.strictObject({
  model: z.string().min(1).describe("The model's name at the endpoint. On Azure, the deployment's name."),
  api: apiSchema.optional(),
  service_tier: serviceTierSchema.optional(),
  temperature: z
    .number()
    .min(0)
    .max(2)
    .optional()
    .describe("The default is 1. A lower one applies only to a case's first sample, never to retries."),
  samples: z
    .int()
    .min(1)
    .max(100)
    .optional()
    .describe('How many calls to average where the endpoint gives no logprobs. The default is 1.'),
  weighting: z.boolean().optional().describe('Set to false to stop weighting scores by their probabilities.'),
  logprobs: z.boolean().optional().describe('Another name for `weighting`.'),
  max_tokens: z.int().min(1).optional().describe('The first cap on a reply. It is raised if the reply is cut off.'),
  reasoning_effort: z.string().min(1).optional().describe('For reasoning models: none, low, medium, high and so on.'),
  timeout: durationSchema
    .optional()
    .describe('Seconds that the endpoint may go without answering any request. The default is 120.'),
  params: paramsSchema(['response_format', 'tools', 'tool_choice', 'logprobs', 'top_logprobs'])
    .optional()
    .describe("Extra fields for the request's body."),
  price: priceSchema.optional(),
});
export type JudgeSettings = z.infer<typeof judgeSchema>;
