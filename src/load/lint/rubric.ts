import { distance } from 'fastest-levenshtein';
import { isFields, valueAt } from '../../core/values.js';
import { looseName, quote } from '../../core/wording.js';
import { type Criterion, criterionSchema, type Rubric } from '../../model/rubric-schema.js';
import { parseScale } from '../../model/scale.js';
import type { Schemas } from '../../model/schemas.js';
import { sum } from '../../stats/numbers.js';
import { withReadyMade } from '../ready-made.js';
import { lintAnchors } from './anchors.js';
import { lintJudgeText } from './judge-text.js';
import type { Scope } from './scope.js';
import { leavesOf, lintScore, suggestScale } from './scores.js';
import { itemName, lintIds, mentions, parseShape, validFields } from './shape.js';

/** Lets three weights of 0.333 pass. */
const WEIGHT_SLACK = 0.0010001;
const ADVISED_CRITERIA = 5;
const MOST_CRITERIA = 200;
/** Two descriptions are nearly the same if edits to this share of their letters turn one into the other. */
const SIMILAR_SHARE = 0.2;
/** How much of a description is compared, since the work grows with the square of its length. */
const COMPARED_LENGTH = 1000;
const GRADED = ['output', 'messages', 'tool_calls'];
const CRITERION_KEYS = Object.keys(criterionSchema.shape);

/** A criterion's valid fields, what was written, and where. */
type Draft = Partial<Criterion> & { written: unknown; name: string; scope: Scope };

/** Parses and lints a rubric. The result has only criteria that can be scored. */
export function readRubric(given: unknown, scope: Scope, schemas: Schemas): Rubric | undefined {
  const value = withReadyMade(given);
  const listed = valueAt(value, ['criteria']);
  const written: unknown[] = Array.isArray(listed) ? listed : [];
  if (written.length > MOST_CRITERIA) {
    const message = `the rubric has ${written.length} criteria, and the limit is ${MOST_CRITERIA}`;
    scope.at('criteria').report('too-large', message, 'Give single cases their own "criteria" instead.');
    return undefined;
  }
  const rubric = parseShape(schemas.rubric, value, scope, 'the rubric');
  const drafts = written.map((item, index): Draft => {
    const name = itemName('criterion', item, index);
    const fields = validFields(schemas.criterion.shape, item);
    return { ...fields, written: item, name, scope: scope.at('criteria', index).about(name) };
  });
  lintThreshold(valueAt(value, ['pass_threshold']), scope.at('pass_threshold'));
  lintWeights(drafts, scope.at('criteria'));
  lintIds('criterion', drafts, scope.at('criteria'));
  lintSimilar(drafts);
  drafts.forEach(lintCriterion);
  if (drafts.length > ADVISED_CRITERIA) {
    const message = `the rubric has ${drafts.length} criteria; past ${ADVISED_CRITERIA}, each hardly moves the score`;
    scope.at('criteria').report('many-criteria', message, 'Merge some, or turn the mechanical ones into checks.');
  }
  const criteria = rubric?.criteria.filter((criterion) => parseScale(criterion.scale)) ?? [];
  if (!rubric || criteria.length === 0) return undefined;
  const { $schema: _forEditors, ...rest } = rubric;
  return { ...rest, criteria };
}

function lintThreshold(threshold: unknown, scope: Scope): void {
  if (typeof threshold !== 'number' || !Number.isFinite(threshold) || (threshold >= 0 && threshold <= 1)) return;
  const example = threshold > 10 && threshold <= 100 ? `, here ${rounded(threshold / 100)}` : ', such as 0.7';
  const fix = `Write it as a share of the top score${example}.`;
  scope.report('threshold-range', `pass_threshold is ${threshold}, but must be between 0 and 1`, fix);
}

