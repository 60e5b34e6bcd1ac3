import * as z from 'zod';

const MILLISECONDS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const WITH_UNIT = /^(\d*\.?\d+) ?(ms|s|m|h)$/;
/** Node's timers fire at once when asked to wait longer. */
const LONGEST_TIMER = 2 ** 31 - 1;

export const durationSchema = z.union([
  z.number().positive(),
  z.string().regex(WITH_UNIT, 'expected seconds, or a time such as 500ms, 30s or 5m'),
]);
export type Duration = z.infer<typeof durationSchema>;

export function millisecondsOf(duration: Duration): number {
  const [, amount = duration, unit = 's'] = WITH_UNIT.exec(String(duration)) ?? [];
  return Math.min(Number(amount) * (MILLISECONDS[unit] ?? 1), LONGEST_TIMER);
}
