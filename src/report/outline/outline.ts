import { hasErrors, type Problem } from '../../core/problem.js';
import { clip, count, list } from '../../core/text.js';
import type { Report, SuiteReport } from '../../model/report.js';
import { type AcceptSetting, acceptBlocks, baseOf } from './accept.js';
import {
  type Block,
  bullets,
  code,
  codeList,
  type Detail,
  fold,
  type Line,
  limited,
  omitted,
  paragraph,
} from './blocks.js';
import { isRanked } from './candidates.js';
import { idsOf } from './cases.js';
import { usageText } from './figures.js';
import { type Headline, nameOf, problemCounts, reportHeadline, suiteHeadline } from './headline.js';
import { type SuiteView, selectCases } from './selection.js';
import { foldedBlocks, messageBlocks, openBlocks } from './suite.js';

export interface Setting extends AcceptSetting {
  runUrl?: string;
  artifactUrl?: string;
  /** Puts each suite's lesser details under it, instead of in one fold at the end. */
  unfolded?: boolean;
}

interface Section extends SuiteView {
  headline: Headline;
}

/** More quiet passes than this share one line. */
const OPEN_PASSES = 2;

/** The groups of cases that keep a passing suite in sight. */
const NEWS = ['broke', 'offset', 'notRetried', 'waived', 'added', 'removed'] as const;

/** What needs attention comes first. */
export function urgency({ status, findings }: SuiteReport): number {
  return { regression: 4, fail: 4, invalid: 3, error: 2, pass: Number(findings.length > 0) }[status];
}

function rank({ suite, headline }: Section): number {
  return 2 * urgency(suite) + Number(headline.tone !== 'good');
}

/** A pass with no news, and no caveat that must stay in sight. */
function isQuiet(section: Section): boolean {
  const { direction, notes, accepted = [], metrics = [], calibration, agreement, drift } = section.suite;
  const news = [
    notes,
    accepted,
    metrics.filter(({ moved }) => moved),
    ...NEWS.map((group) => section.selection[group]),
  ];
  return (
    rank(section) === 0 &&
    direction !== 'better' &&
    (!drift || (drift.state === 'steady' && !drift.models)) &&
    !calibration &&
    !isRanked(section.suite) &&
    !agreement &&
    !news.some(({ length }) => length)
  );
}

function hasSection({ kind, status, notes }: SuiteReport): boolean {
  if (kind === 'validated' || status === 'invalid') return false;
  return (kind !== 'untouched' && kind !== 'shard') || status !== 'pass' || notes.length > 0;
}

function problemBlocks({ problems }: Report, detail: Detail): Block[] {
  const errorsFirst = (a: Problem, b: Problem): number => a.severity.localeCompare(b.severity);
  const shown = problems.length > detail.problems ? problems.toSorted(errorsFirst).slice(0, detail.problems) : problems;
  return problems.length ? [{ kind: 'problems', problems: shown }, ...omitted(problems.length, shown.length)] : [];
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

function suitesLine(suites: SuiteReport[], words: string): Block[] {
  const names = suites.map(nameOf);
  return names.length ? [paragraph(`${count(names.length, 'suite')} ${words}: `, ...codeList(names))] : [];
}

function untouchedFailures(suites: SuiteReport[], detail: Detail): Block[] {
  const lines = suites.flatMap((suite): Line[] => {
    const failing = suite.cases.filter(({ head }) => head?.verdict === 'fail');
    return failing.length ? [[nameOf(suite), ': ', ...idsOf(failing, detail.rows)]] : [];
  });
  return fold('Already failing in untouched suites', bullets(lines, detail.rows), []);
}

const NO_VERDICT = paragraph(
  'Nothing is proven either way. Deal with the cause above, and run it again. Finished judgements are kept.',
);

/** Chooses and sorts the cases once, then gives the report at any level of detail. */
export function outliner(report: Report, setting: Setting): (detail: Detail) => Block[] {
  const isDryRun = report.estimate !== undefined && report.status === 'pass';
  const sections = (isDryRun ? [] : report.suites.filter(hasSection))
    .map((suite): Section => {
      const selection = selectCases(suite);
      return { suite, selection, headline: suiteHeadline(suite, selection) };
    })
    .sort((a, b) => rank(b) - rank(a));
  const untouched = report.suites.filter((suite) => suite.kind === 'untouched' && !hasSection(suite));
  const [first, second] = sections;
  // A suite that alone decides the verdict speaks for the report.
  const standsOut = !second || (report.command !== 'compare' && first && rank(second) < rank(first));
  const decides = first?.suite.status === report.status && standsOut;
  const lead = decides && report.errors.length === 0 ? first : undefined;
  const { tone, text } = lead?.headline ?? reportHeadline(report);
  const base = baseOf(report, setting);
  const areProblemsOpen = hasErrors(report.problems) || report.command === 'validate';

  const inOpen = (section: Section, detail: Detail): Block[] => {
    const heading: Block = { kind: 'heading', level: 2, tone: section.headline.tone, text: [section.headline.text] };
    const blocks = [...openBlocks(section, detail), ...(setting.unfolded ? foldedBlocks(section, detail, base) : [])];
    return section === lead ? blocks : [heading, ...blocks];
  };
  const inFold = (section: Section, detail: Detail): Block[] => {
    const blocks = foldedBlocks(section, detail, base);
    const name: Block = { kind: 'heading', level: 2, tone: section.headline.tone, text: [nameOf(section.suite)] };
    return blocks.length && sections.length > 1 ? [name, ...blocks] : blocks;
  };

  return (detail) => {
    const shown = sections.slice(0, detail.suites);
    const urgent = shown.filter(({ suite }) => urgency(suite));
    const passed = shown.slice(urgent.length);
    const quiet = passed.filter(isQuiet).length > OPEN_PASSES ? passed.filter(isQuiet) : [];
    const suitesOf = (some: Section[]): SuiteReport[] => some.map(({ suite }) => suite);
    const problems = problemBlocks(report, detail);
    const gist = [code('rubric-gate validate'), ' shows the details'];
    const warnings = areProblemsOpen ? [] : fold(`${problemCounts(report)} about the suite files`, problems, gist);
    const notes = report.notes.map((note) => [note]);
    return [
      { kind: 'heading', level: 1, tone, text: [text] },
      ...limited(report.errors, detail.rows, (error) => messageBlocks(error, detail)),
      ...(areProblemsOpen ? problems : []),
      ...urgent.flatMap((section) => inOpen(section, detail)),
      ...(report.status === 'error' ? [NO_VERDICT] : []),
      ...acceptBlocks(report, setting, detail),
      ...passed.filter((section) => !quiet.includes(section)).flatMap((section) => inOpen(section, detail)),
      ...suitesLine(suitesOf(quiet), 'passed'),
      ...suitesLine(suitesOf(sections.slice(detail.suites)), 'only in the full report'),
      ...suitesLine(untouched, 'untouched by this change'),
      ...bullets(notes, detail.rows),
      ...(setting.unfolded
        ? warnings
        : fold('Everything else', [
            ...shown.flatMap((section) => inFold(section, detail)),
            ...untouchedFailures(untouched, detail),
            ...warnings,
          ])),
      ...footer(report, setting),
    ];
  };
}
