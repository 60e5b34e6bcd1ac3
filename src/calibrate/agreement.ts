import { remember } from '../core/remember.js';
import { asText } from '../core/text.js';
import { scoreJudgement } from '../judge/score.js';
import {
  type Calibration,
  type CriterionAgreement,
  type Disagreement,
  type LengthBias,
  type Point,
  pointKey,
  type ThresholdAdvice,
} from '../model/calibration.js';
import { outputOf, shownCalls } from '../model/message.js';
import type { LabelledCase } from '../model/report.js';
import type { Criterion, Rubric } from '../model/rubric-schema.js';
import { normalise, scaleOf } from '../model/scale.js';
import { conversationOf, repliesIn, shownMessages } from '../model/turns.js';
import { correlate } from '../stats/correlation.js';
import { mean } from '../stats/numbers.js';
import type { Judged } from './judging.js';
import { labelledCriteria, labelVerdict, type PassOrFail } from './labels.js';
import { adviseThreshold } from './threshold.js';
import { verdictAgreement } from './verdicts.js';

const MOST_DISAGREEMENTS = 10;
/** With the verdict right, a score this share of its scale from its label is still a disagreement. */
const NOTABLE_GAP = 0.25;
const MOST_LENGTH_POINTS = 500;
/** The labelled cases that a report lists. Its figures count them all. */
const MOST_LISTED = 2_000;

/** One criterion of one case. `gap` is judge less label, as a share of the scale. */
interface Rating {
  id: string;
  criterion: Criterion;
  label: number;
  judge: number;
  gap: number;
  reason: string;
}

interface Compared extends Judged {
  label?: PassOrFail;
  ratings: Rating[];
}

function compare(judged: Judged): Compared {
  const { testCase, rubric, score } = judged;
  const ratings = labelledCriteria(testCase, rubric).flatMap(({ criterion, label }): Rating[] => {
    const result = score.criteria[criterion.id];
    if (!result) return [];
    const gap = result.score - normalise(label, scaleOf(criterion));
    return [{ id: testCase.id, criterion, label, judge: result.raw, gap, reason: result.reason }];
  });
  return { ...judged, label: labelVerdict(testCase, rubric), ratings };
}

function pointsOf(ratings: readonly Rating[], range: [number, number]): Point[] {
  const points = new Map<string, Point>();
  for (const { id, label, judge } of ratings) {
    remember(points, pointKey({ label, judge }, range), () => ({ label, judge, count: 0, example: id })).count++;
  }
  return [...points.values()];
}

function criterionAgreement(criterion: Criterion, ratings: readonly Rating[]): CriterionAgreement {
  const { low, high } = scaleOf(criterion);
  const pairs = ratings.map(({ label, judge }) => [label, judge] as const);
  const { pearson, spearman, kendall } = correlate(pairs, ['pearson', 'spearman', 'kendall']);
  return {
    id: criterion.id,
    scale: criterion.scale,
    range: [low, high],
    cases: ratings.length,
    pearson: pearson.value,
    spearman: spearman.value,
    kendall: kendall.value,
    intervals: { pearson: pearson.interval, spearman: spearman.interval, kendall: kendall.interval },
    bias: mean(pairs.map(([label, judge]) => judge - label)),
    mean_error: mean(pairs.map(([label, judge]) => Math.abs(judge - label))),
    points: pointsOf(ratings, [low, high]),
  };
}

/** In the rubric's order. Cases' own rubrics may use one id with several scales, and each then gets a row. */
function byCriterion(cases: readonly Compared[], rubric: Rubric | undefined): CriterionAgreement[] {
  const keyOf = ({ id, scale }: Criterion): string => `${scale} ${id}`;
  const groups = new Map(rubric?.criteria.map((criterion): [string, Rating[]] => [keyOf(criterion), []]));
  for (const rating of cases.flatMap(({ ratings }) => ratings)) {
    remember(groups, keyOf(rating.criterion), () => []).push(rating);
  }
  return [...groups.values()].flatMap((ratings) =>
    ratings[0] ? criterionAgreement(ratings[0].criterion, ratings) : [],
  );
}

/** Only cases under the suite's own rubric count, since the threshold is that rubric's. */
function bestThreshold(cases: readonly Compared[], current: number): ThresholdAdvice | null {
  const rated = cases.flatMap(({ testCase, rubric, judgement, score, label }) => {
    if (!label || testCase.rubric) return [];
    const passesAt = (pass_threshold: number): boolean =>
      scoreJudgement({ ...rubric, pass_threshold }, judgement).verdict === 'pass';
    const reach = passesAt(1) ? 1 : passesAt(0) ? score.score : -1;
    return [{ id: testCase.id, reach, labelledPass: label === 'pass' }];
  });
  return adviseThreshold(rated, current);
}

