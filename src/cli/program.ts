import { Command, CommanderError } from 'commander';
import type { Shell } from '../core/shell.js';
import { EXIT_CODES } from '../model/report.js';
import { failedReport } from '../model/report-parts.js';
import { acceptCommand } from './accept.js';
import { blameCommand } from './blame.js';
import { builderCommand } from './builder.js';
import { calibrateCommand } from './calibrate.js';
import { checkCommand } from './check.js';
import { compareCommand } from './compare.js';
import { type Cli, examples } from './definition.js';
import { demoCommand } from './demo.js';
import { exportCommand } from './export.js';
import { historyCommand } from './history.js';
import { importCommand } from './import.js';
import { initCommand } from './init.js';
import { labelCommand } from './label.js';
import { mergeCommand } from './merge.js';
import { monitorCommand } from './monitor.js';
import { promptCommand } from './prompt.js';
import { runCommand } from './run.js';
import { stepsCommand } from './steps.js';
import { validateCommand } from './validate.js';

const VERSION = '0.2.0';
const COMMANDS = [
  demoCommand,
  initCommand,
  validateCommand,
  runCommand,
  checkCommand,
  blameCommand,
  acceptCommand,
  mergeCommand,
  compareCommand,
  monitorCommand,
  historyCommand,
  labelCommand,
  calibrateCommand,
  promptCommand,
  stepsCommand,
  builderCommand,
  importCommand,
  exportCommand,
];

/** Runs the command line and returns its exit code. */
export async function main(args: readonly string[], shell: Shell): Promise<number> {
  const cli: Cli = { shell, exitCode: 0 };
  const program = new Command('rubric-gate')
    .description('LLM evals as a required check: red only when something really got worse.')
    .version(VERSION)
    .exitOverride()
    .showHelpAfterError('Add --help to see the options.')
    .configureOutput({ writeOut: (text) => shell.stdout.write(text), writeErr: (text) => shell.stderr.write(text) })
    .addHelpText('after', examples('demo', 'init --template support', 'check --base main'))
    .addHelpText('after', '\nExit codes: 0 pass, 1 regression, 2 invalid suite or usage, 3 no verdict.');
  for (const define of COMMANDS) define(program, cli);
  try {
    await program.parseAsync(args, { from: 'user' });
    return cli.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_CODES.invalid;
    const { status, errors } = failedReport('run', error);
    shell.stderr.write(`error: ${errors.join('\n')}\n`);
    return EXIT_CODES[status];
  }
}
