// Reduces a suite's records to what `history` shows. A record stays in memory only until it has been compared.

import {
  caseMeans,
  columnsOf,
  indexOfMeasure,
  meanAt,
  PASSED,
  rounded,
  SCORED,
  type SuiteRecord,
} from '../base/record.js';
import { remember } from '../core/remember.js';
import type { FlakyCase, HistoryMeasure, HistoryPoint, MovedCase, SuiteHistory } from '../model/history.js';
import { shareInterval, Z } from '../stats/interval.js';
import { mean, reaches, sum } from '../stats/numbers.js';
import { modelChanges } from './models.js';

const MOST_MOVED = 20;
const MOST_FLAKY = 20;
/** The least change that two decimals show. A proven drift may be made of many small moves. */
const LEAST_MOVE = 0.01;

/** Wilson's interval for a share, and a normal one for other figures. */
function meanWithInterval(values: number[], bounded: boolean): HistoryPoint['values'][number] {
  if (values.length === 0) return null;
  const [size, centre, z] = [values.length, mean(values), Z[0.975]];
  const margin = z * Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / Math.max(1, size - 1) / size);
  const [least, most] = bounded ? [0, 1] : [-Infinity, Infinity];
  const [low, high] =
    bounded && values.every((value) => value === 0 || value === 1)
      ? shareInterval(centre, size)
      : [Math.max(least, centre - margin), Math.min(most, centre + margin)];
  return [rounded(centre), rounded(low), rounded(high)];
}

/** Each case with a new verdict or score, or else with a criterion or a check that moved. The largest moves come first. */
function movedBetween(earlier: SuiteRecord, later: SuiteRecord): MovedCase[] {
  const rows = new Map(earlier.cases.map(([, key, , samples]) => [key, samples]));
  const columns = columnsOf(earlier, later.measures);
  const scores = [...later.measures.entries()].filter(([column, { kind }]) => column >= SCORED && kind !== 'metric');
  const moved = later.cases.flatMap(([id, key, , samples]): MovedCase[] => {
    const past = rows.get(key);
    if (!past) return [];
    const [passed, passes] = [meanAt(past, PASSED) >= 0.5, meanAt(samples, PASSED) >= 0.5];
    const change = passed === passes ? undefined : passes ? 'fixed' : 'broke';
    for (const [column, { label }] of scores) {
      const [before, after] = [meanAt(past, columns[column] ?? -1), meanAt(samples, column)];
      if (!change && !reaches(Math.abs(after - before), LEAST_MOVE)) continue;
      return [{ id, measure: column === SCORED ? undefined : label, before, after, change }];
    }
    return [];
  });
  const size = ({ before, after, change }: MovedCase): number => Math.abs(after - before) + (change ? 1 : 0);
  return moved.sort((a, b) => size(b) - size(a));
}

function compare(point: HistoryPoint, later: SuiteRecord, earlier: SuiteRecord): void {
  const moved = earlier.series === later.series ? movedBetween(earlier, later) : [];
  point.since = { date: earlier.date, commit: earlier.commit };
  point.moved_count = moved.length;
  point.moved = moved
    .slice(0, MOST_MOVED)
    .map((each) => ({ ...each, before: rounded(each.before), after: rounded(each.after) }));
}

/** Counts changes of verdict between good runs of the latest series. One change is a fix or a break, not flakiness. */
class Flips {
  private readonly cases = new Map<string, FlakyCase & { passed: boolean }>();

  add({ cases }: SuiteRecord): void {
    for (const [id, key, , [sample]] of cases) {
      const passed = sample?.[PASSED] === 1;
      const seen = remember(this.cases, key, () => ({ id, flips: 0, runs: 0, pass_rate: 0, passed }));
      seen.flips += Number(seen.passed !== passed);
      seen.pass_rate += (Number(passed) - seen.pass_rate) / ++seen.runs;
      seen.passed = passed;
    }
  }

  flakiest(): FlakyCase[] {
    return [...this.cases.values()]
      .filter(({ flips }) => flips > 1)
      .sort((a, b) => b.flips - a.flips)
      .slice(0, MOST_FLAKY)
      .map(({ id, flips, runs, pass_rate }) => ({ id, flips, runs, pass_rate: rounded(pass_rate) }));
  }
}

function pointOf(record: SuiteRecord, measures: HistoryMeasure[]): HistoryPoint {
  const { date, commit, trigger, drift, accepted, cases } = record;
  const values = columnsOf(record, measures).map((column, index) => {
    const means = column < 0 ? [] : caseMeans(record, column);
    return meanWithInterval(means, ['total', 'criterion'].includes(measures[index]?.kind ?? ''));
  });
  return { date, commit, trigger, cases: cases.length, drift, accepted, values, moved: [], moved_count: 0 };
}

export function summarise(newestFirst: Iterable<SuiteRecord>): SuiteHistory | undefined {
  const [measures, points, flips] = [[] as HistoryMeasure[], [] as HistoryPoint[], new Flips()];
  // A push repeats stored answers, with their old model names, so models are compared between records of one trigger.
  const laterOf = new Map<string, [HistoryPoint, SuiteRecord['models']]>();
  let [latest, later]: (SuiteRecord | undefined)[] = [];
  // Each night of a drift is much like the night before, so it is compared with the last good run instead.
  let drifting: [HistoryPoint, SuiteRecord][] = [];
  for (const record of newestFirst) {
    latest ??= record;
    measures.push(...record.measures.filter((measure) => indexOfMeasure(measures, measure) < 0));
    const next = points.at(-1);
    if (next && later) compare(next, later, record);
    if (next && later?.series !== record.series) {
      next.new_series = true;
      drifting = [];
    }
    if (record.accepted || (record.trigger === 'monitor' && !record.drift)) {
      for (const waiting of drifting.splice(0)) compare(...waiting, record);
    }
    const [followed, models] = laterOf.get(record.trigger) ?? [];
    if (followed && models) followed.models = modelChanges([record.models], models);

    const point = pointOf(record, measures);
    points.push(point);
    if (record.drift) drifting.push([point, record]);
    laterOf.set(record.trigger, [point, record.models]);
    if (record.trigger === 'monitor' && !record.drift && record.series === latest.series) flips.add(record);
    later = record;
  }
  for (const point of points) point.values = measures.map((_, index) => point.values[index] ?? null);
  return (
    latest && { name: latest.suite, file: latest.file, measures, points: points.reverse(), flaky: flips.flakiest() }
  );
}
