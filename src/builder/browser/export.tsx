import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { toDeepEval } from '../../load/export/deepeval.js';
import { toPromptfoo } from '../../load/export/promptfoo.js';
import type { Rubric } from '../../model/rubric-schema.js';
import { Choices, CopyButton, download } from '../../report/page/controls.js';
import { fileName, suiteOf, type Work } from '../work.js';
import { UnreadContext } from './prompt.js';

const TOOLS = {
  promptfoo: { write: toPromptfoo, nameFor: (stem: string): string => `${stem}.promptfoo.yaml` },
  // Python imports a file by its name.
  DeepEval: { write: toDeepEval, nameFor: (stem: string): string => `${stem.replace(/[-\s]/g, '_')}_metrics.py` },
};
type Tool = keyof typeof TOOLS;

export function ExportPanel({ rubric, work, unread }: { rubric?: Rubric; work: Work; unread: string[] }): VNode {
  const [tool, setTool] = useState<Tool>('promptfoo');
  if (!rubric) return <p class="quiet">The export appears once there is a rubric with no errors.</p>;
  const { text, gaps } = TOOLS[tool].write({ rubric, suite: suiteOf(work) });
  const name = TOOLS[tool].nameFor(fileName(work).split('.')[0] || 'rubric');
  return (
    <div class="stack scrolled">
      <div class="row spread">
        <Choices
          label="Tool"
          class="row small"
          options={Object.keys(TOOLS) as Tool[]}
          chosen={tool}
          onChoose={setTool}
        />
        <span class="row small">
          <CopyButton text={text} />
          <button type="button" onClick={() => download(name, text)}>
            Save <span class="text">{name}</span>
          </button>
        </span>
      </div>
      {(work.draft.suite ?? work.start.suite) && (
        <p class="quiet small">Only the rubric is exported, without the suite's cases and checks.</p>
      )}
      <UnreadContext names={unread} />
      {gaps.map(({ message, fix }) => (
        <p class="callout warning small text">{`${message}. ${fix}`}</p>
      ))}
      <pre class="well message">{text}</pre>
    </div>
  );
}
