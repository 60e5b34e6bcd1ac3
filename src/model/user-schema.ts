import * as z from 'zod';
import { apiSchema, paramsSchema, priceSchema } from './llm-schema.js';

export const DEFAULT_MAX_TURNS = 10;
/** Each turn sends the whole conversation again, so the cost grows with the square of its length. */
export const MOST_TURNS = 100;

const simulatorSchema = z.strictObject({
  model: z.string().min(1).describe("The model that plays the user. It is called at the judge's endpoint."),
  max_turns: z
    .int()
    .min(1)
    .max(MOST_TURNS)
    .default(DEFAULT_MAX_TURNS)
    .describe('The turn after which the conversation is ended, if the user has not ended it.'),
  api: apiSchema.optional(),
  params: paramsSchema(['tools']).optional().describe("More of the model's request, such as temperature."),
  price: priceSchema.optional(),
});
export type Simulator = z.infer<typeof simulatorSchema>;

export const userSchema = z
  .union([z.literal('scripted'), simulatorSchema])
  .describe('Who talks with the target: a model that plays each "scenario", or only the cases\' own "user_turns".');

/** The user in one case, who says the `turns` in order. With a `scenario`, a model then goes on from there. */
export interface User {
  turns: string[];
  simulated?: Simulator & { scenario: string };
}
