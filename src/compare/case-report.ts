import { isDeepStrictEqual as same } from 'node:util';
import { asText, count } from '../core/text.js';
import type { CaseReport, Change, Confirmation, Result } from '../model/report.js';
import type { Case } from '../model/suite.js';
import { mean } from '../stats/numbers.js';
import { failedToMeasure, forFlips, hasError, mirrored, type Side, type Trial, wasJudged } from '../trials/pair.js';
import { causeOf, suffers } from '../trials/violations.js';
import { criticalCounts } from './critical.js';
import { isProven, type Suspect } from './suspects.js';
import type { CasePair } from './trials.js';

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
  const trial = suspect?.rare ? suspect.sighting : pair.trials[0];
  const { base, head, unwaived = head } = trial;
  const report = loneCase(cases.head, 'same', unwaived);
  report.base = base;
  if (cases.base.id !== cases.head.id) report.base_id = cases.base.id;
  if (!same(cases.base.input, cases.head.input)) report.base_input = asText(cases.base.input);
  if (!same(cases.base.expected, cases.head.expected)) report.base_expected = asText(cases.base.expected);
  if (pair.identical && report.base_expected === undefined) return report;
  if (cases.head.expected !== undefined) report.expected = asText(cases.head.expected);
  if (pair.identical) return report;

  const improved = unwaived.verdict === 'pass' && (base.verdict === 'fail' || forFlips(trial).base.verdict === 'fail');
  if (suspect?.direction === 'worse') report.change = isProven(suspect) ? 'regressed' : 'unconfirmed';
  else if (suspect ? suspect.outcome !== 'faded' && (improved || isProven(suspect)) : improved) report.change = 'fixed';

  const telling = suspect?.direction === 'worse' ? trial : { base, head: unwaived };
  report.cause = causeOf(report.change === 'fixed' ? mirrored(telling) : telling);
  if (suspect?.direction === 'worse' && suspect.critical) report.critical = true;
  if (suspect && (suspect.direction === 'worse' || suspect.retries.length > 0))
    report.confirmation = confirmationOf(suspect);
  const { trials } = pair;
  if (!suspect?.rare && !hasError(pair) && (varies(trials, 'base') || varies(trials, 'head'))) report.flaky = true;
  return report;
}

function varies(trials: readonly Trial[], side: Side): boolean {
  return trials.some((trial) => trial[side].verdict !== trials[0]?.[side].verdict);
}

function confirmationOf(suspect: Suspect): Confirmation {
  const trials = suspect.retries.map(({ base, head, unwaived = head }) => ({ base, head: unwaived }));
  return { outcome: suspect.outcome, summary: summaryOf(suspect), p_value: suspect.p, trials };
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
    const hits = (side: Side): number =>
      retries.filter((trial) => suspect.violations.some((violation) => suffers(trial[side], violation))).length;
    return `failed in this new way in ${hits('head')} ${ofRetries}, and base in ${hits('base')}`;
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
