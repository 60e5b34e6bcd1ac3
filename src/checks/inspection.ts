import type { Check } from '../model/check.js';
import type { CheckResult } from '../model/report.js';
import type { AnswerView } from './answer-view.js';
import { isCritical } from './check-schema.js';
import { type Test, Unreadable, type Verdict } from './definition.js';
import { failingTurn } from './failing-turn.js';
import type { Detector } from './masking.js';
import type { PreparedCheck } from './prepared-checks.js';

/** How far a case got through the layers that need no judge. Cases with the same outcome may share one of these. */
export interface Inspection {
  stoppedAt: 'output' | 'schema' | 'checks' | null;
  reason: string;
  checks: CheckResult[];
  /** A check could not give an answer, so the case has neither passed nor failed. */
  error?: string;
}

export interface Step extends PreparedCheck {
  id: string;
  check: Check;
}

/** The checks that apply to a case, with the results that all cases under them have in common. */
export class Checklist {
  readonly notRun: CheckResult[];
  readonly passed: Inspection;

  constructor(
    readonly steps: readonly Step[],
    readonly detectors: readonly Detector[],
  ) {
    this.notRun = steps.map(({ id }) => ({ id, status: 'not_run', reason: '' }));
    this.passed = { stoppedAt: null, reason: '', checks: steps.map(({ id }) => ({ id, status: 'pass', reason: '' })) };
  }

  stopped(stoppedAt: 'output' | 'schema', reason: string): Inspection {
    return { stoppedAt, reason, checks: this.notRun };
  }

  errored(stoppedAt: 'schema' | 'checks', error: string, checks = this.notRun): Inspection {
    return { stoppedAt, reason: error, checks, error };
  }
}

export function resultOf({ id, check, test }: Step, { pass, reason, score }: Verdict, answer: AnswerView): CheckResult {
  const result: CheckResult = pass ? { id, status: 'pass', reason: '' } : { id, status: 'fail', reason };
  // Under `not` a high score is bad, and reports take higher for better.
  if (score !== undefined) result.score = check.not ? 1 - score : score;
  if (!pass && isCritical(check)) result.critical = true;
  if (!pass && !check.not && test?.forbidden) result.forbidden = test.forbidden(answer);
  if (!pass && test && answer.testCase.grade) {
    const fails = (soFar: AnswerView): boolean => failureOf(test, check.not, soFar) !== undefined;
    const turn = failingTurn(answer, (!check.not && test.wentWrong) || fails);
    if (turn) result.turn = turn;
  }
  return result;
}

export function concluded(checks: CheckResult[]): Inspection {
  const reasons = new Set(checks.filter(({ status }) => status === 'fail').map(({ reason }) => reason));
  return { stoppedAt: reasons.size > 0 ? 'checks' : null, reason: [...reasons].join('; '), checks };
}

/** Why a built-in check fails, `not` included, or undefined when it passes. */
export function failureOf(test: Test, not: boolean | undefined, answer: AnswerView): string | undefined {
  const need = test.lacks?.(answer.testCase);
  if (need) return `the case has no ${need}`;
  const mismatch = test.mismatch(answer);
  if (mismatch instanceof Unreadable) return answer.mask(mismatch.reason);
  if (not) return mismatch === undefined ? answer.mask(`${test.found(answer)}, which it must not`) : undefined;
  return mismatch === undefined ? undefined : answer.mask(mismatch);
}
