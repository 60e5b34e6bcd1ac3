import * as z from 'zod';

export const checkSchema = z.looseObject({ type: z.string(), id: z.string().optional(), not: z.boolean().optional() });
export type Check = z.infer<typeof checkSchema>;
