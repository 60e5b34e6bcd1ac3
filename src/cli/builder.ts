import type { Shell } from '../core/shell.js';
import { type CommandDefinition, examples } from './definition.js';
import { type FileOutcome, fileAction } from './file-command.js';
import { pageFile } from './page-file.js';

const DEFAULT_NAME = 'rubric-builder.html';

export const builderCommand: CommandDefinition = (program, cli) => {
  const command = program
    .command('builder')
    .description('write an offline page for editing a rubric in a browser')
    .argument('[file]', "a rubric file, or a suite's file or name, to start from")
    .option('-o, --out <file>', 'where the page goes', DEFAULT_NAME)
    .addHelpText('after', examples('builder', 'builder refunds --out refunds.html'));
  fileAction<{ out: string }>(command, cli, ([file], { out }) => build(cli.shell, file, out));
};

async function build({ cwd, env }: Shell, file: string | undefined, out: string): Promise<FileOutcome> {
  const { findFile } = await import('../builder/find.js');
  const { openFile } = await import('../builder/open.js');
  const { renderBuilder } = await import('../builder/page.js');
  const page = pageFile(cwd, out, 'builder', DEFAULT_NAME);
  const summary = page.write(await renderBuilder(await openFile(file && findFile(cwd, file), env)));
  return { written: [page.path], summary };
}
