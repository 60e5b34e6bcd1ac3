import { run } from '../engine/run.js';
import type { CommandDefinition } from './definition.js';
import { wholeNumber } from './flag-values.js';
import { reportCommand } from './reporting.js';

export const runCommand: CommandDefinition = (program, cli) =>
  reportCommand(program, cli, {
    name: 'run',
    description: 'score the working tree, and exit 1 if a case fails',
    examples: [
      'run',
      'run refunds --case late-return',
      'run --failed --repeat 10',
      'run --case late-return --verbose',
      'run --dry-run',
      'run agent --save-outputs outputs.jsonl',
    ],
    extend: (command) =>
      command
        .option('--failed', 'only the cases that failed when run or check last ran them')
        .option('--repeat <n>', 'make this many new trials of each case, which must all pass', wholeNumber)
        .option('--verbose', "print each case's transcript, its model calls and what the target logged")
        .option('--fresh', 'measure everything again, and replace the stored results')
        .option('--save-outputs [file]', "write the target's outputs (default: SUITE.outputs.jsonl)"),
    run,
  });
