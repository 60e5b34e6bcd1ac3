import { SCHEMAS } from '../../checks/check-schema.js';
import { remember } from '../../core/remember.js';
import { asText } from '../../core/text.js';
import { asList, valueAt } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import { readRubric } from '../../load/lint/rubric.js';
import { fileScope } from '../../load/lint/scope.js';
import { scoresAskedFor } from '../../load/lint/score-mentions.js';
import type { Criterion } from '../../model/rubric-schema.js';
import { scaleOf } from '../../model/scale.js';
import { type Assertion, readValue } from './assertions.js';
import type { Config } from './config.js';
import { fill } from './placeholders.js';
import type { Test } from './tests.js';

/** A criterion before it has a place in a rubric. `min` is the score at which the assertion passed. */
export type Draft = Partial<Omit<Criterion, 'id' | 'weight' | 'use'>> & { use?: string };

const G_EVAL_THRESHOLD = 0.7;
const RUNG = /^\s*(?:[-*] +)?(?:(?:score|level) +)?(\d+(?:\.\d+)?) *[:=–—-] +(\S.*)$/i;

const WORDED = ['llm-rubric', 'g-eval', 'model-graded-closedqa'];
/** The ready-made criterion that asks what each of promptfoo's own graders asks, and what it reads of a case. */
const READY_MADE = new Map<string, { use: string; context?: true; expected?: true }>(
  Object.entries({
    factuality: { use: 'correctness', expected: true },
    'model-graded-factuality': { use: 'correctness', expected: true },
    'answer-relevance': { use: 'answer_relevance' },
    'context-faithfulness': { use: 'faithfulness', context: true },
    'context-recall': { use: 'context_recall', context: true, expected: true },
    'context-relevance': { use: 'context_precision', context: true },
    'trajectory:goal-success': { use: 'task_completion' },
    moderation: { use: 'safety' },
  } as const),
);
/** promptfoo's threshold for these, where none is given. */
const READY_MADE_THRESHOLD = 0.5;

/** A criterion, with the fields that its case must have. */
export interface Judged {
  draft: Draft;
  context?: string[];
  expected?: string;
}

export function isJudged({ type }: Assertion): boolean {
  return WORDED.includes(type) || READY_MADE.has(type);
}

/** A model-graded assertion as a criterion, unless only promptfoo's grader can ask it. `render` fills in variables. */
export function criterionOf(
  config: Config,
  assertion: Assertion,
  test: Test,
  render: (template: string) => string,
): Judged | undefined {
  const { type, negated, entry } = assertion;
  const ready = READY_MADE.get(type);
  const value = readValue(config, assertion, ready ? (template) => fill(template, test.vars) : render) ?? '';
  const text = (Array.isArray(value) ? value.map((item) => `- ${asText(item)}`).join('\n') : asText(value)).trim();
  if (!ready) {
    const worded = negated ? `The following is NOT true of the output:\n${text}` : text;
    return text ? { draft: draftOf(config, assertion, worded, test.threshold !== undefined) } : undefined;
  }
  const context = asList(test.vars.context || undefined).map(asText);
  if (negated || (ready.expected && !text) || (ready.context && context.length === 0)) return undefined;
  const message = "promptfoo's own graders became ready-made criteria, whose scores can differ from theirs";
  config.notes.add('changed-on-import', entry, message, 'Read them with "rubric-gate prompt", and adjust each "min".');
  const goal = type.startsWith('trajectory') && asText(valueAt(value, ['goal']) ?? text);
  const draft = { use: ready.use, description: goal ? `Was this goal reached? ${goal}` : undefined };
  // Ready-made criteria score from 1 to 5.
  const min = 1 + 4 * Math.min(1, assertion.threshold ?? READY_MADE_THRESHOLD);
  return {
    draft: { ...draft, min: Number(min.toFixed(6)) },
    context: ready.context && context,
    expected: ready.expected && text,
  };
}

