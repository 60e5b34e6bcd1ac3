import { DEFAULT_MIN_DROP, type Gate } from '../model/gate-schema.js';
import type { Case } from '../model/suite.js';
import type { Design } from '../trials/contrast.js';
import type { Sides } from '../trials/pair.js';
import { hasTag } from './match.js';

/** Shared by the suites that a pull request touches, unless a suite sets its own. */
export const DEFAULT_ALPHA = 0.01;

/** Strictest first. */
const FLIP_RULES = ['each', 'offset', 'net'] as const;

/** Base's `gate` and head's, each setting at the stricter of the two. */
export interface Policy {
  alpha: number;
  minDrop(gaugeId: string): number;
  /** The fall that a waiver accepts. */
  allowedDrop(gaugeId: string): number;
  minCaseDrop: number;
  allowedFlips(cases: number): number;
  flips: Gate['flips'];
  criticalTags: string[];
  minPassRate?: number;
  minMean: Map<string, number>;
  /** As shares of base's mean. */
  maxRise: Map<string, number>;
  newCasesMustPass: boolean;
  blocks: boolean;
}

export function strictestPolicy(gates: readonly Gate[], sharedAlpha: number): Policy {
  const floors = gates.flatMap((gate) => gate.min_pass_rate ?? []);
  return {
    // A larger alpha asks for less proof, so it is the one that blocks more.
    alpha: Math.max(...gates.map((gate) => gate.alpha ?? sharedAlpha)),
    minDrop: (id) => Math.min(...gates.map((gate) => minDropOf(gate, id))),
    allowedDrop: () => 0,
    minCaseDrop: Math.min(...gates.map((gate) => gate.min_case_drop)),
    allowedFlips: (cases) => Math.floor(Math.min(...gates.map((gate) => maxFlipsOf(gate, cases))) + 1e-9),
    flips: FLIP_RULES.find((rule) => gates.some(({ flips }) => flips === rule)) ?? 'each',
    criticalTags: [...new Set(gates.flatMap((gate) => gate.critical_tags))],
    minPassRate: floors.length > 0 ? Math.max(...floors) : undefined,
    minMean: strictestLimits(gates, 'min_mean', Math.max),
    maxRise: strictestLimits(gates, 'max_rise', Math.min),
    newCasesMustPass: gates.some((gate) => gate.new_cases === 'must_pass'),
    blocks: gates.some((gate) => gate.mode === 'block'),
  };
}

/** What the policy asks of a contrast over a suite of this size. */
export function designOf(policy: Policy, size: number, rules: Partial<Design['cases']> = {}): Omit<Design, 'gauges'> {
  const { alpha, minDrop, allowedDrop, minCaseDrop, flips } = policy;
  return {
    alpha,
    minDrop,
    allowedDrop,
    cases: { minCaseDrop, flips, allowedFlips: policy.allowedFlips(size), ...rules },
  };
}

/** The settings under which head's gate would let through what base's would not. */
export function laxerSettings(base: Gate, head: Gate, cases: readonly Sides<Case>[]): (keyof Gate)[] {
  const gaugeIds = [base, head].flatMap(({ min_drop }) => (typeof min_drop === 'number' ? [] : Object.keys(min_drop)));
  const [both, alone] = [strictestPolicy([base, head], 0), strictestPolicy([head], 0)];
  const relaxed = (limits: 'minMean' | 'maxRise'): boolean =>
    [...both[limits]].some(([id, limit]) => alone[limits].get(id) !== limit);
  const laxer: Record<keyof Gate, boolean> = {
    alpha: (head.alpha ?? DEFAULT_ALPHA) < (base.alpha ?? DEFAULT_ALPHA),
    min_drop: [...gaugeIds, 'default'].some((id) => minDropOf(head, id) > minDropOf(base, id)),
    min_case_drop: head.min_case_drop > base.min_case_drop,
    max_flips: maxFlipsOf(head, cases.length) > maxFlipsOf(base, cases.length),
    flips: head.flips !== both.flips,
    max_rise: relaxed('maxRise'),
    min_mean: relaxed('minMean'),
    critical_tags: cases.some(
      (sides) => hasTag(sides.head, base.critical_tags) && !hasTag(sides.head, head.critical_tags),
    ),
    min_pass_rate: (head.min_pass_rate ?? 0) < (base.min_pass_rate ?? 0),
    new_cases: base.new_cases === 'must_pass' && head.new_cases !== 'must_pass',
    mode: base.mode === 'block' && head.mode !== 'block',
  };
  return (Object.keys(laxer) as (keyof Gate)[]).filter((setting) => laxer[setting]);
}

function strictestLimits(
  gates: readonly Gate[],
  key: 'min_mean' | 'max_rise',
  stricter: (a: number, b: number) => number,
): Map<string, number> {
  const limits = new Map<string, number>();
  for (const [id, limit] of gates.flatMap((gate) => Object.entries<number | string>(gate[key]))) {
    limits.set(id, stricter(shareOf(limit), limits.get(id) ?? shareOf(limit)));
  }
  return limits;
}

function shareOf(written: number | string): number {
  return typeof written === 'string' ? Number.parseFloat(written) / 100 : written;
}

function minDropOf({ min_drop: drops }: Gate, id: string): number {
  if (typeof drops === 'number') return drops;
  return drops[Object.hasOwn(drops, id) ? id : 'default'] ?? DEFAULT_MIN_DROP;
}

function maxFlipsOf({ max_flips: most }: Gate, cases: number): number {
  return typeof most === 'string' || most < 1 ? shareOf(most) * cases : most;
}
