import { reached } from '../measure/gauges.js';
import type { CaseReport, CheckResult, Result } from '../model/report.js';
import type { Sides } from './pair.js';

/** A way to fail that no score can make up for: no output, the schema, one check, or one criterion's `min`. */
export type Violation = NonNullable<CaseReport['cause']> & {
  /** Which of the things that a check forbids, such as a second email address. Each counts alone. */
  item?: string;
};

function failuresOf({ id, status, reason, forbidden }: CheckResult): Violation[] {
  if (status !== 'fail') return [];
  const items = forbidden?.map(
    (place, index) => `${place}.${forbidden.slice(0, index).filter((other) => other === place).length}`,
  );
  return (items ?? [undefined]).map((item) => ({ layer: 'checks', id, reason, item }));
}

function isSame(a: Violation, b: Violation): boolean {
  return a.layer === b.layer && a.id === b.id && a.item === b.item;
}

function violationsOf({ stopped_at: layer, reason, checks, criteria }: Result): Violation[] {
  if (layer === null) return [];
  if (layer === 'output' || layer === 'schema') return [{ layer, id: layer, reason }];
  if (layer === 'checks') return checks.flatMap(failuresOf);
  return Object.entries(criteria).flatMap(([id, { missed_min, reason }]) =>
    missed_min ? [{ layer, id, reason }] : [],
  );
}

/** A record says that a case failed before the judge, but not on what. */
function failsUnnamed({ verdict, stopped_at, checks }: Result): boolean {
  return verdict === 'fail' && stopped_at === 'checks' && checks.every(({ status }) => status !== 'fail');
}

/** Stopping before a violation's layer is no better than having it. */
export function suffers(result: Result, violation: Violation): boolean {
  if (failsUnnamed(result)) return violation.layer !== 'output';
  return !reached(result, violation.layer) || violationsOf(result).some((own) => isSame(own, violation));
}

/** Each counts alone, so a case that already fails one check cannot hide a new failure. */
export function newViolations({ base, head }: Sides<Result>): Violation[] {
  return violationsOf(head).filter((violation) => !suffers(base, violation));
}

/** A critical check or criterion that only head fails. Critical checks run even on an output that breaks the schema. */
export function newCriticalViolation({ base, head }: Sides<Result>): Violation | undefined {
  for (const check of failsUnnamed(base) ? [] : head.checks) {
    const isNew = (failure: Violation): boolean => !base.checks.flatMap(failuresOf).some((old) => isSame(old, failure));
    const failure = check.critical && failuresOf(check).find(isNew);
    if (failure) return failure;
  }
  for (const id in head.criteria) {
    const [before, after] = [base.criteria[id], head.criteria[id]];
    if (after?.critical && before && !before.critical) return { layer: 'judge', id, reason: after.reason };
  }
  return undefined;
}

/** The one thing that best explains why head is worse: a new violation, else the criterion that fell most. */
export function causeOf(trial: Sides<Result>): Violation | undefined {
  const { checks, criteria } = trial.head;
  const fall = (id: string): number => (trial.base.criteria[id]?.score ?? 0) - (criteria[id]?.score ?? 0);
  const [fallen] = Object.entries(criteria)
    .filter(([id]) => fall(id) > 0)
    .sort(([a], [b]) => fall(b) - fall(a))
    .map(([id, { reason }]): Violation => ({ layer: 'judge', id, reason }));
  const cause = newCriticalViolation(trial) ?? newViolations(trial)[0] ?? fallen;
  if (!cause) return undefined;
  const { layer, id, reason } = cause;
  const { turn } = (layer === 'judge' ? criteria[id] : checks.find((check) => check.id === id)) ?? {};
  return { layer, id, reason, ...(turn !== undefined && { turn }) };
}
