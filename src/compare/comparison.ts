// Base against head, under one side's version of the suite.

import { type Disbelief, disbelieve } from '../base/belief.js';
import { type Refreshed, refresh } from '../base/stored-results.js';
import { isCritical } from '../checks/check-schema.js';
import type { Measurement } from '../measure/measure.js';
import type { CaseReport } from '../model/report.js';
import type { Plan } from '../plan/plan.js';
import { designOf, type Policy } from '../plan/policy.js';
import { type Contrast, contrast, type Design } from '../trials/contrast.js';
import type { CasePair } from '../trials/measured.js';
import { findSuspects, isProven } from '../trials/suspects.js';
import { loneCase, pairedCase } from './case-report.js';
import { type FirstTrials, unwaived } from './first-trials.js';
import { compareMetrics } from './metrics.js';
import { errorsOf, type NoVerdict } from './no-verdict.js';
import type { Setting } from './setting.js';
import { gaugesOf, markWaived, pairedRows, type Rows } from './summary.js';

export interface Comparison extends FirstTrials, Refreshed, Rows {
  /** The pairs that the contrast covers: all but the waived and the unmeasured. */
  tested: CasePair[];
  contrast: Contrast;
  /** Set when base cannot be believed. Its error is the first of `errors`. */
  disbelief?: Disbelief;
  errors: NoVerdict[];
  cases: CaseReport[];
}

export function measurementsIn({ pairs }: FirstTrials): Measurement[] {
  return pairs.flatMap(({ log }) =>
    log.flatMap(({ measured: { base, head } }) => (base === head ? head : [base, head])),
  );
}

function caseRules(plan: Plan, { version, pairs }: FirstTrials, policy: Policy): Partial<Design['cases']> {
  const { checks } = plan.suites[version].suite;
  const guarded = unwaived(pairs, plan).some(
    ({ critical, live, match: { tasks } }) =>
      critical ||
      tasks.head.rubric?.criteria.some((criterion) => criterion.critical) ||
      (live && [...checks, ...(tasks.head.testCase.checks ?? [])].some(isCritical)),
  );
  // With the accepted breaks out of the tests, the fixes would offset any further one.
  const hasAcceptedBreak = pairs.some(
    ({ id, first: { base, head } }) => plan.waivers.reasonFor('case', id) && (head.score ?? 0) < (base.score ?? 0),
  );
  return { guarded, countsFixes: true, flips: hasAcceptedBreak && policy.flips === 'offset' ? 'each' : policy.flips };
}

function caseReports(first: FirstTrials, found: Contrast, disbelief?: Disbelief): CaseReport[] {
  const suspects = new Map([...found.fixes, ...found.suspects].map((suspect) => [suspect.pair, suspect]));
  const spoilt = new Set(disbelief?.error.cases);
  return [
    ...first.pairs.map((pair) => {
      const report = pairedCase(pair, suspects.get(pair));
      if (report.change === 'regressed' && !found.isWorse) report.offset = true;
      if (spoilt.has(pair.id)) report.flaky = undefined;
      if (first.version === 'base') report.scored_by = 'base';
      return report;
    }),
    ...first.unmeasured.map(({ match }) => loneCase(match.cases.head, 'same', null)),
    ...first.notRun.map(({ cases }) => loneCase(cases.head, 'not_run', null)),
  ];
}

/** Buys the trials that it takes to settle the first ones. */
export async function compare(setting: Setting, first: FirstTrials): Promise<Comparison> {
  const { plan, policy, records } = setting;
  const { version, settled, spent } = first;
  const { suites, waivers } = plan;
  const { suite } = suites[version];
  const tested = unwaived(first.pairs, plan);
  const gauges = gaugesOf(suite, tested);
  const refreshed = settled ? { baseRose: false } : await refresh(tested, first.maker);
  const design = { ...designOf(policy, plan.matching.matches.length, caseRules(plan, first, policy)), gauges, spent };
  const found = settled
    ? { ...settled, suspects: findSuspects(tested, 'worse', policy.minCaseDrop) }
    : await contrast(tested, design);

  const broke = new Set(found.suspects.filter(isProven).map(({ pair }) => pair.id));
  // An outage says nothing about base, but a crash on both sides may be what its record contradicts.
  const isOutage = errorsOf(first.pairs, waivers, broke).some(({ title }) => title !== 'the target crashed');
  const isEdited = ({ match: { cases } }: CasePair): boolean =>
    version === 'head' && (plan.edited.has(cases) || cases.base === cases.head);
  const live = tested.filter(({ live, match }) => live && !match.identical);
  const disbelief =
    found.isWorse || isOutage
      ? undefined
      : await disbelieve({ suites, pairs: live, gauges, policy, records, isEdited, ...refreshed });

  const rows = pairedRows(suite, gauges, tested, found);
  rows.metrics.push(...(await compareMetrics(tested, setting)));
  markWaived(rows, waivers);
  const errors = [...(disbelief ? [disbelief.error] : []), ...errorsOf(first.pairs, waivers, broke)];
  const cases = caseReports(first, found, disbelief);
  return { ...first, ...refreshed, ...rows, tested, contrast: found, disbelief, errors, cases };
}
