import { SCHEMAS } from '../../checks/check-schema.js';
import { asText } from '../../core/text.js';
import { quote } from '../../core/wording.js';
import { readRubric } from '../../load/lint/rubric.js';
import { ProblemList, Scope } from '../../load/lint/scope.js';
import { scoresAskedFor } from '../../load/lint/score-mentions.js';
import type { Criterion } from '../../model/rubric-schema.js';
import { scaleOf } from '../../model/scale.js';
import { type Assertion, leaveOut } from './assertions.js';
import { type Config, isFileReference } from './config.js';
import { isPlain } from './placeholders.js';

/** A criterion before it has a place in a rubric. `min` is the score at which the assertion passed. */
export type Draft = Omit<Criterion, 'id' | 'weight'>;

const G_EVAL_THRESHOLD = 0.7;
const RUNG = /^\s*(?:[-*] +)?(?:(?:score|level) +)?(\d+(?:\.\d+)?) *[:=–—-] +(\S.*)$/i;

const consistentWith = (value: string): string =>
  `The output does not contradict this reference answer, though it may say more or less:\n${value}`;

/** promptfoo has prompts of its own for these. One sentence to our judge asks the same question. */
const REWORDED = new Map<string, (value: string) => string>(
  Object.entries({
    factuality: consistentWith,
    'model-graded-factuality': consistentWith,
    'answer-relevance': () => 'The output answers the question in the input, and keeps to it.',
    'context-faithfulness': () => 'Every claim in the output is supported by the context that is given in the input.',
  }),
);

export function isJudged({ type }: Assertion): boolean {
  return ['llm-rubric', 'g-eval', 'model-graded-closedqa'].includes(type) || REWORDED.has(type);
}

/** What the judge is asked for a model-graded assertion. `render` fills in a test's variables. */
export function wordingOf(
  config: Config,
  assertion: Assertion,
  render: (template: string) => string,
): string | undefined {
  const { type, value, negated, entry } = assertion;
  if (isFileReference(value)) return leaveOut(config, assertion, 'gets its text from code', 'Write it as a criterion.');
  const template = Array.isArray(value) ? value.map((item) => `- ${asText(item)}`).join('\n') : asText(value ?? '');
  if (!isPlain(template)) {
    const message = `the assertion ${quote(type)} has Nunjucks beyond {{variable}}, which the judge will read as it is written`;
    config.notes.add('changed-on-import', entry, message, "Reword the criterion. The judge sees the case's input.");
  }
  const reword = REWORDED.get(type);
  if (reword) {
    const message = `the assertion ${quote(type)} became a pass/fail question to the judge, with no threshold`;
    config.notes.add(
      'changed-on-import',
      entry,
      message,
      'Read the criterion, and reword it if it asks too little or too much.',
    );
  }
  const text = (reword ? reword(render(template)) : render(template)).trim();
  if (!text) return leaveOut(config, assertion, 'has no text', 'Write what it should ask as a criterion.');
  return negated ? `The following is NOT true of the output:\n${text}` : text;
}

/** `weighed` says that the test passes on its weighted score, so that partial credit matters. */
export function draftOf(config: Config, assertion: Assertion, text: string, weighed: boolean): Draft {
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
  if (!REWORDED.has(type) && (threshold ?? assertion.threshold) !== undefined) {
    const message = `the assertion ${quote(type)} is judged as pass or fail, without its threshold`;
    config.notes.add(
      'changed-on-import',
      entry,
      message,
      'To grade it, give the criterion a scale, anchors and a min.',
    );
  }
  const sentence: Draft = { scale: 'pass_fail', description: text, min: 'pass' };
  if (isSound(config, sentence)) return sentence;
  const message = `the assertion ${quote(type)} names scores of its own, and became a yes/no question`;
  config.notes.add(
    'changed-on-import',
    entry,
    message,
    'Reword it to say what passes, or give it a scale and anchors.',
  );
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
  const { low, high } = scaleOf({ ...draft, id: '', weight: 1 });
  const level = threshold > 1 ? threshold : low + threshold * (high - low);
  return { ...draft, min: Math.max(low, Math.min(high, Number(level.toFixed(6)))) };
}

function isSound({ soundDrafts }: Config, draft: Draft): boolean {
  const key = JSON.stringify(draft);
  if (soundDrafts.has(key)) return true;
  const problems = new ProblemList();
  const rubric = { pass_threshold: 1, criteria: [{ ...draft, id: 'draft', weight: 1 }] };
  readRubric(rubric, new Scope(problems, () => ({ file: '', line: 1, column: 1 })), SCHEMAS);
  if (problems.errors === 0) soundDrafts.add(key);
  return problems.errors === 0;
}
