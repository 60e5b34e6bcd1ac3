import { digest } from '../core/hash.js';
import { isFields } from '../core/values.js';

/** The id of a case that has none. It is stored in reports and waivers, so it must never change. */
export function idFromInput(input: unknown): string {
  return `case-${stableDigest(input).slice(0, 12)}`;
}

/** The same for a value however its keys are ordered and its accents encoded. */
export function stableDigest(value: unknown): string {
  return digest(canonical(value));
}

function canonical(value: unknown): unknown {
  if (typeof value === 'string') return value.normalize();
  if (Array.isArray(value)) return value.map(canonical);
  if (!isFields(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, canonical(value[key])]));
}
