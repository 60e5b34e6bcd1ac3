import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { decode } from '../../core/decode.js';
import type { Problem } from '../../core/problem.js';
import { count } from '../../core/text.js';
import { Logo } from '../../report/page/parts.js';
import { LARGEST_FILE, rubricPath } from '../draft.js';
import { BLANK } from '../start.js';
import { fileName, fileText, startWork, type Work } from '../work.js';
import { download } from './file.js';
import type { History } from './history.js';

/** The browser asks before the page is left with edits that were not downloaded. */
function DownloadButton({ work, errors }: { work: Work; errors: Problem[] }): VNode {
  const warning = useRef<HTMLDialogElement>(null);
  const [saved, setSaved] = useState<string>();
  const isSafe = [saved, work.opened.text].includes(work.draft.text);
  useEffect(() => {
    window.onbeforeunload = isSafe ? null : (event): void => event.preventDefault();
  }, [isSafe]);
  const name = fileName(work);
  const save = (): void => {
    warning.current?.close();
    download(name, fileText(work));
    setSaved(work.draft.text);
  };
  return (
    <>
      <button type="button" class="primary" onClick={() => (errors.length > 0 ? warning.current?.showModal() : save())}>
        Download <span class="text">{name}</span>
      </button>
      <dialog ref={warning} class="card" aria-labelledby="download-warning">
        <div class="stack">
          <h2 id="download-warning">This file has {count(errors.length, 'error')}</h2>
          <p class="callout bad text">{errors[0]?.message}</p>
          <p>Rubric Gate will not run it as it is.</p>
          <div class="row">
            <button type="button" class="primary" onClick={() => warning.current?.close()}>
              Keep editing
            </button>
            <button type="button" onClick={save}>
              Download anyway
            </button>
          </div>
        </div>
      </dialog>
    </>
  );
}

interface Props {
  history: History<Work>;
  errors: Problem[];
  /** Says why a file was not opened. */
  onRefusal(reason: string): void;
}

export function Header({ history, errors, onRefusal }: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const open = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
    if (!file) return;
    if (file.size > LARGEST_FILE) return onRefusal(`${file.name} is larger than 10 MB, so it was not opened.`);
    const work = startWork({ name: file.name, text: decode(new Uint8Array(await file.arrayBuffer())) });
    const named = rubricPath(work.draft);
    if (named === undefined) history.set(work);
    else onRefusal(`The rubric of ${file.name} is in ${named}. Open that file.`);
  };
  return (
    <header class="row spread">
      <h1 class="brand">
        <Logo /> Rubric Gate <span class="quiet">builder</span>
      </h1>
      <div class="row">
        <button type="button" disabled={!history.undo} onClick={history.undo}>
          Undo
        </button>
        <button type="button" disabled={!history.redo} onClick={history.redo}>
          Redo
        </button>
        <button type="button" onClick={() => history.set(startWork(BLANK))}>
          Start blank
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          Open a file
        </button>
        <input
          type="file"
          hidden
          accept=".yml,.yaml,.json"
          ref={picker}
          onChange={(event) => open(event.currentTarget)}
        />
        <DownloadButton work={history.state} errors={errors} />
      </div>
    </header>
  );
}
