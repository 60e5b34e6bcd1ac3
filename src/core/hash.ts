import { hash } from 'node:crypto';

/** A short, stable name for JSON-like values. Key order counts, as it does in a prompt. */
export function digest(...parts: unknown[]): string {
  return hash('sha256', JSON.stringify(parts), 'hex').slice(0, 32);
}
