import { columnsOf, type Sample, type SuiteRecord } from '../base/record.js';
import { DAY_MS } from '../core/duration.js';
import type { HistoryMeasure } from '../model/history.js';

/** How far before the last good run the search for a better time goes. */
const WINDOW_DAYS = 30;
/** A week of nights says what is usual for a case, and still follows the application as it improves. */
const RECENT_RECORDS = 7;
/** Past samples cannot be added to once a provider has moved, and fewer than three could not prove that one case broke. */
export const BASELINE_SAMPLES = 3;

/** What the records say that a run should be compared with. Every list is oldest first. */
export interface Past {
  /** The series' records since the last acceptance, within the window. */
  records: SuiteRecord[];
  /** The latest good runs or, where there have been only pushes, the last of those. */
  recent: SuiteRecord[];
  /** The whole window in short stretches, of which any may have been the best. */
  stretches: SuiteRecord[][];
  /** The runs that have found drift since the last good one. */
  drifting: SuiteRecord[];
  /** There are records, whether or not they are of this series. */
  exists: boolean;
}

export interface Series {
  series: string;
  tags?: string[];
  /** False if the judge's temperature is below 1. Pushes record judgements made at it, but `monitor` samples at 1. */
  comparesPushes: boolean;
}

const isGoodRun = ({ trigger, drift }: SuiteRecord): boolean => trigger === 'monitor' && !drift;

export function pastOf(newestFirst: Iterable<SuiteRecord>, { series, tags, comparesPushes }: Series): Past {
  const records: SuiteRecord[] = [];
  let [exists, earliest] = [false, Number.NEGATIVE_INFINITY];
  for (const record of newestFirst) {
    exists = true;
    if (Date.parse(record.date) < earliest) break;
    if (record.series !== series) continue;
    records.unshift(record);
    if (record.accepted) break;
    // The window stands still during a drift, which therefore never becomes normal by lasting.
    if (isGoodRun(record)) earliest = Math.max(earliest, Date.parse(record.date) - WINDOW_DAYS * DAY_MS);
  }
  // Runs over other tags may have been good only because they left out the cases that drifted.
  const runs = records.filter((record) => record.trigger === 'monitor' && String(record.tags) === String(tags));
  const good = runs.filter(isGoodRun);
  const start = Date.parse((good.at(-1) ?? runs[0] ?? records.at(-1))?.date ?? '') - WINDOW_DAYS * DAY_MS;
  const pushes = records.filter(
    ({ trigger, date }) => comparesPushes && trigger === 'push' && Date.parse(date) >= start,
  );
  const recent = good.length > 0 ? good.slice(-RECENT_RECORDS) : pushes.slice(-1);
  // Pushes repeat each other's stored samples, so they are never pooled.
  const stretches = [...stretchesOf(good), ...pushes.map((push) => [push])].filter(
    (stretch) => stretch.length !== recent.length || stretch[0] !== recent[0],
  );
  return { records, recent, stretches, drifting: runs.slice(runs.findLastIndex(isGoodRun) + 1), exists };
}

function stretchesOf(runs: readonly SuiteRecord[]): SuiteRecord[][] {
  const stretches: SuiteRecord[][] = [];
  let [stretch, samples] = [[] as SuiteRecord[], 0];
  for (const run of runs) {
    const own = run.cases.reduce((fewest, row) => Math.min(fewest, row[3].length), BASELINE_SAMPLES);
    // A whole baseline, as is taken after a rise, stands alone.
    stretch = own === BASELINE_SAMPLES ? [run] : [...stretch, run];
    samples += own;
    if (samples < BASELINE_SAMPLES) continue;
    stretches.push(stretch);
    [stretch, samples] = [[], 0];
  }
  return stretches;
}

/** Some records, with all their samples of each case by its key. */
export interface Reference {
  records: SuiteRecord[];
  samples: Map<string, Sample[]>;
}

export function referenceOf(records: SuiteRecord[], measures: readonly HistoryMeasure[]): Reference {
  const samples = new Map<string, Sample[]>();
  for (const record of records) {
    const columns = columnsOf(record, measures);
    for (const [, key, , own] of record.cases) {
      const aligned = own.map((sample) => columns.map((column) => sample[column] ?? null));
      samples.set(key, samples.get(key)?.concat(aligned) ?? aligned);
    }
  }
  return { records, samples };
}
