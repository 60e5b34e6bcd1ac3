import { digest } from '../core/hash.js';
import type { Draw } from '../core/outcome.js';
import type { Judgement } from '../judge/judgement.js';
import { likeWithLike } from '../judge/score.js';
import type { Llm } from '../llm/llm.js';
import { reached } from '../measure/gauges.js';
import { judge, type Measurement, type MeasureRequest, measure, measureEach, resultWith } from '../measure/measure.js';
import type { Task } from '../measure/task.js';
import type { Result } from '../model/report.js';
import type { Case } from '../model/suite.js';
import type { Pair, Sampler, Sides, Trial } from '../trials/pair.js';
import { newViolations } from '../trials/violations.js';

/** A case that both sides have, under one version of the suite. */
export interface Match {
  cases: Sides<Case>;
  tasks: Sides<Task>;
  identical: boolean;
  critical: boolean;
}

export function isLive({ tasks: { base, head } }: Match): boolean {
  return base.target !== undefined || head.target !== undefined;
}

export interface CasePair extends Pair {
  match: Match;
  /** The measurements behind its first trial. */
  first: Sides<Measurement>;
  /** Base's first measurement as the store gave it, if it was older than head's. */
  stored?: Measurement;
}

type Request = { match: Match } & Sides<Omit<MeasureRequest, 'task'>>;

/** A round is held up when no more than this share of it is left, and nothing has arrived for this long. */
const STRAGGLERS = { share: 0.5, quietMs: 500 };

/** Makes a suite's trials with its real target and judge. */
export class Trials implements Sampler {
  /** The measurements of every retry and renewal. */
  readonly later: { id: string; measured: Sides<Measurement> }[] = [];
  private readonly drawNames = new WeakMap<Match, string>();

  constructor(
    private readonly llm: Llm,
    private readonly isWaived: (criterionId: string) => boolean,
  ) {}

  /** `onStraggling` is given the pairs that have arrived, if a few others keep them waiting. */
  async first(
    matches: readonly Match[],
    draw: Draw,
    onStraggling?: (arrived: CasePair[]) => void,
  ): Promise<CasePair[]> {
    const once = { draw };
    const requests = matches.map((match) => ({ match, base: once, head: once }));
    const pair = (first: Sides<Measurement>, index: number): CasePair => this.pair(matches[index] as Match, first);
    const pays = matches.some(({ tasks: { base, head } }) => base.target || head.target || head.rubric);
    if (!pays) return (await this.measureAtOnce(requests)).map(pair);

    const arrived: Sides<Measurement>[] = [];
    let waiting = matches.length;
    let timer: NodeJS.Timeout | undefined;
    const pending = this.measure(requests).map(async (measured, index) => {
      arrived[index] = await measured;
      clearTimeout(timer);
      if (--waiting > 0 && waiting <= STRAGGLERS.share * matches.length && onStraggling) {
        timer = setTimeout(() => onStraggling(arrived.flatMap(pair)), STRAGGLERS.quietMs);
      }
    });
    await Promise.all(pending);
    return arrived.map(pair);
  }

  /** Base is nearly always the older side, so head is only remade where a fresh base was not enough. */
  async renew(pairs: readonly Pair[]): Promise<void> {
    for (const keepHead of [true, false]) {
      const stale = (pairs as CasePair[]).filter((pair) => pair.stale);
      await this.remake(stale, ({ match, first }) => {
        const fresh = { draw: this.freshDraw(match, 0) };
        return { match, base: fresh, head: keepHead ? first.head : fresh };
      });
      if (!keepHead) for (const pair of stale) pair.stale = false;
    }
  }

  /** Has the judge score base's stored outputs again. */
  judgeAgain(pairs: readonly CasePair[]): Promise<Measurement[]> {
    return measure(
      pairs.map((pair) => ({ task: pair.match.tasks.base, ...this.rejudging(pair) })),
      this.llm,
    );
  }

  /** Measures base afresh. `renew` finds these results in the store. */
  measureAgain(pairs: readonly CasePair[]): Promise<Measurement[]> {
    return measure(
      pairs.map(({ match }) => ({ task: match.tasks.base, draw: this.freshDraw(match, 0) })),
      this.llm,
    );
  }

  /** Puts those new judgements in the place of the stored ones. */
  async replaceJudgements(pairs: readonly CasePair[]): Promise<void> {
    const judged = await this.judgeAgain(pairs);
    for (const [index, pair] of pairs.entries()) pair.storedBase &&= judged[index]?.result;
    const kept = pairs.filter(({ first, stored }) => first.base === stored);
    await this.remake(kept, (pair) => ({ match: pair.match, base: this.rejudging(pair), head: pair.first.head }));
  }

  extend(pairs: readonly Pair[], trials: number): Promise<void>[] {
    const wanted = (pairs as CasePair[]).map(({ match, trials: made }) =>
      Array.from({ length: trials - made.length }, (_, index): Request => {
        const fresh = { draw: this.freshDraw(match, made.length + index) };
        return { match, base: fresh, head: fresh };
      }),
    );
    const pending = this.measure(wanted.flat());
    let next = 0;
    return pairs.map(async (pair, index) => {
      const from = next;
      next += wanted[index]?.length ?? 0;
      for (const measured of await Promise.all(pending.slice(from, next))) {
        pair.trials.push(this.trial(measured));
        this.later.push({ id: pair.id, measured });
      }
    });
  }