/** Wrong verdicts first, then by how far the judge is from the labels. */
function worstFirst(cases: readonly Compared[]): (Compared & { furthest?: Rating; wrong: boolean })[] {
  return cases
    .map((one) => {
      const { label, score, rubric, ratings } = one;
      const [furthest] = ratings.toSorted((a, b) => Math.abs(b.gap) - Math.abs(a.gap));
      const wrong = label !== undefined && label !== score.verdict;
      const size = furthest
        ? mean(ratings.map(({ gap }) => Math.abs(gap)))
        : Math.abs(score.score - rubric.pass_threshold);
      return { ...one, furthest, wrong, size };
    })
    .sort((a, b) => Number(b.wrong) - Number(a.wrong) || b.size - a.size);
}

function worstDisagreements(cases: readonly Compared[]): Disagreement[] {
  return worstFirst(cases)
    .filter(({ wrong, furthest }) => wrong || Math.abs(furthest?.gap ?? 0) >= NOTABLE_GAP)
    .slice(0, MOST_DISAGREEMENTS)
    .map(({ testCase, label, score, furthest }) => {
      const differing = furthest?.gap ? furthest : undefined;
      return {
        id: testCase.id,
        output: answerText({ testCase }),
        label_verdict: label ?? null,
        judge_verdict: score.verdict,
        score: score.score,
        criterion: differing ? { id: differing.criterion.id, label: differing.label, judge: differing.judge } : null,
        reason: differing?.reason ?? score.reason,
      };
    });
}

function answerText({ testCase }: Pick<Judged, 'testCase'>): string {
  const { output, messages, tool_calls, grade } = testCase;
  if (grade) return repliesIn(conversationOf(testCase)).join('\n');
  return asText(output ?? messages?.at(-1)?.content ?? tool_calls);
}

function lengthBias(cases: readonly Compared[]): LengthBias | null {
  if (cases.length === 0) return null;
  const points = cases
    .map((one) => {
      const verdictError = Number(one.score.verdict === 'pass') - Number(one.label === 'pass');
      const error = one.ratings.length > 0 ? mean(one.ratings.map(({ gap }) => gap)) : verdictError;
      return { id: one.testCase.id, length: answerText(one).length, error };
    })
    .sort((a, b) => a.length - b.length);
  const pairs = points.map(({ length, error }) => [length, error] as const);
  const { value, interval } = correlate(pairs, ['spearman']).spearman;
  const stride = Math.ceil(points.length / MOST_LENGTH_POINTS);
  return {
    cases: points.length,
    spearman: value,
    interval,
    beyond_noise: interval !== null && (interval[0] > 0 || interval[1] < 0),
    points: points.filter((_, index) => index % stride === 0),
  };
}

/** Everything that is measured against labels. */
export function measureAgreement(
  judged: readonly Judged[],
  rubric: Rubric | undefined,
): Pick<Calibration, 'criteria' | 'verdict' | 'threshold' | 'disagreements' | 'length_bias'> {
  const cases = judged.map(compare);
  return {
    criteria: byCriterion(cases, rubric),
    verdict: verdictAgreement(cases.flatMap(({ label, score }) => (label ? [{ label, judge: score.verdict }] : []))),
    threshold: rubric ? bestThreshold(cases, rubric.pass_threshold) : null,
    disagreements: worstDisagreements(cases),
    length_bias: lengthBias(cases),
  };
}

/** The cases behind the figures, the judge's worst first. */
export function labelledCases(judged: readonly Judged[]): LabelledCase[] {
  const listed = worstFirst(judged.map(compare)).slice(0, MOST_LISTED);
  return listed.map(({ testCase, score, label }) => {
    const { id, at, tags, input, expected, context, labels = {} } = testCase;
    return {
      id,
      change: 'same',
      base: null,
      head: {
        ...score,
        stopped_at: score.verdict === 'pass' ? null : 'judge',
        checks: [],
        output: asText(outputOf(testCase)),
        tool_calls: shownCalls(testCase),
        messages: shownMessages(testCase),
        context,
      },
      at,
      input: asText(input),
      expected: expected === undefined ? undefined : asText(expected),
      tags,
      labels,
      label_verdict: label ?? null,
    };
  });
}
