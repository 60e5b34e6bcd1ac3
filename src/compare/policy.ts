import { DEFAULT_MIN_DROP, type Gate } from '../model/gate-schema.js';

/** Shared by the suites that a pull request touches, unless a suite sets its own. */
export const DEFAULT_ALPHA = 0.01;

/** Base's `gate` and head's, each setting at the stricter of the two. */
export interface Policy {
  alpha: number;
  minDrop(gaugeId: string): number;
  minCaseDrop: number;
  allowedFlips(cases: number): number;
  netFlips: boolean;
  criticalTags: string[];
  minPassRate?: number;
  newCasesMustPass: boolean;
  blocks: boolean;
}

export function strictestPolicy(gates: readonly Gate[], sharedAlpha: number): Policy {
  const floors = gates.flatMap((gate) => gate.min_pass_rate ?? []);
  return {
    // A larger alpha asks for less proof, so it is the one that blocks more.
    alpha: Math.max(...gates.map((gate) => gate.alpha ?? sharedAlpha)),
    minDrop: (id) => Math.min(...gates.map((gate) => minDropOf(gate, id))),
    minCaseDrop: Math.min(...gates.map((gate) => gate.min_case_drop)),
    allowedFlips: (cases) => Math.floor(Math.min(...gates.map((gate) => maxFlipsOf(gate, cases))) + 1e-9),
    netFlips: gates.every((gate) => gate.flips === 'net'),
    criticalTags: [...new Set(gates.flatMap((gate) => gate.critical_tags))],
    minPassRate: floors.length > 0 ? Math.max(...floors) : undefined,
    newCasesMustPass: gates.some((gate) => gate.new_cases === 'must_pass'),
    blocks: gates.some((gate) => gate.mode === 'block'),
  };
}

/** The settings under which head's gate would let through what base's would not. */
export function laxerSettings(base: Gate, head: Gate, cases: number): (keyof Gate)[] {
  const gaugeIds = [base, head].flatMap(({ min_drop }) => (typeof min_drop === 'number' ? [] : Object.keys(min_drop)));
  const laxer: Record<keyof Gate, boolean> = {
    alpha: (head.alpha ?? DEFAULT_ALPHA) < (base.alpha ?? DEFAULT_ALPHA),
    min_drop: [...gaugeIds, 'default'].some((id) => minDropOf(head, id) > minDropOf(base, id)),
    min_case_drop: head.min_case_drop > base.min_case_drop,
    max_flips: maxFlipsOf(head, cases) > maxFlipsOf(base, cases),
    flips: head.flips === 'net' && base.flips !== 'net',
    max_rise: false,
    min_mean: false,
    critical_tags: base.critical_tags.some((tag) => !head.critical_tags.includes(tag)),
    min_pass_rate: (head.min_pass_rate ?? 0) < (base.min_pass_rate ?? 0),
    new_cases: base.new_cases === 'must_pass' && head.new_cases !== 'must_pass',
    mode: base.mode === 'block' && head.mode !== 'block',
  };
  return (Object.keys(laxer) as (keyof Gate)[]).filter((setting) => laxer[setting]);
}

function minDropOf({ min_drop: drops }: Gate, id: string): number {
  if (typeof drops === 'number') return drops;
  return drops[Object.hasOwn(drops, id) ? id : 'default'] ?? DEFAULT_MIN_DROP;
}

function maxFlipsOf({ max_flips: most }: Gate, cases: number): number {
  if (typeof most === 'string') return (Number.parseFloat(most) / 100) * cases;
  return most < 1 ? most * cases : most;
}
