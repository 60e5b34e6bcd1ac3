// Which failures to measure leave a suite with no verdict.
import type { Failure } from '../core/outcome.js';
import type { Measurement } from '../measure/measure.js';
import type { SuggestedWaiver, SuiteReport } from '../model/report.js';
import { groupErrors } from '../model/report-parts.js';
import type { Plan } from '../plan/plan.js';
import type { Policy } from '../plan/policy.js';
import type { Waivers } from '../plan/waivers.js';
import type { CasePair } from '../trials/measured.js';
import { hasError, type Sides, sameOutput } from '../trials/pair.js';

/** One cause of there being no verdict. `waiver` is the one that its message advises, which `accept` then writes. */
export type NoVerdict = SuiteReport['errors'][number] & { waiver?: SuggestedWaiver };

export const FIRST_RUN_REMEDY = 'To treat this as a first run, add `{ change: base, reason: … }` under `accept`.';
const NO_OUTPUT = 'A new case has a recorded error in place of an output. Record its output, or waive the case.';
const BASE_CANNOT_RUN = `Base's target cannot run. ${FIRST_RUN_REMEDY}`;
const BASE_UNCHECKED = `Base's answer cannot be checked, and head's fails, so it may be worse. ${FIRST_RUN_REMEDY}`;
const BASE_CRASHED =
  'Base crashed where head gives a failing answer, which may be worse. Make it pass, or add `{ case: ID, reason: … }` under `accept`.';
const MOST_CRASH = 'More than half of the cases crash on both sides, so too few are left to compare. Mend the crash.';

/** Whether a case with no result cannot have got worse, so that it may be left out. */
export function cannotHide(pair: CasePair, untouched: boolean, { minPassRate, minMean }: Policy): boolean {
  const { base, head } = pair.measured;
  const kind = head.failure?.failure;
  if (!kind) return false;
  if (kind === 'filtered') return base.failure?.failure === kind && sameOutput(pair.first);
  // A floor needs every case's result.
  const unpaid = (kind === 'no_key' || kind === 'not_stored') && !minPassRate && minMean.size === 0;
  return pair.identical && (untouched || unpaid);
}

const crashed = ({ failure }: Measurement): boolean => failure?.failure === 'crashed';

/** An answer that lacks what a check reads, such as its tool calls. A scorer's outage is not that: its check has the reason. */
function isUncheckable({ result, failure }: Measurement): boolean {
  return result.stopped_at === 'checks' && result.checks.every(({ reason }) => reason !== failure?.message);
}

/** Whether base's target gave no answer to any case. */
export function baseCannotRun(pairs: readonly CasePair[]): boolean {
  return (
    pairs.length > 0 && pairs.every(({ measured: { base } }) => base.failure && base.result.stopped_at === 'output')
  );
}

/** Each cause once, with the cases that it hit. `broke` are the cases that are proven to have. */
export function errorsOf(
  pairs: readonly CasePair[],
  waivers: Waivers,
  broke: ReadonlySet<string> = new Set(),
): NoVerdict[] {
  const excused = (id: string): boolean =>
    waivers.reasonFor('case', id) !== undefined || waivers.exact?.covers(id) === true;
  const baseRuns = !baseCannotRun(pairs);
  const headRuns = pairs.some(({ measured }) => !measured.head.failure);
  // A case that crashes on both sides is a shortfall like any other, unless most do.
  const onBoth = new Set(
    pairs.flatMap(({ id, measured }) => (crashed(measured.base) && crashed(measured.head) ? id : [])),
  );
  const forgiven = 2 * onBoth.size > pairs.length ? new Set() : onBoth;

  function ofHead(id: string, { head }: Sides<Measurement>): Failure | undefined {
    // A crash that every retry repeats is the regression itself.
    return crashed(head) && (broke.has(id) || forgiven.has(id)) ? undefined : head.failure;
  }
  function ofBase(id: string, { base, head }: Sides<Measurement>): Failure | undefined {
    const { failure } = base;
    if (!failure || base === head || (crashed(base) && forgiven.has(id))) return undefined;
    if (head.failure && ['filtered', 'not_stored'].includes(failure.failure)) return undefined;
    // Whatever base would have said or scored, head's passing answer is no worse.
    const headPasses = head.result.verdict === 'pass';
    if (isUncheckable(base) && !head.failure)
      return headPasses ? undefined : { ...failure, message: `${BASE_UNCHECKED} ${failure.message}` };
    if (base.result.stopped_at !== 'output' || failure.failure === 'no_key' || !headRuns) return failure;
    if (!baseRuns) return { ...failure, message: `${BASE_CANNOT_RUN} ${failure.message}` };
    if (failure.failure !== 'error' && headPasses) return undefined;
    if (!crashed(base)) return failure;
    if (onBoth.has(id)) return { ...failure, message: `${MOST_CRASH} ${failure.message}` };
    return head.failure ? failure : { ...failure, message: `${BASE_CRASHED} ${failure.message}` };
  }

  const trials = pairs.filter(hasError).flatMap(({ id, trials }) => trials.map(({ measured }) => ({ id, measured })));
  const failures = trials
    .filter(({ id, measured: { base, head } }) => (base.failure || head.failure) && !excused(id))
    .flatMap(({ id, measured }) =>
      [ofHead(id, measured), ofBase(id, measured)].flatMap((failure) => (failure ? { id, failure } : [])),
    );
  return groupErrors(failures).map((error) => {
    if (error.message.startsWith(BASE_CANNOT_RUN))
      return { ...error, title: 'base cannot run', waiver: { change: 'base' } };
    if (error.message.startsWith(BASE_UNCHECKED))
      return { ...error, title: "base's answer cannot be checked", waiver: { change: 'base' } };
    return error.message.startsWith(BASE_CRASHED) ? { ...error, waiver: { case: error.cases } } : error;
  });
}

export function addedErrors({ firstRun, waivers }: Plan, added: readonly Measurement[]): NoVerdict[] {
  const failures = added.flatMap(({ answered: { id }, result, failure }) => {
    if (waivers.reasonFor('case', id)) return [];
    if (failure) return { id, failure };
    return !firstRun && result.stopped_at === 'output'
      ? { id, failure: { failure: 'error' as const, message: NO_OUTPUT } }
      : [];
  });
  return groupErrors(failures);
}
