import { realpathSync } from 'node:fs';
import { extname, relative, resolve } from 'node:path';
import { Option } from 'commander';
import { UsageError } from '../core/errors.js';
import type { Shell } from '../core/shell.js';
import type { Format } from '../interop/export.js';
import { type CommandDefinition, examples } from './definition.js';
import { alreadyHolds, type FileOutcome, fileAction, isTaken, writeFile } from './file-command.js';

const BY_EXTENSION: Record<string, Format> = { '.yaml': 'promptfoo', '.yml': 'promptfoo', '.py': 'deepeval' };
const FORMATS: Format[] = ['promptfoo', 'deepeval', 'json'];

interface ExportFlags {
  format?: Format;
  to?: Format;
  out?: string;
  force?: boolean;
}

export const exportCommand: CommandDefinition = (program, cli) => {
  const command = program
    .command('export')
    .description('write a rubric as promptfoo assertions, DeepEval GEval metrics or JSON')
    .argument('[suite]', 'a suite or a rubric file; by default, the one suite that has a rubric')
    .addOption(new Option('-f, --format <format>', "by default from --out's extension, else json").choices(FORMATS))
    .addOption(new Option('--to <format>').choices(FORMATS).hideHelp())
    .option('-o, --out <file>', 'where to write it; by default, standard output')
    .option('--force', 'replace the file if it exists')
    .addHelpText(
      'after',
      examples(
        'export refunds --format promptfoo --out refunds.promptfoo.yaml',
        'export evals/rubric.yml --format deepeval --out refund_metrics.py',
      ),
    );
  fileAction<ExportFlags>(command, cli, (named, flags) => exportRubric(named, flags, cli.shell));
};

async function exportRubric(named: string[], flags: ExportFlags, shell: Shell): Promise<FileOutcome> {
  const { exportAs } = await import('../interop/export.js');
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
