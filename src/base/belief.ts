// Whether base can be believed. Head can spoil a base that runs in its job, and that hides something only where both
// sides fall short. So that is forgiven only if main's record shows as much, or nothing of head's can have reached base.
import { count, list } from '../core/text.js';
import { type Gauge, readGauge } from '../measure/gauges.js';
import type { Measurement } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { Result, SuiteReport } from '../model/report.js';
import { mean, reaches, TOLERANCE } from '../stats/numbers.js';
import type { CasePair } from '../trials/measured.js';
import { crashAsFailure, forFlips, type Pair, type Sides } from '../trials/pair.js';
import { type Recorded, shortOfRecord } from './contradiction.js';
import { causeOfContradiction, movedPackages } from './differences.js';
import type { BaseRecords } from './records.js';

export interface Inquiry {
  suites: Sides<PreparedSuite>;
  /** The cases that two different targets answer. */
  pairs: readonly CasePair[];
  records: BaseRecords;
  gauges: readonly Gauge[];
  policy: { minDrop(gaugeId: string): number; minCaseDrop: number };
  /** Base's stored outputs as a judge that has moved scores them. */
  rejudged?: ReadonlyMap<CasePair, Measurement>;
  /** Whether this change adds or edits the case or its scoring, so that no record has it. */
  isEdited(pair: CasePair): boolean;
}

export interface Disbelief {
  error: SuiteReport['errors'][number];
  /** Base did worse than it had itself done, so head's outputs may be spoilt by the same cause. */
  contradicted: boolean;
}

/** `own` is false for an ancestor's result. */
type Witnessed = Recorded & { own: boolean };

/** What shows how base really does on a case. Undefined when nothing does. */
function witnessOf(pair: CasePair, { records, rejudged, isEdited }: Inquiry): Witnessed | undefined {
  const first = rejudged?.get(pair) ?? pair.original.measured.base;
  const result = crashAsFailure(first);
  // Replay gives head the date of base's answer, so the dates alone do not show that base's is from an earlier run.
  if (first.recorded || (pair.original.apart && !first.exposure)) return { pair, result, own: true };
  // Base's own record holds it to its own version of the suite, and a new question can add nothing to that.
  if (isEdited(pair)) return !first.exposure || records.own.length > 0 ? { pair, result, own: true } : undefined;
  const own = records.ownResult(first.task.testCase) ?? (first.exposure ? undefined : result);
  const known = own ?? records.ancestorsResult(first.task.testCase);
  return known && { pair, result: known, own: own !== undefined };
}

/** How head's work may have reached base in any trial so far. */
function exposureIn(pairs: readonly CasePair[]): string | undefined {
  return pairs.flatMap(({ log }) => log).find(({ measured }) => measured.base.exposure)?.measured.base.exposure;
}

/** Of the cases in doubt, those that fail on both sides or, if none does, all where both sides have room to have dropped. */
function shortfall(isInDoubt: (pair: Pair) => boolean, { pairs: all, gauges, policy }: Inquiry): Pair[] {
  const pairs = all.filter(isInDoubt);
  const failing = pairs.filter(({ first }) => {
    const { base, head } = forFlips(first);
    return base.verdict === 'fail' && head.verdict === 'fail';
  });
  const couldHaveDropped = gauges.some((gauge) => {
    const { base, head } = readGauge(gauge, pairs, 1);
    const rooms = head.map((value, index) => Math.abs(1 - Math.max(value, base[index] ?? 0)));
    const room = (mean(rooms) * pairs.length) / all.length;
    return gauge.kind !== 'total' && room > TOLERANCE && reaches(room, policy.minDrop(gauge.id));
  });
  return failing.length > 0 || !couldHaveDropped ? failing : pairs;
}

function unrecorded(pairs: readonly Pair[], exposure: string | undefined): Disbelief {
  const message = `Both sides fall short on ${count(pairs.length, 'case')}, and no run of the base branch shows that it really does. This change may have spoilt base too, because ${exposure}. Run the workflow on the base branch, or "rubric-gate run" in a checkout of it, and then run this check again.`;
  return {
    error: { title: 'the base branch has no record', message, cases: pairs.map(({ id }) => id) },
    contradicted: false,
  };
}

function contradicted(lost: readonly Recorded[], all: readonly Recorded[], inquiry: Inquiry): Disbelief {
  const passes = (results: readonly Result[]): number => results.filter(({ verdict }) => verdict === 'pass').length;
  const latest = ({ pair }: Recorded): Result => forFlips(pair.retries.at(-1) ?? pair.first).base;
  const before = passes(all.map(({ result }) => result));
  const now = before - passes(lost.map(({ result }) => result)) + passes(lost.map(latest));
  const score = (results: Result[]): string => mean(results.map((one) => one.score ?? 0)).toFixed(2);
  const ids = lost.map(({ pair }) => pair.id);
  const figures = `${list(ids, 3)}: score ${score(lost.map(({ result }) => result))} → ${score(lost.map(latest))}`;
  const cause = movedPackages(inquiry.suites, inquiry.records) ?? causeOfContradiction(exposureIn(inquiry.pairs));
  const message = `Base passed ${before} of ${count(all.length, 'case')} when it was recorded, and passes ${now} in this job (${figures}). ${cause}`;
  return { error: { title: 'base no longer does what was recorded', message, cases: ids }, contradicted: true };
}

/** Why a comparison that found nothing gives no verdict, if base cannot be believed. */
export async function disbelieve(inquiry: Inquiry): Promise<Disbelief | undefined> {
  const { pairs, gauges, policy } = inquiry;
  const recorded = pairs.flatMap((pair) => witnessOf(pair, inquiry) ?? []);
  const vouched = new Set(recorded.map(({ pair }) => pair));
  const unvouched = shortfall((pair) => !vouched.has(pair), inquiry);
  if (unvouched.length > 0) return unrecorded(unvouched, exposureIn(pairs));

  const lost = await shortOfRecord(recorded, gauges, policy.minCaseDrop);
  const ofOwn = lost.filter(({ own }) => own);
  if (ofOwn.length > 0) return contradicted(ofOwn, recorded, inquiry);
  const fallen = new Set(lost.map(({ pair }) => pair));
  const short = shortfall((pair) => fallen.has(pair), inquiry);
  return short.length > 0 ? unrecorded(short, exposureIn(pairs)) : undefined;
}
