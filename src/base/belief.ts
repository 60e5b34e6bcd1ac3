// Whether base can be believed. Head can spoil a base that runs in its job, and that hides something only where both
// sides fall short. So that is forgiven only if main's record shows as much, or nothing of head's can have reached base.
import { count, list } from '../core/text.js';
import { type Gauge, readGauge } from '../measure/gauges.js';
import type { Measurement } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { Result, SuiteReport } from '../model/report.js';
import { mean, reaches, TOLERANCE } from '../stats/numbers.js';
import { forFlips, type Pair, type Sampler, type Sides } from '../trials/pair.js';
import { type Recorded, shortOfRecord } from './contradiction.js';
import { causeOfContradiction, movedPackages } from './differences.js';
import type { BaseRecords } from './records.js';

/** A case that a target answers on both sides. */
export interface LiveCase {
  pair: Pair;
  /** Base's first trial, which the store may have given. */
  first: Measurement;
  /** An earlier run made that output. */
  isStored: boolean;
  /** This change edits the case or its scoring, so no record has it. */
  isEdited: boolean;
}

export interface Inquiry {
  suites: Sides<PreparedSuite>;
  cases: readonly LiveCase[];
  records: BaseRecords;
  gauges: readonly Gauge[];
  policy: { minDrop(gaugeId: string): number; minCaseDrop: number };
  sampler: Sampler;
  /** How head's work may have reached base in any trial so far. */
  exposure(): string | undefined;
}

export interface Disbelief {
  error: SuiteReport['errors'][number];
  /** Base did worse than it had itself done, so head's outputs may be spoilt by the same cause. */
  contradicted: boolean;
}

/** What shows how base really does on a case. Undefined when nothing does. */
function witnessOf(
  { first, isStored, isEdited }: LiveCase,
  records: BaseRecords,
): { result: Result; own: boolean } | undefined {
  const result = first.failure ? { ...first.result, verdict: 'fail' as const, score: 0 } : first.result;
  if (isStored && !first.exposure) return { result, own: true };
  const own = isEdited ? undefined : records.ownResult(first.task.testCase);
  // Base's own record holds it to its own version of the suite, and a new question can add nothing to that.
  if (own || !first.exposure || (isEdited && records.own.length > 0)) return { result: own ?? result, own: true };
  const ancestors = isEdited ? undefined : records.ancestorsResult(first.task.testCase);
  return ancestors && { result: ancestors, own: false };
}

/** The cases that fail on both sides or, if none does, all of them where both sides have room to have dropped. */
function shortfall(pairs: readonly Pair[], { cases, gauges, policy }: Inquiry): Pair[] {
  const failing = pairs.filter(({ trials }) => {
    const { base, head } = forFlips(trials[0]);
    return base.verdict === 'fail' && head.verdict === 'fail';
  });
  const couldHaveDropped = gauges.some((gauge) => {
    const { base, head } = readGauge(gauge, pairs, 1);
    const rooms = head.map((value, index) => Math.abs(1 - Math.max(value, base[index] ?? 0)));
    const room = (mean(rooms) * pairs.length) / cases.length;
    return gauge.kind !== 'total' && room > TOLERANCE && reaches(room, policy.minDrop(gauge.id));
  });
  return failing.length > 0 || !couldHaveDropped ? failing : [...pairs];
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
  const latest = ({ pair }: Recorded): Result => forFlips(pair.trials.at(-1) ?? pair.trials[0]).base;
  const before = passes(all.map(({ result }) => result));
  const now = before - passes(lost.map(({ result }) => result)) + passes(lost.map(latest));
  const score = (results: Result[]): string => mean(results.map((one) => one.score ?? 0)).toFixed(2);
  const ids = lost.map(({ pair }) => pair.id);
  const figures = `${list(ids, 3)}: score ${score(lost.map(({ result }) => result))} → ${score(lost.map(latest))}`;
  const cause = causeOfContradiction(movedPackages(inquiry.suites, inquiry.records), inquiry.exposure());
  const message = `Base passed ${before} of ${count(all.length, 'case')} when it was recorded, and passes ${now} in this job (${figures}). ${cause}`;
  return { error: { title: 'base no longer does what was recorded', message, cases: ids }, contradicted: true };
}

/** Why a comparison that found nothing gives no verdict, if base cannot be believed. */
export async function disbelieve(inquiry: Inquiry): Promise<Disbelief | undefined> {
  const { cases, records } = inquiry;
  const witnessed = cases.map((one) => ({ ...one, witness: witnessOf(one, records) }));
  const exposure = witnessed.find(({ first }) => first.exposure)?.first.exposure;
  const unvouched = shortfall(
    witnessed.flatMap(({ pair, witness }) => (witness ? [] : pair)),
    inquiry,
  );
  if (unvouched.length > 0) return unrecorded(unvouched, exposure);

  const recorded = witnessed.flatMap(({ pair, witness }) => (witness ? { pair, ...witness } : []));
  const lost = await shortOfRecord(recorded, inquiry);
  const ofOwn = lost.filter(({ own }) => own);
  if (ofOwn.length > 0) return contradicted(ofOwn, recorded, inquiry);
  const short = shortfall(
    lost.map(({ pair }) => pair),
    inquiry,
  );
  return short.length > 0 ? unrecorded(short, exposure) : undefined;
}
