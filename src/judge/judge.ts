import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Dated, type Draw, type Failure, failed, type Outcome } from '../core/outcome.js';
import type { Llm } from '../llm/llm.js';
import type { Check } from '../model/check.js';
import type { Criterion, Rubric, TreeNode } from '../model/rubric-schema.js';
import { scaleOf } from '../model/scale.js';
import type { Case } from '../model/suite.js';
import { mean } from '../stats/numbers.js';
import type { Judgement, Scored } from './judgement.js';
import { buildCalls, type Item, type JudgeCall } from './prompt.js';
import type { Reading } from './reply.js';
import { type Judging, judgeRequest } from './request.js';
import { type CheckAnswers, walkTree } from './tree.js';

export type Asker = Pick<Llm, 'ask' | 'epoch'>;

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
async function sample(llm: Asker, call: JudgeCall, task: JudgeTask, draw: Draw): Promise<Outcome<Reading>[]> {
  const first = await llm.ask(judgeRequest(call, task, draw.sample === ''), draw);
  // Asking on after `not_stored` costs nothing, and lets a dry run count every sample.
  const enough = failed(first)
    ? first.failure !== 'not_stored'
    : first.value.scores.some(({ weighted }) => weighted !== undefined);
  const more = Array.from({ length: enough ? 0 : (task.settings.samples ?? 1) - 1 }, (_, index) =>
    llm.ask(judgeRequest(call, task, false), { ...draw, sample: `${draw.sample}\n${index + 2}` }),
  );
  return [first, ...(await Promise.all(more))];
}

function combine(readings: Dated<Reading>[], index: number): Scored {
  const scores = readings.flatMap(({ value }) => value.scores[index] ?? []).sort((a, b) => a.chosen - b.chosen);
  const median = scores[Math.floor((scores.length - 1) / 2)];
  if (!median) throw new Error('a stored judgement lacks one of its criteria');
  const { weighted, ...said } = median;
  if (scores.length === 1)
    return { ...said, raw: weighted ?? said.chosen, method: weighted === undefined ? 'chosen' : 'weighted' };
  return { ...said, raw: mean(scores.map((score) => score.chosen)), method: 'averaged' };
}

function scoreOf(criterion: Criterion, scored: [Item, Scored][], checks: CheckAnswers): Scored {
  const find = (question?: string): Scored | undefined =>
    scored.find(([item]) => item.criterion === criterion && item.question === question)?.[1];
  if (criterion.tree === undefined) return find() as Scored;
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
const pace = { started: 0, turn: Promise.resolve() };

/** A judgement that took several calls is as old as the oldest of them. */
export async function judgeCase(llm: Asker, task: JudgeTask, draw: Draw): Promise<Outcome<Judgement>> {
  const { rubric, testCase, context, settings } = task;
  if (++pace.started % CASES_A_TURN === 0) pace.turn = pace.turn.then(() => nextTurn());
  await pace.turn;
  const checks = await answerChecks(task);
  if ('failure' in checks) return checks;

  const calls = buildCalls(rubric, testCase, context, checks);
  const outcomes = await Promise.all(calls.map((call) => sample(llm, call, task, draw)));
  const failure = outcomes.flat().find(failed);
  if (failure) return failure;

  const readings = outcomes as Dated<Reading>[][];
  const scored = calls.flatMap(({ items }, at) =>
    items.map((item, index): [Item, Scored] => [item, combine(readings[at] ?? [], index)]),
  );
  const all = readings.flat();
  const criteria = rubric.criteria.map((criterion) => [criterion.id, scoreOf(criterion, scored, checks)]);
  return {
    value: { criteria: Object.fromEntries(criteria), model: all[0]?.value.model ?? settings.model },
    epoch: all.map(({ epoch }) => epoch).sort()[0] ?? llm.epoch,
  };
}
