import * as z from 'zod';

export const targetSchema = z.looseObject({ inputs: z.array(z.string()).optional() });
export type TargetSettings = z.infer<typeof targetSchema>;
