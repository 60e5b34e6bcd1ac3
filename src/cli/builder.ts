import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { UsageError } from '../core/errors.js';
import { type CommandDefinition, examples } from './definition.js';
import { type FileOutcome, fileAction, isTaken, writeFile } from './file-command.js';

const DEFAULT_NAME = 'rubric-builder.html';

export const builderCommand: CommandDefinition = (program, cli) => {
  const command = program
    .command('builder')
    .description('write an offline page for editing a rubric in a browser')
    .argument('[file]', "a rubric file, or a suite's file or name, to start from")
    .option('-o, --out <file>', 'where the page goes', DEFAULT_NAME)
    .addHelpText('after', examples('builder', 'builder refunds --out refunds.html'));
  fileAction<{ out: string }>(command, cli, ([file], { out }) => build(cli.shell.cwd, file, out));
};

async function build(cwd: string, file: string | undefined, out: string): Promise<FileOutcome> {
  const { findFile } = await import('../builder/find.js');
  const { openFile } = await import('../builder/open.js');
  const { isBuilderPage, renderBuilder } = await import('../builder/page.js');
  const named = resolve(cwd, out);
  const isFolder = /[/\\]$/.test(out) || (existsSync(named) && statSync(named).isDirectory());
  const path = isFolder ? join(named, DEFAULT_NAME) : named;

  // An earlier page never holds edits, so replacing it loses nothing.
  const old = isTaken(path) ? lstatSync(path) : undefined;
  if (old && !(old.isFile() && (old.size === 0 || isBuilderPage(readFileSync(path))))) {
    throw new UsageError(`${path} exists and is not a builder page, so it was left alone. Give --out another name.`);
  }
  writeFile(path, await renderBuilder(await openFile(file && findFile(cwd, file))), old ? 'w' : 'wx');
  const summary = `Wrote ${relative(cwd, path)}. Open it in a browser:\n${pathToFileURL(path)}`;
  return { written: [path], problems: [], summary };
}
