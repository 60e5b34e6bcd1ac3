import * as z from 'zod';
import { durationSchema } from '../../core/duration.js';
import { listOf } from '../../core/values.js';
import { type Definition, defineCheck, name, names } from '../definition.js';
import { always, grown, higher } from '../strictness.js';

const keys = {
  threshold: z.number().optional().describe('The lowest score that passes. Without it, a score is only compared.'),
  config: z.unknown().optional().describe('Any value, handed to the check with each case.'),
  inputs: names.optional().describe('Other files that the check depends on, as globs.'),
  timeout: durationSchema.optional().describe('The longest wait for the next result, in seconds. By default 30.'),
};
const asStrict = { threshold: higher(), inputs: grown, timeout: always };

function functionCheck(language: string, byDefault: string): Definition {
  return defineCheck(language, {
    description: 'A function of your own returns true, false, a score, or { pass, score, reason }.',
    keys: {
      file: name.describe('A file whose function takes the output and the case.'),
      export: name.optional().describe(`The function's name. By default, ${byDefault}.`),
      ...keys,
    },
    subject: (check) => [check.file, ...listOf(check.export)],
    asStrict,
    test: (check, services) => services.scorer(check),
  });
}

const command = defineCheck('command', {
  description: 'A program of your own reads cases as JSON Lines and writes { id, pass, score, reason } lines.',
  keys: { command: name.describe("A shell command, run in the suite's folder."), ...keys },
  subject: (check) => [check.command],
  asStrict,
  test: (check, services) => services.scorer(check),
});

export const CUSTOM_CHECKS = [
  functionCheck('javascript', 'the default export'),
  functionCheck('python', "the file's only function"),
  command,
];
