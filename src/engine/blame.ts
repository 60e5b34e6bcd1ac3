// The check, and then a search for the edits that made it red.
import type { Blame } from '../model/cause.js';
import type { Report, SuiteReport } from '../model/report.js';
import { totalUsage } from '../model/report-parts.js';
import type { CheckOptions } from './options.js';
import { check } from './pipeline.js';
import { planComparisons } from './plan.js';
import { withWorkspace } from './workspace.js';

export type BlameOptions = Omit<CheckOptions, 'shard' | 'warm'>;

/** The report of `check`, with `causes` on each suite in which cases got worse. */
export async function blame(options: BlameOptions = {}): Promise<Report> {
  const report = await withCauses(await check(options), options);
  if (options.dryRun) report.notes.push('The estimate is for the check alone, and not for the search for its cause.');
  else if (report.status === 'pass' && !report.suites.some(({ causes }) => causes))
    report.notes.push('Nothing to blame: the check is green.');
  return report;
}

/** Adds the causes to a finished check. Whatever happens in the search, the verdict stands. */
export async function withCauses(report: Report, options: BlameOptions): Promise<Report> {
  const red = report.suites.filter(({ findings }) => findings.length > 0);
  const baseCommit = report.commits?.base;
  if (red.length === 0 || !baseCommit) return report;
  const [{ casesInQuestion, findCauses }, { keptApart }] = await Promise.all([
    import('../blame/causes.js'),
    import('../blame/variants.js'),
  ]);
  const spent = report.usage.cost_usd ?? 0;
  const setting = { ...options, ...report.selection, spent, fresh: false, storeView: keptApart };
  const searched = await withWorkspace('check', setting, async (workspace) => {
    const { source, env, store, llm } = workspace;
    const { plans } = await planComparisons(workspace, source.at(baseCommit), setting);
    const suites: SuiteReport[] = [];
    for (const suite of red) {
      const plan = plans.find(({ suites }) => suites.head.suite.file === suite.file);
      const found: Blame =
        plan && casesInQuestion(suite).length > 0
          ? await findCauses(suite, plan, { ...options, env, store, llm })
          : { causes: [], causes_note: 'Nothing to blame: no case is shown to have got worse.' };
      suites.push({ ...suite, cases: [], ...found });
    }
    return suites;
  });
  const suites = report.suites.map((suite) => {
    const found = searched.suites.find(({ file }) => file === suite.file);
    return found ? { ...suite, causes: found.causes, causes_note: found.causes_note } : suite;
  });
  const notes = [...report.notes, ...searched.errors.map((error) => `The search for the cause failed. ${error}`)];
  return { ...report, suites, notes, usage: totalUsage([report.usage, searched.usage]) };
}
