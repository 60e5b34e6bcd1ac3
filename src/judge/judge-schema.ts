import * as z from 'zod';

export const judgeSchema = z.strictObject({ model: z.string().min(1) });
export type JudgeSettings = z.infer<typeof judgeSchema>;
