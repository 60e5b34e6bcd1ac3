// Fills in the `base` side of a monitor run's report from the records.

import { indexOfMeasure, meanAt, PASSED, SCORED, type SuiteRecord, valuesAt } from '../base/record.js';
import { usualResult } from '../base/samples.js';
import type { Measurement } from '../measure/measure.js';
import type { HistoryMeasure } from '../model/history.js';
import type { CaseReport, Confirmation, Measure, MetricMeasure, Result, SuiteReport } from '../model/report.js';
import { changeInterval } from '../stats/interval.js';
import { mean } from '../stats/numbers.js';
import { looksBroken } from './breaks.js';
import type { Alarm } from './drift.js';
import type { Reference } from './past.js';
import type { SuiteSampler } from './suite-sampler.js';
import type { Watched } from './watched.js';

/** A row for each measure, over the cases that both the run and the reference have. */
export function rowsOf(sampler: SuiteSampler, reference: Reference, alarm?: Alarm): (Measure | undefined)[] {
  // Extra samples were drawn only for cases that had fallen, and would bias the mean, so every case gives equally many.
  const evenCount = sampler.cases.reduce(
    (fewest, { samples }) => Math.min(fewest, samples.length),
    Number.POSITIVE_INFINITY,
  );
  return sampler.columns.map(({ id, kind }, column) => {
    const pairs = sampler.cases
      .map(
        ({ key, samples }) =>
          [meanAt(reference.samples.get(key) ?? [], column), meanAt(samples.slice(0, evenCount), column)] as const,
      )
      .filter(([base, head]) => Number.isFinite(base + head));
    if (pairs.length === 0) return undefined;
    const changes = pairs.map(([base, head]) => head - base);
    const shift = alarm?.shifts.find((each) => each.column === column);
    const bounded = kind !== 'metric' && changes.every((change) => Math.abs(change) <= 1);
    return {
      id,
      cases: pairs.length,
      base: mean(pairs.map(([base]) => base)),
      head: mean(pairs.map(([, head]) => head)),
      delta: mean(changes),
      interval: bounded ? changeInterval(changes) : null,
      regressed: shift !== undefined,
      p_value: shift?.p,
    };
  });
}

export function fillRows(report: SuiteReport, { columns }: SuiteSampler, rows: readonly (Measure | undefined)[]): void {
  const paired = (kind: HistoryMeasure['kind']) => (lone: Measure) => ({
    ...lone,
    ...rows[indexOfMeasure(columns, { id: lone.id, kind })],
  });
  report.totals = report.totals.map(paired('total'));
  report.criteria = report.criteria.map(paired('criterion'));
  report.metrics = columns.flatMap(({ kind, unit, label }, column): MetricMeasure[] => {
    const row = rows[column];
    if (!row || (kind !== 'check' && kind !== 'metric')) return [];
    const relative = row.base ? (row.delta ?? 0) / row.base : undefined;
    return [{ ...row, unit, label, better: kind === 'check' ? 'higher' : 'lower', relative }];
  });
}

/** The measurement nearest the case's mean, so that a lucky first sample does not stand for it. */
function typical(sampler: SuiteSampler, watched: Watched): Measurement {
  const usual = meanAt(watched.samples, SCORED);
  const distance = ({ result }: Measurement): number => Math.abs((result.score ?? 0) - usual);
  return sampler.measurementsOf(watched).reduce((best, other) => (distance(other) < distance(best) ? other : best));
}

function causeOf(base: Result, head: Result): CaseReport['cause'] {
  const { stopped_at: layer, reason, checks, criteria } = head;
  if (layer && layer !== 'judge')
    return { layer, id: checks.find(({ status }) => status === 'fail')?.id ?? layer, reason };
  const fall = ([id, { score }]: [string, { score: number }]): number => (base.criteria[id]?.score ?? 1) - score;
  const [worst] = Object.entries(criteria).sort((a, b) => fall(b) - fall(a));
  return worst && { layer: 'judge', id: worst[0], reason: worst[1].reason };
}

function summaryOf({ key, samples }: Watched, reference: Reference): string {
  const [before, now] = [valuesAt(reference.samples.get(key) ?? [], PASSED), valuesAt(samples, PASSED)];
  const [passed, failed] = [before.filter(Boolean).length, now.filter((value) => !value).length];
  return `failed ${failed} of ${now.length} now; passed ${passed} of ${before.length} in the records`;
}

function outcomeOf(watched: Watched, alarm: Alarm | undefined, regressed: boolean): Confirmation['outcome'] {
  if (watched.certain) return 'deterministic';
  if (alarm?.broken.includes(watched)) return 'confirmed';
  return regressed ? 'not_retried' : 'inconclusive';
}

/** Gives each case what was usual for it, and marks those that got worse. */
export function fillCases(report: SuiteReport, sampler: SuiteSampler, reference: Reference, alarm?: Alarm): void {
  const { suite } = sampler.ready;
  const byId = new Map(sampler.cases.map((watched) => [watched.id, watched]));
  const worse = new Set(alarm?.worse);
  for (const item of report.cases) {
    const watched = byId.get(item.id);
    const before = watched && reference.samples.get(watched.key);
    if (watched && !before) item.change = 'added';
    if (!watched || !before) continue;
    item.base = usualResult(before, sampler.columns, suite);
    item.head = typical(sampler, watched).result;
    // A critical failure is shown even if only one sample had it.
    const results = item.base.verdict === 'pass' ? sampler.measurementsOf(watched).map(({ result }) => result) : [];
    const sighting = results.find(({ checks }) => checks.some(({ critical }) => critical));
    const regressed = worse.has(watched);
    if (!regressed && !sighting && !looksBroken(watched, reference, suite.gate.min_case_drop)) continue;

    item.head = sighting ?? item.head;
    item.change = regressed ? 'regressed' : 'unconfirmed';
    item.cause = causeOf(item.base, item.head);
    if (watched.critical || sighting) item.critical = true;
    const summary = watched.certain ? '' : summaryOf(watched, reference);
    item.confirmation = { outcome: outcomeOf(watched, alarm, regressed), summary, trials: [] };
  }
}

/** Shows what the cases that got worse used to answer, where a record kept an answer that passed or failed as usual. */
export async function fillAnswers(
  report: SuiteReport,
  sampler: SuiteSampler,
  record: SuiteRecord,
  worse: Watched[],
): Promise<void> {
  const passed = new Map(record.cases.map(([, key, , [sample]]) => [key, sample?.[PASSED] === 1]));
  const results = await sampler.unjudged(record, worse);
  const bases = new Map(report.cases.map(({ id, base }) => [id, base]));
  for (const [{ id, key }, { output, tool_calls, messages, context }] of results) {
    const base = bases.get(id);
    if (base && passed.get(key) === (base.verdict === 'pass'))
      Object.assign(base, { output, tool_calls, messages, context });
  }
}
