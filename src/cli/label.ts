import { RunError, UsageError } from '../core/errors.js';
import type { Shell } from '../core/shell.js';
import { count } from '../core/text.js';
import { label } from '../engine/label.js';
import { renderLabelPage } from '../report/label/page.js';
import { usageText } from '../report/outline/figures.js';
import type { FileOutcome } from './file-command.js';
import { pageFile } from './page-file.js';
import { type RunFlags, runWith } from './reporting.js';

type Flags = RunFlags & { count: number; out: string };

export async function writeLabelPage(suites: string[], flags: Flags, shell: Shell): Promise<FileOutcome> {
  const file = pageFile(shell.cwd, flags.out, 'labelling');
  const { report, page } = await runWith({ ...flags, suites, written: [file.path] }, shell, label);

  const { status, problems, errors, notes, usage, estimate } = report;
  if (errors.length > 0) throw new (status === 'invalid' ? UsageError : RunError)(errors.join('\n'));
  if (!page) {
    const summary = estimate && status === 'pass' ? `Dry run: it would take ${usageText(estimate)}.` : '';
    return { problems, summary, usage };
  }
  const chosen = `Chose ${count(page.items.length, 'output')} of ${page.suite.name} to label (${usageText(usage)}).`;
  const summary = [chosen, ...notes, file.write(await renderLabelPage(page))].join('\n');
  return { written: [file.path], problems, summary, usage };
}
