import { CASE_CRITERIA, type Result } from '../model/report.js';
import { mean } from '../stats/numbers.js';
import { reached } from './faults.js';
import type { Trial } from './pair.js';

/** Something to average over cases. It has no value for a result that did not get that far. */
export interface Gauge {
  id: string;
  kind: 'total' | 'criterion';
  /** Which version of an edited schema or checks it reads. By default, the more lenient. */
  ruler?: 'new' | 'old';
  read(result: Result): number | undefined;
}

export const PASS_RATE: Gauge = { id: 'pass_rate', kind: 'total', read: ({ verdict }) => Number(verdict === 'pass') };
export const SCORE: Gauge = { id: 'score', kind: 'total', read: ({ score }) => score ?? undefined };
/** The pass rate before the judge has a say, so that its noise cannot drown out a target that breaks the schema. */
export const DETERMINISTIC_PASS_RATE: Gauge = {
  id: 'deterministic_pass_rate',
  kind: 'total',
  ruler: 'new',
  read: (result) => Number(reached(result, 'judge')),
};
/** A drop in this one alone shows that an edit lets a target's rare failures through. */
export const PASS_RATE_BEFORE_EDIT: Gauge = { ...DETERMINISTIC_PASS_RATE, id: 'pass_rate_before_edit', ruler: 'old' };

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

export interface Tried {
  trials: readonly Trial[];
}

/** A gauge's values for the pairs that have it on both sides. */
export interface Reading {
  base: number[];
  head: number[];
  /** Head less base for every pair, in order, with 0 where there is no value. */
  changes: number[];
}

/** Averages each pair's first `trials` trials. `unwaived` reads head as it really was. */
export function readGauge(gauge: Gauge, pairs: readonly Tried[], trials: number, unwaived = false): Reading {
  const reading: Reading = { base: [], head: [], changes: [] };
  for (const pair of pairs) {
    let [base, head, counted] = [0, 0, 0];
    for (const made of pair.trials.slice(0, trials)) {
      const trial = (gauge.ruler && made.rulers?.[gauge.ruler]) ?? made;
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
