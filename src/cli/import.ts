import { realpathSync, rmSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { UsageError } from '../core/errors.js';
import { hasErrors } from '../core/problem.js';
import type { Shell } from '../core/shell.js';
import { count, list } from '../core/text.js';
import { planImport } from '../interop/import/import.js';
import { alreadyHolds, type FileOutcome, isTaken, writeFile } from './file-command.js';

interface ImportFlags {
  out: string;
  judgeModel?: string;
  runCode?: boolean;
  overwrite?: boolean;
}

export async function importFile([file = '']: string[], flags: ImportFlags, shell: Shell): Promise<FileOutcome> {
  const cwd = realpathSync(shell.cwd);
  const options = { judge: flags.judgeModel, runCode: flags.runCode, env: shell.env };
  const { out, problems, noteFile = '' } = await planImport(resolve(cwd, file), resolve(cwd, flags.out), cwd, options);
  if (hasErrors(problems)) return { written: [], problems, summary: 'Nothing was written.' };

  const shown = (name: string): string => relative(cwd, join(out.folder, name));
  const fresh = [...out.files].filter(([name, text]) => !alreadyHolds(join(out.folder, name), text));
  const inTheWay = fresh.filter(([name]) => isTaken(join(out.folder, name))).map(([name]) => shown(name));
  if (inTheWay.length > 0 && !flags.overwrite) {
    throw new UsageError(
      `Nothing was written, since that would overwrite ${list(inTheWay)}. Pass --overwrite to replace them, or choose another --out folder.`,
    );
  }
  // Removed first, so that a link is replaced and never written through.
  for (const path of inTheWay) rmSync(resolve(cwd, path));
  for (const [name, text] of fresh) writeFile(join(out.folder, name), text);

  const lines = [...out.files.keys()].map((name) => {
    const cases = out.suites.find((suite) => suite.file === name)?.cases;
    const verb = fresh.some(([other]) => other === name) ? 'Wrote' : 'Kept ';
    return `${verb} ${shown(name)}${cases === undefined ? '' : ` (${count(cases, 'case')})`}`;
  });
  const notes =
    problems.length > 0
      ? `${shown(noteFile)} keeps the notes above, with every line that they apply to.`
      : 'Everything was carried over.';
  const next = ['Next:', `  1. rubric-gate validate ${shown('') || '.'}`, '  2. rubric-gate init --workflow-only'];
  const written = fresh.map(([name]) => join(out.folder, name));
  return { written, problems, summary: [...lines, '', notes, '', ...next].join('\n') };
}
