import { groupBy } from '../../core/batch.js';
import type { Problem } from '../../core/problem.js';
import type { CaseReport, Report, SuiteReport } from '../../model/report.js';
import { type LabelHome, labelHome } from '../label/label-file.js';
import { acceptBlocks, baseOf } from '../outline/accept.js';
import { type Block, bullets, type Line } from '../outline/blocks.js';
import { calibrationBlocks, lostAgreement } from '../outline/calibration.js';
import { callsBlocks } from '../outline/calls.js';
import { causeBlocks } from '../outline/causes.js';
import { driftBlocks } from '../outline/drift.js';
import { type Headline, reportHeadline, suiteHeadline } from '../outline/headline.js';
import { metricCases } from '../outline/measures.js';
import { addedBlocks, toolUseBlocks } from '../outline/news.js';
import { outliner, urgency } from '../outline/outline.js';
import { repeatsTable } from '../outline/repeats.js';
import { type SuiteView, selectCases } from '../outline/selection.js';
import { caveats, culprits, errorBlocks, findingBlocks, messageBlocks } from '../outline/suite.js';
import { tallyLine } from '../outline/tally.js';
import { STATES, stateOf } from './case-state.js';
import { DETAIL } from './detail.js';

export interface SuitePage {
  /** Without its cases, which travel in `PageData.cases`. */
  suite: SuiteReport;
  headline: Headline;
  tally: Line;
  /** In the comment's words. `findings` go above the worst cases, and `caveats` below. */
  findings: Block[];
  caveats: Block[];
  calibration: Block[];
  caseCount: number;
  /** How many of its cases, counted from the first, a reviewer must see: those that block, or that broke. */
  culprits: number;
  labelHome: LabelHome;
}

export interface Summary {
  command: Report['command'];
  /** What a command gives to `--base`. */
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

/** By their state, and within one state worst first. */
function inOrder({ suite, selection }: SuiteView): CaseReport[] {
  const ranked = new Set([...selection.broke, ...selection.fell, ...selection.failing, ...suite.cases]);
  const byState = groupBy(ranked, (item) => stateOf(item, suite));
  return STATES.flatMap((state) => byState.get(state) ?? []);
}

/** The page draws the verdicts' table and lists the disagreements itself. */
function calibrationWords({ calibration }: SuiteReport): Block[] {
  return calibration ? calibrationBlocks({ ...calibration, verdict: null, disagreements: [] }, DETAIL) : [];
}

function suitePage(suite: SuiteReport): { page: SuitePage; cases: CaseReport[] } {
  const selection = selectCases(suite);
  const view = { suite, selection };
  const { sighted, offset, notRetried } = selection;
  const first = new Set([culprits(view).cases, sighted, offset, notRetried].flat());
  const page = {
    suite: { ...suite, cases: [], labelled: undefined },
    headline: suiteHeadline(suite, selection),
    tally: suite.cases.length > 0 ? tallyLine(view) : [],
    findings: [
      ...causeBlocks(suite, DETAIL),
      ...errorBlocks(suite, DETAIL),
      ...repeatsTable(suite, DETAIL),
      ...findingBlocks(suite, DETAIL),
      ...callsBlocks(suite.calls, suite.findings.length > 0, DETAIL),
      ...(suite.drift ? driftBlocks(suite.drift, DETAIL) : []),
      ...metricCases(suite, { ...DETAIL, openCases: DETAIL.rows }),
    ],
    caveats: [
      ...toolUseBlocks(suite, DETAIL),
      ...addedBlocks(view, DETAIL),
      ...caveats(view, DETAIL),
      ...(suite.agreement ? lostAgreement(suite.agreement, DETAIL) : []),
    ],
    calibration: calibrationWords(suite),
    caseCount: suite.labelled ? (suite.calibration?.cases ?? 0) : suite.cases.length,
    culprits: first.size,
    labelHome: labelHome(suite),
  };
  return { page, cases: suite.labelled ?? [...new Set([...first, ...inOrder(view)])] };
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
  const notes = report.notes.map((note) => [note]);
  const summary: Summary = {
    command: report.command,
    base: baseOf(report, {}),
    headline:
      heading?.kind === 'heading' ? { tone: heading.tone, text: heading.text.join('') } : reportHeadline(report),
    errors: report.errors.flatMap((error) => messageBlocks(error, DETAIL)),
    remarks: [...acceptBlocks(report, {}, DETAIL), ...bullets(notes, DETAIL.rows)],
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
