import { digest } from '../core/hash.js';
import { EVIDENCE } from '../model/rubric-schema.js';
import type { Case, Suite } from '../model/suite.js';
import { type RubricCase, withRubrics } from './judging.js';
import {
  calibrationCases,
  derivedVerdict,
  hasAnswer,
  hasLabels,
  labelFor,
  type PassOrFail,
  relabelled,
  statedVerdict,
} from './labels.js';

/** One labelled output with each side's rubric, and the one verdict that both are held to. */
export interface LabelledPair {
  base: RubricCase;
  head: RubricCase;
  label: PassOrFail;
  /** The pull request brings this case. */
  added: boolean;
}

type Sides = Pick<LabelledPair, 'base' | 'head'>;

/** The rubric cut down to the criteria that the labels speak of, if they carry any weight. */
function labelledPart({ testCase, rubric }: RubricCase): RubricCase | undefined {
  const criteria = rubric.criteria.filter(({ id }) => labelFor(testCase, id) !== undefined);
  return criteria.some(({ weight }) => weight > 0) ? { testCase, rubric: { ...rubric, criteria } } : undefined;
}

/**
 * Criterion labels give a verdict only through a rubric. Where the two rubrics read them differently, as when the
 * threshold moves past a case, neither judge can be called wrong, so the case is left out.
 */
function sharedVerdict({ base, head }: Sides): PassOrFail | undefined {
  const [fromBase, fromHead] = [base, head].map(({ testCase, rubric }) => derivedVerdict(testCase, rubric));
  return fromBase && fromHead && fromBase !== fromHead ? undefined : (fromBase ?? fromHead);
}

/** `written` is the side whose rubric the labels were written for. */
function withLabel(sides: Sides, written: RubricCase): Omit<LabelledPair, 'added'> | undefined {
  const stated = statedVerdict(written.testCase, written.rubric);
  if (stated) return { ...sides, label: stated };
  const onOwnScales = ({ testCase, rubric }: RubricCase): RubricCase => ({
    testCase: relabelled(testCase, written.rubric, rubric),
    rubric,
  });
  let [base, head] = [onOwnScales(sides.base), onOwnScales(sides.head)];
  if (!derivedVerdict(written.testCase, written.rubric)) {
    [base, head] = [labelledPart(base) ?? base, labelledPart(head) ?? head];
  }
  const label = sharedVerdict({ base, head });
  return label && { base, head, label };
}

/**
 * Base's labelled cases as base has them, so that editing or deleting labels hides nothing, and then those that
 * head adds. Only a case's own rubric and criteria come from each side, since they say how it is measured.
 */
export function labelledPairs(base: Suite, head: Suite): { pairs: LabelledPair[]; leftOut: number } {
  const usable = (suite: Suite): Case[] => calibrationCases(suite).filter((one) => hasLabels(one) && hasAnswer(one));
  const contentOf = (testCase: Case): string => digest(EVIDENCE.map((field) => testCase[field]));
  const [old, current] = [usable(base), usable(head)];
  const [oldIds, oldContents] = [new Set(old.map(({ id }) => id)), new Set(old.map(contentOf))];
  const added = current.filter((testCase) => !oldIds.has(testCase.id) && !oldContents.has(contentOf(testCase)));
  const twins = new Map(current.map((testCase) => [testCase.id, testCase]));

  const pairs = [...old, ...added].flatMap((testCase, index) => {
    const { rubric, criteria } = twins.get(testCase.id) ?? testCase;
    const [[onBase], [onHead]] = [
      withRubrics(base, [testCase]),
      withRubrics(head, [{ ...testCase, rubric, criteria }]),
    ];
    if (!onBase || !onHead) return [];
    const isAdded = index >= old.length;
    const labelled = withLabel({ base: onBase, head: onHead }, isAdded ? onHead : onBase);
    return labelled ? [{ ...labelled, added: isAdded }] : [];
  });
  return { pairs, leftOut: old.length + added.length - pairs.length };
}
