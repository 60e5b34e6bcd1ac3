import { type CommandDefinition, examples } from './definition.js';
import { fileAction } from './file-command.js';
import type { PromptFlags } from './show-prompt.js';

export const promptCommand: CommandDefinition = (program, cli) => {
  const command = program
    .command('prompt')
    .description('print exactly what the judge is sent for a case, and call nothing')
    .argument('[suite]', 'a suite file or name (default: the first that has the case)')
    .argument('[case]', 'the same as --case')
    .option('--case <id>', 'the case to show (default: the first that is judged)')
    .option('--body', 'print the whole request as JSON, with its parameters and reply schema')
    .addHelpText('after', examples('prompt refunds --case late-return', 'prompt refunds --body'));
  fileAction<PromptFlags>(command, cli, async ([suite, id], flags) => {
    const { showPrompt } = await import('./show-prompt.js');
    return showPrompt(suite ? [suite] : [], { case: id, ...flags }, cli.shell);
  });
};