  private pair(match: Match, first: Sides<Measurement>): CasePair {
    const { cases, identical, critical } = match;
    const stale = isStale(first);
    const pair: CasePair = {
      id: cases.head.id,
      critical,
      identical,
      live: isLive(match),
      stale,
      trials: [this.trial(first)],
      match,
      first,
    };
    if (stale) pair.stored = first.base;
    if (madeApart(first)) pair.storedBase = first.base.result;
    return pair;
  }

  private rejudging({ match }: CasePair): Omit<MeasureRequest, 'task'> {
    return { draw: { sample: '' }, judgeDraw: this.freshDraw(match, 0) };
  }

  private async remake(pairs: readonly CasePair[], requestOf: (pair: CasePair) => Request): Promise<void> {
    const all = await Promise.all(this.measure(pairs.map(requestOf)));
    for (const [index, pair] of pairs.entries()) {
      pair.first = all[index] as Sides<Measurement>;
      pair.trials[0] = this.trial(pair.first);
      pair.stale = isStale(pair.first);
      this.later.push({ id: pair.id, measured: pair.first });
    }
  }

  /** Keyed by both sides' content: fresh for each new change, and free on a re-run. */
  private freshDraw(match: Match, trial: number): Draw {
    const content = (side: 'base' | 'head'): unknown => {
      const { target, context } = match.tasks[side];
      const testCase = { ...match.cases[side], at: undefined, tags: undefined, labels: undefined };
      return [testCase, target ? [] : context.map(({ text }) => text), target?.fingerprint];
    };
    const name = this.drawNames.get(match) ?? digest([content('base'), content('head')]);
    this.drawNames.set(match, name);
    return { sample: `${name}:${trial}` };
  }

  private measure(requests: readonly Request[]): Promise<Sides<Measurement>>[] {
    return regroup(requests, measureEach(flatten(requests), this.llm)).map(async (pending) => {
      const [base, head] = await Promise.all([pending.base, pending.head]);
      // A check that already fails on base must not keep a worse output from the judge.
      const stopped = ({ result }: Measurement): boolean =>
        result.verdict === 'fail' && reached(result, 'schema') && !reached(result, 'judge');
      const both = base !== head && head.task.rubric && stopped(base) && stopped(head);
      if (both && newViolations({ base: base.result, head: head.result }).length === 0) {
        await Promise.all([judge(base, this.llm), judge(head, this.llm)]);
      }
      return { base, head };
    });
  }

  private async measureAtOnce(requests: readonly Request[]): Promise<Sides<Measurement>[]> {
    return regroup(requests, await measure(flatten(requests), this.llm));
  }

  private trial(measured: Sides<Measurement>): Trial {
    const { base, head } = measured;
    const trial = base !== head && base.judgement && head.judgement ? this.judged(measured) : undefined;
    const made = trial ?? { base: base.result, head: head.result };
    if (base.failure?.failure === 'crashed' || head.failure?.failure === 'crashed') {
      made.forFlips = { base: crashAsFailure(base), head: crashAsFailure(head) };
    }
    if (madeApart(measured)) made.apart = true;
    return made;
  }

  private judged({ base, head }: Sides<Measurement>): Trial {
    const [before, after] = likeWithLike(base.judgement as Judgement, head.judgement as Judgement);
    const trial: Trial = { base: resultWith(base, before), head: resultWith(head, after) };
    const waived = Object.entries(before.criteria).filter(([id]) => this.isWaived(id));
    if (waived.length > 0) {
      trial.unwaived = trial.head;
      trial.head = resultWith(head, { ...after, criteria: { ...after.criteria, ...Object.fromEntries(waived) } });
    }
    if (reached(head.result, 'judge')) return trial;
    const stopped = ({ result }: Measurement, { criteria }: Result): Result => ({ ...result, criteria });
    const unwaived = trial.unwaived && stopped(head, trial.unwaived);
    return { base: stopped(base, trial.base), head: stopped(head, trial.head), unwaived, forFlips: trial };
  }
}

/** Identical sides are measured once. */
function flatten(requests: readonly Request[]): MeasureRequest[] {
  const flat: MeasureRequest[] = [];
  for (const { match, base, head } of requests) {
    flat.push({ task: match.tasks.head, draw: head.draw, judgeDraw: head.judgeDraw });
    if (!match.identical) flat.push({ task: match.tasks.base, draw: base.draw, judgeDraw: base.judgeDraw });
  }
  return flat;
}

function regroup<T>(requests: readonly Request[], flat: readonly T[]): Sides<T>[] {
  let next = 0;
  return requests.map(({ match }) => {
    const head = flat[next++] as T;
    return { head, base: match.identical ? head : (flat[next++] as T) };
  });
}

function crashAsFailure({ result, failure }: Measurement): Result {
  return failure?.failure === 'crashed' ? { ...result, verdict: 'fail', score: 0 } : result;
}

function differ(a?: string, b?: string): boolean {
  return a !== undefined && b !== undefined && a !== b;
}

function madeApart({ base, head }: Sides<Measurement>): boolean {
  return differ(base.outputEpoch, head.outputEpoch);
}

export function judgedApart({ base, head }: Sides<Measurement>): boolean {
  return differ(base.judgeEpoch, head.judgeEpoch);
}

function isStale(measured: Sides<Measurement>): boolean {
  return madeApart(measured) || judgedApart(measured);
}
