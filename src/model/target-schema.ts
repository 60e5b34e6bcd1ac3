import * as z from 'zod';
import { durationSchema } from '../core/duration.js';
import { paramsSchema, priceSchema } from './llm-schema.js';

const name = z.string().min(1);
const object = z.record(z.string(), z.unknown());
const variable = z
  .string()
  .regex(/^[A-Za-z_]\w*$/, 'expected the name of an environment variable that holds the address, such as PREVIEW_URL')
  .refine(
    (written) => !/^(JUDGE|OPENAI|INPUT|ACTIONS|GITHUB)_/i.test(written),
    "this variable is the judge's or the runner's: give the deployment's address one of its own",
  );

export const DEFAULT_TIMEOUT_SECONDS = 300;

const KINDS = ['command', 'prompt', 'url_env'] as const;
const BELONGS_TO = {
  setup: ['command'],
  setup_timeout: ['command'],
  model: ['prompt'],
  params: ['prompt'],
  tools: ['prompt'],
  price: ['prompt'],
  concurrency: ['command', 'url_env'],
} as const;

export const targetSchema = z
  .strictObject({
    command: name
      .optional()
      .describe("A shell command, run in the suite's folder, that reads cases and writes outputs as JSON Lines."),
    setup: name
      .optional()
      .describe('Installs or builds what `command` needs. Each side then runs in a temporary copy of its files.'),
    setup_timeout: durationSchema.optional().describe('How long `setup` may take, in seconds. By default 900.'),
    prompt: name
      .optional()
      .describe('A template file: text, or a list of chat messages in YAML or JSON. It fills in {{variables}}.'),
    model: name.optional().describe('The model that answers `prompt`.'),
    price: priceSchema.optional(),
    params: paramsSchema().optional().describe('Chat Completions parameters for `prompt`, such as temperature.'),
    tools: z
      .union([name, z.array(object)])
      .optional()
      .describe('The tools that the model may call, or a YAML or JSON file that lists them.'),
    url_env: z
      .strictObject({
        base: variable.describe("The environment variable that holds the address of base's deployment."),
        head: variable.describe("The environment variable that holds the address of the pull request's deployment."),
      })
      .optional()
      .describe('POST each case to a deployment whose address comes from the environment.'),
    inputs: z
      .union([name, z.array(name).min(1)])
      .optional()
      .describe('The files that the outputs depend on, as globs. By default, the whole repository.'),
    timeout: durationSchema
      .optional()
      .describe('The longest wait for the next output, in seconds. By default 300, or 120 for a prompt.'),
    concurrency: z.int().min(1).optional().describe('The most processes or requests at once. By default 8.'),
  })
  .superRefine((target, context) => {
    const report = (message: string, ...path: string[]): void => context.addIssue({ code: 'custom', message, path });
    const [kind, second] = KINDS.filter((key) => target[key] !== undefined);
    if (!kind) return report('a target needs one of "command", "prompt" and "url_env"');
    if (second) return report(`a target has either "${kind}" or "${second}", not both`, second);
    if (kind === 'prompt' && !target.model) report('a "prompt" target needs a "model"', 'prompt');
    for (const [key, kinds] of Object.entries<readonly string[]>(BELONGS_TO)) {
      if (key in target && !kinds.includes(kind)) report(`it does not apply to a "${kind}" target`, key);
    }
  })
  .describe('Makes the outputs afresh on each side, from a command, a prompt or a deployment.');
export type TargetSettings = z.infer<typeof targetSchema>;
