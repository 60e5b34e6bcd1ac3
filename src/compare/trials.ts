import { isDeepStrictEqual as same } from 'node:util';
import { digest } from '../core/hash.js';
import type { Draw } from '../core/outcome.js';
import { likeWithLike } from '../judge/score.js';
import type { Llm } from '../llm/llm.js';
import { type Measurement, type MeasureRequest, measure, resultWith, type Task, taskOf } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import { CASE_CRITERIA } from '../model/report.js';
import { reached } from './faults.js';
import { type Match, sameTarget } from './match.js';
import type { Pair, Sampler, Trial } from './pair.js';

interface Sides<T> {
  base: T;
  head: T;
}

/** One trial of a case under head's ruler and, if the pull request edits its schema, checks or `expected`, base's. */
export interface Round extends Sides<Measurement> {
  old?: Sides<Measurement>;
}

/**
 * Which of a round's measurements a pair compares. With no edit all three are the same.
 * `lenient` takes each side under the ruler that lets it further, so that a new check cannot blind the judge.
 */
export type View = 'lenient' | 'new' | 'old';

export interface CasePair extends Pair {
  match: Match;
  view: View;
  /** The round behind its first trial. */
  first: Round;
}

interface Request {
  match: Match;
  draw: Draw;
}

/** Makes a suite's trials with its real target and judge. */
export class Trials implements Sampler {
  /** Every measurement that a confirmation or renewal has made. */
  readonly later: Measurement[] = [];
  private readonly sharedTarget: boolean;
  private readonly inspectorEdited: boolean;

  constructor(
    private readonly base: PreparedSuite,
    private readonly head: PreparedSuite,
    private readonly llm: Llm,
    private readonly waivedCriteria: readonly string[],
  ) {
    this.sharedTarget = sameTarget(base, head);
    this.inspectorEdited = base.inspector.fingerprint !== head.inspector.fingerprint;
  }

  async first(matches: readonly Match[], draw: Draw): Promise<CasePair[]> {
    const rounds = await this.rounds(matches.map((match) => ({ match, draw })));
    return matches.map((match, index) => this.pair(match, rounds[index] as Round, 'lenient'));
  }

  pair(match: Match, first: Round, view: View): CasePair {
    const { base, head, identical } = match;
    return {
      id: head.id,
      tags: base.tags && head.tags ? [...base.tags, ...head.tags] : (base.tags ?? head.tags ?? []),
      identical,
      live: this.base.target !== undefined || this.head.target !== undefined,
      stale: isStale(first),
      trials: [this.trial(first, view)],
      match,
      view,
      first,
    };
  }

  /** Base is nearly always the older side, so head is only remade where a fresh base was not enough. */
  async renew(pairs: readonly Pair[]): Promise<void> {
    for (const keepHead of [true, false]) {
      const stale = (pairs as CasePair[]).filter((pair) => pair.stale);
      const requests = stale.map(({ match }) => ({ match, draw: this.freshDraw(match, 0) }));
      const keptHeads = keepHead ? stale.map(({ first }) => first) : undefined;
      for (const [index, round] of (await this.laterRounds(requests, keptHeads)).entries()) {
        const pair = stale[index] as CasePair;
        pair.first = round;
        pair.trials[0] = this.trial(round, pair.view);
        pair.stale = keepHead && isStale(round);
      }
    }
  }

  async extend(requests: readonly { pair: Pair; trials: number }[]): Promise<void> {
    const wanted = requests.flatMap(({ pair, trials }) => {
      const { match, trials: made } = pair as CasePair;
      return Array.from({ length: trials - made.length }, (_, index) => ({
        pair: pair as CasePair,
        match,
        draw: this.freshDraw(match, made.length + index),
      }));
    });
    const rounds = await this.laterRounds(wanted);
    for (const [index, { pair }] of wanted.entries()) pair.trials.push(this.trial(rounds[index] as Round, pair.view));
  }

  /** Keyed by both sides' content: fresh for each new change, and free on a re-run. */
  private freshDraw({ base, head }: Match, trial: number): Draw {
    const sides = [[base, this.base] as const, [head, this.head] as const].map(([testCase, { suite, target }]) => [
      { ...testCase, at: undefined, tags: undefined, labels: undefined },
      suite.context.map(({ text }) => text),
      target?.fingerprint,
    ]);
    return { sample: `${digest(sides)}:${trial}` };
  }

  private async laterRounds(requests: readonly Request[], keptHeads?: readonly Round[]): Promise<Round[]> {
    const rounds = await this.rounds(requests, keptHeads);
    for (const round of rounds) this.later.push(...measurementsOf(round));
    return rounds;
  }