/** `weighed` says that the test passes on its weighted score, so that partial credit matters. */
function draftOf(config: Config, assertion: Assertion, text: string, weighed: boolean): Draft {
  const { type, entry, negated } = assertion;
  const scored = !negated && (type === 'llm-rubric' || type === 'g-eval');
  const threshold = scored ? (assertion.threshold ?? (type === 'g-eval' ? G_EVAL_THRESHOLD : undefined)) : undefined;
  const ladder = scored && (threshold !== undefined || weighed) ? fromLadder(text) : undefined;
  if (ladder && isSound(config, ladder)) {
    const message = `the levels in the assertion ${quote(type)} became anchors, and lines on how to report a score were left out`;
    config.notes.add('changed-on-import', entry, message, 'Read the criterion. Code now turns its level into a score.');
    return withMinimum(ladder, threshold);
  }
  const graded = threshold === undefined ? undefined : onScale(text, type);
  if (graded && isSound(config, graded)) return withMinimum(graded, threshold);
  if ((threshold ?? assertion.threshold) !== undefined) {
    const message = `the assertion ${quote(type)} is judged as pass or fail, without its threshold`;
    const fix = 'To grade it, give the criterion a scale, anchors and a min.';
    config.notes.add('changed-on-import', entry, message, fix);
  }
  const sentence: Draft = { scale: 'pass_fail', description: text, min: 'pass' };
  if (isSound(config, sentence)) return sentence;
  const message = `the assertion ${quote(type)} names scores of its own, and became a yes/no question`;
  const fix = 'Reword it to say what passes, or give it a scale and anchors.';
  config.notes.add('changed-on-import', entry, message, fix);
  return {
    scale: 'pass_fail',
    tree: { ask: `Does the output pass this rubric?\n${text}`, yes: 'pass', no: 'fail' },
    min: 'pass',
  };
}

/** Three or more lines such as "3: Omits a condition." */
function fromLadder(text: string): Draft | undefined {
  const lines = text.split('\n');
  const rungs = lines.flatMap((line) => {
    const [, level, meaning = ''] = RUNG.exec(line) ?? [];
    return level ? [{ level: Number(level), meaning }] : [];
  });
  const levels = rungs.map(({ level }) => level);
  if (levels.length < 3 || new Set(levels).size < levels.length) return undefined;
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const rest = lines.filter((line) => !RUNG.test(line) && !(/\bscores?\b/i.test(line) && /\d/.test(line)));
  return {
    scale: high <= 1 || high === 100 ? 'percentage' : `likert_${low}_${high}`,
    description: rest.join('\n').trim() || undefined,
    anchors: Object.fromEntries(
      rungs.map(({ level, meaning }) => [high <= 1 ? Math.round(level * 100) : level, meaning]),
    ),
  };
}

/** The scale that the text asks for, or the usual one for its type. None fits a text that asks for 0.5 or "score 1". */
function onScale(text: string, type: string): Draft | undefined {
  const asked = scoresAskedFor(text).map(({ score }) => score);
  const [low, high] =
    asked.length > 0 ? [Math.min(1, ...asked), Math.max(...asked)] : [0, type === 'g-eval' ? 10 : 100];
  if (high <= 1 || (/\bscor/i.test(text) && /\b(0\.\d|1\.0)/.test(text))) return undefined;
  const anchors = {
    [low]: 'Does not meet the description at all.',
    [Math.round((low + high) / 2)]: 'Meets about half of the description.',
    [high]: 'Meets the description in full.',
  };
  return { scale: low === 0 && high === 100 ? 'percentage' : `likert_${low}_${high}`, description: text, anchors };
}

/** A threshold is a share of the scale, unless it is above 1 and so can only be a level. */
function withMinimum(draft: Draft, threshold: number | undefined): Draft {
  if (threshold === undefined) return draft;
  const { low, high } = scaleOf(draft as Criterion);
  const level = threshold > 1 ? threshold : low + threshold * (high - low);
  return { ...draft, min: Math.max(low, Math.min(high, Number(level.toFixed(6)))) };
}

function isSound({ soundDrafts }: Config, draft: Draft): boolean {
  return remember(soundDrafts, JSON.stringify(draft), () => {
    const scope = fileScope('');
    readRubric({ pass_threshold: 1, criteria: [{ ...draft, id: 'draft', weight: 1 }] }, scope, SCHEMAS);
    return scope.problems.errors === 0;
  });
}
