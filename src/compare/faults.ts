import type { CaseReport, Layer, Result } from '../model/report.js';
import type { Trial } from './pair.js';

/** A way to fail that no score can make up for: no output, the schema, one check, or one criterion's `min`. */
export type Fault = NonNullable<CaseReport['cause']>;

const LAYERS: readonly (Layer | null)[] = ['output', 'schema', 'checks', 'judge', null];

export function faultsOf({ stopped_at: layer, reason, checks, criteria }: Result): Fault[] {
  if (layer === null) return [];
  if (layer === 'output' || layer === 'schema') return [{ layer, id: layer, reason }];
  if (layer === 'checks') {
    return checks.filter(({ status }) => status === 'fail').map(({ id, reason }) => ({ layer, id, reason }));
  }
  return Object.entries(criteria).flatMap(([id, { missed_min, reason }]) =>
    missed_min ? [{ layer, id, reason }] : [],
  );
}

export function reached(result: Result, layer: Layer): boolean {
  return LAYERS.indexOf(result.stopped_at) >= LAYERS.indexOf(layer);
}

/** Stopping before a fault's layer is no better than having the fault. */
export function suffers(result: Result, { layer, id }: Fault): boolean {
  return !reached(result, layer) || faultsOf(result).some((fault) => fault.layer === layer && fault.id === id);
}

/** Each counts alone, so a case that already fails one check cannot hide a new failure. */
export function newFaults({ base, head }: Trial): Fault[] {
  return faultsOf(head).filter((fault) => !suffers(base, fault));
}

/** The one thing that best explains why head is worse: a new fault, else the criterion that fell most. */
export function causeOf(trial: Trial): Fault | undefined {
  const [fault] = newFaults(trial);
  if (fault) return fault;
  let cause: Fault | undefined;
  let worst = 0;
  for (const [id, { score, reason }] of Object.entries(trial.head.criteria)) {
    const fall = (trial.base.criteria[id]?.score ?? score) - score;
    if (fall > worst) [worst, cause] = [fall, { layer: 'judge', id, reason }];
  }
  return cause;
}
