import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { SuiteReport } from '../model/report.js';

/** Gives each suite the trend of its records. The code for that is loaded only where there are any. */
export async function addTrends(suites: readonly SuiteReport[], storeFolder: string): Promise<void> {
  if (!existsSync(join(storeFolder, 'history'))) return;
  const [{ RecordFolder }, { trendOf }] = await Promise.all([
    import('../base/record-folder.js'),
    import('../monitor/summary.js'),
  ]);
  for (const suite of suites) {
    const trend = trendOf(RecordFolder.of(storeFolder, suite.file).newestFirst());
    if (trend.length > 0) suite.trend = trend;
  }
}
