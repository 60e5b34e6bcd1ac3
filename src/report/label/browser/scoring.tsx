import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ownValue } from '../../../core/json.js';
import { levelOf } from '../../../model/scale.js';
import { decimal, rawScore } from '../../outline/figures.js';
import { inTurn } from '../../outline/turn.js';
import { useKeys } from '../../page/listener.js';
import { Badge } from '../../page/parts.js';
import { Text } from '../../page/text.js';
import type { LabelItem } from '../data.js';
import type { Labels } from '../label-file.js';
import { type Question, questionsFor, scoreForKey } from '../questions.js';
import { QuestionView } from './question.js';

/** A judge's score within this share of the scale from the person's is shown as agreeing. */
const CLOSE = 0.125;
const QUESTION_STEPS: Record<string, number> = { j: 1, k: -1 };

export function isComplete({ criteria }: LabelItem, labels: Labels): boolean {
  return questionsFor(criteria).every(({ id }) => Object.hasOwn(labels, id));
}

interface JudgesAnswerProps extends Pick<LabelItem, 'judged'> {
  question: Question;
  score: unknown;
}

function JudgesAnswer({ judged, question, score }: JudgesAnswerProps): VNode {
  if (!judged) return <p class="judged quiet">The judge gave no answer.</p>;
  const { kind, low, high } = question.scale;
  const result = ownValue(judged.criteria, question.id);
  const raw = result?.raw ?? Number(judged.verdict === 'pass');
  const agrees = Math.abs(raw - levelOf(score as number)) <= (kind === 'pass_fail' ? 0.5 : CLOSE * (high - low));
  const given = kind === 'pass_fail' ? ['fail', 'pass'][Math.round(raw)] : rawScore(raw);
  return (
    <p class="judged">
      <Badge tone={agrees ? 'good' : 'warning'}>Judge: {given}</Badge>{' '}
      <Text>{result ? inTurn(result.turn, result.reason) : `Score ${decimal(judged.score ?? 0)}.`}</Text>
    </p>
  );
}

interface Props {
  item: LabelItem;
  labels: Labels;
  onLabels(labels: Partial<Labels>): void;
  onMove(step: number): void;
}

/** The questions about one output. The judge's answers stay hidden until all have the person's. */
export function Scoring({ item, labels, onLabels, onMove }: Props): VNode {
  const questions = questionsFor(item.criteria, item.sentences);
  const firstOpen = (given: Partial<Labels>): number => {
    const index = questions.findIndex(({ id }) => ownValue(given, id) === undefined);
    return index < 0 ? questions.length : index;
  };
  const [current, setCurrent] = useState(() => firstOpen(labels));
  const section = useRef<HTMLElement>(null);
  const isDone = isComplete(item, labels);

  const answer = ({ id }: Question, score?: Labels[string]): void => {
    const given = { ...labels, [id]: score };
    onLabels(given);
    setCurrent(firstOpen(given));
  };

  useLayoutEffect(() => {
    const place = section.current?.querySelector<HTMLElement>('[aria-current="true"]');
    const input = place?.querySelector('input');
    // Enter must not press a score that was clicked earlier.
    if (section.current?.contains(document.activeElement)) section.current.focus({ preventScroll: true });
    input?.focus({ preventScroll: true });
    input?.select();
    // At first the reader starts from the top of the case.
    if (Object.keys(labels).length > 0 && !isDone) place?.scrollIntoView({ block: 'nearest' });
  }, [current]);

  useKeys(({ key, repeat }, target) => {
    const question = questions[current];
    // A held key would score every question alike, or clear them all.
    const score = question && !repeat ? scoreForKey(question.scale, key) : undefined;
    const lastScored = questions.slice(0, current + 1).findLast(({ id }) => Object.hasOwn(labels, id));
    if (question && score !== undefined) answer(question, score);
    else if (lastScored && !repeat && (key === 'Backspace' || key === 'Delete')) answer(lastScored);
    else if (key === 'Enter' && isDone && !target.matches('button, summary, a')) onMove(1);
    else if (QUESTION_STEPS[key]) setCurrent(Math.max(0, Math.min(questions.length, current + QUESTION_STEPS[key])));
    else return false;
    return true;
  });

  return (
    <section class="card stack scoring pinned" ref={section} tabIndex={-1} aria-label="Your scores">
      {questions.map((question, index) => (
        <QuestionView
          question={question}
          score={ownValue(labels, question.id)}
          isCurrent={index === current}
          onScore={(score) => answer(question, score)}
        >
          {isDone && <JudgesAnswer judged={item.judged} question={question} score={labels[question.id]} />}
        </QuestionView>
      ))}
      {!isDone && <p class="quiet small">The judge's answer shows after yours.</p>}
      <div class="row spread">
        <button type="button" onClick={() => onMove(-1)}>
          Previous
        </button>
        <button type="button" class={isDone ? 'primary' : ''} onClick={() => onMove(1)}>
          {isDone ? 'Next' : 'Skip'}
        </button>
      </div>
    </section>
  );
}
