import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Choices, CopyButton } from '../../report/page/controls.js';
import { converted, type Draft, type Format } from '../draft.js';
import { runOf } from './history.js';

const TEXT_ID = 'file-text';

/** Selects a line of the file. */
export function showLine(line: number): void {
  const box = document.getElementById(TEXT_ID) as HTMLTextAreaElement;
  const lines = box.value.split('\n');
  const end = lines.slice(0, line).join('\n').length;
  const start = end - (lines[line - 1]?.length ?? 0);
  // Focus scrolls to the caret, though not to a selection.
  box.setSelectionRange(start, start);
  box.focus();
  box.setSelectionRange(start, end);
}

/** Where the part of `after` that differs from `before` ends. */
function endOfChange(before: string, after: string): number {
  let same = 0;
  while (same < after.length && before.at(-1 - same) === after.at(-1 - same)) same++;
  return after.length - same;
}

interface Props {
  draft: Draft;
  onText(text: string, run?: string): void;
  onDraft(draft: Draft): void;
}

export function FilePanel({ draft, onText, onDraft }: Props): VNode {
  const shown = useRef(draft.text);
  // After an undo the browser would put the caret at the end of the file.
  useLayoutEffect(() => {
    const box = document.activeElement as HTMLTextAreaElement | null;
    const caret = box?.id === TEXT_ID && shown.current !== draft.text && endOfChange(shown.current, draft.text);
    if (caret !== false) box?.setSelectionRange(caret, caret);
    shown.current = draft.text;
  }, [draft.text]);
  const type = (event: Event & { currentTarget: HTMLTextAreaElement }): void => {
    const { value, selectionStart } = event.currentTarget;
    shown.current = value;
    onText(value, runOf(event, `line ${value.slice(0, selectionStart).split('\n').length}`));
  };
  return (
    <>
      <div class="row spread">
        {draft.suite ? (
          <span class="label">The whole suite. The form edits its rubric.</span>
        ) : (
          <Choices
            label="Format"
            class="row small"
            options={['YAML', 'JSON']}
            chosen={draft.format.toUpperCase()}
            disabled={!draft.tree}
            onChoose={(name) => onDraft(converted(draft, name.toLowerCase() as Format))}
          />
        )}
        <span class="row quiet small">
          Type or paste here too
          <CopyButton text={draft.text} />
        </span>
      </div>
      <textarea
        id={TEXT_ID}
        class="file code"
        wrap="off"
        aria-label="Rubric file"
        spellcheck={false}
        value={draft.text}
        onInput={type}
      />
    </>
  );
}
