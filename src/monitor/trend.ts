import { caseMeans, PASSED, SCORED, type SuiteRecord } from '../base/record.js';
import { RecordFolder } from '../base/record-folder.js';
import type { TrendPoint } from '../model/history.js';
import type { SuiteReport } from '../model/report.js';
import { mean } from '../stats/numbers.js';

const TREND_POINTS = 14;

/** The latest records of the latest series, oldest first. */
function trendOf(newestFirst: Iterable<SuiteRecord>): TrendPoint[] {
  const records: SuiteRecord[] = [];
  for (const record of newestFirst) {
    if (record.series !== (records[0] ?? record).series || records.unshift(record) === TREND_POINTS) break;
  }
  let drift: TrendPoint['drift'];
  return records.map((record) => {
    // A push repeats stored results, so it does not show that a drift is over.
    if (record.trigger === 'monitor') drift = record.drift;
    const [score, pass_rate] = [mean(caseMeans(record, SCORED)), mean(caseMeans(record, PASSED))];
    return { date: record.date, commit: record.commit?.sha, score, pass_rate, drift };
  });
}

export function addTrends(suites: readonly SuiteReport[], storeFolder: string): void {
  for (const suite of suites) {
    const trend = trendOf(RecordFolder.of(storeFolder, suite.file).newestFirst());
    if (trend.length > 0) suite.trend = trend;
  }
}
