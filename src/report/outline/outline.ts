import { hasErrors, type Problem } from '../../core/problem.js';
import { clip, count, list } from '../../core/text.js';
import type { Report, SuiteReport } from '../../model/report.js';
import { type Block, bullets, code, codeList, type Detail, type Line, omitted, paragraph } from './blocks.js';
import { usageText } from './figures.js';
import { type Headline, nameOf, problemCounts, reportHeadline, suiteHeadline } from './headline.js';
import { selectCases } from './selection.js';
import { messageBlocks, type SuiteView, suiteBlocks } from './suite.js';

export interface Setting {
  /** What to give `--base` in the command that reruns a case. The base commit by default. */
  baseRef?: string;
  runUrl?: string;
  artifactUrl?: string;
  /** Tells the comments of two jobs apart. */
  title?: string;
}

const OPEN_PASSES = 2;

/** What needs attention comes first. */
export function urgency({ status, findings }: SuiteReport): number {
  return { regression: 4, fail: 4, invalid: 3, error: 2, pass: Number(findings.length > 0) }[status];
}

function needsAttention({ suite }: SuiteView): boolean {
  return suite.status !== 'pass';
}

/** A pass with no caveat that must stay in sight. */
function isQuiet({ suite, selection: { broke, added, removed } }: SuiteView): boolean {
  const caveats = [suite.findings, suite.notes, broke, added, removed];
  return (
    suite.status === 'pass' && !suite.calibration && !suite.agreement && caveats.every(({ length }) => length === 0)
  );
}

function hasSection({ kind, status, notes }: SuiteReport): boolean {
  if (kind === 'validated' || status === 'invalid') return false;
  return (kind !== 'untouched' && kind !== 'shard') || status !== 'pass' || notes.length > 0;
}

function problemBlocks(report: Report, detail: Detail): Block[] {
  const { problems } = report;
  if (problems.length === 0) return [];
  const errorsFirst = (a: Problem, b: Problem): number => a.severity.localeCompare(b.severity);
  const shown = problems.length > detail.problems ? problems.toSorted(errorsFirst).slice(0, detail.problems) : problems;
  const blocks: Block[] = [{ kind: 'problems', problems: shown }, ...omitted(problems.length, shown.length)];
  if (hasErrors(problems) || report.command === 'validate') return blocks;
  const gist: Line = [code('rubric-gate validate'), ' shows the details'];
  return [{ kind: 'fold', summary: `${problemCounts(report)} about the suite files`, blocks, gist }];
}

function judgesText({ suites }: Report): string {
  const names = suites.flatMap(({ judge }) => {
    if (!judge) return [];
    const others = judge.answered_by.some((model) => model !== judge.model) ? judge.answered_by : [];
    return [clip(others.length ? `${judge.model} (answered by ${list(others, 3)})` : judge.model, 200)];
  });
  return names.length ? `judge ${list([...new Set(names)], 3)}` : '';
}

function footer(report: Report, { runUrl, artifactUrl }: Setting): Block[] {
  if (!runUrl && !report.commits && report.usage.calls === 0 && !judgesText(report)) return [];
  const commits = [report.commits?.base, report.commits?.head].flatMap((sha) => sha?.slice(0, 7) ?? []);
  const onlyBase = commits.length === 1 && report.commits?.base;
  const isUncommitted = commits.length === 2 && report.commits?.base === report.commits?.head;
  const parts = [
    onlyBase ? `base ${commits[0]}` : isUncommitted ? `${commits[0]} → working tree` : commits.join(' → '),
    judgesText(report),
    usageText(report.usage),
    artifactUrl && { link: 'full report', url: artifactUrl },
    runUrl && { link: 'workflow run', url: runUrl },
  ];
  return [{ kind: 'footer', parts: parts.flatMap((part) => (part ? [[part]] : [])) }];
}

