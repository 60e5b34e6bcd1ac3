// Puts the past beside a run's own results, as the `base` of its report.
import { asText } from '../core/text.js';
import type { Measurement } from '../measure/measure.js';
import { outputOf } from '../model/message.js';
import type { CaseReport, Measure, MetricMeasure, Result, SuiteReport } from '../model/report.js';
import { changeInterval } from '../stats/interval.js';
import { mean, reaches } from '../stats/numbers.js';
import { looksBroken } from './breaks.js';
import type { Alarm } from './drift.js';
import type { Reference } from './past.js';
import { meanAt, PASSED, SCORED, type SuiteRecord, valuesAt } from './record.js';
import { usualResult } from './samples.js';
import type { Session } from './session.js';
import { recordWithAnswers } from './source.js';
import { fallOf, type Watched } from './watched.js';

/** A row for each of the session's columns, over the cases that both have. */
export function rowsOf(session: Session, reference: Reference, alarm?: Alarm): (Measure | undefined)[] {
  return session.columns.map(({ id, kind }, column) => {
    const pairs = session.cases
      .map(({ key, samples }) => [meanAt(reference.samples.get(key) ?? [], column), meanAt(samples, column)] as const)
      .filter(([base, head]) => Number.isFinite(base + head));
    if (pairs.length === 0) return undefined;
    const changes = pairs.map(([base, head]) => head - base);
    const shift = alarm?.shifts.find((each) => each.column === column && each.fall > 0);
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

export function putRows(report: SuiteReport, { columns }: Session, rows: readonly (Measure | undefined)[]): void {
  const paired = (kind: string) => (lone: Measure) => ({
    ...lone,
    ...rows[columns.findIndex((column) => column.id === lone.id && column.kind === kind)],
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
function typical(session: Session, watched: Watched): Measurement {
  const usual = meanAt(watched.samples, SCORED);
  const distance = ({ result }: Measurement): number => Math.abs((result.score ?? 0) - usual);
  return session.measurementsOf(watched).reduce((best, other) => (distance(other) < distance(best) ? other : best));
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
  const [before, now] = [reference.samples.get(key) ?? [], samples].map((side) => valuesAt(side, PASSED)) as [
    number[],
    number[],
  ];
  const [passed, failed] = [before.filter(Boolean).length, now.filter((value) => !value).length];
  return `failed ${failed} of ${now.length} now; passed ${passed} of ${before.length} in the records`;
}

export function putCases(
  report: SuiteReport,
  session: Session,
  { reference, alarm, records }: { reference: Reference; alarm?: Alarm; records: readonly SuiteRecord[] },
): void {
  const { suite } = session.ready;
  const minCaseDrop = suite.gate.min_case_drop;
  const kept = alarm && recordWithAnswers(records, reference);
  const answers = kept && session.folder.answersOf(kept);
  const keptRows = new Map(kept?.cases.map(([, key, , samples]) => [key, samples]));
  const byId = new Map(session.cases.map((watched) => [watched.id, watched]));
  const broken = new Set(alarm?.broken);
  for (const item of report.cases) {
    const watched = byId.get(item.id);
    const before = watched && reference.samples.get(watched.key);
    if (watched && !before) item.change = 'added';
    if (!watched || !before) continue;
    const [base, head] = [usualResult(before, session.columns, suite), typical(session, watched).result];
    Object.assign(item, { base, head });
    const suspect = looksBroken(watched, reference, minCaseDrop);
    const fell = alarm?.shifts.some(({ fall, column }) => fall > 0 && fallOf(watched, reference, column) > 0);
    const regressed =
      broken.has(watched) || (fell && (suspect || reaches(fallOf(watched, reference, SCORED), minCaseDrop)));
    // What may never happen is shown even when it did not happen again.
    const sighting = session
      .measurementsOf(watched)
      .find(({ result }) => result.checks.some(({ critical }) => critical));
    if (!regressed && !suspect && !(sighting && base.verdict === 'pass')) continue;

    item.head = sighting?.result ?? head;
    item.change = regressed ? 'regressed' : 'unconfirmed';
    item.cause = causeOf(base, item.head);
    if (watched.critical || sighting) item.critical = true;
    const outcome = watched.certain
      ? 'deterministic'
      : broken.has(watched)
        ? 'confirmed'
        : regressed
          ? 'not_retried'
          : 'inconclusive';
    item.confirmation = { outcome, summary: watched.certain ? '' : summaryOf(watched, reference), trials: [] };
    const answer = answers?.get(watched.id);
    const isUsual = keptRows.get(watched.key)?.[0]?.[PASSED] === Number(base.verdict === 'pass');
    if (answer && isUsual) base.output = asText(outputOf(answer) ?? '');
  }
}
