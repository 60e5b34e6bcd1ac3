import { type Dated, type Failure, failed } from '../core/outcome.js';
import { judgeCase } from '../judge/judge.js';
import type { Judgement, Scored } from '../judge/judgement.js';
import { rubricFor } from '../judge/rubric-for.js';
import { likeWithLike, type Score, scoreJudgement } from '../judge/score.js';
import type { Llm } from '../llm/llm.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { SuiteReport } from '../model/report.js';
import { groupErrors } from '../model/report-parts.js';
import type { Rubric } from '../model/rubric-schema.js';
import type { Case, Suite } from '../model/suite.js';
import { mean } from '../stats/numbers.js';

/** A case, and the rubric that it is judged by. */
export interface RubricCase {
  testCase: Case;
  rubric: Rubric;
}

export interface Judged extends RubricCase {
  samples: Dated<Judgement>[];
  /** The samples' mean, and what the rubric makes of it. */
  judgement: Judgement;
  score: Score;
}

/** The cases that have a rubric, each with it. */
export function withRubrics(suite: Suite, cases: readonly Case[]): RubricCase[] {
  return cases.flatMap((testCase) => {
    const rubric = suite.judge && rubricFor(suite, testCase);
    return rubric ? [{ testCase, rubric }] : [];
  });
}

/** The first is the sample that `run` and `check` use, so it is paid for once. */
export function sampleNames(samples: number): string[] {
  return Array.from({ length: samples }, (_, index) => (index === 0 ? '' : `calibrate ${index + 1}`));
}

/** One suite's judge, and the failures that it has met. The schema and checks play no part. */
export class SuiteJudge {
  private readonly failures: { id: string; failure: Failure }[] = [];

  constructor(
    private readonly ready: PreparedSuite,
    private readonly llm: Llm,
  ) {}

  /** Every case in order, or nothing if any judgement failed: figures never rest on what happened to work. */
  async judgeAll(cases: readonly RubricCase[], sampleNames: readonly string[]): Promise<Judged[] | undefined> {
    const judged = await Promise.all(cases.map((one) => this.judgeOne(one, sampleNames)));
    return judged.every((one) => one !== undefined) ? judged : undefined;
  }

  record(id: string, failure: Failure): undefined {
    this.failures.push({ id, failure });
  }

  errors(): SuiteReport['errors'] {
    return groupErrors(this.failures.toSorted((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true })));
  }

  private async judgeOne(
    { testCase, rubric }: RubricCase,
    sampleNames: readonly string[],
  ): Promise<Judged | undefined> {
    const { suite, inspector } = this.ready;
    if (!suite.judge) throw new Error(`the suite "${suite.name}" has no judge`);
    const task = { testCase, rubric, context: suite.context, settings: suite.judge, inspector };
    const outcomes = await Promise.all(sampleNames.map((sample) => judgeCase(this.llm, task, { sample })));
    const failure = outcomes.find(failed);
    if (failure) return this.record(testCase.id, failure);
    const samples = outcomes as Dated<Judgement>[];
    const judgement = average(samples.map(({ value }) => value));
    return { testCase, rubric, samples, judgement, score: scoreJudgement(rubric, judgement) };
  }
}

/** Each criterion's mean score, with the choice and the reason of its median sample. */
function average(judgements: readonly Judgement[]): Judgement {
  const [first] = judgements as [Judgement];
  if (judgements.length === 1) return first;
  const criteria = Object.keys(first.criteria).map((id): [string, Scored] => {
    const scores = judgements.map(({ criteria }) => criteria[id] as Scored).sort((a, b) => a.raw - b.raw);
    const { method, ...median } = scores[Math.floor((scores.length - 1) / 2)] as Scored;
    const raw = mean(scores.map(({ raw }) => raw));
    return [id, { ...median, raw, method: method === 'weighted' ? method : 'averaged' }];
  });
  return { criteria: Object.fromEntries(criteria), model: first.model };
}

/** Two scores under one rubric, reached by the same method. */
export function comparableScores(rubric: Rubric, a: Judgement, b: Judgement): [Score, Score] {
  const [first, second] = likeWithLike(a, b);
  return [scoreJudgement(rubric, first), scoreJudgement(rubric, second)];
}
