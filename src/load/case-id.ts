import { digest } from '../core/hash.js';
import { canonical } from '../core/json.js';

/** The id of a case that has none. It is stored in reports and waivers, so it must never change. */
export function idFromInput(input: unknown): string {
  return `case-${stableDigest(input).slice(0, 12)}`;
}

/** The same for a value however its keys are ordered and its accents encoded. */
export function stableDigest(value: unknown): string {
  if (typeof value === 'string') return digest(value.normalize());
  return digest(
    ...JSON.parse(canonical([value]), (_, part: unknown) => (typeof part === 'string' ? part.normalize() : part)),
  );
}