/** One line for them all, which opens if they have cases that are known to fail. */
function untouchedLine(report: Report, detail: Detail): Block[] {
  const suites = report.suites.filter((suite) => suite.kind === 'untouched' && !hasSection(suite));
  if (suites.length === 0) return [];
  const untouched = `${count(suites.length, 'suite')} untouched by this change`;
  const names = codeList(suites.map(nameOf));
  const failures = suites.map(({ cases }) => cases.filter(({ head }) => head?.verdict === 'fail').map(({ id }) => id));
  const total = failures.reduce((sum, { length }) => sum + length, 0);
  if (total === 0) return [paragraph(`${untouched}: `, ...names)];
  const lines = suites.map((suite, index): Line => {
    const ids = failures[index] ?? [];
    return [nameOf(suite), ': ', ...(ids.length ? codeList(ids, detail.rows) : ['none'])];
  });
  const summary = `${untouched}, where ${count(total, 'case')} already failed on base`;
  return [{ kind: 'fold', summary, blocks: bullets(lines, detail.rows), gist: names }];
}

function runBlocks(report: Report, detail: Detail): Block[] {
  const errors = report.errors.slice(0, detail.rows);
  return [...errors.flatMap((error) => messageBlocks(error, detail)), ...omitted(report.errors.length, errors.length)];
}

const NOT_A_REGRESSION = paragraph(
  'This is not a regression: the run could not finish, so it proves nothing either way.',
  ' Deal with the cause above and run it again. Finished judgements are kept.',
);

/** Chooses and sorts the cases once, then gives the report at any level of detail. */
export function outliner(report: Report, setting: Setting): (detail: Detail) => Block[] {
  const isDryRun = report.estimate !== undefined && report.status === 'pass';
  const views: SuiteView[] = (isDryRun ? [] : report.suites.filter(hasSection))
    .toSorted((a, b) => urgency(b) - urgency(a))
    .map((suite) => ({ suite, selection: selectCases(suite) }));
  const [first, second] = views;
  // A suite that alone decides the verdict speaks for the report.
  const decides = first?.suite.status === report.status && (!second || urgency(second.suite) < urgency(first.suite));
  const lead = decides && report.errors.length === 0 ? first : undefined;
  const { tone, text }: Headline = lead ? suiteHeadline(lead.suite, lead.selection) : reportHeadline(report);
  const title = setting.title ? [clip(setting.title, 100), ' · '] : [];
  const base = setting.baseRef ?? report.commits?.base;

  const section = (view: SuiteView, detail: Detail): Block[] => {
    const headline = suiteHeadline(view.suite, view.selection);
    const heading: Block = { kind: 'heading', level: 2, tone: headline.tone, text: [headline.text] };
    return [...(view === lead ? [] : [heading]), ...suiteBlocks(view, detail, base)];
  };

  const passes = (passed: SuiteView[], detail: Detail): Block[] => {
    const sections = (some: SuiteView[]): Block[] => some.flatMap((view) => section(view, detail));
    const quiet = passed.filter(isQuiet);
    if (quiet.length <= OPEN_PASSES) return sections(passed);
    const gist = codeList(quiet.map(({ suite }) => nameOf(suite)));
    const fold: Block = {
      kind: 'fold',
      summary: `${count(quiet.length, 'suite')} passed`,
      blocks: sections(quiet),
      gist,
    };
    return [...sections(passed.filter((view) => !isQuiet(view))), fold];
  };

  return (detail) => {
    const shown = views.slice(0, detail.suites);
    const unshown = views.slice(detail.suites).map(({ suite }) => nameOf(suite));
    const problems = problemBlocks(report, detail);
    const isInvalid = report.status === 'invalid';
    return [
      { kind: 'heading', level: 1, tone, text: [...title, text] },
      ...runBlocks(report, detail),
      ...(isInvalid ? problems : []),
      ...shown.filter(needsAttention).flatMap((view) => section(view, detail)),
      ...(report.status === 'error' ? [NOT_A_REGRESSION] : []),
      ...passes(
        shown.filter((view) => !needsAttention(view)),
        detail,
      ),
      ...(unshown.length
        ? [paragraph(`${count(unshown.length, 'more suite')} in the full report: `, ...codeList(unshown))]
        : []),
      ...untouchedLine(report, detail),
      ...bullets(
        report.notes.map((note) => [note]),
        Math.max(detail.rows, 8),
      ),
      ...(isInvalid ? [] : problems),
      ...footer(report, setting),
    ];
  };
}
