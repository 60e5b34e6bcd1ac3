import type { Options } from '../engine/options.js';
import type { CommandDefinition } from './definition.js';
import { reportCommand } from './reporting.js';

export const compareCommand: CommandDefinition = (program, cli) =>
  reportCommand<Pick<Options, 'fresh'>>(program, cli, {
    name: 'compare',
    description: "rank a suite's target and its candidates on the same cases",
    examples: ['compare', 'compare refunds --html models.html', 'compare --tag hard --budget 2', 'compare --dry-run'],
    extend: (command) => command.option('--fresh', 'measure everything again, and replace the stored results'),
    run: async (options, { fresh }) => {
      const { compare } = await import('../engine/candidates.js');
      return compare({ ...options, fresh });
    },
  });
