import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Text } from '../../page/text.js';
import type { Labels } from '../label-file.js';
import { isTyped, levelsOf, type Question } from '../questions.js';
import './question.css';

interface Props {
  question: Question;
  score: Labels[string] | undefined;
  /** Undefined clears the score. */
  onScore(score?: Labels[string]): void;
  isCurrent?: boolean;
  children?: ComponentChildren;
}

function TypedScore({ question: { id, scale }, score, onScore }: Props): VNode {
  const [typed, setTyped] = useState<string>();
  const commit = (input: HTMLInputElement): void => {
    if (!input.reportValidity()) return;
    setTyped(undefined);
    onScore(input.value === '' ? undefined : input.valueAsNumber);
  };
  return (
    <label class="row">
      <input
        type="number"
        aria-label={`Score for ${id}`}
        min={scale.low}
        max={scale.high}
        step="any"
        value={typed ?? String(score ?? '')}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onBlur={(event) => typed !== undefined && commit(event.currentTarget)}
        onKeyDown={(event) => event.key === 'Enter' && commit(event.currentTarget)}
      />
      <span class="quiet small">
        {scale.low} to {scale.high}, then Enter
      </span>
    </label>
  );
}

/** A question with the rubric's anchors, and the means to answer it. */
export function QuestionView(props: Props): VNode {
  const { question, score, onScore, isCurrent, children } = props;
  const { id, scale, description, anchors, points } = question;
  const levels = levelsOf(scale);
  const anchorOf = (level: number | string): string | undefined =>
    anchors[level] ?? anchors[{ pass: 1, fail: 0 }[level] ?? level];
  const onButtons = new Set(levels.map(anchorOf));
  const bands = Object.entries(anchors).filter(([, text]) => !onButtons.has(text));
  return (
    <fieldset class="question tight" aria-label={id} aria-current={isCurrent}>
      <p>
        <code class="text">{id}</code> <Text>{description ?? ''}</Text>{' '}
        <button type="button" class="link clear" disabled={score === undefined} onClick={() => onScore()}>
          Clear
        </button>
      </p>
      {points.length > 0 && (
        <ul class="remarks quiet">
          {points.map((point) => (
            <li>
              <Text>{point}</Text>
            </li>
          ))}
        </ul>
      )}
      {bands.map(([band, text]) => (
        <p class="quiet">
          <strong>{band}</strong> <Text>{text}</Text>
        </p>
      ))}
      <div class={`levels ${levels.some(anchorOf) ? 'tight' : 'row'}`}>
        {levels.map((level) => (
          <button type="button" aria-pressed={score === level} onClick={() => onScore(level)}>
            <strong>{level}</strong> {anchorOf(level) && <Text>{anchorOf(level) ?? ''}</Text>}
          </button>
        ))}
      </div>
      {isTyped(scale) && <TypedScore {...props} />}
      {children}
    </fieldset>
  );
}
