import { validate } from '../engine/validate.js';
import type { CommandDefinition } from './definition.js';
import { reportCommand } from './reporting.js';

export const validateCommand: CommandDefinition = (program, cli) =>
  reportCommand(program, cli, {
    name: 'validate',
    description: 'lint suites, rubrics and cases, with no key and no network',
    examples: ['validate', 'validate evals/refunds.eval.yml', 'validate rubric.yml'],
    offline: true,
    run: validate,
  });
