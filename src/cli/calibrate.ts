import { InvalidArgumentError } from 'commander';
import type { CommandDefinition } from './definition.js';
import { reportCommand, wholeNumber } from './reporting.js';

const MOST_SAMPLES = 100;

function sampleCount(text: string): number {
  const samples = wholeNumber(text);
  if (samples > MOST_SAMPLES) throw new InvalidArgumentError(`Give at most ${MOST_SAMPLES}.`);
  return samples;
}

export const calibrateCommand: CommandDefinition = (program, cli) =>
  reportCommand<{ samples: number; probeCases?: number }>(program, cli, {
    name: 'calibrate',
    description: 'measure the judge against labels, and probe it for bias',
    examples: ['calibrate', 'calibrate refunds --samples 5 --html judge.html', 'calibrate --probe-cases 0 --dry-run'],
    extend: (command) =>
      command
        .option('--samples <n>', 'judgements to average for each labelled case', sampleCount, 1)
        .option('--probe-cases <n>', 'outputs to probe for bias, or 0 for no probes (default: 20)', (text) =>
          text === '0' ? 0 : wholeNumber(text),
        ),
    run: async (options, { samples, probeCases }) => {
      const { calibrate } = await import('../engine/calibrate.js');
      return calibrate({ ...options, samples, probeCases });
    },
  });
