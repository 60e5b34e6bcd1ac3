// What the search needs of the world, so that a benchmark can stand in for a real target.
import type { Result } from '../model/report.js';
import { mean, TOLERANCE } from '../stats/numbers.js';
import type { Sides } from '../trials/pair.js';
import type { Edit } from './edits.js';

/** More cases would cost more, and say little more about one edit. */
const MOST_CASES = 30;

/** A case that got worse, with each side's mean score in the check's trials. */
export interface FallenCase extends Sides<number> {
  id: string;
}

/** Head with these edits undone, or base itself. */
export type Variant = readonly Edit[] | 'base';

/** A variant's nth trial of a case, counting from 0. Asking twice gives the same result. A failure has no score. */
export type Run = (variant: Variant, id: string, number: number) => Promise<Result>;

/** Those that scored lower on head, the largest fall first. */
export function fallenCases(scores: readonly ({ id: string } & Sides<number[]>)[]): FallenCase[] {
  return scores
    .map(({ id, base, head }) => ({ id, base: mean(base), head: mean(head) }))
    .filter((one) => fallOf(one) > TOLERANCE)
    .sort((a, b) => fallOf(b) - fallOf(a))
    .slice(0, MOST_CASES);
}

export function fallOf({ base, head }: FallenCase): number {
  return base - head;
}
