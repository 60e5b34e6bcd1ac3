import { blame } from '../engine/blame.js';
import type { CommandDefinition } from './definition.js';
import { addBaseFlags, reportCommand } from './reporting.js';

export const blameCommand: CommandDefinition = (program, cli) =>
  reportCommand(program, cli, {
    name: 'blame',
    description: 'run the check, then undo parts of the change to name the edit that made it red',
    examples: ['blame --base main', 'blame refunds --base main --case late-return'],
    extend: addBaseFlags,
    run: blame,
  });
