import { CASE_CRITERIA, type Layer, type Result } from '../model/report.js';
import { mean } from '../stats/numbers.js';

/** Something to average over cases, where higher is better. It has no value for a result that did not get that far. */
export interface Gauge {
  id: string;
  /** `metric` is a check's numeric score. */
  kind: 'total' | 'criterion' | 'metric';
  read(result: Result): number | undefined;
}

const LAYERS: readonly (Layer | null)[] = ['output', 'schema', 'checks', 'judge', null];

export function reached(result: Result, layer: Layer): boolean {
  return LAYERS.indexOf(result.stopped_at) >= LAYERS.indexOf(layer);
}

export const PASS_RATE: Gauge = { id: 'pass_rate', kind: 'total', read: ({ verdict }) => Number(verdict === 'pass') };
export const SCORE: Gauge = { id: 'score', kind: 'total', read: ({ score }) => score ?? undefined };
/** The pass rate before the judge has a say, so that its noise cannot drown out a target that breaks the schema. */
export const DETERMINISTIC_PASS_RATE: Gauge = {
  id: 'deterministic_pass_rate',
  kind: 'total',
  read: (result) => Number(reached(result, 'judge')),
};

/** A gauge for each of the suite's criteria, and one that pools those which belong to single cases. */
export function criterionGauges(ids: readonly string[]): Gauge[] {
  const pooled = ({ criteria }: Result): number | undefined => {
    const scores = Object.entries(criteria).flatMap(([id, { score }]) => (ids.includes(id) ? [] : [score]));
    return scores.length > 0 ? mean(scores) : undefined;
  };
  return [
    ...ids.map((id): Gauge => ({ id, kind: 'criterion', read: ({ criteria }) => criteria[id]?.score })),
    { id: CASE_CRITERIA, kind: 'criterion', read: pooled },
  ];
}

/** A gauge for each check that gave a numeric score in any of these results. */
export function scorerGauges(results: Iterable<Result>): Gauge[] {
  const ids = new Set<string>();
  for (const { checks } of results) for (const { id, score } of checks) if (score !== undefined) ids.add(id);
  return [...ids].map((id) => ({
    id,
    kind: 'metric',
    read: ({ checks }) => checks.find((check) => check.id === id)?.score,
  }));
}

/** A case's trials. `unwaived` is head's result as it really was, where `head` has waived criteria put back. */
export interface Tried {
  trials: readonly { base: Result; head: Result; unwaived?: Result }[];
}

/** A gauge's values for the cases that have it on both sides. */
export interface Reading {
  base: number[];
  head: number[];
  /** Head less base for every case, in order, with 0 where there is no value. */
  changes: number[];
}

/** Averages each case's first `trials` trials. */
export function readGauge(
  gauge: Pick<Gauge, 'read'>,
  cases: readonly Tried[],
  trials: number,
  unwaived = false,
): Reading {
  const reading: Reading = { base: [], head: [], changes: [] };
  for (const tried of cases) {
    let [base, head, counted] = [0, 0, 0];
    for (const trial of tried.trials.slice(0, trials)) {
      const before = gauge.read(trial.base);
      const after = gauge.read((unwaived && trial.unwaived) || trial.head);
      if (before === undefined || after === undefined) continue;
      base += before;
      head += after;
      counted++;
    }
    reading.changes.push(counted && (head - base) / counted);
    if (counted === 0) continue;
    reading.base.push(base / counted);
    reading.head.push(head / counted);
  }
  return reading;
}
