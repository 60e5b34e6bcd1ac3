// Makes the trials of base against head, with a suite's real target and judge.
import { batched } from '../core/batch.js';
import { digest } from '../core/hash.js';
import type { Draw } from '../core/outcome.js';
import type { Judgement } from '../judge/judgement.js';
import { likeWithLike } from '../judge/score.js';
import type { Llm } from '../llm/llm.js';
import { reached } from '../measure/gauges.js';
import { judge, type Measurement, type MeasureRequest, measure, measureEach, resultWith } from '../measure/measure.js';
import type { Task } from '../measure/task.js';
import type { CallSummary } from '../model/calls.js';
import type { Result } from '../model/report.js';
import type { Case } from '../model/suite.js';
import { type CaseFacts, crashAsFailure, Pair, type Sampler, type Sides, sameOutput, type Trial } from './pair.js';
import { newViolations } from './violations.js';

/** A case that both sides have, under one version of the suite. */
export interface Match {
  cases: Sides<Case>;
  tasks: Sides<Task>;
  /** Both sides bring the same saved output or the same target, so they share every result. */
  identical: boolean;
  critical: boolean;
}

export interface MeasuredTrial extends Trial {
  measured: Sides<Measurement>;
}

export class CasePair extends Pair<MeasuredTrial> {
  constructor(
    readonly match: Match,
    facts: CaseFacts,
    original: MeasuredTrial,
    sampler?: Sampler<MeasuredTrial>,
  ) {
    super(facts, original, sampler);
  }

  /** The measurements behind its first trial. */
  get measured(): Sides<Measurement> {
    return this.first.measured;
  }
}

export function isLive({ tasks: { base, head } }: Match): boolean {
  return base.target !== undefined || head.target !== undefined;
}

/** A side that was seen to call no model has no summary. */
export type PairedCalls = { testCase: Case } & Partial<Sides<CallSummary>>;

/** The first trials' model calls, for the cases in which head is a changed program and both sides answered. */
export function answeredCalls(pairs: readonly CasePair[]): PairedCalls[] {
  return pairs.flatMap(({ match, original: { measured } }) => {
    const { base, head } = measured;
    if (match.identical || !head.task.target?.rehearse || !base.outputEpoch || !head.outputEpoch) return [];
    return { testCase: match.cases.head, base: base.answered.calls, head: head.answered.calls };
  });
}

/** Names what a side sent its model and what it then answered, where the gate saw all of that. */
export function observedRun({ answered, result }: Measurement): string | undefined {
  const { output, tool_calls, messages, context } = result;
  return answered.calls?.sent && digest(answered.calls.sent, output, tool_calls, messages, context);
}

/**
 * The name of a case's nth retry, where 0 renews its first trial. It rests on both sides' content, so it is fresh for
 * each new change and free on a re-run. A target counts by what it was seen to do, or else by its files.
 */
export function retryDraw(match: Match, number: number, first?: Sides<Measurement>): Draw {
  const seen = first && { base: observedRun(first.base), head: observedRun(first.head) };
  const content = (side: 'base' | 'head'): unknown => {
    const { target, context } = match.tasks[side];
    const testCase = { ...match.cases[side], at: undefined, tags: undefined, labels: undefined };
    return [
      testCase,
      target ? [] : context.map(({ text }) => text),
      seen?.base && seen.head ? seen[side] : target?.fingerprint,
    ];
  };
  return { sample: `${digest([content('base'), content('head')])}:${number}` };
}

type Drawn = Omit<MeasureRequest, 'task'>;

export class TrialMaker {
  /** Requests that are made together go together, so that a command starts once for them all. */
  readonly measure: (request: MeasureRequest) => Promise<Measurement>;

  constructor(
    private readonly llm: Llm,
    private readonly isWaived: (criterionId: string) => boolean,
  ) {
    const inBatch = batched(async (requests: MeasureRequest[]) => measureEach(requests, llm));
    this.measure = async (request) => await inBatch(request);
  }

