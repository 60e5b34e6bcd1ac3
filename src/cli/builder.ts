import { findFile } from '../builder/find.js';
import { openFile } from '../builder/open.js';
import { renderBuilder } from '../builder/page.js';
import type { Shell } from '../core/shell.js';
import type { FileOutcome } from './file-command.js';
import { pageFile } from './page-file.js';

export async function writeBuilder([file]: string[], flags: { out: string }, shell: Shell): Promise<FileOutcome> {
  const page = pageFile(shell.cwd, flags.out, 'builder');
  const summary = page.write(await renderBuilder(await openFile(file && findFile(shell.cwd, file), shell.env)));
  return { written: [page.path], summary };
}
