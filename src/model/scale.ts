import type { Criterion } from './rubric-schema.js';

export interface Scale {
  kind: 'likert' | 'pass_fail' | 'percentage';
  low: number;
  high: number;
}

export function parseScale(name: string): Scale | undefined {
  if (name === 'pass_fail') return { kind: name, low: 0, high: 1 };
  if (name === 'percentage') return { kind: name, low: 0, high: 100 };
  const [, low, high] = /^likert_(\d+)_(\d+)$/.exec(name)?.map(Number) ?? [];
  return low !== undefined && high !== undefined && low < high ? { kind: 'likert', low, high } : undefined;
}

/** The scale of a criterion that has passed validation. */
export function scaleOf(criterion: Criterion): Scale {
  const scale = parseScale(criterion.scale);
  if (!scale) throw new Error(`criterion "${criterion.id}" has the unknown scale "${criterion.scale}"`);
  return scale;
}

/** A score as written in a rubric or a label, where `pass` and `fail` stand for 1 and 0. */
export function levelOf(score: number | 'pass' | 'fail'): number {
  return typeof score === 'number' ? score : Number(score === 'pass');
}

/** A raw score as a share of its scale, 0 to 1. */
export function normalise(raw: number, { low, high }: Scale): number {
  return (raw - low) / (high - low);
}