function lintWeights(drafts: readonly Draft[], scope: Scope): void {
  const weights = drafts.map(({ weight = Number.NaN }) => weight);
  for (const draft of drafts.filter(({ weight = 0 }) => weight < 0)) {
    const fix = 'Use a weight from 0 to 1, and word the criterion so that a high score is good.';
    draft.scope.at('weight').report('negative-weight', `the weight ${draft.weight} is negative`, fix);
  }
  const [total, unsigned] = [sum(weights), sum(weights.map(Math.abs))];
  // A missing weight or a stray minus has its own problem already.
  if (drafts.length === 0 || ![total, unsigned].every((each) => Math.abs(each - 1) > WEIGHT_SLACK)) return;
  const terms = drafts.map(({ id, weight }, index) => `${id ?? index + 1} ${weight}`).join(', ');
  const scaled = weights.map((weight) => rounded(unsigned ? Math.abs(weight) / unsigned : 1 / weights.length, 4));
  const fix = `Make them sum to 1. In the same proportions, they would be ${scaled.join(', ')}.`;
  scope.report('weights-sum', `the weights sum to ${rounded(total)}, not 1 (${terms})`, fix);
}

function lintSimilar(drafts: readonly Draft[]): void {
  const texts = drafts.map(({ description = '' }) => spellings(description.slice(0, COMPARED_LENGTH)));
  for (const [index, draft] of drafts.entries()) {
    const earlier = drafts.slice(0, index);
    const similar = earlier.find((_, other) =>
      texts[index]?.some((text, way) => nearlyEqual(text, texts[other]?.[way] ?? '')),
    );
    // A criterion that is written twice has its own problem.
    if (!similar || earlier.some(({ id }) => id !== undefined && id === draft.id)) continue;
    const message = `its description is nearly that of ${similar.name}, so one quality counts twice`;
    draft.scope.at('description').report('similar-criteria', message, 'Merge the two, or say how they differ.');
  }
}

/** A description's letters as written, and with its words sorted so that their order does not count. */
function spellings(description: string): string[] {
  const words = description.split(/[\s\p{P}]+/u).map(looseName);
  return [words.join(''), words.toSorted().join('')];
}

function nearlyEqual(a: string, b: string): boolean {
  return a !== '' && distance(a, b) <= Math.max(a.length, b.length) * SIMILAR_SHARE;
}

function lintCriterion(draft: Draft): void {
  const { scope, written } = draft;
  if (draft.scale === undefined || !isFields(written)) return;
  const scale = parseScale(draft.scale);
  if (!scale) {
    const fix = 'Use likert_<low>_<high> (such as likert_1_5), pass_fail or percentage.';
    scope.at('scale').suggest('unknown-scale', `unknown scale ${quote(draft.scale)}`, suggestScale(draft.scale), fix);
    return;
  }
  const has = (key: string): boolean => mentions(written, key, CRITERION_KEYS);
  const anchors = isFields(written.anchors) ? written.anchors : undefined;
  // A pass/fail description draws the line itself, and a tree's leaves need no anchors.
  const explained = has('tree') || (scale.kind === 'pass_fail' && (has('description') || has('steps')));
  if (anchors && Object.keys(anchors).length > 0) lintAnchors(anchors, scale, scope.at('anchors'));
  else if (!explained && (anchors || !has('anchors'))) {
    const levels = scale.kind === 'pass_fail' ? 'pass and fail' : 'the lowest, middle and highest score';
    scope.report(
      'no-anchors',
      'there are no anchors, so the judge must guess what each score means',
      `Add "anchors" that describe ${levels}.`,
    );
  }
  if (draft.min !== undefined) lintScore('min', draft.min, scale, scope.at('min'), { fractional: true });
  if (draft.evidence && !draft.evidence.some((field) => GRADED.includes(field))) {
    const message = `its evidence ${quote(draft.evidence)} hides the output from the judge`;
    scope.at('evidence').report('blind-criterion', message, 'Add "output" to the list.');
  }
  for (const [path, leaf] of leavesOf(written.tree, ['tree'])) {
    if (typeof leaf === 'number' || leaf === 'pass' || leaf === 'fail')
      lintScore('the leaf', leaf, scale, scope.at(...path));
  }
  lintJudgeText(draft.description, scale, scope.at('description'));
  for (const [index, step] of draft.steps?.entries() ?? []) lintJudgeText(step, scale, scope.at('steps', index));
  for (const [key, text] of Object.entries(anchors ?? {})) lintJudgeText(text, scale, scope.at('anchors', key));
}

function rounded(value: number, places = 6): number {
  return Number(value.toFixed(places));
}
