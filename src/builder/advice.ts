import type { Rule } from '../core/rules.js';
import { valueAt } from '../core/values.js';
import { quote } from '../core/wording.js';
import type { RubricProblem } from './validate.js';

/** What the form calls the field for each key, and what belongs in it. */
const FIELDS = new Map<unknown, [label: string, fix: string]>([
  ['name', ['the name', 'Type a name, or leave it empty.']],
  ['pass_threshold', ['the pass threshold', 'Enter a number from 0 to 1, such as 0.7.']],
  ['criteria', ['the list of criteria', 'Add a criterion of your own, or a ready-made one.']],
  ['id', ['the id', 'Type a short name, such as accuracy.']],
  ['weight', ['the weight', 'Enter a number from 0 to 1, such as 0.5.']],
  ['scale', ['the scale', 'Choose a scale from the list.']],
  ['description', ['the description', 'Type the question that the judge should answer.']],
  ['anchors', ['an anchor', 'Describe an output at this level, or remove the anchor.']],
  ['steps', ['a step', 'Type what the judge should do, or remove the step.']],
  ['min', ['the minimum', 'Enter a score on this scale, or leave it empty.']],
  ['evidence', ['the evidence', 'Tick what the judge may see.']],
]);

const LADDER = 'Say only what passes, or choose a numbered scale and give each level an anchor.';
const FIXES: Partial<Record<Rule, string>> = {
  'weights-sum': 'Change the weights, or press "Scale them to 1".',
  'unknown-scale': 'Choose a scale from the list.',
  'no-anchors': 'Press "Add an anchor", and describe each end of the scale.',
  'anchor-off-scale': 'Give it a level that the scale has, or remove it.',
  'blind-criterion': 'Tick "output".',
  'ladder-in-pass-fail': LADDER,
  'possible-ladder': LADDER,
};

/** A problem for someone who fills in the form: in its words, and at the field that mends it. */
export function inFormTerms(problem: RubricProblem, rubric: unknown): RubricProblem {
  const { path = [], rule, message } = problem;
  const fix = FIXES[rule as Rule];
  if (fix) return { ...problem, fix, path: rule === 'no-anchors' ? [...path, 'anchors'] : path };
  if (rule !== 'missing-key' && rule !== 'invalid-value' && rule !== 'unknown-key') return problem;

  const value = valueAt(rubric, path);
  const isEmpty = value === undefined || value === null || value === '' || (Array.isArray(value) && !value.length);
  const field = FIELDS.get(path.length > 1 ? path[2] : path[0]);
  // The form has no control for another key, or for a list where a text belongs.
  if (!field || rule === 'unknown-key' || (typeof value === 'object' && !isEmpty))
    return { ...problem, fix: `In the File panel: ${problem.fix}` };
  const wrong = `${field[0]} ${isEmpty ? 'is empty' : `cannot be ${quote(value)}`}`;
  return { ...problem, message: message.slice(0, -withoutSubject(message).length) + wrong, fix: field[1] };
}

/** A message without the name of its criterion, for where that is plain to see. */
export function withoutSubject(message: string): string {
  return message.replace(/^criterion (".*?"|\d+): /, '');
}
