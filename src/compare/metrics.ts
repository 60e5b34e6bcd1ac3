// Cost, latency and an application's own figures. They are shown when they really move, and block past `max_rise`.

import { readGauge, type Tried } from '../measure/gauges.js';
import type { Measure, MetricMeasure, Result } from '../model/report.js';
import type { Policy } from '../plan/policy.js';
import { marginOfError, Z } from '../stats/interval.js';
import { mean, TOLERANCE } from '../stats/numbers.js';
import { seededOrder } from '../stats/random.js';
import type { CasePair } from '../trials/measured.js';
import { type MetricGauge, metricGauges } from '../trials/metric-gauges.js';
import { extendAll, hasError, type Pair, renewAll } from '../trials/pair.js';
import type { Setting } from './setting.js';

/** A smaller change is not mentioned. Times wander with the machine and the order of the sides, so they need more. */
const LEAST_CHANGE = { usual: 0.05, timed: 0.2, milliseconds: 50 };
/** The most cases that are run again to settle a figure, and the retries of each for a rise past its limit. */
const RETRIED = { cases: 12, trials: 5 };

/** A provider's speed wanders from day to day. With no limit at stake, only a change this large is worth timing again. */
const WORTH_TIMING = 0.4;

/** Means over one side, for a run with nothing to compare. */
export function loneMetrics(results: readonly Result[]): MetricMeasure[] {
  return metricGauges(results).map((gauge) => loneRow(gauge, results));
}

export async function compareMetrics(pairs: readonly CasePair[], { plan, policy }: Setting): Promise<MetricMeasure[]> {
  const sound = pairs.filter((pair) => !hasError(pair));
  const heads = sound.map(({ first }) => first.head);
  const rows: MetricMeasure[] = [];
  for (const gauge of metricGauges(heads)) {
    const row = await compareMetric(gauge, sound, limitOf(gauge.id, policy), !plan.untouched);
    // A replayed answer's latency is pieced together from two runs. It can raise a suspicion, but is no news by itself.
    if (row && gauge.timed && !row.regressed && pairs.some(isReplayed)) row.moved = undefined;
    rows.push(row ?? loneRow(gauge, heads));
  }
  return rows;
}

function isReplayed({ measured: { base, head } }: CasePair): boolean {
  return [base, head].some(({ answered }) => answered.calls?.replayed);
}

async function compareMetric(
  gauge: MetricGauge,
  pairs: readonly Pair[],
  limit: number | undefined,
  mayRetry: boolean,
): Promise<MetricMeasure | undefined> {
  const rowOver = (cases: readonly Tried[]): MetricMeasure | undefined => pairedRow(gauge, cases, limit);
  const apart = pairs.filter(({ first }) => first.apart);
  let row = rowOver(pairs);
  // A target's first times only suggest a change: another run made base's, or head's were made while base was set up.
  if (gauge.timed && (apart.length > 0 || (row?.moved && pairs.some(({ live }) => live)))) {
    // Retries made for any other reason are free evidence.
    const retried = (): Tried[] => pairs.flatMap(({ retries: [trial] }) => (trial ? { trials: [trial] } : []));
    const isWorthIt = limit !== undefined || apart.length === 0 || Math.abs(row?.relative ?? 1) >= WORTH_TIMING;
    const untimed = pairs.filter(
      ({ retries, identical }) => retries.length === 0 && (limit !== undefined || !identical),
    );
    const retimed = seededOrder(untimed, (pair) => pair.id).slice(0, Math.max(0, RETRIED.cases - retried().length));
    if (mayRetry && row?.moved && isWorthIt) await extendAll(retimed, 2);
    return rowOver(retried());
  }
  const pastLimit = (): boolean =>
    limit !== undefined && (row?.relative ?? (row?.regressed ? Infinity : 0)) > limit + TOLERANCE;
  if (!pastLimit() || !mayRetry) return row;
  // A provider may have moved since base was stored, so a rise blocks only on answers made together.
  await renewAll(apart);
  row = rowOver(pairs);
  if (!row || row.regressed || !pastLimit()) return row;

  // A rise in a few cases looks like noise across the suite. Repeating those cases shows whether it is.
  const rise = (pair: Pair): number => readGauge(gauge, [pair], 1).changes[0] ?? 0;
  const risen = pairs
    .filter((pair) => pair.live && rise(pair) > (row?.delta ?? 0) - TOLERANCE)
    .sort((a, b) => rise(b) - rise(a))
    .slice(0, RETRIED.cases);
  await extendAll(risen, 1 + RETRIED.trials);
  const again = rowOver(
    risen.flatMap(({ trials }) => trials.slice(1, 1 + RETRIED.trials).map((trial) => ({ trials: [trial] }))),
  );
  const recorded = !gauge.timed && pairs.every(({ live }) => !live);
  return recorded || again?.regressed ? { ...row, moved: 'up', regressed: true } : row;
}

/** A rise that a waiver accepts is the new level that `max_rise` counts from. */
function limitOf(id: string, { maxRise, allowedDrop }: Policy): number | undefined {
  const limit = maxRise.get(id);
  return limit === undefined ? undefined : (1 + allowedDrop(id)) * (1 + limit) - 1;
}

function loneRow({ id, unit, better, label, read }: MetricGauge, results: readonly Result[]): MetricMeasure {
  return { id, unit, better, label, ...loneFigures(results.flatMap((result) => read(result) ?? [])) };
}

export function loneFigures(values: readonly number[]): Omit<Measure, 'id'> {
  return { cases: values.length, base: null, head: mean(values), delta: null, interval: null, regressed: false };
}

function pairedRow(
  gauge: MetricGauge,
  cases: readonly Tried[],
  maxRise: number | undefined,
): MetricMeasure | undefined {
  const { id, unit, better, label, timed } = gauge;
  const reading = readGauge(gauge, cases, 1);
  if (reading.base.length === 0) return undefined;
  const [base, head] = [mean(reading.base), mean(reading.head)];
  const delta = head - base;
  const changes = reading.head.map((value, index) => value - (reading.base[index] as number));
  // Each change as a share of the case's own size, so that a few long answers cannot drown out a rise in all.
  const shares = changes.map(
    (change, index) => change / (Math.abs(change) + 2 * Math.abs(reading.base[index] ?? 0) || 1),
  );
  const beyondNoise = [changes, shares].some(
    (values) => mean(values) * delta > 0 && Math.abs(mean(values)) > marginOfError(values, Z[0.995]),
  );
  // Where most cases repeat exactly, there is no noise to allow for.
  const exact = !timed && 2 * changes.filter((change) => change === 0).length > changes.length;
  const relative = delta / Math.abs(base);
  const least = Math.min(LEAST_CHANGE[timed ? 'timed' : 'usual'], maxRise ?? 1);
  const felt = !timed || maxRise !== undefined || Math.abs(delta) >= LEAST_CHANGE.milliseconds;
  const moved = (beyondNoise || exact) && felt && Math.abs(relative) >= least ? (delta > 0 ? 'up' : 'down') : undefined;
  const margin = marginOfError(changes, Z[0.975]);
  return {
    id,
    unit,
    better,
    label,
    cases: changes.length,
    base,
    head,
    delta,
    interval: Number.isFinite(margin) ? [delta - margin, delta + margin] : null,
    relative: base > 0 ? relative : undefined,
    moved,
    regressed: moved === 'up' && maxRise !== undefined && relative > maxRise + TOLERANCE,
  };
}
