import { clip, count } from '../../core/text.js';
import type { CaseReport, CriterionResult, Layer, Result, SuiteReport } from '../../model/report.js';
import { type Block, code, codeList, type Detail, fold, type Line, paragraph, table } from './blocks.js';
import { excerpts, otherChanges } from './excerpts.js';
import { type Format, movement, rawScore } from './figures.js';
import { sideNames } from './measures.js';
import { repeatsText } from './repeats.js';
import { byLayer } from './selection.js';

const LAYER_TITLES: Record<Layer, string> = {
  output: 'No output',
  schema: 'Failed the schema',
  checks: 'Failed a check',
  judge: 'Failed the judge',
};

export function criterionOf(result: Result | null, id: string): CriterionResult | undefined {
  return result && Object.hasOwn(result.criteria, id) ? result.criteria[id] : undefined;
}

export function rawFormat(suite: SuiteReport, criterionId: string): Format {
  const isBinary = suite.criteria.find(({ id }) => id === criterionId)?.scale === 'pass_fail';
  return (raw) => (isBinary && ['fail', 'pass'][raw]) || rawScore(raw);
}

/** The first check to fail is not always the one that matters most. */
function otherNewFailures(causeId: string, base: Result | null, head: Result | null): Line {
  const passedOnBase = (id: string): boolean =>
    base?.checks.some((check) => check.id === id && check.status === 'pass') ?? false;
  const others = head?.checks.filter(({ id, status }) => status === 'fail' && id !== causeId && passedOnBase(id)) ?? [];
  const shown = others.slice(0, 2).flatMap(({ id, reason }): Line => [' · ', code(id), ' failed: ', reason]);
  return others.length > 2 ? [...shown, ` · and ${count(others.length - 2, 'more check')}`] : shown;
}

/** The criterion that moved, with its raw scores, or the check that failed; then the reason. */
export function caseReason({ cause, change, base, head }: CaseReport, suite: SuiteReport): Line {
  if (!cause) return [(head ?? base)?.reason ?? ''];
  const after = cause.layer === 'judge' ? criterionOf(head, cause.id) : undefined;
  // A fix's cause is what was wrong on base.
  const isFix = change === 'fixed' || (change === 'same' && base?.verdict === 'fail' && head?.verdict === 'pass');
  if (!after) {
    if (cause.id === 'output' && cause.layer === 'output') return [isFix ? 'On base: ' : '', cause.reason];
    if (isFix) return [code(cause.id), ' failed on base: ', cause.reason];
    return [code(cause.id), ' failed: ', cause.reason, ...otherNewFailures(cause.id, base, head)];
  }
  const scores = movement(criterionOf(base, cause.id)?.raw, after.raw, rawFormat(suite, cause.id));
  return [
    code(cause.id),
    ` ${scores}${after.missed_min ? ', under its minimum' : ''}: `,
    isFix ? after.reason : cause.reason,
  ];
}

/** "pass → fail, score 0.93 → 0.41". A score is worth showing only when the judge gave it. */
export function caseOutcome({ base, head }: CaseReport): string {
  if (!head) return '';
  const verdicts = base ? `${base.verdict} → ${head.verdict}` : head.verdict;
  if (head.score === null || Object.keys(head.criteria).length === 0) return verdicts;
  return `${verdicts}, score ${movement(base?.score, head.score)}`;
}

