import type { CaseReport, Layer, SuiteReport } from '../../model/report.js';
import { failsCritically, LEAST_FLIP } from '../../model/report.js';

const GROUPS = [
  'broke',
  /** Broke, and does not block: fixes offset it, or the gate allows it. */
  'offset',
  /** Head had a critical failure that retries did not prove to be more common than on base. */
  'sighted',
  /** Looked worse, and was not retried because the verdict did not depend on it. */
  'notRetried',
  /** Head failed more of the retries than base, short of proof. */
  'inconclusive',
  /** Looked worse, and retries did not repeat that. */
  'faded',
  /** Fails on head, and nothing says that it is worse: it failed on base too, or there is no base. */
  'failing',
  /** Passed on base and fails on head, in a way that the gate does not count, such as on a waived criterion. */
  'slipped',
  'fixed',
  /** Failed on base and passes on head, but retries have not confirmed that. */
  'rose',
  'added',
  'removed',
  'waived',
  /** A side has no result, because the judge or the target failed. */
  'unanswered',
  /** Left out, because a drop was already proven. */
  'notRun',
  // These overlap the others.
  /** New to the suite, and it fails something critical that base is not shown to pass. */
  'addedCritical',
  'fell',
  'flaky',
] as const;

type Group = (typeof GROUPS)[number];

/** A suite's cases by what there is to say about them, each list worst first. */
export type Selection = Record<Group, CaseReport[]>;

export interface SuiteView {
  suite: SuiteReport;
  selection: Selection;
}

export function hasBase({ kind, cases }: SuiteReport): boolean {
  return kind === 'monitored' ? cases.some(({ base }) => base) : kind !== 'scored' && kind !== 'first_run';
}

export function hasFinding({ findings }: SuiteReport, ...rules: SuiteReport['findings'][number]['rule'][]): boolean {
  return findings.some(({ rule }) => rules.includes(rule));
}

export function fallOf({ base, head }: CaseReport): number {
  return base?.score == null || head?.score == null ? 0 : base.score - head.score;
}

/** It passed on base and does not on head, whether or not retries proved that. */
export function isNewlyFailing({ base, head }: CaseReport): boolean {
  return base?.verdict === 'pass' && head !== null && head.verdict !== 'pass';
}

export function groupOf(item: CaseReport, isCompared: boolean): Group | undefined {
  const { change, base, head, confirmation } = item;
  if (change === 'not_run') return 'notRun';
  if (item.waived !== undefined) return 'waived';
  // A crash on one side alone is a break or a fix, so these come before the errors.
  if (change === 'regressed') return item.offset ? 'offset' : 'broke';
  if (change === 'fixed' || change === 'removed') return change;
  if (change === 'unconfirmed') {
    const outcome = confirmation?.outcome;
    if (item.critical && outcome !== 'not_retried') return 'sighted';
    // Too slight a fall is never retried, so nothing says that it did not hold up.
    const slight = confirmation?.trials.length === 0 && fallOf(item) < LEAST_FLIP;
    if (outcome === 'faded' && slight && isNewlyFailing(item)) return 'slipped';
    return outcome === 'faded' || outcome === 'inconclusive' ? outcome : 'notRetried';
  }
  if (change === 'added' && isCompared && head?.verdict !== 'error') return 'added';
  if (head?.verdict === 'error' || base?.verdict === 'error') return 'unanswered';
  if (head?.verdict !== 'fail') return head && base?.verdict === 'fail' ? 'rose' : undefined;
  return base?.verdict === 'pass' ? 'slipped' : 'failing';
}

function worstFirst(a: CaseReport, b: CaseReport): number {
  const rank = ({ critical, base }: CaseReport): number => 2 * Number(critical ?? 0) + Number(base?.verdict === 'pass');
  return rank(b) - rank(a) || fallOf(b) - fallOf(a) || (a.head?.score ?? 1) - (b.head?.score ?? 1);
}

export function selectCases(suite: SuiteReport): Selection {
  const selection = Object.fromEntries(GROUPS.map((group): [Group, CaseReport[]] => [group, []])) as Selection;
  const isCompared = hasBase(suite);
  for (const item of suite.cases) {
    const group = groupOf(item, isCompared);
    if (group) selection[group].push(item);
    if (item.change === 'added' && suite.kind !== 'scored' && failsCritically(item.head))
      selection.addedCritical.push(item);
    if (item.flaky) selection.flaky.push(item);
    if (item.waived === undefined && item.change !== 'added' && fallOf(item) > 0) selection.fell.push(item);
  }
  for (const cases of Object.values(selection)) cases.sort(worstFirst);
  selection.fell.sort((a, b) => fallOf(b) - fallOf(a));
  return selection;
}

const LAYERS: readonly Layer[] = ['output', 'schema', 'checks', 'judge'];

export function layerOf(item: CaseReport): Layer {
  return item.cause?.layer ?? item.head?.stopped_at ?? 'judge';
}

/** The layers that have cases, in the pipeline's order. */
export function byLayer(cases: readonly CaseReport[]): [Layer, CaseReport[]][] {
  return LAYERS.flatMap((layer): [Layer, CaseReport[]][] => {
    const found = cases.filter((item) => layerOf(item) === layer);
    return found.length ? [[layer, found]] : [];
  });
}
