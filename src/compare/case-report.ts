import { isDeepStrictEqual as same } from 'node:util';
import { remember } from '../core/remember.js';
import { asText, count, list } from '../core/text.js';
import type { Measurement } from '../measure/measure.js';
import type { CaseReport, Change, Confirmation, Result, SuiteReport } from '../model/report.js';
import type { Case } from '../model/suite.js';
import type { Plan } from '../plan/plan.js';
import { mean } from '../stats/numbers.js';
import type { CasePair } from '../trials/measured.js';
import { failedToMeasure, forFlips, hasError, mirrored, type Side, type Trial, wasJudged } from '../trials/pair.js';
import { criticalCounts } from '../trials/rare-test.js';
import { isProven, type Suspect } from '../trials/suspects.js';
import { causeOf, suffers } from '../trials/violations.js';

/** A case with one side at most: added, removed, or scored by `run`. */
export function loneCase({ id, at, tags, input, expected }: Case, change: Change, head: Result | null): CaseReport {
  const report: CaseReport = { id, change, base: null, head, at, input: asText(input), tags };
  // Beside 200,000 plain passes, it would only swell the report.
  const plainPass = change === 'same' && head?.verdict === 'pass' && !wasJudged(head);
  if (expected !== undefined && !plainPass) report.expected = asText(expected);
  return report;
}

export function pairedCase(pair: CasePair, suspect: Suspect | undefined): CaseReport {
  const { cases } = pair.match;
  // A rare failure is shown by a trial that has it.
  const trial = suspect?.rare ? suspect.sighting : pair.first;
  const { base, head, unwaived = head } = trial;
  const report = loneCase(cases.head, 'same', unwaived);
  report.base = base;
  if (cases.base.id !== cases.head.id) report.base_id = cases.base.id;
  if (!same(cases.base.input, cases.head.input)) report.base_input = asText(cases.base.input);
  if (!same(cases.base.expected, cases.head.expected)) report.base_expected = asText(cases.base.expected);
  if (pair.match.identical && report.base_expected === undefined) return report;
  if (cases.head.expected !== undefined) report.expected = asText(cases.head.expected);
  if (pair.identical) return report;

  if (suspect?.direction === 'worse') report.change = isProven(suspect) ? 'regressed' : 'unconfirmed';
  else if (suspect ? isProven(suspect) : isMended(pair)) report.change = 'fixed';

  const telling = suspect?.direction === 'worse' ? trial : { base, head: unwaived };
  const isBetter = report.change === 'fixed' || suspect?.direction === 'better';
  report.cause = causeOf(isBetter ? mirrored(telling) : telling);
  if (suspect?.direction === 'worse' && suspect.critical) report.critical = true;
  if (suspect && (suspect.direction === 'worse' || suspect.retries.length > 0))
    report.confirmation = confirmationOf(suspect);
  const { trials } = pair;
  if (!suspect?.rare && !hasError(pair) && (varies(trials, 'base') || varies(trials, 'head'))) report.flaky = true;
  return report;
}

/** Base crashed or gave no output, where head passes. That needs no retry, and offsets no break. */
function isMended({ first: { base, head } }: CasePair): boolean {
  return base.stopped_at === 'output' && head.verdict === 'pass';
}

function varies(trials: readonly Trial[], side: Side): boolean {
  return trials.some((trial) => trial[side].verdict !== trials[0]?.[side].verdict);
}

export function confirmationOf(suspect: Suspect): Confirmation {
  const trials = suspect.retries.map(({ base, head, unwaived = head }) => ({ base, head: unwaived }));
  const failures = (side: Side): number =>
    suspect.retries.filter((trial) => forFlips(trial)[side].verdict !== 'pass').length;
  // Giving up on a suspect is no acquittal, if head failed more of the retries.
  const isUnproven =
    suspect.outcome === 'faded' && suspect.direction === 'worse' && failures('head') > failures('base');
  return {
    outcome: isUnproven ? 'inconclusive' : suspect.outcome,
    summary: summaryOf(suspect),
    p_value: suspect.p,
    trials,
  };
}

function summaryOf(suspect: Suspect): string {
  const retries = suspect.retries.map(forFlips);
  const total = retries.length;
  if (total === 0) return suspect.outcome === 'faded' ? `moved by only ${Math.abs(suspect.firstFall).toFixed(2)}` : '';
  const ofRetries = `of ${count(total, 'retry', 'retries')}`;
  if (suspect.rare) {
    const { base, head } = criticalCounts(suspect.pair, retries);
    return `only head failed in ${head} ${ofRetries}, and only base in ${base}`;
  }
  if (retries.some(failedToMeasure)) return 'a retry gave no result';
  const crashes = (side: Side): number => suspect.retries.filter((trial) => trial[side].verdict === 'error').length;
  if (crashes('head') > 0)
    return `crashed in ${crashes('head')} ${ofRetries}; base answered ${total - crashes('base')} of ${total}`;
  const passes = (side: Side): number => retries.filter((trial) => trial[side].verdict === 'pass').length;
  const worse = suspect.direction === 'worse';
  if (worse && suspect.violations.length > 0 && passes('base') === 0) {
    const names = list([...new Set(suspect.violations.map(({ id }) => id))], 2);
    const hits = (side: Side): number =>
      retries.filter((trial) => suspect.violations.some((violation) => suffers(trial[side], violation))).length;
    return `both sides fail; ${names} failed in ${hits('head')} ${ofRetries} on head, and in ${hits('base')} on base`;
  }
  const verdicts = worse
    ? `failed ${total - passes('head')} ${ofRetries}; base passed ${passes('base')} of ${total}`
    : `passed ${passes('head')} ${ofRetries}; base failed ${total - passes('base')} of ${total}`;
  // Where the counts point one way and the outcome the other, the scores explain it.
  const countsAgree = isProven(suspect) === (passes('base') - passes('head')) * (worse ? 1 : -1) > total / 2;
  const [before, after] = (['base', 'head'] as const).map((side) =>
    mean(retries.map((trial) => trial[side].score ?? 0)).toFixed(2),
  );
  return countsAgree ? verdicts : `${verdicts}; mean score ${before} → ${after}`;
}

/** In the order of head's files, then the removed ones. A later list of `compared` replaces an earlier one's reports. */
export function caseReports(
  { suites, waivers }: Plan,
  { added, removed }: Record<'added' | 'removed', readonly Measurement[]>,
  compared: readonly CaseReport[][],
  alsoCompared: readonly CaseReport[] = [],
  errors: SuiteReport['errors'] = [],
): CaseReport[] {
  const reports = new Map(compared.flat().map((report) => [report.id, report]));
  for (const report of alsoCompared) {
    if (report.change === 'regressed' && reports.get(report.id)?.change !== 'regressed') reports.set(report.id, report);
  }
  for (const { task, result } of added)
    remember(reports, task.testCase.id, () => loneCase(task.testCase, 'added', result));
  const cases = [
    ...suites.head.suite.cases.flatMap(({ id }) => reports.get(id) ?? []),
    ...removed.map(({ task, result, failure }) => ({
      ...loneCase(task.testCase, 'removed', null),
      base: failure ? null : result,
    })),
  ];
  const unmeasured = new Set(errors.flatMap((error) => error.cases));
  for (const report of cases) {
    // With no true result for base, a case is not known to be fixed.
    if (report.change === 'fixed' && unmeasured.has(report.id)) report.change = 'same';
    if (report.change !== 'regressed' && waivers.items.length > 0) report.waived = waivers.reasonFor('case', report.id);
  }
  return cases;
}
