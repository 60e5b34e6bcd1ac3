import type { CaseReport, Layer, SuiteReport } from '../../model/report.js';

/** A suite's cases by what there is to say about them, each list worst first. Only `flaky` overlaps the others. */
export interface Selection {
  broke: CaseReport[];
  /** Looked worse in a suite that was already blocked. */
  notRetried: CaseReport[];
  inconclusive: CaseReport[];
  faded: CaseReport[];
  /** Scored lower without being a suspect. */
  fell: CaseReport[];
  /** Fails on head, and nothing says that it is worse: it failed on base too, or there is no base. */
  failing: CaseReport[];
  /** Passed on base and fails on head, in a way that the gate does not count, such as on a waived criterion. */
  slipped: CaseReport[];
  fixed: CaseReport[];
  added: CaseReport[];
  removed: CaseReport[];
  waived: CaseReport[];
  flaky: CaseReport[];
}

export function fallOf({ base, head }: CaseReport): number {
  return base?.score == null || head?.score == null ? 0 : base.score - head.score;
}

/** The judge's fixes are retried only under `flips: net`, so the others may be noise. */
export function isSureFix({ base, confirmation }: CaseReport): boolean {
  return base?.stopped_at !== 'judge' || confirmation?.outcome === 'confirmed';
}

function groupOf(item: CaseReport, hasBase: boolean): keyof Selection | undefined {
  const fails = item.head?.verdict === 'fail';
  if (!hasBase) return fails ? 'failing' : undefined;
  if (item.waived !== undefined) return 'waived';
  if (item.change === 'regressed') return 'broke';
  if (item.change === 'unconfirmed') {
    const outcome = item.confirmation?.outcome;
    return outcome === 'faded' || outcome === 'inconclusive' ? outcome : 'notRetried';
  }
  if (item.change === 'not_run') return undefined;
  if (item.change !== 'same') return item.change;
  if (fails) return item.base?.verdict === 'pass' ? 'slipped' : 'failing';
  return undefined;
}

function worstFirst(a: CaseReport, b: CaseReport): number {
  const passedOnBase = (item: CaseReport): number => Number(item.base?.verdict === 'pass');
  return passedOnBase(b) - passedOnBase(a) || fallOf(b) - fallOf(a) || (a.head?.score ?? 1) - (b.head?.score ?? 1);
}

export function selectCases(suite: SuiteReport): Selection {
  const selection: Selection = {
    broke: [],
    notRetried: [],
    inconclusive: [],
    faded: [],
    fell: [],
    failing: [],
    slipped: [],
    fixed: [],
    added: [],
    removed: [],
    waived: [],
    flaky: [],
  };
  const hasBase = suite.kind !== 'scored' && suite.kind !== 'first_run';
  for (const item of suite.cases) {
    const group = groupOf(item, hasBase);
    if (group) selection[group].push(item);
    if (item.flaky) selection.flaky.push(item);
    if (item.waived === undefined && fallOf(item) > 0) selection.fell.push(item);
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
