import { Command, CommanderError } from 'commander';
import type { Shell } from '../core/shell.js';
import { EXIT_CODES } from '../model/report.js';
import { failedReport } from '../model/report-parts.js';
import { COMMANDS } from './commands.js';
import { reportFile } from './flag-values.js';

const VERSION = '0.2.0';

function examplesText(lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  rubric-gate ${line}`).join('\n')}`;
}

/** Runs the command line and returns its exit code. */
export async function main(args: readonly string[], shell: Shell): Promise<number> {
  let exitCode = 0;
  const program = new Command('rubric-gate')
    .description('LLM evals as a required check: red only when something really got worse.')
    .version(VERSION)
    .exitOverride()
    .showHelpAfterError('Add --help to see the options.')
    .configureOutput({ writeOut: (text) => shell.stdout.write(text), writeErr: (text) => shell.stderr.write(text) })
    .addHelpText('after', examplesText(['demo', 'init --template support', 'check --base main']))
    .addHelpText('after', '\nExit codes: 0 pass, 1 regression, 2 invalid suite or usage, 3 no verdict.');
  for (const [name, { description, takes = {}, options, writes, examples, action }] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(description).addHelpText('after', examplesText(examples));
    for (const [syntax, meaning] of Object.entries(takes)) command.argument(syntax, meaning);
    for (const option of options) command.addOption(option);
    for (const [flag, what] of Object.entries(writes))
      command.option(`--${flag} <file>`, `write ${what}`, reportFile(shell));
    command.action(async () => {
      exitCode = await action(command.args, command.opts() as never, shell, name);
    });
  }
  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_CODES.invalid;
    const { status, errors } = failedReport('run', error);
    shell.stderr.write(`error: ${errors.join('\n')}\n`);
    return EXIT_CODES[status];
  }
}
