import { ownValue } from '../core/json.js';
import { scoreJudgement } from '../judge/score.js';
import type { Criterion, Rubric } from '../model/rubric-schema.js';
import { normalise, scaleOf } from '../model/scale.js';
import type { Case, Suite } from '../model/suite.js';

export type PassOrFail = 'pass' | 'fail';

export function hasLabels({ labels = {} }: Case): boolean {
  return Object.keys(labels).length > 0;
}

export function hasAnswer({ output, messages, tool_calls, error }: Case): boolean {
  return error === undefined && (output !== undefined || Boolean(messages?.length || tool_calls?.length));
}

/** The suite's `calibration` cases, or else those of its own cases that carry labels. */
export function calibrationCases({ calibration, cases }: Suite): Case[] {
  return calibration ?? cases.filter(hasLabels);
}

export function labelFor({ labels = {} }: Case, id: string): number | undefined {
  return ownValue(labels, id);
}

/** The rubric's criteria that this case has a label for. */
export function labelledCriteria(testCase: Case, rubric: Rubric): { criterion: Criterion; label: number }[] {
  return rubric.criteria.flatMap((criterion) => {
    const label = labelFor(testCase, criterion.id);
    return label === undefined ? [] : [{ criterion, label }];
  });
}

/** A `verdict` label is the share of people who passed the case, unless a criterion has that id. An even split settles nothing. */
export function statedVerdict(testCase: Case, rubric: Rubric): PassOrFail | undefined {
  if (rubric.criteria.some(({ id }) => id === 'verdict')) return undefined;
  const share = labelFor(testCase, 'verdict') ?? 0.5;
  if (share === 0.5) return undefined;
  return share > 0.5 ? 'pass' : 'fail';
}

/** The verdict that the rubric gives to the labels, if every criterion that can sway it has one. */
export function derivedVerdict(testCase: Case, rubric: Rubric): PassOrFail | undefined {
  const labelled = labelledCriteria(testCase, rubric);
  const counts = ({ weight, min }: Criterion): boolean => weight > 0 || min !== undefined;
  if (rubric.criteria.some((criterion) => counts(criterion) && labelFor(testCase, criterion.id) === undefined)) {
    return undefined;
  }
  // As with the judge's own scores, a mean counts towards the total and the nearest level against `min`.
  const criteria = labelled.map(({ criterion, label }) => [
    criterion.id,
    { raw: label, chosen: Math.round(label), reason: '', method: 'averaged' },
  ]);
  return scoreJudgement(
    { ...rubric, criteria: labelled.map(({ criterion }) => criterion) },
    { criteria: Object.fromEntries(criteria), model: '' },
  ).verdict;
}

export function labelVerdict(testCase: Case, rubric: Rubric): PassOrFail | undefined {
  return statedVerdict(testCase, rubric) ?? derivedVerdict(testCase, rubric);
}

/** The case with its labels moved from the scales of the rubric that they were written for to those of another. */
export function relabelled(testCase: Case, from: Rubric, to: Rubric): Case {
  const labels = labelledCriteria(testCase, from).flatMap(({ criterion, label }) => {
    const twin = to.criteria.find(({ id }) => id === criterion.id);
    if (!twin) return [];
    const { low, high } = scaleOf(twin);
    return [[twin.id, low + normalise(label, scaleOf(criterion)) * (high - low)]];
  });
  return { ...testCase, labels: Object.fromEntries(labels) };
}
