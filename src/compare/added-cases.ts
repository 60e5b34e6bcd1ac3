// An added case has no base, but base's application can answer it. That shows whether the case reproduces a bug which
// head mends, and whether a critical failure is head's own, which is a break.

import type { Measurement } from '../measure/measure.js';
import { type CaseReport, failsCritically, MOST_ADDED_TRIED } from '../model/report.js';
import type { Plan } from '../plan/plan.js';
import { sameTarget } from '../plan/version.js';
import { contrast } from '../trials/contrast.js';
import { forFlips } from '../trials/pair.js';
import { confirmationOf } from './case-report.js';
import { type Comparison, compare } from './comparison.js';
import { type FirstTrials, firstTrials } from './first-trials.js';
import type { Setting } from './setting.js';

function canTryBase({ suites, matching, firstRun }: Plan): boolean {
  return matching.added.length > 0 && !firstRun && Boolean(suites.base.target && suites.head.target);
}

export function comparesAdded(plan: Plan): boolean {
  return canTryBase(plan) && !sameTarget(plan.suites);
}

/** One trial on base of each case that fails critically, and of the first few others, those that pass first. */
export async function tryOnBase(setting: Setting, added: readonly Measurement[]): Promise<FirstTrials | undefined> {
  const { plan } = setting;
  if (!canTryBase(plan) || added.length === 0) return undefined;
  const critical = added.filter(({ result }) => failsCritically(result));
  const others = added
    .filter(({ result }) => !failsCritically(result))
    .sort((a, b) => Number(b.result.verdict === 'pass') - Number(a.result.verdict === 'pass'));
  // With one target on both sides, head's result is base's too, and nothing is paid.
  const tried = comparesAdded(plan) ? [...critical, ...others.slice(0, MOST_ADDED_TRIED)] : added;
  const cases = tried.map(({ task: { testCase } }) => ({ base: testCase, head: testCase }));
  const request = { version: 'head', cases, draw: { sample: '' }, concludes: false } as const;
  return firstTrials(setting, request);
}

/** The part that counts for the verdict. Undefined where no added case fails critically and has an answer from base. */
export async function onAddedCases(setting: Setting, added: readonly Measurement[]): Promise<Comparison | undefined> {
  const failing = added.filter(({ result }) => comparesAdded(setting.plan) && failsCritically(result));
  const first = await tryOnBase(setting, failing);
  const pairs = first?.pairs.filter(({ measured }) => measured.base.failure?.failure !== 'crashed') ?? [];
  if (!first || pairs.length === 0) return undefined;
  // They were picked for failing, so only retries are evidence, and their means are none.
  const policy = { ...setting.policy, minDrop: () => Number.POSITIVE_INFINITY };
  const comparison = await compare({ ...setting, policy }, { ...first, pairs });
  const blockingFlips = comparison.contrast.blockingFlips.filter(({ critical }) => critical);
  const broke = new Set(blockingFlips.map(({ pair }) => pair.id));
  return {
    ...comparison,
    contrast: { ...comparison.contrast, isWorse: broke.size > 0, suspects: blockingFlips, blockingFlips },
    cases: comparison.cases.filter(({ id }) => broke.has(id)),
  };
}

/** Gives added cases their `base`. It comes after the verdict, so that no failure or spending here can change that. */
export async function withBaseOfAdded(
  setting: Setting,
  added: readonly Measurement[],
  reports: CaseReport[],
): Promise<CaseReport[]> {
  const answered = added.filter(({ failure }) => !failure);
  const first = await tryOnBase(setting, answered);
  if (!first) return reports;
  // Base's crash is its result. An outage says nothing about base.
  const known = first.pairs.filter((pair) => forFlips(pair.first).base.verdict !== 'error');
  const mended = known.filter(({ first: { base, head } }) => base.verdict !== 'pass' && head.verdict === 'pass');
  const { alpha, minCaseDrop } = setting.policy;
  const cases = { minCaseDrop, allowedFlips: 0, flips: 'each', countsFixes: true } as const;
  const { fixes } = await contrast(mended, { gauges: [], alpha, cases });
  const bases = new Map(known.map((pair) => [pair.id, pair.first.base]));
  const retried = new Map(fixes.flatMap((fix) => (fix.retries.length > 0 ? [[fix.pair.id, confirmationOf(fix)]] : [])));
  return reports.map((report) => {
    const base = report.change === 'added' && bases.get(report.id);
    return base ? { ...report, base, confirmation: retried.get(report.id) } : report;
  });
}
