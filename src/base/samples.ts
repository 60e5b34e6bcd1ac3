// Between a case's result and the row of numbers that a record keeps of it.

import { criterionGauges, type Gauge, PASS_RATE, SCORE, scorerGauges } from '../measure/gauges.js';
import type { HistoryMeasure } from '../model/history.js';
import type { Result } from '../model/report.js';
import { levelOf, scaleOf } from '../model/scale.js';
import type { Suite } from '../model/suite.js';
import { metricGauges } from '../trials/metric-gauges.js';
import { meanAt, PASSED, rounded, type Sample, SCORED } from './record.js';

export type Column = HistoryMeasure & Pick<Gauge, 'read'>;

/** The pass rate and the score, then whatever else these results have a figure for. */
export function columnsFor({ rubric }: Pick<Suite, 'rubric'>, results: readonly Result[]): Column[] {
  const scores = (kind: Column['kind'], gauges: Gauge[]): Column[] =>
    gauges.map(({ id, read }) => ({ id, kind, unit: 'score', label: id.replace(/^pass_rate$/, 'pass rate'), read }));
  const criteria = criterionGauges(rubric?.criteria.map(({ id }) => id) ?? []);
  return [
    ...scores('total', [PASS_RATE, SCORE]),
    ...scores('criterion', criteria).filter(({ read }) => results.some((result) => read(result) !== undefined)),
    ...scores('check', scorerGauges(results)),
    ...metricGauges(results).map(({ id, unit, label, read }): Column => ({ id, kind: 'metric', unit, label, read })),
  ];
}

export function sampleOf(result: Result, columns: readonly Column[]): Sample {
  return columns.map(({ read }) => {
    const value = result.verdict === 'error' ? undefined : read(result);
    return value === undefined || !Number.isFinite(value) ? null : rounded(value);
  });
}

/** What was usual for a case, as a report shows it. Records keep no reasons. */
export function usualResult(
  samples: readonly Sample[],
  measures: readonly HistoryMeasure[],
  { rubric }: Pick<Suite, 'rubric'>,
): Result {
  const criteria = measures.flatMap(({ id, kind }, column) => {
    const score = meanAt(samples, column);
    if (kind !== 'criterion' || Number.isNaN(score)) return [];
    // The cases' own criteria are pooled, and have no entry in the rubric.
    const criterion = rubric?.criteria.find((one) => one.id === id);
    const { low, high } = criterion ? scaleOf(criterion) : { low: 0, high: 1 };
    const raw = low + score * (high - low);
    const missed_min = raw < levelOf(criterion?.min ?? low) || undefined;
    const critical = (criterion?.critical && (missed_min || score < (rubric?.pass_threshold ?? 0))) || undefined;
    return [[id, { raw, score, reason: '', missed_min, critical }] as const];
  });
  const checks = measures.flatMap(({ id, kind }, column) => {
    const score = meanAt(samples, column);
    return kind === 'check' && !Number.isNaN(score) ? { id, status: 'pass' as const, reason: '', score } : [];
  });
  const crashed = Number.isNaN(meanAt(samples, PASSED));
  const [passed, score] = [meanAt(samples, PASSED) >= 0.5, meanAt(samples, SCORED) || 0];
  return {
    verdict: passed ? 'pass' : 'fail',
    stopped_at: passed ? null : criteria.length > 0 ? 'judge' : crashed ? 'output' : 'checks',
    score,
    reason: '',
    criteria: Object.fromEntries(criteria),
    checks,
  };
}
