import type { DemoFlags } from '../demo/demo.js';
import { type CommandDefinition, examples } from './definition.js';
import { addViewFlags } from './reporting.js';

export const demoCommand: CommandDefinition = (program, cli) => {
  const command = program
    .command('demo')
    .description('watch the gate decide example pull requests and catch a drift, with no key')
    .option('--live', "use a real judge in place of the recorded one, and leave out the agent's scene")
    .option('--model <name>', "the judge's model, with --live");
  addViewFlags(command, cli.shell)
    .option('--cache-dir <dir>', 'ignored: the demo stores nothing')
    .addHelpText('after', examples('demo', 'demo --html report.html', 'demo --live'))
    .action(async (flags: DemoFlags) => {
      const { demo } = await import('../demo/demo.js');
      cli.exitCode = await demo(flags, cli.shell);
    });
};
