// load base and head → validate → outputs → schema → checks → judge → compare → confirm → report

import { resolve } from 'node:path';
import { hasErrors } from '../core/problem.js';
import { placeholderReasons } from '../load/waiver-reasons.js';
import type { Report, SuiteReport } from '../model/report.js';
import { failedReport, totalUsage } from '../model/report-parts.js';
import { addTrends } from '../monitor/trend.js';
import { requireSelected } from '../plan/match.js';
import { mayPay, type Plan, sharedAlpha } from '../plan/plan.js';
import { mergeBase } from '../repo/merge-base.js';
import { waiverFile } from './accept.js';
import { runBasesFirst } from './base-first.js';
import { rememberFailures } from './last-failures.js';
import type { CheckOptions } from './options.js';
import { planComparisons } from './plan.js';
import { adoptShards, readShards, shardOf } from './shard.js';
import { gateSuite } from './suite-gate.js';
import { validate } from './validate.js';
import { type Workspace, withWorkspace } from './workspace.js';

/** The gate: the working tree against a base commit. */
export function check(options: CheckOptions = {}): Promise<Report> {
  return withWorkspace('check', options, (workspace, report) => compare(workspace, report, options));
}

/** One verdict from the first trials that shards have made. Statistics and confirmation run here, over everything. */
export async function merge(shardFiles: string[], options: CheckOptions = {}): Promise<Report> {
  try {
    const { base = null, shards, usages } = readShards(shardFiles.map((file) => resolve(options.cwd ?? '.', file)));
    const { suites, tags, cases } = shards[0];
    const written = [...(options.written ?? []), ...shardFiles];
    const whole = { ...options, baseCommit: base, suites, tags, cases, written, allCases: true };
    const merged = await withWorkspace('check', whole, (workspace, report) =>
      compare(workspace, report, whole, () => adoptShards(workspace, shards, base ?? undefined, whole)),
    );
    return { ...merged, usage: totalUsage([merged.usage, ...usages]) };
  } catch (error) {
    // The usual reason for a shard to stop short is an invalid suite, whose problems say more.
    const { problems } = await validate(options);
    return { ...failedReport('check', error), problems };
  }
}

async function compare(
  workspace: Workspace,
  report: Report,
  options: CheckOptions,
  adopt?: () => void,
): Promise<SuiteReport[]> {
  const { source, cwd } = workspace;
  const { baseCommit, shard, dryRun, warm } = options;
  const { sha, ref } =
    baseCommit === undefined ? mergeBase(cwd, options.base) : { sha: baseCommit ?? undefined, ref: options.base };
  report.commits = { base: sha, head: source.commit(), base_ref: ref };

  const base = sha === undefined ? undefined : source.at(sha);
  const heads = workspace.suites.map(({ suite }) => suite);
  workspace.problems.push(...placeholderReasons(source, base, heads));
  if (hasErrors(workspace.problems)) return [];
  // The store knows which files a program has opened beyond its `inputs`, and so whether this change touches it.
  if (heads.some(({ target }) => target?.inputs && (target.command ?? target.function))) await options.restoreStore?.();
  const { plans, settled } = await planComparisons(workspace, base, options);
  workspace.requireWanted(settled);
  requireSelected(workspace.prepared, options);
  if (plans.some((plan) => mayPay(plan) && (warm || !plan.untouched))) await options.restoreStore?.();
  adopt?.();

  await runBasesFirst(plans, options);
  const alpha = sharedAlpha(plans);
  const gate = (plan: Plan): Promise<SuiteReport> => gateSuite(plan, alpha, workspace, options);
  // Untouched suites read the store last, so that what they find there does not depend on timing.
  const touched = new Map(plans.filter(({ untouched }) => !untouched).map((plan) => [plan, gate(plan)]));
  await Promise.all(touched.values());
  const reports = await Promise.all(plans.map((plan) => touched.get(plan) ?? gate(plan)));

  if (shard) report.shard = shardOf(workspace, shard, sha, options);
  if (shard || dryRun) return reports;
  // A store that is restored belongs to a CI job, where a new file would only have the cache saved again.
  if (!options.restoreStore) for (const suite of reports) rememberFailures(workspace.storeFolder, suite);
  addTrends(reports, workspace.storeFolder);
  const { suites, tags, cases } = options;
  if ([suites, tags, cases].some((some) => some?.length)) report.selection = { suites, tags, cases };
  report.accept = waiverFile([...reports, ...settled]);
  return [...reports, ...settled];
}
