import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { SCHEMAS } from '../../checks/check-schema.js';
import { decode } from '../../core/decode.js';
import { validateRubricText } from '../../load/lint/rubric-text.js';
import { ProblemList } from '../../load/lint/scope.js';
import { parseDocument } from '../../load/syntax/document.js';
import { Logo } from '../../report/page/parts.js';
import { detectDraft, edited, fileName, LARGEST_FILE, rubricOfSuite } from '../draft.js';
import { type Start, stemOf } from '../start.js';
import { type Form, idOf } from './fields.js';
import { download, FilePanel, showLine } from './file.js';
import { RubricForm } from './form.js';
import { useHistory } from './history.js';
import { ProblemsPanel } from './problems.js';
import { PromptPanel } from './prompt.js';

const PANELS = ['File', 'Judge prompt'] as const;

function inlineNote(suite: string): string {
  return `This is only the rubric of ${suite}. Download it beside the suite and give its name as "rubric", or paste it back under that key.`;
}

export function App({ start }: { start: Start }): VNode {
  const history = useHistory(() => detectDraft(start.text));
  const { draft } = history;
  const [stem, setStem] = useState(start.stem);
  const [note, setNote] = useState(start.suite ? inlineNote(start.suite) : '');
  const [panel, setPanel] = useState<(typeof PANELS)[number]>('File');
  const [sample, setSample] = useState(start.sample);
  const picker = useRef<HTMLInputElement>(null);
  const name = fileName(stem, draft.format);

  const { rubric, problems } = useMemo(() => validateRubricText(draft.text, name, SCHEMAS), [draft.text, name]);
  const starts = useMemo(
    () => parseDocument(draft.text, name, new ProblemList())?.items(['criteria']) ?? [],
    [draft.text, name],
  );

  // Focus can move only once the control is on the page.
  const afterDrawing = useRef<(() => void) | undefined>(undefined);
  useLayoutEffect(() => {
    afterDrawing.current?.();
    afterDrawing.current = undefined;
  });

  const form: Form | undefined = draft.tree && {
    tree: draft.tree,
    value: draft.tree.toJS(),
    change(change, { field, focus } = {}) {
      history.set(edited(draft, change), field);
      if (focus) afterDrawing.current = () => document.getElementById(idOf(focus))?.focus();
    },
  };

  /** Takes a rubric, or a suite that holds one. */
  const take = (text: string, file?: string): void => {
    const read = detectDraft(text);
    const suite = rubricOfSuite(read);
    const source = file ?? 'the pasted suite';
    if (suite && 'path' in suite && file) {
      setNote(
        suite.path
          ? `The rubric of ${source} is in ${suite.path}. Open that file.`
          : `${source} is a suite with no rubric.`,
      );
      return;
    }
    const inline = suite && 'inline' in suite ? suite.inline : undefined;
    // Text that is half typed keeps the format that it had, so that its errors are in that format's terms.
    const format = read.tree || file ? read.format : draft.format;
    history.set(inline ?? { ...read, format }, file || inline ? undefined : 'file');
    if (file || inline) setNote(inline ? inlineNote(source) : '');
    if (file) setStem(stemOf(file, inline !== undefined));
  };
  const open = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    if (file.size > LARGEST_FILE) setNote(`${file.name} is larger than 10 MB, so it was not opened.`);
    else take(decode(new Uint8Array(await file.arrayBuffer())), file.name);
    input.value = '';
  };
  const save = (): void => {
    download(name, draft.text);
    history.markSaved();
  };
  const goTo = (line: number): void => {
    if (panel === 'File') showLine(line);
    else afterDrawing.current = () => showLine(line);
    setPanel('File');
  };

  return (
    <div class="shell">
      <header class="row spread">
        <h1 class="brand">
          <Logo /> Rubric Gate <span class="quiet">builder</span>
        </h1>
        <div class="row">
          <button type="button" disabled={!history.undo} onClick={history.undo}>
            Undo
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
          <button type="button" class="primary" onClick={save}>
            Download <span class="text">{name}</span>
          </button>
        </div>
      </header>
      {note && (
        <p class="callout note text" role="status">
          {note}
        </p>
      )}
      <main class="columns">
        <div class="stack">
          {form ? (
            <RubricForm form={form} problems={problems} lines={starts.map(({ line }) => line)} />
          ) : (
            <p class="card quiet">
              The form comes back once the file reads as a rubric in YAML or JSON. Fix the problem shown, or undo.
            </p>
          )}
        </div>
        <div class="side">
          <section class="card panels">
            <fieldset class="tabs" aria-label="View">
              {PANELS.map((title) => (
                <button type="button" aria-pressed={panel === title} onClick={() => setPanel(title)}>
                  {title}
                </button>
              ))}
            </fieldset>
            {panel === 'File' ? (
              <FilePanel draft={draft} onText={take} onDraft={history.set} />
            ) : (
              <PromptPanel rubric={rubric} sample={sample} context={start.context} onSample={setSample} />
            )}
          </section>
          <ProblemsPanel problems={problems} onLine={goTo} />
        </div>
      </main>
    </div>
  );
}
