import type { Shell } from '../core/shell.js';
import { count } from '../core/text.js';
import { labelPage } from '../engine/label.js';
import { fromWorkspace } from '../engine/workspace.js';
import { renderLabelPage } from '../report/label/page.js';
import { usageText } from '../report/outline/figures.js';
import type { FileOutcome } from './file-command.js';
import { pageFile } from './page-file.js';
import { type RunFlags, runWith } from './reporting.js';

type Flags = RunFlags & { count: number; out: string };

export async function writeLabelPage(suites: string[], flags: Flags, shell: Shell): Promise<FileOutcome> {
  const file = pageFile(shell.cwd, flags.out, 'labelling');
  const { report, value: page } = await runWith({ ...flags, suites, written: [file.path] }, shell, (options) =>
    fromWorkspace(options, (workspace, notes) => labelPage(workspace, notes, options)),
  );
  const { status, problems, notes, usage, estimate } = report;
  if (!page) {
    const summary = estimate && status === 'pass' ? `Dry run: it would take ${usageText(estimate)}.` : '';
    return { problems, summary, usage };
  }
  const chosen = `Chose ${count(page.items.length, 'output')} of ${page.suite.name} to label (${usageText(usage)}).`;
  const summary = [chosen, ...notes, file.write(await renderLabelPage(page))].join('\n');
  return { written: [file.path], problems, summary, usage };
}
