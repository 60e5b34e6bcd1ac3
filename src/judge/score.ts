import { ownValue } from '../core/json.js';
import type { CriterionResult } from '../model/report.js';
import type { Criterion, Rubric } from '../model/rubric-schema.js';
import { levelOf, normalise, scaleOf } from '../model/scale.js';
import { sum } from '../stats/numbers.js';
import type { Judgement } from './judgement.js';

export interface Score {
  verdict: 'pass' | 'fail';
  score: number;
  reason: string;
  criteria: Record<string, CriterionResult>;
}

interface Graded {
  criterion: Criterion;
  result: CriterionResult;
  top: boolean;
}

/** Rounds away the error of binary fractions, so that 0.1 + 0.6 reaches a threshold of 0.7. */
function tidy(value: number): number {
  return Math.round(value * 1e10) / 1e10;
}

function grade(criterion: Criterion, judgement: Judgement): Graded {
  const scored = ownValue(judgement.criteria, criterion.id);
  if (!scored) throw new Error(`the judgement lacks the criterion "${criterion.id}"`);
  const { chosen, raw, reason, method, turn } = scored;
  const scale = scaleOf(criterion);
  const result: CriterionResult = { raw, score: tidy(normalise(raw, scale)), reason };
  if (turn) result.turn = turn;
  if (criterion.min !== undefined && chosen < levelOf(criterion.min)) result.missed_min = true;
  return { criterion, result, top: (method === 'weighted' ? chosen : raw) === scale.high };
}

function weakerFirst(a: Graded, b: Graded): number {
  const missed = ({ result }: Graded): number => Number(result.missed_min ?? false);
  const counts = ({ criterion }: Graded): number => Number(criterion.weight > 0);
  return (
    missed(b) - missed(a) ||
    counts(b) - counts(a) ||
    a.result.score - b.result.score ||
    b.criterion.weight - a.criterion.weight
  );
}

function explain({ criterion, result }: Graded): string {
  const { kind, high } = scaleOf(criterion);
  const decided = kind === 'pass_fail' && Number.isInteger(result.raw);
  const minimum = result.missed_min ? `, below its min of ${criterion.min}` : '';
  const outcome = decided
    ? result.raw
      ? 'passed'
      : 'failed'
    : `scored ${Number(result.raw.toFixed(2))} of ${high}${minimum}`;
  return `${criterion.id} ${outcome}${result.reason ? `: ${result.reason}` : ''}`;
}

/** The verdict is computed here, never taken from the judge. The reason is that of the weakest criterion. */
export function scoreJudgement(rubric: Rubric, judgement: Judgement): Score {
  const graded = rubric.criteria.map((criterion) => grade(criterion, judgement));
  const total = (part: (one: Graded) => number): number => sum(graded.map((one) => one.criterion.weight * part(one)));
  // Weights such as three of 0.333 sum to 1 only nearly.
  const score = tidy(total(({ criterion, result }) => normalise(result.raw, scaleOf(criterion))) / total(() => 1));
  // A weighted score never quite reaches the top, so a threshold of 1 could otherwise not be met.
  const enough =
    score >= tidy(rubric.pass_threshold) || graded.every(({ top, criterion }) => top || criterion.weight === 0);
  return {
    verdict: enough && !graded.some(({ result }) => result.missed_min) ? 'pass' : 'fail',
    score,
    reason: explain(graded.toSorted(weakerFirst)[0] as Graded),
    criteria: Object.fromEntries(graded.map(({ criterion, result }) => [criterion.id, result])),
  };
}

function comparableTo(other: Judgement, judgement: Judgement): Judgement {
  const criteria = Object.entries(judgement.criteria).map(([id, scored]) => {
    const { method } = ownValue(other.criteria, id) ?? scored;
    return [id, method === scored.method ? scored : { ...scored, raw: scored.chosen, method: 'chosen' }];
  });
  return { ...judgement, criteria: Object.fromEntries(criteria) };
}

/** Wherever two judgements were scored by different methods, both fall back to the score that the judge chose. */
export function likeWithLike(a: Judgement, b: Judgement): [Judgement, Judgement] {
  return a === b ? [a, b] : [comparableTo(b, a), comparableTo(a, b)];
}