/** `traces` holds the ones already shown, since one fault often crashes every case alike. */
function caseBlocks(item: CaseReport, suite: SuiteReport, detail: Detail, traces: Set<string>): Block[] {
  const facts = [
    caseOutcome(item),
    repeatsText(item),
    item.critical && 'critical',
    item.confirmation?.summary,
    item.scored_by && "scored by base's version of the suite",
    item.base_id !== undefined && `was ${item.base_id}`,
    ...otherChanges(item),
    // An id that is only a hash of the input tells a reader nothing.
    /^case-[\da-f]{12}/.test(item.id) && `${item.at.file}:${item.at.line}`,
  ];
  const [crash = '', ...rest] = item.head?.verdict === 'error' ? item.head.reason.trim().split('\n') : [];
  const trace = clip(rest.join('\n'), 2 * detail.text);
  const listing: Block[] = trace && !traces.has(trace) ? [{ kind: 'listing', language: 'text', text: trace }] : [];
  traces.add(trace);
  const reason = trace ? [crash] : caseReason(item, suite);
  return [
    { kind: 'case', id: item.id, outcome: facts.filter(Boolean).join(' · '), reason },
    ...excerpts(item, sideNames(suite), detail.excerpt),
    ...listing,
  ];
}

export function caseTable(cases: readonly CaseReport[], suite: SuiteReport, limit: number): Block[] {
  return table(['Case', 'Result', 'Retries', 'Reason'], cases, limit, (item) => [
    [code(item.id)],
    [caseOutcome(item)],
    [item.confirmation?.summary ?? ''],
    caseReason(item, suite),
  ]);
}

export function idsOf(cases: readonly { id: string }[], limit?: number): Line {
  return codeList(
    cases.map(({ id }) => id),
    limit,
  );
}

/** Blocks about some cases, for which a terminal prints their ids. */
export function caseFold(summary: string, cases: readonly CaseReport[], blocks: Block[]): Block[] {
  return cases.length ? fold(summary, blocks, idsOf(cases)) : [];
}

/** The worst cases in full, and the rest behind a fold. */
export function spelledOut(cases: readonly CaseReport[], suite: SuiteReport, detail: Detail): Block[] {
  const traces = new Set<string>();
  const inFull = (some: readonly CaseReport[]): Block[] =>
    some.flatMap((item) => caseBlocks(item, suite, detail, traces));
  const rest = cases.slice(detail.openCases);
  return [
    ...inFull(cases.slice(0, detail.openCases)),
    ...caseFold(count(rest.length, 'more case'), rest, [
      ...inFull(rest.slice(0, detail.foldedCases)),
      ...caseTable(rest.slice(detail.foldedCases), suite, detail.failureRows),
    ]),
  ];
}

function groupTitle(title: string, cases: readonly CaseReport[]): Block {
  return paragraph({ strong: title }, `: ${count(cases.length, 'case')}`);
}

/** Critical failures, then the others by the layer that they stopped at, so that each kind gets a place in the open. */
export function failureGroups(cases: readonly CaseReport[], suite: SuiteReport, detail: Detail): Block[] {
  const groups = [
    ['Critical', cases.filter(({ critical }) => critical)] as const,
    ...byLayer(cases.filter(({ critical }) => !critical)).map(
      ([layer, found]) => [LAYER_TITLES[layer], found] as const,
    ),
  ].filter(([, found]) => found.length > 0);
  const openCases = Math.ceil(detail.openCases / groups.length);
  const needsTitles = groups.length > 1 && cases.length > detail.openCases;
  return groups.flatMap(([title, found]) => [
    ...(needsTitles ? [groupTitle(title, found)] : []),
    ...spelledOut(found, suite, needsTitles ? { ...detail, openCases } : detail),
  ]);
}

const SAMPLE_ROWS = 6;

/** Failures that are no news, by layer: the reasons of a few, and the ids of the rest. */
export function knownFailures(cases: readonly CaseReport[], suite: SuiteReport, detail: Detail): Block[] {
  const groups = byLayer(cases);
  const sample = Math.ceil(SAMPLE_ROWS / groups.length);
  return groups.flatMap(([layer, found]) => [
    ...(groups.length > 1 ? [groupTitle(LAYER_TITLES[layer], found)] : []),
    ...caseTable(found.slice(0, sample), suite, sample),
    ...(found.length > sample ? [paragraph('Also ', ...idsOf(found.slice(sample), detail.rows), '.')] : []),
  ]);
}
