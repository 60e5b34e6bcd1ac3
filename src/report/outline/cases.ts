import { clip, count } from '../../core/text.js';
import type { CaseReport, CriterionResult, Layer, Result, SuiteReport } from '../../model/report.js';
import { type Block, code, codeList, type Detail, type Line, paragraph, table } from './blocks.js';
import { type Format, movement, rawScore } from './figures.js';
import { byLayer } from './selection.js';

export const LAYER_TITLES: Record<Layer, string> = {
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
  const isFix = change === 'fixed';
  if (!after) {
    if (cause.id === cause.layer) return [isFix ? 'On base: ' : '', cause.reason];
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

/** Cuts long texts to a stretch that holds their first difference. */
function aroundDifference(texts: string[], limit: number): string[] {
  const [first = '', second = ''] = texts;
  let shared = 0;
  while (shared < first.length && first[shared] === second[shared]) shared++;
  const lead = Math.floor(limit / 4);
  const fits = first === second || shared < limit - lead || texts.every((text) => text.length <= limit);
  const from = (text: string): string => `…${text.slice(shared - lead).replace(/^[\udc00-\udfff]/, '')}`;
  return texts.map((text) => clip(fits ? text : from(text), limit));
}

function excerpts({ input, base, head }: CaseReport, limit: number): Block[] {
  if (limit === 0 || !head) return [];
  const results = base ? [base, head] : [head];
  const sides = (
    labels: string[],
    textOf: (result: Result) => string | undefined,
  ): { label: string; text: string }[] =>
    results.some((result) => textOf(result) !== undefined)
      ? aroundDifference(
          results.map((result) => textOf(result) ?? '(none)'),
          limit,
        ).map((text, index) => ({ label: labels[index] ?? '', text: text.trim() ? text : '(empty)' }))
      : [];
  const shown = [
    ...sides(base ? ['Base', 'Head'] : ['Output'], (result) => result.output),
    ...sides(base ? ['Base tools', 'Head tools'] : ['Tools'], (result) => result.tool_calls),
  ];
  return shown.length ? [{ kind: 'excerpts', input: clip(input, limit), sides: shown }] : [];
}

function caseBlocks(item: CaseReport, suite: SuiteReport, excerpt: number): Block[] {
  // An id that is only a hash of the input tells a reader nothing.
  const place = /^case-[\da-f]{12}/.test(item.id) && `${item.at.file}:${item.at.line}`;
  const facts = [caseOutcome(item), item.confirmation?.summary, place].filter(Boolean).join(' · ');
  return [{ kind: 'case', id: item.id, outcome: facts, reason: caseReason(item, suite) }, ...excerpts(item, excerpt)];
}

function caseTable(cases: readonly CaseReport[], suite: SuiteReport, limit: number): Block[] {
  return table(['Case', 'Result', 'Retries', 'Reason'], cases, limit, (item) => [
    [code(item.id)],
    [caseOutcome(item)],
    [item.confirmation?.summary ?? ''],
    item.waived === undefined ? caseReason(item, suite) : [item.waived],
  ]);
}

function caseFold(summary: string, cases: readonly CaseReport[], blocks: Block[]): Block {
  const gist = codeList(cases.map(({ id }) => id));
  return { kind: 'fold', summary, blocks, gist };
}

/** The worst cases in full, and the rest behind a fold. */
export function spelledOut(cases: readonly CaseReport[], suite: SuiteReport, detail: Detail): Block[] {
  const open = cases.slice(0, detail.openCases).flatMap((item) => caseBlocks(item, suite, detail.excerpt));
  const rest = cases.slice(detail.openCases);
  if (rest.length === 0) return open;
  const blocks = [
    ...rest.slice(0, detail.foldedCases).flatMap((item) => caseBlocks(item, suite, detail.excerpt)),
    ...caseTable(rest.slice(detail.foldedCases), suite, detail.failureRows),
  ];
  return [...open, caseFold(count(rest.length, 'more case'), rest, blocks)];
}

/** Failures under the layer that they stopped at. `remark` follows each count. */
export function failureGroups(cases: readonly CaseReport[], suite: SuiteReport, detail: Detail, remark = ''): Block[] {
  const groups = byLayer(cases);
  const openCases = Math.ceil(detail.openCases / groups.length);
  return groups.flatMap(([layer, found]) => [
    paragraph({ strong: LAYER_TITLES[layer] }, `: ${count(found.length, 'case')}${remark}`),
    ...spelledOut(found, suite, { ...detail, openCases }),
  ]);
}

/** Cases that are worth knowing about and block nothing, behind one fold. */
export function aside(summary: string, cases: readonly CaseReport[], suite: SuiteReport, detail: Detail): Block[] {
  return cases.length ? [caseFold(summary, cases, caseTable(cases, suite, detail.rows))] : [];
}

/** The same where the ids are all that there is to add. */
export function mention(summary: string, cases: readonly CaseReport[], detail: Detail): Block[] {
  const ids = codeList(
    cases.map(({ id }) => id),
    detail.rows,
  );
  return cases.length ? [caseFold(summary, cases, [paragraph(...ids)])] : [];
}

const SAMPLE_ROWS = 6;

/** Failures that are no news, by layer: the reasons of a few, and the ids of the rest. */
export function knownFailures(
  summary: string,
  cases: readonly CaseReport[],
  suite: SuiteReport,
  detail: Detail,
): Block[] {
  const groups = byLayer(cases);
  const sample = Math.min(detail.rows, Math.ceil(SAMPLE_ROWS / groups.length));
  const blocks = groups.flatMap(([layer, found]) => {
    const rest = found.slice(sample).map(({ id }) => id);
    return [
      ...(groups.length > 1 ? [paragraph({ strong: LAYER_TITLES[layer] }, `: ${count(found.length, 'case')}`)] : []),
      ...caseTable(found.slice(0, sample), suite, sample),
      ...(rest.length ? [paragraph('Also ', ...codeList(rest, detail.rows), '.')] : []),
    ];
  });
  return cases.length ? [caseFold(summary, cases, blocks)] : [];
}
