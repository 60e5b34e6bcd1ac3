import { resolve } from 'node:path';
import type { Shell } from '../core/shell.js';
import { type HistoryOptions, history } from '../engine/history.js';
import { renderHistoryTable } from '../report/history/table.js';
import type { ViewFlags } from '../report/present.js';
import { writeFile } from './file-command.js';

type Flags = HistoryOptions & ViewFlags & { last: number };

export async function showHistory(suites: string[], flags: Flags, { cwd, env, stdout }: Shell): Promise<number> {
  const { last, json, html, markdown, ...options } = flags;
  const save = (file: string, text: string): void => writeFile(resolve(cwd, file), text, 'w');
  const found = await history({ ...options, suites, cwd, env });
  const table = renderHistoryTable(found, last);
  stdout.write(table);
  // An indented block stays text, whatever the names in it hold.
  if (markdown) save(markdown, table.replace(/^(?=.)/gm, '    '));
  if (json) save(json, `${JSON.stringify(found)}\n`);
  if (html) save(html, await (await import('../report/history/page.js')).renderHistoryPage(found));
  return 0;
}
