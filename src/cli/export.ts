import { realpathSync } from 'node:fs';
import { extname, relative, resolve } from 'node:path';
import { UsageError } from '../core/errors.js';
import type { Shell } from '../core/shell.js';
import { exportAs, type Format } from '../interop/export.js';
import { alreadyHolds, type FileOutcome, isTaken, writeFile } from './file-command.js';

const BY_EXTENSION: Record<string, Format> = { '.yaml': 'promptfoo', '.yml': 'promptfoo', '.py': 'deepeval' };

interface ExportFlags {
  format?: Format;
  to?: Format;
  out?: string;
  force?: boolean;
}

export async function exportRubric(named: string[], flags: ExportFlags, shell: Shell): Promise<FileOutcome> {
  const format = flags.format ?? flags.to ?? BY_EXTENSION[extname(flags.out ?? '')] ?? 'json';
  const { text, problems } = await exportAs(format, named, shell);
  if (text === undefined) return { written: [], problems, summary: 'Nothing was exported.' };
  if (!flags.out || flags.out === '-') return { written: [], problems, summary: '', content: text };

  const cwd = realpathSync(shell.cwd);
  const path = resolve(cwd, flags.out);
  if (isTaken(path) && !flags.force && !alreadyHolds(path, text)) {
    throw new UsageError(`${flags.out} already exists. Choose another --out file, or pass --force to replace it.`);
  }
  writeFile(path, text, 'w');
  return { written: [path], problems, summary: `Wrote ${relative(cwd, path)}` };
}