  /** Each case's first trial. */
  async first(matches: readonly Match[], draw: Draw): Promise<CasePair[]> {
    if (matches.some((match) => isLive(match) || match.tasks.head.rubric)) {
      return Promise.all(matches.map(async (match) => this.pair(match, await this.trial(match, { draw }, { draw }))));
    }
    // With nothing to wait for, a promise for each of 200,000 rows would only take time and memory.
    const tasks = matches.flatMap(({ tasks, identical }) => (identical ? tasks.head : [tasks.head, tasks.base]));
    const all = await measure(
      tasks.map((task) => ({ task, draw })),
      this.llm,
    );
    let next = 0;
    return matches.map((match) => {
      const head = all[next++] as Measurement;
      return this.pair(match, this.trialOf({ head, base: match.identical ? head : (all[next++] as Measurement) }));
    });
  }

  async trial(match: Match, onBase: Drawn, onHead: Drawn): Promise<MeasuredTrial> {
    const request = (task: Task, { draw, judgeDraw }: Drawn): Promise<Measurement> =>
      this.measure({ task, draw, judgeDraw });
    const measuring = request(match.tasks.head, onHead);
    const [base, head] = await Promise.all([
      match.identical ? measuring : request(match.tasks.base, onBase),
      measuring,
    ]);
    // A check that already fails on base must not keep a worse output from the judge.
    const stopped = ({ result }: Measurement): boolean =>
      result.verdict === 'fail' && reached(result, 'schema') && !reached(result, 'judge');
    const both = base !== head && head.task.rubric && stopped(base) && stopped(head);
    if (both && newViolations({ base: base.result, head: head.result }).length === 0) {
      await Promise.all([judge(base, this.llm), judge(head, this.llm)]);
    }
    return this.trialOf({ base, head });
  }

  private pair(match: Match, original: MeasuredTrial): CasePair {
    const { cases, critical } = match;
    const { base, head } = original.measured;
    // A critical case may differ only now and then, so one trial cannot show that it is unchanged.
    const sentTheSame =
      !critical && base.answered.calls?.sent && base.answered.calls.sent === head.answered.calls?.sent;
    const identical =
      match.identical || Boolean(sentTheSame && sameOutput(original) && base.result.score === head.result.score);
    const facts = { id: cases.head.id, critical, identical, live: isLive(match) };
    if (match.identical) return new CasePair(match, facts, original);
    const fresh = (number: number): Drawn => ({ draw: retryDraw(match, number, original.measured) });
    return new CasePair(match, facts, original, {
      retry: (number) => this.trial(match, fresh(number), fresh(number)),
      // Base is nearly always the older side, so head is only made again where a fresh base was not enough.
      renew: async ({ measured }) => {
        const renewed = await this.trial(match, fresh(0), measured.head);
        return renewed.stale ? { ...(await this.trial(match, fresh(0), fresh(0))), stale: false } : renewed;
      },
    });
  }

  private trialOf(measured: Sides<Measurement>): MeasuredTrial {
    const { base, head } = measured;
    const isJudged = base !== head && base.judgement && head.judgement;
    const trial: MeasuredTrial = {
      measured,
      ...(isJudged ? this.judged(measured) : { base: base.result, head: head.result }),
    };
    if (base.failure?.failure === 'crashed' || head.failure?.failure === 'crashed') {
      trial.forFlips = { base: crashAsFailure(base), head: crashAsFailure(head) };
    }
    if (differ(base.outputEpoch, head.outputEpoch)) trial.apart = true;
    if (trial.apart || judgedApart(measured)) trial.stale = true;
    return trial;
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

function differ(a?: string, b?: string): boolean {
  return a !== undefined && b !== undefined && a !== b;
}

export function judgedApart({ base, head }: Sides<Measurement>): boolean {
  return differ(base.judgeEpoch, head.judgeEpoch);
}
