import { withCauses } from '../engine/blame.js';
import { recordPush } from '../engine/monitor.js';
import { type CheckOptions, check, merge, monitor, type Report } from '../index.js';
import { totalUsage } from '../model/report-parts.js';
import { addTrends } from '../monitor/trend.js';
import { progressLine } from '../report/progress.js';
import { type StoreCache, storeFolder } from './cache.js';
import { HistoryBranch } from './history-branch.js';
import { pipelineEnv } from './inputs.js';
import { attempt, log, warn } from './log.js';
import type { PreparedRun } from './prepare.js';
import type { Step } from './step.js';

/** Calls the library, and keeps the history: only runs of the default branch add to it. */
export async function run(step: Step, prepared: PreparedRun, cache?: StoreCache): Promise<Report> {
  const { env, inputs, event, job } = step;
  const cacheDir = storeFolder(job);
  const name = inputs['history-branch'];
  const branch = name && !inputs.shard ? new HistoryBranch(name, prepared.commits, cacheDir) : undefined;
  const options = { ...prepared.options, cwd: prepared.cwd, env: pipelineEnv(env, inputs), cacheDir };
  let reading: Promise<void> | undefined;
  const readRecords = (): Promise<void> =>
    (reading ??= attempt('The history was not read', async () => branch?.read()));
  const restoreStore = async (): Promise<void> => {
    await cache?.restore();
    if (!prepared.monitors) await readRecords();
  };
  const live = { ...options, restoreStore, onProgress: progressLine(log).update };
  const keep = (): Promise<void> => attempt('The records were not saved in git', async () => branch?.write());

  if (prepared.monitors) {
    await cache?.restore();
    // A failure here must stop the run, which would otherwise pass as a first one.
    await branch?.read();
    const report = await monitor({ ...live, accept: inputs.accept });
    if (!branch && !cache) report.notes.push('With no cache and no history-branch, records may not outlast this job.');
    await keep();
    return report;
  }

  const checked = await (prepared.shardFiles ? merge(prepared.shardFiles, live) : checkEntry(live, step, prepared));
  const written = [...(live.written ?? []), ...(prepared.shardFiles ?? [])];
  const report = inputs.blame ? await withCauses(checked, { ...live, written }) : checked;
  const records = event.warmsStore && event.onDefaultBranch && !inputs.shard && report.suites.length > 0;
  await attempt('The history was not updated', async () => {
    if (records) await cache?.restore();
    await readRecords();
    if (records) for (const warning of await recordPush(report, options)) warn(warning);
    addTrends(report.suites, cacheDir);
  });
  if (records) await keep();
  return report;
}

/** In a merge queue, cases that an entry ahead added are not on the base branch. If one fails, this entry may have broken it. */
async function checkEntry(
  options: CheckOptions,
  { event: { queue } }: Step,
  { commits }: PreparedRun,
): Promise<Report> {
  const report = await check(options);
  const newFailure = (): boolean =>
    report.suites.some(({ cases }) => cases.some(({ change, head }) => change === 'added' && head?.verdict === 'fail'));
  if (!queue || queue.parent === options.baseCommit || options.shard || report.status !== 'pass' || !newFailure())
    return report;
  const ahead = await check({ ...options, baseCommit: await commits.obtain(queue.parent), restoreStore: undefined });
  return { ...(ahead.status === 'pass' ? report : ahead), usage: totalUsage([report.usage, ahead.usage]) };
}
