// load base and head → validate → outputs → schema → checks → judge → compare → confirm → report

import { join, resolve } from 'node:path';
import { isSelected, requireSelected } from '../compare/match.js';
import { mayPay, type Plan } from '../compare/plan.js';
import { scoredReport } from '../compare/score-suite.js';
import { UsageError } from '../core/errors.js';
import { estimateJudging } from '../measure/estimate.js';
import { measure, taskOf } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { Report, Shard, SuiteReport } from '../model/report.js';
import { blankSuiteReport, failedReport, totalUsage } from '../model/report-parts.js';
import { mergeBase } from '../repo/merge-base.js';
import { RevisionSource } from '../repo/revision.js';
import { stemOf } from '../repo/suite-files.js';
import { Comparison } from './comparison.js';
import type { CheckOptions, Options, RunOptions } from './options.js';
import { planComparisons, sharedAlpha } from './plan.js';
import { readSavedOutputs, saveOutputs } from './save-outputs.js';
import { readShards, runName } from './shard.js';
import { type Workspace, withWorkspace } from './workspace.js';

export function validate(options: Options = {}): Promise<Report> {
  return withWorkspace('validate', options, async ({ suites }) => suites.map(validated));
}

/** Scores the working tree. */
export function run(options: RunOptions = {}): Promise<Report> {
  return withWorkspace('run', options, async ({ suites, source, llm, cwd }) => {
    requireSelected(suites, options);
    const { saveOutputs: destination } = options;
    const live = suites.filter(({ target }) => target).length;
    if (destination && live === 0)
      throw new UsageError('--save-outputs needs a suite with a target. Leave the flag out.');
    if (typeof destination === 'string' && live > 1) {
      throw new UsageError(
        'One file cannot hold the outputs of several suites. Name one suite, or leave the file out.',
      );
    }
    const jobs = suites.map((ready) => {
      const { suite, target } = ready;
      const beside = join(source.root, suite.folder, `${stemOf(suite.file)}.outputs.jsonl`);
      const file = target && destination && (destination === true ? beside : resolve(cwd, destination));
      const cases = suite.cases.filter((testCase) => isSelected(testCase, options));
      return { ready, cases, saving: file ? { file, saved: readSavedOutputs(file) } : undefined };
    });
    await options.restoreStore?.();
    const score = async ({ ready, cases, saving }: (typeof jobs)[number]): Promise<SuiteReport> => {
      const draw = { sample: '' };
      const measurements = await measure(
        cases.map((testCase) => ({ task: taskOf(ready, testCase), draw })),
        llm,
      );
      if (options.dryRun) return estimateJudging(measurements, llm).then(() => validated(ready));
      const report = scoredReport(ready, measurements);
      if (saving) {
        saveOutputs(saving.file, saving.saved, measurements);
        report.notes.push(
          `Outputs saved to ${source.relativePath(saving.file)}. To replay them, name that file as "outputs" in a suite with no target.`,
        );
      }
      return report;
    };
    return Promise.all(jobs.filter(({ cases }) => cases.length > 0).map(score));
  });
}

/** The gate: the working tree against a base commit. */
export function check(options: CheckOptions = {}): Promise<Report> {
  return withWorkspace('check', options, (workspace, report) => compare(workspace, report, options));
}

/** One verdict from the first trials that shards have made. Statistics and confirmation run here, over everything. */
export async function merge(shardFiles: string[], options: CheckOptions = {}): Promise<Report> {
  try {
    const { base, shards, usages } = readShards(shardFiles.map((file) => resolve(options.cwd ?? '.', file)));
    const { suites, tags, cases } = shards[0];
    const whole = {
      ...options,
      baseCommit: base ?? null,
      suites,
      tags,
      cases,
      written: [...(options.written ?? []), ...shardFiles],
    };
    const merged = await withWorkspace('check', whole, (workspace, report) =>
      compare(workspace, report, whole, shards),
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
  shards: Shard[] = [],
): Promise<SuiteReport[]> {
  const { source, store, llm } = workspace;
  const { sha, ref } =
    options.baseCommit === undefined
      ? mergeBase(workspace.cwd, options.base)
      : { sha: options.baseCommit ?? undefined, ref: options.base };
  report.commits = { base: sha, head: source.commit(), base_ref: ref };
  if (shards[0] && shards[0].run !== runName(workspace, sha, options)) {
    throw new UsageError(
      'These shards are foreign: they were made from other files. Merge in a checkout of the same commit.',
    );
  }
  const base = sha === undefined ? undefined : new RevisionSource(source.root, sha);
  try {
    const { plans, settled } = await planComparisons(workspace, base, options);
    workspace.requireWanted(settled);
    requireSelected(workspace.prepared, options);
    if (plans.some((plan) => mayPay(plan) && (options.warm || !plan.untouched))) await options.restoreStore?.();
    for (const { entries } of shards) store.adopt(entries);

    const alpha = sharedAlpha(plans);
    const gate = async (plan: Plan): Promise<SuiteReport> => {
      const comparison = new Comparison(plan, llm, options);
      await comparison.measure();
      if (options.dryRun) return validated(plan.head);
      return options.shard ? comparison.shardReport() : comparison.report(alpha);
    };
    // Untouched suites read the store last, so that what they find there does not depend on timing.
    const touched = new Map(plans.filter(({ untouched }) => !untouched).map((plan) => [plan, gate(plan)]));
    await Promise.all(touched.values());
    const reports = await Promise.all(plans.map((plan) => touched.get(plan) ?? gate(plan)));
    if (options.shard) {
      const { suites = [], tags = [], cases = [] } = options;
      report.shard = {
        ...options.shard,
        run: runName(workspace, sha, options),
        suites,
        tags,
        cases,
        entries: store.used(),
      };
    }
    return options.shard || options.dryRun ? reports : [...reports, ...settled];
  } finally {
    base?.dispose();
  }
}

function validated({ suite }: PreparedSuite): SuiteReport {
  return blankSuiteReport(suite, 'validated');
}
