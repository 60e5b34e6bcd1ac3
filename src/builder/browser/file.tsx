import type { VNode } from 'preact';
import { CopyButton } from '../../report/page/parts.js';
import { converted, type Draft, type Format } from '../draft.js';

const FORMATS: Format[] = ['yaml', 'json'];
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

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function FilePanel({
  draft,
  onText,
  onDraft,
}: {
  draft: Draft;
  onText(text: string): void;
  onDraft(draft: Draft): void;
}): VNode {
  return (
    <>
      <div class="row spread">
        <fieldset class="segments" aria-label="Format">
          {FORMATS.map((format) => (
            <button
              type="button"
              aria-pressed={draft.format === format}
              disabled={!draft.tree}
              onClick={() => onDraft(converted(draft, format))}
            >
              {format.toUpperCase()}
            </button>
          ))}
        </fieldset>
        <span class="row quiet small">
          Type or paste here too
          <CopyButton text={draft.text} />
        </span>
      </div>
      <textarea
        id={TEXT_ID}
        class="file"
        wrap="off"
        aria-label="Rubric file"
        spellcheck={false}
        value={draft.text}
        onInput={(event) => onText(event.currentTarget.value)}
      />
    </>
  );
}
