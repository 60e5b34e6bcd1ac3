import type { Problem } from '../../core/problem.js';
import type { CaseReport, Report, SuiteReport } from '../../model/report.js';
import type { Block, Line } from '../outline/blocks.js';
import { type Headline, reportHeadline, suiteHeadline } from '../outline/headline.js';
import { totalsText } from '../outline/measures.js';
import { outliner, urgency } from '../outline/outline.js';
import { type Selection, selectCases } from '../outline/selection.js';
import { messageBlocks, suiteBlocks } from '../outline/suite.js';
import { DETAIL } from './detail.js';

export interface SuitePage {
  /** Without its cases, which travel in `PageData.cases`. */
  suite: SuiteReport;
  headline: Headline;
  totals: string;
  /** Findings, errors, waivers and calibration, in the comment's words. */
  blocks: Block[];
  caseCount: number;
  /** How many of its cases, counted from the first, are why the suite is not green. */
  culprits: number;
}

export interface Summary {
  command: Report['command'];
  base?: string;
  headline: Headline;
  /** Of the whole run: `errors` go above a suite's reasons, and `remarks` below. */
  errors: Block[];
  remarks: Block[];
  facts: Line[];
  problems: Problem[];
  suites: SuitePage[];
}

export interface PageData {
  summary: Summary;
  /** For each of `summary.suites`, worst first. */
  cases: CaseReport[][];
}

/** Characters of JSON for all the cases together. A browser cannot hold a string of much over five times this. */
const CASE_BUDGET = 100_000_000;

function culpritsOf({ status, findings }: SuiteReport, selection: Selection): CaseReport[] {
  const has = (rule: string): boolean => findings.some((finding) => finding.rule === rule);
  if (status === 'fail') return selection.failing;
  if (findings.length === 0) return [];
  const floor = [...selection.added.filter(({ head }) => head?.verdict === 'fail'), ...selection.failing];
  return [
    ...new Set([
      ...selection.broke,
      ...selection.notRetried,
      ...(has('drop') ? selection.fell : []),
      ...(has('floor') ? floor : []),
    ]),
  ];
}

function suitePage(full: SuiteReport): { page: SuitePage; cases: CaseReport[] } {
  const selection = selectCases(full);
  const culprits = culpritsOf(full, selection);
  const errors = full.cases.filter(({ base, head }) => base?.verdict === 'error' || head?.verdict === 'error');
  const { broke, notRetried, inconclusive, faded, slipped, waived, fixed, added, removed, failing, fell } = selection;
  const notable = [broke, notRetried, inconclusive, faded, slipped, waived, fixed, added, removed, failing, fell];
  const suite = { ...full, cases: [] };
  // The page draws the cases, the figures and the notes itself.
  const words = { ...suite, criteria: [], totals: [], notes: [] };
  const page = {
    suite,
    headline: suiteHeadline(full, selection),
    totals: full.totals.length && !full.findings.length ? totalsText(full) : '',
    blocks: suiteBlocks({ suite: words, selection: selectCases(words) }, DETAIL, undefined),
    caseCount: full.cases.length,
    culprits: culprits.length,
  };
  return { page, cases: [...new Set([culprits, errors, ...notable, full.cases].flat())] };
}

/** Each suite's cases as JSON, cut from the end to fit. What a small suite leaves of its share goes to larger ones. */
function casesJson(suites: CaseReport[][], budget: number): string[] {
  const smallestFirst = [...suites.entries()].sort(([, a], [, b]) => a.length - b.length);
  const lists: string[] = [];
  let left = budget;
  smallestFirst.forEach(([index, cases], done) => {
    const floor = left - left / (suites.length - done);
    const kept: string[] = [];
    for (const item of cases) {
      const json = JSON.stringify(item);
      if (left - json.length < floor) break;
      left -= json.length;
      kept.push(json);
    }
    lists[index] = `[${kept.join(',\n')}]`;
  });
  return lists;
}

/** What the page shows, and the same with its cases as the JSON of a `PageData`. */
export function pageData(report: Report, budget = CASE_BUDGET): { summary: Summary; json: string } {
  const hasResults = report.command !== 'validate' && report.status !== 'invalid' && !report.estimate;
  const suites = (hasResults ? report.suites : []).toSorted((a, b) => urgency(b) - urgency(a)).map(suitePage);
  const outline = outliner(report, {})(DETAIL);
  const [heading] = outline;
  const ofTheRun = outliner({ ...report, suites: [], problems: [], errors: [] }, {})(DETAIL);
  const summary: Summary = {
    command: report.command,
    base: report.commits?.base,
    headline:
      heading?.kind === 'heading' ? { tone: heading.tone, text: heading.text.join('') } : reportHeadline(report),
    errors: report.errors.flatMap((error) => messageBlocks(error, DETAIL)),
    remarks: ofTheRun.filter(({ kind }) => kind !== 'heading' && kind !== 'footer'),
    facts: outline.flatMap((block) => (block.kind === 'footer' ? block.parts : [])),
    problems: report.problems.toSorted((a, b) => a.severity.localeCompare(b.severity)),
    suites: suites.map(({ page }) => page),
  };
  const cases = casesJson(
    suites.map((suite) => suite.cases),
    budget,
  );
  return { summary, json: `{"summary":${JSON.stringify(summary)},"cases":[${cases.join(',')}]}` };
}
