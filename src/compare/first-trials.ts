// The first trial of every case that both sides have, under one side's version of the suite.

import { rejudgeWithFirstRound } from '../base/stored-results.js';
import { digest } from '../core/hash.js';
import { type Draw, failed } from '../core/outcome.js';
import type { Measurement } from '../measure/measure.js';
import { CASE_CRITERIA } from '../model/report.js';
import type { Case } from '../model/suite.js';
import { hasTag } from '../plan/match.js';
import type { Plan } from '../plan/plan.js';
import type { Policy } from '../plan/policy.js';
import { sameAnswer, tasksUnder } from '../plan/version.js';
import { seededOrder } from '../stats/random.js';
import { type Contrast, contrast, DROP_SHARE } from '../trials/contrast.js';
import { CasePair, isLive, type Match, observedRun, TrialMaker } from '../trials/measured.js';
import type { Side, Sides } from '../trials/pair.js';
import { SCHEDULES } from '../trials/suite-test.js';
import { newCriticalViolation } from '../trials/violations.js';
import { cannotHide } from './no-verdict.js';
import type { Setting } from './setting.js';
import { gaugesOf } from './summary.js';

/** A large suite is taken in batches that grow by this much, while at least twice as many cases would remain. */
const BATCHES = { first: 100, growth: 4 };
/** The part of the suite-wide test's alpha that goes to stopping early. Each batch gets half of what is left. */
const EARLY_SHARE = 0.1;

export interface Request {
  version: Side;
  cases: readonly Sides<Case>[];
  /** Cases that cannot have got worse, for the means alone. Nothing is paid for them. */
  unchanged?: readonly Sides<Case>[];
  draw: Draw;
  /** Stop once a drop is proven. */
  stopEarly?: boolean;
  /** A verdict follows. A shard and a dry run want every first trial, and nothing more. */
  concludes?: boolean;
}

export interface FirstTrials {
  version: Side;
  maker: TrialMaker;
  pairs: CasePair[];
  /** Cases with no result that cannot have got worse, such as unchanged ones when there is no key. */
  unmeasured: CasePair[];
  notRun: Match[];
  /** What head did, for its record. */
  heads: Measurement[];
  /** The part of the suite-wide test's alpha that went to chances to stop early, and the contrast that took one. */
  spent: number;
  settled?: Contrast;
}

function matchOf(plan: Plan, version: Side, { criticalTags }: Policy, cases: Sides<Case>): Match {
  const identical = sameAnswer(plan.suites, cases);
  const critical = hasTag(cases.base, criticalTags) || hasTag(cases.head, criticalTags);
  return { cases, identical, critical, tasks: tasksUnder(version, plan.suites, cases, identical) };
}

/** All but the waived cases. The gate's own waivers name the critical failures that they accept, so any other is new. */
export function unwaived(pairs: readonly CasePair[], { waivers }: Plan): CasePair[] {
  const offered = waivers.items.some(({ kind }) => kind === 'outcome');
  const failsAnew = ({ first }: CasePair): boolean => {
    const violation = offered ? newCriticalViolation(first) : undefined;
    return violation !== undefined && !waivers.covers({ change: `critical:${violation.id}` });
  };
  return pairs.filter((pair) => waivers.reasonFor('case', pair.id) === undefined || failsAnew(pair));
}

/** Base is not paid for until head has answered a case. If head answers none, these are its failures. */
async function failuresOfHead(matches: readonly Match[], draw: Draw, maker: TrialMaker): Promise<Measurement[]> {
  const tasks = matches.flatMap(({ identical, tasks }) => (identical ? [] : tasks.head));
  const answers = tasks.length > 1 && tasks[0]?.target?.generate(tasks.map(({ testCase }) => ({ testCase, draw })));
  if (!answers) return [];
  const answered = answers.map(async (answer) => (failed(await answer) ? Promise.reject() : true));
  const hasAnswered = await Promise.any(answered).catch(() => false);
  return hasAnswered ? [] : Promise.all(tasks.map((task) => maker.measure({ task, draw })));
}