  private async rounds(requests: readonly Request[], keptHeads?: readonly Round[]): Promise<Round[]> {
    const draws = requests.map(({ match, draw }, index) => ({
      match,
      base: draw,
      head: keptHeads?.[index]?.head.draw ?? draw,
    }));
    const rounds: Round[] = await this.bothSides(draws, (match) => this.underNewRuler(match));
    const edited = [...draws.entries()].filter(([, { match }]) => this.rulerEdited(match));
    const old = await this.bothSides(
      edited.map(([, request]) => request),
      (match) => this.underOldRuler(match),
    );
    for (const [position, [index]] of edited.entries()) (rounds[index] as Round).old = old[position];
    return rounds;
  }

  private async bothSides(
    requests: readonly (Sides<Draw> & { match: Match })[],
    subjectsOf: (match: Match) => Sides<Task>,
  ): Promise<Sides<Measurement>[]> {
    const bases: MeasureRequest[] = [];
    const heads: MeasureRequest[] = [];
    for (const { match, base, head } of requests) {
      const subjects = subjectsOf(match);
      heads.push({ task: subjects.head, draw: head });
      if (!match.identical) bases.push({ task: subjects.base, draw: base });
    }
    const headSide = measure(heads, this.llm);
    // One target on both sides must not make two outputs for one store key, so base waits and reuses head's.
    if (this.sharedTarget && this.head.target) await headSide;
    const [baseResults, headResults] = await Promise.all([measure(bases, this.llm), headSide]);
    let next = 0;
    return headResults.map((head, index) => ({
      base: requests[index]?.match.identical ? head : (baseResults[next++] as Measurement),
      head,
    }));
  }

  /** An unchanged output cannot be let through, so base's ruler need not work for it: the edit may be a repair. */
  private rulerEdited({ base, head, identical }: Match): boolean {
    return (
      !identical && (this.inspectorEdited || !same(base.checks, head.checks) || !same(base.expected, head.expected))
    );
  }

  private underNewRuler(match: Match): Sides<Task> {
    const head = taskOf(this.head, match.head);
    if (match.identical) return { base: head, head };
    const testCase =
      match.base.checks === match.head.checks ? match.base : { ...match.base, checks: match.head.checks };
    const target = this.sharedTarget ? head.target : this.base.target;
    return { base: { ...head, testCase, target, context: this.base.suite.context }, head };
  }

  private underOldRuler(match: Match): Sides<Task> {
    const { checks, expected } = match.base;
    const { base, head } = this.underNewRuler(match);
    const [oldBase, oldHead] = [base, head].map((task) => ({
      ...task,
      testCase: { ...task.testCase, checks, expected },
      inspector: this.base.inspector,
    })) as [Task, Task];
    return { base: oldBase, head: oldHead };
  }

  private isWaived(criterionId: string): boolean {
    const pooled = !this.head.suite.rubric?.criteria.some(({ id }) => id === criterionId);
    return this.waivedCriteria.includes(criterionId) || (pooled && this.waivedCriteria.includes(CASE_CRITERIA));
  }

  private trial(round: Round, view: View): Trial {
    const trial = this.compared(sidesIn(round, view));
    const results = ({ base, head }: Sides<Measurement>): Trial => ({ base: base.result, head: head.result });
    return round.old ? { ...trial, rulers: { new: results(round), old: results(round.old) } } : trial;
  }

  private compared({ base, head }: Sides<Measurement>): Trial {
    if (base === head || !base.judgement || !head.judgement) return { base: base.result, head: head.result };
    const [before, after] = likeWithLike(base.judgement, head.judgement);
    const trial = { base: resultWith(base, before), head: resultWith(head, after) };
    const waived = Object.entries(before.criteria).filter(([id]) => this.isWaived(id));
    if (waived.length === 0) return trial;
    const criteria = { ...after.criteria, ...Object.fromEntries(waived) };
    return { base: trial.base, head: resultWith(head, { ...after, criteria }), unwaived: trial.head };
  }
}

export function measurementsOf({ base, head, old }: Round): Measurement[] {
  return old ? [base, head, old.base, old.head] : [base, head];
}

export function sidesIn(round: Round, view: View): Sides<Measurement> {
  const { old } = round;
  if (!old || view === 'new') return round;
  return view === 'old' ? old : { base: further(round.base, old.base), head: further(round.head, old.head) };
}

function further(current: Measurement, old: Measurement): Measurement {
  const layer = (['judge', 'checks'] as const).find(
    (layer) => reached(current.result, layer) !== reached(old.result, layer),
  );
  return layer && !current.failure && reached(old.result, layer) ? old : current;
}

function isStale(round: Round): boolean {
  const { base, head } = sidesIn(round, 'lenient');
  const differ = (a?: string, b?: string): boolean => a !== undefined && b !== undefined && a !== b;
  return differ(base.outputEpoch, head.outputEpoch) || differ(base.judgeEpoch, head.judgeEpoch);
}
