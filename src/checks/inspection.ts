import type { CheckResult } from '../model/report.js';
import type { Check } from './check-schema.js';
import type { Detector } from './masking.js';
import type { Subject } from './subject.js';
import { type Test, Unreadable } from './test.js';
import type { Tool } from './toolbox.js';

/** How far a case got through the layers that need no judge. Cases with the same outcome may share one of these. */
export interface Inspection {
  stoppedAt: 'output' | 'schema' | 'checks' | null;
  reason: string;
  checks: CheckResult[];
  /** A check could not give an answer, so the case has neither passed nor failed. */
  error?: string;
}

export interface Step extends Tool {
  id: string;
  check: Check;
}

/** The checks that apply to a case, with the results that all cases under them have in common. */
export class Plan {
  readonly notRun: CheckResult[];
  readonly passed: Inspection;
  readonly hasPrograms: boolean;

  constructor(
    readonly steps: readonly Step[],
    readonly detectors: readonly Detector[],
  ) {
    this.notRun = steps.map(({ id }) => ({ id, status: 'not_run', reason: '' }));
    this.passed = { stoppedAt: null, reason: '', checks: steps.map(({ id }) => ({ id, status: 'pass', reason: '' })) };
    this.hasPrograms = steps.some((step) => step.program);
  }

  stopped(stoppedAt: 'output' | 'schema', reason: string): Inspection {
    return { stoppedAt, reason, checks: this.notRun };
  }

  errored(stoppedAt: 'schema' | 'checks', error: string, checks = this.notRun): Inspection {
    return { stoppedAt, reason: error, checks, error };
  }
}

export function concluded(checks: CheckResult[]): Inspection {
  const reasons = new Set(checks.filter(({ status }) => status === 'fail').map(({ reason }) => reason));
  return { stoppedAt: reasons.size > 0 ? 'checks' : null, reason: [...reasons].join('; '), checks };
}

/** Why a built-in check fails, `not` included, or undefined when it passes. */
export function failureOf(test: Test, not: boolean | undefined, subject: Subject): string | undefined {
  const need = test.lacks?.(subject.testCase);
  if (need) return `the case has no ${need}`;
  const fault = test.fault(subject);
  if (fault instanceof Unreadable) return subject.mask(fault.reason);
  if (not) return fault === undefined ? subject.mask(`${test.met(subject)}, which it must not`) : undefined;
  return fault === undefined ? undefined : subject.mask(fault);
}