/** For a head that answers nothing. If it crashes, one more trial of one case shows whether base does too. */
async function withoutHead(
  matches: Match[],
  failures: Measurement[],
  draw: Draw,
  maker: TrialMaker,
): Promise<CasePair[] | undefined> {
  if (failures.some(({ failure }) => failure?.failure !== 'crashed'))
    return maker.first(matches, { ...draw, storedOnly: true });
  const match = matches.find(({ identical }) => !identical) as Match;
  const again = { draw: { sample: `start ${match.tasks.head.target?.fingerprint}` } };
  const trial = await maker.trial(match, again, again);
  // It is not marked as live, since a crash on every case needs no retries.
  return trial.measured.head.failure && [new CasePair(match, { id: match.cases.head.id }, trial)];
}

export async function firstTrials({ plan, policy, llm }: Setting, request: Request): Promise<FirstTrials> {
  const { version, unchanged = [], draw, stopEarly, concludes = true } = request;
  const { suite } = plan.suites[version];
  const isWaived = (id: string): boolean => plan.waivers.reasonFor('criterion', id) !== undefined;
  const isPooled = (id: string): boolean => !suite.rubric?.criteria.some((criterion) => criterion.id === id);
  const maker = new TrialMaker(llm, (id) => isWaived(id) || (isWaived(CASE_CRITERIA) && isPooled(id)));
  const matches = request.cases.map((cases) => matchOf(plan, version, policy, cases));
  const isLarge = stopEarly && matches.filter(({ identical }) => !identical).length >= 3 * BATCHES.first;
  const ordered = isLarge ? seededOrder(matches, ({ cases }) => cases.head.id) : matches;
  const outcome = (made: CasePair[], more: Partial<FirstTrials> = {}): FirstTrials => {
    const isLeftOut = (pair: CasePair): boolean => cannotHide(pair, plan.untouched, policy);
    const run = new Set(made.map(({ match }) => match));
    return {
      version,
      maker,
      pairs: made.filter((pair) => !isLeftOut(pair)),
      unmeasured: made.filter(isLeftOut),
      notRun: matches.filter((match) => !run.has(match)),
      heads: made.map(({ measured }) => measured.head),
      spent: 0,
      ...more,
    };
  };

  const heads = concludes ? await failuresOfHead(isLarge ? ordered.slice(0, BATCHES.first) : ordered, draw, maker) : [];
  const stopped = heads.length > 0 && (await withoutHead(ordered, heads, draw, maker));
  if (stopped) return outcome(stopped, { heads });

  const known = unchanged.map((cases) => ({ ...matchOf(plan, version, policy, cases), identical: true }));
  const stored = await maker.first(known, { sample: '', storedOnly: true });
  let made = stored.filter(({ measured }) => !measured.head.failure);
  for (let [from, size, spent] = [0, BATCHES.first, 0]; ; [from, size] = [size, size * BATCHES.growth]) {
    const isLast = !isLarge || matches.length < 3 * size;
    const [batch] = await Promise.all([
      maker.first(ordered.slice(from, isLast ? undefined : size), draw),
      from === 0 && concludes && rejudgeWithFirstRound(matches, maker),
    ]);
    made = made.concat(batch);
    if (isLast) return outcome(made, { spent });
    const share = (EARLY_SHARE - spent) / 2;
    const tested = unwaived(outcome(made).pairs, plan);
    const early = await contrast(tested, {
      gauges: gaugesOf(suite, tested),
      alpha: policy.alpha * DROP_SHARE.paired * share,
      // The cases so far are a random sample, so what must be proven of them is a drop beyond `min_drop`.
      allowedDrop: (id) => policy.allowedDrop(id) + policy.minDrop(id),
      schedule: SCHEDULES.once,
    });
    if (early.isWorse) return outcome(made, { settled: early });
    spent += share;
  }
}

/** Names what both sides were seen to do, if the gate saw the model calls of every changed case. */
export function observedChange({ pairs, notRun }: FirstTrials): string | undefined {
  const runs = pairs
    .filter(({ match }) => !match.identical && isLive(match))
    .map(({ id, measured: { base, head } }) => [
      id,
      ...[base, head].map((one) => one.failure?.failure ?? observedRun(one)),
    ]);
  return runs.length > 0 && notRun.length === 0 && runs.flat().every(Boolean) ? digest(runs.sort()) : undefined;
}
