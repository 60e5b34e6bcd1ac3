import { asText } from '../core/text.js';
import type { CaseReport, Change, Confirmation, Result } from '../model/report.js';
import type { Case } from '../model/suite.js';
import { mean } from '../stats/numbers.js';
import { isProven, retriesOf, type Suspect } from './confirm.js';
import { causeOf } from './faults.js';
import { hasError, mirrored, type Trial, wasJudged } from './pair.js';
import type { CasePair } from './trials.js';

/** A case with one side at most: added, removed, or scored by `run`. */
export function loneCase(testCase: Case, change: Change, head: Result | null): CaseReport {
  const { id, at, tags } = testCase;
  return { id, change, base: null, head, at, input: asText(testCase.input), tags };
}

export function pairedCase(pair: CasePair, suspect: Suspect | undefined): CaseReport {
  const { base, head, unwaived = head } = pair.trials[0];
  const report = loneCase(pair.match.head, 'same', shown(pair.first.head.result, unwaived, pair));
  report.base = shown(pair.first.base.result, base, pair);
  if (pair.identical) return report;

  const improved = report.base.verdict === 'fail' && report.head?.verdict === 'pass';
  if (suspect?.direction === 'worse') report.change = isProven(suspect) ? 'regressed' : 'unconfirmed';
  else if (improved && suspect?.outcome !== 'faded') report.change = 'fixed';

  const telling = suspect?.direction === 'worse' ? suspect.pair.trials[0] : { base, head: unwaived };
  report.cause = causeOf(report.change === 'fixed' ? mirrored(telling) : telling);
  if (suspect) report.confirmation = confirmationOf(suspect);
  const { trials } = suspect?.pair ?? pair;
  if (!hasError(suspect?.pair ?? pair) && (varies(trials, 'base') || varies(trials, 'head'))) report.flaky = true;
  return report;
}

/** The result under head's ruler, with the judge's scores even where a check that head adds would hide them. */
function shown(measured: Result, compared: Result, { first }: CasePair): Result {
  if (!first.old || wasJudged(measured)) return compared;
  return { ...measured, criteria: compared.criteria };
}

function varies(trials: readonly Trial[], side: 'base' | 'head'): boolean {
  return trials.some((trial) => trial[side].verdict !== trials[0]?.[side].verdict);
}

function confirmationOf(suspect: Suspect): Confirmation {
  const trials = retriesOf(suspect).map(({ base, head, unwaived = head }) => ({ base, head: unwaived }));
  return { outcome: suspect.outcome, summary: summaryOf(suspect), p_value: suspect.p, trials };
}

function summaryOf(suspect: Suspect): string {
  const retries = retriesOf(suspect);
  const total = retries.length;
  if (retries.some(({ base, head }) => base.verdict === 'error' || head.verdict === 'error'))
    return 'a retry gave no result';
  if (total === 0) return suspect.outcome === 'faded' ? `moved by only ${Math.abs(suspect.firstFall).toFixed(2)}` : '';
  const passes = (side: 'base' | 'head'): number => retries.filter((trial) => trial[side].verdict === 'pass').length;
  const ofRetries = `of ${total} ${total === 1 ? 'retry' : 'retries'}`;
  if (suspect.direction === 'better')
    return `passed ${passes('head')} ${ofRetries}; base failed ${total - passes('base')} of ${total}`;

  const verdicts = `failed ${total - passes('head')} ${ofRetries}; base passed ${passes('base')} of ${total}`;
  // Where the counts point one way and the outcome the other, the scores explain it.
  const countsAgree = isProven(suspect) === passes('base') - passes('head') > total / 2;
  const [before, after] = (['base', 'head'] as const).map((side) =>
    mean(retries.map((trial) => trial[side].score ?? 0)).toFixed(2),
  );
  return countsAgree ? verdicts : `${verdicts}; mean score ${before} → ${after}`;
}
