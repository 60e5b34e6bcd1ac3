import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Shown } from '../../judge/evidence.js';
import { withReadyMade } from '../../load/ready-made.js';
import { Choices } from '../../report/page/controls.js';
import { inFormTerms } from '../advice.js';
import { type Draft, edited, readDraft, rubricPath } from '../draft.js';
import type { Start } from '../start.js';
import { validateDraft } from '../validate.js';
import { contextNames, sampleOf, startWork, suiteOf, type Work } from '../work.js';
import { CalculatorPanel, type Entries } from './calculator.js';
import { ExportPanel } from './export.js';
import { type Form, idOf } from './fields.js';
import { FilePanel, showLine } from './file.js';
import { RubricForm } from './form.js';
import { Header } from './header.js';
import { useHistory } from './history.js';
import { ProblemsPanel } from './problems.js';
import { PromptPanel } from './prompt.js';

const PANELS = ['File', 'Judge prompt', 'Calculator', 'Export'] as const;
type Panel = (typeof PANELS)[number];

function whyNoForm(draft: Draft): string {
  const named = rubricPath(draft);
  return named === undefined
    ? 'The form comes back once the file reads as a rubric or a suite. Fix the problem shown, or undo.'
    : `The rubric of this suite is in ${named}. Open that file.`;
}

export function App({ start }: { start: Start }): VNode {
  const history = useHistory(() => startWork(start));
  const work = history.state;
  const { draft } = work;
  const [panel, setPanel] = useState<Panel>('File');
  const [entries, setEntries] = useState<Entries>({});
  // Each is kept with the work or file that it is about, and is ignored once that has been replaced.
  const [refusal, setRefusal] = useState<{ work: Work; reason: string }>();
  const [ownCase, setOwnCase] = useState<{ start: Start; sample: Shown }>();

  const { rubric, problems } = useMemo(() => validateDraft(draft), [draft]);
  const value = useMemo(() => withReadyMade(draft.tree?.toJS()), [draft]);
  const formProblems = draft.tree ? problems.map((problem) => inFormTerms(problem, value)) : problems;
  const listed = work.isTyped ? problems : formProblems;
  const errors = listed.filter(({ severity }) => severity === 'error');
  const valid = errors.length === 0 ? rubric : undefined;
  const suite = suiteOf(work);
  const unread = suite ? [] : (contextNames(draft) ?? []);

  // Focus can move only once the control is on the page.
  const afterDrawing = useRef<(() => void) | undefined>(undefined);
  useLayoutEffect(() => {
    afterDrawing.current?.();
    afterDrawing.current = undefined;
  });

  const form: Form | undefined = draft.tree && {
    tree: draft.tree,
    value,
    problems: formProblems,
    change(change, { run, amends, focus } = {}) {
      const next = { ...work, draft: edited(draft, change), isTyped: false };
      if (amends) history.amend(next);
      else history.set(next, run);
      if (focus) afterDrawing.current = () => document.getElementById(idOf(focus))?.focus();
      return next.draft.tree;
    },
  };
  const goTo = (line: number): void => {
    if (panel === 'File') showLine(line);
    else afterDrawing.current = () => showLine(line);
    setPanel('File');
  };

  return (
    <div class="shell">
      <Header history={history} errors={errors} onRefusal={(reason) => setRefusal({ work, reason })} />
      <main class="columns">
        <div class="stack">
          {refusal?.work === work && (
            <p class="callout note text" role="alert">
              {refusal.reason}
            </p>
          )}
          {form ? <RubricForm form={form} /> : <p class="card quiet text">{whyNoForm(draft)}</p>}
        </div>
        <div class="side">
          <section class="card panels">
            <Choices label="View" class="row tabs" options={PANELS} chosen={panel} onChoose={setPanel} />
            {panel === 'File' && (
              <FilePanel
                draft={draft}
                onText={(text, run) => history.set({ ...work, draft: readDraft(text), isTyped: true }, run)}
                onDraft={(next) => next !== draft && history.set({ ...work, draft: next })}
              />
            )}
            {panel === 'Judge prompt' && (
              <PromptPanel
                rubric={rubric}
                sample={ownCase?.start === work.start ? ownCase.sample : sampleOf(work)}
                context={suite?.context ?? []}
                unread={unread}
                onSample={(sample) => setOwnCase({ start: work.start, sample })}
              />
            )}
            {panel === 'Calculator' && <CalculatorPanel rubric={valid} entries={entries} onEntries={setEntries} />}
            {panel === 'Export' && <ExportPanel rubric={valid} work={work} unread={unread} />}
          </section>
          <ProblemsPanel problems={listed} hasRubric={rubric !== undefined} onLine={goTo} />
        </div>
      </main>
    </div>
  );
}
