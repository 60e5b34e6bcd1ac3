import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Dated, type Draw, type Failure, failed, type Outcome } from '../core/outcome.js';
import type { Llm } from '../llm/llm.js';
import type { Check } from '../model/check.js';
import type { Criterion, Rubric, TreeNode } from '../model/rubric-schema.js';
import { scaleOf } from '../model/scale.js';
import type { Case } from '../model/suite.js';
import { mean } from '../stats/numbers.js';
import { assemble, type Judgement, type ScoredBy } from './judgement.js';
import { buildCalls, type Item, type JudgeCall } from './prompt.js';
import type { Reading } from './reply.js';
import { type Judging, judgeRequest } from './request.js';
import { type CheckAnswers, walkTree } from './tree.js';

export interface JudgeTask extends Judging {
  testCase: Case;
  rubric: Rubric;
  /** Answers the checks in decision trees. */
  inspector: { holds(check: Check, testCase: Case): Promise<{ pass: boolean; reason: string } | Failure> };
}

/** Runs the checks in the rubric's decision trees, but none on a branch that an earlier check has closed. */
async function answerChecks({ rubric, testCase, inspector }: JudgeTask): Promise<CheckAnswers | Failure> {
  const answers = new Map<Check, { pass: boolean; reason: string }>();
  const open: (TreeNode | undefined)[] = rubric.criteria.map((criterion) => criterion.tree);
  for (const node of open) {
    if (typeof node !== 'object') continue;
    if ('ask' in node) {
      open.push(node.yes, node.no);
      continue;
    }
    const answer = await inspector.holds(node.check, testCase);
    if ('failure' in answer) return answer;
    answers.set(node.check, answer);
    open.push(answer.pass ? node.yes : node.no);
  }
  return answers;
}

/** One reading, or `judge.samples` of them where the first came with no logprobs. */
async function sample(llm: Llm, call: JudgeCall, task: JudgeTask, draw: Draw): Promise<Outcome<Reading>[]> {
  const first = await llm.ask(judgeRequest(call, task, draw.sample === '', llm.memo), draw);
  // Asking on after `not_stored` costs nothing, and lets a dry run count every sample.
  const enough = failed(first)
    ? first.failure !== 'not_stored'
    : first.value.scores.some(({ weighted }) => weighted !== undefined);
  const more = Array.from({ length: enough ? 0 : (task.settings.samples ?? 1) - 1 }, (_, index) =>
    llm.ask(judgeRequest(call, task, false, llm.memo), { ...draw, sample: `${draw.sample}\n${index + 2}` }),
  );
  return [first, ...(await Promise.all(more))];
}

function combine(readings: Dated<Reading>[], index: number): ScoredBy {
  const scores = readings.flatMap(({ value }) => value.scores[index] ?? []).sort((a, b) => a.chosen - b.chosen);
  const median = scores[Math.floor((scores.length - 1) / 2)];
  if (!median) throw new Error('a stored judgement lacks one of its criteria');
  const { weighted, ...said } = median;
  if (scores.length === 1)
    return { ...said, raw: weighted ?? said.chosen, method: weighted === undefined ? 'chosen' : 'weighted' };
  return { ...said, raw: mean(scores.map((score) => score.chosen)), method: 'averaged' };
}

function scoreOf(criterion: Criterion, scored: [Item, ScoredBy][], checks: CheckAnswers): ScoredBy {
  const find = (question?: string): ScoredBy | undefined =>
    scored.find(([item]) => item.criterion === criterion && item.question === question)?.[1];
  if (criterion.tree === undefined) return find() as ScoredBy;
  let turn: number | undefined;
  const { score, reason } = walkTree(criterion.tree, checks, (question) => {
    const answer = find(question);
    turn = answer?.turn ?? turn;
    return answer && { pass: answer.chosen === 1, reason: answer.reason };
  });
  return {
    chosen: score,
    raw: score,
    reason,
    method: 'chosen',
    ...(turn && score < scaleOf(criterion).high && { turn }),
  };
}

/** Cases that start together keep their prompts in memory until the store has answered them all. */
const CASES_A_TURN = 200;

/** Lets so many cases start in each turn of the event loop. */
class Pace {
  private started = 0;
  private turn?: Promise<void>;

  next(): Promise<void> | undefined {
    if (++this.started % CASES_A_TURN === 0) this.turn = Promise.resolve(this.turn).then(() => nextTurn());
    return this.turn;
  }
}

/** A judgement that took several calls is as old as the oldest of them. */
export async function judgeCase(llm: Llm, task: JudgeTask, draw: Draw): Promise<Outcome<Judgement>> {
  const { rubric, testCase, context, settings } = task;
  await llm.memo.once('pace', () => new Pace()).next();
  const checks = await answerChecks(task);
  if ('failure' in checks) return checks;

  const calls = buildCalls(rubric, testCase, context, checks, llm.memo);
  const outcomes = await Promise.all(calls.map((call) => sample(llm, call, task, draw)));
  const failure = outcomes.flat().find(failed);
  if (failure) return failure;

  const readings = outcomes as Dated<Reading>[][];
  const scored = calls.flatMap(({ items }, at) =>
    items.map((item, index): [Item, ScoredBy] => [item, combine(readings[at] ?? [], index)]),
  );
  const all = readings.flat();
  return {
    value: assemble(
      rubric.criteria.map((criterion) => [criterion.id, scoreOf(criterion, scored, checks)]),
      all[0]?.value.model ?? settings.model,
    ),
    epoch: all.map(({ epoch }) => epoch).sort()[0] ?? llm.epoch,
  };
}
