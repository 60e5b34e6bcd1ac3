import * as z from 'zod';

export const DAY_MS = 86_400_000;
const MILLISECONDS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const PART = /(\d*\.?\d+) ?(ms|s|m|h)?/g;
/** Node's timers fire at once when asked to wait longer. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const durationSchema = z.union([
  z.number().positive(),
  z.string().regex(/^(\d*\.?\d+) ?(ms|s|m|h)$/, 'expected seconds, or a time such as 500ms, 30s or 5m'),
]);
export type Duration = z.infer<typeof durationSchema>;

/** Reads seconds, or a time such as "500ms" or "1m30s". */
export function millisecondsOf(duration: Duration): number {
  const parts = typeof duration === 'number' ? [['', duration, 's'] as const] : [...duration.matchAll(PART)];
  const total = parts.reduce((sum, [, amount, unit = 's']) => sum + Number(amount) * (MILLISECONDS[unit] ?? 1), 0);
  return Math.min(total, LONGEST_TIMER_MS);
}
