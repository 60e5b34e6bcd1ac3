// Fills in the `base` side of a monitor run's report from the records.

import { indexOfMeasure, meanAt, PASSED, SCORED, type SuiteRecord, valuesAt } from '../base/record.js';
import type { HistoryMeasure } from '../model/history.js';
import type { Measure, MetricMeasure, Result, SuiteReport } from '../model/report.js';
import { changeInterval } from '../stats/interval.js';
import { mean } from '../stats/numbers.js';
import { causeOf } from '../trials/violations.js';
import type { Alarm, Night } from './drift.js';
import type { Reference } from './past.js';
import type { SuiteSampler } from './suite-sampler.js';
import { samplesIn, type Watched } from './watched.js';

/** A row for each measure, over the cases that both the run and the reference have. */
export function rowsOf(sampler: SuiteSampler, reference: Reference, alarm?: Alarm): (Measure | undefined)[] {
  // Extra samples were drawn only for cases that had fallen, and would bias the mean, so every case gives equally many.
  const evenCount = sampler.cases.reduce(
    (fewest, { trials }) => Math.min(fewest, trials.length),
    Number.POSITIVE_INFINITY,
  );
  return sampler.columns.map(({ id, kind }, column) => {
    const pairs = sampler.cases
      .map(
        (watched) =>
          [meanAt(samplesIn(reference, watched), column), meanAt(watched.samples.slice(0, evenCount), column)] as const,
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

/** The result nearest the case's mean, so that a lucky first trial does not stand for it. */
function typical({ samples, trials }: Watched): Result {
  const usual = meanAt(samples, SCORED) || 0;
  const distance = ({ score }: Result): number => Math.abs((score ?? 0) - usual);
  return trials.map(({ result }) => result).reduce((best, other) => (distance(other) < distance(best) ? other : best));
}

function summaryOf(watched: Watched, reference: Reference): string {
  const before = valuesAt(samplesIn(reference, watched), PASSED);
  const failed = watched.trials.filter(({ result }) => result.verdict !== 'pass').length;
  return `failed ${failed} of ${watched.trials.length} now; passed ${before.filter(Boolean).length} of ${before.length} in the records`;
}

/** Gives each case what was usual for it, and marks those that got worse. */
export function fillCases(
  report: SuiteReport,
  sampler: SuiteSampler,
  reference: Reference,
  { suspects, alarm }: Night,
): void {
  const byId = new Map(sampler.cases.map((watched) => [watched.facts.id, watched]));
  const worse = new Set<Watched>(alarm?.worse);
  for (const item of report.cases) {
    const watched = byId.get(item.id);
    const before = watched && reference.samples.get(watched.facts.key);
    if (watched && !before) item.change = 'added';
    if (!watched || !before) continue;
    item.base = sampler.resultOf(before);
    // A critical failure is shown even if only one trial had it.
    const results = item.base.verdict === 'pass' ? watched.trials.map(({ result }) => result) : [];
    const sighting = results.find(({ checks }) => checks.some(({ critical }) => critical));
    item.head = sighting ?? typical(watched);
    const { outcome = 'faded' } = suspects.get(item.id) ?? {};
    const regressed = worse.has(watched);
    if (!regressed && !sighting && (outcome === 'faded' || item.head.verdict === 'pass')) continue;

    item.change = regressed ? 'regressed' : 'unconfirmed';
    item.cause = causeOf({ base: item.base, head: item.head });
    if (watched.facts.critical || sighting) item.critical = true;
    const summary = watched.facts.certain ? '' : summaryOf(watched, reference);
    const isTested = outcome === 'confirmed' || outcome === 'deterministic';
    item.confirmation = {
      outcome: regressed ? (isTested ? outcome : 'not_retried') : 'inconclusive',
      summary,
      trials: [],
    };
  }
}

/** Shows what the cases that got worse used to answer, where a record kept an answer that passed or failed as usual. */
export async function fillAnswers(
  report: SuiteReport,
  sampler: SuiteSampler,
  record: SuiteRecord,
  worse: Watched[],
): Promise<void> {
  const passed = new Map(record.cases.map(([id, , , [sample]]) => [id, sample?.[PASSED] === 1]));
  const bases = new Map(report.cases.map(({ id, base }) => [id, base]));
  for (const { answered, result } of await sampler.unjudged(record, worse)) {
    const [base, { output, tool_calls, messages, context }] = [bases.get(answered.id), result];
    if (base && passed.get(answered.id) === (base.verdict === 'pass'))
      Object.assign(base, { output, tool_calls, messages, context });
  }
}
